package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// heightAt returns the height of a polygon at a point in it or on its edge.
//
// Within rounding of an edge, the highest facet may be that of a cliff or a storey that begins there.
// So the height is first taken where the polygon is clear of its edges, or in a sliver from its corners.
func (s *Surface) heightAt(polygon int32, p geom.Vec) float64 {
	if l := s.polygons[polygon].layer; l != topLayer {
		return s.facets[l].heightAt(p)
	}
	probe := p
	if depth := s.depth(polygon, p); depth < rounding {
		centre := s.centre(polygon)
		room := s.depth(polygon, centre)
		if room < rounding {
			return s.heightNear(p, s.edgeHeight(polygon, p))
		}
		probe = p.Lerp(centre, (rounding-depth)/(room-depth)) // depth is concave, so this is enough
	}
	f := s.topFacet(probe)
	switch {
	case f == nil:
		return s.edgeHeight(polygon, p)
	case probe == p || f.distance(p) <= rounding:
		return f.heightAt(p)
	}
	return s.heightNear(p, f.heightAt(p))
}

// edgeHeight returns the height between the ends of the polygon's edge that is nearest to p.
func (s *Surface) edgeHeight(polygon int32, p geom.Vec) (height float64) {
	least := math.Inf(1)
	for e := s.polygons[polygon].first; e < s.polygons[polygon].end; e++ {
		a, b := s.ends(e)
		share := geom.Along(a, b, p)
		if away := a.Lerp(b, share).Distance(p); away < least {
			least, height = away, s.positionOf(e).Y*(1-share)+s.positionOf(s.next(e)).Y*share
		}
	}
	return height
}

// facetsNear appends the facets that may lie within a gap of p.
func (g *ground) facetsNear(dst []int32, p geom.Vec) []int32 {
	if g.sliverTree != nil {
		dst = g.sliverTree.OnSegment(dst, p, p, g.gap+rounding)
	}
	if len(dst) == 0 {
		dst = g.facetTree.InBox(dst, boxtree.Around(p).Grow(g.gap+rounding))
	}
	return dst
}

// topFacet returns the highest facet at p, or in a filled pinhole the nearest.
func (g *ground) topFacet(p geom.Vec) (top *facet) {
	at := g.world(p, 0)
	if floor, found := g.mesh.Top(at.X, at.Z); found && g.alone[floor.Triangle] != none {
		return &g.facets[g.alone[floor.Triangle]]
	}
	var buffer [32]int32
	nearest, height := math.Inf(1), 0.0
	for _, i := range g.facetsNear(buffer[:0], p) {
		f := &g.facets[i]
		if distance, h := f.distance(p), f.heightAt(p); distance < nearest || distance == nearest && h > height {
			top, nearest, height = f, distance, h
		}
	}
	return top
}

// heightNear returns the height of the facet within rounding of p that comes nearest to a guess.
func (g *ground) heightNear(p geom.Vec, guess float64) float64 {
	var buffer [32]int32
	height, least := guess, math.Inf(1)
	for _, i := range g.facetsNear(buffer[:0], p) {
		f := &g.facets[i]
		if h := f.heightAt(p); math.Abs(h-guess) < least && f.distance(p) <= rounding {
			height, least = h, math.Abs(h-guess)
		}
	}
	return height
}
