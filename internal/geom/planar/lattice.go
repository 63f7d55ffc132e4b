// Package planar cuts the plane into triangles along segments, and joins
// triangles into few convex polygons.
//
// All points lie on a lattice of whole numbers within ±[Reach]. There a cross
// product of differences needs at most 53 bits, so plain float64 arithmetic
// gives exact orientation tests.
package planar

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// Reach bounds the coordinates of the lattice.
const Reach = 1<<25 - 16

// Round returns the lattice point whose pixel holds p. A pixel includes its low sides.
func Round(p geom.Vec) geom.Vec {
	return geom.Vec{X: math.Floor(p.X + 0.5), Y: math.Floor(p.Y + 0.5)}
}

// Turn is positive if c lies left of the line from a to b, negative if right of it, and zero on it.
func Turn(a, b, c geom.Vec) float64 { return b.Sub(a).Cross(c.Sub(a)) }

// Key packs a lattice point into one number, which sorts by X and then by Y.
func Key(p geom.Vec) uint64 { return uint64(int64(p.X)+1<<26)<<32 | uint64(int64(p.Y)+1<<26) }

func pointOf(key uint64) geom.Vec {
	return geom.Vec{X: float64(int64(key>>32) - 1<<26), Y: float64(int64(uint32(key)) - 1<<26)}
}

// Crosses reports whether two segments pass through each other, away from their ends.
func Crosses(a, b, c, d geom.Vec) bool {
	return Turn(a, b, c)*Turn(a, b, d) < 0 && Turn(c, d, a)*Turn(c, d, b) < 0
}

// surelyInCircle reports whether d lies inside the circle through the anticlockwise a, b, c.
// In doubt it says no: the answer only improves the shape of triangles, and flipping must end.
func surelyInCircle(a, b, c, d geom.Vec) bool {
	const roundOff = 1e-14 // of the terms' size: some forty last places, where these few operations can lose ten
	a, b, c = a.Sub(d), b.Sub(d), c.Sub(d)
	x, y, z := a.Dot(a)*b.Cross(c), b.Dot(b)*c.Cross(a), c.Dot(c)*a.Cross(b)
	return x+y+z > roundOff*(math.Abs(x)+math.Abs(y)+math.Abs(z))
}
