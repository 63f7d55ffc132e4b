package walkmap

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/mesh"
)

const tick = 0.05

var person = Agent{Radius: 0.6, Speed: 3.5}

// A warden steps a crowd, and holds every tick to the laws by brute force.
type warden struct {
	*Crowd
	t      *testing.T
	kinds  map[AgentID]Agent
	events []CrowdEvent
	ticks  int
	heaped bool // agents were put on top of each other
}

func newWarden(t *testing.T, world *World, o CrowdOptions) *warden {
	return &warden{Crowd: answer(world.NewCrowd(o)), t: t, kinds: map[AgentID]Agent{}}
}

func floorOf(decks ...[]mesh.Triangle) *World { return answer(NewMesh(slices.Concat(decks...))) }

func plain() *World { return floorOf(deck(-40, 40, -40, 40, 0, 0)) }

// twoRooms are joined by a passage 10 long.
func twoRooms(width float64) *World {
	return floorOf(deck(-40, -5, -20, 20, 0, 0), deck(-5, 5, -width/2, width/2, 0, 0), deck(5, 40, -20, 20, 0, 0))
}

func (w *warden) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *warden) add(at Point, kind Agent) AgentID {
	w.t.Helper()
	id, err := w.Add(at, kind)
	w.check(err)
	w.kinds[id] = kind
	return id
}

func (w *warden) send(from, to Point, kind Agent) AgentID {
	w.t.Helper()
	id := w.add(from, kind)
	w.check(w.MoveTo(id, to, 0))
	return id
}

func (w *warden) view(id AgentID) AgentView { return answer(w.Agent(id)) }

func (w *warden) step() {
	w.t.Helper()
	before := w.AppendAgents(nil)
	events := answer(w.Step(tick))
	w.events = append(w.events, events...)
	w.ticks++
	after := w.AppendAgents(nil)
	kinds := make([]Agent, len(after))
	for i, a := range after {
		kinds[i] = w.kinds[a.ID]
		linked := slices.ContainsFunc(events, func(e CrowdEvent) bool {
			return e.Agent == a.ID && e.Kind == EventLeftLink
		})
		if a.State != StateOnLink && !linked && a.Position != before[i].Position {
			w.checkStride(a.ID, kinds[i], before[i].Position, a.Position)
		}
	}
	if !w.heaped {
		w.checkApart(after, kinds)
	}
}

func (w *warden) checkStride(id AgentID, kind Agent, from, to Point) {
	w.t.Helper()
	if length := distance(from, to); length > kind.Speed*tick*(1+1e-6) {
		w.t.Fatalf("tick %d: agent %d went %v, and may go %v", w.ticks, id, length, kind.Speed*tick)
	}
	// A stride may bend round a corner. A way as short shows that it kept to its ground and its storey.
	if (w.ticks+int(id))%4 != 0 && math.Abs(from.Y-to.Y) < 0.1 {
		return
	}
	claim := MoveClaim{From: from, To: to, Unit: Unit{Radius: kind.Radius}, Distance: 1.01 * kind.Speed * tick}
	if verdict := answer(w.World().CheckMove(claim)); !verdict.Allowed {
		w.t.Fatalf("tick %d: agent %d went from %v to %v: %+v", w.ticks, id, from, to, verdict)
	}
}

func (w *warden) checkApart(agents []AgentView, kinds []Agent) {
	w.t.Helper()
	for i, a := range agents {
		for k, b := range agents[:i] {
			radii := kinds[i].Radius + kinds[k].Radius
			if math.Abs(a.Position.X-b.Position.X) > radii || a.State == StateOnLink || b.State == StateOnLink ||
				kinds[i].Ignores|kinds[k].Ignores != 0 ||
				w.World().Kind() == Mesh && math.Abs(a.Position.Y-b.Position.Y) > 0.5 {
				continue
			}
			if gap := distance(a.Position, b.Position) - radii; gap < -1e-3*radii {
				w.t.Fatalf("tick %d: agents %d and %d overlap by %v at %v", w.ticks, a.ID, b.ID, -gap, a.Position)
			}
		}
	}
}

func (w *warden) run(seconds float64) {
	w.t.Helper()
	for range int(seconds / tick) {
		w.step()
	}
}

