package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// expandRoot finds the successors of the root r in a polygon that holds it: in all directions, or within a wedge.
func (q *search) expandRoot(r, polygon int32, within wedge, all bool) {
	at, edges := q.roots[r].at, q.Edges(polygon)
	q.noteVisible(r, polygon, within)
	if q.holdsGoal(polygon) {
		q.reachGoal(r)
	}
	side := len(edges) - 1
	right := edges[side].From().Sub(at)
	for next := range edges {
		left := edges[next].From().Sub(at)
		if (all || within.Holds(left)) && left != (geom.Vec{}) {
			q.reach(r, edges[next].Vertex, left)
		}
		if right.Cross(left) > 0 && !edges[side].IsWall() {
			part, ok := wedge{Right: right, Left: left}, true
			if !all {
				part, ok = part.Within(within)
			}
			if ok {
				q.leave(r, polymesh.EdgeOf(polygon, side), edges[side].Across, part)
			}
		}
		side, right = next, left
	}
}

// expand pushes an interval across its polygon. Seen from the root, the far edges run from right to left.
func (q *search) expand(node interval) {
	polygon, entry := polymesh.PolygonOf(node.entry), polymesh.SideOf(node.entry)
	at, edges := q.roots[node.root].at, q.Edges(polygon)
	if q.holdsGoal(polygon) && node.Holds(q.goal.Sub(at)) {
		q.reachGoal(node.root)
	}
	side := entry + 1
	if side == len(edges) {
		side = 0
	}
	right := edges[side].From().Sub(at)
	rightInside, goesOn := node.Right.Cross(right) >= 0, true
	for side != entry {
		next := side + 1
		if next == len(edges) {
			next = 0
		}
		left := edges[next].From().Sub(at)
		pastRight, pastLeft := node.Right.Cross(left), node.Left.Cross(left)
		if pastRight > 0 && goesOn && !edges[side].IsWall() {
			part := node.wedge
			if rightInside {
				part.Right = right
			}
			if pastLeft < 0 {
				part.Left = left
			}
			q.leave(node.root, polymesh.EdgeOf(polygon, side), edges[side].Across, part)
		}
		if pastLeft > 0 {
			return
		}
		if pastRight >= 0 && next != entry {
			q.reach(node.root, edges[next].Vertex, left)
		}
		side, right = next, left
		rightInside, goesOn = pastRight >= 0, pastLeft < 0
	}
}

// leave adds the successor through edge e, which is not a wall.
func (q *search) leave(r, e, across int32, w wedge) {
	if across < none {
		q.leaveByFork(r, e, w)
	} else if !q.isDeadEnd(across) || q.view.everywhere || q.sweeping {
		q.pending = append(q.pending, interval{w, r, across})
	}
}

func (q *search) reachGoal(r int32) {
	if cost := q.roots[r].cost + q.roots[r].at.Distance(q.goal); cost < q.best {
		q.best, q.last = cost, r
	}
}

// reach notes that the root r sees vertex v at an offset, and queues the turn there.
func (q *search) reach(r, v int32, offset geom.Vec) {
	seen, cost := q.visits.find(v), q.roots[r].cost+offset.Length()
	if seen == nil {
		seen = q.visits.at(v)
	}
	switch {
	case seen.generation != q.generation:
		*seen = visit{least: cost, taut: math.Inf(1), generation: q.generation}
	case cost > seen.least+tie || cost > seen.taut-tie:
		return
	case cost < seen.least:
		seen.least = cost
	}
	if _, _, ok := q.turningWedge(q.Vertex(v), offset); !ok {
		return
	}
	switch {
	case q.sweeping:
		q.open.Push(cost, ^v)
	case !q.view.looking:
		q.open.Push(cost+max(q.roots[r].at.Add(offset).Distance(q.goal), q.remaining(v)), ^v)
	case math.IsInf(seen.taut, 1):
		q.view.corners = append(q.view.corners, v)
	}
	seen.taut, seen.parent = cost, r
}

// queuePending queues the successors that may still lead to a shorter route.
func (q *search) queuePending() {
	for i := range q.pending {
		estimate := q.estimate(&q.pending[i])
		if estimate >= q.best {
			continue
		}
		if len(q.vacant) == 0 {
			q.vacant = append(q.vacant, int32(len(q.intervals)))
			q.intervals = append(q.intervals, interval{})
		}
		place := q.vacant[len(q.vacant)-1]
		q.vacant = q.vacant[:len(q.vacant)-1]
		q.intervals[place] = q.pending[i]
		q.open.Push(estimate, place)
	}
	q.pending = q.pending[:0]
}

// estimate returns a node's cost plus its heuristic: the length of the shortest route through
// its interval on an open plane, or what landmarks say if that is more.
// It is infinite if an end of the edge has a shorter way to all of it.
func (q *search) estimate(node *interval) float64 {
	edges, side := q.Edges(polymesh.PolygonOf(node.entry)), polymesh.SideOf(node.entry)
	r, leftEnd, rightEnd := &q.roots[node.root], &edges[side], &edges[0]
	if side+1 < len(edges) {
		rightEnd = &edges[side+1]
	}
	u, w := rightEnd.From().Sub(r.at), leftEnd.From().Sub(r.at)
	rightShare, leftShare := shareOfEdge(u, w, node.Right), shareOfEdge(u, w, node.Left)
	right, left, width := u.Lerp(w, rightShare), u.Lerp(w, leftShare), u.Distance(w)
	toRight, toLeft := r.cost+right.Length(), r.cost+left.Length()
	viaRight, viaLeft := toLeft-leftShare*width, toRight-(1-rightShare)*width
	if q.beats(rightEnd.Vertex, viaRight) || q.beats(leftEnd.Vertex, viaLeft) {
		return math.Inf(1)
	}
	if q.sweeping {
		return r.cost + geom.NearestOnSegment(right, left, geom.Vec{}).Length()
	}
	// The way on from a point of the edge is at least that from an end, less the way to that end.
	bound := max(viaRight+q.remaining(rightEnd.Vertex), viaLeft+q.remaining(leftEnd.Vertex))
	goal := q.goal.Sub(r.at)
	if planar.Turn(u, w, goal) > 0 { // on the root's side: the route has to come back
		goal = mirrored(u, w, goal)
	}
	switch {
	case node.Right.Cross(goal) < 0:
		return max(bound, toRight+right.Distance(goal))
	case node.Left.Cross(goal) > 0:
		return max(bound, toLeft+left.Distance(goal))
	}
	return max(bound, r.cost+goal.Length())
}

// beats reports whether a cheaper way to vertex v is known.
func (q *search) beats(v int32, cost float64) bool {
	seen := q.visits.find(v)
	return seen != nil && seen.generation == q.generation && seen.least < cost-tie
}
