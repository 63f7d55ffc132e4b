package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// The cheapest route is straight within ground of one cost, and bends at corners and on the borders between
// costs (Mitchell and Papadimitriou, "The Weighted Region Problem", 1991). No method finds it exactly. This one
// is A* over the corners and over Steiner points on the borders, linked by what each can see (Lanthier,
// Maheshwari and Sack, "Approximating Shortest Paths on Weighted Polyhedral Surfaces", 2001). Beside each Steiner
// point it keeps one that refraction leads to, without which thin strips would be crossed at poor angles.

// costBound is how much dearer than the cheapest a route may be, and still count as proved.
const costBound = 1.02

// costNoise is the share by which two sums for the same cost can differ, with room for a million legs.
const costNoise = 1e-9

// onEdge is how far from its edge a Steiner point can be, in lattice units: a hundred times a coordinate's last place.
const onEdge = 1e-6

// Cheapest returns a cheap route by the costs of [Surface.Weighted] and [Surface.With], and takes Limits.MaxLength
// to bound the cost. The route never costs more than the shortest one. It is as a rule within 1% of the
// cheapest, but is marked as unproved unless it is sure to be within 2%.
func (s *Surface) Cheapest(dst []mesh.Vec, from, to Place, limits Limits) Route {
	byLength := limits
	byLength.MaxLength /= s.poly.LeastCost()
	route := s.Shortest(dst, from, to, byLength)
	if route.Outcome != Found {
		return route
	}
	q := s.borrowSearch()
	defer q.release()
	floor := route.Length * s.poly.LeastCost()
	route.Cost = q.costOf(route.Points)
	if route.Cost > floor*(1+costNoise) {
		ceiling := route.Cost
		if limits.MaxLength > 0 {
			ceiling = min(ceiling, costBound*limits.MaxLength)
		}
		if !q.findCheaper(from, to, route.Length, ceiling, limits) {
			return Route{Outcome: CutShort, Points: dst[:0]}
		}
		if cost := q.straighten() / s.poly.Scale; cost < route.Cost*(1-costNoise) {
			unproved := route.Unproved
			route = q.routeThrough(route.Points, from, to)
			route.Cost, route.Unproved = cost, unproved
		}
	}
	if limits.MaxLength > 0 && route.Cost > limits.MaxLength {
		return Route{Outcome: TooLong, Points: route.Points[:0], Unproved: route.Unproved || floor <= limits.MaxLength}
	}
	route.Unproved = route.Unproved || route.Cost > costBound*floor
	return route
}

// costOf returns the cost of a route in world units.
func (q *search) costOf(route []mesh.Vec) (cost float64) {
	for i := 1; i < len(route); i++ {
		leg, passages := q.traceLeg(route[i-1], route[i])
		if passages == nil {
			cost += q.LeastCost() * leg.length
		}
		for _, p := range passages {
			cost += float64(q.Polygon(p.polygon).Cost) * (p.high - p.low)
		}
	}
	return cost / q.Scale
}

// A weightedSearch is the part of a search's memory that costs need.
type weightedSearch struct {
	nodes    []waypoint
	vertices map[int32]int32         // their nodes
	borders  map[int32]steinerPoints // by edge
	centre   geom.Vec                // between the ends
	span     float64                 // half the length of the shortest route
	way      []waypoint              // the best route, from the start

	// The node that is being expanded.
	root   int32
	rate   float32
	ray    geom.Vec // the direction in which refraction would go on; zero from the start, whence any will do
	hasRay bool
}

// A waypoint is a node of the search: the start, a vertex, or a point on a border.
type waypoint struct {
	at      geom.Vec
	cost    float64
	parent  int32
	polygon int32 // from which it was reached; its cost is that of the leg that ends here
	edge    int32 // that polygon's edge that it lies on or starts; none at the start
	vertex  bool
	closed  bool
}

