package navmesh

import (
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/planar"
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
	blocked := float32(math.Inf(1))
	var fan []int32
	for polygon, p := range s.polygons {
		for e := p.first; e < p.end; e++ {
			if !s.isWall(e) {
				continue
			}
			first := len(stamps)
			a, b := s.ends(e)
			normal := unit(b.Sub(a)).Left()
			strip := onLattice([]geom.Vec{a, b, b.Add(normal.Scale(radius)), a.Add(normal.Scale(radius))})
			// Spreading only away from the wall keeps a strip from doubling back under a ramp.
			stamps = append(stamps, stamp{strip, blocked, s.spread(nil, int32(polygon), func(from, to geom.Vec) bool {
				return to.Sub(from).Dot(b.Sub(a)) < 0 && meetsConvex(strip, from, to)
			})})
			if v := &s.vertices[s.edges[e].vertex]; v.kind != plainVertex {
				fan = s.fan(fan[:0], e)
				stamps = s.appendSector(stamps, v, fan, normal, radius)
			}
			for _, added := range stamps[first:] {
				if cornersLeft -= len(added.loop); cornersLeft < 0 {
					return nil, false
				}
			}
		}
	}
	return stamps, true
}

// appendSector appends the stamp round a vertex, whose wall has the given normal.
func (s *Surface) appendSector(stamps []stamp, v *vertex, fan []int32, normal geom.Vec, radius float64) []stamp {
	at := s.edges[v.edge].from
	var loop []geom.Vec
	if v.kind == corner {
		loop = appendArc([]geom.Vec{at}, at, normal, unit(at.Sub(s.edges[v.before].from)).Left(), radius)
	} else {
		loop = appendArc(nil, at, normal, normal.Scale(-1), radius)
		loop = appendArc(loop[:len(loop)-1], at, normal.Scale(-1), normal, radius)
	}
	if loop = onLattice(loop); twiceArea(loop) <= 0 {
		return stamps
	}
	var polygons []int32
	for _, e := range fan {
		polygons = s.spread(polygons, s.edges[e].polygon, func(from, to geom.Vec) bool {
			return planar.Turn(from, to, at) > 0 && geom.NearestOnSegment(from, to, at).Distance(at) <= radius+rounding
		})
	}
	return append(stamps, stamp{loop, float32(math.Inf(1)), polygons})
}
