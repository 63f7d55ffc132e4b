package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// sky is a height above every floor.
const sky = 2 * mesh.MaxCoordinate

// hasHeight reports whether p names a height, rather than the highest floor.
func hasHeight(p mesh.Vec) bool { return p.Y < mesh.MaxCoordinate }

// Top returns the highest floor at (x, z).
func (s *Surface) Top(x, z float64) (Place, bool) { return s.Closest(mesh.Vec{X: x, Y: sky, Z: z}) }

// Closest returns the floor at (p.X, p.Z) whose height is nearest to p.Y. It reports false if there is none,
// or if that floor is cut away there.
// A point that misses its floor by no more than [mesh.Mesh.Tolerance] is moved on to it.
func (s *Surface) Closest(p mesh.Vec) (Place, bool) {
	if place, ok := s.byHint(p); ok {
		if s.meansNoGround(p, place.Y) {
			return Place{}, false
		}
		return place, true
	}
	// Choosing the floor first keeps an obstacle on a bridge from sending a query to the road below.
	place, ok := s.whole.locate(p)
	if ok && s != s.whole {
		place, ok = s.adopt(place)
	}
	if !ok || s.meansNoGround(p, place.Y) {
		return Place{}, false
	}
	return s.preferCorner(place, p.Y), true
}

// locate finds p on a stitched surface.
func (s *Surface) locate(p mesh.Vec) (Place, bool) {
	at := s.poly.Scaled(p)
	if !(math.Abs(at.X) <= planar.Reach && math.Abs(at.Y) <= planar.Reach) || math.IsNaN(p.Y) {
		return Place{}, false
	}
	p.Y = min(max(p.Y, -sky), sky)
	var buffer [16]int32
	near := s.poly.At(buffer[:0], at, s.poly.Tolerance)
	if len(near) == 0 {
		return Place{}, false
	}
	floor, found := s.mesh.Closest(p)
	if found && len(near) == 1 && s.poly.Depth(near[0], at) >= 0 {
		return s.placeAt(near[0], p, floor.Height), true
	}
	polygon, height := s.choose(near, at, p, func(top float64) float64 { return math.Abs(top - p.Y) })
	// The mesh knows heights best, but it knows neither the seams nor the floors that p just misses.
	sameStorey := math.Abs(height-floor.Height) <= s.poly.Step && s.poly.DistanceTo(polygon, at) <= rounding
	if found && (sameStorey || math.Abs(floor.Height-p.Y) <= math.Abs(height-p.Y)) {
		polygon, _ = s.choose(near, at, p, func(top float64) float64 {
			if top < floor.Height-s.poly.Step { // a polygon has the height of the highest floor merged into it
				return sky + floor.Height - top
			}
			return math.Abs(top - floor.Height)
		})
		height = floor.Height
	}
	return s.placeAt(polygon, p, height), true
}

// choose returns the polygon whose height near p is the least amiss, and that height.
func (s *Surface) choose(
	polygons []int32, at geom.Vec, p mesh.Vec, amiss func(height float64) float64,
) (best int32, height float64) {
	least := math.Inf(1)
	for _, polygon := range polygons {
		on := s.poly.NearestIn(polygon, at)
		top := s.poly.HeightAt(polygon, on)
		off := amiss(top)
		switch away := on.Distance(at); {
		case away > rounding && !hasHeight(p):
			off += sky
		case away > 0: // of two on one slope, take the one that really holds the point
			off += s.poly.Rise(away)
		}
		if off < least {
			least, best, height = off, polygon, top
		}
	}
	return best, height
}

// adopt finds a place of the stitched surface on s, which was cut from it.
func (s *Surface) adopt(stitched Place) (Place, bool) {
	at := s.poly.Scaled(stitched.Vec)
	var buffers [2][16]int32
	under := s.whole.poly.Around(buffers[0][:0], stitched.polygon, at, s.poly.Tolerance)
	best, least := int32(none), math.Inf(1)
	for _, polygon := range s.poly.At(buffers[1][:0], at, s.poly.Tolerance) {
		on := s.poly.NearestIn(polygon, at)
		holds := func(whole int32) bool { return s.liesOn(polygon, on, whole) }
		if on.Distance(at) < least && slices.ContainsFunc(under, holds) {
			best, least = polygon, on.Distance(at)
		}
	}
	if best == none {
		return Place{}, false
	}
	return s.placeAt(best, stitched.Vec, stitched.Y), true
}

// liesOn reports whether a point of a polygon of s is also one of a polygon of the stitched surface.
func (s *Surface) liesOn(polygon int32, at geom.Vec, whole int32) bool {
	if s.poly.Polygon(polygon).Layer != s.whole.poly.Polygon(whole).Layer ||
		s.whole.poly.DistanceTo(whole, at) > rounding {
		return false
	}
	// Both sides of a cliff are in one layer, so on an edge only the height can tell.
	const edgeWidth = 2 * rounding // each of the two surfaces has rounded the edge
	return s.poly.Depth(polygon, at) > edgeWidth ||
		math.Abs(s.poly.HeightAt(polygon, at)-s.whole.poly.HeightAt(whole, at)) <= s.poly.Step
}

// preferCorner settles a point where two floors touch but do not join. It belongs to the one that
// has a corner there, since a route may bend at that corner, and its unit must be able to go on.
func (s *Surface) preferCorner(place Place, height float64) Place {
	at := s.poly.Scaled(place.Vec)
	if s.poly.Depth(place.polygon, at) > s.poly.Tolerance {
		return place
	}
	var buffers [2][16]int32
	joined := s.poly.Around(buffers[0][:0], place.polygon, at, s.poly.Tolerance)
	for _, polygon := range s.poly.At(buffers[1][:0], at, s.poly.Tolerance) {
		v, found := s.cornerAt(polygon, at, s.poly.Tolerance)
		if !found || slices.Contains(joined, polygon) {
			continue
		}
		allowance := s.poly.Rise(s.poly.Tolerance)
		if math.Abs(v.Position.Y-place.Y) <= allowance &&
			math.Abs(v.Position.Y-height) <= math.Abs(place.Y-height)+allowance/polymesh.Steepest {
			return s.placeAt(polygon, v.Position, v.Position.Y)
		}
	}
	return place
}

// cornerAt returns a vertex of the polygon within reach of p at which a route may bend.
func (s *Surface) cornerAt(polygon int32, p geom.Vec, reach float64) (*polymesh.Vertex, bool) {
	for _, e := range s.poly.Edges(polygon) {
		if v := s.poly.Vertex(e.Vertex); e.From().Distance(p) <= reach && v.Kind != polymesh.Plain {
			return v, true
		}
	}
	return nil, false
}
