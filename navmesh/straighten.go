package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

const (
	// samePoint is the distance within which the lattice cannot tell two points apart: one of its units.
	samePoint = 1
	// bisectionWidth ends the search along an edge, well within that.
	bisectionWidth = samePoint / 100.0
)

// straighten takes the route that findCheaper found, moves its points along their borders to where
// Snell's law wants them, and sets q.bends to it. It returns the cost, or infinity if there is no route.
func (q *search) straighten() (cost float64) {
	if q.last == none {
		return math.Inf(1)
	}
	w := &q.weighted
	w.way = w.way[:0]
	for node := q.last; node != none; node = w.nodes[node].parent {
		w.way = append(w.way, w.nodes[node])
	}
	slices.Reverse(w.way)
	const maxRounds = 32 // each gains less than the one before
	cost = q.wayCost()
	for range maxRounds {
		for i := len(w.way) - 2; i > 0; i-- {
			q.improve(i)
		}
		before := cost
		cost = q.wayCost()
		if cost > before*(1-costNoise) {
			break
		}
	}
	q.bends = q.bends[:0]
	for i, p := range w.way[1 : len(w.way)-1] {
		before, after := w.way[i].at, w.way[i+2].at
		switch {
		case p.vertex:
			q.bends = append(q.bends, bend{at: p.at, position: q.Position(p.edge)})
		case geom.NearestOnSegment(before, after, p.at).Distance(p.at) > samePoint:
			q.bends = append(q.bends, bend{at: p.at, position: q.surface.placeOnTop(p.polygon, p.at).Vec})
		}
	}
	return cost
}

func (q *search) rateTo(p *waypoint) float64 { return float64(q.Polygon(p.polygon).Cost) }

func (q *search) wayCost() (cost float64) {
	way := q.weighted.way
	for i := 1; i < len(way); i++ {
		cost += q.rateTo(&way[i]) * way[i-1].at.Distance(way[i].at)
	}
	return cost
}

// improve drops point i of the way if it is not needed, or else moves it to the best place on its border.
func (q *search) improve(i int) {
	w := &q.weighted
	before, p, after := &w.way[i-1], &w.way[i], &w.way[i+1]
	in, out := q.rateTo(p), q.rateTo(after)
	if in == out && q.isClear(after, before) {
		w.way = slices.Delete(w.way, i, i+1)
		return
	}
	if !p.vertex {
		q.moveAlong(p.edge, before, p, after)
		return
	}
	var buffer [16]int32
	for _, e := range q.Fan(buffer[:0], p.edge) {
		for _, side := range [2]int32{e, q.Prev(e)} {
			if q.isBorder(side) && float64(q.costAt(side)) == in && q.moveAlong(side, before, p, after) {
				return
			}
		}
	}
}

// moveAlong moves p to a cheaper point of edge e, if there is one to which the legs stay on their ground.
func (q *search) moveAlong(e int32, before, p, after *waypoint) bool {
	a, b := q.Ends(e)
	in, out := q.rateTo(p), q.rateTo(after)
	costBy := func(at geom.Vec) float64 { return in*before.at.Distance(at) + out*at.Distance(after.at) }
	// The cost is convex along the edge, so bisect on its slope.
	low, high := 0.0, 1.0
	for (high-low)*a.Distance(b) > bisectionWidth {
		middle := (low + high) / 2
		at := a.Lerp(b, middle)
		rise := in * b.Sub(a).Dot(at.Sub(before.at)) * at.Distance(after.at)
		fall := out * b.Sub(a).Dot(after.at.Sub(at)) * at.Distance(before.at)
		if rise < fall {
			low = middle
		} else {
			high = middle
		}
	}
	moved := waypoint{at: a.Lerp(b, low), polygon: polymesh.PolygonOf(e), edge: e}
	for _, end := range [2]int32{e, q.Next(e)} {
		if corner := q.Edge(end).From(); corner.Distance(moved.at) < samePoint {
			moved.at, moved.edge, moved.vertex = corner, end, true
		}
	}
	if costBy(moved.at) >= costBy(p.at)-tie || !q.isClear(&moved, before) || !q.isClear(after, &moved) {
		return false
	}
	*p = moved
	return true
}

// isClear reports whether a leg to p from an earlier point stays on ground that is no dearer than that at p.
func (q *search) isClear(p, earlier *waypoint) bool {
	leg := newStroke(p.at, earlier.at, planar.RoundingBend)
	q.trace(p.polygon, &leg, q.Polygon(p.polygon).Cost)
	var buffer [16]int32
	near := q.Around(buffer[:0], earlier.polygon, earlier.at, leg.margin)
	return slices.ContainsFunc(near, func(polygon int32) bool {
		_, entered := q.nodeOf(polygon)
		return entered
	})
}
