package crowd

import "math"

// An aim is where an agent wants to end up in this tick.
type aim struct {
	at       vec
	reach    float64 // how near will do
	distance float64
	inSight  bool // nothing but agents is in the way
	moves    bool // it is an agent that does not stand
	short    bool // the ground does not lead to the goal itself
}

// rest is what an agent remembers of where it came to rest.
type rest struct {
	goal      vec     // where its goal then was
	leash     float64 // pushed further than this from its goal, it goes back
	leavers   int     // of its pile, at the time
	returning bool
	crowded   bool // others keep it from the goal
}

// progress watches whether an agent is getting anywhere.
type progress struct {
	anchor     vec
	stuck      float64 // the seconds that it has stayed near the anchor
	backtracks int
	pressed    float64 // the seconds of those in which it has pressed
	heldUp     float64 // the seconds that it has been stuck since it last walked freely

	nearest float64 // to its goal
	stalled float64 // the seconds that those at rest have kept it from coming nearer
	orbit   float64 // 1 or -1 once it walks round a pile
}

func (a *agent) resetProgress() { a.progress = progress{anchor: a.position, nearest: math.Inf(1)} }

// inside is the share of its reach that an agent aims for, so that it gets there in a finite time.
const inside = 0.98

// touch is the gap, in radii, within which two agents count as side by side.
const touch = 0.5

// aimOf returns where an agent with a goal is heading. Only [worker.pursue] can tell whether that is in sight.
func (w *worker) aimOf(a *agent) aim {
	to := aim{at: a.goal.Plan(), reach: a.within, short: a.route.partial}
	missed := 0.0 // by the route
	if a.route.exists() {
		to.at, missed = a.route.end, a.route.missed
		to.reach = max(0, a.within-missed)
		to.short = to.short && missed > a.within
	}
	if a.order == follow {
		const leastGap = 0.25 // radii; two that avoid each other would take for ever to touch
		target := &w.targets[a.target.slot()]
		if reach := a.Radius + target.radius + max(a.within, leastGap*a.Radius); missed < reach {
			to = aim{at: target.position, reach: reach, moves: target.moves}
		}
	}
	to.distance = to.at.Distance(a.position)
	return to
}

// settles reports whether a, which is on its way or going back, has come as near as it will.
func (w *worker) settles(a *agent, self *body, to *aim) bool {
	const (
		exactly  = 1e-3 // radii
		patience = 4    // horizons
	)
	inReach := to.inSight && to.distance <= to.reach+exactly*a.Radius
	formed, centred := to.inSight && a.inFormation(to), false
	if formed {
		place, off := a.placeInFormation(to)
		away := place.Distance(a.position)
		inReach = a.order == goTo && away < touch*a.Radius/2 || a.order == follow && inReach && away < a.Radius
		centred = off < a.Radius
	}
	heldUp := a.impatience > 0.5
	if inReach || to.inSight && heldUp && to.distance <= to.reach+touch*a.Radius/2 {
		return true
	}
	beside, peer := w.besideRest(self, to)
	if (peer || centred) && heldUp && to.distance <= a.pileRadius(to) {
		return true
	}
	p := &a.progress
	if to.distance < p.nearest-touch*a.Radius {
		p.nearest, p.stalled = to.distance, 0
	}
	if !peer && (!formed || to.distance > a.pileRadius(to)) && (!beside || !a.rest.returning) {
		return false
	}
	p.stalled += w.dt
	wait := patience * a.horizon(w.dt)
	if a.hasPlaceInReach(to) || !heldUp {
		wait += a.lapTime(to)
	}
	return p.stalled > wait
}

// besideRest tells whether self is beside any agent that stands, and beside a peer.
func (w *worker) besideRest(self *body, to *aim) (anyone, peer bool) {
	const radii = 1.5
	for i := range w.nearest {
		if n := &w.nearest[i]; n.gap < radii*self.radius && (n.atRest || n.course == vec{}) {
			anyone = true
			peer = peer || isPeer(self, n, to)
		}
	}
	return anyone, peer
}

// settle brings a to rest.
func (a *agent) settle(to *aim) {
	if !a.atRest() && to.short {
		a.state = Unreachable
		a.report(EventUnreachable)
	} else if !a.atRest() {
		a.state = Arrived
		a.report(EventArrived)
	}
	a.rest = rest{goal: to.at, leash: to.distance + touch*a.Radius, leavers: a.pile.leavers}
	a.rest.crowded = to.distance > to.reach+touch*a.Radius
	a.impatience = 0
}

// stir decides whether an agent at rest sets out again: after a target that has left, or back to where it was.
func (a *agent) stir(to *aim) {
	a.rest.crowded = to.distance > to.reach+touch*a.Radius
	switch {
	case !a.rest.crowded:
	case a.order == follow && to.at.Distance(a.rest.goal) > touch*a.Radius:
		a.setOut()
	case a.rest.returning:
	case a.order == follow && a.rest.leavers != a.pile.leavers,
		to.distance > a.rest.leash && (a.pile.members == 1 || to.distance > a.pileRadius(to)):
		a.rest.returning = true
		a.resetProgress()
	}
}

// setOut puts a on its way.
func (a *agent) setOut() {
	a.state, a.rest = Moving, rest{}
	if !a.route.exists() && a.hasGoal() {
		a.state = Planning
	}
	a.resetProgress()
}

// maxPatience is the most, in seconds, that a horizon counts for in waiting. A large slow agent has a long one.
const maxPatience = 1

// watchProgress reports an agent that has not got anywhere for some time, and has it plan again.
func (a *agent) watchProgress(dt float64) {
	const (
		seconds  = 3
		horizons = 4
		atEase   = 0.3 // impatience
	)
	p, horizon := &a.progress, a.horizon(dt)
	if a.impatience < atEase {
		p.heldUp, a.state = 0, Moving
	} else if p.stuck > min(horizon, maxPatience) {
		p.heldUp += dt
	}
	if a.position.Distance(p.anchor) > 2*a.Radius {
		p.anchor, p.stuck, p.pressed = a.position, 0, 0
		return
	}
	p.stuck += dt
	if a.state == Blocked || a.impatience < atEase || p.stuck < max(seconds, horizons*horizon) {
		return
	}
	a.state = Blocked
	a.report(EventBlocked)
	if a.hasGoal() {
		a.request.want(whenFree)
	}
}
