package walkmap

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/container/minheap"
)

// A jump is one direction of a link, with both ends on a unit's ground.
type jump struct {
	link     int // among the world's
	from, to place
	cost     float64
}

func (u *unitWorld) placeLinks() {
	for i, l := range u.overlay.links {
		from, _, enters := u.snap(l.From, l.Snap)
		to, _, leaves := u.snap(l.To, l.Snap)
		if !enters || !leaves {
			continue
		}
		if u.jumps = append(u.jumps, jump{i, from, to, l.Cost}); l.TwoWay {
			u.jumps = append(u.jumps, jump{i, to, from, l.Cost})
		}
	}
}

// UnusableLinks returns the positions, in [World.Links], of the links that the unit cannot use because it cannot stand at an end.
func (w *World) UnusableLinks(u Unit) (unusable []int, err error) {
	seen, err := w.forUnit(u)
	if err != nil {
		return nil, err
	}
	for i := range w.links {
		if !slices.ContainsFunc(seen.jumps, func(j jump) bool { return j.link == i }) {
			unusable = append(unusable, i)
		}
	}
	return unusable, nil
}

// appendReach appends to an empty dst a place in each piece that from leads to.
func (u *unitWorld) appendReach(dst []place, from place, jumps []jump) []place {
	dst = append(dst, from)
	for i := 0; i < len(dst); i++ {
		piece := u.piece(dst[i])
		for j := range jumps {
			if u.piece(jumps[j].from) == piece && !u.inAny(dst, jumps[j].to) {
				dst = append(dst, jumps[j].to)
			}
		}
	}
	return dst
}

// A linkSearch is A* over a small graph whose edges are walks. A walk is searched for only when its
// straight line comes up as the best hope (B. Cohen, M. Phillips and M. Likhachev, "Planning
// Single-arm Manipulations with n-Arm Robots", RSS 2014), so links that lead nowhere useful cost no search.
type linkSearch struct {
	*unitWorld
	goals []place
	how   method
	least float64    // the lowest factor of any ground
	nodes []linkNode // one for each jump, then the start, then the goals as one
	walks []linkWalk
	open  minheap.Heap
	doubt Doubt // of any walk that was searched for
}

// A linkNode is entered at one end of a jump, and left at the other.
type linkNode struct {
	in, out mooring
	cost    float64   // of the jump
	hope    float64   // at most the cost from out to a goal
	arrival *linkWalk // the best, once that is known
}

// A mooring is a place, with what the estimates need of it.
type mooring struct {
	place
	at    Point
	piece int
}

// A linkWalk leads from one node into another.
type linkWalk struct {
	from, to int
	total    float64 // from the start, with the jump at its end; only a lower bound until there is a route
	route    *Route
	goal     int
}

func (u *unitWorld) moor(at place) mooring { return mooring{at, u.point(at), u.piece(at)} }

// searchLinked is like search, and may take links.
func (u *unitWorld) searchLinked(r *Route, from place, goals []place, how method) (int, Status) {
	s := linkSearch{unitWorld: u, goals: goals, how: how, least: 1}
	if u.overlay.costs != nil {
		s.least = u.overlay.costs.least
	}
	for _, j := range u.jumps {
		s.nodes = append(s.nodes, linkNode{in: u.moor(j.from), out: u.moor(j.to), cost: j.cost})
	}
	start, end := len(s.nodes), len(s.nodes)+1
	s.nodes = append(s.nodes, linkNode{out: u.moor(from)}, linkNode{})
	s.findHopes()
	s.settle(linkWalk{to: start})
	for s.open.Len() > 0 && s.nodes[end].arrival == nil {
		_, i := s.open.Pop()
		switch walk := s.walks[i]; {
		case s.nodes[walk.to].arrival != nil:
		case walk.route != nil:
			s.settle(walk)
		case s.find(walk) == CutShort:
			return 0, CutShort
		}
	}
	r.Unproved = s.doubt
	if s.nodes[end].arrival == nil {
		return 0, TooLong // the goals are known to be in reach
	}
	last := s.nodes[end].arrival
	s.trace(r, last)
	r.Cost = last.total
	return last.goal, OK
}

