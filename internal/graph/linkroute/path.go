package linkroute

import (
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/container/minheap"
)

// A Route is one walk, or several with a link between each and the next.
type Route struct {
	Walks [][]grid.Cell // the ends and turns of each
	Cost  float64       // the length in cells, and the costs of the links
}

// Cells returns the ends and turns of all walks.
func (r Route) Cells() []grid.Cell { return slices.Concat(r.Walks...) }

// A walk without cells has not been searched for, or does not exist.
type walk struct {
	cells  []grid.Cell
	length float64
}

// An edge is a walk from the starts or a link's exit, to the goals or a link's entrance and through that link.
type edge struct {
	from *edge // nil at the starts
	to   int   // a link, or the number of links for the goals
	walk walk
	cost float64 // from the starts; a lower bound until the walk is searched for
}

type search struct {
	*Network
	starts, goals []grid.Cell
	settled       []bool // by edge.to
	edges         []*edge
	open          minheap.Heap
}

// Path returns the cheapest route from any of the starts to any of the goals, or false if there is none.
//
// It is Dijkstra's algorithm over the links. An edge enters the queue with the length
// that it would have on open ground, and is searched for only if that comes first.
func (n *Network) Path(starts, goals []grid.Cell) (Route, bool) {
	s := search{Network: n, starts: starts, goals: goals, settled: make([]bool, len(n.links)+1)}
	if !s.connected() {
		return Route{}, false
	}
	s.expand(nil)
	for s.open.Len() > 0 {
		_, i := s.open.Pop()
		switch e := s.edges[i]; {
		case s.settled[e.to]:
		case e.walk.cells == nil:
			e.walk = n.shortestWalk(s.ends(e))
			s.push(e, e.walk.length)
		case e.to == len(n.links):
			return e.route(), true
		default:
			s.settled[e.to] = true
			s.expand(e)
		}
	}
	return Route{}, false
}

func (s *search) connected() bool {
	var pieces []int
	for _, c := range s.starts {
		pieces = append(pieces, s.grid.Piece(c))
	}
	reached := s.Reach(pieces...)
	return slices.ContainsFunc(s.goals, func(c grid.Cell) bool { return s.grid.Free(c) && reached[s.grid.Piece(c)] })
}

func (s *search) expand(from *edge) {
	for to, settled := range s.settled {
		if !settled {
			e := &edge{from: from, to: to}
			s.push(e, s.lowerBound(s.ends(e)))
		}
	}
}

// push queues an edge whose walk has the given length, unless that is infinite.
func (s *search) push(e *edge, length float64) {
	if math.IsInf(length, 1) {
		return
	}
	e.cost = length
	if e.from != nil {
		e.cost += e.from.cost
	}
	if e.to < len(s.links) {
		e.cost += s.links[e.to].Cost
	}
	s.open.Push(e.cost, int32(len(s.edges)))
	s.edges = append(s.edges, e)
}

func (s *search) ends(e *edge) (from, to []grid.Cell) {
	from, to = s.starts, s.goals
	if e.from != nil {
		from = []grid.Cell{s.links[e.from.to].To}
	}
	if e.to < len(s.links) {
		to = []grid.Cell{s.links[e.to].From}
	}
	return from, to
}

func (e *edge) route() Route {
	r := Route{Cost: e.cost}
	for ; e != nil; e = e.from {
		r.Walks = append(r.Walks, e.walk.cells)
	}
	slices.Reverse(r.Walks)
	return r
}

// lowerBound is the least octile distance between connected cells of two sets.
func (n *Network) lowerBound(from, to []grid.Cell) float64 {
	least := math.Inf(1)
	for _, a := range from {
		for _, b := range to {
			dx, dy := math.Abs(float64(a.X-b.X)), math.Abs(float64(a.Y-b.Y))
			if d := max(dx, dy) + (math.Sqrt2-1)*min(dx, dy); d < least && n.grid.Connected(a, b) {
				least = d
			}
		}
	}
	return least
}

func (n *Network) shortestWalk(from, to []grid.Cell) walk {
	if len(from) != 1 || len(to) != 1 {
		return n.searchWalk(from, to)
	}
	ends := [2]grid.Cell{from[0], to[0]}
	if _, known := n.walks[ends]; !known {
		n.walks[ends] = n.searchWalk(from, to)
	}
	return n.walks[ends]
}

func (n *Network) searchWalk(from, to []grid.Cell) walk {
	// One search takes any number of goals, so search from the side with fewer cells.
	if len(from) > len(to) {
		back := n.searchWalk(to, from)
		slices.Reverse(back.cells)
		return back
	}
	best := walk{length: math.Inf(1)}
	for _, start := range from {
		found := n.grid.Search(nil, start, to, grid.Options{})
		if found.Outcome == grid.Found && found.Length < best.length {
			best = walk{found.Points, found.Length}
		}
	}
	return best
}
