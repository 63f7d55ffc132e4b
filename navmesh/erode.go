package navmesh

import (
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// maxStampCorners bounds the memory of a cut, which takes most of a kilobyte for each.
const maxStampCorners = 1 << 22

// Erode returns where the centre of a round unit can be. Every point of the result
// is at least 99% of the radius from the edge of its own floor, and every point of s
// that is a full radius from it remains.
//
// The nearest bit of edge to any point is either straight across a wall or a
// corner. So it cuts away a strip along each wall, and a sector round each corner.
func (s *Surface) Erode(radius float64) (*Surface, error) {
	if !(radius >= 0) || math.IsInf(radius, 1) {
		return nil, fmt.Errorf("a radius must be finite and not negative, not %v", radius)
	}
	reach := min(radius*s.scale, 2*planar.Reach)
	if reach < rounding || s.Pieces() == 0 {
		return s, nil
	}
	stamps, ok := s.edgeStamps(reach, maxStampCorners)
	if !ok {
		return nil, format.OverLimit("", "radius %v: the ground has too many walls and corners: rounding them takes more than the limit of %d edges", radius, maxStampCorners)
	}
	eroded, err := s.cutAll(stamps)
	if err != nil {
		return nil, fmt.Errorf("radius %v: %w", radius, err)
	}
	eroded.radius += reach
	return eroded, nil
}

// edgeStamps reports false once the stamps have too many corners.
func (s *Surface) edgeStamps(radius float64, cornersLeft int) (stamps []stamp, ok bool) {
	for _, p := range s.polygons {
		for e := p.first; e < p.end; e++ {
			if !s.isWall(e) {
				continue
			}
			first := len(stamps)
			stamps = s.appendWallStamps(stamps, e, radius)
			for _, added := range stamps[first:] {
				cornersLeft -= len(added.loop)
			}
			if cornersLeft < 0 {
				return nil, false
			}
		}
	}
	return stamps, true
}

// appendWallStamps appends the strip along a wall, and the sectors at its ends that no other wall has.
func (s *Surface) appendWallStamps(stamps []stamp, wall int32, radius float64) []stamp {
	a, b := s.ends(wall)
	polygon, normal := s.edges[wall].polygon, unit(b.Sub(a)).Left()
	strip := onLattice([]geom.Vec{a, b, b.Add(normal.Scale(radius)), a.Add(normal.Scale(radius))})
	// Spreading only away from the wall keeps a strip from doubling back under a ramp.
	stamps = append(stamps, s.blockFrom(polygon, strip, func(e int32) bool {
		from, to := s.ends(e)
		return to.Sub(from).Dot(b.Sub(a)) < 0 && meetsConvex(strip, from, to)
	}))
	switch v := &s.vertices[s.edges[wall].vertex]; v.kind {
	case corner:
		stamps = s.appendSector(stamps, wall, a, wedge{normal, unit(a.Sub(s.edges[v.before].from)).Left()}, radius)
	case tangle:
		stamps = s.appendSector(stamps, wall, a, wedge{normal, normal.Scale(-1)}, radius)
	}
	if s.vertices[s.edges[s.next(wall)].vertex].kind == tangle {
		stamps = s.appendSector(stamps, wall, b, wedge{normal.Scale(-1), normal}, radius)
	}
	return stamps
}

// appendSector appends the stamp between two directions at an end of a wall. It turns
// round that end, away from the wall, and no further than it must: floors may spiral there.
func (s *Surface) appendSector(stamps []stamp, wall int32, at geom.Vec, span wedge, radius float64) []stamp {
	loop := onLattice(appendArc([]geom.Vec{at}, at, span.right, span.left, radius))
	if twiceArea(loop) <= 0 {
		return stamps
	}
	anticlockwise := at == s.edges[wall].from
	return append(stamps, s.blockFrom(s.edges[wall].polygon, loop, func(e int32) bool {
		switch from, to := s.ends(e); at {
		case to:
			_, next := s.ends(s.next(e))
			return anticlockwise && !wedge{next.Sub(at), from.Sub(at)}.holds(span.left)
		case from:
			return !anticlockwise && !wedge{to.Sub(at), s.edges[s.prev(e)].from.Sub(at)}.holds(span.right)
		default:
			return planar.Turn(from, to, at) > 0 && geom.NearestOnSegment(from, to, at).Distance(at) <= radius+rounding && meetsConvex(loop, from, to)
		}
	}))
}

// blockFrom returns a stamp that blocks a loop on a polygon, and on those reached from it through the edges that are open.
func (s *Surface) blockFrom(polygon int32, loop []geom.Vec, open func(e int32) bool) stamp {
	targets := []target{{polygon: polygon}}
	for i := 0; i < len(targets); i++ {
		here := targets[i]
		for e := s.polygons[here.polygon].first; e < s.polygons[here.polygon].end; e++ {
			if s.isWall(e) || !open(e) {
				continue
			}
			next := target{beyond: s.extend(here.beyond, e)}
			for other := range s.acrossOf(e) {
				if next.polygon = s.edges[other].polygon; isNews(targets, next) {
					targets = append(targets, next)
				}
			}
		}
	}
	return stamp{loop, float32(math.Inf(1)), targets}
}

// isNews reports whether a target adds to the others. A few ways to one polygon will do, in a tangle too.
func isNews(targets []target, t target) bool {
	const maxWays = 4
	ways := 0
	for _, other := range targets {
		if other.polygon != t.polygon {
			continue
		}
		ways++
		if other.beyond == t.beyond || other.beyond == 0 || ways == maxWays && t.beyond != 0 {
			return false
		}
	}
	return true
}
