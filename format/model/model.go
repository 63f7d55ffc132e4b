// Package model is what the mesh formats (.WM, OBJ and glTF) have in common:
// triangles in a fixed order, each with a texture index and three vertices.
package model

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom/triple"
)

// Limits of every mesh format.
const (
	MaxTriangles  = 2_000_000 // large zones have 80,000
	MaxCoordinate = 1e9       // in either direction from the origin
)

// A Model is a list of triangles in the game's coordinates: Y is up.
type Model struct {
	Triangles []Triangle
	Notes     []string // what the decoder repaired or passed over, for the user to read
	// ZNegated says that the file has the other handedness, and that the decoder mirrored it.
	ZNegated bool
}

// NoteZNegated is among the notes of a model while [Model.ZNegated] is set.
const NoteZNegated = "Z is negated, from glTF's right-handed axes to the game's left-handed ones"

// A Triangle faces the way of (v1-v0) x (v2-v0).
type Triangle struct {
	Texture  int32
	Vertices [3]Vertex
}

// A Vertex is a corner of one triangle. What a file does not give is zero,
// except that a missing UV2 equals UV, as in the game's files.
type Vertex struct {
	Position [3]float64
	Normal   [3]float32
	UV, UV2  [2]float32
}

// Validate returns a [*format.Error] if m is over a limit or has a position that is not finite.
func (m *Model) Validate() error {
	for i := range m.Triangles {
		for k := range 3 {
			if err := CheckPosition(m.Triangles[i].Vertices[k].Position, "triangle", i); err != nil {
				return err
			}
		}
	}
	return CheckCount(len(m.Triangles))
}

// CheckCount refuses more than [MaxTriangles] triangles.
func CheckCount(triangles int) error {
	if triangles > MaxTriangles {
		return format.OverLimit("", "there are more triangles than the limit of %d", MaxTriangles)
	}
	return nil
}

// CheckPosition refuses a position that is not finite or beyond [MaxCoordinate].
// The error's place is made of unit and number, such as "line" and 7.
func CheckPosition(p [3]float64, unit string, number int) error {
	for _, v := range p {
		if math.Abs(v) <= MaxCoordinate {
			continue
		}
		place := fmt.Sprintf("%s %d", unit, number)
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return format.Malformed(place, "the coordinate %v is not finite", v)
		}
		return format.OverLimit(place, "the coordinate %g is beyond the limit of %g", v, MaxCoordinate)
	}
	return nil
}

// Normal returns the unit vector that t faces along, or zero if t has no area.
func (t *Triangle) Normal() [3]float64 {
	var u, v [3]float64
	for k, origin := range t.Vertices[0].Position {
		u[k], v[k] = t.Vertices[1].Position[k]-origin, t.Vertices[2].Position[k]-origin
	}
	// The conversions forbid fused multiplication, so that equal products cancel on every processor.
	return triple.Unit([3]float64{
		float64(u[1]*v[2]) - float64(u[2]*v[1]),
		float64(u[2]*v[0]) - float64(u[0]*v[2]),
		float64(u[0]*v[1]) - float64(u[1]*v[0]),
	})
}

// HasNormals reports whether any vertex has a normal.
func (m *Model) HasNormals() bool {
	return m.any(func(v *Vertex) bool { return v.Normal != [3]float32{} })
}

// HasUVs reports whether any vertex has a UV other than zero.
func (m *Model) HasUVs() bool { return m.any(func(v *Vertex) bool { return v.UV != [2]float32{} }) }

// HasSecondUVs reports whether any vertex has a UV2 that differs from its UV.
func (m *Model) HasSecondUVs() bool { return m.any(func(v *Vertex) bool { return v.UV2 != v.UV }) }

// HasDoubles reports whether any position would change if rounded to float32.
func (m *Model) HasDoubles() bool {
	return m.any(func(v *Vertex) bool {
		return slices.ContainsFunc(v.Position[:], func(x float64) bool { return float64(float32(x)) != x })
	})
}

// HasTextures reports whether any triangle has a texture index other than 0.
func (m *Model) HasTextures() bool {
	return slices.ContainsFunc(m.Triangles, func(t Triangle) bool { return t.Texture != 0 })
}

func (m *Model) any(test func(*Vertex) bool) bool {
	for i := range m.Triangles {
		if v := &m.Triangles[i].Vertices; test(&v[0]) || test(&v[1]) || test(&v[2]) {
			return true
		}
	}
	return false
}

// Flip turns t over by reversing its winding. Its vertices stay as they are.
func (t *Triangle) Flip() { t.Vertices[1], t.Vertices[2] = t.Vertices[2], t.Vertices[1] }

// Mirror negates Z in t's positions and normals. That also turns t over, unless [Triangle.Flip] follows.
func (t *Triangle) Mirror() {
	for k := range t.Vertices {
		v := &t.Vertices[k]
		v.Position[2], v.Normal[2] = 0-v.Position[2], 0-v.Normal[2] // 0-x, unlike -x, is never -0
	}
}
