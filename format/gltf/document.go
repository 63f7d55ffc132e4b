// Package gltf reads and writes the triangles of glTF 2.0 files, both .glb and .gltf.
//
// glTF is right-handed and the game is left-handed. So that nothing looks
// mirrored, reading and writing both negate Z and reverse each triangle's winding.
// Texture indices travel as materials named texture_N.
package gltf

import (
	"encoding/binary"
	"encoding/json"

	"walkmap.example/walkmap/format/model"
)

var le = binary.LittleEndian

const generator = "walkmap"

// The parts of a .glb container.
const (
	magic       = "glTF"
	jsonChunk   = "JSON"
	binaryChunk = "BIN\x00"
)

// Component types, primitive modes and buffer targets, as OpenGL numbers them.
const (
	signedByte    = 5120
	unsignedByte  = 5121
	signedShort   = 5122
	unsignedShort = 5123
	unsignedInt   = 5125
	singleFloat   = 5126

	triangleList  = 4
	triangleStrip = 5
	triangleFan   = 6

	vertexTarget = 34962
	indexTarget  = 34963
)

// A document is the part of glTF's JSON that bears on triangles.
type document struct {
	Asset struct {
		Version   string `json:"version"`
		Generator string `json:"generator"`
	} `json:"asset"`
	ExtensionsRequired []string     `json:"extensionsRequired,omitempty"`
	Scene              integer      `json:"scene"`
	Scenes             []scene      `json:"scenes"`
	Nodes              []node       `json:"nodes"`
	Meshes             []mesh       `json:"meshes"`
	Skins              []skin       `json:"skins,omitempty"`
	Materials          []surface    `json:"materials"`
	Accessors          []accessor   `json:"accessors"`
	BufferViews        []bufferView `json:"bufferViews"`
	Buffers            []buffer     `json:"buffers"`
}

type scene struct {
	Nodes []integer `json:"nodes"`
}

type node struct {
	Name        string                     `json:"name,omitempty"`
	Mesh        *integer                   `json:"mesh,omitempty"`
	Skin        *integer                   `json:"skin,omitempty"`
	Children    []integer                  `json:"children,omitempty"`
	Matrix      []float64                  `json:"matrix,omitempty"`
	Translation []float64                  `json:"translation,omitempty"`
	Rotation    []float64                  `json:"rotation,omitempty"`
	Scale       []float64                  `json:"scale,omitempty"`
	Weights     []float64                  `json:"weights,omitempty"`
	Extensions  map[string]json.RawMessage `json:"extensions,omitempty"`
}

type skin struct {
	Joints              []integer `json:"joints"`
	InverseBindMatrices *integer  `json:"inverseBindMatrices"`
}

type mesh struct {
	Name       string      `json:"name,omitempty"`
	Primitives []primitive `json:"primitives"`
	Weights    []float64   `json:"weights,omitempty"`
}

type primitive struct {
	Attributes attributes                 `json:"attributes"`
	Indices    *integer                   `json:"indices,omitempty"`
	Material   *integer                   `json:"material,omitempty"`
	Mode       *integer                   `json:"mode,omitempty"`
	Targets    []attributes               `json:"targets,omitempty"`
	Extensions map[string]json.RawMessage `json:"extensions,omitempty"`
}

// attributes hold an accessor for each name.
type attributes map[string]*integer

const (
	positionName = "POSITION"
	normalName   = "NORMAL"
	uvName       = "TEXCOORD_0"
	uv2Name      = "TEXCOORD_1"
)

// A surface is what glTF calls a material.
type surface struct {
	Name string          `json:"name"`
	Look json.RawMessage `json:"pbrMetallicRoughness,omitempty"`
}

type accessor struct {
	BufferView    *integer  `json:"bufferView,omitempty"`
	ByteOffset    unsigned  `json:"byteOffset,omitempty"`
	ComponentType integer   `json:"componentType"`
	Normalized    bool      `json:"normalized,omitempty"`
	Count         unsigned  `json:"count"`
	Type          string    `json:"type"`
	Min           []float64 `json:"min,omitempty"`
	Max           []float64 `json:"max,omitempty"`
	Sparse        *sparse   `json:"sparse,omitempty"`
}

type sparse struct {
	Count   unsigned   `json:"count"`
	Indices sparsePart `json:"indices"`
	Values  sparsePart `json:"values"`
}

type sparsePart struct {
	BufferView    *integer `json:"bufferView"`
	ByteOffset    unsigned `json:"byteOffset"`
	ComponentType integer  `json:"componentType"` // of indices only
}

type bufferView struct {
	Buffer     integer  `json:"buffer"`
	ByteOffset unsigned `json:"byteOffset,omitempty"`
	ByteLength unsigned `json:"byteLength"`
	ByteStride unsigned `json:"byteStride,omitempty"`
	Target     integer  `json:"target,omitempty"`

	Extensions viewExtensions `json:"extensions,omitzero"`
	unpacked   []byte
}

type buffer struct {
	ByteLength unsigned `json:"byteLength"`
	URI        string   `json:"uri,omitempty"`
}

// changeHands takes t from the game's axes to glTF's, or back.
func changeHands(t *model.Triangle) {
	t.Mirror()
	t.Flip()
}
