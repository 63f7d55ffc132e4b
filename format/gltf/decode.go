package gltf

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/material"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/triple"
)

// MaxDepth limits how deeply nodes may nest.
const MaxDepth = 1000

// harmless lists beginnings of the names of extensions that leave the triangles readable.
var harmless = []string{"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "KHR_mesh_quantization"}

type decoder struct {
	document
	chunk         []byte
	folder        fs.FS
	loaded        map[int][]byte
	externalBytes int64
	textures      []int32 // by material, and last for none
	pass
	result model.Model
}

// A pass is one walk over the scene. The first only counts, since a small file can use a large mesh many times.
type pass struct {
	counting              bool
	visited               []bool
	primitives, triangles int // so far, with every use of a mesh counted
}

// Decode reads the triangles of the default scene of a .glb or .gltf file, with
// node transforms applied, depth first. Buffers in other files are read from
// folder, which may be nil; nothing is ever fetched from elsewhere.
func Decode(data []byte, folder fs.FS) (*model.Model, error) {
	text, chunk, err := unpack(data)
	if err != nil {
		return nil, err
	}
	d := decoder{chunk: chunk, folder: folder, loaded: map[int][]byte{}}
	if err := parse(text, &d.document); err != nil {
		return nil, err
	}
	for _, name := range d.ExtensionsRequired {
		if !slices.ContainsFunc(harmless, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return nil, format.Unsupported("", "the extension %.60q is required: export without compression or other extensions", name)
		}
	}
	if err := d.scene(); err != nil {
		return nil, err
	}
	m := &model.Model{Triangles: d.result.Triangles, Notes: d.result.Notes}
	if len(m.Triangles) == 0 {
		return nil, format.Malformed("", "the scene has no triangles")
	}
	if err := m.Validate(); err != nil {
		return nil, err
	}
	for i := range m.Triangles {
		changeHands(&m.Triangles[i])
	}
	if d.Asset.Generator != generator {
		m.Notes = append(m.Notes, "Z is negated, from glTF's right-handed axes to the game's left-handed ones")
	}
	return m, nil
}

func (d *decoder) note(text string) {
	if !slices.Contains(d.result.Notes, text) {
		d.result.Notes = append(d.result.Notes, text)
	}
}

func (d *decoder) scene() error {
	s, err := pick(d.Scenes, "scene", d.Scene)
	if err != nil {
		return err
	}
	if len(d.Scenes) > 1 {
		d.note(fmt.Sprintf("of %d scenes, only the default one was read", len(d.Scenes)))
	}
	names := make([]string, len(d.Materials)+1)
	for i, m := range d.Materials {
		names[i] = m.Name
	}
	d.textures, d.pass = material.Textures(names), pass{counting: true, visited: make([]bool, len(d.Nodes))}
	if err := d.nodes(s.Nodes, identity, 0); err != nil {
		return err
	}
	d.result.Triangles = make([]model.Triangle, 0, d.triangles)
	d.pass = pass{visited: make([]bool, len(d.Nodes))}
	return d.nodes(s.Nodes, identity, 0)
}

func (d *decoder) nodes(indices []int, parent transform, depth int) error {
	for _, index := range indices {
		n, err := pick(d.Nodes, "node", index)
		if err != nil {
			return err
		}
		place := fmt.Sprintf("node %d", index)
		local, ok := n.transform()
		switch {
		case !ok:
			return format.Malformed(place, "its transform has the wrong count of numbers")
		case d.visited[index]:
			return format.Malformed(place, "it has two parents, or is its own ancestor")
		case depth > MaxDepth:
			return format.OverLimit(place, "nodes nest deeper than the limit of %d", MaxDepth)
		case n.Extensions["EXT_mesh_gpu_instancing"] != nil:
			return format.Unsupported(place, "GPU instances are not read: export without them")
		}
		d.visited[index] = true
		world, start := parent.after(local), len(d.result.Triangles)
		if err := d.mesh(n); err != nil {
			return err
		}
		world.move(d.result.Triangles[start:])
		if err := d.nodes(n.Children, world, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) mesh(n *node) error {
	if n.Mesh == nil {
		return nil
	}
	m, err := pick(d.Meshes, "mesh", *n.Mesh)
	if err != nil {
		return err
	}
	if n.Skin != nil || len(n.Weights)+len(m.Weights) > 0 {
		d.note("skins and shape keys were not applied")
	}
	if d.primitives += len(m.Primitives); d.primitives > model.MaxTriangles {
		return format.OverLimit("", "there are more primitives than the limit of %d", model.MaxTriangles)
	}
	for i := range m.Primitives {
		if err := d.primitive(&m.Primitives[i], fmt.Sprintf("mesh %d, primitive %d", *n.Mesh, i)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) primitive(p *primitive, place string) error {
	mode, texture := triangleList, d.textures[len(d.Materials)]
	if p.Mode != nil {
		mode = *p.Mode
	}
	switch {
	case mode < 0 || mode > triangleFan:
		return format.Malformed(place, "there is no mode %d", mode)
	case mode < triangleList || p.Attributes.Position == nil:
		d.note("points and lines were passed over")
		return nil
	case p.Material != nil:
		if _, err := pick(d.Materials, "material", *p.Material); err != nil {
			return err
		}
		texture = d.textures[*p.Material]
	}
	v, err := d.vertices(p, place)
	if err != nil {
		return err
	}
	count := max(v.count()-2, 0)
	if mode == triangleList {
		if count = v.count() / 3; v.count()%3 != 0 {
			return format.Malformed(place, "%d corners do not make whole triangles", v.count())
		}
	}
	if d.triangles += count; d.counting {
		return model.CheckCount(d.triangles)
	}
	for i := range count {
		t := model.Triangle{Texture: texture}
		for k, corner := range corners(mode, i) {
			if t.Vertices[k], err = v.at(corner); err != nil {
				return err
			}
		}
		d.result.Triangles = append(d.result.Triangles, t)
	}
	return nil
}

func corners(mode, triangle int) [3]int {
	switch mode {
	case triangleStrip:
		return [3]int{triangle, triangle + 1 + triangle%2, triangle + 2 - triangle%2}
	case triangleFan:
		return [3]int{triangle + 1, triangle + 2, 0}
	}
	return [3]int{3 * triangle, 3*triangle + 1, 3*triangle + 2}
}

// vertices are the arrays of one primitive. All but positions may be nil.
type vertices struct {
	place                                  string
	positions, normals, uvs, uvs2, indices *array
}

func (d *decoder) vertices(p *primitive, place string) (v vertices, err error) {
	open := func(index *int, width int) (a *array) {
		if err == nil {
			a, err = d.array(index, width)
		}
		return a
	}
	v = vertices{place, open(p.Attributes.Position, 3), open(p.Attributes.Normal, 3), open(p.Attributes.UV, 2), open(p.Attributes.UV2, 2), open(p.Indices, 1)}
	for _, a := range []*array{v.normals, v.uvs, v.uvs2} {
		if a != nil && a.Count != v.positions.Count {
			return v, format.Malformed(place, "it has %d positions, but %d of another attribute", v.positions.Count, a.Count)
		}
	}
	return v, err
}

func (v *vertices) count() int {
	if v.indices != nil {
		return int(v.indices.Count)
	}
	return int(v.positions.Count)
}

func (v *vertices) at(i int) (vertex model.Vertex, err error) {
	if v.indices != nil {
		if i = int(v.indices.at(i)[0]); i < 0 || i >= int(v.positions.Count) {
			return vertex, format.Malformed(v.place, "it uses vertex %d, but has %d", i, v.positions.Count)
		}
	}
	vertex.Position = v.positions.at(i)
	if v.normals != nil {
		vertex.Normal = triple.Narrow(v.normals.at(i))
	}
	if v.uvs != nil {
		vertex.UV = v.uvs.pair(i)
	}
	if vertex.UV2 = vertex.UV; v.uvs2 != nil {
		vertex.UV2 = v.uvs2.pair(i)
	}
	return vertex, nil
}

func (a *array) pair(i int) [2]float32 {
	element := a.at(i)
	return [2]float32{float32(element[0]), float32(element[1])}
}
