package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// ringSlack widens a search by what [Surface.away] can take off a distance for height: under two roundings.
const ringSlack = 2 * rounding

// Nearest returns the ground nearest to p, in the given piece or in [AnyPiece]. It keeps to the storey
// of p, unless that has no such ground. Distances are measured in space, or from above if p has no height.
func (s *Surface) Nearest(p mesh.Vec, piece int) (Place, bool) {
	p, _ = s.settle(p, math.Inf(1))
	place, _, ok := s.snap(p, piece)
	return place, ok
}

// settle gives p the height of the floor that it means, on the ground itself, before a radius or an
// obstacle narrows that.
// If p is just off the edge of another storey, which is within reach and nearer in space, it reports
// that and leaves p alone.
// So it does where there is no floor, and if p.Y is [mesh.MaxCoordinate] or more, which is no height.
func (s *Surface) settle(p mesh.Vec, reach float64) (settled mesh.Vec, offEdge bool) {
	if !hasHeight(p) {
		return p, false
	}
	floor, ok := s.whole.Closest(p)
	if !ok {
		return p, false
	}
	if off := math.Abs(floor.Y - p.Y); off > s.poly.Rise(s.poly.Tolerance) && reach > 0 {
		edge, found := s.whole.nearestEdge(p, AnyPiece, min(reach, off))
		if found && !s.whole.leadsTo(floor, edge.Vec) {
			return p, true
		}
	}
	return mesh.Vec{X: p.X, Y: floor.Y, Z: p.Z}, false
}

// snap returns the nearest ground on the storey of p, in the given piece or in [AnyPiece]. The storey is that of
// the nearest ground before any radius or obstacle.
// If it has no such ground, snap takes the nearest on another, and says so.
// Distances are measured in space, or from above if p has no height.
func (s *Surface) snap(p mesh.Vec, piece int) (place Place, otherStorey, ok bool) {
	if math.IsNaN(0*s.poly.Scaled(p).Length() + p.Y) {
		return Place{}, false, false
	}
	p.Y = min(max(p.Y, -sky), sky)
	place, ok = s.Closest(p)
	atHeight := !hasHeight(p) || math.Abs(place.Y-p.Y) <= s.poly.Rise(s.poly.Tolerance)
	if ok && atHeight && s.inPiece(place.polygon, piece) {
		return place, false, true
	}
	place, ok = s.nearestInSpace(p, piece)
	if !ok {
		return Place{}, false, false
	}
	anchor, named := s.whole.Closest(p)
	if hasHeight(p) {
		anchor, named = s.whole.nearestInSpace(p, AnyPiece)
	}
	// No storey is as low as a step, or as a unit is wide.
	lowestStorey := max(s.poly.Step, s.poly.Radius/s.poly.Scale)
	if !named || math.Abs(place.Y-anchor.Y) <= lowestStorey || s.whole.leadsTo(anchor, place.Vec) {
		return place, false, true
	}
	if whole, _ := s.whole.Closest(place.Vec); piece == AnyPiece || s.whole.Piece(whole) == s.whole.Piece(anchor) {
		if own, found := s.nearestFrom(anchor, p, piece); found {
			return own, false, true
		}
	}
	return place, true, true
}

// leadsTo reports whether a straight walk gets to a point, on its floor.
func (s *Surface) leadsTo(from Place, to mesh.Vec) bool {
	stop := s.Walk(from, to)
	return !stop.Hit && math.Abs(stop.Y-to.Y) <= s.poly.Step+s.poly.Rise(s.poly.Tolerance)
}

// away returns how far p is from a point of a polygon, in lattice units.
func (s *Surface) away(p mesh.Vec, polygon int32, on geom.Vec) float64 {
	across := on.Distance(s.poly.Scaled(p))
	if !hasHeight(p) { // of floors that are equally near, the highest
		return across - rounding*math.Atan(s.poly.HeightAt(polygon, on)*s.poly.Scale/planar.Reach)
	}
	return math.Hypot(across, (s.poly.HeightAt(polygon, on)-p.Y)*s.poly.Scale)
}

