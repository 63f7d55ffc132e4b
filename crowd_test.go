package walkmap

import (
	"errors"
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format"
)

func TestAnAgentAloneWalksTheShortestRouteSmoothly(t *testing.T) {
	w := newWarden(t, twoRooms(3), CrowdOptions{})
	from, to := XZ(-20, 15), XZ(20, 15)
	id, walked := w.send(from, to, person), 0.0
	for last := w.view(id); w.ticks < 400; last = w.view(id) {
		w.step()
		now := w.view(id)
		walked += distance(last.Position, now.Position)
		change := math.Hypot(now.Velocity[0]-last.Velocity[0], now.Velocity[1]-last.Velocity[1])
		if change > 1.001*4*person.Speed*tick {
			t.Fatalf("at %v its velocity changes by %v", now.Position, change)
		}
	}
	w.checkAt(id, to, 0.02)
	shortest := answer(w.World().Path(Query{From: from, To: to, Unit: Unit{Radius: person.Radius}})).Length
	if walked > 1.03*shortest {
		t.Errorf("it walked %v for a route of %v", walked, shortest)
	}
}

func TestAnAgentTakesTheCheapestRoute(t *testing.T) {
	road := Cost{Shape: Box(XZ(-40, 10), XZ(40, 14)), Factor: 0.2}
	w := newWarden(t, answer(plain().With(Changes{Costs: []Cost{road}})), CrowdOptions{})
	id := w.send(XZ(-30, 0), XZ(30, 0), person)
	w.run(10)
	if at := w.view(id).Position; at.Z < 9 {
		t.Errorf("half way it is at %v, and not on the road", at)
	}
	w.settle(20)
	w.checkAt(id, XZ(30, 0), 0.02)
}

func TestThreadsChangeNoPosition(t *testing.T) {
	world := twoRooms(7)
	run := func(threads int) (all []AgentView, events []CrowdEvent) {
		c := answer(world.NewCrowd(CrowdOptions{Threads: threads}))
		var first AgentID
		for i := range 600 {
			from := XZ(float64(7+i/48*2)*float64(1-i%2*2), float64(i/2%24)*1.5-17)
			id := answer(c.Add(from, person))
			if i%10 == 9 {
				_ = c.Follow(id, first, 1)
			} else if first = id; c.MoveTo(id, XZ(-from.X, 0), 0) != nil {
				t.Fatal("no order was taken")
			}
		}
		for range 120 {
			events = append(events, answer(c.Step(tick))...)
		}
		return c.AppendAgents(nil), events
	}
	agents, events := run(1)
	if others, theirs := run(4); !slices.Equal(agents, others) || !slices.Equal(events, theirs) {
		t.Error("four threads give another result than one")
	}
}

func TestALongStepIsManyShortOnes(t *testing.T) {
	after := func(steps int) []AgentView {
		c := answer(twoRooms(3).NewCrowd(CrowdOptions{}))
		leader, follower := answer(c.Add(XZ(-10, 10), person)), answer(c.Add(XZ(-15, 10), person))
		if err := errors.Join(c.MoveTo(leader, XZ(10, 10), 0), c.Follow(follower, leader, 1)); err != nil {
			t.Fatal(err)
		}
		for range steps {
			answer(c.Step(20 / float64(steps)))
		}
		return c.AppendAgents(nil)
	}
	if long, short := after(1), after(200); !slices.Equal(long, short) || long[1].State != StateArrived {
		t.Errorf("one step gives %+v, and many %+v", long, short)
	}
}

func TestPlanningIsSpreadOverSteps(t *testing.T) {
	w := newWarden(t, twoRooms(7), CrowdOptions{PlanBudget: 400})
	for i := range 100 {
		w.send(XZ(-10-float64(i/10)*2, float64(i%10)*2), XZ(30, 15), person)
	}
	waiting := func() (n int) {
		for _, a := range w.AppendAgents(nil) {
			if a.State == StatePlanning {
				n++
			}
		}
		return n
	}
	for before := waiting(); before > 0; before = waiting() {
		w.step()
		if served := before - waiting(); served < 1 || served > 13 {
			t.Fatalf("step %d planned for %d", w.ticks, served)
		}
	}
}