func (w *warden) restless() (agents []AgentView) {
	for _, a := range w.AppendAgents(nil) {
		busy := a.State == StatePlanning || a.State == StateMoving || a.State == StateBlocked || a.State == StateOnLink
		if busy || a.Velocity != [2]float64{} {
			agents = append(agents, a)
		}
	}
	return agents
}

// settle runs until all have stood quite still for two seconds, which they must within a time.
func (w *warden) settle(seconds float64) {
	w.t.Helper()
	start := w.ticks
	for still := 0; still < int(2/tick); still++ {
		w.step()
		if restless := w.restless(); len(restless) > 0 {
			still = 0
			if float64(w.ticks-start)*tick > seconds {
				w.t.Fatalf("after %v s, %d are not at rest, such as %+v", seconds, len(restless), restless[0])
			}
		}
	}
	w.t.Logf("at rest after %.1f s", float64(w.ticks-start)*tick-2)
}

func (w *warden) count(kind EventKind) (n int) {
	for _, e := range w.events {
		if e.Kind == kind {
			n++
		}
	}
	return n
}

func (w *warden) checkAt(id AgentID, goal Point, within float64) {
	w.t.Helper()
	if a := w.view(id); a.State != StateArrived || distanceInSpace(a.Position, goal) > within {
		w.t.Errorf("the agent for %v is %+v", goal, a)
	}
}

func TestCrowdsDoNotJam(t *testing.T) {
	ring := func(n int, radius float64) (trips [][2]Point) {
		for i := range n {
			z, x := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			trips = append(trips, [2]Point{XZ(radius*x, radius*z), XZ(-radius*x, -radius*z)})
		}
		return trips
	}
	ranks := func(n int, side float64) (trips [][2]Point) {
		for i := range n {
			x, z := float64(i/10)*2.5, float64(i%10)*3-13.5
			trips = append(trips, [2]Point{XZ(side*(10+x), z), XZ(-side*(35-x), z)})
		}
		return trips
	}
	for _, scene := range []struct {
		name    string
		world   *World
		trips   [][2]Point
		seconds float64
	}{
		{"two head on", plain(), ring(2, 10), 7},
		{"four at a crossing", plain(), ring(4, 10), 9},
		{"a ring", plain(), ring(100, 30), 45},
		{"a door", twoRooms(3), ranks(100, -1), 70},
		{"a door for one", twoRooms(1.5), ranks(30, -1), 60},
		{"a door for nearly two", twoRooms(2.35), ranks(30, -1), 60},
		{"a corridor both ways", twoRooms(7), slices.Concat(ranks(50, -1), ranks(50, 1)), 60},
		{"a door both ways", twoRooms(3), slices.Concat(ranks(30, -1), ranks(30, 1)), 120},
		{"a corridor for one, both ways", twoRooms(1.5), slices.Concat(ranks(10, -1), ranks(10, 1)), 120},
	} {
		t.Run(scene.name, func(t *testing.T) {
			w := newWarden(t, scene.world, CrowdOptions{})
			var ids []AgentID
			for _, trip := range scene.trips {
				ids = append(ids, w.send(trip[0], trip[1], person))
			}
			w.settle(scene.seconds)
			for i, id := range ids {
				w.checkAt(id, scene.trips[i][1], person.Radius)
			}
			if w.count(EventArrived) != len(ids) {
				t.Errorf("%d arrivals for %d agents", w.count(EventArrived), len(ids))
			}
		})
	}
}

func TestManySettleRoundOnePoint(t *testing.T) {
	const count = 200
	w, goal := newWarden(t, plain(), CrowdOptions{}), XZ(15, 0)
	for i := range count {
		w.send(XZ(-38+float64(i/20)*2, float64(i%20)*2-19), goal, person)
	}
	w.settle(45)
	var sumX, sumZ, furthest float64
	for _, a := range w.AppendAgents(nil) {
		sumX, sumZ, furthest = sumX+a.Position.X, sumZ+a.Position.Z, max(furthest, distance(a.Position, goal))
	}
	tight := person.Radius * math.Sqrt(count) // the radius of their area without gaps
	if off := distance(XZ(sumX/count, sumZ/count), goal); furthest > 1.8*tight || off > 0.15*tight {
		t.Errorf("they reach %v from the goal, and their middle is %v from it", furthest, off)
	}
}

