package engine

import (
	"math"
	"slices"
)

// A Planner answers the queries of one kind of unit in one world.
type Planner struct {
	Ground
	unit    Unit
	links   []DirectedLink
	graph   linkGraph
	changes *Changes
}

// Unit returns the planner's unit in its canonical form.
func (p *Planner) Unit() Unit { return p.unit }

// Bytes returns the memory that the planner's ground keeps alive.
func (p *Planner) Bytes() int { return bytesOf(p.Parts(), nil) }

// snap locates a point, or else ground within reach of it. Failing that, it tells where the nearest ground is.
func (p *Planner) snap(point Point, reach float64) (Place, Nearest, bool) {
	point, at, free := p.Settle(point, reach)
	if free {
		return at, Nearest{}, true
	}
	at, near, found := p.Nearest(point, AnyComponent)
	if !found {
		return Place{}, Nearest{}, false
	}
	return at, near, near.snaps(reach)
}

// NearestGround returns the ground nearest to a point, on the storey that the point means if that has any.
func (p *Planner) NearestGround(point Point) (Nearest, bool) {
	meant, _, _ := p.Settle(point, math.Inf(1))
	_, near, found := p.Nearest(meant, AnyComponent)
	near.Distance = DistanceInSpace(near.Point, point)
	return near, found
}

// Reach says whether there is a route, links included, without searching for it.
func (p *Planner) Reach(from, to Point) Status {
	start, free := p.Locate(from)
	if !free {
		return StartBlocked
	}
	goal, free := p.Locate(to)
	if !free {
		return GoalBlocked
	}
	first, last := p.Component(start), p.Component(goal)
	if first == last || len(p.links) > 0 && slices.Contains(p.graph.appendReachable(nil, first), last) {
		return OK
	}
	return Unreachable
}

// RadiusBound is how much longer than the shortest an indexed route may be for a unit with a radius.
const RadiusBound = 1.02

// walk finds the best route to any goal that takes no link: by the index if that has it, or else by a search.
func (p *Planner) walk(r *Route, from Place, goals []Place, limits Limits) (goal int, s Status) {
	if len(goals) != 1 || limits.Funnel || !p.LookUp(r, from, goals[0]) {
		return p.Search(r, from, goals, limits)
	}
	if limits.Exceeded(r.Cost) {
		mayFit := p.unit.Radius > 0 && !limits.Exceeded(r.Cost/RadiusBound)
		r.Length, r.Cost, r.Points = 0, 0, r.Points[:0]
		if mayFit { // the index must not change the status
			return p.Search(r, from, goals, limits)
		}
		return 0, TooLong
	}
	return 0, OK
}

// On returns the planner with another view of its ground, to which the same places belong.
func (p *Planner) On(view Ground) *Planner {
	other := *p
	other.Ground = view
	return &other
}

// Snap locates a point, or else ground within reach of it. Failing that, it tells where the nearest ground is.
func (p *Planner) Snap(point Point, reach float64) (Place, Nearest, bool) {
	return p.snap(point, reach)
}
