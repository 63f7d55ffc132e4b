package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Funnel is like [Surface.Search] for a cheap route, by the costs of [Surface.Weighted] and [Surface.With]:
// A* chooses a corridor of polygons, and the funnel algorithm pulls the route tight in it.
// The route is neither sure to be the cheapest nor the shortest, so
// [TooLong] here only says that the route found is longer than the limit.
func (s *Surface) Funnel(
	dst []mesh.Vec, from, to Place, limits Limits,
) (points []mesh.Vec, length, cost float64, outcome Outcome) {
	if !s.joins(from, to) {
		return dst[:0], 0, 0, Unreachable
	}
	q := s.borrowSearch()
	defer q.release()
	outcome = q.findCorridor(from, to, limits)
	if outcome != Found {
		return dst[:0], 0, 0, outcome
	}
	first := q.last
	q.scratch = q.scratch[:0]
	for ; q.nodes[first].parent != none; first = q.nodes[first].parent {
		q.scratch = append(q.scratch, q.nodes[first].entry)
	}
	slices.Reverse(q.scratch)
	cost = q.pullTight(q.scratch, from.at, to.at, float64(q.Polygon(q.nodes[first].polygon).Cost)) / s.poly.Scale
	route := q.routeThrough(dst, from, to)
	if limits.MaxLength > 0 && route.Length > limits.MaxLength {
		return dst[:0], 0, 0, TooLong
	}
	return route.Points, route.Length, cost, Found
}

// findCorridor is A* over polygons. It enters each at the point of the edge that lies best on the way to the goal.
func (q *search) findCorridor(from, to Place, limits Limits) Outcome {
	q.reset()
	q.setGoal(to)
	q.scratch = q.Touching(q.scratch[:0], from.polygon, from.at)
	for i, polygon := range q.scratch {
		q.enter(polygonNode{polygon: polygon, parent: none, entry: none, at: from.at})
		q.open.Push(0, int32(i))
	}
	for expanded := 0; q.open.Len() > 0; expanded++ {
		estimate, i := q.open.Pop()
		if estimate >= q.best {
			break
		}
		if limits.spent(expanded) {
			return CutShort
		}
		if !q.nodes[i].done {
			q.nodes[i].done = true
			q.expandPolygon(i)
		}
	}
	if q.last == none {
		return Unreachable
	}
	return Found
}

func (q *search) expandPolygon(i int32) {
	here := q.nodes[i]
	p := q.Polygon(here.polygon)
	if cost := here.cost + float64(p.Cost)*here.at.Distance(q.goal); q.holdsGoal(here.polygon) && cost < q.best {
		q.best, q.last = cost, i
	}
	for e := range q.Sides(here.polygon) {
		for _, other := range q.Across(e) {
			neighbour := polymesh.PolygonOf(other)
			if q.isDeadEnd(other) {
				continue
			}
			a, b := q.Ends(e)
			at := crossingPoint(a, b, here.at, q.goal)
			cost := here.cost + float64(p.Cost)*here.at.Distance(at)
			next := polygonNode{polygon: neighbour, parent: i, entry: other, at: at, cost: cost}
			estimate := next.cost + q.LeastCost()*at.Distance(q.goal)
			k, entered := q.nodeOf(neighbour)
			if !entered {
				k = int32(len(q.nodes))
				q.enter(next)
			} else if old := &q.nodes[k]; old.done || old.parent == none ||
				old.cost+q.LeastCost()*old.at.Distance(q.goal) <= estimate {
				continue
			}
			q.nodes[k] = next
			q.open.Push(estimate, k)
		}
	}
}

// crossingPoint returns the point of the edge from a to b by which the way from p to goal is shortest.
func crossingPoint(a, b, p, goal geom.Vec) geom.Vec {
	atP, atGoal := planar.Turn(a, b, p), planar.Turn(a, b, goal)
	if atP*atGoal > 0 {
		goal, atGoal = mirrored(a, b, goal), -atGoal
	}
	if atP != atGoal {
		p = p.Lerp(goal, atP/(atP-atGoal))
	}
	return geom.NearestOnSegment(a, b, p)
}

// pullTight sets q.bends to the shortest way through the entries, and returns its cost (Lee and
// Preparata, 1984). The funnel is the directions from the apex that pass every entry since.
func (q *search) pullTight(entries []int32, apex, goal geom.Vec, rate float64) (cost float64) {
	q.bends = q.bends[:0]
	for first := 0; ; {
		corner, passed := q.nextCorner(entries[first:], apex, goal)
		next := goal
		if corner != none {
			next = q.Edge(corner).From()
		}
		at := apex
		for _, e := range entries[first : first+passed] {
			a, b := q.Ends(e)
			on := crossingPoint(a, b, at, next)
			cost += rate * at.Distance(on)
			at = on
			rate = float64(q.costAt(e))
		}
		cost += rate * at.Distance(next)
		if corner == none {
			return cost
		}
		q.bends = append(q.bends, bend{next, q.Position(corner)})
		apex = next
		first += passed
	}
}

// nextCorner returns the edge at whose start the way from apex first bends, or
// none if it goes straight to the goal, and how many entries it has passed by then.
func (q *search) nextCorner(entries []int32, apex, goal geom.Vec) (corner int32, passed int) {
	var funnel wedge
	rightAt, leftAt := none, none
	for i := 0; i <= len(entries); i++ {
		right, left := goal.Sub(apex), goal.Sub(apex)
		if i < len(entries) {
			a, b := q.Ends(entries[i])
			right, left = b.Sub(apex), a.Sub(apex)
		}
		open := rightAt != none
		switch {
		case !open && i < len(entries) && right.Dot(left) <= 0 && right.Cross(left) == 0:
			// The apex lies on this entry.
			continue
		case open && funnel.Left.Cross(right) > 0:
			return entries[leftAt], leftAt + 1
		case open && funnel.Right.Cross(left) < 0:
			return q.Next(entries[rightAt]), rightAt + 1
		case i < len(entries) && right.Cross(left) <= 0:
			// Seen edge on or from behind: the corridor doubles back at a fork.
			return q.turnBack(entries, i, apex, rightAt, leftAt)
		}
		if !open || funnel.Right.Cross(right) >= 0 {
			funnel.Right, rightAt = right, i
		}
		if !open || funnel.Left.Cross(left) <= 0 {
			funnel.Left, leftAt = left, i
		}
	}
	return none, len(entries)
}

// turnBack returns a corner for entry i, which does not face the apex.
func (q *search) turnBack(entries []int32, i int, apex geom.Vec, rightAt, leftAt int) (corner int32, passed int) {
	if rightAt == none { // the apex is in the polygon before it, in line with it
		if a, b := q.Ends(entries[i]); a.Distance(apex) < b.Distance(apex) {
			return entries[i], i + 1
		}
		return q.Next(entries[i]), i + 1
	}
	if rightAt > leftAt {
		return q.Next(entries[rightAt]), rightAt + 1
	}
	return entries[leftAt], leftAt + 1
}
