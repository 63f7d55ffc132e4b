package crowd

import (
	"math"

	"walkmap.example/walkmap/internal/engine"
)

// Planning is budgeted in nodes of a search and not in time, so that the same input gives the same positions.
// A search cannot be paused. So each starts small, and one that runs out comes again later with a larger share.

// DefaultBudget is the nodes that a tick may spend on planning: a few milliseconds' work.
const DefaultBudget = 16384

// attempts are the limits of one search after another. The last is A* over polygons. Its
// route may be a little longer than the shortest, but it enters each polygon only once.
var attempts = [...]engine.Limits{
	{Budget: 256},
	{Budget: 1024},
	{Budget: 4096},
	{Budget: DefaultBudget},
	{Budget: math.MaxInt32, Funnel: true},
}

// An urgency says which queue an agent waits in.
type urgency uint8

const (
	never    urgency = iota
	whenFree         // it has a route to go on with
	soon             // it has none, and its search is a long one
	atOnce
)

// A request is an agent's need of a route.
type request struct {
	wanted, queued urgency
	attempt        uint8
	cost           int // of the last attempt, in nodes
}

func (r *request) want(u urgency) { r.wanted = max(r.wanted, u) }

// urgency returns the queue that the request belongs in.
func (r *request) urgency() urgency {
	if r.attempt > 0 {
		return min(r.wanted, soon)
	}
	return r.wanted
}

// A Guide knows the routes to some goals without a search, as a flow field does.
type Guide interface {
	// Route overwrites r with the route between two points. It reports false if it does not know that.
	Route(r *engine.Route, from, goal engine.Point) bool
}

// dropRoute leaves a without a route until it has planned another.
func (a *agent) dropRoute() {
	a.route.next, a.route.partial = 0, false
	a.corridor.reset(a.spot)
	if a.hasGoal() {
		a.request.want(atOnce)
	}
	if a.hasGoal() && (a.state == Moving || a.state == Blocked) {
		a.state = Planning
	}
}

// A queue is agents in the order of their requests. An entry is stale unless the agent's request names the queue.
type queue struct {
	slots []int32
	first int
}

func (q *queue) push(slot int32) {
	if q.first > len(q.slots)/2 {
		q.slots, q.first = q.slots[:copy(q.slots, q.slots[q.first:])], 0
	}
	q.slots = append(q.slots, slot)
}

func (q *queue) isEmpty() bool { return q.first == len(q.slots) }

func (c *Crowd) enqueue(a *agent) {
	if u := a.request.urgency(); u > a.request.queued && a.onGround() {
		a.request.queued = u
		c.queues[u].push(a.id.slot())
	}
}

// plan spends a tick's budget. A search that is larger than that is paid off over the next ticks.
func (c *Crowd) plan() {
	c.credit = min(c.credit+c.budget, c.budget)
	for u := atOnce; u > never; u-- {
		reserved := 0
		for _, later := range c.queues[:u] {
			if !later.isEmpty() {
				reserved += c.budget / 4 // or a stream of short searches would starve the others
			}
		}
		c.serve(u, reserved)
	}
}

// serve plans for those in one queue until only some credit is left. It goes in
// rounds that are sure to fit, so which agents are served does not depend on the threads.
func (c *Crowd) serve(u urgency, leave int) {
	q := &c.queues[u]
	for c.credit > leave && !q.isEmpty() {
		c.batch = c.batch[:0]
		for left := c.credit - leave; left > 0 && !q.isEmpty(); q.first++ {
			a := &c.agents[q.slots[q.first]]
			if a.request.queued != u {
				continue
			}
			a.request.queued = never
			if a.request.wanted != never && a.onGround() {
				c.batch = append(c.batch, a.id.slot())
				left -= attempts[a.request.attempt].Budget
			}
		}
		c.share(len(c.batch), 2, (*worker).planFor)
		for _, slot := range c.batch {
			c.credit -= c.agents[slot].request.cost
			c.enqueue(&c.agents[slot])
		}
	}
}

// planFor makes one attempt for the ith agent of the batch.
func (w *worker) planFor(i int) {
	a := &w.agents[w.batch[i]]
	if a.order == follow {
		a.goal = w.targets[a.target.slot()].point
	}
	limits, status := attempts[a.request.attempt], engine.OK
	if a.ground.HasCosts() && a.request.attempt > 1 {
		limits.Funnel = true // the nodes of the search with costs are far dearer
	}
	guided := a.guide != nil && a.guide.Route(&w.found, a.point(), a.goal)
	if !guided {
		w.query = engine.Query{From: a.point(), To: a.goal, Snap: a.Snap, Partial: true, Limits: limits}
		status = a.ground.planner.Plan(&w.found, &w.query)
	}
	if status == engine.CutShort && int(a.request.attempt) < len(attempts)-1 {
		a.request.cost = limits.Budget
		a.request.attempt++
		return
	}
	// A search does not say what it took. That is more than the attempt before, and something for each point.
	const setUp, perPoint = 32, 4
	cost := setUp + perPoint*len(w.found.Points)
	if guided {
		cost /= perPoint
	} else if a.request.attempt > 0 {
		cost += 3 * attempts[a.request.attempt-1].Budget
	}
	a.request = request{cost: cost}
	if len(w.found.Points) == 0 {
		w.found.Points = append(w.found.Points, a.point())
	}
	a.setRoute(&w.found, status != engine.OK)
	if a.state == Planning || a.atRest() && a.isOutdone(&w.found) {
		a.setOut()
	}
}

// isOutdone reports whether the new route of an agent at rest is a reason to set out again.
func (a *agent) isOutdone(found *engine.Route) bool {
	const radii = 2
	if a.state == Unreachable && !a.route.partial {
		return true
	}
	if a.order == follow && a.state == Arrived { // its target has gone behind a wall, or to another storey
		return found.Length > a.position.Distance(a.route.end)+radii*a.Radius+a.within || len(found.Links) > 0 ||
			a.route.partial && a.route.missed > a.rest.leash+radii*a.Radius
	}
	return a.route.end.Distance(a.rest.goal) > radii*a.Radius
}
