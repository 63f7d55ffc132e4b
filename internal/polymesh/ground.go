package polymesh

import (
	"math"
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

	level   bool           // all points have one height, as on a grid
	runs    *boxtree.Tree  // each box is round facetsPerRun facets
	slivers *boxtree.Tight // of single facets, if their boxes overlap too much
}

// A Point is a corner of a facet.
type Point struct {
	X, Z   int32
	Height float64 // in world units
}

// A Layer tells apart polygons that lie above each other. The highest floor at
// every spot is TopLayer; a floor below it has the number of its facet.
type Layer int32

// TopLayer is the highest floor.
const TopLayer Layer = None

// A Facet is a floor triangle on the lattice, anticlockwise.
type Facet struct {
	At     [3]geom.Vec
	Height [3]float64
}

// Facet returns a facet by its number.
func (g *Ground) Facet(i int32) (f Facet) {
	for k, corner := range g.Triangles[i] {
		p := &g.Points[corner]
		f.At[k], f.Height[k] = geom.Vec{X: float64(p.X), Y: float64(p.Z)}, p.Height
	}
	return f
}

// HeightAt returns the height of f's plane at p, kept within the heights of its corners.
func (f *Facet) HeightAt(p geom.Vec) float64 {
	rise := planar.Turn(f.At[2], f.At[0], p)*(f.Height[1]-f.Height[0]) + planar.Turn(f.At[0], f.At[1], p)*(f.Height[2]-f.Height[0])
	low, high := f.Span()
	return min(max(f.Height[0]+rise/planar.Turn(f.At[0], f.At[1], f.At[2]), low), high)
}

// Span returns the lowest and the highest height of f.
func (f *Facet) Span() (low, high float64) {
	return min(f.Height[0], f.Height[1], f.Height[2]), max(f.Height[0], f.Height[1], f.Height[2])
}

// Bounds returns the box round f.
func (f *Facet) Bounds() boxtree.Box { return boxtree.Around(f.At[:]...) }

// Distance returns how far p lies outside f.
func (f *Facet) Distance(p geom.Vec) float64 {
	least := math.Inf(1)
	for k, a := range f.At {
		if b := f.At[(k+1)%3]; planar.Turn(a, b, p) < 0 {
			least = min(least, geom.NearestOnSegment(a, b, p).Distance(p))
		}
	}
	if math.IsInf(least, 1) {
		return 0
	}
	return least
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
	g.level = len(g.Points) > 0 && !slices.ContainsFunc(g.Points, func(p Point) bool { return p.Height != g.Points[0].Height })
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
	return bytesOf(g.Points) + bytesOf(g.Triangles) + g.runs.Bytes() + g.slivers.Bytes()
}
