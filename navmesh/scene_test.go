package navmesh

import (
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// slab is a rectangle of ground whose height runs from y0 at x0 to y1 at x1.
func slab(x0, x1, z0, z1, y0, y1 float64) []mesh.Triangle {
	a, b, c, d := xyz(x0, y0, z0), xyz(x0, y0, z1), xyz(x1, y1, z1), xyz(x1, y1, z0)
	return []mesh.Triangle{{a, b, c}, {a, c, d}}
}

func xyz(x, y, z float64) mesh.Vec { return mesh.Vec{X: x, Y: y, Z: z} }

func near(a, b, tolerance float64) bool { return math.Abs(a-b) <= tolerance }

func newMesh(tb testing.TB, parts ...[]mesh.Triangle) *mesh.Mesh {
	tb.Helper()
	m, err := mesh.New(slices.Concat(parts...), mesh.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func stitched(tb testing.TB, m *mesh.Mesh, opts Options) *Surface {
	tb.Helper()
	s, err := Stitch(m, opts)
	if err != nil {
		tb.Fatal(err)
	}
	checkSound(tb, s)
	return s
}

func place(tb testing.TB, s *Surface, p mesh.Vec) Place {
	tb.Helper()
	found, ok := s.Closest(p)
	if !ok {
		tb.Fatalf("no ground at %v", p)
	}
	return found
}

func checkSound(tb testing.TB, s *Surface) {
	tb.Helper()
	if err := s.poly.Validate(); err != nil {
		tb.Fatal(err)
	}
}

func forksOf(s *Surface) (edges []int32) {
	for e := range s.poly.AllEdges() {
		if s.poly.Edge(e).IsFork() {
			edges = append(edges, e)
		}
	}
	return edges
}

func segmentsMeet(a, b, c, d geom.Vec) bool {
	return planar.Turn(a, b, c)*planar.Turn(a, b, d) <= 0 && planar.Turn(c, d, a)*planar.Turn(c, d, b) <= 0 &&
		boxtree.Around(a, b).Meets(boxtree.Around(c, d))
}