// nearestInSpace returns the nearest of the floors at p and of the edges that p is off, on any storey.
func (s *Surface) nearestInSpace(p mesh.Vec, piece int) (Place, bool) {
	at := s.poly.Scaled(p)
	best, least := int32(none), math.Inf(1)
	var buffer [16]int32
	for _, polygon := range s.poly.At(buffer[:0], at, 0) {
		if away := s.away(p, polygon, at); away < least && s.inPiece(polygon, piece) {
			best, least = polygon, away
		}
	}
	if edge, found := s.nearestEdge(p, piece, least/s.poly.Scale); found || best == none {
		return edge, found
	}
	return s.placeAt(best, p, s.floorHeight(best, at, p.Y)), true
}

// nearestEdge returns the nearest point of the walls that p is outside of, if that is within reach.
func (s *Surface) nearestEdge(p mesh.Vec, piece int, reach float64) (Place, bool) {
	at := s.poly.Scaled(p)
	best, bestAt, least := int32(none), geom.Vec{}, reach*s.poly.Scale
	visit := func(polygon int32) float64 {
		if !s.inPiece(polygon, piece) {
			return least + ringSlack
		}
		for e := range s.poly.Sides(polygon) {
			a, b := s.poly.Ends(e)
			if !s.poly.IsWall(e) || planar.Turn(a, b, at) >= 0 {
				continue
			}
			on := geom.NearestOnSegment(a, b, at)
			if on.Distance(at) > least+ringSlack {
				continue
			}
			if away := s.away(p, polygon, on); away < least {
				best, bestAt, least = polygon, on, away
			}
		}
		return least + ringSlack
	}
	s.poly.Near(at, least+ringSlack, visit)
	if best == none {
		return Place{}, false
	}
	return s.placeIn(best, bestAt), true
}

// nearestFrom spreads over the stitched surface from an anchor, in an ever wider circle round p,
// until it meets ground of s. A floor above or below is only met once the circle holds the way there.
func (s *Surface) nearestFrom(anchor Place, p mesh.Vec, piece int) (Place, bool) {
	q := s.whole.borrowSearch()
	defer q.release()
	at := s.poly.Scaled(p)
	best, bestAt, least := int32(none), geom.Vec{}, math.Inf(1)
	q.reset()
	q.offer(anchor.polygon, 0)
	for q.open.Len() > 0 {
		radius, whole := q.open.Pop()
		if radius >= least {
			break
		}
		bounds := boxtree.Around()
		for e := range q.Sides(whole) {
			a, b := q.Ends(e)
			bounds = bounds.Union(boxtree.Around(a))
			for _, other := range q.Across(e) {
				q.offer(polymesh.PolygonOf(other), max(radius, geom.NearestOnSegment(a, b, at).Distance(at)))
			}
		}
		q.scratch = s.poly.InBox(q.scratch[:0], bounds)
		for _, polygon := range q.scratch {
			on := s.poly.NearestIn(polygon, at)
			if !s.inPiece(polygon, piece) || on.Distance(at) >= least || !s.liesOn(polygon, on, whole) {
				continue
			}
			if away := max(radius, s.away(p, polygon, on)); away < least {
				best, bestAt, least = polygon, on, away
			}
		}
	}
	if best == none {
		return Place{}, false
	}
	return s.placeIn(best, bestAt), true
}

// offer queues a polygon, unless it has been queued as cheaply before.
func (q *search) offer(polygon int32, cost float64) {
	q.enter(polygonNode{polygon: polygon, cost: math.Inf(1)})
	if entered := &q.nodes[*q.entered.at(polygon)]; cost < entered.cost {
		entered.cost = cost
		q.open.Push(cost, polygon)
	}
}