func TestAgentsOnABridgeIgnoreThoseBelow(t *testing.T) {
	w := newWarden(t, floorOf(deck(-10, 10, -1, 1, 0, 0), deck(-10, 10, -1, 1, 3, 3)), CrowdOptions{})
	low, high := w.send(XYZ(-8, 0, 0), XYZ(8, 0, 0), person), w.send(XYZ(8, 3, 0), XYZ(-8, 3, 0), person)
	w.settle(5.5)
	w.checkAt(low, XYZ(8, 0, 0), 0.02)
	w.checkAt(high, XYZ(-8, 3, 0), 0.02)
}

// strays returns how far each of two agents that meet head on leaves the straight line.
func strays(t *testing.T, first, second Agent) (a, b float64) {
	w := newWarden(t, plain(), CrowdOptions{})
	ids := []AgentID{w.send(XZ(-8, 0), XZ(8, 0), first), w.send(XZ(8, 0), XZ(-8, 0), second)}
	for range 140 {
		w.step()
		a, b = max(a, math.Abs(w.view(ids[0]).Position.Z)), max(b, math.Abs(w.view(ids[1]).Position.Z))
	}
	w.checkAt(ids[0], XZ(8, 0), 0.02)
	w.checkAt(ids[1], XZ(-8, 0), 0.02)
	return a, b
}

func TestPriorityAndLayersSayWhoAvoidsWhom(t *testing.T) {
	king, ghost, blind := person, person, person
	king.Priority, ghost.Layer, ghost.Ignores, blind.Ignores = 1, 5, 1, 1<<5
	for name, c := range map[string]struct {
		first, second Agent
		strays        [2]bool
	}{
		"equals":          {person, person, [2]bool{true, true}},
		"a priority":      {king, person, [2]bool{false, true}},
		"one ignores":     {ghost, person, [2]bool{false, true}},
		"both ignore all": {ghost, blind, [2]bool{false, false}},
	} {
		if a, b := strays(t, c.first, c.second); [2]bool{a > 0.1, b > 0.1} != c.strays {
			t.Errorf("%s: they stray by %v and %v", name, a, b)
		}
	}
}

func TestAnAgentThatStandsInADoor(t *testing.T) {
	w := newWarden(t, twoRooms(1.5), CrowdOptions{})
	guard := person
	guard.Priority = 1
	standing, walker := w.add(XZ(0, 0), guard), w.send(XZ(-10, 0), XZ(20, 10), person)
	w.run(10)
	if w.count(EventBlocked) != 1 || w.view(walker).State != StateBlocked || w.view(standing).Position != XYZ(0, 0, 0) {
		t.Fatalf("before a guard: %+v, %+v", w.events, w.AppendAgents(nil))
	}
	w.check(w.Update(standing, person))
	w.settle(30)
	w.checkAt(walker, XZ(20, 10), 0.02)
}

func TestSteeringSlidesAlongWalls(t *testing.T) {
	w := newWarden(t, twoRooms(3), CrowdOptions{})
	id := w.add(XZ(-10, 18), person)
	w.check(w.Steer(id, [2]float64{-100, 100}))
	w.run(4)
	if a := w.view(id); a.Position.X > -18 || math.Abs(a.Position.Z-19.4) > 0.01 || a.State != StateMoving {
		t.Errorf("steered: %+v", a)
	}
	w.check(w.Stop(id))
	w.settle(0.5)
}

func TestAgentsPlanAgainWhenTheWorldChanges(t *testing.T) {
	open := twoRooms(3)
	with := func(o Obstacle) *World { return answer(open.With(Changes{Obstacles: []Obstacle{o}})) }
	w := newWarden(t, open, CrowdOptions{})
	id, bystander := w.send(XZ(-20, 10), XZ(20, 10), person), w.add(XZ(-0.1, 0), person)
	w.run(1)
	w.check(w.SetWorld(with(Obstacle{Shape: Box(XZ(-1, -5), XZ(0, 5))})))
	w.settle(10)
	if a := w.view(id); a.State != StateUnreachable || math.Abs(a.Position.X+1.6) > 0.02 {
		t.Fatalf("before the shut gate: %+v", a)
	}
	want := []CrowdEvent{{bystander, EventDisplaced, ""}, {id, EventUnreachable, ""}}
	if !slices.Equal(w.events, want) {
		t.Fatalf("events: %+v", w.events)
	}
	w.check(w.SetWorld(with(Obstacle{Shape: Circle(XZ(12, 5), 3)})))
	w.settle(15)
	w.checkAt(id, XZ(20, 10), 0.02)

	w.check(w.SetWorld(with(Obstacle{Shape: Box(XZ(-50, -50), XZ(50, 50))})))
	w.step()
	if w.count(EventStranded) != 2 || w.view(id).State != StateStranded {
		t.Fatalf("without ground: %+v", w.view(id))
	}
	w.check(w.MoveTo(id, XZ(25, 0), 0))
	w.check(w.SetWorld(open))
	w.settle(5)
	w.checkAt(id, XZ(25, 0), 0.02)
	if w.SetWorld(plain()) == nil || w.SetWorld(nil) == nil {
		t.Error("the crowd moved to another map")
	}
}

