// Package crowd moves many agents over a world at once, without overlaps.
//
// An agent is a point on the ground for its radius, and a disc to its neighbours. In each tick it
//
//  1. heads for the next corner of its corridor (route.go), or comes to rest (arrive.go);
//  2. gives way if an agent with a greater claim presses on it (yield.go);
//  3. takes the velocity nearest to that wish which avoids the others (avoid.go);
//  4. strides from polygon to polygon (stride.go).
//
// Callers check their arguments first: numbers are finite, and sizes and times in range.
package crowd

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/polymesh"
)

// Errors that callers may want to tell apart.
var (
	ErrNoAgent   = errors.New("there is no such agent")
	ErrOffGround = errors.New("the agent cannot stand there")
)

// Options say how a crowd works.
type Options struct {
	Threads, Budget int // both at least 1
	// Indexed lets routes come from the index. That must not be one which takes over whenever it is ready.
	Indexed bool
}

// A Crowd is agents in a world. It is not safe for concurrent use.
type Crowd struct {
	world      *engine.World
	indexed    bool
	grounds    []*ground
	agents     []agent
	free       []int32 // slots
	piles      map[pileKey]*pile
	sparePiles []*pile

	queues         [atOnce + 1]queue
	batch          []int32 // the slots that are being planned for
	budget, credit int

	// Of the present tick.
	ticks    int
	dt       float64
	maxSpeed float64
	bodies   []body // by slot
	grid     cellGrid
	targets  []target // by slot
	landed   []body
	events   []Event

	workers     []*worker
	job         func(w *worker, i int)
	jobs, chunk int
	nextJob     atomic.Int64
	running     sync.WaitGroup
	relay       parallel.Relay
}

// New returns a crowd without agents.
func New(world *engine.World, o Options) *Crowd {
	c := &Crowd{world: world, indexed: o.Indexed, budget: o.Budget, piles: map[pileKey]*pile{}}
	for range o.Threads {
		w := &worker{Crowd: c}
		w.run = func() {
			defer c.running.Done()
			c.relay.Run(w.work)
		}
		c.workers = append(c.workers, w)
	}
	return c
}

// Len returns the number of agents.
func (c *Crowd) Len() int { return len(c.agents) - len(c.free) }

func (c *Crowd) find(id ID) *agent {
	if slot := int(id.slot()); slot < len(c.agents) && c.agents[slot].live && c.agents[slot].id == id {
		return &c.agents[slot]
	}
	return nil
}

func (c *Crowd) get(id ID) (*agent, error) {
	if a := c.find(id); a != nil {
		return a, nil
	}
	return nil, fmt.Errorf("%w: %d", ErrNoAgent, id)
}

// groundFor returns the ground of a unit, and drops those of other units that no agent is on.
func (c *Crowd) groundFor(u engine.Unit) (*ground, error) {
	for _, g := range c.grounds {
		if g.unit == u {
			return g, nil
		}
	}
	c.grounds = slices.DeleteFunc(c.grounds, func(g *ground) bool { return g.agents == 0 })
	if len(c.grounds) == MaxGrounds {
		return nil, format.OverLimit("",
			"a crowd takes up to %d different clearances from walls; let agents of like size share one", MaxGrounds)
	}
	g, err := newGround(c.world, u, c.indexed)
	if err == nil {
		c.grounds = append(c.grounds, g)
	}
	return g, err
}

// locate returns where an agent that is put at a point stands.
func (c *Crowd) locate(p *Params, at engine.Point) (*ground, polymesh.Spot, error) {
	g, err := c.groundFor(p.Unit)
	if err != nil {
		return nil, polymesh.Spot{}, err
	}
	place, near, free := g.planner.Snap(at, p.Snap)
	switch {
	case free:
		return g, place.OnPolygon(), nil
	case near == engine.Nearest{}:
		err = fmt.Errorf("%w, nor anywhere on this map", ErrOffGround)
	case near.OtherStorey:
		err = fmt.Errorf("%w, nor anywhere on that storey", ErrOffGround)
	default:
		err = fmt.Errorf("%w: the nearest ground is %.4g away, and its snap is %.4g",
			ErrOffGround, near.Distance, p.Snap)
	}
	return nil, polymesh.Spot{}, err
}

