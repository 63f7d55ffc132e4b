package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/openground"
	"walkmap.example/walkmap/mesh"
)

// newIndex returns an index with only what every kind has.
func (s *Surface) newIndex() *Index {
	if s.hasPatches() { // no triangle of theirs is known to be alone
		return &Index{surface: s, open: &openground.Raster{}}
	}
	return &Index{surface: s, open: openground.New(s.poly, s.Polygons())}
}

// straight puts two points on the ground, as [Surface.Closest] would, if it can tell without reading a polygon that
// the straight line between them is their route. If it is not sure, that may still be so.
func (x *Index) straight(from, to mesh.Vec) (start, goal mesh.Vec, sure bool) {
	s := x.surface
	if !x.open.Holds(s.poly.Scaled(from), s.poly.Scaled(to)) {
		return from, to, false
	}
	start, starts := s.onSoleFloor(from)
	goal, ends := s.onSoleFloor(to)
	return start, goal, starts && ends
}

// onSoleFloor puts a point on its floor, if that is ground with no other above, below or just beside it.
func (s *Surface) onSoleFloor(p mesh.Vec) (_ mesh.Vec, found bool) {
	floor, found := s.mesh.Closest(p)
	if !found || !s.alone[floor.Triangle] || s.meansNoGround(p, floor.Height) {
		return p, false
	}
	margin := 2 * (s.poly.Tolerance + rounding) / s.poly.Scale
	return mesh.Vec{X: p.X, Y: floor.Height, Z: p.Z}, clearsSides(s.mesh.Triangle(floor.Triangle), plan(p), margin)
}

// clearsSides reports whether p is more than a margin from the lines of a triangle's sides.
func clearsSides(t mesh.Triangle, p geom.Vec, margin float64) bool {
	from := plan(t[2])
	for _, corner := range t {
		side := plan(corner).Sub(from)
		if turn := side.Cross(p.Sub(from)); turn*turn <= margin*margin*side.Dot(side) {
			return false
		}
		from = plan(corner)
	}
	return true
}
