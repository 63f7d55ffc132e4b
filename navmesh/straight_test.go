package navmesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

// checkStraight holds short lines, on the ground and off it, against locating and searching. It counts the sure ones.
func checkStraight(t *testing.T, random *rand.Rand, s *Surface, count int, reach float64) (sureOnes int) {
	t.Helper()
	x := s.newIndex()
	near := func(p mesh.Vec) mesh.Vec {
		by := func() float64 { return float64(random.IntN(3)-1) * reach * random.Float64() }
		return mesh.Vec{X: p.X + by(), Y: p.Y + by(), Z: p.Z + by()}
	}
	for i := 0; i < count && s.Pieces() > 0; i++ {
		from := near(awkwardPlace(random, s).Vec)
		to := near(from)
		start, goal, sure := x.straight(from, to)
		if !sure || start == goal {
			continue
		}
		sureOnes++
		a, starts := s.Closest(from)
		b, ends := s.Closest(to)
		if !starts || !ends {
			t.Fatalf("%v to %v is not on the ground", from, to)
		}
		if want := s.Shortest(nil, a, b, Limits{}).Points; !slices.Equal(want, []mesh.Vec{start, goal}) {
			t.Fatalf("%v to %v: the route is %v", start, goal, want)
		}
	}
	return sureOnes
}

func TestStraightAgreesWithTheSearch(t *testing.T) {
	sure := 0
	for seed := range 60 {
		random := seeded(seed)
		base := stitched(t, newMesh(t, anyScene(random, seed, 24, 10)), Options{Step: storeyStep})
		s := erode(t, base, []float64{0, 0.02, 0.3, 0.1}[seed%4])
		sure += checkStraight(t, random, s, 2000, 1.5)
		if _, _, sure := s.newIndex().straight(mesh.Vec{X: math.NaN()}, mesh.Vec{Z: math.Inf(1)}); sure {
			t.Error("it is sure of points that are nowhere")
		}
	}
	if sure < 2000 {
		t.Errorf("it was sure of only %d lines", sure)
	}
}

func TestStraightIsSureOfManyChasesOnARealZone(t *testing.T) {
	s := erode(t, stitched(t, readZone(t, realdata.Glob(t, "zones/Z037.WM")[0]), zoneRule), 4.5)
	if sure := checkStraight(t, seeded(1), s, 20000, 100); sure < 4000 {
		t.Errorf("it was sure of only %d lines", sure)
	}
}
