package engine

import (
	"math"
	"slices"
)

// The heuristic of a link is the cost from its exit to a goal if no walk had a wall in its way.
const (
	// fewLinks is how many directed links get one that knows the components, which takes quadratic time.
	fewLinks = 256
	// mostShortcuts bounds that time where there are more. Beyond it, the heuristic is 0.
	mostShortcuts = 2048
)

func (s *linkSearch) findHeuristics() {
	for i := range s.links {
		s.nodes[i].heuristic = math.Inf(1)
	}
	useful := s.linksTowardGoals()
	if len(useful) <= fewLinks {
		s.relax(useful, useful, s.lowerBound)
		return
	}
	// Seen without components, a link that is no shortcut is no better than the straight line.
	var shortcuts []int
	for _, i := range useful {
		s.nodes[i].heuristic = 0
		if _, found := slices.BinarySearch(s.graph.shortcuts, i); found {
			shortcuts = append(shortcuts, i)
		}
	}
	if len(shortcuts) <= mostShortcuts {
		s.relax(useful, shortcuts, func(a, b *Endpoint) float64 { return s.factor * Distance(a.point, b.point) })
	}
}

// linksTowardGoals returns those after which a goal can still be reached.
func (s *linkSearch) linksTowardGoals() (links []int) {
	seen := map[int]bool{}
	add := func(component int) {
		if !seen[component] {
			seen[component] = true
			links = append(links, s.graph.arriving[component]...)
		}
	}
	for i := range s.ends {
		add(s.ends[i].component)
	}
	for i := 0; i < len(links); i++ {
		add(s.links[links[i]].From.component)
	}
	return links
}

// relax sets the heuristics of some links by Dijkstra's algorithm back from the goals, through some of them.
func (s *linkSearch) relax(links, through []int, walk func(a, b *Endpoint) float64) {
	for _, i := range links {
		s.nodes[i].heuristic = math.Inf(1)
		for k := range s.ends {
			s.nodes[i].heuristic = min(s.nodes[i].heuristic, walk(&s.links[i].To, &s.ends[k]))
		}
	}
	for left := slices.Clone(through); len(left) > 0; left = left[1:] {
		for k, i := range left {
			if s.nodes[i].heuristic < s.nodes[left[0]].heuristic {
				left[0], left[k] = left[k], left[0]
			}
		}
		next := &s.links[left[0]]
		via := next.Cost + s.nodes[left[0]].heuristic
		for _, i := range links {
			if node := &s.nodes[i]; node.heuristic > via {
				node.heuristic = min(node.heuristic, walk(&s.links[i].To, &next.From)+via)
			}
		}
	}
}