func TestCrowdLawsWhileObstaclesComeAndGo(t *testing.T) {
	for seed := range crowdSeeds / 2 {
		base := warehouse(t, seed)
		w := newWarden(t, base, CrowdOptions{})
		goals := w.scatterAgents(uint64(seed), 30, 1)
		w.heaped = true // by those that are displaced
		for _, at := range pointsOn(base, Unit{}, seed, 8) {
			w.check(w.SetWorld(answer(base.With(Changes{Obstacles: []Obstacle{{Shape: Circle(at, 1)}}}))))
			w.run(0.5)
		}
		w.check(w.SetWorld(base))
		w.run(3)
		w.heaped = false
		for id, goal := range goals { // one may have been put on an island
			unit := Unit{Radius: w.kinds[id].Radius}
			if !answer(base.Reach(Segment{w.view(id).Position, goal, unit})).Reachable {
				delete(goals, id)
			}
		}
		w.checkAllArrive(goals, 1)
	}
}

func TestAgentsTakeLinks(t *testing.T) {
	for _, cost := range []float64{0, 7} {
		islands := floorOf(deck(-20, -2, -10, 10, 0, 0), deck(2, 20, -10, 10, 5, 5))
		ladder := Link{ID: "ladder", From: XZ(-3, 0), To: XZ(3, 0), Cost: cost}
		w := newWarden(t, answer(islands.With(Changes{Links: []Link{ladder}})), CrowdOptions{})
		w.add(XZ(3, 0), Agent{Radius: 0.6}) // it never leaves the exit
		goals := map[AgentID]Point{}
		for i := range 12 {
			goal := XYZ(15, 5, float64(i)*1.5-9)
			goals[w.send(XZ(-10, goal.Z), goal, person)] = goal
		}
		w.settle(30)
		for id, goal := range goals {
			w.checkAt(id, goal, person.Radius)
		}
		if w.count(EventEnteredLink) != 12 || w.count(EventLeftLink) != 12 || w.events[0].Link != "ladder" {
			t.Errorf("events: %+v", w.events)
		}
	}
}

func TestAFollowerGoesUpstairsAfterItsTarget(t *testing.T) {
	house := floorOf(deck(0, 30, 0, 8, 0, 0), deck(10, 20, 0, 3, 0, 4), deck(20, 30, 0, 8, 4, 4))
	w := newWarden(t, house, CrowdOptions{})
	target, follower := w.add(XYZ(25, 0, 6), person), w.add(XYZ(15, 0, 6), person)
	w.check(w.Follow(follower, target, 0))
	w.settle(10)
	w.checkAt(follower, XYZ(25, 0, 6), 1.5)
	w.check(w.Teleport(target, XYZ(25, 4, 6)))
	w.settle(20)
	w.checkAt(follower, XYZ(25, 4, 6), 1.5)
}

