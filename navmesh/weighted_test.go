package navmesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// marsh draws convex areas on a plane 100 wide: ponds, thin strips, roads and rocks.
func marsh(random *rand.Rand) (areas []Area) {
	for range 2 + random.IntN(7) {
		centre := geom.Vec{X: 100 * random.Float64(), Y: 100 * random.Float64()}
		area := box(0, 0, 0, 0, []float64{0.2, 0.6, 1.3, 2, 5, 20, math.Inf(1)}[random.IntN(7)])
		sin, cos := math.Sincos(7 * random.Float64())
		long := geom.Vec{X: cos, Y: sin}.Scale(10 + 40*random.Float64())
		wide := geom.Vec{X: -sin, Y: cos}.Scale(0.5 + 20*math.Pow(random.Float64(), 2))
		for i, p := range []geom.Vec{long.Add(wide), wide.Sub(long), long.Add(wide).Scale(-1), long.Sub(wide)} {
			area.Corners[i] = xyz(centre.X+p.X, 0, centre.Y+p.Y)
		}
		if random.IntN(3) == 0 {
			area.Corners = Circle(xyz(centre.X, 0, centre.Y), 3+20*random.Float64())
		}
		areas = append(areas, area)
	}
	return areas
}

// legCost integrates the costs along a segment, from the areas alone.
// It shrinks costly ones by a margin, and grows cheap ones.
func legCost(areas []Area, a, b geom.Vec, margin float64) (cost float64) {
	var spanBuffer [16][2]float64
	var cutBuffer [34]float64
	spans, cuts := spanBuffer[:0], append(cutBuffer[:0], 0, 1)
	for _, area := range areas {
		low, high := 0.0, 1.0
		for k := 0; k < len(area.Corners) && low < high; k++ {
			p, q := plan(area.Corners[k]), plan(area.Corners[(k+1)%len(area.Corners)])
			atA, atB := planar.Turn(p, q, a), planar.Turn(p, q, b)
			if margin != 0 {
				atA, atB = atA-margin*p.Distance(q), atB-margin*p.Distance(q)
			}
			switch {
			case atA < 0 && atB < 0:
				high = -1
			case atA < 0:
				low = max(low, atA/(atA-atB))
			case atB < 0:
				high = min(high, atA/(atA-atB))
			}
		}
		spans = append(spans, [2]float64{low, high})
		if low < high {
			cuts = append(cuts, low, high)
		}
	}
	slices.Sort(cuts)
	for i := 1; i < len(cuts); i++ {
		rate, middle := 1.0, (cuts[i-1]+cuts[i])/2
		for k, span := range spans {
			if span[0] < middle && middle < span[1] && !math.IsInf(rate, 1) {
				rate = areas[k].Cost
			}
		}
		if cuts[i] > cuts[i-1] {
			cost += rate * (cuts[i] - cuts[i-1]) * a.Distance(b)
		}
	}
	return cost
}

// rasterCosts is Dijkstra's algorithm on whole coordinates, with moves of up to four cells that are priced exactly.
func rasterCosts(areas []Area, start int) []float64 {
	const side = 101
	costs := slices.Repeat([]float64{math.Inf(1)}, side*side)
	costs[start] = 0
	var open minheap.Heap
	open.Push(0, int32(start))
	for open.Len() > 0 {
		cost, at := open.Pop()
		x, y := int(at)%side, int(at)/side
		for move := 0; move < 81 && cost == costs[at]; move++ {
			nx, ny := x+move%9-4, y+move/9-4
			if min(nx, ny) < 0 || max(nx, ny) >= side || costs[ny*side+nx] <= cost {
				continue
			}
			from, to := geom.Vec{X: float64(x), Y: float64(y)}, geom.Vec{X: float64(nx), Y: float64(ny)}
			total := cost + legCost(areas, from, to, 0)
			if total < costs[ny*side+nx] {
				costs[ny*side+nx] = total
				open.Push(total, int32(ny*side+nx))
			}
		}
	}
	return costs
}

