package navmesh

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Follow appends a route on s with a point added wherever the slope changes, so
// that the straight lines between them lie on the ground. A step gets two points,
// one above the other. Where floors overlap within a step, it takes the higher.
func (s *Surface) Follow(dst, route []mesh.Vec) []mesh.Vec {
	if len(route) == 0 {
		return dst
	}
	q := s.borrowSearch()
	defer q.release()
	p := profile{Mesh: s.poly, points: append(dst, route[0])}
	for i, to := range route[1:] {
		p.fixed, p.start, p.end = len(p.points), route[i], to
		p.leg, p.passages = q.traceLeg(route[i], to)
		p.followLeg()
		p.add(p.leg.length, to.Y)
		p.points[len(p.points)-1] = to
	}
	return p.points
}

// traceLeg returns the polygons that a leg of a route passes, as far as it stays on the ground.
func (q *search) traceLeg(from, to mesh.Vec) (stroke, []passage) {
	leg := newStroke(q.Scaled(from), q.Scaled(to), q.Tolerance+rounding)
	start, ok := q.surface.Closest(from)
	if !ok {
		start, ok = q.surface.Nearest(from, AnyPiece)
	}
	if !ok || !(leg.length >= 2*rounding) {
		return leg, nil
	}
	q.trace(start.polygon, &leg, anyCost)
	last := q.arrival(&leg, to.Y)
	if last == none {
		last = int32(len(q.nodes) - 1)
	}
	return leg, q.passagesTo(last, &leg)
}

// A profile collects the heights along the legs of a route.
type profile struct {
	*polymesh.Mesh
	points     []mesh.Vec
	fixed      int // points up to here are the route's own
	start, end mesh.Vec
	leg        stroke
	passages   []passage
	spans      []span
	facetsNear []int32
}

// A span is the part of a leg that lies on one facet.
type span struct {
	low, high float64
	facet     polymesh.Facet
}

func (p *profile) heightOn(s span, along float64) float64 {
	return s.facet.HeightAt(p.leg.pointAt(along))
}

// followLeg adds the points of each stretch that stays in one layer.
func (p *profile) followLeg() {
	for rest := p.passages; len(rest) > 0; {
		layer, count := p.Polygon(rest[0].polygon).Layer, 1
		for count < len(rest) && p.Polygon(rest[count].polygon).Layer == layer {
			count++
		}
		p.cover(layer, rest[:count])
		rest = rest[count:]
	}
}

// cover adds the points of some passages that are in one layer.
func (p *profile) cover(l polymesh.Layer, passages []passage) {
	low, high := passages[0].low, passages[len(passages)-1].high
	p.findSpans(l, low, high)
	for at, spans := low, p.spans; at < high-rounding; {
		for len(spans) > 0 && spans[0].high <= at+rounding {
			spans = spans[1:]
		}
		for len(passages) > 1 && passages[0].high <= at+rounding {
			passages = passages[1:]
		}
		best, until := p.chooseSpan(spans, at, passages[0])
		if until <= at { // so far along the leg that a float64 has no room for another step
			return
		}
		if best.low < best.high {
			p.add(at, p.heightOn(best, at))
			p.add(until, p.heightOn(best, until))
		}
		at = until
	}
}

func (p *profile) findSpans(l polymesh.Layer, low, high float64) {
	p.facetsNear = p.facetsNear[:0]
	if l == polymesh.TopLayer {
		p.facetsNear = p.FacetsAlong(p.facetsNear, p.leg.pointAt(low), p.leg.pointAt(high), p.leg.margin)
	} else {
		for i, end := p.FacetsOf(l); i < end; i++ {
			p.facetsNear = append(p.facetsNear, i)
		}
	}
	p.spans = p.spans[:0]
	for _, i := range p.facetsNear {
		f := p.Facet(i)
		s := p.spanOf(f, low, high)
		if bottom, top := f.Span(); bottom == top && polymesh.Layer(i) == l && p.Patches == nil {
			// It stands for all of its height.
			s.low, s.high = low, high
		}
		if s.low < s.high {
			p.spans = append(p.spans, s)
		}
	}
	slices.SortStableFunc(p.spans, func(a, b span) int { return cmp.Compare(a.low, b.low) })
}

