package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A visibility is the part of a search's memory that tells what one root sees.
type visibility struct {
	looking    bool    // corners are noted, not turned
	corners    []int32 // those corners
	everywhere bool    // no dead end is passed over, and polygons is kept
	polygons   []visiblePolygon
}

// A visiblePolygon is a polygon that a root sees into. The zero wedge holds every direction.
type visiblePolygon struct {
	wedge
	root, polygon int32
}

func (q *search) noteVisible(r, polygon int32, w wedge) {
	if q.view.everywhere {
		q.view.polygons = append(q.view.polygons, visiblePolygon{w, r, polygon})
	}
}

// inSight reports whether a straight line joins two places. It may overlook one that grazes a corner.
func (q *search) inSight(from, to Place) bool {
	q.reset()
	q.setGoal(to)
	q.scratch = q.Touching(q.scratch[:0], from.polygon, from.at)
	for _, polygon := range q.scratch {
		q.enter(polygonNode{polygon: polygon})
	}
	heading := to.at.Sub(from.at)
	for i := 0; i < len(q.nodes); i++ {
		polygon := q.nodes[i].polygon
		if q.holdsGoal(polygon) {
			return true
		}
		edges := q.Edges(polygon)
		side := len(edges) - 1
		before := heading.Cross(edges[side].From().Sub(from.at))
		for next := range edges {
			after := heading.Cross(edges[next].From().Sub(from.at))
			if before <= 0 && after >= 0 && before != after &&
				planar.Turn(edges[side].From(), edges[next].From(), to.at) < 0 {
				for _, other := range q.Across(polymesh.EdgeOf(polygon, side)) {
					q.enter(polygonNode{polygon: polymesh.PolygonOf(other)})
				}
			}
			side, before = next, after
		}
	}
	return false
}

// look finds the best route from one place to another that turns no corner.
func (q *search) look(from, to Place) {
	q.reset()
	q.setGoal(to)
	q.view.looking = true
	q.start(from)
	q.expandAll()
}

// lookFromCorner finds the corners that a route could turn next after touching vertex v.
func (q *search) lookFromCorner(v int32) {
	q.reset()
	q.view.looking, q.view.everywhere = true, true
	vertex := q.Vertex(v)
	at, after := q.Ends(vertex.Edge)
	q.roots = append(q.roots, root{at: at, parent: none, vertex: none, mirror: none})
	ahead, back := after.Sub(at), after.Sub(at)
	if vertex.Kind == polymesh.Corner {
		back = q.Edge(vertex.Before).From().Sub(at)
	}
	if ahead.Cross(back) == 0 && ahead.Dot(back) > 0 { // a fork, or the tip of a slit
		q.expandCorner(0, vertex, wedge{}, true)
	} else {
		q.expandCorner(0, vertex, wedge{Right: ahead, Left: back.Scale(-1)}, false)
		q.expandCorner(0, vertex, wedge{Right: ahead.Scale(-1), Left: back}, false)
	}
	q.expandAll()
}

// expandAll follows every pending interval to its end. The order does not matter,
// but mirrored ones wait their turn, since those that went straight rule most of them out.
func (q *search) expandAll() {
	expand := func(node interval) {
		q.noteVisible(node.root, polymesh.PolygonOf(node.entry), node.wedge)
		q.expand(node)
	}
	for waited := 0; q.last != 0 && (len(q.pending) > 0 || waited < len(q.intervals)); {
		if len(q.pending) == 0 {
			if node := q.intervals[waited]; !math.IsInf(q.estimate(&node), 1) {
				expand(node)
			}
			waited++
			continue
		}
		node := q.pending[len(q.pending)-1]
		q.pending = q.pending[:len(q.pending)-1]
		if node.root == 0 {
			expand(node)
		} else {
			q.intervals = append(q.intervals, node)
		}
	}
}
