package navmesh

import (
	"math"
	"sync"

	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// The search is Polyanya (Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation
// Mesh", 2017): A* whose nodes are a root and an interval of an edge, which stand for all the straight
// lines from the one through the other. It differs from the paper in four ways.
//
//   - An interval is bounded by directions between lattice points, not by points on the
//     edge, so every decision is exact. Rounded points serve only the heuristic.
//   - Turning at a corner is a node of its own. It waits in the queue, so a corner
//     seldom becomes a root before the shortest way to it is known.
//   - An interval is dropped when a vertex beside it offers a shorter way to all of it
//     (Xin and Wang, "Improving Chen and Han's Algorithm on the Discrete Geodesic Problem", 2009).
//   - A long search bounds the way to the goal by landmarks as well as by the straight line.

// tie is the difference in cost, in lattice units, that rounding cannot explain.
// A sum of a thousand lengths across the lattice is off by less.
const tie = 1e-4

// A search is the reusable memory of one query. It grows with what the query visits.
type search struct {
	*polymesh.Mesh
	surface *Surface

	generation  uint64
	visits      sparse[visit]  // by vertex
	goalMarks   sparse[uint64] // by polygon: the generation if it leads to the goal, one more if it holds the goal
	open        minheap.Heap   // intervals by index, and corners as the complement of their vertex
	goal        geom.Vec
	goalPolygon int32
	goalRange   goalRange
	landmarks   *landmarks // to use in place of those of the surface, or nil
	sweeping    bool       // there is no goal, and every vertex is to be reached
	best        float64    // the cost of the best route so far
	last        int32      // its last root, or none

	roots     []root
	intervals []interval
	vacant    []int32    // the places of intervals that have left the queue
	pending   []interval // the successors of one expansion, not yet queued
	forks     forkSearch
	view      visibility
	weighted  weightedSearch
	corridor  corridor
	followers [2]follower

	nodes   []polygonNode
	entered sparse[int32] // by polygon: its node; stale unless that node is in the polygon

	scratch      []int32
	bends        []bend
	corners      [2][]hub.End // of an indexed route
	passages     []passage
	profile      profile
	branchPoints []mesh.Vec
}

type wedge = planar.Wedge

// A root is where the last straight stretch of a route begins.
type root struct {
	at     geom.Vec
	cost   float64
	parent int32
	vertex int32 // none at the start and at a mirror image
	mirror int32 // the fork at which the route doubles back, if this is the parent's mirror image in it; or none
}

// An interval is a search node: the part of an edge that a root sees, about to be pushed across the polygon behind it.
type interval struct {
	wedge
	root  int32
	entry int32 // the polygon's edge; the root lies strictly outside it
}

// A visit is what a search knows of a vertex.
type visit struct {
	least      float64 // the cost of the best way to it
	taut       float64 // the cost of the best way that can bend round it
	generation uint64
	parent     int32 // the root of that way; none once the vertex is a root itself
}

var searches = sync.Pool{New: func() any { return new(search) }}

func (s *Surface) borrowSearch() *search {
	q := searches.Get().(*search)
	q.Mesh, q.surface = s.poly, s
	return q
}

func (q *search) release() {
	q.Mesh, q.surface = nil, nil
	q.landmarks, q.goalRange.landmarks = nil, nil
	q.visits.release()
	q.goalMarks.release()
	q.entered.release()
	searches.Put(q)
}

func (q *search) reset() {
	q.generation += 2
	q.roots, q.intervals, q.pending, q.nodes = q.roots[:0], q.intervals[:0], q.pending[:0], q.nodes[:0]
	q.best, q.last = math.Inf(1), none
	q.open.Clear()
	q.vacant = q.vacant[:0]
	q.sweeping, q.goalRange.landmarks = false, nil
	clear(q.forks.lastCrossing)
	q.forks = forkSearch{
		crossings: q.forks.crossings[:0], lastCrossing: q.forks.lastCrossing,
		skipped: boxtree.Around(), leastSkipped: math.Inf(1),
	}
	q.view = visibility{corners: q.view.corners[:0], polygons: q.view.polygons[:0]}
}

// setGoal marks the polygons that hold the goal, and the dead ends on the way to them.
func (q *search) setGoal(goal Place) {
	q.goal, q.goalPolygon = goal.at, goal.polygon
	q.scratch = q.Touching(q.scratch[:0], goal.polygon, goal.at)
	for _, polygon := range q.scratch {
		*q.goalMarks.at(polygon) = q.generation + 1
	}
	for _, polygon := range q.scratch {
		for side := q.Polygon(polygon).WayOut; side != polymesh.NoWayOut; side = q.Polygon(polygon).WayOut {
			polygon = polymesh.PolygonOf(q.Edges(polygon)[side].Across)
			if q.leadsToGoal(polygon) {
				break
			}
			*q.goalMarks.at(polygon) = q.generation
		}
	}
}

func (q *search) leadsToGoal(polygon int32) bool {
	mark := q.goalMarks.find(polygon)
	return mark != nil && *mark >= q.generation
}

func (q *search) holdsGoal(polygon int32) bool {
	mark := q.goalMarks.find(polygon)
	return mark != nil && *mark > q.generation
}

// isDeadEnd reports whether entering a polygon by one of its edges leads only away from the goal.
func (q *search) isDeadEnd(entry int32) bool {
	polygon := polymesh.PolygonOf(entry)
	return int(q.Polygon(polygon).WayOut) == polymesh.SideOf(entry) && !q.leadsToGoal(polygon)
}

// run looks for the shortest route that is shorter than a bound, in lattice units.
func (q *search) run(from, to Place, bound float64, limits Limits) Outcome {
	q.reset()
	q.setGoal(to)
	q.best = bound
	q.start(from)
	switch {
	case !q.drain(limits):
		return CutShort
	case q.last != none:
		return Found
	case !math.IsInf(bound, 1):
		return TooLong
	}
	return Unreachable
}

// drain expands nodes until none can lead to a shorter route. It reports false if the limits stop it first.
func (q *search) drain(limits Limits) bool {
	// A lone successor has no rival to be weighed against, so it goes on without the queue.
	// But it may be heading away from the goal, or into ground that is nearer by another way.
	const mostUnqueued = 6
	q.queuePending()
	for expanded := 0; q.open.Len() > 0; expanded++ {
		estimate, node := q.open.Pop()
		if estimate >= q.best {
			break
		}
		if limits.spent(expanded) {
			return false
		}
		if expanded == shortSearch && !q.sweeping {
			q.aim()
		}
		if node < 0 {
			q.turn(^node)
		} else {
			q.pending = append(q.pending, q.intervals[node])
			q.vacant = append(q.vacant, node)
		}
		for steps := 0; len(q.pending) == 1 && steps < mostUnqueued; steps++ {
			only := q.pending[0]
			q.pending = q.pending[:0]
			q.expand(only)
		}
		q.queuePending()
	}
	return true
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
	q.scratch = q.Touching(q.scratch[:0], from.polygon, from.at)
	for _, polygon := range q.scratch {
		q.expandRoot(0, polygon, wedge{}, true)
	}
}

// turn makes a vertex a root, and expands it into what it hides from its parent.
func (q *search) turn(v int32) {
	seen := q.visits.at(v)
	if seen.parent == none || seen.taut > seen.least+tie {
		return
	}
	vertex := q.Vertex(v)
	at := q.Edge(vertex.Edge).From()
	turning, all, _ := q.turningWedge(vertex, at.Sub(q.roots[seen.parent].at))
	q.roots = append(q.roots, root{at, seen.taut, seen.parent, v, none})
	seen.parent = none
	q.expandCorner(int32(len(q.roots)-1), vertex, turning, all)
}

// turningWedge returns the directions in which a route that reaches v along heading can go
// on and stay taut: those that v hides. All is true if any may do, and ok is false if none does.
func (q *search) turningWedge(v *polymesh.Vertex, heading geom.Vec) (w wedge, all, ok bool) {
	if v.Kind != polymesh.Corner {
		return wedge{}, true, v.Kind == polymesh.Branch
	}
	at, after := q.Ends(v.Edge)
	back, ahead := q.Edge(v.Before).From().Sub(at), after.Sub(at)
	switch sideBack, sideAhead := heading.Cross(back), heading.Cross(ahead); {
	case sideBack == 0 && sideAhead == 0:
		return wedge{}, true, true
	case sideBack >= 0 && sideAhead >= 0:
		return wedge{Right: heading, Left: back}, false, true
	case sideBack <= 0 && sideAhead <= 0:
		return wedge{Right: ahead, Left: heading}, false, true
	}
	return wedge{}, false, false
}

// expandCorner expands the root r at a vertex: in all directions, or within a wedge.
func (q *search) expandCorner(r int32, vertex *polymesh.Vertex, within wedge, all bool) {
	at := q.roots[r].at
	if all {
		q.scratch = q.Fan(q.scratch[:0], vertex.Edge)
		for _, e := range q.scratch {
			q.expandRoot(r, polymesh.PolygonOf(e), within, true)
		}
		return
	}
	for e := vertex.Edge; e != none; {
		before := q.Edge(q.Prev(e))
		_, to := q.Ends(e)
		span := wedge{Right: to.Sub(at), Left: before.From().Sub(at)}
		if within.Holds(span.Right) || span.Holds(within.Right) {
			q.expandRoot(r, polymesh.PolygonOf(e), within, false)
		}
		e = before.Across
	}
}