// Add returns a new agent that stands at a point.
func (c *Crowd) Add(at engine.Point, p Params) (ID, error) {
	if c.Len() == MaxAgents {
		return 0, format.OverLimit("", "a crowd takes up to %d agents", MaxAgents)
	}
	g, spot, err := c.locate(&p, at)
	if err != nil {
		return 0, err
	}
	if len(c.free) == 0 {
		c.free = append(c.free, int32(len(c.agents)))
		c.agents = append(c.agents, agent{id: ID(len(c.agents))})
		c.bodies, c.targets = append(c.bodies, body{}), append(c.targets, target{})
	}
	a := &c.agents[c.free[len(c.free)-1]]
	c.free = c.free[:len(c.free)-1]
	a.Params, a.live = p, true
	a.id += 1 << slotBits
	a.ticket = c.newTicket(a)
	a.put(g, spot)
	return a.id, nil
}

// put sets a down at a spot that it did not walk to. It goes on with its order from there.
func (a *agent) put(g *ground, spot polymesh.Spot) {
	a.setGround(g)
	a.standAt(spot)
	a.velocity, a.wish, a.awake = vec{}, vec{}, true
	a.dropRoute()
	a.resume()
}

func (a *agent) setGround(g *ground) {
	if a.ground != nil {
		a.ground.agents--
	}
	a.ground, a.floor = g, polymesh.Facet{}
	g.agents++
}

// resume gives an agent on the ground the state that goes with its order.
func (a *agent) resume() {
	a.setOut()
	if a.order == stand {
		a.state = Idle
	}
}

// Remove takes an agent away. Its ID never names another.
func (c *Crowd) Remove(id ID) error {
	a, err := c.get(id)
	if err != nil {
		return err
	}
	c.order(a, stand)
	a.ground.agents--
	*a = agent{id: id, route: route{points: a.route.points[:0]}, corridor: corridor{portals: a.corridor.portals[:0]}}
	c.free = append(c.free, id.slot())
	return nil
}

// Teleport puts an agent at a point.
func (c *Crowd) Teleport(id ID, to engine.Point) error {
	a, err := c.get(id)
	if err != nil {
		return err
	}
	g, spot, err := c.locate(&a.Params, to)
	if err == nil {
		a.put(g, spot)
	}
	return err
}

// SetParams changes an agent. With another unit, it has to fit where it stands.
func (c *Crowd) SetParams(id ID, p Params) error {
	a, err := c.get(id)
	if err != nil {
		return err
	}
	if p.Unit != a.Unit {
		g, spot, err := c.locate(&p, a.point())
		if err != nil {
			return err
		}
		a.guide = nil
		a.put(g, spot)
	}
	a.Params, a.awake = p, true
	return nil
}

// A Report is what can be seen of an agent.
type Report struct {
	ID       ID
	Point    engine.Point
	Velocity vec
	Radius   float64
	State    State
	Crowded  bool
}

func (a *agent) snapshot() Report {
	return Report{a.id, a.point(), a.velocity, a.Radius, a.state, a.atRest() && a.rest.crowded}
}

// Report tells of one agent.
func (c *Crowd) Report(id ID) (Report, error) {
	a, err := c.get(id)
	if err != nil {
		return Report{}, err
	}
	return a.snapshot(), nil
}

// Reports yields those of all agents, by slot.
func (c *Crowd) Reports(yield func(Report) bool) {
	for slot := range c.agents {
		if a := &c.agents[slot]; a.live && !yield(a.snapshot()) {
			return
		}
	}
}
