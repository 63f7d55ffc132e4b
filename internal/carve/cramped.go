package carve

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// Ground that is baked from a detailed level has a fringe of ledges and nooks, with hundreds of walls within one
// radius. Their cutters would all cross each other, only to take away what plainly has no room.

// surely is the share of the radius that every chord of an arc leaves blocked, with some to spare.
const surely = 0.98

// isSpeck reports whether a polygon's whole connected component is smaller than a unit.
func isSpeck(m *polymesh.Mesh, polygon int32, radius float64) bool {
	least := surely*radius - 2*rounding
	return least > 0 && m.Areas()[m.Rank(polygon)]*m.Scale*m.Scale < math.Pi*least*least
}

// isCramped reports whether all of a polygon is within the radius of one wall at one of its corners.
func isCramped(m *polymesh.Mesh, polygon int32, radius float64) bool {
	edges, reach := m.Edges(polygon), surely*radius-2*rounding
	for side := range edges {
		e := polymesh.EdgeOf(polygon, side)
		from, to := m.Ends(e)
		// At a fork, a wall counts only if every branch has one.
		if v := m.Vertex(edges[side].Vertex); v.Before == none || v.Kind == polymesh.Branch {
			continue
		}
		if !m.IsWall(e) {
			to = from
		}
		isClear := func(e polymesh.Edge) bool {
			return geom.NearestOnSegment(from, to, e.From()).Distance(e.From()) > reach
		}
		if !slices.ContainsFunc(edges, isClear) {
			return true
		}
	}
	return false
}
