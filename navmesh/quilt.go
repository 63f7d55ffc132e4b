package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A quilt is ground cut into small triangles, with the links between them. It
// is the last stage both of stitching and of cutting shapes out of a surface.
// Side 3c+k of cell c lies on edge k of the cell's triangle.
type quilt struct {
	plan      *planar.Arrangement
	cells     []cell
	links     [][2]int32 // pairs of sides that can be crossed
	exits     [][2]int32 // a side, and the edge beyond it that the surface has already
	exitEdges int        // how many such edges there are
}

type cell struct {
	triangle int32
	former   int32 // see polygon
	kind
}

// A kind is what must be equal for two bits of ground to share a polygon.
type kind struct {
	layer layer
	cost  float32 // infinite where the ground is cut away
}

func (k kind) blocked() bool { return math.IsInf(float64(k.cost), 1) }

// A border is a side that must outlast coarsening: a wall, a change of kind, a fork or an exit.
type border struct {
	line int32 // see planar.Arrangement.Line
	fork int32 // the side's own number if it is part of a fork, or none
	exit int32 // the edge beyond it, or none
}

func (q *quilt) planEdge(side int32) int32 { return 3*q.cells[side/3].triangle + side%3 }

// sew joins the cells into few convex polygons and adds those to s. It reports
// false, leaving s as it was, if rounding has split or lost an exit.
func (q *quilt) sew(s *Surface, position func(side int32) mesh.Vec) bool {
	t, borders, forks := q.triangulation()
	witness := slices.Clone(t.Out) // Coarsen renumbers half-edges, but not vertices
	t.Coarsen(func(tag, other int32, inLine bool) bool {
		a, b := borders[tag], borders[other]
		return a.fork == b.fork && a.exit == b.exit && (inLine || a.line == b.line && a.line != 0)
	})

	if !q.keepsExits(s, t, borders) {
		return false
	}

	firstEdge, edgeOf := int32(len(s.edges)), make([]int32, len(t.Origin))
	var halfEdges []int32
	var corners []geom.Vec
	for ring := range t.ConvexPolygons() {
		s.polygons = append(s.polygons, polygon{first: int32(len(s.edges)), end: int32(len(s.edges) + len(ring)), kind: q.cells[ring[0]/3].kind, former: q.cells[ring[0]/3].former})
		for _, e := range ring {
			edgeOf[e], halfEdges = int32(len(s.edges)), append(halfEdges, e)
			s.edges = append(s.edges, edge{from: t.From(e), vertex: none, polygon: int32(len(s.polygons) - 1), across: none, beyond: none})
		}
		corners = s.appendCorners(corners[:0], int32(len(s.polygons)-1))
		s.polygons[len(s.polygons)-1].area = twiceArea(corners) / (2 * s.scale * s.scale)
	}
	forkEdges := map[int32]int32{}
	for _, e := range halfEdges {
		switch b := borders[t.Tag[e]]; {
		case t.Twin[e] != none:
			s.join(edgeOf[e], edgeOf[t.Twin[e]])
		case b.fork != none:
			forkEdges[b.fork] = edgeOf[e]
		case b.exit != none:
			s.join(edgeOf[e], b.exit)
		}
	}
	for i, link := range forks {
		forks[i] = [2]int32{forkEdges[link[0]], forkEdges[link[1]]}
	}
	s.addForks(forks)
	s.findVertices(firstEdge, int32(len(s.edges)), func(e int32) mesh.Vec { return position(witness[t.Origin[halfEdges[e-firstEdge]]]) })
	return true
}

func (q *quilt) keepsExits(s *Surface, t *planar.Triangulation, borders []border) bool {
	exits := 0
	for e := range int32(len(t.Origin)) {
		if b := borders[t.Tag[e]]; t.Origin[e] != none && b.exit != none {
			if from, to := s.ends(b.exit); from != t.To(e) || to != t.From(e) || t.Twin[e] != none || b.fork != none {
				return false
			}
			exits++
		}
	}
	return exits == q.exitEdges
}

// triangulation glues the cells where the links are one to one, and returns the other links as forks.
// Its tags are indices of borders.
func (q *quilt) triangulation() (t *planar.Triangulation, borders []border, forks [][2]int32) {
	sides := int32(3 * len(q.cells))
	t = &planar.Triangulation{Origin: nones(int(sides)), Twin: nones(int(sides)), Tag: make([]int32, sides)}
	linked, exit := make([]int32, sides), nones(int(sides))
	q.links = slices.DeleteFunc(q.links, func(link [2]int32) bool { return q.cells[link[0]/3].blocked() || q.cells[link[1]/3].blocked() })
	for _, link := range q.links {
		linked[link[0]]++
		linked[link[1]]++
	}
	for _, link := range q.links {
		if a, b := link[0], link[1]; linked[a] == 1 && linked[b] == 1 {
			t.Twin[a], t.Twin[b] = b, a
		} else {
			forks = append(forks, link)
		}
	}
	for _, link := range q.exits {
		exit[link[0]] = link[1]
	}
	borders = []border{{fork: none, exit: none}}
	var fan []int32
	for side := range sides {
		if q.cells[side/3].blocked() {
			continue
		}
		if twin := t.Twin[side]; twin == none || q.cells[side/3].kind != q.cells[twin/3].kind {
			b := border{q.plan.Line(q.planEdge(side)), none, exit[side]}
			if twin == none && linked[side] > 0 {
				b.fork = side
			}
			t.Tag[side], borders = int32(len(borders)), append(borders, b)
		}
		if t.Origin[side] == none {
			fan = t.Fan(fan[:0], side)
			for _, e := range fan {
				t.Origin[e] = int32(len(t.Points))
			}
			t.Points, t.Out = append(t.Points, q.plan.From(q.planEdge(side))), append(t.Out, fan[0])
		}
	}
	return t, borders, forks
}

func nones(n int) []int32 { return slices.Repeat([]int32{none}, n) }
