package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// A stroke is a straight line with some width. The legs of a route touch corners and run along walls,
// so once their ends have been rounded, only a line that wide can still follow them.
type stroke struct {
	from, to  geom.Vec
	direction geom.Vec // of length 1
	length    float64
	margin    float64 // on every side
}

func newStroke(from, to geom.Vec, margin float64) stroke {
	l := stroke{from: from, to: to, direction: geom.Vec{X: 1}, length: from.Distance(to), margin: margin}
	if l.length > 0 {
		l.direction = to.Sub(from).Scale(1 / l.length)
	}
	return l
}

func (l *stroke) along(p geom.Vec) float64 { return l.direction.Dot(p.Sub(l.from)) }

func (l *stroke) beside(p geom.Vec) float64 { return l.direction.Cross(p.Sub(l.from)) }

func (l *stroke) pointAt(along float64) geom.Vec { return l.from.Add(l.direction.Scale(along)) }

// clip returns from where to where along the line an edge lies within its margin.
func (l *stroke) clip(a, b geom.Vec) (low, high float64, ok bool) {
	sideA, sideB := l.beside(a), l.beside(b)
	if sideA > l.margin && sideB > l.margin || sideA < -l.margin && sideB < -l.margin {
		return 0, 0, false
	}
	within := func(p, other geom.Vec, side, otherSide float64) float64 {
		if excess := math.Abs(side) - l.margin; excess > 0 {
			p = p.Lerp(other, excess/math.Abs(side-otherSide))
		}
		return l.along(p)
	}
	low, high = within(a, b, sideA, sideB), within(b, a, sideB, sideA)
	if low > high {
		low, high = high, low
	}
	return low, high, low <= l.length+l.margin && high >= -l.margin
}

// crossing returns how far along the line it crosses an edge, or comes nearest to doing so.
func (l *stroke) crossing(a, b geom.Vec) float64 {
	sideA, sideB := l.beside(a), l.beside(b)
	if math.Abs(sideA) <= l.margin && math.Abs(sideB) <= l.margin {
		return min(l.along(a), l.along(b))
	}
	return l.along(a.Lerp(b, min(max(sideA/(sideA-sideB), 0), 1)))
}

// leavesBy reports whether a stroke meets an edge and ends outside it.
func (l *stroke) leavesBy(a, b geom.Vec) bool {
	_, _, meets := l.clip(a, b)
	return meets && planar.Turn(a, b, l.to) < 0
}
