package tileset

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// mostDetail is how many corners the pieces of one polygon may have together. Detour numbers them with a byte.
const mostDetail = math.MaxUint8 - detour.MaxCorners

// A piece is the part of a face that lies on one facet. Pieces need not meet at one height, so steps stay steps.
type piece struct {
	outline []geom.Vec
	facet   polymesh.Facet
}

// heightAt returns the height of the piece's plane, also beyond its facet.
func (p *piece) heightAt(at geom.Vec) float64 {
	f := &p.facet
	rise := planar.Turn(f.At[2], f.At[0], at)*(f.Height[1]-f.Height[0]) +
		planar.Turn(f.At[0], f.At[1], at)*(f.Height[2]-f.Height[0])
	return f.Height[0] + rise/planar.Turn(f.At[0], f.At[1], f.At[2])
}

func (p *piece) centre() (sum geom.Vec) {
	for _, at := range p.outline {
		sum = sum.Add(at)
	}
	return sum.Scale(1 / float64(len(p.outline)))
}

// isHairline reports whether only rounding has made the piece.
func (p *piece) isHairline() bool {
	perimeter := 0.0
	for i, at := range p.outline {
		perimeter += at.Distance(p.outline[(i+1)%len(p.outline)])
	}
	return planar.TwiceArea(p.outline) <= perimeter
}

func cornersOf(pieces []piece) (count int) {
	for i := range pieces {
		count += len(pieces[i].outline)
	}
	return count
}

func byArea(a, b piece) int {
	return cmp.Compare(planar.TwiceArea(a.outline), planar.TwiceArea(b.outline))
}

// facetsUnder returns those that may give a face its heights.
func (x *exporter) facetsUnder(ring []int32) (facets []int32) {
	if layer := x.Polygon(x.sourceOf(ring)).Layer; layer != polymesh.TopLayer {
		for i, end := x.FacetsOf(layer); i < end; i++ {
			facets = append(facets, i)
		}
		return facets
	}
	bounds := x.boundsOf(ring)
	margin := min(bounds.Size().X, bounds.Size().Y) / 2
	spine := bounds.Grow(-margin)
	return x.FacetsAlong(nil, spine.Min, spine.Max, margin+1)
}

// piecesOf returns the pieces of a face, or one for all of it if it is plane.
func (x *exporter) piecesOf(ring []int32) (pieces []piece) {
	polygon, outline := x.sourceOf(ring), make([]geom.Vec, len(ring))
	for i, e := range ring {
		outline[i] = x.from(e)
	}
	layer := x.Polygon(polygon).Layer
	isTop := layer == polymesh.TopLayer
	if !isTop && x.Patches == nil { // a level facet stands for all of its height, so it need not hold the face
		return []piece{{outline, x.Facet(int32(layer))}}
	}
	var spare [2][]geom.Vec
	for _, i := range x.facetsUnder(ring) {
		p := piece{outline, x.Facet(i)}
		for k, a := range p.facet.At {
			spare[k%2] = planar.KeepLeft(spare[k%2][:0], p.outline, a, p.facet.At[(k+1)%3])
			p.outline = spare[k%2]
		}
		if !p.isHairline() && (!isTop || x.comesNearTop(polygon, &p)) {
			pieces = append(pieces, piece{slices.Clone(p.outline), p.facet})
		}
	}
	if isTop && cornersOf(pieces) <= 2*mostDetail { // with more, the face will be cut
		pieces = uppermost(pieces, x.Rise(polymesh.Rounding))
	}
	if len(pieces) == 0 {
		return nil
	}
	if whole := (piece{outline, slices.MaxFunc(pieces, byArea).facet}); x.standsFor(&whole, pieces) {
		return []piece{whole}
	}
	return pieces
}

// uppermost returns the parts of some pieces that no other is above by more than a margin.
func uppermost(pieces []piece, margin float64) (shown []piece) {
	bounds := make([]boxtree.Box, len(pieces))
	for i := range pieces {
		bounds[i] = boxtree.Around(pieces[i].outline...)
	}
	var parts, spare []piece
	for i := range pieces {
		parts = append(parts[:0], pieces[i])
		for k := range pieces {
			if !bounds[i].Meets(bounds[k]) {
				continue
			}
			spare = spare[:0]
			for n := range parts {
				spare = parts[n].appendClearOf(spare, &pieces[k], margin)
			}
			parts, spare = spare, parts
		}
		shown = append(shown, parts...)
	}
	return shown
}

// appendClearOf appends the convex parts of p that another piece does not hide.
func (p *piece) appendClearOf(dst []piece, other *piece, margin float64) []piece {
	if !boxtree.Around(p.outline...).Meets(boxtree.Around(other.outline...).Grow(-1)) {
		return append(dst, *p)
	}
	hidden, first := *p, len(dst)
	// Each side of the other's facet takes away what lies beyond it, and last what is not below it.
	for k := range 4 {
		inside := func(at geom.Vec) float64 {
			if k == 3 {
				return other.heightAt(at) - p.heightAt(at) - margin
			}
			return planar.Turn(other.facet.At[k], other.facet.At[(k+1)%3], at)
		}
		if !slices.ContainsFunc(hidden.outline, func(at geom.Vec) bool { return inside(at) > 0 }) {
			return append(dst[:first], *p)
		}
		beyond := piece{facet: p.facet}
		hidden.outline, beyond.outline = split(hidden.outline, inside)
		if !beyond.isHairline() {
			dst = append(dst, beyond)
		}
	}
	if hidden.isHairline() {
		return append(dst[:first], *p)
	}
	return dst
}