// routeCost prices each leg on the cheaper side of any border that it runs along.
func routeCost(areas []Area, route []mesh.Vec) (cost float64) {
	for i := 1; i < len(route); i++ {
		a, b := plan(route[i-1]), plan(route[i])
		aside := unit(b.Sub(a)).Left().Scale(1e-4)
		cost += min(legCost(areas, a.Add(aside), b.Add(aside), 2e-5),
			legCost(areas, a.Sub(aside), b.Sub(aside), 2e-5),
			legCost(areas, a, b, 2e-5))
	}
	return cost
}

func TestCheapestRoutesMatchAFineRaster(t *testing.T) {
	worst, searched := 0.0, 0
	for seed := range 16 {
		random := seeded(seed)
		areas := marsh(random)
		s := with(t, stitched(t, newMesh(t, slab(0, 100, 0, 100, 0, 0)), Options{}), areas...)
		start := random.IntN(101 * 101)
		from, ok := s.Top(float64(start%101), float64(start/101))
		if !ok {
			continue
		}
		costs := rasterCosts(areas, start)
		for range 40 {
			goal := random.IntN(len(costs))
			to, _ := s.Top(float64(goal%101), float64(goal/101))
			if math.IsInf(costs[goal], 1) || goal == start {
				continue
			}
			got, shortest := s.Cheapest(nil, from, to, Limits{}), s.Shortest(nil, from, to, Limits{})
			worst = max(worst, got.Cost/costs[goal])
			if got.Cost > 1.01*costs[goal] || got.Cost > routeCost(areas, shortest.Points)+0.02 ||
				!near(got.Cost, routeCost(areas, got.Points), 0.02) {
				t.Errorf("seed %d: %v costs %v and claims %v; the raster has %v and the shortest %v",
					seed, got.Points, routeCost(areas, got.Points), got.Cost,
					costs[goal], routeCost(areas, shortest.Points))
			}
			if !got.Unproved && got.Cost > costBound*s.poly.LeastCost()*shortest.Length {
				t.Errorf("seed %d: %v counts as proved", seed, got.Points)
			}
			if got.Length > shortest.Length+1 {
				searched++
			}
			if limited := s.Cheapest(nil, from, to, Limits{MaxLength: 0.95 * got.Cost}); limited.Outcome != TooLong {
				t.Errorf("seed %d: a limit under the cost gives %+v", seed, limited)
			}
		}
	}
	if t.Logf("at worst %.4f times the raster's cost", worst); searched == 0 {
		t.Error("no route went out of its way")
	}
}

func TestCostsFarAwayLeaveARouteShortestAndProved(t *testing.T) {
	field := stitched(t, newMesh(t, slab(0, 100, 0, 100, 0, 0)), Options{})
	s := with(t, field, obstacle(20, 30, 0, 40), box(80, 90, 80, 90, 2))
	from, to := place(t, s, xyz(10, 0, 10)), place(t, s, xyz(40, 0, 10))
	if got := s.Cheapest(nil, from, to, Limits{}); got.Unproved || !near(got.Cost, 10+2*math.Hypot(10, 30), 1e-4) {
		t.Errorf("got %+v", got)
	}
}

func TestCheapestRoutesOnStackedFloorsAreLegal(t *testing.T) {
	for seed := range 40 {
		random := seeded(seed)
		triangles := anyScene(random, seed, 9, 6)
		s := with(t, stitched(t, newMesh(t, triangles), Options{Step: storeyStep}),
			box(1.3, 4.4, 0.5, 3.7, 4), box(0, 9, 4.2, 4.8, 0.3))
		for range 20 {
			from, _ := s.Random(random, 0)
			to, _ := s.Random(random, 0)
			route := s.Cheapest(nil, from, to, Limits{})
			_, _, funnel, _ := s.Funnel(nil, from, to, Limits{})
			if route.Outcome != Found || route.Cost > 1.01*funnel {
				t.Fatalf("seed %d: %+v, but the funnel's route costs %v", seed, route, funnel)
			}
			for i, end := range route.Points[1:] {
				stop := s.Walk(place(t, s, route.Points[i]), end)
				if _, left, ok := s.Path(nil, stop.Place, place(t, s, end)); stop.Hit || !ok || left > 0.01 {
					t.Fatalf("seed %d: leg %d of %v ends at %v", seed, i, route.Points, stop.Vec)
				}
			}
		}
	}
}
