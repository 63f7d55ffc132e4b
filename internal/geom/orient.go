package geom

import "math"

// orientError bounds the rounding error of the determinant in Orient, relative
// to the size of its terms (Shewchuk, "Adaptive Precision Floating-Point
// Arithmetic and Fast Robust Geometric Predicates", 1997).
const orientError = 4 * 0x1p-53

// Orient returns 1 if c lies left of the line from a to b, -1 if right of it
// and 0 if on it. The answer is exact unless a product of coordinates overflows
// or underflows, so it obeys these laws:
//
//	Orient(a, b, c) == Orient(b, c, a)
//	Orient(a, b, c) == -Orient(b, a, c)
func Orient(a, b, c Vec) int {
	left, right := (b.X-a.X)*(c.Y-a.Y), (b.Y-a.Y)*(c.X-a.X)
	doubt := orientError * (math.Abs(left) + math.Abs(right))
	switch det := left - right; {
	case det > doubt:
		return 1
	case det < -doubt:
		return -1
	case doubt == 0 || b == c:
		return 0
	}
	return exactOrient(a, b, c)
}

// exactOrient adds up the six products of the determinant without rounding.
func exactOrient(a, b, c Vec) int {
	var sum expansion
	sum.addProduct(a.X, b.Y)
	sum.addProduct(-a.Y, b.X)
	sum.addProduct(b.X, c.Y)
	sum.addProduct(-b.Y, c.X)
	sum.addProduct(c.X, a.Y)
	sum.addProduct(-c.Y, a.X)
	return sum.sign()
}

// An expansion is an exact sum, kept as non-zero terms that do not overlap, smallest first.
type expansion struct {
	terms [12]float64
	count int
}

func (e *expansion) addProduct(x, y float64) {
	product := float64(x * y) // the conversion forbids fusing with the additions that follow
	e.add(math.FMA(x, y, -product))
	e.add(product)
}

func (e *expansion) add(x float64) {
	kept := 0
	for _, term := range e.terms[:e.count] {
		sum := x + term
		share := sum - x
		if lost := (x - (sum - share)) + (term - share); lost != 0 {
			e.terms[kept] = lost
			kept++
		}
		x = sum
	}
	if x != 0 {
		e.terms[kept] = x
		kept++
	}
	e.count = kept
}

func (e *expansion) sign() int {
	switch {
	case e.count == 0:
		return 0
	case e.terms[e.count-1] > 0:
		return 1
	}
	return -1
}
