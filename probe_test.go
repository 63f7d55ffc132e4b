package walkmap_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/container/minheap"
)

func TestProbesAndMovesAgreeWithTheCells(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 5))
		b := newBoard(random, 10, 0.25)
		// The distance to the ground is the clearance of the board turned inside out.
		toGround := func(x, y float64) float64 {
			least := math.Inf(1)
			for i, free := range b.free {
				if c := b.point(i); free {
					least = min(least, math.Hypot(max(c.X-x, x-c.X-1, 0), max(c.Y-y, y-c.Y-1, 0)))
				}
			}
			return least
		}
		test := func(world *walkmap.World, u walkmap.Unit) {
			for range 60 {
				from := walkmap.XY(12*random.Float64()-1, 12*random.Float64()-1)
				to := walkmap.XY(10*random.Float64(), 10*random.Float64())
				off, continuous := toGround(from.X, from.Y), u.AnyAngle || world.Kind() == walkmap.Mesh
				got := must(world.Nearest(walkmap.Probe{Point: from, Unit: u}))
				if continuous && !near(got.Distance, off, 1e-4) {
					t.Fatalf("seed %d: the ground is %v from %v, not %+v", seed, off, from, got)
				}
				if off > 0 && off < 1e-3 { // within what printing can do to a point of the ground
					continue
				}
				wall := must(world.Wall(walkmap.Probe{Point: from, Unit: u}))
				segment := walkmap.Segment{From: from, To: to, Unit: u}
				walk, slide := must(world.Walk(segment)), must(world.Slide(segment))
				if off > 0 {
					if wall.Status != walkmap.StartBlocked ||
						walk.Status != wall.Status || slide.Status != wall.Status {
						t.Fatalf("seed %d: %v is off the ground, but %+v, %+v, %+v", seed, from, wall, walk, slide)
					}
					continue
				}
				if !near(wall.Distance, b.clearance(from.X, from.Y), 1e-4) || toGround(slide.Point.Ground()) > 1e-5 {
					t.Fatalf("seed %d, from %v: %+v, %+v", seed, from, wall, slide)
				}
				// On a navmesh, a walk forgives as much as printing can do to its ends.
				const samples, forgiven = 4000, 1e-3
				share := 0.0
				for ; share < 1; share += 1.0 / samples {
					x, y := from.X+share*(to.X-from.X), from.Y+share*(to.Y-from.Y)
					if !b.isFree(int(x), int(y)) && (!continuous || walk.Hit || toGround(x, y) > forgiven) {
						break
					}
				}
				if !near(apart(from, walk.Point), share*apart(from, to), 0.01) || walk.Hit != (share < 1) {
					t.Fatalf("seed %d: %+v gives %+v, not a share of %v", seed, segment, walk, share)
				}
			}
		}
		b.eachKind(t, test)
		test(load(t, b.asGrid()), walkmap.Unit{})
	}
}

// rasterLength is the shortest way for a round unit over points 1/8 of a cell apart, in steps of up to four of them.
// All its routes are possible ones, up to the sag of a step, so it cannot be much below the true length.
func (b *board) rasterLength(from, to walkmap.Point, radius float64) float64 {
	const fine, reach = 8, 4
	side := b.side*fine + 1
	costs, roomy := make([]float64, side*side), make([]bool, side*side)
	for i := range costs {
		costs[i], roomy[i] = math.Inf(1), b.clearance(float64(i%side)/fine, float64(i/side)/fine) >= radius
	}
	var open minheap.Heap
	open.Push(0, int32(int(from.Y*fine)*side+int(from.X*fine)))
	for open.Len() > 0 {
		cost, i := open.Pop()
		x, y := int(i)%side, int(i)/side
		if x == int(to.X*fine) && y == int(to.Y*fine) {
			return cost
		}
		for k := 0; k < (2*reach+1)*(2*reach+1) && cost <= costs[i]; k++ {
			dx, dy := k%(2*reach+1)-reach, k/(2*reach+1)-reach
			if min(x+dx, y+dy) < 0 || max(x+dx, y+dy) >= side {
				continue
			}
			next, total := int(i)+dy*side+dx, cost+math.Hypot(float64(dx), float64(dy))/fine
			if roomy[next] && total < costs[next] &&
				b.clearance((float64(x)+float64(dx)/2)/fine, (float64(y)+float64(dy)/2)/fine) >= radius {
				costs[next] = total
				open.Push(total, int32(next))
			}
		}
	}
	return math.Inf(1)
}

