package navmesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/mesh"
)

// areaByCost returns how much ground has each cost.
func areaByCost(s *Surface) map[float32]float64 {
	areas := map[float32]float64{}
	for polygon := range s.poly.Polygons() {
		areas[s.poly.Polygon(polygon).Cost] += s.poly.Area(polygon)
	}
	return areas
}

func randomArea(random *rand.Rand, side float64) Area {
	x, z := side*random.Float64(), side*random.Float64()
	cost := []float64{math.Inf(1), math.Inf(1), 1e-3, 3, 1e6}[random.IntN(5)]
	area := box(x, x+0.1+3*random.Float64(), z, z+0.1+3*random.Float64(), cost)
	switch random.IntN(3) {
	case 0:
		area.Corners = Circle(xyz(x, 0, z), 0.1+random.Float64())
	case 1: // along the edges of the ground, and of other areas
		x, z = math.Floor(x), math.Floor(z)
		area = box(x, x+2, z, z+1, cost)
	}
	return area
}

func TestLongSequencesOfEditsMatchAFreshStart(t *testing.T) {
	const side = 8
	for seed := range 12 {
		random := seeded(seed)
		triangles := anyScene(random, seed, side, side)
		if seed%4 == 3 { // ramps that fork from the floor
			triangles = slab(0, side, 0, side, 0, 0)
			for range 8 {
				x, z := 6*random.Float64(), 6*random.Float64()
				triangles = append(triangles, slab(x, x+2, z, z+1, 0, 4*storeyStep)...)
			}
		}
		base := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		if seed%5 < 2 {
			base = erode(t, base, 0.1)
		}
		s := base
		var standing []Area
		for turn := range 60 {
			if i := random.IntN(24); i < len(standing) {
				gone := standing[i]
				standing = slices.Delete(standing, i, i+1)
				changed, err := s.Without(base, []Area{gone}, standing)
				if err != nil {
					t.Fatal(err)
				}
				s = changed
				checkSound(t, s)
			} else {
				standing = append(standing, randomArea(random, side))
				s = with(t, s, standing[len(standing)-1])
			}
			got, want := areaByCost(s), areaByCost(with(t, base, standing...))
			for _, cost := range []float32{1e-3, 1, 3, 1e6} {
				if !near(got[cost], want[cost], 1e-3) {
					t.Fatalf("seed %d, turn %d: the areas by cost are %v, want %v", seed, turn, got, want)
				}
			}
		}
		for i := 0; i < 10 && s.Pieces() > 0; i++ {
			from, _ := s.Random(random, 0)
			to, _ := s.Random(random, 0)
			route := s.Cheapest(nil, from, to, Limits{})
			if route.Outcome != Found || !(route.Cost >= 0.999e-3*route.Length && route.Cost <= 1.001e6*route.Length) {
				t.Fatalf("seed %d, %v to %v: %+v", seed, from.Vec, to.Vec, route)
			}
		}
	}
}

func TestOneEditAddsThousandsOfPolygonsOrRemovesAll(t *testing.T) {
	base := stitched(t, newMesh(t, slab(0, 40, 0, 40, 0, 0)), Options{})
	var posts []Area
	for i := range 40 * 40 {
		x, z := float64(i%40), float64(i/40)
		posts = append(posts, obstacle(x+0.25, x+0.75, z+0.25, z+0.75))
	}
	all := obstacle(-1, 41, -1, 41)
	forest := with(t, base, posts...)
	empty := with(t, forest, all)
	back, err := empty.Without(base, []Area{all}, posts)
	if err != nil {
		t.Fatal(err)
	}
	checkSound(t, back)
	if forest.Polygons() < 1600 || empty.Polygons() != 0 || back.Pieces() != 1 || back.PieceArea(0) != 1200 {
		t.Errorf("%d polygons, then %d, then the areas %v", forest.Polygons(), empty.Polygons(), back.poly.Areas())
	}
}

