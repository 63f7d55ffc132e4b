package engine

import (
	"cmp"
	"math"

	"walkmap.example/walkmap/internal/container/minheap"
)

// A linkSearch is A* over a small graph whose edges are walks. A walk is searched for only when its
// straight line has the least estimate (B. Cohen, M. Phillips and M. Likhachev, "Planning
// Single-arm Manipulations with n-Arm Robots", RSS 2014), so links that lead nowhere useful cost no search.
type linkSearch struct {
	*Planner
	goals  []Place
	ends   []Endpoint // the same
	limits Limits
	start  Endpoint
	factor float64    // the least of any ground
	nodes  []linkNode // one for each directed link, then the start, then the goals as one
	edges  []linkEdge
	open   minheap.Heap
	bound  float64 // the cost of the best route so far
	doubt  Doubt   // of any walk that was searched for
}

// A linkNode is entered at one end of a directed link, and left at the other.
type linkNode struct {
	heuristic float64   // at most the cost from its exit to a goal
	arrival   *linkEdge // the best, once that is known
}

// A linkEdge is a walk from one node into another.
type linkEdge struct {
	from, to int
	total    float64 // from the start, with the link at its end; only a lower bound until there is a route
	route    *Route
	goal     int
}

// walkWithLinks is like walk, and may take links. The goals must be reachable.
func (p *Planner) walkWithLinks(r *Route, from Place, goals []Place, limits Limits) (int, Status) {
	s := linkSearch{
		Planner: p, start: p.endpoint(from), goals: goals, limits: limits, factor: p.leastFactor(), bound: math.Inf(1),
	}
	for _, goal := range goals {
		s.ends = append(s.ends, p.endpoint(goal))
	}
	start, end := len(p.links), len(p.links)+1
	s.nodes = make([]linkNode, end+1)
	s.findHeuristics()
	s.expand(linkEdge{to: start})
	for s.open.Len() > 0 && s.nodes[end].arrival == nil {
		_, i := s.open.Pop()
		edge := s.edges[i]
		if s.nodes[edge.to].arrival != nil {
			continue
		}
		if edge.route != nil {
			s.expand(edge)
		} else if s.evaluate(edge) == CutShort {
			return 0, CutShort
		}
	}
	r.Unproved = s.doubt
	last := s.nodes[end].arrival
	if last == nil {
		return 0, TooLong
	}
	s.trace(r, last)
	r.Cost = last.total
	return last.goal, OK
}

// exit returns where a node other than the goals' is left.
func (s *linkSearch) exit(node int) *Endpoint {
	if node == len(s.links) {
		return &s.start
	}
	return &s.links[node].To
}

func (s *linkSearch) lowerBound(a, b *Endpoint) float64 {
	if a.component != b.component {
		return math.Inf(1)
	}
	return s.factor * Distance(a.point, b.point)
}

func (s *linkSearch) lowerBoundToGoal(from *Endpoint) float64 {
	least := math.Inf(1)
	for i := range s.ends {
		least = min(least, s.lowerBound(from, &s.ends[i]))
	}
	return least
}

// How far above the limit on cost an edge may be, as a factor.
const (
	// Costs on a surface are summed on its lattice, so an estimate can be a little too high.
	estimateLeeway = 1.01
	// A true total only has the rounding of a sum of walks, which are at most a few thousand.
	totalLeeway = 1 + 1e-12
)

// push queues an edge, unless it leads to no goal within the limit.
func (s *linkSearch) push(edge linkEdge) {
	estimate := edge.total + s.nodes[edge.to].heuristic
	limit := cmp.Or(s.limits.MaxCost, math.Inf(1))
	if math.IsInf(estimate, 1) || estimate > min(limit, s.bound)*estimateLeeway {
		return
	}
	if edge.route != nil && edge.total > limit*totalLeeway {
		return
	}
	if edge.route != nil && edge.to > len(s.links) {
		s.bound = min(s.bound, edge.total)
	}
	s.open.Push(estimate, int32(len(s.edges)))
	s.edges = append(s.edges, edge)
}

// expand takes an edge as the best way into its node, and queues the edges on from there.
func (s *linkSearch) expand(edge linkEdge) {
	end := len(s.nodes) - 1
	s.nodes[edge.to].arrival = &edge
	if edge.to == end {
		return
	}
	exit := s.exit(edge.to)
	s.push(linkEdge{from: edge.to, to: end, total: edge.total + s.lowerBoundToGoal(exit)})
	for _, i := range s.graph.leaving[exit.component] {
		if next := &s.links[i]; s.nodes[i].arrival == nil {
			s.push(linkEdge{from: edge.to, to: i, total: edge.total + s.lowerBound(exit, &next.From) + next.Cost})
		}
	}
}

// evaluate searches for an edge's route, and queues the edge again at its true cost.
func (s *linkSearch) evaluate(edge linkEdge) (status Status) {
	goals, cost := s.goals, 0.0
	if edge.to < len(s.links) {
		goals, cost = []Place{s.links[edge.to].From.Place}, s.links[edge.to].Cost
	}
	edge.route = &Route{}
	edge.goal, status = s.walk(edge.route, s.exit(edge.from).Place, goals, s.limits)
	s.doubt = cmp.Or(s.doubt, edge.route.Unproved)
	if status == OK {
		edge.total = s.nodes[edge.from].arrival.total + edge.route.Cost + cost
		s.push(edge)
	}
	return status
}

// trace appends to r the route that ends with an edge.
func (s *linkSearch) trace(r *Route, edge *linkEdge) {
	if edge.from < len(s.links) {
		s.trace(r, s.nodes[edge.from].arrival)
		r.Links = append(r.Links, LinkUse{At: len(r.Points) - 1, Link: s.links[edge.from].Link})
	}
	r.Points = append(r.Points, edge.route.Points...)
	r.Length += edge.route.Length
}