func (p *profile) spanOf(f polymesh.Facet, low, high float64) span {
	s, leg := span{low, high, f}, &p.leg
	for k, a := range f.At {
		b := f.At[(k+1)%3]
		// A leg along a wall may be a little outside the facet.
		before, after, slack := planar.Turn(a, b, leg.from), planar.Turn(a, b, leg.to), leg.margin*a.Distance(b)
		switch {
		case max(math.Abs(leg.beside(a)), math.Abs(leg.beside(b))) <= leg.margin:
		case min(before, after) >= -slack:
		case max(before, after) < 0:
			s.high = -1
		case before < after:
			s.low = max(s.low, leg.length*before/(before-after))
		default:
			s.high = min(s.high, leg.length*before/(before-after))
		}
	}
	first, second, third := leg.along(f.At[0]), leg.along(f.At[1]), leg.along(f.At[2])
	s.low, s.high = max(s.low, min(first, second, third)), min(s.high, max(first, second, third))
	return s
}

// chooseSpan returns the span to walk on from a point of the leg, if any, and until where that is sure to hold.
// It takes the highest that belongs to the polygon of the passage, since a leg may run along the foot of a cliff.
func (p *profile) chooseSpan(spans []span, at float64, in passage) (best span, until float64) {
	begun, _ := slices.BinarySearchFunc(spans, at+rounding, func(s span, along float64) int {
		return cmp.Compare(s.low, along)
	})
	until = max(in.high, at+rounding)
	if begun < len(spans) {
		until = min(until, spans[begun].low)
	}
	for _, s := range spans[:begun] {
		if s.high > at+rounding {
			until = min(until, s.high)
		}
	}
	middle := (at + until) / 2
	top, bestRank := p.HeightAt(in.polygon, p.NearestIn(in.polygon, p.leg.pointAt(middle))), math.Inf(-1)
	var ownBuffer [8]span
	own := ownBuffer[:0]
	for _, s := range spans[:begun] {
		if s.high <= at+rounding {
			continue
		}
		rank := p.heightOn(s, at+rounding)
		if off := math.Abs(p.heightOn(s, middle) - top); off > p.Step+p.Rise(p.Tolerance) {
			rank = -sky - off
		} else {
			own = append(own, s)
		}
		if rank > bestRank {
			best, bestRank = s, rank
		}
	}
	for _, s := range own { // another may rise through it
		below, above := p.heightOn(best, at)-p.heightOn(s, at), p.heightOn(s, until)-p.heightOn(best, until)
		if below > 0 && above > 0 {
			until = max(at+rounding, at+(until-at)*below/(below+above))
		}
	}
	return best, until
}

// add appends a point of the leg, in place of the last if that lies on the way to it.
func (p *profile) add(along, height float64) {
	on := plan(p.end)
	if along < p.leg.length {
		on = plan(p.start).Lerp(on, along/p.leg.length)
	}
	point, last := mesh.Vec{X: on.X, Y: height, Z: on.Y}, len(p.points)-1
	// Either of two points may be off by one rounding across, and one along.
	near := 4.0 * rounding
	if last < p.fixed || along == p.leg.length { // beside the route's own points, such a one would add nothing
		near = max(near, p.Tolerance)
	}
	if distance3(p.points[last], point)*p.Scale <= near && (along < p.leg.length || last >= p.fixed) {
		return
	}
	if last >= p.fixed {
		before, middle := p.points[last-1], p.points[last]
		side := func(v mesh.Vec) geom.Vec { return geom.Vec{X: plan(v).Distance(plan(p.start)), Y: v.Y} }
		if geom.NearestOnSegment(side(before), side(point), side(middle)).Distance(side(middle))*p.Scale <= rounding {
			p.points = p.points[:last]
		}
	}
	p.points = append(p.points, point)
}

func distance3(a, b mesh.Vec) float64 { return math.Hypot(plan(a).Distance(plan(b)), a.Y-b.Y) }
