package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// steinerPoints are the Steiner points of an edge. Point k lies at foot+scale*sinh(k/density) along the edge from its
// origin, so they are close together near the route's ends, and further apart where a route would be long anyway.
type steinerPoints struct {
	origin, direction geom.Vec
	foot, scale       float64
	first, last       int32 // k
	nodes             int32 // the first; each k has two: its Steiner point, and the refracted one
}

// density is the number of Steiner points on a nearby border half as long as the route.
const density = 24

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
	const endGap = 0.1 // of the spacing: the ends are vertices, so a point very near one would add nothing
	b.first, b.last = int32(math.Ceil(b.numberAt(from)+endGap)), int32(math.Floor(b.numberAt(to)-endGap))
	for k := b.first; k <= max(b.last, b.first); k++ {
		at := from.Add(b.direction.Scale(b.foot + b.scale*math.Sinh(float64(k)/density)))
		w.nodes = append(w.nodes, waypoint{at: at, cost: math.Inf(1)}, waypoint{cost: math.Inf(1)})
	}
	w.borders[e] = b
	return b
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
	k := min(max(int32(math.Round(border.numberAt(at))), border.first), max(border.last, border.first))
	node := border.nodes + 2*(k-border.first) + 1
	old := &w.nodes[node]
	if q.costTo(at)+q.LeastCost()*at.Distance(q.goal) < old.cost+q.LeastCost()*old.at.Distance(q.goal)-tie {
		q.relax(node, waypoint{at, q.costTo(at), w.root, polygon, e, false, false})
	}
}

// refracted returns the direction in which Snell's law goes on from a point on a border into ground of another cost.
func (q *search) refracted(here waypoint, rate float32) (geom.Vec, bool) {
	a, b := q.Ends(here.edge)
	along, heading := unit(b.Sub(a)), unit(here.at.Sub(q.weighted.nodes[here.parent].at))
	sine := along.Dot(heading) * float64(q.Polygon(here.polygon).Cost/rate)
	return along.Scale(sine).Sub(along.Left().Scale(math.Sqrt(1 - sine*sine))), math.Abs(sine) < 1
}
