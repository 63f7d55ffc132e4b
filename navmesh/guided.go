package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A radius and obstacles only take ground away, so the shortest route on the indexed surface is a lower bound for
// the narrowed one. Mostly it is also a good guide: moved off its corners and mended where something is in
// its way, it is hardly longer. That lets one index serve every larger radius, and every set of obstacles.

const (
	// guidedBound is how much longer than the shortest a route with a radius may be.
	guidedBound = 1.02
	// A search gets through shortSearch nodes in the time of a lookup. That is mostly enough for ends that are shortWay polygons apart.
	shortSearch, shortWay = 96, 6
)

// Guide answers for a surface that a radius or obstacles have cut from the indexed one.
// The route is at most 2% longer than the shortest. It reports false if it has found none that is sure to be.
func (x *Index) Guide(s *Surface, dst []mesh.Vec, from, to Place) (Route, bool) {
	if !s.joins(from, to) {
		return Route{Points: dst[:0]}, false
	}
	q := s.borrowSearch()
	defer q.release()
	q.bends = q.bends[:0]
	if q.inSight(from, to) {
		return q.routeThrough(dst, from, to), true
	}
	if from.at.Distance(to.at) <= shortWay*x.polygonWidth {
		if route := s.Shortest(dst, from, to, Limits{Budget: shortSearch}); route.Outcome == Found {
			return route, true
		}
	}
	start, starts := x.surface.Closest(from.Vec)
	goal, ends := x.surface.Closest(to.Vec)
	if !starts || !ends || !x.surface.joins(start, goal) {
		return Route{Points: dst[:0]}, false
	}
	guide := x.surface.borrowSearch()
	defer guide.release()
	guide.bends = guide.bends[:0]
	if !guide.inSight(start, goal) && !x.findBends(guide, start, goal) {
		return Route{Points: dst[:0]}, false
	}
	guide.bends = append(guide.bends, bend{goal.at, goal.Vec})
	if !q.followGuide(from, to, guide.bends, s.poly.Radius-x.surface.poly.Radius) {
		return Route{Points: dst[:0]}, false
	}
	return q.routeThrough(dst, from, to), true
}

// followGuide sets q.bends to a route that passes the bends of a guide at a clearance. The last of those is the goal.
func (q *search) followGuide(from, to Place, guide []bend, clearance float64) bool {
	left, previous := 0.0, from.at // left is the length of the guide beyond the bend at hand
	for _, b := range guide {
		left += previous.Distance(b.at)
		previous = b.at
	}
	allowed := guidedBound*left - 2*q.Tolerance // the ends may have moved by rounding
	q.bends, previous = q.bends[:0], from.at
	here := from
	for i, b := range guide {
		left -= previous.Distance(b.at)
		next, onGround := to, true
		if i+1 < len(guide) {
			at := roundCorner(previous, b.at, guide[i+1].at, clearance)
			next, onGround = q.surface.Closest(q.World(at, b.position.Y))
		}
		previous = b.at
		if !onGround || !q.surface.joins(here, next) || next.at == here.at && i+1 < len(guide) {
			continue
		}
		length, found := q.connect(here, next, allowed-left+next.at.Distance(b.at))
		if !found {
			return false
		}
		allowed -= length
		q.bends = append(q.bends, bend{next.at, next.Vec})
		here = next
	}
	q.bends = q.bends[:len(q.bends)-1]
	return allowed >= 0
}

// roundCorner returns where the legs into and out of a corner meet, once both are moved a clearance away from it.
func roundCorner(before, corner, after geom.Vec, clearance float64) geom.Vec {
	const (
		room     = 1.02 // so that the legs miss the chords of the corner's arc
		sharpest = 0.5  // the cosine of half the turn; beyond it the point would be far out, and a search does better
	)
	if clearance == 0 || before == corner || corner == after {
		return corner
	}
	in, out := unit(corner.Sub(before)), unit(after.Sub(corner))
	if in == out {
		return corner
	}
	cosine := max(in.Add(out).Length()/2, sharpest)
	return corner.Add(unit(in.Sub(out)).Scale(room * clearance / cosine))
}

// connect appends to q.bends those of the shortest way between two places, if it is no longer than a limit.
func (q *search) connect(from, to Place, limit float64) (length float64, found bool) {
	if q.inSight(from, to) {
		return from.at.Distance(to.at), true
	}
	if limit <= 0 || q.run(from, to, Limits{MaxLength: limit / q.Scale}) != Found {
		return 0, false
	}
	first := len(q.bends)
	q.bends = q.appendBends(q.bends, q.last, to.at)
	slices.Reverse(q.bends[first:])
	return q.best, true
}
