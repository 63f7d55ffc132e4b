package engine

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A Point is a position in the game's own coordinates.
type Point struct {
	X, Y, Z float64
	Axes    Axes
}

// Axes say which of a point's coordinates count.
type Axes uint8

// The kinds of point.
const (
	XYZ Axes = iota // Y is the height
	XY              // on a grid
	XZ              // on the highest floor of a mesh
)

// FlatPoint returns the point of a grid at v.
func FlatPoint(v geom.Vec) Point { return Point{X: v.X, Y: v.Y, Axes: XY} }

// PointAt returns the point of a mesh at v.
func PointAt(v mesh.Vec) Point { return Point{X: v.X, Y: v.Y, Z: v.Z} }

// HasHeight reports whether p has three coordinates.
func (p Point) HasHeight() bool { return p.Axes == XYZ }

// Plan returns p as seen from above.
func (p Point) Plan() geom.Vec {
	if p.Axes == XY {
		return geom.Vec{X: p.X, Y: p.Y}
	}
	return geom.Vec{X: p.X, Y: p.Z}
}

// Vec returns p in the space of a mesh. A point without a height is above every floor.
func (p Point) Vec() mesh.Vec {
	switch p.Axes {
	case XYZ:
		return mesh.Vec{X: p.X, Y: p.Y, Z: p.Z}
	case XY:
		return mesh.Vec{X: p.X, Y: mesh.MaxCoordinate, Z: p.Y}
	}
	return mesh.Vec{X: p.X, Y: mesh.MaxCoordinate, Z: p.Z}
}

// Distance is measured as seen from above.
func Distance(a, b Point) float64 {
	between := a.Plan().Sub(b.Plan())
	return math.Hypot(between.X, between.Y)
}

// DistanceInSpace counts the heights if both points have one.
func DistanceInSpace(a, b Point) float64 {
	if !a.HasHeight() || !b.HasHeight() {
		return Distance(a, b)
	}
	return math.Hypot(Distance(a, b), a.Y-b.Y)
}

// LengthRounding is the share by which two lengths may differ and count as equal. It is far above
// the rounding of a sum of float64 legs, and far below anything that a game can show.
const LengthRounding = 1e-9

// A Sphere is the points within a distance in space. Its radius may be infinite.
type Sphere struct {
	Centre Point
	Radius float64
}

func (s Sphere) holds(p Point) bool {
	return DistanceInSpace(s.Centre, p) <= s.Radius*(1+LengthRounding)
}

// ShareInside returns how much of the way from a, which is inside, to b stays so.
func (s Sphere) ShareInside(a, b Point) float64 {
	if s.holds(b) {
		return 1
	}
	length := DistanceInSpace(a, b)
	toA, toB := DistanceInSpace(s.Centre, a), DistanceInSpace(s.Centre, b)
	// The foot of the centre on the line, by the law of cosines.
	foot := (toA*toA + length*length - toB*toB) / (2 * length)
	halfChord := math.Sqrt(max(0, foot*foot+s.Radius*s.Radius-toA*toA))
	return max(0, foot+halfChord) / length
}
