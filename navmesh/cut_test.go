package navmesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

func box(x0, x1, z0, z1, cost float64) Area {
	corners := []mesh.Vec{xyz(x0, 0, z0), xyz(x1, 0, z0), xyz(x1, 0, z1), xyz(x0, 0, z1)}
	return Area{corners, math.Inf(-1), math.Inf(1), cost}
}

func obstacle(x0, x1, z0, z1 float64) Area { return box(x0, x1, z0, z1, math.Inf(1)) }

func with(tb testing.TB, s *Surface, areas ...Area) *Surface {
	tb.Helper()
	changed, err := s.With(areas...)
	if err != nil {
		tb.Fatal(err)
	}
	checkSound(tb, changed)
	return changed
}

func erode(tb testing.TB, s *Surface, radius float64) *Surface {
	tb.Helper()
	eroded, err := s.Erode(radius)
	if err != nil {
		tb.Fatal(err)
	}
	checkSound(tb, eroded)
	return eroded
}

func samePieceAreas(a, b *Surface) bool {
	return slices.EqualFunc(a.poly.Areas(), b.poly.Areas(), func(a, b float64) bool { return near(a, b, 1e-4) })
}

func TestObstaclesMatchGroundThatWasNeverThere(t *testing.T) {
	for seed := range 40 {
		random := seeded(seed)
		_, triangles := building(random, 10)
		if seed%2 == 0 {
			triangles = nil
			for i := range 100 {
				if x, z := float64(i%10), float64(i/10); random.IntN(6) > 0 {
					triangles = append(triangles, slab(x, x+1, z, z+1, 0, 0)...)
				}
			}
		}
		s := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		for range 6 {
			x, z := float64(random.IntN(10)), float64(random.IntN(10))
			s = with(t, s, obstacle(x, x+2, z, z+1))
			triangles = slices.DeleteFunc(triangles, func(t mesh.Triangle) bool {
				return t[0].X >= x && t[0].X < x+2 && t[0].Z == z
			})
			fresh := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
			if _, ok := s.Top(x+0.5, z+0.5); ok || !samePieceAreas(s, fresh) {
				t.Fatalf("seed %d: the pieces have the areas %v, want %v", seed, s.poly.Areas(), fresh.poly.Areas())
			}
			for range 10 {
				from, to := pointOn(random, triangles), pointOn(random, triangles)
				_, got := lengthOf(t, s, from, to)
				if _, want := lengthOf(t, fresh, from, to); got != want && !near(got, want, 1e-4) {
					t.Fatalf("seed %d, %v to %v: length %v, want %v", seed, from, to, got, want)
				}
			}
		}
	}
}

func TestAnObstacleBlocksOnlyItsFloorAndLeavesTheOldSurface(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 30, 0, 10, 0, 0), slab(0, 30, 2, 8, 20, 20)), zoneRule)
	gate := obstacle(14, 16, -5, 15)
	gate.Low, gate.High = 15, 25
	shut := with(t, s, gate)
	for _, c := range []struct {
		s            *Surface
		height, want float64
	}{{s, 20, 20}, {shut, 0, 20}, {shut, 20, math.Inf(1)}} {
		if _, got := lengthOf(t, c.s, xyz(5, c.height, 5), xyz(25, c.height, 5)); got != c.want {
			t.Errorf("at height %v: length %v, want %v", c.height, got, c.want)
		}
	}
	if p, ok := shut.Top(15, 5); ok {
		t.Errorf("a query for the deck fell through to %v", p.Vec)
	}
}

func TestBadAreasAndRadiiAreRefused(t *testing.T) {
	s := stitched(t, newMesh(t, slab(0, 10, 0, 10, 0, 0)), Options{})
	bowTie := obstacle(1, 5, 1, 4)
	bowTie.Corners[0], bowTie.Corners[1] = bowTie.Corners[1], xyz(0, 0, 0)
	for i, area := range []Area{{}, bowTie, obstacle(1, 1, 2, 2), obstacle(1, math.NaN(), 2, 3), box(1, 2, 1, 2, 0)} {
		if _, err := s.With(area); err == nil {
			t.Errorf("area %d was accepted", i)
		}
	}
	for _, radius := range []float64{-1, math.NaN(), math.Inf(1)} {
		if _, err := s.Erode(radius); err == nil {
			t.Errorf("the radius %v was accepted", radius)
		}
	}
	if erode(t, s, 1e300).Pieces() != 0 || with(t, s, obstacle(-1e9, 1e9, -1e9, 1e9)).Pieces() != 0 {
		t.Error("ground is left under something larger than the world")
	}
}

// clearance returns the distance from the segment to the nearest wall of a level surface.
func clearance(walls [][2]geom.Vec, a, b geom.Vec) float64 {
	least := math.Inf(1)
	for _, w := range walls {
		if segmentsMeet(a, b, w[0], w[1]) {
			return 0
		}
		for i, p := range [2]geom.Vec{a, b} {
			least = min(least, geom.NearestOnSegment(w[0], w[1], p).Distance(p))
			least = min(least, geom.NearestOnSegment(a, b, w[i]).Distance(w[i]))
		}
	}
	return least
}

