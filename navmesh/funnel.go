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
	q.corridor.begin(from.polygon)
	q.extendCorridor()
	q.pullTight(from.at, to.at)
	cost = q.corridorCost(from, to.at) / s.poly.Scale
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
	q.enter(polygonNode{polygon: from.polygon, parent: none, entry: none, at: from.at})
	q.open.Push(0, 0)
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

// extendCorridor appends to q.corridor the one that findCorridor has found from its last polygon.
func (q *search) extendCorridor() {
	q.scratch = q.scratch[:0]
	for i := q.last; q.nodes[i].parent != none; i = q.nodes[i].parent {
		q.scratch = append(q.scratch, q.nodes[i].entry)
	}
	for _, entry := range slices.Backward(q.scratch) {
		for _, exit := range q.Across(entry) {
			if polymesh.PolygonOf(exit) == q.corridor.last {
				q.corridor.pass(q.Edges(q.corridor.last), polymesh.SideOf(exit), entry)
				break
			}
		}
	}
}

// corridorCost returns the cost of the shortest way through q.corridor.
func (q *search) corridorCost(from Place, goal geom.Vec) (cost float64) {
	at, rate := from.at, float64(q.Polygon(from.polygon).Cost)
	for rest := q.corridor.portals; ; {
		next := nextCorner(rest, at, goal)
		for _, p := range rest[:next.passed] {
			on := crossingPoint(p.left, p.right, at, next.to)
			cost += rate * at.Distance(on)
			at = on
			rate = float64(q.costAt(p.entry))
		}
		cost += rate * at.Distance(next.to)
		if next.vertex == none {
			return cost
		}
		at, rest = next.to, rest[next.passed:]
	}
}
