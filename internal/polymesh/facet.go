package polymesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// A Facet is a floor triangle on the lattice, anticlockwise.
type Facet struct {
	At     [3]geom.Vec
	Height [3]float64
}

// HeightAt returns the height of f's plane at p, kept within the heights of its corners.
func (f *Facet) HeightAt(p geom.Vec) float64 {
	rise := planar.Turn(f.At[2], f.At[0], p)*(f.Height[1]-f.Height[0]) +
		planar.Turn(f.At[0], f.At[1], p)*(f.Height[2]-f.Height[0])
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

// Overlaps reports whether two facets share any area, seen from above.
func (f *Facet) Overlaps(other *Facet) bool { return !f.keepsOut(other) && !other.keepsOut(f) }

// keepsOut reports whether a side of f has all of other outside it or on it.
func (f *Facet) keepsOut(other *Facet) bool {
	for k, a := range f.At {
		b := f.At[(k+1)%3]
		if planar.Turn(a, b, other.At[0]) <= 0 && planar.Turn(a, b, other.At[1]) <= 0 &&
			planar.Turn(a, b, other.At[2]) <= 0 {
			return true
		}
	}
	return false
}
