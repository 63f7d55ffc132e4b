package walkmap

import (
	"fmt"

	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// meshPatience is the number of routes on a surface that are searched before [IndexAuto] builds an index.
const meshPatience = 500

// indexed lets s, which is new and has neither obstacles nor costs, have an index.
func (s *meshSurface) indexed(ix *indexer, u Unit) *meshSurface {
	whom := fmt.Sprintf("units of radius %v", u.Radius)
	if s.flat != nil {
		whom = fmt.Sprintf("units of size %d and radius %v that %v at any angle", max(u.Size, 1), u.Radius, u.Move)
	}
	s.index = newLazyIndex(ix, whom, meshPatience, s.BuildIndex)
	return s
}

func (s *meshSurface) prepareIndex() { s.index.prepare() }

func (s *meshSurface) indexPending() bool { return s.index.pending() }

// byIndex returns the indexed route if there is one and no obstacle is in its way. Since
// obstacles make no route shorter, it is then still the shortest.
func (s *meshSurface) byIndex(dst []mesh.Vec, from, to navmesh.Place) ([]mesh.Vec, float64, bool) {
	index := s.index.forRoute()
	switch {
	case index == nil:
		return dst, 0, false
	case s.whole == nil:
		return index.Path(dst, from, to)
	}
	start, startOK := s.whole.Closest(from.Vec)
	goal, goalOK := s.whole.Closest(to.Vec)
	if !startOK || !goalOK || s.Piece(from) != s.Piece(to) || !s.sameFloor(start.Vec, from.Vec) || !s.sameFloor(goal.Vec, to.Vec) {
		return dst, 0, false
	}
	points, length, ok := index.Path(dst, start, goal)
	return points, length, ok && s.allows(from, points)
}

// allows reports whether a route can be walked from its start, on the floors that its heights name.
// In doubt it says no, which only costs a search.
func (s *meshSurface) allows(at navmesh.Place, points []mesh.Vec) bool {
	for _, next := range points[1:] {
		stop := s.Walk(at, next)
		if stop.Hit || !s.sameFloor(stop.Vec, next) {
			return false
		}
		at = stop.Place
	}
	return true
}

// sameFloor compares two points that differ only in height, and that may be off their floor by rounding.
func (s *meshSurface) sameFloor(a, b mesh.Vec) bool {
	if a.Y == b.Y {
		return true
	}
	underA, okA := s.Closest(a)
	underB, okB := s.Closest(b)
	return okA && okB && underA.Y == underB.Y
}
