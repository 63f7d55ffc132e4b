package navmesh

import (
	"math"
	"slices"
	"testing"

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

func stitch(tb testing.TB, m *mesh.Mesh, opts Options) *Surface {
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

// checkSound checks what the searches rely on: convex polygons, and links that agree from both sides.
func checkSound(tb testing.TB, s *Surface) {
	tb.Helper()
	for i, p := range s.polygons {
		if p.first < p.end && p.area <= 0 {
			tb.Fatalf("polygon %d has no area", i)
		}
		for e := p.first; e < p.end; e++ {
			from, to := s.ends(e)
			if from == to || planar.Turn(s.edges[s.prev(e)].from, from, to) < 0 {
				tb.Fatalf("polygon %d is not convex at %v", i, s.positionOf(e))
			}
			for other := range s.acrossOf(e) {
				if s.replaced(s.edges[other].polygon) || !slices.Contains(slices.Collect(s.acrossOf(other)), e) {
					tb.Fatalf("the link at %v goes one way", s.positionOf(e))
				}
				if a, b := s.ends(other); a != to || b != from || s.edges[s.next(other)].vertex != s.edges[e].vertex {
					tb.Fatalf("the edges at %v differ", s.positionOf(e))
				}
			}
		}
	}
}
