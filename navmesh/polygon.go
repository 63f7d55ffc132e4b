package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// depth returns how far p lies inside a polygon. For a lattice point its sign is exact.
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

func (s *Surface) distanceTo(polygon int32, p geom.Vec) float64 {
	return s.nearestIn(polygon, p).Distance(p)
}

// isNear reports whether p is no further than slack from a polygon.
func (s *Surface) isNear(polygon int32, p geom.Vec, slack float64) bool {
	edges, inside := s.edgesOf(polygon), true
	a := edges[len(edges)-1].from
	for i := range edges {
		b := edges[i].from
		if turn := planar.Turn(a, b, p); turn < 0 {
			if turn*turn > slack*slack*b.Sub(a).Dot(b.Sub(a)) {
				return false
			}
			inside = false
		}
		a = b
	}
	return inside || s.distanceTo(polygon, p) <= slack
}

// touching appends the polygons that hold p: more than one if it lies on an edge or a vertex.
func (s *Surface) touching(dst []int32, p Place) []int32 {
	return s.spread(dst, p.polygon, func(a, b geom.Vec) bool {
		return planar.Turn(a, b, p.at) == 0 && a.Sub(p.at).Dot(b.Sub(p.at)) <= 0
	})
}

// around appends a polygon, and those that are joined to it within reach of p.
func (s *Surface) around(dst []int32, polygon int32, p geom.Vec, reach float64) []int32 {
	return s.spread(dst, polygon, func(a, b geom.Vec) bool { return geom.NearestOnSegment(a, b, p).Distance(p) <= reach })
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
