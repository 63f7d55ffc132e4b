package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/mesh"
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
	stamp   uint32
	visits  []visit  // by vertex
	marks   []uint32 // by polygon: the stamp if it leads to the goal, one more if it holds the goal
	entered []int32  // by polygon: its step; stale unless that step is in the polygon
	roots   []root
	beams   []beam
	open    minheap.Heap // beams by index, and corners as the complement of their vertex

	goal geom.Vec
	best float64 // the cost of the best route so far
	last int32   // its last root, or none

	crossings    []crossing
	lastCrossing map[light]int32
	images       int         // roots that are mirror images
	skipped      boxtree.Box // holds the forks at which a bound kept a route from doubling back
	leastSkipped float64     // a lower bound on the cost of such routes

	looking    bool    // corners are noted, not turned
	sighted    []int32 // those corners
	everywhere bool    // no dead end is passed over, and lit is kept
	lit        []lit
	corners    [2][]hub.End // of an indexed route

	pending []beam // found by one sweep, and not yet queued
	scratch []int32
	bends   []bend
	steps   []step

	passages     []passage
	profile      profile
	branchPoints []mesh.Vec
	weighted     weightedSearch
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
		q.entered = make([]int32, len(q.marks))
	}
	if q.lastCrossing == nil {
		q.lastCrossing = map[light]int32{}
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
	q.crossings, q.images, q.steps = q.crossings[:0], 0, q.steps[:0]
	q.looking, q.everywhere, q.sighted, q.lit = false, false, q.sighted[:0], q.lit[:0]
	q.skipped, q.leastSkipped = boxtree.Around(), math.Inf(1)
	q.open.Clear()
	clear(q.lastCrossing)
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
		q.shine(0, polygon, wedge{}, true)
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
	q.shineRound(int32(len(q.roots)-1), vertex, shadow, all)
}

// shineRound sends beams from the root r at a vertex: in all directions, or within a wedge.
func (q *search) shineRound(r int32, vertex *vertex, shadow wedge, all bool) {
	at := q.roots[r].at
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