func TestAttackersSurroundTheirTarget(t *testing.T) {
	for _, count := range []int{8, 30} {
		t.Run(fmt.Sprint(count), func(t *testing.T) {
			w := newWarden(t, plain(), CrowdOptions{})
			target := w.add(XZ(0, 0), Agent{Radius: 1.5, Speed: 2})
			for i := range count {
				id := w.add(XZ(-20-float64(i/4)*2, float64(i%4)*2-3), person)
				w.check(w.Follow(id, target, 0.3))
			}
			surrounded := func(centre Point) {
				t.Helper()
				w.settle(40)
				w.checkAt(target, centre, 0.01)
				var angles []float64
				for _, a := range w.AppendAgents(nil)[1:] {
					if !a.Crowded {
						angles = append(angles, math.Atan2(a.Position.Z-centre.Z, a.Position.X-centre.X))
					}
				}
				slices.Sort(angles)
				widest := angles[0] + 2*math.Pi - angles[len(angles)-1]
				for i := range angles[1:] {
					widest = max(widest, angles[i+1]-angles[i])
				}
				if len(angles) < 6 || widest > 2*math.Pi/3 {
					t.Errorf("%d are in reach, and leave a gap of %v radians", len(angles), widest)
				}
			}
			w.check(w.MoveTo(target, XZ(0, 0), 0))
			surrounded(XZ(0, 0))
			w.check(w.MoveTo(target, XZ(10, 20), 0))
			surrounded(XZ(10, 20))
			w.check(w.Remove(target))
			w.step()
			if w.count(EventLostTarget) != count {
				t.Errorf("%d lost their target", w.count(EventLostTarget))
			}
		})
	}
}

// scatterAgents adds agents of mixed sizes, speeds and priorities that start apart, and sends each to a goal in reach.
func (w *warden) scatterAgents(seed uint64, count int, scale float64) map[AgentID]Point {
	random, goals := rand.New(rand.NewPCG(seed, 2)), map[AgentID]Point{}
	for range count {
		kind := Agent{
			Radius: scale * []float64{0.25, 0.4, 0.4, 0.7}[random.IntN(4)], Speed: scale * (2 + 3*random.Float64()),
			Height: 2 * scale, Priority: random.IntN(2),
		}
		draw := Draw{Count: 2, Seed: random.Uint64(), Unit: Unit{Radius: kind.Radius}, LargestPiece: true}
		ends := answer(w.World().Random(draw)).Points
		taken := func(a AgentView) bool {
			return min(distance(a.Position, ends[0]), distance(goals[a.ID], ends[1])) < 1.5*scale
		}
		if !slices.ContainsFunc(w.AppendAgents(nil), taken) {
			goals[w.send(ends[0], ends[1], kind)] = ends[1]
		}
	}
	return goals
}

const crowdSeeds = 8

func TestCrowdLawsOnStoreys(t *testing.T) {
	for seed := range crowdSeeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			w := newWarden(t, warehouse(t, seed), CrowdOptions{})
			w.checkAllArrive(w.scatterAgents(uint64(seed), 50, 1), 1)
		})
	}
}

func TestCrowdLawsOnGrids(t *testing.T) {
	for seed := range uint64(crowdSeeds / 2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 3))
			blocks := make([]bool, 16*16)
			for i := range blocks {
				blocks[i] = random.IntN(5) == 0
			}
			world := answer(NewGrid(32, 32, func(x, y int) bool { return !blocks[y/2*16+x/2] }))
			w := newWarden(t, world, CrowdOptions{})
			w.checkAllArrive(w.scatterAgents(seed, 50, 1), 1)
		})
	}
}

// checkAllArrive allows for an agent that stands with a higher priority: that may be in the way for good.
func (w *warden) checkAllArrive(goals map[AgentID]Point, scale float64) {
	w.t.Helper()
	w.run(15)
	for id, kind := range w.kinds {
		kind.Priority = 0
		w.check(w.Update(id, kind))
	}
	w.settle(120)
	home := 0
	for id, goal := range goals {
		if a := w.view(id); a.State != StateArrived {
			w.t.Errorf("the agent for %v is %+v", goal, a)
		} else if distanceInSpace(a.Position, goal) < 2*scale {
			home++
		}
	}
	if home < len(goals)*9/10 {
		w.t.Errorf("only %d of %d are at their goals", home, len(goals))
	}
}
