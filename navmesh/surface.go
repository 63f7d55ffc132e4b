package navmesh

import (
	"iter"
	"slices"
	"sort"
	"sync"

	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const (
	none     = polymesh.None
	rounding = polymesh.Rounding
)

// A Surface is walkable ground as convex polygons. It is read-only and safe for concurrent use.
type Surface struct {
	poly  *polymesh.Mesh
	whole *Surface // the ground itself, before any radius or area
	built *Surface // the last one that was built and not edited; it may be this one
	*source

	hints      []int32 // by triangle of the source: a polygon on it, or none; an edit may have put another there
	branchings branchings
	landmarks  memo.Cache[struct{}, *landmarks] // only of a built surface

	byArea       func() *areaTable
	firstPolygon func() []int // by tile, and last the number of polygons
}

// A source is the triangles that a surface was stitched from. The polygons do not need
// them, but they find a point's floor faster, and give heights that no rounding has touched.
type source struct {
	mesh       *mesh.Mesh
	options    Options
	tileSize   int
	alone      []bool // by triangle: it is ground, with no other above or below it
	seams      [][2]mesh.Vec
	firstStrip int
	baking     *baking // nil unless it was baked; mesh is then what that has left of the raw geometry
}

// derive returns a surface of the same ground as s, with other polygons.
func (s *Surface) derive(poly *polymesh.Mesh) *Surface {
	d := &Surface{poly: poly, whole: s.whole, built: s.built, source: s.source, hints: s.hints}
	d.byArea, d.firstPolygon = sync.OnceValue(d.newAreaTable), sync.OnceValue(d.countPolygons)
	return d
}

func (s *Surface) countPolygons() []int {
	first := make([]int, len(s.poly.Tiles)+1)
	for tile, t := range s.poly.Tiles {
		first[tile+1] = first[tile] + len(t.Polygons)
	}
	return first
}

// polygonNumber turns a number below [Surface.Polygons] into one of the polymesh, whose numbers have gaps.
func (s *Surface) polygonNumber(i int) int32 {
	first := s.firstPolygon()
	tile := sort.SearchInts(first, i+1) - 1
	return polymesh.PolygonAt(tile, i-first[tile])
}

func plan(p mesh.Vec) geom.Vec { return polymesh.Plan(p) }

func unit(v geom.Vec) geom.Vec { return planar.Unit(v) }

// Bytes returns the memory that s holds beside the surface that it was made from.
func (s *Surface) Bytes() int {
	bytes := s.poly.Bytes()
	if s == s.built {
		bytes += 4 * len(s.hints)
	}
	for _, l := range s.landmarks.Values() {
		bytes += l.Bytes()
	}
	if s == s.whole && s == s.built {
		bytes += s.poly.Ground.Bytes() + len(s.alone) + 48*len(s.seams)
		if s.baking != nil {
			bytes += s.mesh.Bytes() + 4*len(s.baking.sources)
		}
	}
	return bytes
}

// Polygons returns the number of convex polygons, as a bound for [Surface.Polygon].
func (s *Surface) Polygons() int { return s.firstPolygon()[len(s.poly.Tiles)] }

// Polygon appends the corners of polygon i, in the order that makes it face up. Only its corners follow the ground.
func (s *Surface) Polygon(dst []mesh.Vec, i int) []mesh.Vec {
	for _, e := range slices.Backward(s.poly.Edges(s.polygonNumber(i))) {
		dst = append(dst, s.poly.Vertex(e.Vertex).Position)
	}
	return dst
}

// Outline yields the two ends of each straight stretch of the ground's edge.
func (s *Surface) Outline() iter.Seq2[mesh.Vec, mesh.Vec] {
	return func(yield func(from, to mesh.Vec) bool) {
		for e := range s.poly.AllEdges() {
			if s.poly.IsWall(e) && !yield(s.poly.Position(e), s.poly.Position(s.poly.Next(e))) {
				return
			}
		}
	}
}

// Seams yields the two ends of each stretch where stitching joined edges that are not identical.
func (s *Surface) Seams() iter.Seq2[mesh.Vec, mesh.Vec] {
	return func(yield func(from, to mesh.Vec) bool) {
		for _, seam := range s.seams {
			if !yield(seam[0], seam[1]) {
				return
			}
		}
	}
}

// Strips yields the triangles that stitching laid over cracks. They face up, and overlap both banks a little.
func (s *Surface) Strips() iter.Seq[mesh.Triangle] {
	return func(yield func(mesh.Triangle) bool) {
		for i := s.firstStrip; i < len(s.poly.Triangles); i++ {
			f := s.poly.Facet(int32(i))
			corner := func(k int) mesh.Vec { return s.poly.World(f.At[k], f.Height[k]) }
			if !yield(mesh.Triangle{corner(0), corner(2), corner(1)}) {
				return
			}
		}
	}
}
