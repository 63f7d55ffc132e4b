package simplify

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// A hole finds the triangulation of a ring of vertices that lies nearest to a
// patch, by dynamic programming over its diagonals (Klincsek, "Minimal
// Triangulations of Polygonal Domains", 1980).
//
// Old and new surface are both piecewise linear, so they are farthest apart at
// an original vertex or where a new edge crosses an original one. The first
// belongs to a triangle and the second to a diagonal, and each is worked out once.
type hole struct {
	patch *patch
	ring  []point
	parts [maxRing][maxRing]part
	sides []int8
}

// A part is the piece of a hole from ring vertex i to j > i, closed by the line between them.
type part struct {
	solved bool
	apex   int     // the third corner of the triangle on that line
	error  float64 // the worst in its best triangulation, the line included; +Inf if there is none
	length float64 // of that triangulation's diagonals; the shorter wins a tie, which avoids slivers
	sides  []int8  // on which side of the line each spot of the patch is
}

var impossible = math.Inf(1)

func (h *hole) start(p *patch, ring []int32) {
	h.patch, h.ring, h.sides = p, h.ring[:0], h.sides[:0]
	for i, v := range ring {
		h.ring = append(h.ring, p.vertices[v].point)
		clear(h.parts[i][i:len(ring)])
	}
}

// fill plans the hole and returns its error. The last side is a new edge too unless the ring is closed.
func (h *hole) fill(p *patch, ring []int32, closed bool) float64 {
	h.start(p, ring)
	last := len(ring) - 1
	if closed {
		return h.solve(0, last, 0).error
	}
	return h.best(0, last).error
}

// measure returns the error of one face.
func (h *hole) measure(p *patch, corners []int32) float64 {
	h.start(p, corners)
	worst := 0.0
	for _, e := range [...]miss{h.lineMiss(0, 1), h.lineMiss(1, 2), h.lineMiss(0, 2), h.triangleMiss(0, 1, 2)} {
		worst = max(worst, e.worst)
	}
	return worst
}

func (h *hole) best(i, j int) *part {
	p := &h.parts[i][j]
	if p.solved || j == i+1 {
		return p
	}
	return h.solve(i, j, h.lineMiss(i, j).cost())
}

func (h *hole) solve(i, j int, lineError float64) *part {
	p := &h.parts[i][j]
	p.solved, p.error = true, impossible
	if !(lineError < impossible) {
		p.length += h.ring[i].Distance(h.ring[j].Vec)
		return p
	}
	for k := i + 1; k < j; k++ {
		if !h.isSound(i, k, j) {
			continue
		}
		left := h.best(i, k)
		if left.error == impossible || left.error > p.error {
			continue
		}
		right := h.best(k, j)
		worst, length := max(lineError, left.error, right.error), left.length+right.length
		if worst == impossible || worst > p.error {
			continue
		}
		worst = max(worst, h.triangleMiss(i, k, j).cost())
		if worst < p.error || worst == p.error && length < p.length {
			p.apex, p.error, p.length = k, worst, length
		}
	}
	p.length += h.ring[i].Distance(h.ring[j].Vec)
	return p
}

// isSound reports whether a triangle is fit to be a floor. Triangles that all run
// anticlockwise cover the hole exactly, so no test for crossing diagonals is needed.
func (h *hole) isSound(i, k, j int) bool {
	t := triangle{h.ring[i], h.ring[k], h.ring[j]}
	if geom.Orient(t[0].Vec, t[1].Vec, t[2].Vec) <= 0 || t.thickness() < h.patch.thinnest {
		return false
	}
	// A triangle in the plane of the steepest must pass, though its gradient is rounded otherwise.
	const rounding = 1e-12
	return t.gradient().Length() <= h.patch.steepest*(1+rounding)
}

// A miss is how far something new is from the original surface, and whether that is too far.
type miss struct {
	worst  float64
	tooFar bool
}

func (m *miss) add(difference, slack float64) {
	difference = math.Abs(difference)
	if difference > m.worst {
		m.worst = difference
	}
	m.tooFar = m.tooFar || !(difference <= slack)
}

func (m miss) cost() float64 {
	if m.tooFar {
		return impossible
	}
	return m.worst
}

func (h *hole) sidesOf(i, j int) []int8 {
	p := &h.parts[i][j]
	if p.sides == nil {
		start := len(h.sides)
		a, b := h.ring[i].Vec, h.ring[j].Vec
		for k := range h.patch.spots {
			h.sides = append(h.sides, int8(geom.Orient(a, b, h.patch.spots[k].Vec)))
		}
		p.sides = h.sides[start:]
	}
	return p.sides
}

// lineMiss compares the line from i to j with the original edges that it crosses.
func (h *hole) lineMiss(i, j int) (m miss) {
	a, b, sides, patch := h.ring[i], h.ring[j], h.sidesOf(i, j), h.patch
	for _, e := range patch.edges {
		if sides[e.from]*sides[e.to] >= 0 {
			continue
		}
		if p, q := &patch.spots[e.from], &patch.spots[e.to]; parts(p.Vec, q.Vec, a.Vec, b.Vec) {
			m.add(crossingGap(a, b, p.point, q.point), e.slack)
		}
	}
	return m
}

// triangleMiss compares a triangle with the original vertices in it and on its edges.
func (h *hole) triangleMiss(i, k, j int) (m miss) {
	t := triangle{h.ring[i], h.ring[k], h.ring[j]}
	base, gradient := h.sidesOf(i, j), t.gradient()
	for _, spot := range h.patch.hidden {
		v := &h.patch.spots[spot]
		if base[spot] <= 0 && geom.Orient(t[0].Vec, t[1].Vec, v.Vec) >= 0 &&
			geom.Orient(t[1].Vec, t[2].Vec, v.Vec) >= 0 {
			m.add(t[0].height-v.height+gradient.Dot(v.Sub(t[0].Vec)), v.slack)
		}
	}
	return m
}
