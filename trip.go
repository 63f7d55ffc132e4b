package walkmap

import (
	"math"
	"slices"
)

// A trip answers one query for a route.
type trip struct {
	*unitWorld
	q     Query
	r     *Route
	how   method
	jumps []jump  // those that the query allows
	reach []place // a place in each piece that the start leads to
}

// An aim tells which goal a place stands for, and how much of [Query.StopWithin] is left there.
type aim struct {
	goal   int
	slack  float64
	cutOff bool // no way leads to the goal itself
}

// plain finds a route with neither limits nor costs.
func (r *Route) plain(e engine, from, to place) Status {
	if !e.route(r, from, to) {
		return Unreachable
	}
	r.Cost = r.Length
	return OK
}

// within holds a route that took no search against the length limit.
func (r *Route) within(how method) Status {
	if how.MaxLength > 0 && r.Cost > how.MaxLength {
		r.clear()
		return TooLong
	}
	return OK
}

func (t *trip) goals() int { return max(1, len(t.q.Goals)) }

func (t *trip) goal(i int) Point {
	if len(t.q.Goals) == 0 {
		return t.q.To
	}
	return t.q.Goals[i]
}

// direct is the short way for the most common query: two points of one piece, and nothing more.
func (t *trip) direct() (status Status, settled bool) {
	select {
	case <-t.how.Done:
		return CutShort, true
	default:
	}
	if q := &t.q; !t.how.unbounded() || t.jumps != nil || t.overlay.costs != nil || q.Goals != nil || q.StopWithin > 0 || q.Follow {
		return "", false
	}
	_, from, starts := t.settle(t.q.From, t.q.Snap)
	_, to, ends := t.settle(t.q.To, t.q.Snap)
	return OK, starts && ends && t.route(t.r, from, to)
}

func (t *trip) run() Status {
	r := t.r
	if status, settled := t.direct(); settled {
		return status
	}
	from, near, ok := t.snap(t.q.From, t.q.Snap)
	if !ok {
		r.Nearest = near
		return StartBlocked
	}
	r.reach = t.appendReach(r.reach[:0], from, t.jumps)
	t.reach, r.targets, r.aims = r.reach, r.targets[:0], r.aims[:0]
	for i := range t.goals() {
		t.aimAt(i)
	}
	if len(r.targets) > 0 {
		return t.travel(from)
	}
	if !t.q.Partial && t.allBlocked() {
		return GoalBlocked
	}
	for i := range t.goals() {
		goal, _, _ := t.settle(t.goal(i), max(t.q.Snap, t.q.StopWithin))
		if at, near := t.approach(goal); i == 0 || near.Distance < r.Nearest.Distance {
			r.Nearest, r.targets, r.aims = near, append(r.targets[:0], at), append(r.aims[:0], aim{goal: i})
		}
	}
	if !t.q.Partial {
		return Unreachable
	}
	if status := t.travel(from); status != OK {
		r.Nearest = Nearest{}
		return status
	}
	return Partial
}

// snap locates p, or else ground within reach of it. Failing that, it tells where the nearest ground is.
func (u *unitWorld) snap(p Point, reach float64) (place, Nearest, bool) {
	p, at, ok := u.settle(p, reach)
	if ok {
		return at, Nearest{}, true
	}
	at, near, ok := u.nearest(p, place{})
	if !ok {
		return place{}, Nearest{}, false
	}
	return at, near, near.snaps(reach)
}

func (n Nearest) snaps(reach float64) bool { return reach > 0 && n.Distance <= reach && !n.OtherStorey }

