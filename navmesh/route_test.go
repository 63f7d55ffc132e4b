package navmesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

// lengthOf returns the length of the shortest route, or infinity.
func lengthOf(t *testing.T, s *Surface, from, to mesh.Vec) ([]mesh.Vec, float64) {
	t.Helper()
	a, b := place(t, s, from), place(t, s, to)
	points, length, ok := s.Path(nil, a, b)
	if ok != (s.Piece(a) == s.Piece(b)) {
		t.Fatalf("%v to %v: found is %v, but the pieces are %d and %d", from, to, ok, s.Piece(a), s.Piece(b))
	}
	if !ok {
		return nil, math.Inf(1)
	}
	return points, length
}

func TestRoutesOnLevelGroundMatchTheVisibilityGraph(t *testing.T) {
	for seed := range 60 {
		random := seeded(seed)
		triangles := tiles(random, 6)
		if seed%2 == 1 {
			triangles = heap(random, 18)
		}
		s := stitched(t, newMesh(t, triangles), Options{})
		var ends []geom.Vec
		for range 12 {
			ends = append(ends, plan(pointOn(random, triangles)))
		}
		for i, want := range flatLengths(triangles, ends) {
			points, got := lengthOf(t, s, xyz(ends[0].X, 0, ends[0].Y), xyz(ends[i].X, 0, ends[i].Y))
			if got != want && !near(got, want, 3e-3) {
				t.Fatalf("seed %d, %v to %v: length %v, want %v", seed, ends[0], ends[i], got, want)
			}
			for k := 1; k < len(points); k++ {
				if !covered(triangles, plan(points[k-1]), plan(points[k]), 1e-5) {
					t.Fatalf("seed %d: the route %v leaves the ground", seed, points)
				}
			}
		}
	}
}

// Ends on vertices and edges are where an exact search most easily loses a route.
func TestRoutesBetweenVerticesMatchThoseFromJustInside(t *testing.T) {
	for seed := range 60 {
		random := seeded(seed)
		s := stitched(t, newMesh(t, tiles(random, 8)), Options{})
		edges := slices.Collect(s.poly.AllEdges())
		draw := func() (on, inside Place) {
			e := edges[random.IntN(len(edges))]
			from, to := s.poly.Ends(e)
			at, polygon := from.Lerp(to, float64(random.IntN(2))/2), polymesh.PolygonOf(e)
			within := s.placeOnTop(polygon, at.Lerp(s.poly.Centre(polygon), 1e-4))
			return Place{s.poly.World(at, 0), s, at, polygon}, within
		}
		for range 200 {
			from, nearFrom := draw()
			to, nearTo := draw()
			_, got, ok := s.Path(nil, from, to)
			if _, want, wantOK := s.Path(nil, nearFrom, nearTo); ok != wantOK || !near(got, want, 1e-3) {
				t.Fatalf("seed %d, %v to %v: length %v, want %v", seed, from.Vec, to.Vec, got, want)
			}
		}
	}
}

func TestRoutesOnStackedFloorsMatchAFineGraph(t *testing.T) {
	forks := 0
	for seed := range 150 {
		random := seeded(seed)
		storeys, triangles := building(random, 4+seed%3)
		s := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		forks += len(forksOf(s))
		var ends []mesh.Vec
		for range 20 {
			ends = append(ends, pointOn(random, triangles))
		}
		for i, want := range storeyLengths(storeys, ends) {
			if _, got := lengthOf(t, s, ends[0], ends[i]); got > want+1e-5 || got < want-0.03 {
				t.Errorf("seed %d, %v to %v: length %v, want just under %v", seed, ends[0], ends[i], got, want)
			}
		}
	}
	if forks == 0 {
		t.Error("no scene had a fork")
	}
}

// checkBothWays wants a route in each direction. One that does not say that it is unproved is beaten by no other.
func checkBothWays(t *testing.T, s *Surface, from, to Place) (unproved bool) {
	t.Helper()
	q := s.borrowSearch()
	defer q.release()
	measure := func(from, to Place) Route {
		route := s.Shortest(nil, from, to, Limits{})
		q.run(from, to, math.Inf(1), Limits{})
		if route.Outcome != Found || q.forks.images > maxImages {
			t.Fatalf("%v to %v: outcome %v, with %d roots", from.Vec, to.Vec, route.Outcome, len(q.roots))
		}
		if route.Unproved && q.forks.images < maxDoublings {
			t.Errorf("%v to %v is unproved, with only %d mirror images", from.Vec, to.Vec, q.forks.images)
		}
		return route
	}
	there, back := measure(from, to), measure(to, from)
	if !there.Unproved && there.Length > back.Length+1e-3 || !back.Unproved && back.Length > there.Length+1e-3 {
		t.Errorf("%v to %v: %v there and %v back, and the longer counts as proved",
			from.Vec, to.Vec, there.Length, back.Length)
	}
	return there.Unproved || back.Unproved
}