func TestAgentsGoAlongAField(t *testing.T) {
	for seed := range 3 {
		unit := Unit{Radius: 0.3}
		p := answer(warehouse(t, seed).Random(Draw{Count: 16, Seed: 1, Unit: unit, LargestPiece: true})).Points
		world := answer(warehouse(t, seed).With(Changes{Links: []Link{{From: p[2], To: p[3], TwoWay: true}}}))
		field := answer(world.Field(t.Context(), FieldQuery{Goals: p[:2], Unit: unit}))
		// Searches would take this budget a long time.
		w := newWarden(t, world, CrowdOptions{PlanBudget: 300})
		w.heaped = true
		for _, from := range p[4:] {
			w.check(w.MoveAlong(w.add(from, Agent{Radius: 0.3, Speed: 4}), field, 0))
		}
		w.step()
		if slices.ContainsFunc(w.AppendAgents(nil), func(a AgentView) bool { return a.State == StatePlanning }) {
			t.Error("the field spared no search")
		}
		w.settle(40)
		for _, a := range w.AppendAgents(nil) {
			if flow := answer(field.At(a.Position)); a.State != StateArrived || flow.Distance > 4 {
				t.Errorf("%+v is %v from a goal", a, flow.Distance)
			}
		}
		if w.MoveAlong(w.add(p[0], person), field, 0) == nil {
			t.Error("a field for another radius was taken")
		}
	}
}

func TestAgentsOnOneSpotWalkApart(t *testing.T) {
	w := newWarden(t, twoRooms(3), CrowdOptions{})
	w.heaped = true
	for range 100 {
		w.add(XZ(-7, 0), person)
	}
	w.settle(30)
	w.heaped = false
	w.step()
}

func TestACrowdOnAWarcraftMap(t *testing.T) {
	world := answer(Load(examples.Valley))
	w := newWarden(t, world, CrowdOptions{})
	id := w.send(answer(world.Named("start:1")), answer(world.Named("mine:1")), Agent{Radius: 16, Speed: 270})
	w.settle(20)
	if a := w.view(id); a.State != StateArrived || distance(a.Position, answer(world.Named("mine:1"))) > 300 {
		t.Errorf("%+v", a)
	}
}

func TestCrowdsRefuseNonsense(t *testing.T) {
	nan := math.NaN()
	c := answer(plain().NewCrowd(CrowdOptions{}))
	id, gone := answer(c.Add(XZ(40.5, 0), person)), answer(c.Add(XZ(0, 0), person))
	if at := answer(c.Agent(id)).Position; math.Abs(at.X-39.4) > 0.01 {
		t.Errorf("just off the edge, it was put at %v", at)
	}
	_ = c.Remove(gone)
	answer(c.Add(XZ(0, 0), person)) // it takes the slot
	add := func(at Point, a Agent) error { _, err := c.Add(at, a); return err }
	step := func(seconds float64) error { _, err := c.Step(seconds); return err }
	_, threads := plain().NewCrowd(CrowdOptions{Threads: -1})
	for i, err := range []error{
		add(XZ(nan, 0), person), add(XZ(0, 0), Agent{}), add(XZ(0, 0), Agent{Radius: nan}),
		add(XZ(0, 0), Agent{Radius: 1, Speed: -1}), add(XZ(0, 0), Agent{Radius: 1, Layer: 32}),
		add(XZ(0, 0), Agent{Radius: 1, Priority: 1 << 15}), add(XZ(0, 0), Agent{Radius: 1, Move: Fly}),
		c.MoveTo(id, XZ(0, nan), 0), c.MoveTo(id, XZ(0, 0), -1), c.Follow(id, id, 0), c.Steer(id, [2]float64{nan, 0}),
		c.MoveAlong(id, nil, 0), step(nan), step(-1), step(61), threads,
	} {
		if err == nil {
			t.Errorf("call %d gives no error", i)
		}
	}
	for want, errs := range map[error][]error{
		ErrNoAgent:   {c.Remove(gone), c.Stop(0), c.Follow(id, gone, 0), c.Teleport(-1, XZ(0, 0))},
		ErrOffGround: {add(XZ(50, 0), person), c.Teleport(id, XZ(50, 0)), c.Update(id, Agent{Radius: 100})},
	} {
		for _, err := range errs {
			if !errors.Is(err, want) {
				t.Errorf("%v, not %v", err, want)
			}
		}
	}
	var err error
	for i := 0; err == nil; i++ {
		err = add(XZ(0, 0), Agent{Radius: 1 + float64(i)/100})
	}
	if !errors.Is(err, format.ErrOverLimit) || c.Len() != MaxClearances+1 {
		t.Errorf("with %d agents: %v", c.Len(), err)
	}
	for err = nil; err == nil; {
		err = add(XZ(0, 0), person)
	}
	if !errors.Is(err, format.ErrOverLimit) || c.Len() != MaxAgents || step(tick) != nil {
		t.Errorf("with %d agents: %v", c.Len(), err)
	}
}
