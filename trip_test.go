package walkmap_test

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// furnish gives a board up to five links and two costs, and returns its world.
func (b *board) furnish(t *testing.T, random *rand.Rand) *walkmap.World {
	var c walkmap.Changes
	for range random.IntN(6) {
		c.Links = append(c.Links, walkmap.Link{
			From:   b.anyCell(random),
			To:     b.anyCell(random),
			TwoWay: random.IntN(2) == 0,
			Cost:   float64(random.IntN(3) * 2),
		})
	}
	for range random.IntN(3) {
		shape, inside := randomShape(random, b.side)
		cost := walkmap.Cost{Shape: shape, Factor: []float64{0.25, 3, 10}[random.IntN(3)]}
		for _, i := range b.covered(inside) {
			b.factor[i] = cost.Factor
		}
		c.Costs = append(c.Costs, cost)
	}
	b.links = c.Links
	return must(load(t, b.asGrid()).With(c))
}

func TestLinksCostsGoalsAndFieldsOnCells(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 3))
		b := newBoard(random, 14, 0.3)
		world := b.furnish(t, random)
		goals := []walkmap.Point{b.anyCell(random), b.anyCell(random), b.anyCell(random)}[:1+seed%3]
		limit := float64(seed%2) * 9.123
		field := must(world.Field(t.Context(), walkmap.FieldQuery{Goals: goals, MaxLength: limit}))
		for range 20 {
			from := b.anyCell(random)
			costs, want := b.costsFrom(from), math.Inf(1)
			for _, goal := range goals {
				want = min(want, costs[b.index(goal)])
				if got := must(world.Reach(walkmap.Segment{From: from,
					To: goal})); got.Reachable == math.IsInf(costs[b.index(goal)], 1) {
					t.Fatalf("seed %d: %v to %v is %+v", seed, from, goal, got)
				}
			}
			q := walkmap.Query{From: from, Goals: goals, MaxLength: limit}
			r, flow := must(world.Path(q)), must(field.At(from))
			found := !math.IsInf(want, 1) && (limit == 0 || want <= limit)
			if found != (r.Status == walkmap.OK) || found != (flow.Status == walkmap.OK) ||
				(r.Status == walkmap.TooLong) != (!found && !math.IsInf(want, 1)) {
				t.Fatalf("seed %d, from %v: got %s and %s for %v", seed, from, r.Status, flow.Status, want)
			}
			checkLegs(t, world, &r)
			if !found {
				checkPartial(t, world, b, q, costs)
				continue
			}
			if r.Cost == 0 && r.Links == nil {
				r.Cost = r.Length
			}
			if !near(r.Cost, want, 1e-9) || !near(flow.Distance, want, 1e-9) ||
				r.Points[len(r.Points)-1] != goals[*r.Goal] {
				t.Fatalf("seed %d: got %s and %+v, want %v", seed, r.AppendJSON(nil), flow, want)
			}
			at := from
			for steps := 0; !slices.Contains(goals, at); steps++ {
				at = must(field.At(at)).Next
				if steps > len(b.free) || !near(costs[b.index(at)]+must(field.At(at)).Distance, want, 1e-9) {
					t.Fatalf("seed %d: the flow from %v leaves the best route at %v", seed, from, at)
				}
			}
		}
	}
}

// checkPartial expects a route to the reachable cell that is nearest to any goal.
func checkPartial(t *testing.T, world *walkmap.World, b *board, q walkmap.Query, costs []float64) {
	t.Helper()
	want := math.Inf(1)
	for i, cost := range costs {
		for _, goal := range q.Goals {
			if !math.IsInf(cost, 1) {
				want = min(want, apart(b.point(i), goal))
			}
		}
	}
	q.Partial, q.MaxLength = true, 0
	r := must(world.Path(q))
	if want > 0 && !math.IsInf(want, 1) && (r.Status != walkmap.Partial ||
		!near(r.Nearest.Distance, want, 1e-9) || r.Points[len(r.Points)-1] != r.Nearest.Point) {
		t.Fatalf("%+v: got %s, want a gap of %v", q, r.AppendJSON(nil), want)
	}
}

