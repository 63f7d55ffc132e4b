package polymesh

import (
	"math"
	"strings"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

// addSquare adds a square of side 10. Its side 1 faces the next along X, and its side 3 the one before.
func addSquare(d *Draft, x float64) int32 {
	corners := []geom.Vec{{X: x}, {X: x + 10}, {X: x + 10, Y: 10}, {X: x, Y: 10}}
	var positions []int32
	for _, corner := range corners {
		positions = append(positions, d.AddPosition(d.World(corner, 0)))
	}
	return d.Add(Polygon{Kind: Kind{Layer: TopLayer, Cost: 1}}, corners, positions)
}

// corridor returns squares in a row, each joined to the next.
func corridor(squares int) *Mesh {
	d := NewDraft(&Ground{Lattice: Lattice{Scale: 1}}, 0)
	last := addSquare(d, 0)
	for i := 1; i < squares; i++ {
		next := addSquare(d, float64(10*i))
		d.Join(EdgeOf(last, 1), EdgeOf(next, 3))
		last = next
	}
	return d.Finish()
}

func TestValidateRefusesABrokenMesh(t *testing.T) {
	if err := corridor(3).Validate(); err != nil {
		t.Fatal(err)
	}
	door := EdgeOf(0, 1)
	for _, c := range []struct {
		want  string
		spoil func(m *Mesh)
	}{
		{"edges are out of range", func(m *Mesh) { m.Polygon(0).Sides = 2 }},
		{"edges are out of range", func(m *Mesh) { m.Polygon(0).First = 999 }},
		{"layer is out of range", func(m *Mesh) { m.Polygon(0).Layer = 0 }},
		{"component is out of range", func(m *Mesh) { m.Polygon(0).Component = 1 }},
		{"cost is not finite", func(m *Mesh) { m.Polygon(0).Cost = float32(math.NaN()) }},
		{"way out leads nowhere", func(m *Mesh) { m.Polygon(0).WayOut = 0 }},
		{"vertex is out of range", func(m *Mesh) { m.Edge(door).Vertex = 999 }},
		{"fork is out of range", func(m *Mesh) { m.Edge(EdgeOf(0, 0)).Across = forkIndex(0) }},
		{"not convex", func(m *Mesh) { m.Edge(door).X = -5 }},
		{"goes one way", func(m *Mesh) { m.Edge(door).Across = EdgeOf(2, 3) }},
		{"goes one way", func(m *Mesh) { m.Edge(door).Across = EdgeOf(999, 0) }},
		{"differ", func(m *Mesh) { m.Edge(door).X = 11 }},
		{"another component", func(m *Mesh) {
			m.components = append(m.components, component{})
			m.Polygon(0).Component = 1
		}},
		{"starts elsewhere", func(m *Mesh) { m.Vertex(0).Edge = door }},
		{"does not match", func(m *Mesh) { m.Vertex(0).Kind = Branch }},
		{"are connected", func(m *Mesh) { m.components[0].polygons++ }},
	} {
		m := corridor(3)
		c.spoil(m)
		if err := m.Validate(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
