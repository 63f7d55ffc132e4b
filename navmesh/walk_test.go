package navmesh

import (
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

func TestWalksAndWallsMatchTheTriangles(t *testing.T) {
	for seed := range 60 {
		random := seeded(seed)
		triangles := tiles(random, 8)
		if seed%2 == 1 {
			triangles = heap(random, 40)
		}
		s := stitched(t, newMesh(t, triangles), Options{})
		walls := wallsOf(s)
		for range 50 {
			from, to := place(t, s, pointOn(random, triangles)), xyz(10*random.Float64()-1, 0, 10*random.Float64()-1)
			a, b := plan(from.Vec), plan(to)
			stop := s.Walk(from, to)
			further := plan(stop.Vec).Add(unit(b.Sub(a)).Scale(1e-3))
			// A walk forgives what rounding could have done to its ends, and no more.
			forgiven := 1.5 * s.mesh.Tolerance()
			stoppedEarly := stop.Hit && (covered(triangles, a, b, 1e-9) || covered(triangles, a, further, 1e-9))
			missed := !stop.Hit && plan(stop.Vec).Distance(b) > forgiven
			if stoppedEarly || missed || !covered(triangles, a, plan(stop.Vec), forgiven) {
				t.Fatalf("seed %d: the walk from %v to %v ended at %v", seed, a, b, stop)
			}
			if stop.Hit && plan(stop.Normal).Dot(b.Sub(a)) >= 0 {
				t.Fatalf("seed %d: the normal %v does not face the walk from %v to %v", seed, stop.Normal, a, b)
			}
			slid := s.Slide(from, to)
			_, length, ok := s.Path(nil, from, slid.Place)
			if !ok || length > a.Distance(b)+1e-4 || plan(slid.Vec).Sub(plan(stop.Vec)).Dot(b.Sub(a)) < -1e-4 {
				t.Fatalf("seed %d: the slide from %v to %v ended at %v", seed, a, b, slid.Vec)
			}
			at, got := s.NearestWall(from)
			if !near(got, clearance(walls, a, a), 1e-5) || clearance(walls, plan(at), plan(at)) > 1e-5 {
				t.Fatalf("seed %d: the wall nearest to %v is at %v, want %v away", seed, a, at, clearance(walls, a, a))
			}
		}
	}
}

func TestSlidingFollowsWallsAndKeepsItsFloor(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 100, 0, 40, 0, 0), slab(10, 90, 10, 30, 0, 40)), Options{Step: 5})
	for _, c := range [][3]mesh.Vec{
		{xyz(50, 0, 20), xyz(60, 99, 35), xyz(60, 0, 35)},   // out from under the ramp
		{xyz(50, 20, 20), xyz(60, 0, 35), xyz(60, 25, 30)},  // along its side
		{xyz(19, 4.5, 20), xyz(22, 0, 20), xyz(22, 6, 20)},  // up it, over the fork
		{xyz(95, 0, 30), xyz(1e9, 0, 1e9), xyz(100, 0, 40)}, // into a corner
	} {
		if got := s.Slide(place(t, s, c[0]), c[1]); distance3(got.Vec, c[2]) > 1e-3 {
			t.Errorf("from %v towards %v: %v, want %v", c[0], c[1], got.Vec, c[2])
		}
	}
	if _, distance := s.NearestWall(place(t, s, xyz(50, 0, 12))); distance != 12 {
		t.Errorf("under the ramp the nearest wall is %v away, want 12", distance)
	}
}

func TestFollowedRoutesLieOnTheGround(t *testing.T) {
	for seed := range 60 {
		random := seeded(seed)
		_, triangles := building(random, 6)
		opts := Options{Step: storeyStep}
		if seed%2 == 0 {
			triangles, opts = heap(random, 40), Options{Step: 100}
			for i := range 3 * len(triangles) {
				triangles[i/3][i%3].Y = random.Float64()
			}
		}
		s := stitched(t, newMesh(t, triangles), opts)
		for range 20 {
			route, _ := lengthOf(t, s, pointOn(random, triangles), pointOn(random, triangles))
			points := s.Follow(nil, route)
			for _, corner := range route {
				if !slices.Contains(points, corner) {
					t.Fatalf("seed %d: %v has lost %v", seed, points, corner)
				}
			}
			for k := 1; k < len(points); k++ {
				a, b := points[k-1], points[k]
				for share := 0.1; share < 1 && plan(a).Distance(plan(b)) > 1e-3; share += 0.2 {
					p, y := plan(a).Lerp(plan(b), share), a.Y+share*(b.Y-a.Y)
					if !slices.ContainsFunc(triangles, func(t mesh.Triangle) bool {
						return covered([]mesh.Triangle{t}, p, p, 1e-4) && near(t.HeightAt(p.X, p.Y), y, 2e-3)
					}) {
						t.Fatalf("seed %d: from %v to %v is off the ground", seed, a, b)
					}
				}
			}
		}
	}
}

