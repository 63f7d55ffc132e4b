package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Limits bound a search. The zero value bounds nothing.
type Limits struct {
	MaxLength float64         // the longest route that is of interest
	Budget    int             // how many nodes the search may expand
	Done      <-chan struct{} // closed to stop the search
}

// An Outcome says how a search ended.
type Outcome uint8

// The outcomes of a search.
const (
	Unreachable Outcome = iota // no route joins the places
	Found
	TooLong  // every route is longer than Limits.MaxLength
	CutShort // the budget ran out, or Limits.Done was closed
)

// Path returns the shortest route between two places: its ends and its corners.
// It reports false, at once, if none joins them. The points overwrite dst, which may be nil.
// A caller that passes the last result back in causes no allocation once warm.
func (s *Surface) Path(dst []mesh.Vec, from, to Place) (points []mesh.Vec, length float64, ok bool) {
	points, length, outcome := s.Search(dst, from, to, Limits{})
	return points, length, outcome == Found
}

// Search is like [Surface.Path], within limits.
func (s *Surface) Search(
	dst []mesh.Vec, from, to Place, limits Limits,
) (points []mesh.Vec, length float64, outcome Outcome) {
	route := s.Shortest(dst, from, to, limits)
	return route.Points, route.Length, route.Outcome
}

// A Route is all that a search has to say.
type Route struct {
	Outcome Outcome
	// Points are the ends and the corners, and up to two more wherever the route takes one branch of a fork.
	Points []mesh.Vec
	Length float64
	Cost   float64 // the length, unless the search counts costs
	// Unproved says that there may be a better route, even if the outcome is [TooLong].
	Unproved bool
}

// Shortest is like [Surface.Search], and also says whether the route is proved shortest. It
// is, unless it leads through a tangle of thousands of forks, where the search is bounded.
func (s *Surface) Shortest(dst []mesh.Vec, from, to Place, limits Limits) Route {
	return s.shortest(dst, from, to, limits, nil)
}

// shortest uses the surface's own landmarks unless it is given others.
func (s *Surface) shortest(dst []mesh.Vec, from, to Place, limits Limits, l *landmarks) Route {
	if !s.joins(from, to) {
		return Route{Points: dst[:0]}
	}
	q := s.borrowSearch()
	defer q.release()
	q.landmarks = l
	bound := math.Inf(1)
	if limits.MaxLength > 0 {
		bound = limits.MaxLength*q.Scale + rounding
	}
	outcome := q.run(from, to, bound, limits)
	route := Route{Outcome: outcome, Points: dst[:0]}
	if outcome == Found {
		q.setBends(to.at)
		route = q.routeThrough(dst, from, to)
	}
	route.Unproved = outcome != CutShort && q.forks.leastSkipped < q.best-rounding
	return route
}

// setBends sets q.bends to those of the route that the search has found.
func (q *search) setBends(goal geom.Vec) {
	q.bends = q.appendBends(q.bends[:0], q.last, goal)
	slices.Reverse(q.bends)
}

// routeThrough returns the route through q.bends.
func (q *search) routeThrough(dst []mesh.Vec, from, to Place) Route {
	points, length := polyline(dst, from, q.bends, to)
	return Route{Outcome: Found, Points: q.markBranches(points), Length: length, Cost: length}
}

// A bend is a point at which a route may change direction.
type bend struct {
	at          geom.Vec
	position    mesh.Vec
	doublesBack bool // it is on a fork, and no corner
}

// polyline appends the route through the bends, without those that it passes in a straight line.
func polyline(dst []mesh.Vec, from Place, bends []bend, to Place) (points []mesh.Vec, length float64) {
	points = append(dst[:0], from.Vec)
	add := func(p mesh.Vec) {
		length += plan(points[len(points)-1]).Distance(plan(p))
		points = append(points, p)
	}
	previous := from.at
	for i, b := range bends {
		next := to.at
		if i+1 < len(bends) {
			next = bends[i+1].at
		}
		if planar.Turn(previous, b.at, next) != 0 || b.at.Sub(previous).Dot(next.Sub(b.at)) < 0 {
			add(b.position)
			previous = b.at
		}
	}
	if to.Vec != from.Vec || len(bends) > 0 {
		add(to.Vec)
	}
	return points, length
}

// appendBends appends the bends on the way from a root back to the start, for a route that goes on to target.
func (q *search) appendBends(dst []bend, last int32, target geom.Vec) []bend {
	for r := q.roots[last]; r.parent != none; r = q.roots[r.parent] {
		if r.mirror == none {
			dst, target = append(dst, bend{at: r.at, position: q.Vertex(r.vertex).Position}), r.at
			continue
		}
		a, b := q.Ends(r.mirror)
		target = a.Lerp(b, shareOfEdge(a.Sub(r.at), b.Sub(r.at), target.Sub(r.at)))
		dst = append(dst, bend{target, q.World(target, q.HeightAt(polymesh.PolygonOf(r.mirror), target)), true})
	}
	return dst
}

// shareOfEdge returns how far from a to b, from 0 to 1, the ray from the origin meets their edge.
func shareOfEdge(a, b, ray geom.Vec) float64 {
	toA, toB := math.Abs(a.Cross(ray)), math.Abs(b.Cross(ray))
	if toA == 0 {
		return 0
	}
	return toA / (toA + toB)
}