func TestASurfaceWithoutGroundFindsNothing(t *testing.T) {
	floor := stitched(t, newMesh(t, slab(0, 10, 0, 10, 0, 0)), Options{})
	wall := []mesh.Triangle{{xyz(0, 0, 0), xyz(0, 5, 0), xyz(5, 0, 0)}}
	for name, s := range map[string]*Surface{
		"a wall":  stitched(t, newMesh(t, wall), Options{}),
		"eroded":  erode(t, floor, 6),
		"covered": with(t, floor, obstacle(-1, 11, -1, 11)),
	} {
		s = with(t, erode(t, s, 1), obstacle(1, 2, 1, 2))
		_, nearest := s.Nearest(xyz(5, 0, 5), AnyPiece)
		_, drawn := s.Random(seeded(1), AnyPiece)
		_, within := s.RandomWithin(seeded(1), AnyPiece, xyz(5, 0, 5), 9)
		route := []mesh.Vec{xyz(1, 0, 1), xyz(5, 0, 5)}
		if nearest || drawn || within || s.Pieces() != 0 || !slices.Equal(s.Follow(nil, route), route) {
			t.Errorf("%s: ground was found", name)
		}
	}
}

func TestARadiusWiderThanTheGroundLeavesNone(t *testing.T) {
	s := stitched(t, newMesh(t, tiles(seeded(1), 90)), Options{})
	for _, radius := range []float64{46, 1e3, 1e300} {
		if left := erode(t, s, radius).Pieces(); left != 0 {
			t.Errorf("the radius %v leaves %d pieces", radius, left)
		}
	}
}

func TestPointsFarAwayOrNotFiniteGiveGroundOrNothing(t *testing.T) {
	_, triangles := building(seeded(1), 6)
	whole := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
	values := []float64{3, -1e9, 1e18, 1e150, -1e300, math.MaxFloat64, math.Inf(1), math.Inf(-1), math.NaN()}
	for _, s := range []*Surface{whole, erode(t, whole, 0.1)} {
		from, _ := s.Random(seeded(1), 0)
		for i := range len(values) * len(values) * len(values) {
			p := xyz(values[i%len(values)], values[i/len(values)%len(values)], values[i/len(values)/len(values)])
			nearest, found := s.Nearest(p, AnyPiece)
			if !found && math.Abs(p.X)+math.Abs(p.Y)+math.Abs(p.Z) < 1e100 {
				t.Fatalf("no ground is nearest to %v", p)
			}
			within, _ := s.RandomWithin(seeded(i), AnyPiece, p, math.Inf(1))
			for k, got := range []Place{nearest, s.Walk(from, p).Place, s.Slide(from, p).Place, within} {
				if _, ok := s.Closest(got.Vec); !ok && got != (Place{}) {
					t.Fatalf("query %d for %v gave %v, which is no ground", k, p, got.Vec)
				}
			}
			for _, route := range [][]mesh.Vec{{from.Vec, p}, {p, from.Vec}} {
				if got := s.Follow(nil, route); len(got) < 2 {
					t.Fatalf("following %v gave %v", route, got)
				}
			}
		}
	}
}

func TestVeryDearGroundIsAvoidedLikeAnObstacle(t *testing.T) {
	base := stitched(t, newMesh(t, slab(0, 10, 0, 10, 0, 0)), Options{})
	for seed := range 30 {
		random := seeded(seed)
		dear, walled := base, base
		for range 6 {
			area := randomArea(random, 8)
			area.Cost = 1e6
			dear = with(t, dear, area)
			area.Cost = math.Inf(1)
			walled = with(t, walled, area)
		}
		for range 20 {
			from, _ := walled.Random(random, 0)
			to, _ := walled.Random(random, 0)
			_, want, _ := walled.Path(nil, from, to)
			got := dear.Cheapest(nil, place(t, dear, from.Vec), place(t, dear, to.Vec), Limits{})
			if got.Outcome != Found || got.Cost > costBound*want {
				t.Fatalf("seed %d: %+v, but the way round has the length %v", seed, got, want)
			}
		}
	}
}