func TestFollowAddsPointsOnlyWhereTheSlopeChanges(t *testing.T) {
	m := newMesh(t,
		slab(0, 10, 0, 8, 0, 0), slab(10, 20, 0, 8, 0, 5), slab(20, 30, 0, 8, 5, 10), slab(30, 40, 0, 8, 7, 7))
	s := stitched(t, m, zoneRule)
	route, _ := lengthOf(t, s, xyz(2, 0, 4), xyz(38, 0, 4))
	want := []mesh.Vec{xyz(2, 0, 4), xyz(10, 0, 4), xyz(30, 10, 4), xyz(30, 7, 4), xyz(38, 7, 4)}
	got := s.Follow(nil, route)
	if !slices.EqualFunc(got, want, func(a, b mesh.Vec) bool { return distance3(a, b) < 1e-4 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestFunnelRoutesAreLegalAndNearlyShortest(t *testing.T) {
	var sum, shortest float64
	for seed := range 90 {
		random := seeded(seed)
		triangles := anyScene(random, seed, 9, 6)
		s := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		for range 40 {
			from, to := pointOn(random, triangles), pointOn(random, triangles)
			_, want := lengthOf(t, s, from, to)
			points, length, cost, outcome := s.Funnel(nil, place(t, s, from), place(t, s, to), Limits{})
			if (outcome == Found) == math.IsInf(want, 1) ||
				outcome == Found && (length < want-1e-5 || !near(cost, length, 1e-4)) {
				t.Fatalf("seed %d, %v to %v: %v with length %v and cost %v; the shortest is %v",
					seed, from, to, points, length, cost, want)
			}
			for k := 1; k < len(points); k++ {
				if !covered(triangles, plan(points[k-1]), plan(points[k]), 1e-5) {
					t.Fatalf("seed %d: the route %v leaves the ground", seed, points)
				}
			}
			if outcome == Found {
				sum, shortest = sum+length, shortest+want
			}
		}
	}
	if sum > 1.03*shortest {
		t.Errorf("the routes add up to %v, and the shortest to %v", sum, shortest)
	}
}

func TestFunnelAvoidsCostlyGround(t *testing.T) {
	m := newMesh(t,
		slab(40, 60, 0, 30, 0, 0), slab(0, 40, 0, 30, 0, 0), slab(60, 100, 0, 30, 0, 0), slab(0, 100, 30, 40, 0, 0))
	plain := stitched(t, m, Options{})
	round := 20 + 2*math.Hypot(30, 20)
	for swamp, want := range map[float64]float64{1.1: 82, 10: round, math.Inf(1): round} {
		weighted, err := plain.Weighted(func(triangle int) float64 {
			if triangle < 2 {
				return swamp
			}
			return 1
		})
		if err != nil {
			t.Fatal(err)
		}
		for _, s := range []*Surface{weighted, with(t, plain, box(40, 60, -5, 30, swamp))} {
			_, _, cost, _ := s.Funnel(nil, place(t, s, xyz(10, 0, 10)), place(t, s, xyz(90, 0, 10)), Limits{})
			if !near(cost, want, 1e-3) {
				t.Errorf("with a swamp of cost %v: cost %v, want %v", swamp, cost, want)
			}
		}
	}
}

func TestRandomPointsAreUniformByArea(t *testing.T) {
	m := newMesh(t, slab(0, 30, 0, 10, 0, 0), slab(0, 10, 10, 20, 0, 0), slab(40, 50, 0, 10, 0, 0))
	s := stitched(t, m, Options{})
	random, centre := seeded(1), geom.Vec{X: 10, Y: 10}
	for _, c := range []struct {
		name  string
		draw  func() (Place, bool)
		holds func(p Place) bool
		want  float64
	}{
		{"anywhere", func() (Place, bool) { return s.Random(random, AnyPiece) },
			func(p Place) bool { return p.X > 25 }, 0.3},
		{"a piece", func() (Place, bool) { return s.Random(random, 0) },
			func(p Place) bool { return p.X > 25 }, 0.125},
		{"the other", func() (Place, bool) { return s.Random(random, 1) }, func(p Place) bool { return p.X >= 40 }, 1},
		{"a circle", func() (Place, bool) { return s.RandomWithin(random, 0, xyz(10, 0, 10), 8) },
			func(p Place) bool { return p.X > 10 && plan(p.Vec).Distance(centre) < 4 }, 1.0 / 12},
	} {
		const draws = 20000
		hits := 0.0
		for range draws {
			if p, ok := c.draw(); ok && c.holds(p) {
				hits++
			}
		}
		if !near(hits/draws, c.want, 0.012) {
			t.Errorf("%s: a share of %v, want %v", c.name, hits/draws, c.want)
		}
	}
	if p, ok := s.RandomWithin(random, 1, xyz(10, 0, 10), 8); ok {
		t.Errorf("got %v, which is in no such circle", p.Vec)
	}
}
