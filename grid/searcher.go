package grid

import (
	"math"
	"sync"
)

// Costs are integers, so that equal lengths compare equal. Their ratio is a convergent of √2: no
// fraction with a smaller denominator lies between the two. Routes therefore compare exactly as their
// true lengths do while they have fewer than straightCost steps, and a grid has only 2²⁸ cells.
// For the same reason no cost exceeds 2⁵⁹.
const (
	straightCost = 1311738121
	diagonalCost = 1855077841

	unlimited = math.MaxInt64
)

// octile returns the cost of the shortest route that covers dx and dy on open ground.
func octile(dx, dy int) int64 {
	dx, dy = max(dx, -dx), max(dy, -dy)
	return int64(max(dx, dy))*straightCost + int64(min(dx, dy))*(diagonalCost-straightCost)
}

type nodeKind uint8

const (
	jumpPoint      nodeKind = iota
	pausedDiagonal          // heading holds both of its parts, two bits each
	source
	outdated // a cheaper node for the same cell was found
)

// A node is one way of reaching a cell. Nodes are stored in the order of their discovery,
// which keeps a search's memory small and together however large the grid is.
type node struct {
	cost    int64
	parent  int32
	below   int32 // the next node in its bucket
	x, y    uint16
	kind    nodeKind
	heading heading
}

func (n *node) cell() Cell { return Cell{int(n.x), int(n.y)} }

// A searcher is the memory of one jump point search.
//
// It searches backward, from the goals (its sources) to the start (its target). Several goals
// then need no other estimate than one, and the parents list the route in the right order.
type searcher struct {
	free   bitmap
	stops  pages
	lanes  [4]lane
	target Cell

	nodes []node
	queue queue
	// slots holds firstSlot plus the number of each cell's best node. Raising firstSlot
	// past all that a search stored empties the table without touching it.
	slots     []uint32
	firstSlot uint32
	// farSlots goes on where slots ends, with only the pages that this search has visited.
	farSlots map[int]*slotPage

	bound int64 // only routes that cost less are of interest
	last  int32 // the node from which the best route so far reaches the target
}

// maxNearSlots keeps the table of slots to 64 MB. On the largest grid it would take 1 GB for each search at once.
const maxNearSlots = 1 << 24

type slotPage [16]uint32

func (s *searcher) farSlot(cell int) *uint32 {
	number, offset := cell/len(slotPage{}), cell%len(slotPage{})
	page := s.farSlots[number]
	if page == nil {
		if s.farSlots == nil {
			s.farSlots = map[int]*slotPage{}
		}
		page = new(slotPage)
		s.farSlots[number] = page
	}
	return &page[offset]
}

func (s *searcher) slot(cell int) *uint32 {
	if uint(cell) < uint(len(s.slots)) {
		return &s.slots[cell]
	}
	return s.farSlot(cell)
}

// searchers serves all grids, so that a changed grid starts with warm memory.
var searchers = sync.Pool{New: func() any { return new(searcher) }}

// begin readies s for a search without sources yet.
func (s *searcher) begin(g *Grid, target Cell, bound int64) {
	s.free, s.stops, s.target, s.bound, s.last = g.free, g.stops.bits, target, bound, none
	for h, d := range headings {
		v := &g.stops.layouts[h]
		s.lanes[h] = lane{
			layout: *v,
			dx:     d.X,
			dy:     d.Y,
			step:   d.X + d.Y*g.free.stride,
			target: v.index(target.X, target.Y),
		}
	}
	s.firstSlot += uint32(len(s.nodes))
	if cells := min(g.Width()*g.Height(), maxNearSlots); cells > len(s.slots) {
		s.slots, s.firstSlot = make([]uint32, cells), 1
	} else if s.firstSlot > math.MaxInt32 {
		clear(s.slots)
		s.firstSlot = 1
	}
	s.nodes = append(s.nodes[:0], node{}) // none
	// An edge raises the estimate by at most twice its cost.
	s.queue.reset(2 * octile(g.Width(), g.Height()))
}

// release returns s to the pool, where it must not keep a grid alive.
func (s *searcher) release() {
	s.free.words, s.stops, s.farSlots = nil, nil, nil
	searchers.Put(s)
}

func (s *searcher) addSource(c Cell) {
	*s.slot(c.Y*s.free.width + c.X) = s.firstSlot + uint32(len(s.nodes))
	s.enqueue(cursor{x: c.X, y: c.Y}, source, 0)
}

// remaining returns the least that the way from a cell to the target can cost.
func (s *searcher) remaining(x, y int) int64 { return octile(x-s.target.X, y-s.target.Y) }

func (s *searcher) enqueue(p cursor, kind nodeKind, h heading) {
	below := s.queue.push(int32(len(s.nodes)), p.cost+s.remaining(p.x, p.y))
	s.nodes = append(s.nodes, node{})
	// Field by field: building the node elsewhere and copying it stalls on the narrow stores.
	n := &s.nodes[len(s.nodes)-1]
	n.cost, n.parent, n.below, n.x, n.y, n.kind, n.heading = p.cost, p.parent, below, uint16(p.x), uint16(p.y), kind, h
}

// arrive notes a route that reaches the target from a node.
func (s *searcher) arrive(from int32, cost int64) {
	if cost < s.bound {
		s.bound, s.last = cost, from
	}
}

// advance expands up to limit nodes, and reports whether the search is over.
func (s *searcher) advance(limit int) bool {
	for s.queue.waiting > 0 {
		id := s.queue.top()
		if s.queue.floor() >= s.bound {
			break
		}
		n := &s.nodes[id]
		if n.kind == outdated || s.bound != unlimited && n.cost+s.remaining(int(n.x), int(n.y)) >= s.bound {
			s.queue.drop(n.below)
			continue
		}
		limit--
		if limit < 0 {
			return false
		}
		s.queue.drop(n.below)
		s.expand(id, n)
	}
	return true
}

// trace lists the route that was found, from the target to a source.
func (s *searcher) trace(dst []Cell) []Cell {
	at := s.target
	points := append(dst[:0], at)
	for id := s.last; id != none; id = s.nodes[id].parent {
		next := s.nodes[id].cell()
		points, at = extend(extend(points, elbow(next, at)), next), next
	}
	return points
}
