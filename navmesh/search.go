package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/minheap"
	"walkmap.example/walkmap/internal/planar"
)

// The search is Polyanya (Cui, Harabor and Grastien, "Compromise-free
// Pathfinding on a Navigation Mesh", 2017): A* over beams, each of which is all
// the straight lines from one root through a stretch of one edge. It differs
// from the paper in three ways.
//
//   - A beam is bounded by directions between lattice points, not by points on the
//     edge, so every decision is exact. Rounded points serve only the estimates.
//   - Turning at a corner is a node of its own. It waits in the queue, so each corner
//     sends out beams once, when the shortest way to it is known.
//   - A beam is dropped when a vertex beside it offers a shorter way to all of it
//     (Xin and Wang, "Improving Chen and Han's Algorithm on the Discrete Geodesic Problem", 2009).

// tie is the difference in cost, in lattice units, that rounding cannot explain.
const tie = 1e-4

// A search is the reusable memory of one query.
type search struct {
	*Surface
	stamp  uint32
	visits []visit  // by vertex
	marks  []uint32 // by polygon: the stamp if it leads to the goal, one more if it holds the goal
	roots  []root
	beams  []beam
	open   minheap.Heap // beams by index, and corners as the complement of their vertex

	goal geom.Vec
	best float64 // the cost of the best route so far
	last int32   // its last root, or none

	pending []beam // found by one sweep, and not yet queued
	scratch []int32
	bends   []bend
}

// A root is where the last straight stretch of a route begins.
type root struct {
	at     geom.Vec
	cost   float64
	parent int32
	vertex int32 // none at the start and at a mirror image
	mirror int32 // the fork at which the route doubles back, if this is the parent's mirror image in it; or none
}

// A beam is about to enter a polygon.
type beam struct {
	wedge
	root  int32
	entry int32 // the polygon's edge; the root lies strictly outside it
}

// A visit is what a search knows of a vertex.
type visit struct {
	least  float64 // the cost of the best way to it
	taut   float64 // the cost of the best way that can bend round it
	parent int32   // the root of that way; none once the vertex is a root itself
	stamp  uint32
}

func (s *Surface) borrowSearch() *search {
	q := s.searches.Get().(*search)
	q.Surface = s
	if len(q.visits) < len(s.vertices) || len(q.marks) < len(s.polygons) { // with room for a few cuts
		q.visits, q.marks = make([]visit, len(s.vertices)*9/8), make([]uint32, len(s.polygons)*9/8)
	}
	return q
}

func (q *search) release() {
	pool := q.searches
	q.Surface = nil
	pool.Put(q)
}

func (q *search) reset() {
	if q.stamp += 2; q.stamp == 0 {
		clear(q.visits)
		clear(q.marks)
		q.stamp = 2
	}
	q.roots, q.beams, q.pending, q.best, q.last = q.roots[:0], q.beams[:0], q.pending[:0], math.Inf(1), none
	q.open.Clear()
}

func (q *search) aimAt(goal Place) {
	q.goal = goal.at
	q.scratch = q.touching(q.scratch[:0], goal)
	for _, polygon := range q.scratch {
		q.marks[polygon] = q.stamp + 1
		for p := q.polygons[polygon].wayOut; p != none && q.marks[p] < q.stamp; p = q.polygons[p].wayOut {
			q.marks[p] = q.stamp
		}
	}
}

func (q *search) run(from, to Place, limits Limits) Outcome {
	q.reset()
	q.aimAt(to)
	if limits.MaxLength > 0 {
		q.best = limits.MaxLength*q.scale + rounding
	}
	q.start(from)
	q.queuePending()
	for expanded := 0; q.open.Len() > 0; expanded++ {
		estimate, node := q.open.Pop()
		if estimate >= q.best {
			break
		}
		if limits.spent(expanded) {
			return CutShort
		}
		if node < 0 {
			q.turn(^node)
		} else {
			q.pending = append(q.pending, q.beams[node])
		}
		// A beam that does not split has no rival to be weighed against, so it goes on without the queue.
		for len(q.pending) == 1 {
			b := q.pending[0]
			q.pending = q.pending[:0]
			q.sweep(b)
		}
		q.queuePending()
	}
	switch {
	case q.last != none:
		return Found
	case limits.MaxLength > 0:
		return TooLong
	}
	return Unreachable
}

func (l *Limits) spent(expanded int) bool {
	if l.Done != nil && expanded%256 == 0 {
		select {
		case <-l.Done:
			return true
		default:
		}
	}
	return l.Budget > 0 && expanded >= l.Budget
}

func (q *search) start(from Place) {
	q.roots = append(q.roots, root{at: from.at, parent: none, vertex: none, mirror: none})
	q.scratch = q.touching(q.scratch[:0], from)
	for _, polygon := range q.scratch {
		q.shine(int32(len(q.roots)-1), polygon, wedge{}, true)
	}
}

