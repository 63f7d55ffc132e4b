package polymesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// Centre returns the mean of a polygon's corners.
func (m *Mesh) Centre(polygon int32) geom.Vec {
	var sum geom.Vec
	edges := m.Edges(polygon)
	for i := range edges {
		sum = sum.Add(edges[i].From())
	}
	return sum.Scale(1 / float64(len(edges)))
}

// AppendCorners appends the corners of a polygon.
func (m *Mesh) AppendCorners(dst []geom.Vec, polygon int32) []geom.Vec {
	for _, e := range m.Edges(polygon) {
		dst = append(dst, e.From())
	}
	return dst
}

// Area returns the area of a polygon seen from above, in world units.
func (m *Mesh) Area(polygon int32) float64 {
	edges, twice := m.Edges(polygon), 0.0
	for i := 2; i < len(edges); i++ {
		twice += planar.Turn(edges[0].From(), edges[i-1].From(), edges[i].From())
	}
	return twice / (2 * m.Scale * m.Scale)
}

// Depth returns how far p lies inside a polygon. For a lattice point its sign is exact.
func (m *Mesh) Depth(polygon int32, p geom.Vec) float64 {
	edges, least := m.Edges(polygon), math.Inf(1)
	a := edges[len(edges)-1].From()
	for i := range edges {
		b := edges[i].From()
		if depth := planar.Turn(a, b, p) / a.Distance(b); depth < least {
			least = depth
		}
		a = b
	}
	return least
}

// NearestIn returns the point of a polygon that is nearest to p.
func (m *Mesh) NearestIn(polygon int32, p geom.Vec) geom.Vec {
	edges, nearest, least := m.Edges(polygon), p, math.Inf(1)
	a := edges[len(edges)-1].From()
	for i := range edges {
		b := edges[i].From()
		if planar.Turn(a, b, p) < 0 {
			if q := geom.NearestOnSegment(a, b, p); q.Distance(p) < least {
				nearest, least = q, q.Distance(p)
			}
		}
		a = b
	}
	return nearest
}

// DistanceTo returns how far p lies outside a polygon.
func (m *Mesh) DistanceTo(polygon int32, p geom.Vec) float64 {
	return m.NearestIn(polygon, p).Distance(p)
}

// IsNear reports whether p is no further than slack from a polygon.
func (m *Mesh) IsNear(polygon int32, p geom.Vec, slack float64) bool {
	edges, inside := m.Edges(polygon), true
	a := edges[len(edges)-1].From()
	for i := range edges {
		b := edges[i].From()
		if turn := planar.Turn(a, b, p); turn < 0 {
			if turn*turn > slack*slack*b.Sub(a).Dot(b.Sub(a)) {
				return false
			}
			inside = false
		}
		a = b
	}
	return inside || m.DistanceTo(polygon, p) <= slack
}

// Touching appends a polygon that holds the lattice point p, and the others that do if p lies on an edge or a vertex.
func (m *Mesh) Touching(dst []int32, polygon int32, p geom.Vec) []int32 {
	return m.spread(dst, polygon, func(a, b geom.Vec) bool {
		return planar.Turn(a, b, p) == 0 && a.Sub(p).Dot(b.Sub(p)) <= 0
	})
}

// Around appends a polygon, and those that are joined to it within reach of p.
func (m *Mesh) Around(dst []int32, polygon int32, p geom.Vec, reach float64) []int32 {
	return m.spread(dst, polygon, func(a, b geom.Vec) bool {
		return geom.NearestOnSegment(a, b, p).Distance(p) <= reach
	})
}

// spread appends a polygon, and those reached from it through the edges that are open. It is meant for a few.
func (m *Mesh) spread(dst []int32, polygon int32, open func(from, to geom.Vec) bool) []int32 {
	first := len(dst)
	dst = append(dst, polygon)
	for i := first; i < len(dst); i++ {
		edges := m.Edges(dst[i])
		for side, next := len(edges)-1, 0; next < len(edges); side, next = next, next+1 {
			if edges[side].IsWall() || !open(edges[side].From(), edges[next].From()) {
				continue
			}
			for _, other := range m.Across(EdgeOf(dst[i], side)) {
				if !slices.Contains(dst[first:], PolygonOf(other)) {
					dst = append(dst, PolygonOf(other))
				}
			}
		}
	}
	return dst
}
