package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// shine sends beams out of a polygon that holds the root r: in all directions, or within a wedge.
func (q *search) shine(r, polygon int32, within wedge, all bool) {
	at, p := q.roots[r].at, &q.polygons[polygon]
	q.light(r, polygon, within)
	if q.marks[polygon] > q.stamp {
		q.reachGoal(r)
	}
	e := p.end - 1
	right := q.edges[e].from.Sub(at)
	for next := p.first; next < p.end; next++ {
		left := q.edges[next].from.Sub(at)
		if (all || within.holds(left)) && left != (geom.Vec{}) {
			q.reach(r, q.edges[next].vertex, left)
		}
		if span := (wedge{right, left}); right.Cross(left) > 0 && q.edges[e].beyond != none {
			if all {
				q.leave(r, e, span)
			} else if part, ok := span.within(within); ok {
				q.leave(r, e, part)
			}
		}
		e, right = next, left
	}
}

// within returns the part of w that lies in other, if it has any width.
func (w wedge) within(other wedge) (wedge, bool) {
	part := w
	if !other.holds(w.right) {
		part.right = other.right
	}
	if !other.holds(w.left) {
		part.left = other.left
	}
	return part, w.holds(part.right) && w.holds(part.left) && part.right.Cross(part.left) > 0
}

// sweep takes a beam across its polygon. Seen from the root, the far edges run from right to left.
func (q *search) sweep(b beam) {
	polygon := q.edges[b.entry].polygon
	at, first, end := q.roots[b.root].at, q.polygons[polygon].first, q.polygons[polygon].end
	if q.marks[polygon] > q.stamp && b.holds(q.goal.Sub(at)) {
		q.reachGoal(b.root)
	}
	e := b.entry + 1
	if e == end {
		e = first
	}
	right := q.edges[e].from.Sub(at)
	rightInside, goesOn := b.right.Cross(right) >= 0, true
	for e != b.entry {
		next := e + 1
		if next == end {
			next = first
		}
		left := q.edges[next].from.Sub(at)
		pastRight, pastLeft := b.right.Cross(left), b.left.Cross(left)
		if pastRight > 0 && goesOn && q.edges[e].beyond != none {
			part := b.wedge
			if rightInside {
				part.right = right
			}
			if pastLeft < 0 {
				part.left = left
			}
			q.leave(b.root, e, part)
		}
		if pastLeft > 0 {
			return
		}
		if pastRight >= 0 && next != b.entry {
			q.reach(b.root, q.edges[next].vertex, left)
		}
		e, right, rightInside, goesOn = next, left, pastRight >= 0, pastLeft < 0
	}
}

// leave sends a beam out through edge e, which is not a wall.
func (q *search) leave(r, e int32, w wedge) {
	edge := &q.edges[e]
	if edge.beyond == forked {
		q.leaveByFork(r, e, w)
	} else if q.polygons[edge.beyond].wayOut != edge.polygon || q.marks[edge.beyond] >= q.stamp || q.everywhere {
		q.pending = append(q.pending, beam{w, r, edge.across})
	}
}

func (q *search) reachGoal(r int32) {
	if cost := q.roots[r].cost + q.roots[r].at.Distance(q.goal); cost < q.best {
		q.best, q.last = cost, r
	}
}

// reach notes that the root r sees vertex v at an offset, and queues the turn there.
func (q *search) reach(r, v int32, offset geom.Vec) {
	seen, cost := &q.visits[v], q.roots[r].cost+offset.Length()
	switch {
	case seen.stamp != q.stamp:
		*seen = visit{least: cost, taut: math.Inf(1), stamp: q.stamp}
	case cost > seen.least+tie || cost > seen.taut-tie || seen.parent == none:
		return
	case cost < seen.least:
		seen.least = cost
	}
	if _, _, ok := q.shadow(&q.vertices[v], offset); !ok {
		return
	}
	if !q.looking {
		q.open.Push(cost+q.roots[r].at.Add(offset).Distance(q.goal), ^v)
	} else if math.IsInf(seen.taut, 1) {
		q.sighted = append(q.sighted, v)
	}
	seen.taut, seen.parent = cost, r
}

// queuePending queues the pending beams that may still lead to a shorter route.
func (q *search) queuePending() {
	for i := range q.pending {
		if estimate := q.estimate(&q.pending[i]); estimate < q.best {
			q.open.Push(estimate, int32(len(q.beams)))
			q.beams = append(q.beams, q.pending[i])
		}
	}
	q.pending = q.pending[:0]
}

// estimate returns the length of the shortest route through a beam on an open
// plane, or infinity if an end of its edge has a shorter way to all of it.
func (q *search) estimate(b *beam) float64 {
	r, leftEnd, rightEnd := &q.roots[b.root], &q.edges[b.entry], &q.edges[q.next(b.entry)]
	u, w := rightEnd.from.Sub(r.at), leftEnd.from.Sub(r.at)
	rightShare, leftShare := shareOfEdge(u, w, b.right), shareOfEdge(u, w, b.left)
	right, left, width := u.Lerp(w, rightShare), u.Lerp(w, leftShare), u.Distance(w)
	toRight, toLeft := r.cost+right.Length(), r.cost+left.Length()
	if q.beats(rightEnd.vertex, toLeft-leftShare*width) || q.beats(leftEnd.vertex, toRight-(1-rightShare)*width) {
		return math.Inf(1)
	}
	goal := q.goal.Sub(r.at)
	if planar.Turn(u, w, goal) > 0 { // on the root's side: the route has to come back
		goal = mirrored(u, w, goal)
	}
	switch {
	case b.right.Cross(goal) < 0:
		return toRight + right.Distance(goal)
	case b.left.Cross(goal) > 0:
		return toLeft + left.Distance(goal)
	}
	return r.cost + goal.Length()
}

func (q *search) beats(v int32, cost float64) bool {
	return q.visits[v].stamp == q.stamp && q.visits[v].least < cost-tie
}
