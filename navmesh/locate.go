package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// sky is a height above every floor.
const sky = 2 * mesh.MaxCoordinate

// hasHeight reports whether p names a height, rather than the highest floor.
func hasHeight(p mesh.Vec) bool { return p.Y < mesh.MaxCoordinate }

// Top returns the highest floor at (x, z).
func (s *Surface) Top(x, z float64) (Place, bool) { return s.Closest(mesh.Vec{X: x, Y: sky, Z: z}) }

// Closest returns the floor at (p.X, p.Z) whose height is nearest to p.Y. It reports false if there is none,
// or if that floor is cut away there. A point that misses its floor by no more than [mesh.Mesh.Tolerance] is moved on to it.
func (s *Surface) Closest(p mesh.Vec) (Place, bool) {
	if place, ok := s.byHint(p); ok {
		return place, true
	}
	// Choosing the floor first keeps an obstacle on a bridge from sending a query to the road below.
	place, ok := s.stitched.locate(p)
	if ok && s != s.stitched {
		place, ok = s.adopt(place)
	}
	if !ok {
		return Place{}, false
	}
	return s.preferCorner(place, p.Y), true
}

// locate finds p on a stitched surface.
func (s *Surface) locate(p mesh.Vec) (Place, bool) {
	at := s.scaled(plan(p))
	if !(math.Abs(at.X) <= planar.Reach && math.Abs(at.Y) <= planar.Reach) || math.IsNaN(p.Y) {
		return Place{}, false
	}
	p.Y = min(max(p.Y, -sky), sky)
	var buffer [16]int32
	near := s.polygonsAt(buffer[:0], at, s.tolerance)
	if len(near) == 0 {
		return Place{}, false
	}
	floor, found := s.mesh.Closest(p)
	if found && len(near) == 1 && s.depth(near[0], at) >= 0 {
		return s.placeAt(near[0], p, floor.Height), true
	}
	polygon, height := s.choose(near, at, p, func(top float64) float64 { return math.Abs(top - p.Y) })
	// The mesh knows heights best, but it knows neither the seams nor the floors that p just misses.
	sameStorey := math.Abs(height-floor.Height) <= s.step && s.distanceTo(polygon, at) <= rounding
	if found && (sameStorey || math.Abs(floor.Height-p.Y) <= math.Abs(height-p.Y)) {
		polygon, _ = s.choose(near, at, p, func(top float64) float64 {
			if top < floor.Height-s.step { // a polygon has the height of the highest floor merged into it
				return sky + floor.Height - top
			}
			return math.Abs(top - floor.Height)
		})
		height = floor.Height
	}
	return s.placeAt(polygon, p, height), true
}

// choose returns the polygon whose height near p is the least amiss, and that height.
func (s *Surface) choose(polygons []int32, at geom.Vec, p mesh.Vec, amiss func(height float64) float64) (best int32, height float64) {
	least := math.Inf(1)
	for _, polygon := range polygons {
		on := s.nearestIn(polygon, at)
		top := s.heightAt(polygon, on)
		off := amiss(top)
		switch away := on.Distance(at); {
		case away > rounding && !hasHeight(p):
			off += sky
		case away > 0: // of two on one slope, take the one that really holds the point
			off += s.rise(away)
		}
		if off < least {
			least, best, height = off, polygon, top
		}
	}
	return best, height
}

// adopt finds a place of the stitched surface on s, which was cut from it.
func (s *Surface) adopt(stitched Place) (Place, bool) {
	at := s.scaled(plan(stitched.Vec))
	var buffers [2][16]int32
	under := s.stitched.around(buffers[0][:0], stitched.polygon, at, s.tolerance)
	best, least := int32(none), math.Inf(1)
	for _, polygon := range s.polygonsAt(buffers[1][:0], at, s.tolerance) {
		on := s.nearestIn(polygon, at)
		if on.Distance(at) < least && slices.ContainsFunc(under, func(whole int32) bool { return s.liesOn(polygon, on, whole) }) {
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
	if s.polygons[polygon].layer != s.stitched.polygons[whole].layer || s.stitched.distanceTo(whole, at) > rounding {
		return false
	}
	// Both sides of a cliff are in one layer, so on an edge only the height can tell.
	return s.depth(polygon, at) > 2*rounding || math.Abs(s.heightAt(polygon, at)-s.stitched.heightAt(whole, at)) <= s.step
}

// preferCorner settles a point where two floors touch but do not join. It belongs to the one that
// has a corner there, since a route may bend at that corner, and its unit must be able to go on.
func (s *Surface) preferCorner(place Place, height float64) Place {
	at := s.scaled(plan(place.Vec))
	if s.depth(place.polygon, at) > s.tolerance {
		return place
	}
	var buffers [2][16]int32
	joined := s.around(buffers[0][:0], place.polygon, at, s.tolerance)
	for _, polygon := range s.polygonsAt(buffers[1][:0], at, s.tolerance) {
		v, found := s.cornerAt(polygon, at, s.tolerance)
		if !found || slices.Contains(joined, polygon) {
			continue
		}
		allowance := s.rise(s.tolerance)
		if math.Abs(v.position.Y-place.Y) <= allowance && math.Abs(v.position.Y-height) <= math.Abs(place.Y-height)+allowance/steepest {
			return s.placeAt(polygon, v.position, v.position.Y)
		}
	}
	return place
}

// cornerAt returns a vertex of the polygon within reach of p at which a route may bend.
func (s *Surface) cornerAt(polygon int32, p geom.Vec, reach float64) (*vertex, bool) {
	for _, e := range s.edgesOf(polygon) {
		if v := &s.vertices[e.vertex]; e.from.Distance(p) <= reach && v.kind != plainVertex {
			return v, true
		}
	}
	return nil, false
}

// polygonsAt appends the polygons that hold p, or miss it by no more than slack.
func (s *Surface) polygonsAt(dst []int32, p geom.Vec, slack float64) []int32 {
	return slices.DeleteFunc(s.polygonsInBox(dst, boxtree.Box{Min: p, Max: p}.Grow(slack)), func(polygon int32) bool {
		return !s.isNear(polygon, p, slack)
	})
}

// polygonsInBox appends to an empty dst the polygons whose bounds meet box.
func (s *Surface) polygonsInBox(dst []int32, box boxtree.Box) []int32 {
	dst = s.lateTree.InBox(dst, box)
	for i := range dst {
		dst[i] += s.firstLate
	}
	return slices.DeleteFunc(s.tree.InBox(dst, box), s.replaced)
}

func (s *Surface) replaced(polygon int32) bool {
	return s.polygons[polygon].first == s.polygons[polygon].end
}
