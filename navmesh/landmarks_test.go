package navmesh

import (
	"math"
	"testing"
)

// searchWith returns the length of the shortest route, and how many roots that took.
func searchWith(s *Surface, l *landmarks, from, to Place) (length float64, roots int) {
	q := s.borrowSearch()
	defer q.release()
	q.landmarks = l
	q.run(from, to, math.Inf(1), Limits{})
	return q.best / q.Scale, len(q.roots)
}

func TestLandmarksChangeNoLengthAndSpareWork(t *testing.T) {
	var roots [3]int // with no landmarks, a surface's own, and an index's
	for seed := range 18 {
		random := seeded(seed)
		s := erode(t, stitched(t, newMesh(t, anyScene(random, seed, 40, 14)), Options{Step: storeyStep}), 0.1*float64(seed%2))
		x, err := s.BuildLandmarks(Budget{})
		if err != nil {
			t.Fatal(err)
		}
		if seed%4 >= 2 {
			first, second := obstacle(2.5, 9, 3, 3.5), obstacle(6.2, 6.4, 5, 19)
			s, err = with(t, s, first, second).Without(s, []Area{first}, []Area{second})
			if err != nil {
				t.Fatal(err)
			}
			x.landmarks = nil // they are only for the surface itself
		}
		bare := s.derive(s.poly)
		bare.built = nil
		for range 30 {
			from, to := awkwardPlace(random, s), awkwardPlace(random, s)
			want, count := searchWith(bare, nil, from, to)
			roots[0] += count
			for i, l := range []*landmarks{nil, x.landmarks} {
				got, count := searchWith(s, l, from, to)
				roots[1+i] += count
				if !near(got, want, 1e-5) {
					t.Fatalf("seed %d, %v to %v: %v with landmarks, and %v without", seed, from.Vec, to.Vec, got, want)
				}
			}
		}
	}
	if roots[1] > roots[0]*9/10 || roots[2] >= roots[1] {
		t.Errorf("the searches took %v roots", roots)
	}
}
