package walkmap

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// A Conversion changes a mesh on its way to or from a 3D tool, in the order of its fields.
type Conversion struct {
	// Scale multiplies all coordinates. 0 means 1.
	Scale float64
	// ZUp turns a model whose Z axis points up, so that Y does: x, y, z becomes x, z, -y.
	// Those are the file's own coordinates, also in a glTF whose Z was negated on reading.
	ZUp bool
	// Mirror negates Z, between left- and right-handed axes. Floors stay floors.
	Mirror bool
	// Flip turns every triangle and its normals over, for a model with the other winding.
	Flip bool
	// Surface keeps only the ground as routes see it: one layer of floors for each storey, at their true
	// heights, with cracks filled and T-junctions split. Steps stay steps. The triangles are new
	// and ordered by their piece, from 0 for the largest, which is also their texture index.
	Surface bool
	// Plain drops normals, UVs and texture indices. An OBJ then has only v and f lines.
	Plain bool
}

// Convert returns a changed copy of a mesh, with its triangles in the same order unless c.Surface is set.
// It has the options of w, but none of the changes of [World.With]. The zero Conversion returns w itself.
func (w *World) Convert(c Conversion) (*World, error) {
	switch {
	case c == Conversion{}:
		return w, nil
	case w.mesh == nil:
		return nil, fmt.Errorf("scale, axes, winding, surface and plain output apply to meshes, and this is a %s", w.Kind())
	case !(c.Scale >= 0) || math.IsInf(c.Scale, 0):
		return nil, fmt.Errorf("the scale must be finite and above 0, not %v", c.Scale)
	case c.Surface:
		return w.convertSurface(c)
	}
	source := w.mesh.model()
	m := withTriangles(source, slices.Clone(source.Triangles))
	for i := range m.Triangles {
		t := &m.Triangles[i]
		if c.ZUp && source.ZNegated { // it is the file's own Z that points up
			t.Mirror()
			t.Flip()
		}
		c.apply(t)
	}
	if c.ZUp || c.Mirror {
		m.ZNegated = false
		m.Notes = slices.DeleteFunc(m.Notes, func(note string) bool { return note == model.NoteZNegated })
	}
	changed, err := w.withModel(m)
	if err != nil {
		return nil, err
	}
	// Advice to use an option must not be given to someone who just did.
	for i, note := range changed.notes {
		if note == noteFacesDown && c.Flip {
			changed.notes[i] = "after --flip nearly every face points down; the model does not seem to need it"
		} else if note == noteFacesAlongZ && c.ZUp {
			changed.notes[i] = "after --z-up most faces point along Z; the model does not seem to need it"
		}
	}
	return changed, nil
}

func (c *Conversion) apply(t *model.Triangle) {
	for k := range t.Vertices {
		v := &t.Vertices[k]
		p, n := &v.Position, &v.Normal
		if c.Scale != 0 {
			*p = [3]float64{p[0] * c.Scale, p[1] * c.Scale, p[2] * c.Scale}
		}
		if c.ZUp {
			*p, *n = [3]float64{p[0], p[2], 0 - p[1]}, [3]float32{n[0], n[2], 0 - n[1]}
		}
		if c.Flip {
			*n = [3]float32{0 - n[0], 0 - n[1], 0 - n[2]}
		}
		if c.Plain {
			*v, t.Texture = model.Vertex{Position: *p}, 0
		}
	}
	if c.Mirror {
		t.Mirror()
	}
	if c.Mirror != c.Flip {
		t.Flip()
	}
}

// withTriangles returns a model that has everything else from source.
func withTriangles(source *model.Model, triangles []model.Triangle) *model.Model {
	m := *source
	m.Triangles, m.Notes = triangles, slices.Clone(source.Notes)
	return &m
}

// withModel returns a world of other triangles, understood like w's.
func (w *World) withModel(m *model.Model) (*World, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	return w.derive(func(opts Options) (*World, error) { return newModelWorld(m, w.mesh.seams, opts) })
}

func newModelWorld(m *model.Model, seams navmesh.Options, opts Options) (*World, error) {
	triangles := make([]mesh.Triangle, len(m.Triangles))
	for i := range triangles {
		for k, v := range &m.Triangles[i].Vertices {
			triangles[i][k] = mesh.Vec{X: v.Position[0], Y: v.Position[1], Z: v.Position[2]}
		}
	}
	w, err := newMeshWorld(triangles, seams, opts)
	if err == nil {
		w.notes, w.mesh.model = slices.Concat(m.Notes, w.notes), func() *model.Model { return m }
	}
	return w, err
}
