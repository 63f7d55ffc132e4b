package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

const (
	// facing is the cosine of the widest angle, 30 degrees, at which two edges still run along each other.
	facing = 0.866
	// wedgeGaps is for how many gaps' length two edges that part must stay within
	// the gap. Any two edges at a shared corner do so for a moment, and that is no seam.
	wedgeGaps = 4
)

// fillSeams lays a strip of ground over every crack between open edges that is
// within the gap and the step. From then on a seam is just another overlap.
func (s *soup) fillSeams() error {
	sides := s.openSides()
	boxes := make([]boxtree.Box, len(sides))
	for i, side := range sides {
		e := s.side(side)
		boxes[i] = boxtree.Around(e.from, e.to)
	}
	sweep := boxtree.New(boxes).Sweep(func(dst []geom.Vec, i int32) []geom.Vec {
		e := s.side(sides[i])
		return append(dst, e.from, e.to)
	})
	sweep.Parting = s.gap == s.touch // with a gap, edges that part can still make a seam
	limit := len(s.facets) + 4*len(sides) + 1<<16
	for _, side := range sides {
		a := s.side(side)
		for _, i := range sweep.OnSegment(a.from, a.to, s.gap) {
			if other := sides[i]; other/3 > side/3 {
				s.fillSeam(a, s.side(other), max(s.facets[side/3].cost, s.facets[other/3].cost))
			}
		}
		if sweep.Offered() > planar.Comparisons(len(sides)) || len(s.facets) > limit {
			return planar.ErrTangled
		}
	}
	return nil
}

// A rung joins a point on one edge of a seam to the point across from it, each as a share of its edge.
type rung struct{ onA, onB float64 }

// fillSeam fills the part of the crack between a and b that the rule joins, if any.
func (s *soup) fillSeam(a, b stretch, cost float32) {
	if a.to.Sub(a.from).Dot(b.to.Sub(b.from)) >= 0 { // settles half of all pairs without a square root
		return
	}
	along := a.direction()
	shared := (a.shareNear(b.from) - a.shareNear(b.to)) * a.from.Distance(a.to)
	if shared <= s.touch || along.Dot(b.direction()) > -facing {
		return
	}
	ends := [2]rung{s.lastRung(a, b, 0), s.lastRung(a, b, 1)}
	width := func(r rung) float64 { return b.pointAt(r.onB).Sub(a.pointAt(r.onA)).Cross(along) }
	climb := func(r rung) float64 { return b.heightAt(r.onB) - a.heightAt(r.onA) }
	overlaps, ok := trim(&ends, width, -rounding, math.Inf(1))
	if !ok || overlaps && planar.Turn(a.from, a.to, b.from) >= 0 && planar.Turn(a.from, a.to, b.to) >= 0 { // such as the sides of a sharp tip
		return
	}
	parts, ok := trim(&ends, width, math.Inf(-1), s.gap)
	length := a.pointAt(ends[0].onA).Distance(a.pointAt(ends[1].onA))
	if !ok || parts && (s.gap == s.touch || length < wedgeGaps*s.gap) {
		return
	}
	stepsApart, ok := trim(&ends, climb, -s.step, s.step)
	if !ok || (ends[1].onA-ends[0].onA)*a.from.Distance(a.to) <= s.touch {
		return
	}
	s.seams = append(s.seams, [2]mesh.Vec{
		s.world(a.pointAt(ends[0].onA), a.heightAt(ends[0].onA)), s.world(a.pointAt(ends[1].onA), a.heightAt(ends[1].onA)),
	})
	// Edges that lie exactly on each other join by themselves, unless a strip has to mark where they stop doing so.
	touching := planar.Turn(a.from, a.to, b.from) >= 0 && planar.Turn(a.from, a.to, b.to) >= 0 || max(width(ends[0]), width(ends[1])) < -0.5
	if stepsApart || !touching {
		s.addStrip(a, b, ends, cost)
	}
}

// lastRung returns where a and b stop running along each other, at a's start (0) or end (1).
// Neighbouring seams get the same rung, so their strips meet.
func (s *soup) lastRung(a, b stretch, end float64) rung {
	endOfA, endOfB := a.pointAt(end), b.pointAt(1-end)
	switch share := a.shareNear(endOfB); {
	case endOfA.Distance(endOfB) <= s.gap:
		return rung{end, 1 - end}
	case share != end:
		return rung{share, 1 - end}
	}
	return rung{end, b.shareNear(endOfA)}
}

// trim shortens a seam to where the linear measure lies from low to high. It
// reports whether it cut something off, and whether anything is left.
func trim(ends *[2]rung, measure func(rung) float64, low, high float64) (cut, ok bool) {
	whole, values := *ends, [2]float64{measure(ends[0]), measure(ends[1])}
	if max(values[0], values[1]) < low || min(values[0], values[1]) > high {
		return true, false
	}
	for i, value := range values {
		if bound := min(max(value, low), high); bound != value {
			share := (bound - values[0]) / (values[1] - values[0])
			ends[i] = rung{whole[0].onA + share*(whole[1].onA-whole[0].onA), whole[0].onB + share*(whole[1].onB-whole[0].onB)}
			cut = true
		}
	}
	return cut, true
}

// addStrip adds two facets between the rungs, halfway between the heights of
// the edges. They reach a little further all round, so rounding leaves no crack beside them.
func (s *soup) addStrip(a, b stretch, ends [2]rung, cost float32) {
	along := a.direction().Scale(rounding)
	var onA, onB [2]geom.Vec
	var height [2]float64
	for i, r := range ends {
		beyond := along.Scale(float64(2*i - 1))
		onA[i] = planar.Round(a.pointAt(r.onA).Add(beyond).Add(along.Left()))
		onB[i] = planar.Round(b.pointAt(r.onB).Add(beyond).Sub(along.Left()))
		height[i] = (a.heightAt(r.onA) + b.heightAt(r.onB)) / 2
	}
	for _, f := range [2]facet{
		{[3]geom.Vec{onA[0], onB[0], onB[1]}, [3]float64{height[0], height[0], height[1]}, cost, none},
		{[3]geom.Vec{onB[1], onA[1], onA[0]}, [3]float64{height[1], height[1], height[0]}, cost, none},
	} {
		if planar.Turn(f.at[0], f.at[1], f.at[2]) > 0 {
			s.add(f)
		}
	}
}
