// Package geom is plane geometry with exact orientation tests.
//
// Its Y axis is a mesh's Z axis. A floor of a mesh therefore runs clockwise here.
package geom

import "math"

// SingleRounding is how far apart two float32 values that stand for the same number may be, relative to their size.
// Each is off by up to 2⁻²⁴, and this allows as much again for a sum or a transform before they were stored.
const SingleRounding = 0x1p-22

// A Vec is a point or a direction in the plane.
type Vec struct{ X, Y float64 }

// Add returns a + b.
func (a Vec) Add(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y} }

// Sub returns a - b.
func (a Vec) Sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y} }

// Scale returns k times a.
func (a Vec) Scale(k float64) Vec { return Vec{a.X * k, a.Y * k} }

// Dot returns the dot product of a and b.
func (a Vec) Dot(b Vec) float64 { return a.X*b.X + a.Y*b.Y }

// Cross returns the cross product of a and b, rounded. For its exact sign use [Orient].
func (a Vec) Cross(b Vec) float64 { return a.X*b.Y - a.Y*b.X }

// Left returns a turned a quarter anticlockwise.
func (a Vec) Left() Vec { return Vec{-a.Y, a.X} }

// Length returns the length of a.
func (a Vec) Length() float64 { return math.Sqrt(a.Dot(a)) }

// Distance returns the distance from a to b.
func (a Vec) Distance(b Vec) float64 { return a.Sub(b).Length() }

// Lerp returns the point at share t of the way from a to b.
func (a Vec) Lerp(b Vec, t float64) Vec { return Vec{a.X + (b.X-a.X)*t, a.Y + (b.Y-a.Y)*t} }

// Along returns the share of the way from a to b, from 0 to 1, that is nearest to p.
func Along(a, b, p Vec) float64 {
	d := b.Sub(a)
	ahead, whole := p.Sub(a).Dot(d), d.Dot(d)
	switch {
	case ahead <= 0:
		return 0
	case ahead >= whole:
		return 1
	}
	return ahead / whole
}

// NearestOnSegment returns the point of the segment from a to b that is nearest to p.
func NearestOnSegment(a, b, p Vec) Vec { return a.Lerp(b, Along(a, b, p)) }
