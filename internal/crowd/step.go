package crowd

import (
	"math"
	"math/bits"
	"slices"

	"walkmap.example/walkmap/internal/engine"
)

// maxTick is the longest time, in seconds, that is taken in one go. In longer ones agents would steer badly.
const maxTick = 0.1

// Step advances the crowd, and returns what has happened since the last step. That is valid until the next.
func (c *Crowd) Step(seconds float64) []Event {
	c.events = c.events[:0]
	ticks := math.Ceil(seconds / maxTick * (1 - engine.LengthRounding))
	for range int(ticks) {
		c.dt = seconds / ticks
		c.survey()
		c.plan()
		c.share(len(c.agents), 128, (*worker).visit)
		c.finishTick()
	}
	return c.events
}

// A target is what its followers know of an agent during a tick.
type target struct {
	point    engine.Point
	position vec
	radius   float64
	moves    bool
}

// survey takes stock before a tick: of bodies, piles, targets, and who needs a route.
func (c *Crowd) survey() {
	sight, movers := 0.0, 0.0
	c.maxSpeed = 0
	for slot := range c.agents {
		a := &c.agents[slot]
		if !a.live {
			continue
		}
		if a.order == follow {
			c.watchTarget(a)
		}
		if a.onGround() {
			a.awake = a.awake || c.bodies[slot].touched != 0
			a.describe(&c.bodies[slot])
			c.grid.added = append(c.grid.added, disc{centre: a.position, radius: a.Radius, slot: int32(slot)})
		}
		if a.sharesGoal {
			a.pile.count(a, c.ticks)
		}
		if a.Speed > 0 {
			sight += a.sight(c.dt) + 2*a.Radius
			movers++
		}
		c.maxSpeed = max(c.maxSpeed, a.Speed)
		c.enqueue(a)
	}
	cellSize := 1.0
	if movers > 0 {
		cellSize = sight / movers
	}
	c.grid.sort(cellSize)
	c.ticks++
}

// watchTarget has a follower plan again once its target has moved by a good part of the way between them.
func (c *Crowd) watchTarget(a *agent) {
	const share = 0.2
	other := c.find(a.target)
	if other == nil {
		c.order(a, stand)
		a.report(EventLostTarget)
		return
	}
	c.targets[a.target.slot()] = target{other.point(), other.position, other.Radius, other.course != vec{}}
	moved := engine.DistanceInSpace(other.point(), a.goal)
	if moved > max(touch*a.Radius, share*a.position.Distance(other.position)) {
		a.request.want(atOnce)
	}
}

func (a *agent) describe(b *body) {
	*b = body{
		slot: a.id.slot(), target: -1, pile: a.pile, goal: a.rest.goal, atRest: a.atRest(),
		position: a.position, radius: a.Radius, low: a.spot.Height, high: a.spot.Height + a.Height,
		layer: a.Layer, ignores: a.Ignores,
		speed: a.Speed, velocity: a.velocity, wish: a.wish, course: a.course, counterflow: a.counterflow,
		priority: a.Priority, claim: a.claim, rival: a.rival, pressing: a.pressing,
	}
	if a.order == follow {
		b.target = a.target.slot()
	}
}

// finishTick does what depends on the order of the agents: landings and the list of events.
func (c *Crowd) finishTick() {
	first := c.workers[0]
	for _, w := range c.workers[1:] {
		first.unfinished, w.unfinished = append(first.unfinished, w.unfinished...), w.unfinished[:0]
	}
	slices.Sort(first.unfinished)
	slots := first.unfinished
	first.unfinished, c.landed = slots[:0], c.landed[:0]
	for _, slot := range slots {
		a := &c.agents[slot]
		if a.state == OnLink {
			c.fly(a)
		}
		for ; a.events != 0; a.events &= a.events - 1 {
			event := Event{Agent: a.id, Kind: EventKind(bits.TrailingZeros8(a.events))}
			if event.Kind == EventEnteredLink || event.Kind == EventLeftLink {
				event.Link = a.flight.link
			}
			c.events = append(c.events, event)
		}
	}
}

// share calls job for 0 up to count, on as many threads as have a chunk each.
func (c *Crowd) share(count, chunk int, job func(w *worker, i int)) {
	c.job, c.jobs, c.chunk = job, count, chunk
	c.nextJob.Store(0)
	for _, w := range c.workers[1:max(1, min(len(c.workers), count/chunk))] {
		c.running.Add(1)
		go w.run()
	}
	c.relay.Run(c.workers[0].work)
	c.running.Wait()
	c.relay.Raise()
}

func (w *worker) work() {
	for {
		end := int(w.nextJob.Add(int64(w.chunk)))
		if end-w.chunk >= w.jobs {
			return
		}
		for i := end - w.chunk; i < min(end, w.jobs); i++ {
			w.job(w, i)
		}
	}
}