func TestARadiusKeepsItsThreePromises(t *testing.T) {
	found := 0
	for seed := range uint64(40) {
		random := rand.New(rand.NewPCG(seed, 6))
		b, radius := newBoard(random, 9, 0.12), []float64{0.49, 0.3, 0.69}[seed%3]
		from, to := walkmap.XY(1.5, 1.5), walkmap.XY(7.5, 6.5)
		if min(b.clearance(from.X, from.Y), b.clearance(to.X, to.Y)) < 1.02*radius {
			continue
		}
		want, roomy := b.rasterLength(from, to, radius), !math.IsInf(b.rasterLength(from, to, 1.02*radius), 1)
		b.eachKind(t, func(world *walkmap.World, _ walkmap.Unit) {
			r := must(world.Path(walkmap.Query{From: from, To: to, Unit: walkmap.Unit{Radius: radius}}))
			if roomy && (r.Status != walkmap.OK || r.Length > 1.02*want) {
				t.Fatalf("seed %d: got %s %v, want %v", seed, r.Status, r.Length, want)
			}
			for i := 1; i < len(r.Points); i++ {
				ax, ay := r.Points[i-1].Ground()
				bx, by := r.Points[i].Ground()
				for share := 0.0; share <= 1; share += 1.0 / 64 {
					if room := b.clearance(ax+share*(bx-ax), ay+share*(by-ay)); room < 0.99*radius {
						t.Fatalf("seed %d: a clearance of %v for the radius %v", seed, room, radius)
					}
				}
			}
			found += min(1, len(r.Points))
		})
	}
	if found < 20 {
		t.Errorf("only %d routes were compared", found)
	}
}

func TestRandomPointsAreEvenOverWhatWasAskedFor(t *testing.T) {
	// Rooms of 2, 4 and 1 cells; a link leads from the first to the second.
	b := &board{side: 9, free: make([]bool, 81)}
	copy(b.free, []bool{true, true, false, true, true, true, true, false, true})
	from, around := walkmap.XY(0.5, 0.5), walkmap.XY(-1000, 0.5)
	test := func(world *walkmap.World, u walkmap.Unit) {
		world = must(world.With(walkmap.Changes{Links: []walkmap.Link{{From: from, To: walkmap.XY(3.5, 0.5)}}}))
		edge := 1005.0
		if !u.AnyAngle && world.Kind() == walkmap.Grid {
			edge -= 0.5 // between two centres
		}
		for _, c := range []struct {
			draw    walkmap.Draw
			columns []int
		}{
			{walkmap.Draw{}, []int{0, 1, 3, 4, 5, 6, 8}},
			{walkmap.Draw{From: &from}, []int{0, 1, 3, 4, 5, 6}},
			{walkmap.Draw{LargestPiece: true}, []int{3, 4, 5, 6}},
			{walkmap.Draw{From: new(walkmap.XY(4.5, 0.5))}, []int{3, 4, 5, 6}},
			{walkmap.Draw{From: &from, Around: &around, Within: edge}, []int{0, 1, 3, 4}},
		} {
			c.draw.Count, c.draw.Unit = 1000*len(c.columns), u
			points := must(world.Random(c.draw)).Points
			var counts [10]int
			for _, p := range points {
				counts[int(p.X)]++
			}
			for column, count := range counts {
				wanted := slices.Contains(c.columns, column)
				if wanted && !near(float64(count), 1000, 130) || !wanted && count > 0 {
					t.Fatalf("%s, %+v: got %v", world.Kind(), c.draw, counts)
				}
			}
			if !slices.Equal(points, must(world.Random(c.draw)).Points) {
				t.Error("equal draws differ")
			}
		}
		if got := must(
			world.Random(walkmap.Draw{Unit: u, Around: &around, Within: 5})); got.Status != walkmap.NotFound {
			t.Errorf("got %+v", got)
		}
	}
	b.eachKind(t, test)
	test(load(t, b.asGrid()), walkmap.Unit{})
}

