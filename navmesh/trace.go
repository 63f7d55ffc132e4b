package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A polygonNode enters a polygon, in a search that enters each at most once.
type polygonNode struct {
	polygon int32
	parent  int32 // the node before, or none
	entry   int32 // the polygon's edge, or none
	at      geom.Vec
	cost    float64
	done    bool
}

func (q *search) nodeOf(polygon int32) (index int32, entered bool) {
	index = *q.entered.at(polygon)
	return index, int(index) < len(q.nodes) && q.nodes[index].polygon == polygon
}

func (q *search) enter(node polygonNode) {
	if _, entered := q.nodeOf(node.polygon); !entered {
		*q.entered.at(node.polygon) = int32(len(q.nodes))
		q.nodes = append(q.nodes, node)
	}
}

// trace enters every polygon that a stroke leads through from the first, but none that costs more than dearest.
// The cost of each node is how far along the stroke it can begin.
// That never falls, so a trace cannot double back at a fork.
func (q *search) trace(first int32, l *stroke, dearest float32) {
	q.nodes = q.nodes[:0]
	q.enter(polygonNode{polygon: first, parent: none, entry: none})
	for i := int32(0); int(i) < len(q.nodes); i++ {
		begun := q.nodes[i].cost
		for e := range q.Sides(q.nodes[i].polygon) {
			if q.IsWall(e) {
				continue
			}
			low, high, ok := l.clip(q.Ends(e))
			if !ok || high+l.margin < begun {
				continue
			}
			for _, other := range q.Across(e) {
				if neighbour := polymesh.PolygonOf(other); q.Polygon(neighbour).Cost <= dearest {
					q.enter(polygonNode{polygon: neighbour, parent: i, entry: other, cost: max(begun, low)})
				}
			}
		}
	}
}

// anyCost lets a trace into all ground.
const anyCost = math.MaxFloat32

// arrival returns the node of a trace that holds its end, or none.
// Of several floors, it takes the one nearest to a height.
func (q *search) arrival(l *stroke, height float64) int32 {
	q.scratch = q.scratch[:0]
	for i := range q.nodes {
		if q.IsNear(q.nodes[i].polygon, l.to, l.margin) {
			q.scratch = append(q.scratch, q.nodes[i].polygon)
		}
	}
	switch len(q.scratch) {
	case 0:
		return none
	case 1:
		return *q.entered.at(q.scratch[0])
	}
	// Such a height as 1e9 would leave no digits to tell two floors apart.
	low, high := q.surface.mesh.Bounds()
	height = min(max(height, low.Y), high.Y)
	amiss := func(top float64) float64 { return math.Abs(top - height) }
	polygon, _ := q.surface.choose(q.scratch, l.to, q.World(l.to, height), amiss)
	return *q.entered.at(polygon)
}

// obstruction returns the wall at which a trace that does not arrive gets furthest, and the point of it.
// It returns none if there is no wall in the way.
func (q *search) obstruction(l *stroke) (wall int32, at geom.Vec) {
	wall, at = none, l.from
	furthest, wasCrossed := math.Inf(-1), false
	for _, node := range q.nodes {
		for e := range q.Sides(node.polygon) {
			a, b := q.Ends(e)
			if !q.IsWall(e) || b.Sub(a).Cross(l.direction) >= 0 {
				continue
			}
			_, high, ok := l.clip(a, b)
			if !ok || high+l.margin < node.cost {
				continue
			}
			// In a corner, the stroke touches two walls at nearly the same point.
			crossed := l.beside(a)*l.beside(b) <= 0 && planar.Turn(a, b, l.to) < 0
			tied := math.Abs(high-furthest) <= 2*l.margin && crossed != wasCrossed
			if tied && crossed || !tied && high > furthest {
				wall, furthest, wasCrossed = e, high, crossed
			}
		}
	}
	if wall != none {
		a, b := q.Ends(wall)
		at = geom.NearestOnSegment(a, b, l.pointAt(min(max(l.crossing(a, b), 0), l.length)))
	}
	return wall, at
}

// A passage is the part of a stroke that lies in one polygon.
type passage struct {
	polygon, entry int32
	low, high      float64 // along the stroke
}

// passagesTo returns the way of a trace to one of its nodes. It is valid until the next call.
func (q *search) passagesTo(last int32, l *stroke) []passage {
	q.passages = q.passages[:0]
	high := l.length
	for i := last; i != none; i = q.nodes[i].parent {
		low := 0.0
		if entry := q.nodes[i].entry; entry != none {
			low = min(max(l.crossing(q.Ends(entry)), 0), high)
		}
		q.passages = append(q.passages, passage{q.nodes[i].polygon, q.nodes[i].entry, low, high})
		high = low
	}
	slices.Reverse(q.passages)
	return q.passages
}