// The reference finds the walk between every two ends, and joins them by Floyd and Warshall's algorithm.
func TestLinksAndGoalsAtAnyAngle(t *testing.T) {
	for seed := range uint64(25) {
		random := rand.New(rand.NewPCG(seed, 4))
		newBoard(random, 12, 0.3).eachKind(t, func(plain *walkmap.World, u walkmap.Unit) {
			ends := must(plain.Random(walkmap.Draw{Count: 14, Seed: seed, Unit: u})).Points
			var best [14][14]float64
			for k := range 14 * 14 {
				r := must(plain.Path(walkmap.Query{From: ends[k/14], To: ends[k%14], Unit: u}))
				best[k/14][k%14] = r.Length
				if r.Status != walkmap.OK {
					best[k/14][k%14] = math.Inf(1)
				}
			}
			var links []walkmap.Link
			for i := 0; i < 2*int(seed%5); i += 2 {
				l := walkmap.Link{From: ends[i], To: ends[i+1], TwoWay: i == 2, Cost: 2 * random.Float64()}
				links, best[i][i+1] = append(links, l), min(best[i][i+1], l.Cost)
				if l.TwoWay {
					best[i+1][i] = min(best[i+1][i], l.Cost)
				}
			}
			for k := range 14 * 14 * 14 {
				via, i, j := k/14/14, k/14%14, k%14
				best[i][j] = min(best[i][j], best[i][via]+best[via][j])
			}
			world := must(plain.With(walkmap.Changes{Links: links}))
			for i := range 11 {
				r := must(world.Path(walkmap.Query{From: ends[i], Goals: ends[11:], Unit: u, Follow: !u.AnyAngle}))
				want := slices.Min(best[i][11:])
				checkLegs(t, world, &r)
				if (r.Status == walkmap.OK) == math.IsInf(want, 1) ||
					r.Status == walkmap.OK && !near(max(r.Cost, r.Length), want, 1e-5) {
					t.Fatalf("seed %d: got %s, want %v", seed, r.AppendJSON(nil), want)
				}
			}
		})
	}
}

func TestStoppingShortLeavesThatMuchOfTheWay(t *testing.T) {
	for _, c := range []struct {
		data       []byte
		unit       walkmap.Unit
		stop, step float64 // a route on cells may go up to a step further
	}{{examples.Island, walkmap.Unit{}, 700, 32 * math.Sqrt2},
		{examples.Island, walkmap.Unit{AnyAngle: true}, 700, 0}, {examples.Bridge, walkmap.Unit{Radius: 3}, 150, 0}} {
		world := load(t, c.data)
		for _, q := range randomQueries(t, world, c.unit) {
			whole := must(world.Path(q))
			q.StopWithin = c.stop
			short := must(world.Path(q))
			checkLegs(t, world, &short)
			rest := must(world.Path(walkmap.Query{From: short.Points[len(short.Points)-1], To: q.To, Unit: c.unit}))
			// On a slope the goal gets that far away in space first.
			end := short.Points[len(short.Points)-1]
			inSpace := math.Hypot(math.Hypot(end.X-q.To.X, end.Y-q.To.Y), end.Z-q.To.Z)
			left := max(rest.Length, inSpace)
			if rest.Status != walkmap.OK || !near(short.Length+rest.Length, whole.Length, 0.01) ||
				left > c.stop+0.01 || left < min(c.stop-c.step, whole.Length)-0.01 {
				t.Fatalf("%+v: %v and then %s %v, of %v", q, short.Length, rest.Status, rest.Length, whole.Length)
			}
			q.DistanceOnly = true
			if r := must(world.Path(q)); r.Length != short.Length || len(r.Points) > 0 {
				t.Fatalf("distance only: %+v", r)
			}
		}
	}
}

func TestAGoalOutOfReachCountsFromNearEnough(t *testing.T) {
	for kind, text := range twoRooms {
		world := load(t, []byte(text))
		for stop, want := range map[float64]walkmap.Status{2.5: walkmap.Unreachable, 4: walkmap.OK} {
			r := must(world.Path(walkmap.Query{From: walkmap.XY(1, 0), To: walkmap.XY(7, 0), StopWithin: stop}))
			if r.Status != want || want == walkmap.OK && !near(r.Length, 2, 1e-4) {
				t.Errorf("%s, within %v: got %+v", kind, stop, r)
			}
		}
	}
}

func TestFollowingLegsLieOnTheGround(t *testing.T) {
	world := load(t, examples.Bridge)
	for _, q := range randomQueries(t, world, walkmap.Unit{Radius: 1}) {
		q.Follow = true
		points := must(world.Path(q)).Points
		for i := 1; i < len(points); i++ {
			a, b := points[i-1], points[i]
			middle := walkmap.XYZ((a.X+b.X)/2, (a.Y+b.Y)/2, (a.Z+b.Z)/2)
			spot := must(world.At(middle))
			if apart(a, b) > 0.01 && (!spot.Walkable || !near(spot.Height, middle.Y, 0.01)) {
				t.Fatalf("%+v: %v is over %+v", q, middle, spot.MeshSpot)
			}
		}
	}
}

