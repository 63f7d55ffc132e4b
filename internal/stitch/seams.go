package stitch

import (
	"context"
	"math"
	"slices"
	"sync/atomic"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/mesh"
)

const (
	// facing is the cosine of the widest angle, 30 degrees, at which two edges still run along each other.
	facing = 0.866
	// wedgeGaps is for how many gaps' length two edges that part must stay within
	// the gap. Any two edges at a shared corner do so for a moment, and that is no seam.
	// leastOverlap is how far two edges must reach over each other, in lattice units, for snap
	// rounding to leave no crack.
	leastOverlap = 0.5
	wedgeGaps    = 4
)

// fillSeams lays a strip of ground over every crack between open edges that is
// within the gap and the step. From then on a seam is just another overlap.
// It returns the two ends of each seam.
func (s *soup) fillSeams(ctx context.Context) (seams [][2]mesh.Vec, err error) {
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
	sweep.Parting = s.Gap == s.touch // with a gap, edges that part can still make a seam
	found := make([]seamFinder, chunks(len(sides)))
	var stripsLeft atomic.Int64
	stripsLeft.Store(int64(2*len(sides) + 1<<15))
	err = parallel.Each(ctx, len(found), func(job int) error {
		f := &found[job]
		f.soup = s
		var near []int32
		for _, side := range chunkOf(sides, job) {
			a, before := s.side(side), len(f.strips)
			near = sweep.OnSegment(near[:0], a.from, a.to, s.Gap)
			slices.Sort(near)
			for _, i := range near {
				if other := sides[i]; other/3 > side/3 {
					f.fillSeam(a, s.side(other), max(s.costs[side/3], s.costs[other/3]))
				}
			}
			if sweep.Offered() > planar.Comparisons(len(sides)) || stripsLeft.Add(int64(before-len(f.strips))) < 0 {
				return planar.ErrTangled
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	for _, f := range found {
		seams = append(seams, f.seams...)
		for _, strip := range f.strips {
			s.addStrip(strip)
		}
	}
	return seams, nil
}

// A seamFinder collects the seams of some open sides.
type seamFinder struct {
	*soup
	seams  [][2]mesh.Vec
	strips []strip
}

// A strip is a quadrilateral that lies over a crack.
type strip struct {
	onA, onB [2]geom.Vec
	height   [2]float64
	cost     float32
}

// A rung joins a point on one edge of a seam to the point across from it, each as a share of its edge.
type rung struct{ onA, onB float64 }

// fillSeam fills the part of the crack between a and b that the rule joins, if any.
func (s *seamFinder) fillSeam(a, b stretch, cost float32) {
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
	behind := planar.Turn(a.from, a.to, b.from) >= 0 && planar.Turn(a.from, a.to, b.to) >= 0
	if !ok || overlaps && behind { // such as the sides of a sharp tip
		return
	}
	parts, ok := trim(&ends, width, math.Inf(-1), s.Gap)
	length := a.pointAt(ends[0].onA).Distance(a.pointAt(ends[1].onA))
	if !ok || parts && (s.Gap == s.touch || length < wedgeGaps*s.Gap) {
		return
	}
	stepsApart, ok := trim(&ends, climb, -s.Step, s.Step)
	if !ok || (ends[1].onA-ends[0].onA)*a.from.Distance(a.to) <= s.touch {
		return
	}
	s.seams = append(s.seams, [2]mesh.Vec{
		s.World(a.pointAt(ends[0].onA), a.heightAt(ends[0].onA)),
		s.World(a.pointAt(ends[1].onA), a.heightAt(ends[1].onA)),
	})
	// Edges that lie exactly on each other join by themselves, unless a strip has to mark where they stop doing so.
	touching := behind || max(width(ends[0]), width(ends[1])) < -leastOverlap
	if stepsApart || !touching {
		s.strips = append(s.strips, stripBetween(a, b, ends, cost))
	}
}

// lastRung returns where a and b stop running along each other, at a's start (0) or end (1).
// Neighbouring seams get the same rung, so their strips meet.
func (s *soup) lastRung(a, b stretch, end float64) rung {
	endOfA, endOfB := a.pointAt(end), b.pointAt(1-end)
	switch share := a.shareNear(endOfB); {
	case endOfA.Distance(endOfB) <= s.Gap:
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
			ends[i] = rung{
				onA: whole[0].onA + share*(whole[1].onA-whole[0].onA),
				onB: whole[0].onB + share*(whole[1].onB-whole[0].onB),
			}
			cut = true
		}
	}
	return cut, true
}

// stripBetween returns a strip between the rungs, halfway between the heights of the
// edges. It reaches a little further all round, so rounding leaves no crack beside it.
func stripBetween(a, b stretch, ends [2]rung, cost float32) strip {
	along, s := a.direction().Scale(rounding), strip{cost: cost}
	for i, r := range ends {
		beyond := along.Scale(float64(2*i - 1))
		s.onA[i] = planar.Round(a.pointAt(r.onA).Add(beyond).Add(along.Left()))
		s.onB[i] = planar.Round(b.pointAt(r.onB).Add(beyond).Sub(along.Left()))
		s.height[i] = (a.heightAt(r.onA) + b.heightAt(r.onB)) / 2
	}
	return s
}

// addStrip adds the two facets of a strip.
func (s *soup) addStrip(strip strip) {
	at := [4]geom.Vec{strip.onA[0], strip.onB[0], strip.onB[1], strip.onA[1]}
	var corners [4]int32
	for i, p := range at {
		corners[i] = s.addPoint(p, strip.height[i/2])
	}
	for _, half := range [2][3]int{{0, 1, 2}, {2, 3, 0}} {
		if planar.Turn(at[half[0]], at[half[1]], at[half[2]]) > 0 {
			s.add([3]int32{corners[half[0]], corners[half[1]], corners[half[2]]}, strip.cost)
		}
	}
}
