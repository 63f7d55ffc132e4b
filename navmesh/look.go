package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom/planar"
)

// A lit is a polygon that a root shines into. The zero wedge holds every direction.
type lit struct {
	wedge
	root, polygon int32
}

func (q *search) light(r, polygon int32, w wedge) {
	if q.everywhere {
		q.lit = append(q.lit, lit{w, r, polygon})
	}
}

// inSight reports whether a straight line joins two places. It may overlook one that grazes a corner.
func (q *search) inSight(from, to Place) bool {
	q.reset()
	q.aimAt(to)
	q.scratch = q.touching(q.scratch[:0], from)
	for _, polygon := range q.scratch {
		q.enter(step{polygon: polygon})
	}
	heading := to.at.Sub(from.at)
	for i := 0; i < len(q.steps); i++ {
		polygon := q.steps[i].polygon
		if q.marks[polygon] > q.stamp {
			return true
		}
		p := &q.polygons[polygon]
		e := p.end - 1
		before := heading.Cross(q.edges[e].from.Sub(from.at))
		for next := p.first; next < p.end; next++ {
			after := heading.Cross(q.edges[next].from.Sub(from.at))
			if before <= 0 && after >= 0 && before != after && planar.Turn(q.edges[e].from, q.edges[next].from, to.at) < 0 {
				for other := range q.acrossOf(e) {
					q.enter(step{polygon: q.edges[other].polygon})
				}
			}
			e, before = next, after
		}
	}
	return false
}

// look finds the best route from one place to another that turns no corner.
func (q *search) look(from, to Place) {
	q.reset()
	q.aimAt(to)
	q.looking = true
	q.start(from)
	q.sweepAll()
}

// lookFromCorner sights the corners that a route could turn next after touching vertex v.
func (q *search) lookFromCorner(v int32) {
	q.reset()
	q.looking, q.everywhere = true, true
	vertex := &q.vertices[v]
	at, after := q.ends(vertex.edge)
	q.roots = append(q.roots, root{at: at, parent: none, vertex: none, mirror: none})
	ahead := after.Sub(at)
	if vertex.kind == tangle {
		q.shineRound(0, vertex, wedge{}, true)
	} else if back := q.edges[vertex.before].from.Sub(at); ahead.Cross(back) == 0 && ahead.Dot(back) > 0 { // the tip of a slit
		q.shineRound(0, vertex, wedge{}, true)
	} else {
		q.shineRound(0, vertex, wedge{ahead, back.Scale(-1)}, false)
		q.shineRound(0, vertex, wedge{ahead.Scale(-1), back}, false)
	}
	q.sweepAll()
}

// sweepAll follows every pending beam to its end. The order does not matter,
// but mirrored beams wait their turn, since those that went straight rule most of them out.
func (q *search) sweepAll() {
	for waited := 0; q.last != 0; {
		if n := len(q.pending) - 1; n >= 0 {
			b := q.pending[n]
			if q.pending = q.pending[:n]; b.root == 0 {
				q.light(b.root, q.edges[b.entry].polygon, b.wedge)
				q.sweep(b)
			} else {
				q.beams = append(q.beams, b)
			}
			continue
		}
		if waited == len(q.beams) {
			return
		}
		if b := q.beams[waited]; !math.IsInf(q.estimate(&b), 1) {
			q.light(b.root, q.edges[b.entry].polygon, b.wedge)
			q.sweep(b)
		}
		waited++
	}
}
