package polymesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// Ground is what a mesh shares with all that are derived from it: the lattice, the tolerances and the heights.
type Ground struct {
	Lattice
	Step      float64 // floors that are no further apart are one; in world units
	Gap       float64 // how far a polygon can reach beyond the facets, in lattice units
	Tolerance float64 // how far a caller's point may miss its polygon, in lattice units

	Points    []Point
	Triangles [][3]int32 // the facets, anticlockwise; neighbours in space should be neighbours here
	// Patches are set where the polygons were baked with heights of their own. Each is a run of facets,
	// from its number here up to the next, and is the layer of one such polygon.
	Patches []int32

	level   bool           // all points have one height, as on a grid
	runs    *boxtree.Tree  // each box is round facetsPerRun facets
	slivers *boxtree.Tight // of single facets, if their boxes overlap too much
	owner   any            // keeps the arrays valid, if they lie in a prepared file
}

// A Point is a corner of a facet.
type Point struct {
	X, Z   int32
	Height float64 // in world units
}

// A Layer tells apart polygons that lie above each other. The highest floor at
// every spot is TopLayer; a floor below it has the number of its facet.
// In a ground with patches, every layer is the number of a patch.
type Layer int32

// TopLayer is the highest floor.
const TopLayer Layer = None

// Facet returns a facet by its number.
func (g *Ground) Facet(i int32) (f Facet) {
	for k, corner := range g.Triangles[i] {
		p := &g.Points[corner]
		f.At[k], f.Height[k] = geom.Vec{X: float64(p.X), Y: float64(p.Z)}, p.Height
	}
	return f
}

// FacetsOf returns the facets of a layer other than TopLayer: from first, up to end.
func (g *Ground) FacetsOf(l Layer) (first, end int32) {
	if len(g.Patches) > 0 {
		return g.Patches[l], g.Patches[l+1]
	}
	return int32(l), int32(l) + 1
}

// LargestFacet returns that of a layer other than TopLayer.
func (g *Ground) LargestFacet(l Layer) (largest int32) {
	most := 0.0
	for i, end := g.FacetsOf(l); i < end; i++ {
		f := g.Facet(i)
		if area := planar.Turn(f.At[0], f.At[1], f.At[2]); area > most {
			largest, most = i, area
		}
	}
	return largest
}

// layers returns how many there are beside TopLayer.
func (g *Ground) layers() int {
	if len(g.Patches) > 0 {
		return len(g.Patches) - 1
	}
	return len(g.Triangles)
}

// facetsPerRun trades the time of a lookup against memory: a tree over single facets is larger than the facets.
const facetsPerRun = 8

// IndexFacets must be called once the facets are complete. Slivers may be nil.
func (g *Ground) IndexFacets(slivers *boxtree.Tight) {
	boxes := slices.Repeat([]boxtree.Box{boxtree.Around()}, (len(g.Triangles)+facetsPerRun-1)/facetsPerRun)
	for i := range g.Triangles {
		f := g.Facet(int32(i))
		boxes[i/facetsPerRun] = boxes[i/facetsPerRun].Union(f.Bounds())
	}
	differs := func(p Point) bool { return p.Height != g.Points[0].Height }
	g.level = len(g.Points) > 0 && !slices.ContainsFunc(g.Points, differs)
	g.runs, g.slivers = boxtree.New(boxes), slivers
}

// IsLevel reports whether all the ground has one height.
func (g *Ground) IsLevel() bool { return g.level }

// FacetsAlong appends to an empty dst the facets that may come within margin of the segment from a to b.
func (g *Ground) FacetsAlong(dst []int32, a, b geom.Vec, margin float64) []int32 {
	if g.slivers != nil {
		return g.slivers.OnSegment(dst, a, b, margin)
	}
	dst = g.runs.OnSegment(dst, a, b, margin)
	runs, bounds := len(dst), boxtree.Around(a, b).Grow(margin)
	for _, run := range dst {
		for i := run * facetsPerRun; int(i) < min(int(run+1)*facetsPerRun, len(g.Triangles)); i++ {
			if f := g.Facet(i); f.Bounds().Meets(bounds) {
				dst = append(dst, i)
			}
		}
	}
	return slices.Delete(dst, 0, runs)
}

// Bytes returns the memory of g.
func (g *Ground) Bytes() int {
	return bytesOf(g.Points) + bytesOf(g.Triangles) + bytesOf(g.Patches) + g.runs.Bytes() + g.slivers.Bytes()
}
