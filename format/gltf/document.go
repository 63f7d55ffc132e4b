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
	Scene              int          `json:"scene"`
	Scenes             []scene      `json:"scenes"`
	Nodes              []node       `json:"nodes"`
	Meshes             []mesh       `json:"meshes"`
	Materials          []surface    `json:"materials"`
	Accessors          []accessor   `json:"accessors"`
	BufferViews        []bufferView `json:"bufferViews"`
	Buffers            []buffer     `json:"buffers"`
}

type scene struct {
	Nodes []int `json:"nodes"`
}

type node struct {
	Mesh        *int                       `json:"mesh,omitempty"`
	Skin        *int                       `json:"skin,omitempty"`
	Children    []int                      `json:"children,omitempty"`
	Matrix      []float64                  `json:"matrix,omitempty"`
	Translation []float64                  `json:"translation,omitempty"`
	Rotation    []float64                  `json:"rotation,omitempty"`
	Scale       []float64                  `json:"scale,omitempty"`
	Weights     []float64                  `json:"weights,omitempty"`
	Extensions  map[string]json.RawMessage `json:"extensions,omitempty"`
}

type mesh struct {
	Primitives []primitive `json:"primitives"`
	Weights    []float64   `json:"weights,omitempty"`
}

type primitive struct {
	Attributes attributes `json:"attributes"`
	Indices    *int       `json:"indices,omitempty"`
	Material   *int       `json:"material,omitempty"`
	Mode       *int       `json:"mode,omitempty"`
}

type attributes struct {
	Position *int `json:"POSITION,omitempty"`
	Normal   *int `json:"NORMAL,omitempty"`
	UV       *int `json:"TEXCOORD_0,omitempty"`
	UV2      *int `json:"TEXCOORD_1,omitempty"`
}

// A surface is what glTF calls a material.
type surface struct {
	Name string          `json:"name"`
	Look json.RawMessage `json:"pbrMetallicRoughness,omitempty"`
}

type accessor struct {
	BufferView    *int            `json:"bufferView,omitempty"`
	ByteOffset    uint32          `json:"byteOffset,omitempty"`
	ComponentType int             `json:"componentType"`
	Normalized    bool            `json:"normalized,omitempty"`
	Count         uint32          `json:"count"`
	Type          string          `json:"type"`
	Min           []float64       `json:"min,omitempty"`
	Max           []float64       `json:"max,omitempty"`
	Sparse        json.RawMessage `json:"sparse,omitempty"`
}

type bufferView struct {
	Buffer     int    `json:"buffer"`
	ByteOffset uint32 `json:"byteOffset,omitempty"`
	ByteLength uint32 `json:"byteLength"`
	ByteStride uint8  `json:"byteStride,omitempty"`
	Target     int    `json:"target,omitempty"`
}

type buffer struct {
	ByteLength uint32 `json:"byteLength"`
	URI        string `json:"uri,omitempty"`
}

// changeHands takes t from the game's axes to glTF's, or back.
func changeHands(t *model.Triangle) {
	t.Mirror()
	t.Flip()
}
