package grid

// This file is the inner part of jump point search: which cells follow a node.
//
// D. Harabor and A. Grastien, "Improving Jump Point Search", ICAPS 2014. As there, scans read many
// cells at a time, and the cells where a route leaves a diagonal are not queued: the jump points seen
// from them become direct successors. Each edge is thus a diagonal stretch followed by a straight one.

// A lane holds what a search needs to move along one heading.
type lane struct {
	layout
	dx, dy int
	step   int // from a cell's bit to the next one's, in the bitmap of free cells
	target int // the target's bit among the stops
}

// A cursor is a cell on the way from a node to its successors.
type cursor struct {
	x, y   int
	cost   int64
	parent int32
}

// expand queues the successors of a node.
func (s *searcher) expand(id int32, n *node) {
	p := cursor{int(n.x), int(n.y), n.cost, id}
	switch h := n.heading; n.kind {
	case jumpPoint:
		ahead := s.jump(p, h)
		at := s.free.index(p.x, p.y)
		behind := at - s.lanes[h&3].step
		// Turning is only worth it around the end of a wall: otherwise an earlier diagonal does as well.
		for _, turn := range [...]heading{h.turned(1), h.turned(3)} {
			if side := s.lanes[turn].step; s.free.has(at+side) && !s.free.has(behind+side) {
				s.jump(p, turn)
				if ahead {
					s.followDiagonal(p, h, turn)
				}
			}
		}
	case pausedDiagonal:
		p.parent = n.parent
		s.followDiagonal(p, h&3, h>>2)
	case source:
		var open [4]bool
		for h := range heading(4) {
			open[h] = s.jump(p, h)
		}
		for h := range heading(4) {
			if open[h] && open[h.turned(1)] {
				s.followDiagonal(p, h, h.turned(1))
			}
		}
	case outdated:
	}
}

// jump scans straight on from p and queues the jump point that it meets, if any.
// It reports whether the first step was free.
func (s *searcher) jump(p cursor, h heading) bool {
	l := &s.lanes[h&3]
	index := l.index(p.x, p.y)
	steps := s.stops.toNextBit(index)
	if uint(l.target-index) <= uint(steps) {
		s.arrive(p.parent, p.cost+int64(l.target-index)*straightCost)
		return true
	}
	if s.free.has(s.free.index(p.x, p.y) + steps*l.step) {
		s.reach(p, steps, h)
		return true
	}
	return steps > 1
}

// stint is the number of steps that a diagonal may go on after it has stopped nearing the target on both axes.
// Then it waits in the queue for its turn, which for most never comes.
const stint = 12

// followDiagonal goes diagonally from p, whose neighbours along a and b are free, and jumps along
// a and b from every cell. It is the hottest loop, and so repeats jump with running indexes.
func (s *searcher) followDiagonal(p cursor, a, b heading) {
	la, lb := &s.lanes[a&3], &s.lanes[b&3]
	dx, dy := la.dx+lb.dx, la.dy+lb.dy
	at, indexA, indexB := s.free.index(p.x, p.y), la.index(p.x, p.y), lb.index(p.x, p.y)
	strideA, strideB := dx*la.perX+dy*la.perY, dx*lb.perX+dy*lb.perY
	after := func(n int) cursor { return cursor{p.x + n*dx, p.y + n*dy, p.cost + int64(n)*diagonalCost, p.parent} }
	last := stint + max(0, min((s.target.X-p.x)*dx, (s.target.Y-p.y)*dy))
	for n := 1; n <= last; n++ {
		at += la.step + lb.step
		if !s.free.has(at) {
			return
		}
		indexA, indexB = indexA+strideA, indexB+strideB
		stepsA, stepsB := s.stops.toNextBit(indexA), s.stops.toNextBit(indexB)
		if uint(la.target-indexA) <= uint(stepsA) || uint(lb.target-indexB) <= uint(stepsB) {
			s.arrive(p.parent, p.cost+s.remaining(p.x, p.y))
			return
		}
		goOn := stepsA > 1
		if s.free.has(at + stepsA*la.step) {
			if !s.reach(after(n), stepsA, a) {
				return
			}
			goOn = true
		}
		if s.free.has(at + stepsB*lb.step) {
			if !s.reach(after(n), stepsB, b) {
				return
			}
		} else if stepsB == 1 {
			return
		}
		if !goOn {
			return
		}
	}
	s.enqueue(after(last), pausedDiagonal, a|b<<2)
}

// reach queues the jump point that lies some steps from p, unless it was reached as cheaply before.
// It reports false if even the way back from there to p is cheaper than p: then no shortest route
// passes p, and its diagonal can end (S. Zhao, D. Harabor and P. Stuckey, "Reducing Redundant
// Work in Jump Point Search", SoCS 2023, take this further).
func (s *searcher) reach(p cursor, steps int, h heading) bool {
	l := &s.lanes[h&3]
	p.x, p.y, p.cost = p.x+steps*l.dx, p.y+steps*l.dy, p.cost+int64(steps)*straightCost
	slot := s.slot(p.y*s.free.width + p.x)
	if known := *slot - s.firstSlot; known < uint32(len(s.nodes)) {
		old := &s.nodes[known]
		if old.cost <= p.cost {
			return old.cost+2*int64(steps)*straightCost >= p.cost
		}
		old.kind = outdated
	}
	*slot = s.firstSlot + uint32(len(s.nodes))
	s.enqueue(p, jumpPoint, h)
	return true
}
