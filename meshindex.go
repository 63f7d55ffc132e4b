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

// byIndex returns the indexed route if there is one and no obstacle is in its way.
func (s *meshSurface) byIndex(dst []mesh.Vec, from, to navmesh.Place) (navmesh.Route, bool) {
	index := s.index.forRoute()
	switch {
	case index == nil:
		return navmesh.Route{Points: dst}, false
	case s.narrowed:
		return index.ShortestOn(s.Surface, dst, from, to)
	}
	return index.Shortest(dst, from, to), true
}
