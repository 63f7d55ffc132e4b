package crowd

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
)

// A pile is the agents that were sent to one point, or after one agent. Only a few can have the goal itself.
// Those that come together keep their formation until its middle is on the goal. One that comes
// later walks round those at rest, until it finds a place within the disc that they would fill.
type pile struct {
	key     pileKey
	founder ID
	members int
	leavers int // how many have left, each of whom may have freed a place

	// As of the present tick. An area is a sum of squared radii.
	tick                     int
	area, nearArea, restArea float64
	moment                   vec     // of those that are near, about the goal
	nearRadius               float64 // within which a member counts as near
}

type pileKey struct {
	goal   engine.Point
	target ID
}

// packing is the share of a pile's disc that bodies cover. With their headway, they get to little more.
const packing = 0.52

// count adds a member to the sums. The first call in a tick starts them afresh.
func (p *pile) count(a *agent, tick int) {
	const discs = 4
	if p.tick != tick {
		p.nearRadius = discs * discRadius(p.area, 0)
		p.tick, p.area, p.nearArea, p.restArea, p.moment = tick, 0, 0, 0, vec{}
	}
	area := a.Radius * a.Radius
	p.area += area
	if a.atRest() {
		p.restArea += area
	}
	if !a.route.exists() {
		return
	}
	if off := a.position.Sub(a.route.end); off.Dot(off) < p.nearRadius*p.nearRadius {
		p.nearArea += area
		p.moment = p.moment.Add(off.Scale(area))
	}
}

// middle returns where those that are near have their centre of mass, from the goal.
func (p *pile) middle() vec {
	if p.nearArea == 0 {
		return vec{}
	}
	return p.moment.Scale(1 / p.nearArea)
}

// discRadius returns how far from the goal the centres of agents with some area reach, if they leave a hole.
func discRadius(area, hole float64) float64 { return math.Sqrt(area/packing + hole*hole) }

// pileRadius returns how far from its goal a may rest, if others keep it from there.
// The longer it has looked for a place, the less it asks.
func (a *agent) pileRadius(to *aim) float64 {
	const growth = 0.08 // for each unit of length that it could have walked meanwhile
	eased := growth * a.Speed * a.progress.stalled
	switch {
	case a.order == goTo && a.inFormation(to):
		return discRadius(a.pile.nearArea, 0) + eased
	case a.hasPlaceInReach(to):
		return to.reach
	}
	return discRadius(a.pile.restArea, max(0, to.reach-a.Radius)) + a.Radius + eased
}

// hasPlaceInReach reports whether the circle at its reach from the goal has room for a beside those at rest.
func (a *agent) hasPlaceInReach(to *aim) bool {
	const filled = 0.75 // of the circle's length
	return 2*(a.pile.restArea/a.Radius+a.Radius) < filled*2*math.Pi*to.reach
}

// inFormation reports whether a comes in with others, who will not all fit within reach on one side of the goal.
func (a *agent) inFormation(to *aim) bool {
	p := a.pile
	return a.sharesGoal && !to.moves && !a.rest.returning && p.nearArea > 1.5*a.Radius*a.Radius &&
		to.distance < p.nearRadius && a.within < discRadius(p.nearArea, 0)
}

// placeInFormation returns the point for a to head for, and how far the formation's middle is from the goal.
// Followers keep only their bearing from that middle, so the first of them go on to the far side of their target.
func (a *agent) placeInFormation(to *aim) (place vec, off float64) {
	const closeUp = 0.85
	middle := a.pile.middle()
	offset := a.position.Sub(to.at).Sub(middle).Scale(closeUp)
	if a.order == follow {
		return to.at.Add(direction(offset).Scale(inside * to.reach)), middle.Length()
	}
	return to.at.Add(clamp(offset, discRadius(a.pile.nearArea, 0)-a.Radius)), middle.Length()
}

// isPeer reports whether a neighbour rests where self wants to.
func isPeer(self *body, n *neighbour, to *aim) bool {
	return n.atRest && n.target != self.slot && n.goal.Distance(to.at) < self.radius+n.radius
}

func (w *worker) nearPeer(self *body, to *aim) bool {
	return slices.ContainsFunc(w.nearest, func(n neighbour) bool { return isPeer(self, &n, to) })
}

// lapTime returns how long a looks for a place round its pile: half a lap, at half its speed.
func (a *agent) lapTime(to *aim) float64 {
	return 2 * math.Pi * (discRadius(a.pile.restArea, to.reach) + a.Radius) / a.Speed
}

// circle turns a wish aside while a peer is in its way. It keeps to the side that it first chose.
func (w *worker) circle(a *agent, self *body, to *aim, wish vec) vec {
	const (
		radii = 1.2 // the gap from which a peer is in the way
		ahead = 0.5 // a cosine
		angle = 1.3
	)
	if a.progress.stalled > a.lapTime(to) {
		a.progress.orbit = 0
		return wish
	}
	heading := direction(wish)
	for i := range w.nearest {
		n := &w.nearest[i]
		if n.gap > radii*a.Radius || n.toward.Dot(heading) < ahead || !isPeer(self, n, to) {
			continue
		}
		if a.progress.orbit == 0 {
			// Away from the side that has more of the pile, or in doubt from this peer.
			crowded := a.pile.middle().Add(n.toward.Scale(a.Radius))
			a.progress.orbit = -math.Copysign(1, heading.Cross(crowded))
		}
		return turned(wish, a.progress.orbit*angle)
	}
	return wish
}
