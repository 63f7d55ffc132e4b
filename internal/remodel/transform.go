// Package remodel makes one model of another: with other axes, fewer triangles, or only its walkable surface.
// The source is never written to.
package remodel

import (
	"slices"

	"walkmap.example/walkmap/format/model"
)

// A Transform changes each triangle by itself. The root package's Conversion says what the fields mean.
type Transform struct {
	Scale                    float64
	ZUp, Mirror, Flip, Plain bool
}

// Apply returns the changed model, with its triangles in the same order.
func (tr Transform) Apply(source *model.Model) *model.Model {
	m := withTriangles(source, slices.Clone(source.Triangles))
	for i := range m.Triangles {
		t := &m.Triangles[i]
		if tr.ZUp && source.ZNegated { // it is the file's own Z that points up
			t.Mirror()
			t.Flip()
		}
		tr.applyTo(t)
	}
	if tr.ZUp || tr.Mirror {
		m.ZNegated = false
		m.Notes = slices.DeleteFunc(m.Notes, func(note string) bool { return note == model.NoteZNegated })
	}
	return m
}

func (tr Transform) applyTo(t *model.Triangle) {
	for k := range t.Vertices {
		v := &t.Vertices[k]
		p, n := &v.Position, &v.Normal
		if tr.Scale != 0 {
			*p = [3]float64{p[0] * tr.Scale, p[1] * tr.Scale, p[2] * tr.Scale}
		}
		// Subtracting from 0, unlike negating, never gives -0.
		if tr.ZUp {
			*p = [3]float64{p[0], p[2], 0 - p[1]}
			*n = [3]float32{n[0], n[2], 0 - n[1]}
		}
		if tr.Flip {
			*n = [3]float32{0 - n[0], 0 - n[1], 0 - n[2]}
		}
		if tr.Plain {
			*v = model.Vertex{Position: *p}
		}
	}
	if tr.Plain {
		t.Texture = 0
	}
	if tr.Mirror {
		t.Mirror()
	}
	if tr.Mirror != tr.Flip {
		t.Flip()
	}
}

// withTriangles returns a model that has everything else from source.
func withTriangles(source *model.Model, triangles []model.Triangle) *model.Model {
	m := *source
	m.Triangles, m.Notes = triangles, slices.Clone(source.Notes)
	return &m
}
