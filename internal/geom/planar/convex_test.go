package planar

import (
	"math/rand/v2"
	"testing"

	"walkmap.example/walkmap/internal/geom"
)

// sheet returns a square of many points, with the frame's edges tagged and the rest free.
func sheet(seed uint64) Triangulation {
	random := rand.New(rand.NewPCG(seed, 3))
	var points []geom.Vec
	for _, i := range random.Perm(400)[:150] { // so coarse that many are in line
		points = append(points, geom.Vec{X: float64(i % 20 * 10), Y: float64(i / 20 * 10)})
	}
	t := delaunay(points)
	for e, twin := range t.Twin {
		if twin == None {
			t.Tag[e] = 1
		}
	}
	return t
}

func polygonsOf(tb testing.TB, t *Triangulation) (count int, twiceArea float64) {
	tb.Helper()
	for ring := range t.ConvexPolygons() {
		var loop []geom.Vec
		for i, e := range ring {
			next := ring[(i+1)%len(ring)]
			if t.To(e) != t.From(next) || Turn(t.From(e), t.To(e), t.To(next)) < 0 || len(ring) > maxTriangles+2 {
				tb.Fatalf("a polygon of %d edges is open or not convex at %v", len(ring), t.To(e))
			}
			loop = append(loop, t.From(e))
		}
		count, twiceArea = count+1, twiceArea+TwiceArea(loop)
	}
	return count, twiceArea
}

func TestMergingAndCoarseningKeepTheArea(t *testing.T) {
	for seed := range uint64(50) {
		s := sheet(seed)
		want := TwiceArea(s.Points[len(s.Points)-4:])
		if count, area := polygonsOf(t, &s); area != want || count > len(s.Origin)/3*2/3 {
			t.Fatalf("seed %d: %d triangles gave %d polygons of twice the area %v, want %v",
				seed, len(s.Origin)/3, count, area, want)
		}
		s.Coarsen(func(_, _ int32, inLine bool) bool { return inLine })
		if count, area := polygonsOf(t, &s); area != want || count != 1 {
			t.Fatalf("seed %d: coarsening left %d polygons of twice the area %v, want one of %v",
				seed, count, area, want)
		}
	}
}

func TestCoarseningKeepsATaggedEdge(t *testing.T) {
	for seed := range uint64(50) {
		s, budget := sheet(seed), int64(1<<20)
		e := s.connect(0, 1, &budget)
		from, to := s.From(e), s.To(e)
		s.Tag[e], s.Tag[s.Twin[e]] = 2, 2
		s.Coarsen(func(_, _ int32, inLine bool) bool { return inLine })
		found := false
		for ring := range s.ConvexPolygons() {
			for _, e := range ring {
				found = found || s.From(e) == from && s.To(e) == to
			}
		}
		if !found {
			t.Fatalf("seed %d: the edge from %v to %v is gone", seed, from, to)
		}
	}
}