func (s *linkSearch) atLeast(a, b *mooring) float64 {
	if a.piece != b.piece {
		return math.Inf(1)
	}
	return s.least * distance(a.at, b.at)
}

func (s *linkSearch) atLeastToGoal(from *mooring) float64 {
	least := math.Inf(1)
	for _, goal := range s.goals {
		least = min(least, s.atLeast(from, new(s.moor(goal))))
	}
	return least
}

// findHopes is Dijkstra's algorithm back from the goals, as if no walk had a wall in its way.
func (s *linkSearch) findHopes() {
	jumps, done := s.nodes[:len(s.jumps)], make([]bool, len(s.jumps))
	for i := range jumps {
		jumps[i].hope = s.atLeastToGoal(&jumps[i].out)
	}
	for range jumps {
		next := slices.Index(done, false)
		for i := range jumps {
			if !done[i] && jumps[i].hope < jumps[next].hope {
				next = i
			}
		}
		done[next] = true
		via := jumps[next].cost + jumps[next].hope
		for i := range jumps {
			if jumps[i].hope > via {
				jumps[i].hope = min(jumps[i].hope, s.atLeast(&jumps[i].out, &jumps[next].in)+via)
			}
		}
	}
}

func (s *linkSearch) offer(walk linkWalk) {
	// Costs on a surface are summed on its lattice, so a hope can be a little too high. Only true totals meet the exact limit.
	const leeway = 1.01
	estimate, limit := walk.total+s.nodes[walk.to].hope, cmp.Or(s.how.MaxLength, math.Inf(1))
	if !math.IsInf(estimate, 1) && estimate <= limit*leeway && (walk.route == nil || walk.total <= limit*(1+1e-12)) {
		s.open.Push(estimate, int32(len(s.walks)))
		s.walks = append(s.walks, walk)
	}
}

// settle takes a walk as the best way into its node, and offers the walks on from there.
func (s *linkSearch) settle(walk linkWalk) {
	here, end := &s.nodes[walk.to], len(s.nodes)-1
	if here.arrival = &walk; walk.to == end {
		return
	}
	s.offer(linkWalk{from: walk.to, to: end, total: walk.total + s.atLeastToGoal(&here.out)})
	for i := range s.jumps {
		if next := &s.nodes[i]; next.arrival == nil {
			s.offer(linkWalk{from: walk.to, to: i, total: walk.total + s.atLeast(&here.out, &next.in) + next.cost})
		}
	}
}

// find searches for a walk's route, and offers the walk again at its true cost.
func (s *linkSearch) find(walk linkWalk) (status Status) {
	from, to, goals, how := &s.nodes[walk.from], &s.nodes[walk.to], s.goals, s.how
	if walk.to < len(s.jumps) {
		goals = []place{to.in.place}
	}
	walk.route = &Route{}
	walk.goal, status = s.search(walk.route, from.out.place, goals, how)
	s.doubt = cmp.Or(s.doubt, walk.route.Unproved)
	if status == OK {
		walk.total = from.arrival.total + walk.route.Cost + to.cost
		s.offer(walk)
	}
	return status
}

// trace appends to r the route that ends with a walk.
func (s *linkSearch) trace(r *Route, walk *linkWalk) {
	if walk.from < len(s.jumps) {
		s.trace(r, s.nodes[walk.from].arrival)
		link := s.jumps[walk.from].link
		r.Links = append(r.Links, LinkUse{At: len(r.Points) - 1, Link: link, ID: s.overlay.links[link].ID})
	}
	r.Points, r.Length = append(r.Points, walk.route.Points...), r.Length+walk.route.Length
}
