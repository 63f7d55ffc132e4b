package planar

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

// On a small lattice nearly every crossing is rounded and many points are in line.
func TestCoversMatchPointInTriangle(t *testing.T) {
	for seed := range uint64(300) {
		random, side := rand.New(rand.NewPCG(seed, 1)), []int{6, 40, 2 * Reach}[seed%3]
		var triangles [][3]geom.Vec
		var segments []Segment
		for len(triangles) < 12 {
			var corners [3]geom.Vec
			for k := range corners {
				corners[k] = geom.Vec{X: float64(random.IntN(side) - side/2), Y: float64(random.IntN(side) - side/2)}
			}
			if Turn(corners[0], corners[1], corners[2]) > 0 {
				for k := range corners {
					segments = append(segments, Segment{corners[k], corners[(k+1)%3], int32(len(triangles))})
				}
				triangles = append(triangles, corners)
			}
		}
		a, err := Arrange(t.Context(), segments)
		if err != nil {
			t.Fatal(err)
		}
		for cell := range a.Triangles() {
			if Turn(a.From(3*cell), a.From(3*cell+1), a.From(3*cell+2)) <= 0 {
				t.Fatalf("seed %d: triangle %d is not anticlockwise", seed, cell)
			}
			for patch, corners := range triangles {
				depth := math.Inf(1)
				for k, p := range corners {
					depth = min(depth, Turn(p, corners[(k+1)%3], a.Centre(cell))/p.Distance(corners[(k+1)%3]))
				}
				if math.Abs(depth) > math.Sqrt2/2 && slices.Contains(a.Covers(cell), int32(patch)) != (depth > 0) {
					t.Fatalf("seed %d: the covers of %v are %v, but it is %v deep in %d",
						seed, a.Centre(cell), a.Covers(cell), depth, patch)
				}
			}
		}
	}
}

func TestAClockwiseLoopCoversNothing(t *testing.T) {
	p, q, r := geom.Vec{}, geom.Vec{Y: 9}, geom.Vec{X: 9}
	a, err := Arrange(t.Context(), []Segment{{p, q, 0}, {q, r, 0}, {r, p, 0}})
	if err != nil {
		t.Fatal(err)
	}
	for cell := range a.Triangles() {
		if len(a.Covers(cell)) > 0 {
			t.Errorf("%v is covered", a.Centre(cell))
		}
	}
}
