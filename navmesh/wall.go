package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// NearestWall returns the nearest point at which the floor of p ends, and how far that is.
// The distance is NaN if p is not from s.
func (s *Surface) NearestWall(p Place) (at mesh.Vec, distance float64) {
	if p.surface != s {
		return mesh.Vec{}, math.NaN()
	}
	q := s.borrowSearch()
	defer q.release()
	q.reset()
	q.offer(p.polygon, 0)
	least, wall, nearest := math.Inf(1), int32(none), geom.Vec{}
	for q.open.Len() > 0 {
		reach, polygon := q.open.Pop()
		if reach >= least {
			break
		}
		for e := range q.Sides(polygon) {
			a, b := s.poly.Ends(e)
			on := geom.NearestOnSegment(a, b, p.at)
			off := on.Distance(p.at)
			if off >= least || planar.Turn(a, b, p.at) < 0 { // only ever away from p, never back under its floor
				continue
			}
			if s.poly.IsWall(e) {
				least, wall, nearest = off, e, on
			}
			for _, other := range s.poly.Across(e) {
				q.offer(polymesh.PolygonOf(other), off)
			}
		}
	}
	if wall == none {
		return p.Vec, 0
	}
	return s.placeIn(polymesh.PolygonOf(wall), nearest).Vec, plan(s.poly.World(nearest, 0)).Distance(plan(p.Vec))
}