// findCheaper looks for a route that costs less than ceiling, and leaves its last node in q.last.
// It reports false if it was cut short.
func (q *search) findCheaper(from, to Place, length, ceiling float64, limits Limits) bool {
	w := &q.weighted
	if w.vertices == nil {
		w.vertices, w.borders = map[int32]int32{}, map[int32]steinerPoints{}
	}
	clear(w.vertices)
	clear(w.borders)
	w.centre, w.span = from.at.Lerp(to.at, 0.5), max(length*q.Scale/2, density*rounding)
	w.nodes = append(w.nodes[:0], waypoint{at: from.at, parent: none, polygon: from.polygon, edge: none})
	q.reset()
	q.setGoal(to)
	// A route that is found a little too dear may yet be straightened into the best.
	q.best = costBound * ceiling * q.Scale
	q.open.Push(0, 0)
	for expanded := 0; q.open.Len() > 0; expanded++ {
		estimate, node := q.open.Pop()
		if estimate >= q.best {
			break
		}
		if limits.spent(expanded) {
			return false
		}
		if !w.nodes[node].closed {
			w.nodes[node].closed = true
			q.expandWaypoint(node, from)
		}
	}
	return true
}

// isBorder reports whether a route may bend anywhere on edge e: where the cost changes, or at a fork.
func (q *search) isBorder(e int32) bool {
	edge := q.Edge(e)
	return edge.IsFork() || !edge.IsWall() && q.costAt(edge.Across) != q.costAt(e)
}

// costAt returns the cost of the polygon of edge e.
func (q *search) costAt(e int32) float32 { return q.Polygon(polymesh.PolygonOf(e)).Cost }

func (q *search) expandWaypoint(node int32, start Place) {
	w := &q.weighted
	here := w.nodes[node]
	w.root, w.hasRay = node, false
	switch {
	case here.edge == none:
		q.scratch = q.Touching(q.scratch[:0], start.polygon, start.at)
		for _, polygon := range q.scratch {
			q.flood(polygon, wedge{}, true)
		}
	case here.vertex:
		q.scratch = q.Fan(q.scratch[:0], here.edge)
		turning, all, ok := q.turningWedge(q.Vertex(q.Edge(here.edge).Vertex), here.at.Sub(w.nodes[here.parent].at))
		if q.hasBorder(q.scratch) {
			all, ok = true, true
		}
		for i := 0; i < len(q.scratch) && ok; i++ {
			q.flood(polymesh.PolygonOf(q.scratch[i]), turning, all)
		}
	default:
		q.flood(here.polygon, wedge{}, true)
		for _, across := range q.Across(here.edge) {
			w.ray, w.hasRay = q.refracted(here, q.costAt(across))
			q.flood(polymesh.PolygonOf(across), wedge{}, true)
			for _, sibling := range q.Across(across) {
				if sibling != here.edge && across == q.Across(here.edge)[0] {
					q.flood(polymesh.PolygonOf(sibling), wedge{}, true)
				}
			}
		}
	}
}

func (q *search) hasBorder(fan []int32) bool {
	for _, e := range fan {
		if q.isBorder(e) || q.isBorder(q.Prev(e)) {
			return true
		}
	}
	return false
}

// flood offers a leg from the root to all that it sees from a polygon that holds it, without crossing a border.
func (q *search) flood(polygon int32, within wedge, all bool) {
	w := &q.weighted
	w.rate = q.Polygon(polygon).Cost
	at := w.nodes[w.root].at
	q.offerGoal(polygon)
	for e := range q.Sides(polygon) {
		a, b := q.Ends(e)
		span := wedge{Right: a.Sub(at), Left: b.Sub(at)}
		if all || within.Holds(span.Right) {
			q.offerVertex(e)
		}
		if planar.Turn(a, b, at) <= a.Distance(b)*onEdge { // the root is on this edge, or in line with it
			if all && q.isBorder(e) {
				q.offerBorder(e, 0, 1)
			}
			continue
		}
		if part, ok := span.Within(within); all {
			q.pass(e, span)
		} else if ok {
			q.pass(e, part)
		}
	}
	for len(q.pending) > 0 {
		b := q.pending[len(q.pending)-1]
		q.pending = q.pending[:len(q.pending)-1]
		q.floodThrough(b, at)
	}
}

