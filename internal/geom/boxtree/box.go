package boxtree

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// A Box is a closed rectangle along the axes.
type Box struct{ Min, Max geom.Vec }

// Around returns the smallest box that holds the points. With none, it holds nothing.
func Around(points ...geom.Vec) Box {
	b := Box{geom.Vec{X: math.Inf(1), Y: math.Inf(1)}, geom.Vec{X: math.Inf(-1), Y: math.Inf(-1)}}
	for _, p := range points {
		b = b.Union(Box{p, p})
	}
	return b
}

// Union returns the smallest box that holds b and c.
func (b Box) Union(c Box) Box {
	// Plain comparisons are several times faster than min and max, which look out for NaN.
	if c.Min.X < b.Min.X {
		b.Min.X = c.Min.X
	}
	if c.Min.Y < b.Min.Y {
		b.Min.Y = c.Min.Y
	}
	if c.Max.X > b.Max.X {
		b.Max.X = c.Max.X
	}
	if c.Max.Y > b.Max.Y {
		b.Max.Y = c.Max.Y
	}
	return b
}

// Grow returns b with a margin on every side.
func (b Box) Grow(margin float64) Box {
	by := geom.Vec{X: margin, Y: margin}
	return Box{b.Min.Sub(by), b.Max.Add(by)}
}

// Centre returns the middle of b.
func (b Box) Centre() geom.Vec { return b.Min.Lerp(b.Max, 0.5) }

// Size returns the width and the height of b.
func (b Box) Size() geom.Vec { return b.Max.Sub(b.Min) }

// Meets reports whether b and c share a point.
func (b Box) Meets(c Box) bool {
	return b.Min.X <= c.Max.X && c.Min.X <= b.Max.X && b.Min.Y <= c.Max.Y && c.Min.Y <= b.Max.Y
}

// Distance returns how far p lies outside b.
func (b Box) Distance(p geom.Vec) float64 {
	return geom.Vec{X: max(b.Min.X-p.X, p.X-b.Max.X, 0), Y: max(b.Min.Y-p.Y, p.Y-b.Max.Y, 0)}.Length()
}