func wallsOf(s *Surface) (walls [][2]geom.Vec) {
	for from, to := range s.Outline() {
		walls = append(walls, [2]geom.Vec{plan(from), plan(to)})
	}
	return walls
}

// A raster holds the clearance of the points of a fine grid.
type raster struct {
	walls [][2]geom.Vec
	room  []float64
}

const rasterSide, rasterCell = 160, 0.05

func rasterPoint(i int) geom.Vec {
	return geom.Vec{X: float64(i%rasterSide) * rasterCell, Y: float64(i/rasterSide) * rasterCell}
}

func newRaster(s *Surface) *raster {
	r := &raster{wallsOf(s), make([]float64, rasterSide*rasterSide)}
	for i := range r.room {
		if p := rasterPoint(i); func() bool { _, ok := s.Top(p.X, p.Y); return ok }() {
			r.room[i] = clearance(r.walls, p, p)
		}
	}
	return r
}

// lengths relaxes moves of up to four cells until nothing improves. Each move keeps the radius.
func (r *raster) lengths(start int, radius float64) []float64 {
	lengths := slices.Repeat([]float64{math.Inf(1)}, len(r.room))
	lengths[start] = 0
	queued := make([]bool, len(r.room))
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		queued[at] = false
		for move := range 81 {
			x, y := at%rasterSide+move%9-4, at/rasterSide+move/9-4
			next := y*rasterSide + x
			if min(x, y) < 0 || max(x, y) >= rasterSide || r.room[next] < radius {
				continue
			}
			a, b := rasterPoint(at), rasterPoint(next)
			length := a.Distance(b)
			if lengths[at]+length < lengths[next]-1e-9 &&
				(r.room[at]+r.room[next]-length >= 2*radius || clearance(r.walls, a, b) >= radius) {
				lengths[next] = lengths[at] + length
				if !queued[next] {
					queue = append(queue, next)
					queued[next] = true
				}
			}
		}
	}
	return lengths
}

func yard(t *testing.T, random *rand.Rand) (s *Surface, stones []Area) {
	for range 9 {
		x, z := 8*random.Float64(), 8*random.Float64()
		stone := obstacle(0, 0, 0, 0)
		for i := range stone.Corners { // a star, often concave
			sin, cos := math.Sincos(float64(i)*math.Pi/2 + random.Float64())
			reach := 0.1 + 1.3*random.Float64()
			stone.Corners[i] = xyz(x+reach*cos, 0, z+reach*sin)
		}
		stones = append(stones, stone)
	}
	return stitched(t, newMesh(t, slab(0, 7.95, 0, 7.95, 0, 0)), Options{}), stones
}

func TestARadiusKeepsItsThreePromises(t *testing.T) {
	for seed := range 8 {
		random := seeded(seed)
		bare, stones := yard(t, random)
		s, radius := with(t, bare, stones...), 0.15+0.4*random.Float64()
		eroded := erode(t, s, radius)
		if seed%2 == 1 { // obstacles that come later grow by the radius
			eroded = with(t, erode(t, bare, radius), stones...)
		}
		r := newRaster(s)
		draw := func() int {
			for {
				if i := random.IntN(len(r.room)); r.room[i] >= 1.001*radius {
					return i
				}
			}
		}
		start := draw()
		lengths := r.lengths(start, 1.001*radius)
		for range 100 {
			goal := draw()
			a, b := rasterPoint(start), rasterPoint(goal)
			points, got := lengthOf(t, eroded, xyz(a.X, 0, a.Y), xyz(b.X, 0, b.Y))
			if got > lengths[goal]+1e-4 { // the raster's route is a legal one, so the shortest is no longer
				t.Fatalf("seed %d, %v to %v: length %v, but the raster has %v", seed, a, b, got, lengths[goal])
			}
			for k := 1; k < len(points); k++ {
				if room := clearance(r.walls, plan(points[k-1]), plan(points[k])); room < 0.99*radius {
					t.Fatalf("seed %d: %v keeps %v of the radius %v", seed, points, room, radius)
				}
			}
		}
	}
}

func TestACorridorMustBeAsWideAsTheUnit(t *testing.T) {
	for _, width := range []float64{9.8, 10.01} {
		m := newMesh(t, slab(0, 20, 0, 40, 0, 0), slab(20, 30, 7, 7+width, 0, 0), slab(30.05, 50, 0, 40, 2, 2))
		s := stitched(t, m, zoneRule)
		_, length := lengthOf(t, erode(t, s, 5), xyz(10, 0, 30), xyz(40, 0, 30))
		if math.IsInf(length, 1) != (width < 10) {
			t.Errorf("through a width of %v: length %v", width, length)
		}
	}
}