func TestCostsChooseTheirGround(t *testing.T) {
	bridge, deck := load(t, examples.Bridge), walkmap.Query{From: walkmap.XZ(-30, 0), To: walkmap.XZ(30, 0)}
	island := load(t, examples.Island)
	anyAngle := walkmap.Query{From: walkmap.XY(500, 650), To: walkmap.XY(560, 650), Unit: walkmap.Unit{AnyAngle: true}}
	sea := walkmap.Query{
		From: walkmap.XY(-2900, -1900), To: walkmap.XY(-2580, -1900), Unit: walkmap.Unit{Move: walkmap.Amphibious},
	}
	for i, c := range []struct {
		world *walkmap.World
		q     walkmap.Query
		cost  walkmap.Cost
		want  float64
	}{
		{bridge, deck, walkmap.Cost{Texture: new(1)}, 120}, {bridge, deck, walkmap.Cost{Texture: new(0)}, 60},
		{bridge, deck, walkmap.Cost{Slope: new(1.0)}, 120}, {bridge, deck, walkmap.Cost{Slope: new(80.0)}, 60},
		{bridge, deck, walkmap.Cost{Shape: walkmap.Box(walkmap.XZ(0, -999), walkmap.XZ(99, 999))}, 90},
		{island, anyAngle, walkmap.Cost{Shape: walkmap.Box(walkmap.XY(512, -9999), walkmap.XY(9999, 9999))}, 108},
		{island, sea, walkmap.Cost{Terrain: "water"}, 640}, {island, sea, walkmap.Cost{Terrain: "blight"}, 320},
	} {
		c.cost.Factor = 2
		r := must(must(c.world.With(walkmap.Changes{Costs: []walkmap.Cost{c.cost}})).Path(c.q))
		if !near(r.Cost, c.want, 0.01) {
			t.Errorf("case %d: got %s, want a cost of %v", i, r.AppendJSON(nil), c.want)
		}
	}
}

func TestLongQueriesSayThatTheyWereCutShort(t *testing.T) {
	over, cancel := context.WithCancel(t.Context())
	cancel()
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		world, cut := load(t, data), 0
		for _, q := range randomQueries(t, world, walkmap.Unit{}) {
			whole := must(world.Path(q))
			var r walkmap.Route
			if err := world.PathContext(over, &r, q); err != nil || r.Status != walkmap.CutShort {
				t.Fatalf("got %s, %v", r.Status, err)
			}
			q.Budget = 2
			r = must(world.Path(q))
			if r.Status == walkmap.CutShort && len(r.Points) == 0 {
				cut++
			} else if !near(r.Length, whole.Length, 1e-9) {
				t.Fatalf("got %+v, want %+v", r, whole)
			}
		}
		if cut == 0 {
			t.Errorf("%s: the budget never ran out", world.Kind())
		}
	}
	f := must(load(t, examples.Island).Field(over, walkmap.FieldQuery{Goals: []walkmap.Point{walkmap.XY(500, 650)}}))
	if f.Status != walkmap.CutShort {
		t.Errorf("the field is %s", f.Status)
	}
}

func TestAWayGateWithATargetIsALink(t *testing.T) {
	scene := wartest.Valley().Build("nwgt", 44, 40, 27).Build("nwgt", 116, 40, 27)
	scene.Units[len(scene.Units)-1].GateTarget = 9
	scene.Extra["war3map.w3r"] = wartest.Regions(w3.Region{
		Name: "Exit", Number: 9, Left: 1152, Bottom: 1216, Right: 1216, Top: 1280,
	})
	world := loadScene(t, scene)
	there := must(world.Path(walkmap.Query{FromPlace: "start:2", ToPlace: "start:1"}))
	back := must(world.Path(walkmap.Query{FromPlace: "start:1", ToPlace: "start:2"}))
	walked := must(world.Path(walkmap.Query{FromPlace: "start:2", ToPlace: "start:1", NoLinks: true}))
	if len(there.Links) != 1 || there.Links[0].ID != "way-gate:2" || there.Length > 400 ||
		back.Links != nil || walked.Length != back.Length {
		t.Errorf("there %+v, back %+v, walked %+v", there, back, walked)
	}
}

func TestARouteFitsALimitOfItsOwnCost(t *testing.T) {
	base := load(t, examples.Bridge)
	points := connectedPoints(base, walkmap.Unit{}, 200)
	link := []walkmap.Link{{From: points[0], To: points[1], Cost: 3}}
	mud := []walkmap.Cost{{Shape: walkmap.Circle(points[2], 80), Factor: 4}}
	for _, changes := range []walkmap.Changes{{}, {Links: link}, {Costs: mud}, {Links: link, Costs: mud}} {
		world := must(base.With(changes))
		for i := 1; i < len(points); i++ {
			q := walkmap.Query{From: points[i-1], To: points[i]}
			free := must(world.Path(q))
			for share, want := range map[float64]walkmap.Status{1: walkmap.OK, 0.999: walkmap.TooLong} {
				q.MaxLength = share * cmp.Or(free.Cost, free.Length)
				if got := must(world.Path(q)); got.Status != want {
					t.Fatalf("%+v: got %s, want %s", q, got.Status, want)
				}
			}
		}
	}
}