// aimAt adds a goal to the targets, or else reachable ground that is near enough to stand for it.
func (t *trip) aimAt(i int) {
	add := func(at place, a aim) { t.r.targets, t.r.aims = append(t.r.targets, at), append(t.r.aims, a) }
	goal, at, free := t.settle(t.goal(i), max(t.q.Snap, t.q.StopWithin))
	if free && t.inAny(t.reach, at) {
		add(at, aim{goal: i, slack: t.q.StopWithin})
		return
	}
	if !free && t.q.Snap > 0 {
		if at, near := t.approach(goal); near.snaps(t.q.Snap) {
			add(at, aim{goal: i, slack: max(0, t.q.StopWithin-near.Distance)})
			return
		}
	}
	if t.q.StopWithin == 0 {
		return
	}
	goal = t.withHeight(goal)
	at, near := t.approach(goal)
	if near.Distance > t.q.StopWithin {
		return
	}
	// A blocked goal is on the side of the ground that is nearest to it.
	_, nearestOfAll, _ := t.nearest(goal, place{})
	cutOff := free || near.OtherStorey || nearestOfAll.Distance < near.Distance*(1-1e-6)
	if !cutOff || !t.q.MustReach {
		add(at, aim{i, t.q.StopWithin - near.Distance, cutOff})
	}
}

func (u *unitWorld) inAny(pieces []place, at place) bool {
	piece := u.piece(at)
	return slices.ContainsFunc(pieces, func(other place) bool { return u.piece(other) == piece })
}

// approach finds the reachable ground nearest to p, on its storey if possible.
func (t *trip) approach(p Point) (best place, nearest Nearest) {
	for _, within := range t.reach {
		at, near, ok := t.nearest(p, within)
		better := near.Distance < nearest.Distance
		if near.OtherStorey != nearest.OtherStorey {
			better = !near.OtherStorey
		}
		if ok && (better || !best.found) {
			best, nearest = at, near
		}
	}
	return best, nearest
}

// allBlocked reports whether no goal is on the ground, and then records the nearest miss.
func (t *trip) allBlocked() bool {
	var least Nearest
	for i := range t.goals() {
		_, near, ok := t.snap(t.goal(i), t.q.Snap)
		if ok {
			return false
		}
		if i == 0 || near.Distance < least.Distance {
			least = near
		}
	}
	t.r.Nearest = least
	return true
}

// travel finds the route to the best target.
func (t *trip) travel(from place) (status Status) {
	var target int
	if len(t.jumps) > 0 {
		target, status = t.searchLinked(t.r, from, t.r.targets, t.how)
	} else {
		target, status = t.search(t.r, from, t.r.targets, t.how)
	}
	if status != OK {
		return status
	}
	if len(t.q.Goals) > 0 {
		t.r.Goal = new(t.r.aims[target].goal)
	}
	t.r.CutOff = t.r.aims[target].cutOff
	t.stopShort(t.r.aims[target])
	if t.q.Follow {
		t.followGround()
	}
	return OK
}

// stopShort takes up to the slack off the end of the route, but no link.
func (t *trip) stopShort(a aim) {
	r, first, slack := t.r, 0, a.slack
	if n := len(r.Links); n > 0 {
		first = r.Links[n-1].At + 1
	}
	stayIn := sphere{r.Points[len(r.Points)-1], math.Inf(1)}
	if t.goal(a.goal).axes == xyz {
		stayIn.radius = slack
	}
	for last := len(r.Points) - 1; last > first && slack > 0; last-- {
		leg := distance(r.Points[last-1], r.Points[last])
		if leg > slack*(1+1e-9) || !stayIn.holds(r.Points[last-1]) {
			r.Points[last], leg = t.backOff(r.Points[last-1], r.Points[last], slack, stayIn)
			r.Length -= leg
			return
		}
		r.Points, r.Length, slack = r.Points[:last], max(0, r.Length-leg), slack-leg
	}
	if len(r.Points) == 1 {
		r.Length = 0 // not what rounding has left
	}
}

func (t *trip) followGround() {
	r, surface := t.r, t.explorer.(*meshSurface)
	corners, first := slices.Clone(r.Points), 0
	r.Points = r.Points[:0]
	for i, link := range r.Links {
		r.Points = surface.follow(r.Points, corners[first:link.At+1])
		first, r.Links[i].At = link.At+1, len(r.Points)-1
	}
	r.Points = surface.follow(r.Points, corners[first:])
}
