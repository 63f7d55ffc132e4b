package engine

import (
	"math"
	"slices"
)

// A Query asks for the best route. The root package says what its fields mean.
type Query struct {
	From, To         Point
	Goals            []Point // if there are any, they stand for To
	Snap, StopWithin float64
	Limits           Limits

	Partial, MustReach, Follow, NoLinks bool
}

func (q *Query) goalCount() int { return max(1, len(q.Goals)) }

func (q *Query) goal(i int) Point {
	if len(q.Goals) == 0 {
		return q.To
	}
	return q.Goals[i]
}

// A target tells which goal a place stands for.
type target struct {
	goal   int
	slack  float64 // how much of [Query.StopWithin] is left there
	cutOff bool    // no way leads to the goal itself
}

func (r *Route) clearTargets() { r.places, r.targets = r.places[:0], r.targets[:0] }

func (r *Route) addTarget(at Place, t target) {
	r.places = append(r.places, at)
	r.targets = append(r.targets, t)
}

// Plan overwrites r with the answer to q.
func (p *Planner) Plan(r *Route, q *Query) Status {
	r.Clear()
	select {
	case <-q.Limits.Done:
		return CutShort
	default:
	}
	graph := &p.graph
	if q.NoLinks {
		graph = &linkGraph{}
	}
	if graph.next == nil && p.planDirect(r, q) {
		return OK
	}
	from, near, free := p.snap(q.From, q.Snap)
	if !free {
		r.Nearest = near
		return StartBlocked
	}
	r.reachable = graph.appendReachable(r.reachable[:0], p.Component(from))
	r.clearTargets()
	for i := range q.goalCount() {
		p.findTarget(r, q, i)
	}
	if len(r.targets) > 0 {
		return p.travel(r, q, from)
	}
	if !q.Partial && p.allBlocked(r, q) {
		return GoalBlocked
	}
	p.targetNearestMiss(r, q)
	if !q.Partial {
		return Unreachable
	}
	if status := p.travel(r, q, from); status != OK {
		r.Nearest = Nearest{}
		return status
	}
	return Partial
}

// planDirect is the short way for the most common query: two points of one component, and nothing more.
func (p *Planner) planDirect(r *Route, q *Query) (answered bool) {
	if !q.Limits.None() || p.changes.Costs != nil || q.Goals != nil || q.StopWithin > 0 || q.Follow {
		return false
	}
	if p.Straight(r, q.From, q.To, q.Snap) {
		return true
	}
	_, from, starts := p.Settle(q.From, q.Snap)
	_, to, ends := p.Settle(q.To, q.Snap)
	if !starts || !ends {
		return false
	}
	r.places = append(r.places[:0], to)
	_, status := p.walk(r, from, r.places, Limits{})
	return status == OK
}

// sameDistance is the share by which the distances to one point of the ground may differ when two searches find it.
// Their answers are rounded to a surface's lattice, which is coarser than [LengthRounding].
const sameDistance = 1e-6

// findTarget adds goal i to the targets, or else reachable ground that is near enough to stand for it.
func (p *Planner) findTarget(r *Route, q *Query, i int) {
	goal, at, free := p.Settle(q.goal(i), max(q.Snap, q.StopWithin))
	if free && slices.Contains(r.reachable, p.Component(at)) {
		r.addTarget(at, target{goal: i, slack: q.StopWithin})
		return
	}
	if q.StopWithin == 0 && (free || q.Snap == 0) {
		return
	}
	at, near := p.approach(goal, r.reachable)
	if free || !near.snaps(q.Snap) {
		goal = p.WithHeight(goal)
		at, near = p.approach(goal, r.reachable)
		if q.StopWithin == 0 || near.Distance > q.StopWithin {
			return
		}
	}
	// A blocked goal is on the side of the ground that is nearest to it.
	_, nearestOfAll, _ := p.Nearest(goal, AnyComponent)
	cutOff := free || near.OtherStorey || nearestOfAll.Distance < near.Distance*(1-sameDistance)
	if !cutOff || !q.MustReach {
		r.addTarget(at, target{goal: i, slack: max(0, q.StopWithin-near.Distance), cutOff: cutOff})
	}
}

// approach finds the ground of some components that is nearest to a point, on its storey if possible.
func (p *Planner) approach(point Point, components []int) (best Place, nearest Nearest) {
	first := true
	for _, component := range components {
		at, near, found := p.Nearest(point, component)
		better := near.Distance < nearest.Distance
		if near.OtherStorey != nearest.OtherStorey {
			better = !near.OtherStorey
		}
		if found && (better || first) {
			best, nearest, first = at, near, false
		}
	}
	return best, nearest
}

// allBlocked reports whether no goal is on the ground, and then records the nearest miss.
func (p *Planner) allBlocked(r *Route, q *Query) bool {
	var least Nearest
	for i := range q.goalCount() {
		_, near, free := p.snap(q.goal(i), q.Snap)
		if free {
			return false
		}
		if i == 0 || near.Distance < least.Distance {
			least = near
		}
	}
	r.Nearest = least
	return true
}

// targetNearestMiss makes the reachable ground that is nearest to any goal the one target.
func (p *Planner) targetNearestMiss(r *Route, q *Query) {
	for i := range q.goalCount() {
		goal, _, _ := p.Settle(q.goal(i), max(q.Snap, q.StopWithin))
		at, near := p.approach(goal, r.reachable)
		if i == 0 || near.Distance < r.Nearest.Distance {
			r.Nearest = near
			r.clearTargets()
			r.addTarget(at, target{goal: i})
		}
	}
}

// travel finds the route to the best target.
func (p *Planner) travel(r *Route, q *Query, from Place) (status Status) {
	var best int
	if len(p.links) > 0 && !q.NoLinks {
		best, status = p.walkWithLinks(r, from, r.places, q.Limits)
	} else {
		best, status = p.walk(r, from, r.places, q.Limits)
	}
	if status != OK {
		return status
	}
	reached := r.targets[best]
	if len(q.Goals) > 0 {
		r.Goal = reached.goal
	}
	r.CutOff = reached.cutOff
	p.stopShort(r, reached.slack, q.goal(reached.goal).HasHeight())
	if q.Follow {
		p.followGround(r)
	}
	return OK
}

// stopShort takes up to the slack off the end of the route, but no link.
func (p *Planner) stopShort(r *Route, slack float64, inSpace bool) {
	first := 0
	if n := len(r.Links); n > 0 {
		first = r.Links[n-1].At + 1
	}
	stayIn := Sphere{r.Points[len(r.Points)-1], math.Inf(1)}
	if inSpace {
		stayIn.Radius = slack
	}
	for last := len(r.Points) - 1; last > first && slack > 0; last-- {
		from, to := r.Points[last-1], r.Points[last]
		leg := Distance(from, to)
		if leg > slack*(1+LengthRounding) || !stayIn.holds(from) {
			end, backed := p.BackOff(from, to, slack, stayIn)
			r.Points[last] = end
			r.Length -= backed
			return
		}
		r.Points = r.Points[:last]
		r.Length = max(0, r.Length-leg)
		slack -= leg
	}
	if len(r.Points) == 1 {
		r.Length = 0 // not what rounding has left
	}
}

// followGround adds the points at which the slope changes to each walk between links.
func (p *Planner) followGround(r *Route) {
	corners, first := slices.Clone(r.Points), 0
	r.Points = r.Points[:0]
	for i, link := range r.Links {
		r.Points = p.Follow(r.Points, corners[first:link.At+1])
		r.Links[i].At = len(r.Points) - 1
		first = link.At + 1
	}
	r.Points = p.Follow(r.Points, corners[first:])
}
