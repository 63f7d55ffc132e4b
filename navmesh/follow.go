package navmesh

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/planar"
	"walkmap.example/walkmap/mesh"
)

// Follow appends a route on s with a point added wherever the slope changes, so
// that the straight lines between them lie on the ground. A step gets two points,
// one above the other. Where floors overlap within a step, it takes the higher.
func (s *Surface) Follow(dst, route []mesh.Vec) []mesh.Vec {
	if len(route) == 0 {
		return dst
	}
	// Cuts only take ground away, so the stitched surface has all of the route, and none of the new walls to graze.
	q := s.stitched.borrowSearch()
	defer q.release()
	p := profile{ground: s.ground, points: append(dst, route[0])}
	for _, to := range route[1:] {
		p.begin(to)
		q.followLeg(&p)
		p.add(1, to.Y)
		p.points[len(p.points)-1] = to
	}
	return p.points
}

// followLeg finds which layers the leg passes, and hands each stretch to the profile.
func (q *search) followLeg(p *profile) {
	start, ok := q.Nearest(p.start, AnyPiece)
	if !ok || p.length < 2*rounding {
		return
	}
	// A route doubles back between lattice points, so the next leg may begin on either side of the fork.
	q.scratch = q.spread(q.scratch[:0], start.polygon, func(a, b geom.Vec) bool {
		return geom.NearestOnSegment(a, b, start.at).Distance(start.at) <= rounding
	})
	last, _, _ := q.trace(q.scratch, p.from, p.to, p.end.Y)
	q.scratch = q.scratch[:0]
	for i := last; i != none; i = q.steps[i].parent {
		q.scratch = append(q.scratch, i)
	}
	low := 0.0
	for k, i := range slices.Backward(q.scratch) {
		layer, high := q.polygons[q.steps[i].polygon].layer, 1.0
		if k > 0 {
			next := q.steps[q.scratch[k-1]]
			if q.polygons[next.polygon].layer == layer {
				continue
			}
			high = next.cost
		}
		p.cover(layer, low, high)
		low = max(low, high)
	}
}

// A profile collects the heights along the legs of a route.
type profile struct {
	*ground
	points     []mesh.Vec
	fixed      int // points up to here are the route's own
	start, end mesh.Vec
	from, to   geom.Vec
	length     float64
	spans      []span
	facetsNear []int32
}

// A span is the part of a leg that lies on one facet, in shares of the leg.
type span struct {
	low, high float64
	facet     *facet
}

func (p *profile) begin(end mesh.Vec) {
	p.fixed, p.start, p.end = len(p.points), p.points[len(p.points)-1], end
	p.from, p.to = p.snap(p.start), p.snap(end)
	p.length = p.from.Distance(p.to)
}

func (p *profile) heightOn(s span, share float64) float64 {
	return s.facet.heightAt(p.from.Lerp(p.to, share))
}

// cover adds the points of a layer from one share of the leg to another.
func (p *profile) cover(l layer, low, high float64) {
	p.findSpans(l, low, high)
	tiny := rounding / p.length
	for at, spans := low, p.spans; at < high-tiny; {
		for len(spans) > 0 && spans[0].high <= at+tiny {
			spans = spans[1:]
		}
		best, until := p.choose(spans, at, tiny)
		if best.facet != nil {
			p.add(at, p.heightOn(best, at))
			p.add(until, p.heightOn(best, until))
		}
		at = until
	}
}

func (p *profile) findSpans(l layer, low, high float64) {
	p.facetsNear = append(p.facetsNear[:0], int32(l))
	if l == topLayer {
		p.facetsNear = p.facetTree.OnSegment(p.facetsNear[:0], p.from.Lerp(p.to, low), p.from.Lerp(p.to, high), 1)
	}
	p.spans = p.spans[:0]
	for _, i := range p.facetsNear {
		s := span{low, high, &p.facets[i]}
		for k, a := range s.facet.at {
			b := s.facet.at[(k+1)%3]
			// A leg along a wall may be a rounding outside the facet.
			before, after, slack := planar.Turn(a, b, p.from), planar.Turn(a, b, p.to), rounding*a.Distance(b)
			switch {
			case min(before, after) >= -slack:
			case max(before, after) < 0:
				s.high = -1
			case before < after:
				s.low = max(s.low, before/(before-after))
			default:
				s.high = min(s.high, before/(before-after))
			}
		}
		if s.low < s.high {
			p.spans = append(p.spans, s)
		}
	}
	slices.SortStableFunc(p.spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
}

// choose returns the span to walk on from a share of the leg, if any, and until where that is sure to hold.
// It takes the highest within a step of the last point, since a leg may run along the foot of a cliff.
func (p *profile) choose(spans []span, at, tiny float64) (best span, until float64) {
	last, bestRank := p.points[len(p.points)-1].Y, math.Inf(-1)
	begun, _ := slices.BinarySearchFunc(spans, at+tiny, func(s span, share float64) int { return cmp.Compare(s.low, share) })
	for _, s := range spans[:begun] {
		rank := p.heightOn(s, at+tiny)
		if off := math.Abs(p.heightOn(s, at) - last); off > p.step {
			rank = -sky - off
		}
		if s.high > at+tiny && rank > bestRank {
			best, bestRank = s, rank
		}
	}
	until = 1
	if begun < len(spans) {
		until = spans[begun].low
	}
	if best.facet == nil {
		return best, until
	}
	until = min(until, best.high)
	for _, s := range spans[:begun] { // another may rise through it
		end := min(until, s.high)
		if below, above := p.heightOn(best, at)-p.heightOn(s, at), p.heightOn(s, end)-p.heightOn(best, end); end > at && below > 0 && above > 0 {
			until = max(at+tiny, at+(end-at)*below/(below+above))
		}
	}
	return best, until
}

// add appends a point of the leg, in place of the last if that lies on the way to it.
func (p *profile) add(share, height float64) {
	on := plan(p.start).Lerp(plan(p.end), share)
	point, last := mesh.Vec{X: on.X, Y: height, Z: on.Y}, len(p.points)-1
	tolerance := 4 * rounding / p.scale
	if distance3(p.points[last], point) <= tolerance && (share < 1 || last >= p.fixed) {
		return
	}
	if last >= p.fixed {
		before, middle := p.points[last-1], p.points[last]
		side := func(v mesh.Vec) geom.Vec { return geom.Vec{X: plan(v).Distance(plan(p.start)), Y: v.Y} }
		if geom.NearestOnSegment(side(before), side(point), side(middle)).Distance(side(middle)) <= tolerance/4 {
			p.points = p.points[:last]
		}
	}
	p.points = append(p.points, point)
}

func distance3(a, b mesh.Vec) float64 { return math.Hypot(plan(a).Distance(plan(b)), a.Y-b.Y) }