// floodThrough takes what the root sees through an edge across the polygon behind it.
func (q *search) floodThrough(b interval, at geom.Vec) {
	polygon := polymesh.PolygonOf(b.entry)
	if b.Holds(q.goal.Sub(at)) {
		q.offerGoal(polygon)
	}
	for e := q.Next(b.entry); e != b.entry; e = q.Next(e) {
		from, to := q.Ends(e)
		span := wedge{Right: from.Sub(at), Left: to.Sub(at)}
		if b.Holds(span.Right) {
			q.offerVertex(e)
		}
		if part, ok := span.Within(b.wedge); ok && span.Right.Cross(span.Left) > 0 {
			q.pass(e, part)
		}
	}
}

// pass goes on through the part of edge e that the root sees, unless nothing cheap enough can lie that way.
func (q *search) pass(e int32, seen wedge) {
	if q.IsWall(e) {
		return
	}
	w := &q.weighted
	root, rate := &w.nodes[w.root], float64(w.rate)
	a, b := q.Ends(e)
	low := shareOfEdge(a.Sub(root.at), b.Sub(root.at), seen.Right)
	high := shareOfEdge(a.Sub(root.at), b.Sub(root.at), seen.Left)
	right, left := a.Lerp(b, low), a.Lerp(b, high)
	via := crossingPoint(right, left, root.at, q.goal)
	nearest := geom.NearestOnSegment(right, left, root.at).Distance(root.at)
	if root.cost+(rate-q.LeastCost())*nearest+q.LeastCost()*(root.at.Distance(via)+via.Distance(q.goal)) >= q.best {
		return
	}
	if q.isBorder(e) {
		q.offerBorder(e, low, high)
		return
	}
	// As in the plain search, an end of the edge may have a cheaper way to all of it.
	if q.beats(q.Edge(e).Vertex, root.cost+rate*(root.at.Distance(left)-a.Distance(left))) ||
		q.beats(q.Edge(q.Next(e)).Vertex, root.cost+rate*(root.at.Distance(right)-b.Distance(right))) {
		return
	}
	q.pending = append(q.pending, interval{wedge: seen, entry: q.Edge(e).Across})
}

func (q *search) costTo(p geom.Vec) float64 {
	root := &q.weighted.nodes[q.weighted.root]
	return root.cost + float64(q.weighted.rate)*root.at.Distance(p)
}

func (q *search) offerGoal(polygon int32) {
	w := &q.weighted
	if cost := q.costTo(q.goal); q.holdsGoal(polygon) && cost < q.best {
		q.best, q.last = cost, int32(len(w.nodes))
		w.nodes = append(w.nodes, waypoint{at: q.goal, cost: cost, parent: w.root, polygon: polygon, edge: none})
	}
}

// offerVertex offers a leg to the start of edge e.
func (q *search) offerVertex(e int32) {
	w, edge := &q.weighted, q.Edge(e)
	seen, cost := q.visits.at(edge.Vertex), q.costTo(edge.From())
	if seen.generation == q.generation && cost >= seen.least-tie {
		return
	}
	*seen = visit{least: cost, generation: q.generation}
	node, known := w.vertices[edge.Vertex]
	if !known {
		node = int32(len(w.nodes))
		w.vertices[edge.Vertex] = node
		w.nodes = append(w.nodes, waypoint{cost: math.Inf(1)})
	}
	q.relax(node, waypoint{edge.From(), cost, w.root, polymesh.PolygonOf(e), e, true, false})
}

func (q *search) relax(node int32, to waypoint) {
	estimate := to.cost + q.LeastCost()*to.at.Distance(q.goal)
	if old := &q.weighted.nodes[node]; !old.closed && estimate < q.best {
		*old = to
		q.open.Push(estimate, node)
	}
}