func TestAVerticalRayHitsTheHighestFloor(t *testing.T) {
	world := load(t, examples.Bridge)
	for _, p := range connectedPoints(world, walkmap.Unit{}, 200) {
		top := must(world.At(walkmap.XZ(p.X, p.Z))).Height
		for end, hits := range map[float64]bool{top + 1: false, -50: true} {
			got := must(world.Ray(walkmap.Segment{From: walkmap.XYZ(p.X, 500, p.Z), To: walkmap.XYZ(p.X, end, p.Z)}))
			if got.Hit != hits || !near(got.Distance, 500-max(top, end), 1e-6) {
				t.Fatalf("above %v: %+v", p, got)
			}
		}
	}
}

func TestEveryQueryRefusesNonsenseAndSurvivesFarPoints(t *testing.T) {
	for kind, text := range twoRooms {
		world, good := load(t, []byte(text)), walkmap.XY(1, 0.5)
		errorsOf := func(p walkmap.Point, u walkmap.Unit) []error {
			only := func(_ any, err error) error { return err }
			probe, segment := walkmap.Probe{Point: p, Unit: u}, walkmap.Segment{From: good, To: p, Unit: u}
			return []error{
				only(world.Path(walkmap.Query{
					From: good, Goals: []walkmap.Point{p}, Unit: u, Partial: true, StopWithin: 1,
				})),
				only(world.Nearest(probe)), only(world.Wall(probe)), only(world.Reach(segment)),
				only(world.Walk(segment)), only(world.Slide(segment)),
				only(world.Random(walkmap.Draw{Around: &p, Within: 1e300, From: &good, Unit: u})),
			}
		}
		for _, bad := range []float64{math.NaN(), math.Inf(1), -1e13} {
			if errs := slices.Concat(errorsOf(walkmap.XY(bad, 0), walkmap.Unit{}),
				errorsOf(good, walkmap.Unit{Radius: bad})); slices.Contains(errs, nil) {
				t.Errorf("%s, %v: %v", kind, bad, errs)
			}
		}
		for _, radius := range []float64{0, 1e-300, 0.1, 1e300} {
			if errs := errorsOf(walkmap.XY(1e12, -1e12), walkmap.Unit{Radius: radius}); slices.ContainsFunc(errs,
				func(err error) bool { return err != nil }) {
				t.Errorf("%s, radius %v: %v", kind, radius, errs)
			}
		}
	}
}

func TestHeightIsThatOfAt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	zone, valley := load(t, examples.Bridge), load(t, examples.Valley)
	for range 2000 {
		x, y, z := random.NormFloat64()*200, random.Float64()*100, random.NormFloat64()*200
		for _, p := range []walkmap.Point{walkmap.XZ(x, z), walkmap.XYZ(x, y, z)} {
			spot := must(zone.At(p))
			if height, ok := zone.Height(p); ok != spot.Walkable || ok && !near(height, spot.Height, 1e-6) {
				t.Fatalf("at %v: got %v, %v, want %+v", p, height, ok, spot.MeshSpot)
			}
		}
		p := walkmap.XY(20*x, 20*z)
		want := must(valley.At(p)).GroundHeight
		if height, ok := valley.Height(p); ok != (want != nil) || ok && height != *want {
			t.Fatalf("at %v: got %v, %v", p, height, ok)
		}
	}
	if _, ok := load(t, examples.Island).Height(walkmap.XY(0, 0)); ok {
		t.Error("a bare pathing map has a height")
	}
	if _, ok := zone.Height(walkmap.XZ(math.NaN(), 0)); ok {
		t.Error("NaN has a height")
	}
	if testing.AllocsPerRun(10, func() { zone.Height(walkmap.XYZ(0, 9, 0)) }) > 0 {
		t.Error("Height allocates")
	}
}
