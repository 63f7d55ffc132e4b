package navmesh

import (
	"math"
	"testing"
)

func TestGuidedRoutesAreLegalAndWithinTheirBound(t *testing.T) {
	guided, left := 0, 0
	for seed := range 45 {
		random := seeded(seed)
		base := stitched(t, newMesh(t, anyScene(random, seed, 30, 12)), Options{Step: storeyStep})
		// The larger radius does not fit through many of the gaps that the index takes.
		x, s := buildIndex(t, base), erode(t, base, []float64{0.02, 0.02, 0.3, 0.1}[seed%4])
		if seed%2 == 1 {
			s = with(t, s, obstacle(2.5, 4, 3, 3.5), obstacle(6.2, 6.4, 5, 9))
		}
		for i := 0; i < 60 && s.Pieces() > 0; i++ {
			from, _ := s.Random(random, 0)
			to, _ := s.Random(random, 0)
			got, ok := x.Guide(s, nil, from, to)
			if !ok {
				left++
				continue
			}
			want := s.Shortest(nil, from, to, Limits{})
			if got.Length < want.Length-1e-4 || got.Length > guidedBound*want.Length {
				t.Fatalf("seed %d: %v has length %v, and the shortest %v", seed, got.Points, got.Length, want.Length)
			}
			at, length := from, 0.0
			for _, end := range got.Points[1:] {
				stop := s.Walk(at, end)
				if stop.Hit {
					t.Fatalf("seed %d: %v is stopped at %v", seed, got.Points, stop.Vec)
				}
				at, length = stop.Place, length+plan(at.Vec).Distance(plan(end))
			}
			if _, rest, _ := s.Path(nil, at, to); rest > 0.01 || math.Abs(length-got.Length) > 0.02 {
				t.Fatalf("seed %d: walking %v ends at %v after %v", seed, got.Points, at.Vec, length)
			}
			if len(got.Points) > 2 {
				guided++
			}
		}
	}
	if guided < left || left == 0 {
		t.Errorf("%d routes round corners were guided, and %d left to the search", guided, left)
	}
}
