package gltf

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/material"
	"walkmap.example/walkmap/format/internal/pick"
	"walkmap.example/walkmap/format/model"
)

// MaxDepth limits how deeply nodes may nest.
const MaxDepth = 1000

// maxSteps bounds the work that the count of triangles does not, since a small file can use
// the same morph targets, joints and sparse indices many times.
const maxSteps = 1 << 26

// harmless lists beginnings of the names of extensions that leave the triangles readable.
var harmless = []string{
	"KHR_materials_", "KHR_texture_", "EXT_texture_", "KHR_lights_", "KHR_mesh_quantization",
	"EXT_meshopt_compression", "KHR_meshopt_compression",
}

type decoder struct {
	document
	chunk         []byte
	folder        fs.FS
	picker        *pick.Picker
	unpackedBytes uint64
	loaded        map[integer][]byte
	arrays        map[integer]*array
	skinJoints    map[integer][]transform
	parents       map[integer]integer
	steps         int // spent so far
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
// node transforms, skins and morph targets applied, depth first. Buffers in other
// files are read from folder, which may be nil; nothing is ever fetched from elsewhere.
func Decode(data []byte, folder fs.FS) (*model.Model, error) {
	return DecodeWith(data, folder, DecodeOptions{})
}

// DecodeOptions choose what [DecodeWith] reads.
type DecodeOptions struct {
	Selection model.Selection
	KeepAxes  bool // Z is not negated
}

// DecodeWith is like [Decode] with options.
func DecodeWith(data []byte, folder fs.FS, opts DecodeOptions) (*model.Model, error) {
	picker, err := pick.New(opts.Selection)
	if err != nil {
		return nil, err
	}
	text, chunk, err := unpack(data)
	if err != nil {
		return nil, err
	}
	d := decoder{
		chunk: chunk, folder: folder, picker: picker,
		loaded: map[integer][]byte{}, arrays: map[integer]*array{}, skinJoints: map[integer][]transform{},
	}
	if err := parse(text, &d.document); err != nil {
		return nil, err
	}
	for _, name := range d.ExtensionsRequired {
		if !slices.ContainsFunc(harmless, func(start string) bool { return strings.HasPrefix(name, start) }) {
			return nil, format.Unsupported("",
				"the extension %.60q is required: export without it", name)
		}
	}
	if err := d.scene(); err != nil {
		return nil, err
	}
	notes, err := picker.Finish(len(d.result.Triangles))
	if err != nil {
		return nil, err
	}
	m := &model.Model{Triangles: d.result.Triangles, Notes: append(d.result.Notes, notes...)}
	if len(m.Triangles) == 0 {
		return nil, format.Malformed("", "the scene has no triangles")
	}
	if err := m.Validate(); err != nil {
		return nil, err
	}
	if opts.KeepAxes {
		return m, nil
	}
	for i := range m.Triangles {
		changeHands(&m.Triangles[i])
	}
	if d.Asset.Generator != generator {
		m.Notes, m.ZNegated = append(m.Notes, model.NoteZNegated), true
	}
	return m, nil
}

func (d *decoder) note(text string) {
	if !slices.Contains(d.result.Notes, text) {
		d.result.Notes = append(d.result.Notes, text)
	}
}

func (d *decoder) spend(steps int) error {
	d.steps += steps
	if d.steps > maxSteps {
		return format.OverLimit("", "skins, shape keys and sparse accessors take more steps than the limit of %d",
			maxSteps)
	}
	return nil
}

func (d *decoder) scene() error {
	roots, err := d.roots()
	if err != nil {
		return err
	}
	names := make([]string, len(d.Materials)+1)
	for i, m := range d.Materials {
		names[i] = m.Name
	}
	d.textures, d.pass = material.Textures(names), pass{counting: true, visited: make([]bool, len(d.Nodes))}
	if err := d.nodes(roots, identity, 0, 0); err != nil {
		return err
	}
	d.result.Triangles = make([]model.Triangle, 0, d.triangles)
	d.pass = pass{visited: make([]bool, len(d.Nodes))}
	return d.nodes(roots, identity, 0, 0)
}

func (d *decoder) mesh(n *node, global transform, match pick.Match) error {
	if n.Mesh == nil {
		return nil
	}
	m, err := element(d.Meshes, "mesh", *n.Mesh)
	if err != nil {
		return err
	}
	at, err := d.pose(n, m, global)
	if err != nil {
		return err
	}
	d.primitives += len(m.Primitives)
	if d.primitives > model.MaxTriangles {
		return format.OverLimit("", "there are more primitives than the limit of %d", model.MaxTriangles)
	}
	match |= d.picker.Match(m.Name)
	for i := range m.Primitives {
		if !d.picker.Takes(match | d.materialMatch(&m.Primitives[i])) {
			continue
		}
		if err := d.primitive(&m.Primitives[i], at, fmt.Sprintf("mesh %d, primitive %d", *n.Mesh, i)); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) materialMatch(p *primitive) pick.Match {
	if p.Material == nil || *p.Material < 0 || int(*p.Material) >= len(d.Materials) {
		return 0
	}
	return d.picker.Match(d.Materials[*p.Material].Name)
}

func (d *decoder) primitive(p *primitive, at pose, place string) error {
	mode, texture := triangleList, d.textures[len(d.Materials)]
	if p.Mode != nil {
		mode = int(*p.Mode)
	}
	switch {
	case mode < 0 || mode > triangleFan:
		return format.Malformed(place, "there is no mode %d", mode)
	case mode < triangleList || p.Attributes[positionName] == nil:
		d.note("points and lines were passed over")
		return nil
	case p.Material != nil:
		if _, err := element(d.Materials, "material", *p.Material); err != nil {
			return err
		}
		texture = d.textures[*p.Material]
	}
	v, err := d.vertices(p, at, place)
	if err != nil {
		return err
	}
	count := max(v.count()-2, 0)
	if mode == triangleList {
		count = v.count() / 3
		if v.count()%3 != 0 {
			return format.Malformed(place, "%d corners do not make whole triangles", v.count())
		}
	}
	d.triangles += count
	if err := model.CheckCount(d.triangles); err != nil {
		return err
	}
	if d.counting {
		return d.spend((3*count + 1) * (len(v.morphs) + len(v.influences)))
	}
	for i := range count {
		t, err := v.triangle(corners(mode, i))
		if err != nil {
			return err
		}
		t.Texture = texture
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