func TestATangleOfForksBoundsTheSearchAndStillGivesRoutes(t *testing.T) {
	triangles, random := jumble(randomBytes(5, 9*80)), seeded(1)
	s, reached := stitched(t, newMesh(t, triangles), Options{}), false
	for range 4 {
		from, _ := s.Nearest(pointOn(random, triangles), AnyPiece)
		to, _ := s.Nearest(pointOn(random, triangles), s.Piece(from))
		reached = checkBothWays(t, s, from, to) || reached
	}
	if !reached {
		t.Error("no search reached the bound")
	}
}

func TestARouteDoublesBackFromUnderARamp(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 100, 0, 40, 0, 0), slab(10, 90, 10, 30, 0, 40)), Options{Step: 5})
	// The ramp is one step above the floor at x = 20.
	points, length := lengthOf(t, s, xyz(50, 0, 14), xyz(50, 20, 26))
	if want := math.Hypot(60, 12); !near(length, want, 1e-3) || len(points) > 4 || !near(points[1].Z, 20, 1e-3) {
		t.Errorf("got %v with length %v, want length %v by (20, 20)", points, length, want)
	}
	if _, length := lengthOf(t, s, xyz(5, 0, 20), xyz(95, 0, 20)); length != 90 {
		t.Errorf("the way under the ramp has length %v, want 90", length)
	}
}

func TestARouteDoublesBackFromWithinRoundingOfAFork(t *testing.T) {
	// Sheared, the fork at x = 20 runs between lattice points, some of which lie very near it.
	shear := func(p mesh.Vec) mesh.Vec { return xyz(p.X+0.37*p.Z, p.Y, p.Z) }
	triangles := append(slab(0, 100, 0, 40, 0, 0), slab(10, 90, 10, 30, 0, 40)...)
	for i, tri := range triangles {
		triangles[i] = mesh.Triangle{shear(tri[0]), shear(tri[1]), shear(tri[2])}
	}
	s, random, to := stitched(t, newMesh(t, triangles), Options{Step: 5}), seeded(1), shear(xyz(50, 20, 20))
	a, b := s.poly.Ends(forksOf(s)[0])
	for range 2000 {
		from := s.poly.World(a.Lerp(b, 0.1+0.8*random.Float64()), 0)
		if _, length := lengthOf(t, s, from, to); !near(length, plan(from).Distance(plan(to)), 1e-3) {
			t.Fatalf("from %v: length %v, want %v", from, length, plan(from).Distance(plan(to)))
		}
	}
}

func TestARouteToItselfHasOnePoint(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 10, 0, 10, 2, 2)), Options{})
	points, length := lengthOf(t, s, xyz(3, 0, 4), xyz(3, 0, 4))
	if length != 0 || !slices.Equal(points, []mesh.Vec{xyz(3, 2, 4)}) {
		t.Errorf("got %v with length %v", points, length)
	}
}

func TestLimitsSayWhyASearchStopped(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 1, 0, 9, 0, 0), slab(1, 5, 8, 9, 0, 0), slab(5, 6, 0, 9, 0, 0)), Options{})
	from, to := place(t, s, xyz(1, 0, 0)), place(t, s, xyz(5, 0, 0))
	closed := make(chan struct{})
	close(closed)
	for limits, want := range map[Limits]Outcome{
		{MaxLength: 20}: Found, {MaxLength: 19.9}: TooLong,
		{Budget: 1}: CutShort, {Budget: 100}: Found, {Done: closed}: CutShort,
	} {
		if _, _, got := s.Search(nil, from, to, limits); got != want {
			t.Errorf("%+v: outcome %d, want %d", limits, got, want)
		}
	}
}

// Each ramp stands on the one before, and leads the other way.
// So the way up doubles back at every foot, with no corner.
func TestARouteDoublesBackManyTimesOrSaysThatItIsNotProved(t *testing.T) {
	for _, ramps := range []int{3, 12, maxDoublings + 4} {
		triangles := slab(0, 10, 0, 400, 0, 0)
		for i := range ramps {
			if low, high := 5*float64(i), 5*float64(i+1); i%2 == 0 {
				triangles = append(triangles, slab(0, 10, 0, 400, low, high)...)
			} else {
				triangles = append(triangles, slab(0, 10, 0, 400, high, low)...)
			}
		}
		triangles = append(triangles, slab(-1, 0, 0, 400, 0, 0)...)
		for i := range ramps { // a landing behind each foot makes it a fork
			x := -1 + 11*float64(i%2)
			triangles = append(triangles, slab(x, x+1, 0, 400, 5*float64(i), 5*float64(i))...)
		}
		s := stitched(t, newMesh(t, triangles), Options{})
		route := s.Shortest(nil, place(t, s, xyz(5, 0, 150)), place(t, s, xyz(5, 5*float64(ramps)-2.5, 250)), Limits{})
		want := math.Hypot(10*float64(ramps), 100)
		if exact := near(route.Length, want, 0.01); exact != (ramps <= 12) || route.Unproved == exact {
			t.Errorf("%d ramps: length %v, unproved is %v; the shortest is %v",
				ramps, route.Length, route.Unproved, want)
		}
	}
}
