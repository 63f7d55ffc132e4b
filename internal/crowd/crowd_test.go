package crowd

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func allows(planes []halfPlane, v vec, speed float64) bool {
	const rounding = 1e-7
	outside := func(p halfPlane) bool { return v.Dot(p.normal) > p.limit+rounding }
	return v.Length() <= speed+rounding && !slices.ContainsFunc(planes, outside)
}

// nearestAllowed tries velocities on a fine lattice. It returns infinity if none is allowed.
func nearestAllowed(planes []halfPlane, wish vec) float64 {
	least := math.Inf(1)
	for x := -1.0; x <= 1; x += 0.02 {
		for y := -1.0; y <= 1; y += 0.02 {
			if v := (vec{X: x, Y: y}); allows(planes, v, 1) {
				least = min(least, v.Distance(wish))
			}
		}
	}
	return least
}

func TestSolveFindsTheNearestVelocity(t *testing.T) {
	random, conflicts := rand.New(rand.NewPCG(1, 1)), 0
	anyDirection := func() vec { return turned(vec{X: 1}, 7*random.Float64()) }
	for range 300 {
		const firm = 3
		var planes []halfPlane
		for i := range 7 {
			limit := random.Float64()
			if i >= firm {
				limit -= 0.4
			}
			planes = append(planes, halfPlane{anyDirection(), limit})
		}
		wish := anyDirection().Scale(1.3 * random.Float64())
		got, least := solve(slices.Clone(planes), firm, wish, 1), nearestAllowed(planes, wish)
		switch {
		case !allows(planes[:firm], got, 1):
			t.Fatalf("%v breaks the firm planes of %v", got, planes)
		case math.IsInf(least, 1):
			conflicts++
		case !allows(planes, got, 1) || got.Distance(wish) > least+1e-6:
			t.Fatalf("for %v and %v: %v, but one is %v from the wish", wish, planes, got, least)
		}
	}
	if conflicts == 0 || conflicts > 200 {
		t.Errorf("%d of the programs had no solution", conflicts)
	}
}

func TestTheGridYieldsAllThatAreNearOnceAndFewOthers(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	anywhere := func() vec { return vec{X: 400*random.Float64() - 200, Y: 400*random.Float64() - 200} }
	for _, count := range []int{0, 1, 5, 2000} {
		var g cellGrid
		for slot := range count {
			g.added = append(g.added, disc{centre: anywhere(), radius: 2 * random.Float64(), slot: int32(slot)})
		}
		all := slices.Clone(g.added)
		g.sort(5)
		for i := range 100 {
			at, reach := anywhere(), []float64{4, 1e9}[i/99]
			times, total := make([]int, count), 0
			g.near(at, reach, func(discs []disc) bool {
				for _, d := range discs {
					times[d.slot]++
				}
				total += len(discs)
				return true
			})
			for slot, d := range all {
				if times[slot] > 1 || times[slot] == 0 && d.centre.Distance(at) < reach+d.radius {
					t.Fatalf("%v is yielded %d times for %v", d, times[slot], at)
				}
			}
			if reach < 10 && total > 40 {
				t.Fatalf("%d are yielded", total)
			}
		}
	}
}
