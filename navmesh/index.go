package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/hub"
	"walkmap.example/walkmap/mesh"
)

// A Budget limits the time and the memory that an index may take. The zero value sets no limit.
type Budget = hub.Budget

// The reasons for which [Surface.BuildIndex] fails. They are the same as those of a grid's index.
var (
	ErrOverBudget = hub.ErrOverBudget
	ErrStopped    = hub.ErrStopped
)

// An Index finds the shortest routes of one surface without searching it. It is read-only and safe for concurrent use.
//
// A shortest route bends only at corners, and touches each from the side. The
// index joins the corners that see each other so, and labels that graph. A query
// then only has to look round from its two ends.
type Index struct {
	surface   *Surface
	labels    *hub.Labels
	node      []int32             // by vertex; none if it is plain
	corners   []bend              // by node
	doublings map[[2]int32][]bend // the bends on a link between two nodes that doubles back at forks
}

// BuildIndex prepares an index, on all cores. Its cost goes with the number of pairs of corners that see each other.
func (s *Surface) BuildIndex(budget Budget) (*Index, error) {
	x := &Index{surface: s, node: filled(len(s.vertices), none), doublings: map[[2]int32][]bend{}}
	var vertices []int32
	for polygon := range int32(len(s.polygons)) {
		for _, e := range s.edgesOf(polygon) {
			if v := &s.vertices[e.vertex]; v.kind != plainVertex && x.node[e.vertex] == none {
				x.node[e.vertex], vertices = int32(len(vertices)), append(vertices, e.vertex)
				x.corners = append(x.corners, bend{e.from, v.position})
			}
		}
	}
	meter := hub.NewMeter(budget)
	if err := meter.Admit(len(vertices)); err != nil {
		return nil, err
	}
	graph, err := x.graph(vertices, meter)
	if err != nil {
		return nil, err
	}
	if x.labels, err = hub.Build(graph, meter); err != nil {
		return nil, err
	}
	return x, nil
}

// graph links the corners a batch at a time, so that one that outgrows the budget is given up early.
func (x *Index) graph(vertices []int32, meter *hub.Meter) (hub.Graph, error) {
	const batch, bytesPerLink = 2048, 16
	links, bends := make([][]hub.Edge, len(vertices)), make([]map[int32][]bend, len(vertices))
	for first := 0; first < len(vertices); first += batch {
		count, found := min(batch, len(vertices)-first), 0
		err := meter.Each(count, func(_, i int) { links[first+i], bends[first+i] = x.linksOf(vertices[first+i]) })
		if err != nil {
			return hub.Graph{}, err
		}
		for _, some := range links[first : first+count] {
			found += len(some)
		}
		if err := meter.Spend(found * bytesPerLink); err != nil {
			return hub.Graph{}, err
		}
	}
	for from, some := range bends {
		for to, between := range some {
			x.doublings[[2]int32{to, int32(from)}] = slices.Clone(between)
			slices.Reverse(between)
			x.doublings[[2]int32{int32(from), to}] = between
		}
	}
	return hub.NewGraph(len(vertices), links...), nil
}

// linksOf returns the links from a corner to later ones, and the bends, last first, of those that have any.
func (x *Index) linksOf(v int32) (links []hub.Edge, bends map[int32][]bend) {
	q := x.surface.borrowSearch()
	defer q.release()
	q.lookFromCorner(v)
	for _, other := range q.sighted {
		seen := &q.visits[other]
		if x.node[other] <= x.node[v] || seen.taut > seen.least+tie {
			continue
		}
		links = append(links, hub.Edge{A: x.node[v], B: x.node[other], Weight: seen.taut})
		if seen.parent != 0 {
			if bends == nil {
				bends = map[int32][]bend{}
			}
			bends[x.node[other]] = q.appendBends(nil, seen.parent, x.corners[x.node[other]].at)
		}
	}
	return links, bends
}

// Bytes returns about how much memory the index holds.
func (x *Index) Bytes() int { return x.labels.Bytes() + 4*len(x.node) + 40*len(x.corners) }

// Route is like [Surface.Route], with the same lengths. Of several equally short routes it may pick another.
func (x *Index) Route(dst []mesh.Vec, from, to Place) (points []mesh.Vec, length float64, ok bool) {
	s := x.surface
	if s.Piece(from) == none || s.Piece(from) != s.Piece(to) {
		return dst, 0, false
	}
	out := s.borrowSearch()
	defer out.release()
	out.bends = out.bends[:0]
	if out.look(from, to); out.last != 0 { // not in plain sight
		back := s.borrowSearch()
		defer back.release()
		back.look(to, from)
		if meeting, found := x.labels.Meet(x.endsOf(out), x.endsOf(back), out.best); found {
			x.setBends(out, back, meeting)
		} else if out.last != none {
			out.bends = out.appendBends(out.bends, out.last, to.at)
			slices.Reverse(out.bends)
		} else {
			return s.Route(dst, from, to)
		}
	}
	points, length = polyline(dst, from, out.bends, to)
	return points, length, true
}

func (x *Index) endsOf(q *search) []hub.End {
	q.sources = q.sources[:0]
	for _, v := range q.sighted {
		q.sources = append(q.sources, hub.End{Node: x.node[v], Offset: q.visits[v].taut})
	}
	return q.sources
}

// setBends sets out.bends to those of a meeting between what two searches have sighted.
func (x *Index) setBends(out, back *search, meeting hub.Meeting) {
	first, last := out.sighted[meeting.Source], back.sighted[meeting.Target]
	out.bends = out.appendBends(out.bends, out.visits[first].parent, x.corners[x.node[first]].at)
	slices.Reverse(out.bends)
	out.scratch = x.labels.Path(out.scratch, meeting)
	for i, node := range out.scratch {
		if i > 0 && len(x.doublings) > 0 {
			out.bends = append(out.bends, x.doublings[[2]int32{out.scratch[i-1], node}]...)
		}
		out.bends = append(out.bends, x.corners[node])
	}
	out.bends = back.appendBends(out.bends, back.visits[last].parent, x.corners[x.node[last]].at)
}

// look sights the corners that a route from one place to another could turn first.
// It stops early if the other place is in plain sight.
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
				q.sweep(b)
			} else {
				q.beams = append(q.beams, b)
			}
			continue
		}
		if waited == len(q.beams) {
			return
		}
		if waited++; !math.IsInf(q.estimate(&q.beams[waited-1]), 1) {
			q.sweep(q.beams[waited-1])
		}
	}
}
