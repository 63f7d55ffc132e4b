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
// Maheshwari and Sack, "Approximating Shortest Paths on Weighted Polyhedral Surfaces", 2001). Beside each Steiner point
// it keeps one that refraction leads to, without which thin strips would be crossed at poor angles.

// costBound is how much dearer than the cheapest a route may be, and still count as proved.
const costBound = 1.02

// Cheapest returns a cheap route by the costs of [Surface.Weighted] and [Surface.With], and takes Limits.MaxLength
// to bound the cost. The route never costs more than the shortest one. It is as a rule within 1% of the
// cheapest, but is marked as unproved unless it is sure to be within 2%.
func (s *Surface) Cheapest(dst []mesh.Vec, from, to Place, limits Limits) Route {
	route := s.Shortest(dst, from, to, Limits{MaxLength: limits.MaxLength / s.poly.LeastCost(), Budget: limits.Budget, Done: limits.Done})
	if route.Outcome != Found {
		return route
	}
	q := s.borrowSearch()
	defer q.release()
	floor := route.Length * s.poly.LeastCost()
	route.Cost = q.costOf(route.Points)
	if route.Cost > floor*(1+1e-9) {
		ceiling := route.Cost
		if limits.MaxLength > 0 {
			ceiling = min(ceiling, costBound*limits.MaxLength)
		}
		if !q.findCheaper(from, to, route.Length, ceiling, limits) {
			return Route{Outcome: CutShort, Points: dst[:0]}
		}
		if cost := q.straighten() / s.poly.Scale; cost < route.Cost*(1-1e-9) {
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

// A steinerPoints is the Steiner points of an edge. Point k lies at foot+scale*sinh(k/density) along the edge from its
// origin, so they are close together near the route's ends, and further apart where a route would be long anyway.
type steinerPoints struct {
	origin, direction geom.Vec
	foot, scale       float64
	first, last       int32 // k
	nodes             int32 // the first; each k has two: its Steiner point, and the refracted one
}

// density is the number of Steiner points on a nearby border half as long as the route.
const density = 24

// findCheaper looks for a route that costs less than ceiling, and leaves its last node in q.last. It reports false if it was cut short.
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

// refracted returns the direction in which Snell's law goes on from a point on a border into ground of another cost.
func (q *search) refracted(here waypoint, rate float32) (geom.Vec, bool) {
	a, b := q.Ends(here.edge)
	along, heading := unit(b.Sub(a)), unit(here.at.Sub(q.weighted.nodes[here.parent].at))
	sine := along.Dot(heading) * float64(q.Polygon(here.polygon).Cost/rate)
	return along.Scale(sine).Sub(along.Left().Scale(math.Sqrt(1 - sine*sine))), math.Abs(sine) < 1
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
		if planar.Turn(a, b, at) <= a.Distance(b)*1e-6 { // the root is on this edge, or in line with it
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
	low, high := shareOfEdge(a.Sub(root.at), b.Sub(root.at), seen.Right), shareOfEdge(a.Sub(root.at), b.Sub(root.at), seen.Left)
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
		w.vertices[edge.Vertex], w.nodes = node, append(w.nodes, waypoint{cost: math.Inf(1)})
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

// offerBorder offers a leg to the Steiner points from one share of edge e to another.
func (q *search) offerBorder(e int32, low, high float64) {
	w, border := &q.weighted, q.borderOf(e)
	a, b := q.Ends(e)
	polygon := polymesh.PolygonOf(e)
	first, last := border.numberAt(a.Lerp(b, low)), border.numberAt(a.Lerp(b, high))
	if first > last {
		first, last = last, first
	}
	for k := max(int32(math.Ceil(first)), border.first); k <= min(int32(math.Floor(last)), border.last); k++ {
		node := border.nodes + 2*(k-border.first)
		if at := w.nodes[node].at; q.costTo(at) < w.nodes[node].cost-tie {
			q.relax(node, waypoint{at, q.costTo(at), w.root, polygon, e, false, false})
		}
	}
	// The ray of refraction, or else the shortest way to the border, which suits a start beside a road.
	root := w.nodes[w.root].at
	share := geom.Along(a, b, root)
	if w.hasRay {
		share = w.ray.Cross(root.Sub(a)) / w.ray.Cross(b.Sub(a))
	}
	at := a.Lerp(b, share)
	if !(share > low && share < high) || at.Distance(root) < rounding {
		return
	}
	node := border.nodes + 2*(min(max(int32(math.Round(border.numberAt(at))), border.first), max(border.last, border.first))-border.first) + 1
	old := &w.nodes[node]
	if q.costTo(at)+q.LeastCost()*at.Distance(q.goal) < old.cost+q.LeastCost()*old.at.Distance(q.goal)-tie {
		q.relax(node, waypoint{at, q.costTo(at), w.root, polygon, e, false, false})
	}
}

func (b *steinerPoints) numberAt(p geom.Vec) float64 {
	return density * math.Asinh((b.direction.Dot(p.Sub(b.origin))-b.foot)/b.scale)
}

// borderOf returns the Steiner points of edge e. Both sides share them, but the branches of a fork do not.
func (q *search) borderOf(e int32) steinerPoints {
	w := &q.weighted
	if !q.Edge(e).IsFork() {
		e = min(e, q.Edge(e).Across)
	}
	b, known := w.borders[e]
	if known {
		return b
	}
	from, to := q.Ends(e)
	b = steinerPoints{origin: from, direction: unit(to.Sub(from)), nodes: int32(len(w.nodes))}
	b.foot = b.direction.Dot(w.centre.Sub(from))
	b.scale = max(w.span, math.Abs(b.direction.Cross(w.centre.Sub(from))))
	// The ends are vertices, so a point very near one would add nothing.
	b.first, b.last = int32(math.Ceil(b.numberAt(from)+0.1)), int32(math.Floor(b.numberAt(to)-0.1))
	for k := b.first; k <= max(b.last, b.first); k++ {
		at := from.Add(b.direction.Scale(b.foot + b.scale*math.Sinh(float64(k)/density)))
		w.nodes = append(w.nodes, waypoint{at: at, cost: math.Inf(1)}, waypoint{cost: math.Inf(1)})
	}
	w.borders[e] = b
	return b
}
