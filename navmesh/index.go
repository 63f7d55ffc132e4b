package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/openground"
	"walkmap.example/walkmap/mesh"
)

// A Budget limits the time and the memory that an index may take. The zero value sets no limit.
type Budget = hub.Budget

// The reasons for which [Surface.BuildIndex] fails. They are the same as those of a grid's index.
var (
	ErrOverBudget = hub.ErrOverBudget
	ErrStopped    = hub.ErrStopped
)

// An Index speeds up the routes of one surface. It is of one of three kinds, each from a method of [Surface].
// It is read-only and safe for concurrent use.
type Index struct {
	surface   *Surface
	corners   *cornerIndex // from BuildIndex
	guide     *guide       // from BuildGuide
	landmarks *landmarks   // from BuildLandmarks
	open      *openground.Raster
}

// BuildIndex prepares an index that finds shortest routes without a search. It works on all cores.
// Its cost goes with the number of pairs of corners that see each other.
func (s *Surface) BuildIndex(budget Budget) (*Index, error) {
	corners, err := s.indexCorners(hub.NewMeter(budget))
	if err != nil {
		return nil, err
	}
	x := s.newIndex()
	x.corners = corners
	return x, nil
}

// BuildLandmarks prepares an index that only steers the search, and so makes it about half as fast again.
// It is for surfaces on which [Surface.BuildIndex] is over budget, and takes 32 bytes for each vertex.
func (s *Surface) BuildLandmarks(budget Budget) (*Index, error) {
	found, err := s.findLandmarks(hub.NewMeter(budget), maxLandmarks)
	if err != nil {
		return nil, err
	}
	x := s.newIndex()
	x.landmarks = found
	return x, nil
}

// Bytes returns about how much memory the index holds.
func (x *Index) Bytes() int {
	switch {
	case x.guide != nil:
		return x.open.Bytes() + x.guide.bytes()
	case x.landmarks != nil:
		return x.open.Bytes() + x.landmarks.Bytes()
	}
	return x.open.Bytes() + x.corners.bytes()
}

// Surface returns the surface that x was built on.
func (x *Index) Surface() *Surface { return x.surface }

// Path is like [Surface.Path], with the same lengths. Of several equally short routes it may pick another.
func (x *Index) Path(dst []mesh.Vec, from, to Place) (points []mesh.Vec, length float64, ok bool) {
	route := x.Shortest(dst, from, to)
	return route.Points, route.Length, route.Outcome == Found
}

// Shortest is like [Surface.Shortest] without limits.
func (x *Index) Shortest(dst []mesh.Vec, from, to Place) Route {
	if x.corners != nil {
		if route, ok := x.corners.lookUp(dst, from, to); ok {
			return route
		}
	}
	return x.surface.shortest(dst, from, to, Limits{}, x.landmarks)
}

// ShortestOn answers for a surface that obstacles have cut from the indexed one. They make no route shorter,
// so an indexed route that none is in the way of is still the shortest. It reports false for any other.
func (x *Index) ShortestOn(s *Surface, dst []mesh.Vec, from, to Place) (Route, bool) {
	start, starts := x.surface.Closest(from.Vec)
	goal, ends := x.surface.Closest(to.Vec)
	if x.corners == nil || !s.joins(from, to) || !starts || !ends || start.Vec != from.Vec || goal.Vec != to.Vec {
		return Route{Points: dst[:0]}, false
	}
	route, found := x.corners.lookUp(dst, start, goal)
	if !found || route.Outcome != Found {
		return Route{Points: dst[:0]}, false
	}
	return route, s.allows(route.Points, from, to)
}

// allows reports whether a route keeps to the ground, on the floors that its heights name. In doubt it says no.
func (s *Surface) allows(route []mesh.Vec, from, to Place) bool {
	q := s.borrowSearch()
	defer q.release()
	polygon := from.polygon
	for i, end := range route[1:] {
		leg := newStroke(s.poly.Scaled(route[i]), s.poly.Scaled(end), rounding)
		q.trace(polygon, &leg, anyCost)
		last := q.arrival(&leg, end.Y)
		if last == none {
			return false
		}
		polygon = q.nodes[last].polygon
		if math.Abs(s.floorHeight(polygon, s.poly.NearestIn(polygon, leg.to), end.Y)-end.Y) > s.poly.Step {
			return false
		}
	}
	return slices.Contains(s.poly.Around(q.scratch[:0], polygon, to.at, 2*rounding), to.polygon)
}
