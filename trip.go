package walkmap

import "slices"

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
	goal  int
	slack float64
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
	from, starts := t.locate(t.q.From)
	to, ends := t.locate(t.q.To)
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
		if at, near := t.approach(t.goal(i)); i == 0 || near.Distance < r.Nearest.Distance {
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
	if at, ok := u.locate(p); ok {
		return at, Nearest{}, true
	}
	at, point, ok := u.nearest(p, place{})
	if !ok {
		return place{}, Nearest{}, false
	}
	near := Nearest{point, distance(p, point)}
	return at, near, reach > 0 && near.Distance <= reach
}

// aimAt adds a goal to the targets, or else reachable ground that is near enough to stand for it.
func (t *trip) aimAt(i int) {
	at, free := t.locate(t.goal(i))
	slack := t.q.StopWithin
	if !free || !t.inAny(t.reach, at) {
		allowed := t.q.StopWithin
		if !free {
			allowed = max(allowed, t.q.Snap)
		}
		if allowed == 0 {
			return
		}
		var near Nearest
		if at, near = t.approach(t.goal(i)); near.Distance > allowed {
			return
		}
		slack = max(0, slack-near.Distance)
	}
	t.r.targets, t.r.aims = append(t.r.targets, at), append(t.r.aims, aim{i, slack})
}

func (u *unitWorld) inAny(pieces []place, at place) bool {
	piece := u.piece(at)
	return slices.ContainsFunc(pieces, func(other place) bool { return u.piece(other) == piece })
}

// approach finds the reachable ground nearest to p.
func (t *trip) approach(p Point) (best place, near Nearest) {
	for _, within := range t.reach {
		if at, point, ok := t.nearest(p, within); ok && (!best.found || distance(p, point) < near.Distance) {
			best, near = at, Nearest{point, distance(p, point)}
		}
	}
	return best, near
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
	t.stopShort(t.r.aims[target].slack)
	if t.q.Follow {
		t.followGround()
	}
	return OK
}

// stopShort takes up to slack off the end of the route, but no link.
func (t *trip) stopShort(slack float64) {
	r, first := t.r, 0
	if n := len(r.Links); n > 0 {
		first = r.Links[n-1].At + 1
	}
	for last := len(r.Points) - 1; last > first && slack > 0; last-- {
		leg := distance(r.Points[last-1], r.Points[last])
		if leg > slack*(1+1e-9) {
			r.Points[last], leg = t.backOff(r.Points[last-1], r.Points[last], slack)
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
