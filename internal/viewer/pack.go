package viewer

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"slices"

	"walkmap.example/walkmap"
)

// alignment lets the page use each array where it lies.
const alignment = 4

// A header is what all scenes have. Its twin, like those of the other types here, is in web/src/scene.ts.
type header struct {
	Kind   walkmap.Kind   `json:"kind"`
	Title  string         `json:"title"`
	Bounds walkmap.Bounds `json:"bounds"`
	Notes  []string       `json:"notes"`
}

// An array is a part of a scene that is too large for JSON.
type array struct {
	Name   string `json:"name"`
	Type   string `json:"type"`
	Offset int    `json:"offset"` // in bytes after the JSON
	Length int    `json:"length"` // in elements
}

type packer struct {
	arrays []array
	data   []byte
}

func addArray[T uint8 | int32 | float32](p *packer, name string, values []T) {
	p.arrays = append(p.arrays, array{name, fmt.Sprintf("%T", T(0)), len(p.data), len(values)})
	p.data, _ = binary.Append(p.data, binary.LittleEndian, values) // it fails only for types of no fixed size
	p.data = pad(p.data)
}

func pad(data []byte) []byte {
	for len(data)%alignment != 0 {
		data = append(data, ' ')
	}
	return data
}

// packScene returns the length of a JSON text in 32 bits, that text, and the arrays that it lists, all little-endian.
func packScene(world *walkmap.World) (packed []byte, err error) {
	info := world.Info()
	head := header{Kind: info.Kind, Bounds: info.Bounds, Notes: append([]string{}, world.Notes()...)}
	var p packer
	var scene any
	if info.Kind == walkmap.Grid {
		scene = p.grid(world, head, info)
	} else if scene, err = p.mesh(world, head); err != nil {
		return nil, err
	}
	text, err := json.Marshal(map[string]any{"scene": scene, "arrays": p.arrays})
	if err != nil {
		return nil, err
	}
	text = pad(text)
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, uint32(len(text))), text, p.data), nil
}
