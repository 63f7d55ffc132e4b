package polymesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// HeightAt returns the height of a polygon at a point in it or on its edge.
//
// Within rounding of an edge, the highest facet may be that of a cliff or a storey that begins there.
// So the height is first taken where the polygon is clear of its edges, or for a sliver in a neighbour.
func (m *Mesh) HeightAt(polygon int32, p geom.Vec) float64 {
	if m.level {
		return m.Points[0].Height
	}
	if height, sure := m.ownHeight(polygon, p); sure {
		return height
	}
	const reach = 4 * Rounding // past a sliver, which is up to two roundings wide, with as much to spare
	var buffer [16]int32
	for _, neighbour := range m.Around(buffer[:0], polygon, p, reach)[1:] {
		if height, sure := m.ownHeight(neighbour, m.NearestIn(neighbour, p)); sure {
			return m.heightNear(p, height)
		}
	}
	return m.heightNear(p, m.edgeHeight(polygon, p))
}

// ownHeight reports false for a polygon that is too thin to tell.
func (m *Mesh) ownHeight(polygon int32, p geom.Vec) (height float64, sure bool) {
	if layer := m.Polygon(polygon).Layer; layer != TopLayer {
		return m.layerHeight(layer, p), true
	}
	probe := p
	if depth := m.Depth(polygon, p); depth < Rounding {
		centre := m.Centre(polygon)
		room := m.Depth(polygon, centre)
		if room < Rounding {
			return 0, false
		}
		probe = p.Lerp(centre, (Rounding-depth)/(room-depth)) // depth is concave, so this is enough
	}
	f, found := m.topFacet(probe)
	switch {
	case !found:
		return 0, false
	case probe == p || f.Distance(p) <= Rounding:
		return f.HeightAt(p), true
	}
	return m.heightNear(p, f.HeightAt(p)), true
}

// layerHeight returns the height of a layer's first facet at p, as Detour does, or else of its nearest.
func (g *Ground) layerHeight(l Layer, p geom.Vec) float64 {
	first, end := g.FacetsOf(l)
	nearest, least := first, math.Inf(1)
	for i := first; i < end && end-first > 1 && least > 0; i++ {
		f := g.Facet(i)
		if distance := f.Distance(p); distance < least {
			nearest, least = i, distance
		}
	}
	f := g.Facet(nearest)
	return f.HeightAt(p)
}

// edgeHeight returns the height between the ends of the polygon's edge that is nearest to p.
func (m *Mesh) edgeHeight(polygon int32, p geom.Vec) (height float64) {
	least := math.Inf(1)
	for e := range m.Sides(polygon) {
		a, b := m.Ends(e)
		share := geom.Along(a, b, p)
		if away := a.Lerp(b, share).Distance(p); away < least {
			least, height = away, m.Position(e).Y*(1-share)+m.Position(m.Next(e)).Y*share
		}
	}
	return height
}

// topFacet returns the highest facet at p, or in a filled pinhole the nearest.
func (g *Ground) topFacet(p geom.Vec) (top Facet, found bool) {
	var buffer [64]int32
	nearest, height := math.Inf(1), 0.0
	for _, i := range g.FacetsAlong(buffer[:0], p, p, g.Gap+Rounding) {
		f := g.Facet(i)
		distance := f.Distance(p)
		if distance > nearest {
			continue
		}
		if h := f.HeightAt(p); distance < nearest || h > height {
			top, found, nearest, height = f, true, distance, h
		}
	}
	return top, found
}

// heightNear returns the height of the facet within rounding of p that comes nearest to a guess.
func (g *Ground) heightNear(p geom.Vec, guess float64) float64 {
	var buffer [64]int32
	height, least := guess, math.Inf(1)
	for _, i := range g.FacetsAlong(buffer[:0], p, p, Rounding) {
		f := g.Facet(i)
		if h := f.HeightAt(p); math.Abs(h-guess) < least && f.Distance(p) <= Rounding {
			height, least = h, math.Abs(h-guess)
		}
	}
	return height
}
