package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/boxtree"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/planar"
	"walkmap.example/walkmap/mesh"
)

// A Place is a point on a surface. It is good only for the surface that gave it.
type Place struct {
	mesh.Vec
	surface *Surface
	at      geom.Vec // a lattice point of the polygon, within rounding of Vec
	polygon int32
}

// sky is a height above every floor.
const sky = 2 * mesh.MaxCoordinate

// Top returns the highest floor at (x, z).
func (s *Surface) Top(x, z float64) (Place, bool) { return s.Closest(mesh.Vec{X: x, Y: sky, Z: z}) }

// Closest returns the floor at (p.X, p.Z) whose height is nearest to p.Y. It
// reports false if there is none, or if that floor is cut away there.
func (s *Surface) Closest(p mesh.Vec) (Place, bool) {
	if place, ok := s.byHint(p); ok {
		return place, true
	}
	place, ok := s.stitched.locate(p)
	if !ok || s == s.stitched {
		return place, ok
	}
	// Choosing the floor first keeps an obstacle on a bridge from sending a query to the road below.
	var buffer [16]int32
	layer := s.stitched.polygons[place.polygon].layer
	for _, slack := range [2]float64{0, rounding} {
		for _, polygon := range s.polygonsAt(buffer[:0], place.at, slack) {
			if at, ok := s.pointNear(polygon, place.at); ok && s.polygons[polygon].layer == layer && s.sameFloor(polygon, at, place) {
				return Place{place.Vec, s, at, polygon}, true
			}
		}
	}
	return Place{}, false
}

// sameFloor tells the two sides of a cliff apart, for a point on its edge.
func (s *Surface) sameFloor(polygon int32, at geom.Vec, stitched Place) bool {
	return s.depth(polygon, at) > rounding || math.Abs(s.heightAt(polygon, at)-s.stitched.heightAt(stitched.polygon, stitched.at)) <= s.step
}

func (s *Surface) locate(p mesh.Vec) (Place, bool) {
	at := s.snap(p)
	if !(math.Abs(at.X) <= planar.Reach && math.Abs(at.Y) <= planar.Reach) || math.IsNaN(p.Y) {
		return Place{}, false
	}
	p.Y = min(max(p.Y, -sky), sky)
	var buffer [16]int32
	near := s.polygonsAt(buffer[:0], at, rounding)
	if len(near) == 0 {
		return Place{}, false
	}
	floor, found := s.mesh.Closest(p)
	if found && len(near) == 1 && s.depth(near[0], at) >= 0 {
		return Place{mesh.Vec{X: p.X, Y: floor.Height, Z: p.Z}, s, at, near[0]}, true
	}
	place, ok := s.choose(near, at, p, func(top float64) float64 { return math.Abs(top - p.Y) })
	if !ok || !found {
		return place, ok
	}
	// The mesh knows heights best, but it does not know the seams.
	if math.Abs(place.Y-floor.Height) <= s.step || math.Abs(floor.Height-p.Y) <= math.Abs(place.Y-p.Y) {
		place, ok = s.choose(near, at, p, func(top float64) float64 {
			if top < floor.Height-s.step { // a polygon has the height of the highest floor merged into it
				return sky + floor.Height - top
			}
			return math.Abs(top - floor.Height)
		})
		place.Y = floor.Height
	}
	return place, ok
}

// choose returns p on the polygon whose height there is the least amiss.
func (s *Surface) choose(polygons []int32, at geom.Vec, p mesh.Vec, amiss func(height float64) float64) (best Place, found bool) {
	least := math.Inf(1)
	for _, polygon := range polygons {
		inside, ok := s.pointNear(polygon, at)
		if !ok {
			continue
		}
		height := s.heightAt(polygon, inside)
		off := amiss(height)
		if inside != at {
			off += s.step // of two on one floor, take the polygon that really holds the point
		}
		if off < least {
			least, best, found = off, Place{mesh.Vec{X: p.X, Y: height, Z: p.Z}, s, inside, polygon}, true
		}
	}
	return best, found
}

// heightAt returns the height of a polygon at a point in it or on its edge.
func (s *Surface) heightAt(polygon int32, at geom.Vec) float64 {
	return s.heightIn(s.polygons[polygon].layer, inward(at, s.centre(polygon)))
}

// polygonsAt appends the polygons that hold p, or miss it by no more than slack.
func (s *Surface) polygonsAt(dst []int32, p geom.Vec, slack float64) []int32 {
	return slices.DeleteFunc(s.polygonsInBox(dst, boxtree.Box{Min: p, Max: p}.Grow(slack)), func(polygon int32) bool {
		edges := s.edgesOf(polygon)
		a := edges[len(edges)-1].from
		for i := range edges {
			b := edges[i].from
			if turn := planar.Turn(a, b, p); turn < 0 && turn*turn > slack*slack*b.Sub(a).Dot(b.Sub(a)) {
				return true
			}
			a = b
		}
		return false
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

// depth returns how far p lies inside a polygon. Its sign is exact.
func (s *Surface) depth(polygon int32, p geom.Vec) float64 {
	edges, least := s.edgesOf(polygon), math.Inf(1)
	a := edges[len(edges)-1].from
	for i := range edges {
		b := edges[i].from
		if depth := planar.Turn(a, b, p) / a.Distance(b); depth < least {
			least = depth
		}
		a = b
	}
	return least
}

// pointNear returns a lattice point of the polygon within rounding of the lattice point p.
func (s *Surface) pointNear(polygon int32, p geom.Vec) (geom.Vec, bool) {
	for reach := 0.0; reach <= rounding; reach++ {
		for x := -reach; x <= reach; x++ {
			for y := -reach; y <= reach; y++ {
				if q := p.Add(geom.Vec{X: x, Y: y}); max(x, -x, y, -y) == reach && s.depth(polygon, q) >= 0 {
					return q, true
				}
			}
		}
	}
	return p, false
}

// touching appends the polygons that hold p: more than one if it lies on an edge or a vertex.
func (s *Surface) touching(dst []int32, p Place) []int32 {
	return s.spread(dst, p.polygon, func(a, b geom.Vec) bool {
		return planar.Turn(a, b, p.at) == 0 && a.Sub(p.at).Dot(b.Sub(p.at)) <= 0
	})
}

// spread appends a polygon, and those reached from it through the edges that are open. It is meant for a few.
func (s *Surface) spread(dst []int32, polygon int32, open func(from, to geom.Vec) bool) []int32 {
	first := len(dst)
	dst = append(dst, polygon)
	for i := first; i < len(dst); i++ {
		for e := s.polygons[dst[i]].first; e < s.polygons[dst[i]].end; e++ {
			if s.isWall(e) || !open(s.ends(e)) {
				continue
			}
			for other := range s.acrossOf(e) {
				if neighbour := s.edges[other].polygon; !slices.Contains(dst[first:], neighbour) {
					dst = append(dst, neighbour)
				}
			}
		}
	}
	return dst
}
