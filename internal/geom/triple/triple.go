// Package triple works on positions and normals as the mesh formats store them.
package triple

import "math"

// Unit returns v scaled to length 1, or zero if it has no direction.
func Unit(v [3]float64) [3]float64 {
	length := math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2])
	if !(length > 0 && length <= math.MaxFloat64) {
		return [3]float64{}
	}
	return [3]float64{v[0] / length, v[1] / length, v[2] / length}
}

// Widen returns v as float64.
func Widen(v [3]float32) [3]float64 { return [3]float64{float64(v[0]), float64(v[1]), float64(v[2])} }

// Narrow returns v rounded to float32.
func Narrow(v [3]float64) [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }
