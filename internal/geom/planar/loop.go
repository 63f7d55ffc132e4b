package planar

import "walkmap.example/walkmap/internal/geom"

// KeepLeft appends the part of a loop that lies left of the line from a to b.
func KeepLeft(dst, loop []geom.Vec, a, b geom.Vec) []geom.Vec {
	for i, p := range loop {
		q := loop[(i+1)%len(loop)]
		atP, atQ := Turn(a, b, p), Turn(a, b, q)
		if atP >= 0 {
			dst = append(dst, p)
		}
		if atP*atQ < 0 {
			dst = append(dst, p.Lerp(q, atP/(atP-atQ)))
		}
	}
	return dst
}

// TwiceArea is positive for an anticlockwise loop.
func TwiceArea(loop []geom.Vec) (sum float64) {
	for i := 2; i < len(loop); i++ {
		sum += Turn(loop[0], loop[i-1], loop[i])
	}
	return sum
}

// MeetsConvex reports whether the segment from a to b meets a convex anticlockwise loop.
func MeetsConvex(loop []geom.Vec, a, b geom.Vec) bool {
	left, right := false, false
	for i, p := range loop {
		if q := loop[(i+1)%len(loop)]; Turn(p, q, a) < 0 && Turn(p, q, b) < 0 {
			return false
		}
		turn := Turn(a, b, p)
		left, right = left || turn >= 0, right || turn <= 0
	}
	return left && right
}

// Unit returns v with a length of 1.
func Unit(v geom.Vec) geom.Vec { return v.Scale(1 / v.Length()) }

// A Wedge is the directions from Right anticlockwise to Left, less than half a turn.
type Wedge struct{ Right, Left geom.Vec }

// Holds reports whether a direction is in w, or on its edge.
func (w Wedge) Holds(direction geom.Vec) bool {
	return w.Right.Cross(direction) >= 0 && w.Left.Cross(direction) <= 0
}

// Within returns the part of w that lies in other, if it has any width.
func (w Wedge) Within(other Wedge) (Wedge, bool) {
	part := w
	if !other.Holds(w.Right) {
		part.Right = other.Right
	}
	if !other.Holds(w.Left) {
		part.Left = other.Left
	}
	return part, w.Holds(part.Right) && w.Holds(part.Left) && part.Right.Cross(part.Left) > 0
}

// ZOrder returns how far along a Z-order curve a lattice point lies, to within a thousand units.
func ZOrder(p geom.Vec) uint64 { return curve(p.Add(geom.Vec{X: 1 << 25, Y: 1 << 25}).Scale(0x1p-10)) }
