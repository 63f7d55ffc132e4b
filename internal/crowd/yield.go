package crowd

import (
	"math"
	"slices"
)

// Avoidance alone can jam: two agents wedge in a door, or meet where only one fits. So an agent that is held
// up presses, and whoever has less right of way steps out of its path. That one takes on the claim of the first
// and presses in turn, so a whole queue backs out. It is priority inheritance (Okumura, Machida, Défago and
// Tamura, "Priority Inheritance with Backtracking for Iterative Multi-agent Path Finding", 2019), one agent a tick.

// A claim is a right of way, and the greater wins. From the top it holds a priority, how early the agent
// set out, and how many more agents it can be handed on to. That count ends a claim that goes round in a circle.
type claim uint64

const (
	hopBits    = 6
	ticketBits = 42
	hops       = 1<<hopBits - 1
)

// leastClaim is that of an agent that does not press. It gives way to any of its priority that does.
func (a *agent) leastClaim() claim {
	return claim(int64(a.Priority)-math.MinInt16) << (ticketBits + hopBits)
}

// ownClaim is that of an agent that presses. The order of two does not change while they travel.
func (a *agent) ownClaim() claim {
	return a.leastClaim() | claim(1<<ticketBits-1-a.ticket)<<hopBits | hops
}

// presses reports whether a body with a wish wants another out of its way.
func presses(wish, toward vec, gap, reach, speed float64) bool {
	closing := wish.Dot(toward)
	return closing > 0 && gap*speed < closing*reach
}

// An escape is a direction that an agent keeps for a time, to get out of a deadlock.
type escape struct {
	way     vec
	claim   claim
	seconds float64
}

// negotiate decides whether a presses, and changes its wish if it has to give way or to get out of another.
func (w *worker) negotiate(a *agent, self *body) {
	wish := a.wish
	a.claim = a.leastClaim()
	a.pressing = w.elect(a, a.course != vec{} && w.mayPress(a, self))
	if a.pressing {
		a.claim = a.ownClaim()
		w.backtrack(a)
	}
	if a.escape.seconds > 0 {
		a.escape.seconds -= w.dt
		a.wish, a.claim, a.pressing = a.escape.way.Scale(pace*a.Speed), a.escape.claim, true
	}
	if pusher := w.findPusher(self, a.claim, a.pressReach(w.dt)); pusher != nil {
		way, cornered := a.giveWay(pusher, wish, w.planes[:w.walls])
		a.wish, a.claim, a.pressing = way, pusher.claim-1, true
		if cornered { // the pusher has to let it out
			a.escape = escape{direction(way), (pusher.claim | hops) + 1<<hopBits, a.horizon(w.dt)}
		}
	}
	if away, overlaps := w.separation(self, a.horizon(w.dt)); overlaps {
		const share = 0.5 // of the urge to part, so that its own way never undoes that
		a.wish = clamp(away.Add(wish.Scale(share*away.Length()/a.Speed)), a.Speed)
		a.claim, a.pressing = max(a.claim, a.ownClaim()), true
	}
}

// backtrack has an agent that presses in vain step back, and go to
// the end of the order. It may have the other in a corner, or have come at it from a bad side.
func (w *worker) backtrack(a *agent) {
	const (
		horizons = 5
		spread   = 1.2 // the most, in radians, by which it steps to one side
	)
	p := &a.progress
	p.pressed += w.dt
	if p.pressed > horizons*float64(1+p.backtracks)*a.horizon(w.dt) { // ever longer, so that one side gets through
		p.backtracks++
		p.pressed, a.ticket = 0, w.newTicket(a)
		a.escape = escape{turned(a.course, math.Pi+spread*(2*draw(a.ticket)-1)), a.leastClaim(), a.horizon(w.dt)}
	}
}

// draw returns a number from 0 to 1 that looks random, by Fibonacci hashing.
func draw(seed uint64) float64 { return float64(seed*0x9e3779b97f4a7c15>>11) / (1 << 53) }

// newTicket returns one that is later than those of earlier ticks.
// After weeks the count wraps round, which is harmless.
func (c *Crowd) newTicket(a *agent) uint64 {
	const bits = 17 // for MaxAgents
	return (uint64(c.ticks)<<bits | uint64(a.id.slot())) & (1<<ticketBits - 1)
}

// mayPress reports whether a has been held up by something that will not clear by itself.
func (w *worker) mayPress(a *agent, self *body) bool {
	const (
		impatient   = 0.6
		soon, final = 0.5, 20 // horizons
		radii       = 1.5
		inTheWay    = 0.2 // a cosine
	)
	waited := a.progress.heldUp / min(a.horizon(w.dt), maxPatience)
	if a.impatience < impatient || waited < soon || a.progress.orbit != 0 && waited < final {
		return false
	}
	return waited > final || slices.ContainsFunc(w.nearest, func(n neighbour) bool {
		ahead := a.course.Dot(n.toward)
		stays := n.course == vec{} || n.target == self.slot
		return n.gap < radii*a.Radius && (stays && ahead > 0 || ahead > inTheWay && n.course.Dot(n.toward) < -inTheWay)
	})
}

// elect reports whether a candidate has the greatest claim of those within a few agents of it.
// If all who are stuck pressed at once, they would only pack tighter.
func (w *worker) elect(a *agent, candidate bool) bool {
	const agents = 2
	a.rival = 0
	for i := range w.nearest {
		if n := &w.nearest[i]; n.rival&hops > 0 && n.gap < 2*a.Radius {
			a.rival = max(a.rival, n.rival-1)
		}
	}
	own := a.ownClaim()&^hops | agents
	if !candidate || a.rival > own {
		return false
	}
	a.rival = own
	return true
}

// findPusher returns the neighbour with the greatest claim above own that presses on self, or nil.
func (w *worker) findPusher(self *body, own claim, reach float64) (pusher *neighbour) {
	for i := range w.close {
		n := &w.close[i]
		if n.pressing && n.claim&hops > 0 && n.claim-1 > own && n.target != self.slot &&
			presses(n.wish, n.toward.Scale(-1), n.gap, reach, n.speed) {
			pusher, own = n, n.claim-1
		}
	}
	return pusher
}

// pace is the share of its speed at which an agent gives way.
const pace = 0.7

// giveWay returns the velocity with which a gets out of a pusher's path, between
// the walls. It is cornered if every way along them leads nearer to the pusher first.
func (a *agent) giveWay(pusher *neighbour, wish vec, walls []halfPlane) (way vec, cornered bool) {
	const (
		enough = 0.3 // of its speed, for the part of a velocity that leads away
		open   = 0.1 // of its speed, for what walls leave of one
	)
	away := pusher.toward.Scale(-1)
	if solve(walls, len(walls), wish, a.Speed).Dot(away) > enough*a.Speed {
		return wish, false
	}
	aside := direction(pusher.wish).Left()
	if aside.Dot(away) < 0 {
		aside = aside.Scale(-1)
	}
	best := math.Inf(-1)
	for _, try := range [...]vec{direction(away.Add(aside)), away, away.Left(), away.Left().Scale(-1)} {
		try = solve(walls, len(walls), try.Scale(a.Speed), a.Speed)
		if leaves := direction(try).Dot(away); try.Length() > open*a.Speed && leaves > best {
			way, best = direction(try), leaves
		}
		if best > enough {
			break
		}
	}
	return way.Scale(pace * a.Speed), best < 0 && way != vec{}
}

// wakePressed wakes the neighbours that a presses on.
func (w *worker) wakePressed(a *agent) {
	for i := range w.close {
		if n := &w.close[i]; n.course == (vec{}) && a.wish.Dot(n.toward) > 0 {
			n.wake()
		}
	}
}

// losePatience raises the impatience of an agent that gets less than it wished for, and otherwise lowers it.
func (a *agent) losePatience(wish vec, horizons float64) {
	const (
		heldUp = 0.4 // of the wished speed
		rise   = 4.0 // in a horizon
		fall   = 0.7
	)
	if a.velocity.Dot(wish) < heldUp*wish.Dot(wish) {
		a.impatience = min(1, a.impatience+rise*horizons)
	} else {
		a.impatience = max(0, a.impatience-fall*horizons)
	}
}