// split divides a convex loop by the sign of a linear function.
func split(loop []geom.Vec, value func(geom.Vec) float64) (positive, negative []geom.Vec) {
	for i, p := range loop {
		q := loop[(i+1)%len(loop)]
		atP, atQ := value(p), value(q)
		if atP >= 0 {
			positive = append(positive, p)
		}
		if atP <= 0 {
			negative = append(negative, p)
		}
		if atP*atQ < 0 {
			crossing := p.Lerp(q, atP/(atP-atQ))
			positive, negative = append(positive, crossing), append(negative, crossing)
		}
	}
	return positive, negative
}

// comesNearTop reports whether a piece is part of a polygon of the top layer, and not of a storey below.
func (x *exporter) comesNearTop(polygon int32, p *piece) bool {
	centre := p.centre()
	isNear := func(corner geom.Vec) bool {
		at := corner.Lerp(centre, 0.1)
		return math.Abs(p.heightAt(at)-x.HeightAt(polygon, at)) <= x.Step
	}
	return isNear(centre) || slices.ContainsFunc(p.outline, isNear)
}

// standsFor reports whether one plane has the heights of some pieces, and stays among them.
func (x *exporter) standsFor(whole *piece, pieces []piece) bool {
	allowed := max(x.Tolerance/x.Scale, x.Rise(polymesh.Rounding))
	low, high := math.Inf(1), math.Inf(-1)
	for i := range pieces {
		for _, at := range pieces[i].outline {
			height := pieces[i].heightAt(at)
			if math.Abs(height-whole.heightAt(at)) > allowed {
				return false
			}
			low, high = min(low, height), max(high, height)
		}
	}
	return !slices.ContainsFunc(whole.outline, func(at geom.Vec) bool {
		return whole.heightAt(at) < low-x.Step-allowed || whole.heightAt(at) > high+x.Step+allowed
	})
}

// addDetail gives a polygon of a tile the detail mesh of its face.
func (x *exporter) addDetail(t *detour.Tile, p *detour.Polygon, ring []int32) {
	pieces := x.piecesOf(ring)
	if cornersOf(pieces) > mostDetail {
		x.clipped++
		slices.SortStableFunc(pieces, byArea)
		for cornersOf(pieces) > mostDetail {
			pieces = pieces[max(1, len(pieces)/16):]
		}
	}
	var points []detour.Vec
	for _, v := range p.Vertices[:p.Corners] {
		points = append(points, t.Vertices[v])
	}
	first := len(t.DetailTriangles)
	for i := range pieces {
		var corners []uint8
		for _, at := range slices.Backward(pieces[i].outline) {
			corners = append(corners, x.numberOf(&points, narrow(x.World(at, pieces[i].heightAt(at)))))
		}
		t.DetailTriangles = x.appendFan(t.DetailTriangles, corners, points, p.Corners)
	}
	// Detour needs an edge on the outline, to put a point there that misses the polygon.
	onOutline := func(triangle detour.DetailTriangle) bool { return triangle.Edges != 0 }
	if !slices.ContainsFunc(t.DetailTriangles[first:], onOutline) {
		t.DetailTriangles = x.appendFan(t.DetailTriangles, []uint8{0, 1, 2, 3, 4, 5}[:p.Corners], points, p.Corners)
	}
	p.Detail = detour.Detail{
		FirstVertex: uint32(len(t.DetailVertices)), Vertices: uint8(len(points)) - p.Corners,
		FirstTriangle: uint32(first), Triangles: uint8(len(t.DetailTriangles) - first),
	}
	t.DetailVertices = append(t.DetailVertices, points[p.Corners:]...)
}

// numberOf returns the index of a point in a list, to which it is added unless rounding is all that sets it apart.
func (x *exporter) numberOf(points *[]detour.Vec, p detour.Vec) uint8 {
	i := slices.IndexFunc(*points, func(q detour.Vec) bool {
		return x.Scaled(widen(p)).Distance(x.Scaled(widen(q))) <= x.blur(p) &&
			math.Abs(float64(p[1]-q[1])) <= x.Rise(polymesh.Rounding)
	})
	if i < 0 {
		i = len(*points)
		*points = append(*points, p)
	}
	return uint8(i)
}

// blur returns how far the lattice and single precision can have moved a point, in lattice units.
func (x *exporter) blur(p detour.Vec) float64 {
	return polymesh.Rounding + 0x1p-22*float64(max(p[0], -p[0], p[2], -p[2]))*x.Scale
}

// appendFan appends the triangles of a convex loop of points. The first few points are the polygon's corners.
func (x *exporter) appendFan(
	dst []detour.DetailTriangle, loop []uint8, points []detour.Vec, corners uint8,
) []detour.DetailTriangle {
	at := func(i uint8) geom.Vec { return x.Scaled(widen(points[i])) }
	onOutline := func(a, b uint8) bool {
		for k := range corners {
			isOn := func(i uint8) bool {
				return geom.NearestOnSegment(at(k), at((k+1)%corners), at(i)).Distance(at(i)) <= 2*x.blur(points[i])
			}
			if isOn(a) && isOn(b) {
				return true
			}
		}
		return false
	}
	for i := 2; i < len(loop); i++ {
		triangle := detour.DetailTriangle{Corners: [3]uint8{loop[0], loop[i-1], loop[i]}}
		if loop[0] == loop[i-1] || loop[i-1] == loop[i] || loop[i] == loop[0] {
			continue
		}
		for k, a := range triangle.Corners {
			if onOutline(a, triangle.Corners[(k+1)%3]) {
				triangle.Edges |= 1 << (2 * k)
			}
		}
		dst = append(dst, triangle)
	}
	return dst
}
