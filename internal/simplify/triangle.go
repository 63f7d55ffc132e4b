package simplify

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A triangle runs anticlockwise.
type triangle [3]point

func (t *triangle) box(reach float64) (low, high geom.Vec) {
	return geom.Vec{X: min(t[0].X, t[1].X, t[2].X) - reach, Y: min(t[0].Y, t[1].Y, t[2].Y) - reach},
		geom.Vec{X: max(t[0].X, t[1].X, t[2].X) + reach, Y: max(t[0].Y, t[1].Y, t[2].Y) + reach}
}

// gradient returns the rise per unit along both axes. It is huge, but finite, where t has next to no area.
func (t *triangle) gradient() geom.Vec {
	u, v := t[1].Sub(t[0].Vec), t[2].Sub(t[0].Vec)
	rise := u.Left().Scale(t[2].height - t[0].height).Sub(v.Left().Scale(t[1].height - t[0].height))
	const leastArea = 1e-100 // keeps the square of the gradient from overflowing
	return rise.Scale(1 / max(u.Cross(v), leastArea))
}

// thickness returns t's width across its longest edge, as a share of that edge.
func (t *triangle) thickness() float64 {
	u, v, w := t[1].Sub(t[0].Vec), t[2].Sub(t[0].Vec), t[2].Sub(t[1].Vec)
	return u.Cross(v) / max(u.Dot(u), v.Dot(v), w.Dot(w))
}

func (t *triangle) holds(p geom.Vec) bool {
	return geom.Orient(t[0].Vec, t[1].Vec, p) >= 0 &&
		geom.Orient(t[1].Vec, t[2].Vec, p) >= 0 && geom.Orient(t[2].Vec, t[0].Vec, p) >= 0
}

// overlaps reports exactly whether two triangles share some area.
func (t *triangle) overlaps(other *triangle) bool { return !t.shutsOut(other) && !other.shutsOut(t) }

func (t *triangle) shutsOut(other *triangle) bool {
	for k := range t {
		a, b := t[k].Vec, t[(k+1)%3].Vec
		if geom.Orient(a, b, other[0].Vec) <= 0 &&
			geom.Orient(a, b, other[1].Vec) <= 0 && geom.Orient(a, b, other[2].Vec) <= 0 {
			return true
		}
	}
	return false
}

// heightNear returns the height of the point of t that is nearest to p, if that is within reach.
func (t *triangle) heightNear(p geom.Vec, reach float64) (height float64, ok bool) {
	for k := range t {
		edge := t[(k+1)%3].Sub(t[k].Vec)
		if out := p.Sub(t[k].Vec).Cross(edge); out > 0 && out*out > reach*reach*edge.Dot(edge) {
			return 0, false
		}
	}
	if t.holds(p) {
		var spatial mesh.Triangle
		for k, corner := range t {
			spatial[k] = mesh.Vec{X: corner.Y, Y: corner.height, Z: corner.X}
		}
		return spatial.HeightAt(p.Y, p.X), true
	}
	for k := range t {
		q := t[k].towards(t[(k+1)%3], geom.Along(t[k].Vec, t[(k+1)%3].Vec, p))
		if distance := q.Distance(p); distance <= reach {
			height, reach, ok = q.height, distance, true
		}
	}
	return height, ok
}

func (a point) towards(b point, share float64) point {
	return point{a.Lerp(b.Vec, share), a.height + (b.height-a.height)*share}
}

// parts reports whether p and q lie on opposite sides of the line through a and b, neither on it.
func parts(a, b, p, q geom.Vec) bool { return geom.Orient(a, b, p)*geom.Orient(a, b, q) < 0 }

// crossingGap returns how far ab is above pq where they cross.
func crossingGap(a, b, p, q point) float64 {
	along := b.Sub(a.Vec)
	offP, offQ := math.Abs(along.Cross(p.Sub(a.Vec))), math.Abs(along.Cross(q.Sub(a.Vec)))
	// Both heights are taken at one point of pq. Were each found from its own
	// ratio, rounding could put them far apart on lines that are nearly parallel.
	const leastOffset = 1e-300 // only keeps 0 from being divided by 0
	meeting := p.towards(q, offP/max(offP+offQ, leastOffset))
	return a.towards(b, geom.Along(a.Vec, b.Vec, meeting.Vec)).height - meeting.height
}