// turn makes a vertex a root, and sends beams into what it hides from its parent.
func (q *search) turn(v int32) {
	seen, vertex := &q.visits[v], &q.vertices[v]
	if seen.parent == none || seen.taut > seen.least+tie {
		return
	}
	at := q.edges[vertex.edge].from
	shadow, all, _ := q.shadow(vertex, at.Sub(q.roots[seen.parent].at))
	q.roots = append(q.roots, root{at, seen.taut, seen.parent, v, none})
	seen.parent = none
	r := int32(len(q.roots) - 1)
	if all {
		q.scratch = q.fan(q.scratch[:0], vertex.edge)
		for _, e := range q.scratch {
			q.shine(r, q.edges[e].polygon, shadow, true)
		}
		return
	}
	for e := vertex.edge; e != none; {
		before := &q.edges[q.prev(e)]
		_, to := q.ends(e)
		if span := (wedge{to.Sub(at), before.from.Sub(at)}); shadow.holds(span.right) || span.holds(shadow.right) {
			q.shine(r, before.polygon, shadow, false)
		}
		e = before.across
	}
}

// shine sends beams out of a polygon that holds the root r: in all directions, or within a wedge.
func (q *search) shine(r, polygon int32, within wedge, all bool) {
	at, p := q.roots[r].at, &q.polygons[polygon]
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
	} else if q.polygons[edge.beyond].wayOut != edge.polygon || q.marks[edge.beyond] >= q.stamp {
		q.pending = append(q.pending, beam{w, r, edge.across})
	}
}

// leaveByFork sends a beam into every branch of a fork. From under a ramp, the way on
// to it doubles back at the fork; the shortest such way is that of light in a mirror.
func (q *search) leaveByFork(r, e int32, w wedge) {
	a, b := q.ends(e)
	for _, ahead := range q.forks[q.edges[e].across] {
		q.pending = append(q.pending, beam{w, r, ahead})
		for _, back := range q.forks[q.edges[ahead].across] {
			source := q.roots[r]
			if back == e || source.mirror != none { // twice running, it is no shorter than by the ends of the forks
				continue
			}
			image := planar.Round(mirrored(a, b, source.at))
			through := func(ray geom.Vec) geom.Vec {
				return planar.Round(a.Lerp(b, shareOfEdge(a.Sub(source.at), b.Sub(source.at), ray))).Sub(image)
			}
			span, lit := wedge{b.Sub(image), a.Sub(image)}, wedge{through(w.left), through(w.right)}
			if part, ok := span.within(lit); ok && span.right.Cross(span.left) > 0 && lit.right.Cross(lit.left) > 0 {
				// The cost makes up for rounding, so that doubling back never seems a short cut.
				q.roots = append(q.roots, root{image, source.cost + rounding, r, none, back})
				q.pending = append(q.pending, beam{part, int32(len(q.roots) - 1), back})
			}
		}
	}
}

func mirrored(a, b, p geom.Vec) geom.Vec {
	d := b.Sub(a)
	return p.Sub(d.Left().Scale(2 * d.Cross(p.Sub(a)) / d.Dot(d)))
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
	if _, _, ok := q.shadow(&q.vertices[v], offset); ok {
		seen.taut, seen.parent = cost, r
		q.open.Push(cost+q.roots[r].at.Add(offset).Distance(q.goal), ^v)
	}
}

// queuePending queues each pending beam with the length of the shortest route through it on an open plane.
func (q *search) queuePending() {
	for _, b := range q.pending {
		r, leftEnd, rightEnd := &q.roots[b.root], &q.edges[b.entry], &q.edges[q.next(b.entry)]
		u, w := rightEnd.from.Sub(r.at), leftEnd.from.Sub(r.at)
		rightShare, leftShare := shareOfEdge(u, w, b.right), shareOfEdge(u, w, b.left)
		right, left, width := u.Lerp(w, rightShare), u.Lerp(w, leftShare), u.Distance(w)
		toRight, toLeft := r.cost+right.Length(), r.cost+left.Length()
		if q.beats(rightEnd.vertex, toLeft-leftShare*width) || q.beats(leftEnd.vertex, toRight-(1-rightShare)*width) {
			continue
		}
		goal := q.goal.Sub(r.at)
		if planar.Turn(u, w, goal) > 0 { // on the root's side: the route has to come back
			goal = mirrored(u, w, goal)
		}
		var estimate float64
		switch pastRight, pastLeft := b.right.Cross(goal), b.left.Cross(goal); {
		case pastRight < 0:
			estimate = toRight + right.Distance(goal)
		case pastLeft > 0:
			estimate = toLeft + left.Distance(goal)
		default:
			estimate = r.cost + goal.Length()
		}
		if estimate < q.best {
			q.open.Push(estimate, int32(len(q.beams)))
			q.beams = append(q.beams, b)
		}
	}
	q.pending = q.pending[:0]
}

func (q *search) beats(v int32, cost float64) bool {
	return q.visits[v].stamp == q.stamp && q.visits[v].least < cost-tie
}
