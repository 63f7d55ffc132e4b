package meshopt

import (
	"fmt"
	"math"
	"slices"
)

// unfilter undoes a filter in place. Those for rotations and colours are of no use to triangles, and are not known.
func unfilter(data []byte, l Layout) error {
	switch {
	case l.Filter == "" || l.Filter == "NONE":
	case l.Filter == "EXPONENTIAL":
		for b := range slices.Chunk(data, 4) {
			packed := int32(le.Uint32(b))
			le.PutUint32(b, math.Float32bits(float32(math.Ldexp(float64(packed<<8>>8), int(packed>>24)))))
		}
	case l.Filter == "OCTAHEDRAL" && l.Stride == 4:
		for b := range slices.Chunk(data, 4) {
			for k, v := range unfold(float64(int8(b[0])), float64(int8(b[1])), float64(int8(b[2])), math.MaxInt8) {
				b[k] = byte(v)
			}
		}
	case l.Filter == "OCTAHEDRAL" && l.Stride == 8:
		for b := range slices.Chunk(data, 8) {
			at := func(k int) float64 { return float64(int16(le.Uint16(b[2*k:]))) }
			for k, v := range unfold(at(0), at(1), at(2), math.MaxInt16) {
				le.PutUint16(b[2*k:], uint16(v))
			}
		}
	default:
		return fmt.Errorf("the filter %.20q does not suit a mesh's elements of %d bytes", l.Filter, l.Stride)
	}
	return nil
}

// unfold returns the direction, of a given length, of a point on an octahedron that is laid flat and reaches to one.
func unfold(x, y, one, length float64) [3]int {
	z := one - math.Abs(x) - math.Abs(y)
	if z < 0 {
		x -= math.Copysign(z, x)
		y -= math.Copysign(z, y)
	}
	scale := length / max(math.Sqrt(x*x+y*y+z*z), 0.5)
	return [3]int{int(math.Round(x * scale)), int(math.Round(y * scale)), int(math.Round(z * scale))}
}
