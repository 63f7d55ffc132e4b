package gltf

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/material"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/geom/triple"
)

// Options choose what [Encode] writes.
type Options struct {
	Text     bool // a .gltf with its buffer embedded, and not a .glb
	KeepAxes bool // Z is not negated
}

// Encode writes the triangles of m in order, as one primitive for each run of
// one texture index. Positions are rounded to float32. Values that glTF forbids
// are repaired, and the notes say which.
func Encode(w io.Writer, m *model.Model, opts Options) (notes []string, err error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	if len(m.Triangles) == 0 {
		return nil, format.Unsupported("", "there are no triangles to write")
	}
	e := encoder{keepAxes: opts.KeepAxes}
	e.Asset.Version, e.Asset.Generator = "2.0", generator
	e.Scenes, e.Nodes = []scene{{Nodes: []integer{0}}}, []node{{Mesh: new(integer(0))}}
	vertices, indices := e.weld(m)
	e.addPrimitives(m, e.addAttributes(m, vertices), indices)
	e.Buffers = []buffer{{ByteLength: unsigned(len(e.data))}}
	if opts.Text {
		e.Buffers[0].URI = "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(e.data)
	}
	text, err := json.Marshal(&e.document)
	if err != nil {
		return nil, err
	}
	if bytes.Count(text, []byte(",")) > MaxJSONValues {
		return nil, format.OverLimit("", "the texture index changes %d times, which is too often for glTF",
			len(e.Meshes[0].Primitives)-1)
	}
	if !opts.Text {
		text = pack(text, e.data)
	}
	_, err = w.Write(text)
	return e.notes(), err
}

// pack returns a .glb container. The length of data is a multiple of 4 already.
func pack(text, data []byte) []byte {
	text = append(text, "   "[:-len(text)&3]...)
	number := func(n int) []byte { return le.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte(magic), number(2), number(28+len(text)+len(data)),
		number(len(text)), []byte(jsonChunk), text, number(len(data)), []byte(binaryChunk), data)
}

type encoder struct {
	document
	data               []byte
	badNormals, badUVs int
	keepAxes           bool
}

func (e *encoder) notes() (notes []string) {
	if e.badNormals > 0 {
		notes = append(notes,
			fmt.Sprintf("normals were repaired, since glTF wants them of length 1: %d in all", e.badNormals))
	}
	if e.badUVs > 0 {
		notes = append(notes, fmt.Sprintf("%d UV values are not finite and were written as 0", e.badUVs))
	}
	return notes
}

// A vertex is a position, a normal and two UVs.
type vertex [10]float32

// weld returns the distinct vertices in glTF's axes, and the bytes of three indices for each triangle.
func (e *encoder) weld(m *model.Model) ([]vertex, []byte) {
	var vertices distinct.List[vertex]
	indices, hasNormals := make([]byte, 0, 12*len(m.Triangles)), m.HasNormals()
	for _, t := range m.Triangles {
		if !e.keepAxes {
			changeHands(&t)
		}
		for _, v := range t.Vertices {
			p, n := triple.Narrow(v.Position), v.Normal
			if hasNormals {
				n = e.unitNormal(n, &t)
			}
			flat := vertex{p[0], p[1], p[2], n[0], n[1], n[2], v.UV[0], v.UV[1], v.UV2[0], v.UV2[1]}
			for k, value := range flat {
				if !(math.Abs(float64(value)) <= math.MaxFloat32) {
					flat[k] = 0
					e.badUVs++
				}
			}
			indices = le.AppendUint32(indices, uint32(vertices.Index(flat)))
		}
	}
	return vertices.Values, indices
}

func (e *encoder) unitNormal(n [3]float32, t *model.Triangle) [3]float32 {
	// This passes a unit vector that was stored to four decimals, whose square is off by up to 2e-4.
	const unitTolerance = 5e-4
	if math.Abs(float64(n[0]*n[0]+n[1]*n[1]+n[2]*n[2])-1) < unitTolerance {
		return n
	}
	e.badNormals++
	for _, unit := range [][3]float64{triple.Unit(triple.Widen(n)), t.Normal()} {
		if unit != [3]float64{} {
			return triple.Narrow(unit)
		}
	}
	return [3]float32{0, 1, 0}
}

func (e *encoder) addAttributes(m *model.Model, vertices []vertex) attributes {
	a := attributes{}
	a[positionName] = e.addAttribute(vertices, 0, 3)
	if m.HasNormals() {
		a[normalName] = e.addAttribute(vertices, 3, 3)
	}
	if second := m.HasSecondUVs(); second || m.HasUVs() {
		a[uvName] = e.addAttribute(vertices, 6, 2)
		if second {
			a[uv2Name] = e.addAttribute(vertices, 8, 2)
		}
	}
	return a
}

// addAttribute stores width values of each vertex from first on, and returns their accessor.
func (e *encoder) addAttribute(vertices []vertex, first, width int) *integer {
	a := accessor{ComponentType: singleFloat, Count: unsigned(len(vertices)), Type: typeNames[width]}
	a.Min, a.Max = slices.Repeat([]float64{math.Inf(1)}, width), slices.Repeat([]float64{math.Inf(-1)}, width)
	data := make([]byte, 0, 4*width*len(vertices))
	for i := range vertices {
		for k, value := range vertices[i][first:][:width] {
			data = le.AppendUint32(data, math.Float32bits(value))
			a.Min[k], a.Max[k] = min(a.Min[k], float64(value)), max(a.Max[k], float64(value))
		}
	}
	a.BufferView = e.addView(data, vertexTarget)
	return e.addAccessor(a)
}

func (e *encoder) addView(data []byte, target integer) *integer {
	e.BufferViews = append(e.BufferViews, bufferView{ByteOffset: unsigned(len(e.data)),
		ByteLength: unsigned(len(data)), Target: target})
	e.data = append(e.data, data...)
	return new(integer(len(e.BufferViews) - 1))
}

func (e *encoder) addAccessor(a accessor) *integer {
	e.Accessors = append(e.Accessors, a)
	return new(integer(len(e.Accessors) - 1))
}

func (e *encoder) addPrimitives(m *model.Model, shared attributes, indices []byte) {
	view := e.addView(indices, indexTarget)
	var textures distinct.List[int32]
	var primitives []primitive
	for start, end := 0, 0; start < len(m.Triangles); start = end {
		texture := m.Triangles[start].Texture
		for end < len(m.Triangles) && m.Triangles[end].Texture == texture {
			end++
		}
		run := accessor{BufferView: view, ByteOffset: unsigned(12 * start),
			ComponentType: unsignedInt, Count: unsigned(3 * (end - start)), Type: typeNames[1]}
		primitives = append(primitives, primitive{Attributes: shared, Indices: e.addAccessor(run),
			Material: new(integer(textures.Index(texture)))})
	}
	e.Meshes = []mesh{{Primitives: primitives}}
	for _, texture := range textures.Values {
		// glTF's default is bare metal, which most viewers show nearly black.
		e.Materials = append(e.Materials, surface{material.Name(texture), json.RawMessage(`{"metallicFactor":0}`)})
	}
}
