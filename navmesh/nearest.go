package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/planar"
	"walkmap.example/walkmap/mesh"
)

// Nearest returns the ground nearest to p seen from above, in the given piece or in
// [AnyPiece]. Of floors equally near, it takes the one whose height is nearest to p.Y.
func (s *Surface) Nearest(p mesh.Vec, piece int) (Place, bool) {
	if place, ok := s.Closest(p); ok && (piece == AnyPiece || piece == s.Piece(place)) {
		return place, true
	}
	target := s.scaled(plan(p))
	if distance := target.Length(); math.IsNaN(distance+p.Y) || math.IsInf(distance, 0) {
		return Place{}, false
	}
	p.Y = min(max(p.Y, -sky), sky)
	best, bestAt, least := int32(none), geom.Vec{}, math.Inf(1)
	visit := func(polygon int32) float64 {
		if s.replaced(polygon) || piece != AnyPiece && int(s.polygons[polygon].piece) != piece {
			return least + rounding
		}
		at := s.nearestIn(polygon, target)
		distance := at.Distance(target)
		if distance < least-rounding || best == none ||
			distance <= least+rounding && math.Abs(s.heightAt(polygon, at)-p.Y) < math.Abs(s.heightAt(best, bestAt)-p.Y)-s.step {
			best, bestAt = polygon, at
		}
		least = min(least, distance)
		return least + rounding
	}
	s.tree.Near(target, least, visit)
	s.lateTree.Near(target, least+rounding, func(i int32) float64 { return visit(s.firstLate + i) })
	if best == none {
		return Place{}, false
	}
	return s.placeIn(best, bestAt), true
}

// nearestIn returns the point of a polygon that is nearest to p.
func (s *Surface) nearestIn(polygon int32, p geom.Vec) geom.Vec {
	edges, nearest, least := s.edgesOf(polygon), p, math.Inf(1)
	a := edges[len(edges)-1].from
	for i := range edges {
		b := edges[i].from
		if planar.Turn(a, b, p) < 0 {
			if q := geom.NearestOnSegment(a, b, p); q.Distance(p) < least {
				nearest, least = q, q.Distance(p)
			}
		}
		a = b
	}
	return nearest
}

// placeIn makes a Place of a point of a polygon. Callers hand its coordinates back
// later, so where pieces touch it steps inward until those mean this piece.
func (s *Surface) placeIn(polygon int32, p geom.Vec) Place {
	place := s.placeNear(polygon, p)
	for stride := 4.0 * rounding; stride < 1<<12 && s.depth(polygon, place.at) <= rounding; stride *= 8 {
		if again, _ := s.Closest(place.Vec); s.Piece(again) == s.Piece(place) {
			break
		}
		centre := s.centre(polygon)
		place = s.placeNear(polygon, p.Lerp(centre, min(1, stride/p.Distance(centre))))
	}
	return place
}

// placeNear returns p in a polygon. On the outline it may move a hair inward, so that the mesh too finds ground there.
func (s *Surface) placeNear(polygon int32, p geom.Vec) Place {
	centre := s.centre(polygon)
	at, ok := s.pointNear(polygon, planar.Round(p))
	for !ok && p.Distance(centre) > 1 { // the tip of a sliver may hold no lattice point
		p = p.Lerp(centre, 0.25)
		at, ok = s.pointNear(polygon, planar.Round(p))
	}
	if !ok {
		at = s.edgesOf(polygon)[0].from
		p = at
	}
	height := s.heightAt(polygon, p)
	for _, q := range [2]geom.Vec{p, inward(p, centre)} {
		position := s.world(q, height)
		if floor, found := s.mesh.Closest(position); found && math.Abs(floor.Height-height) <= s.step {
			position.Y = floor.Height
			return Place{position, s, at, polygon}
		}
	}
	return Place{s.world(p, height), s, at, polygon}
}