func TestErosionKeepsToItsFloor(t *testing.T) {
	s := erode(t, stitched(t, newMesh(t, slab(0, 100, 0, 60, 0, 0), slab(10, 90, 20, 40, 0, 40)), Options{Step: 5}), 4)
	if _, length := lengthOf(t, s, xyz(60, 0, 5), xyz(60, 0, 55)); length != 50 {
		t.Errorf("under the ramp: length %v, want 50", length)
	}
	if _, ok := s.Top(60, 23); ok {
		t.Error("the side of the ramp was not eroded")
	}
	if _, length := lengthOf(t, s, xyz(5, 0, 30), xyz(80, 35, 30)); length != 75 {
		t.Errorf("up the ramp: length %v, want 75", length)
	}
}

func TestTakingAnAreaOffMatchesNeverLayingIt(t *testing.T) {
	local := 0
	for seed := range 12 {
		random := seeded(seed)
		triangles := tiles(random, 48)
		if seed%3 == 2 {
			_, triangles = building(random, 16)
		}
		base := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		if seed%2 == 1 {
			base = erode(t, base, 0.1)
		}
		s := base
		var standing []Area
		for range 20 {
			if i := random.IntN(10); i < len(standing) {
				gone := standing[i]
				standing = slices.Delete(standing, i, i+1)
				changed, err := s.Without(base, []Area{gone}, standing)
				if err != nil {
					t.Fatal(err)
				}
				checkSound(t, changed)
				if len(standing) > 0 && changed.Bytes() < base.Bytes()/2 {
					local++
				}
				s = changed
			} else {
				x, z := 8*random.Float64(), 8*random.Float64()
				standing = append(standing, obstacle(x, x+2*random.Float64(), z, z+2*random.Float64()))
				s = with(t, s, standing[len(standing)-1])
			}
			fresh := with(t, base, standing...)
			if !samePieceAreas(s, fresh) {
				t.Fatalf("seed %d: the pieces have the areas %v, want %v", seed, s.poly.Areas(), fresh.poly.Areas())
			}
			from, _ := fresh.Random(random, 0)
			to, _ := fresh.Random(random, 0)
			_, got := lengthOf(t, s, from.Vec, to.Vec)
			if _, want, _ := fresh.Path(nil, from, to); !near(got, want, 1e-4) {
				t.Fatalf("seed %d, %v to %v: length %v, want %v", seed, from.Vec, to.Vec, got, want)
			}
		}
	}
	if local == 0 {
		t.Error("every area was taken off by starting afresh")
	}
}

func TestHeightsAmongSliversAreThoseOfTheTriangles(t *testing.T) {
	const spokes = 3000
	onRim := func(i int) mesh.Vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / spokes)
		return xyz(100*cos, 10*cos*sin, 100*sin)
	}
	var triangles []mesh.Triangle
	for i := 1; i < spokes-1; i++ {
		triangles = append(triangles, mesh.Triangle{onRim(0), onRim(i + 1), onRim(i)})
	}
	s, random := stitched(t, newMesh(t, triangles), Options{}), seeded(1)
	for range 500 {
		p := place(t, s, pointOn(random, triangles))
		if got := s.poly.HeightAt(p.polygon, p.at); !near(got, p.Y, 1e-3) {
			t.Fatalf("at %v: got %v", p.Vec, got)
		}
		if offered := len(s.poly.FacetsAlong(nil, p.at, p.at, 1)); offered > spokes/10 {
			t.Fatalf("at %v: %d facets were offered, as by a tree of plain boxes", p.Vec, offered)
		}
	}
}

// Rubble and low ramps lie about on a floor. Each larger step joins more of them to it.
func TestALargerStepLosesNoRoute(t *testing.T) {
	forks := 0
	for seed := range 30 {
		random := seeded(seed)
		triangles := slab(0, 12, 0, 1.2, 0, 0)
		for range 12 {
			x, z, y := 1+9*random.Float64(), 1.5*random.Float64()-0.5, random.Float64()
			ramp := slab(x, x+0.1+random.Float64(), z, z+0.1+random.Float64()/2, y, y+2*random.Float64())
			triangles = append(triangles, ramp...)
		}
		for _, step := range []float64{0, 0.3, 0.6, 1, 2} {
			s := stitched(t, newMesh(t, triangles), Options{Step: step})
			forks += len(forksOf(s))
			if _, length := lengthOf(t, erode(t, s, 0.5), xyz(0.6, 0, 0.6), xyz(11.4, 0, 0.6)); length > 1.02*10.8 {
				t.Errorf("seed %d, step %v: length %v, want 10.8 within the 2%% of a radius", seed, step, length)
			}
		}
	}
	if forks == 0 {
		t.Error("no scene had a fork")
	}
}

func TestAWallBehindEveryBranchOfAForkKeepsItsClearance(t *testing.T) {
	// The ramp leaves the floor at x = 9.8, and both end at x = 10.
	s := erode(t, stitched(t, newMesh(t, slab(0, 10, 0, 10, 0, 0), slab(9, 10, 2, 8, 0, 0.5)), Options{Step: 0.4}), 1)
	for x, want := range map[float64]bool{8.9: true, 9.1: false, 9.7: false} {
		if _, got := s.Top(x, 5); got != want {
			t.Errorf("at x = %v: ground is %v", x, got)
		}
	}
}
