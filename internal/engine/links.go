package engine

import "slices"

// A Link takes a unit from one point to another without walking.
type Link struct {
	ID         string
	From, To   Point
	TwoWay     bool
	Cost, Snap float64
	Flags      uint16 // 0 unless it is an off-mesh connection
	Area       uint8
}

// CountTeleports returns how many links cost less than their length, seen from above.
func CountTeleports(links []Link) (count int) {
	for i := range links {
		if links[i].Cost*(1+LengthRounding) < Distance(links[i].From, links[i].To) {
			count++
		}
	}
	return count
}

// A DirectedLink is one direction of a link, with both ends on a unit's ground.
type DirectedLink struct {
	Link     int // its position in [Changes.Links]
	From, To Endpoint
	Cost     float64
}

// An Endpoint is a place, with what a heuristic needs to know of it.
type Endpoint struct {
	Place
	point     Point
	component int
}

func (p *Planner) endpoint(at Place) Endpoint { return Endpoint{at, p.Point(at), p.Component(at)} }

// Links returns the directions of the links at both of whose ends the unit can stand.
func (p *Planner) Links() []DirectedLink { return p.links }

// UnusableLinks returns the positions of the other links, but for those that its filter refuses.
func (p *Planner) UnusableLinks() (unusable []int) {
	for i := range p.changes.Links {
		_, placed := slices.BinarySearchFunc(p.links, i, func(l DirectedLink, i int) int { return l.Link - i })
		if !placed && p.takes(&p.changes.Links[i]) {
			unusable = append(unusable, i)
		}
	}
	return unusable
}

func (p *Planner) placeLinks() (placed []DirectedLink) {
	for i, link := range p.changes.Links {
		if !p.takes(&link) {
			continue
		}
		entrance, enters := p.placeEnd(&link, link.From)
		exit, leaves := p.placeEnd(&link, link.To)
		if !enters || !leaves {
			continue
		}
		from, to := p.endpoint(entrance), p.endpoint(exit)
		cost := p.costOf(&link, from.point, to.point)
		placed = append(placed, DirectedLink{i, from, to, cost})
		if link.TwoWay {
			placed = append(placed, DirectedLink{i, to, from, cost})
		}
	}
	return placed
}

// A linkGraph is how the directed links of a planner join the components of its ground.
type linkGraph struct {
	leaving, arriving map[int][]int // by component: links
	next              map[int][]int // by component: the others that links lead to, in the order of the links
	shortcuts         []int         // the links that cost less than the cheapest ground between their ends would
}

func (p *Planner) newLinkGraph() linkGraph {
	if len(p.links) == 0 {
		return linkGraph{}
	}
	g := linkGraph{leaving: map[int][]int{}, arriving: map[int][]int{}, next: map[int][]int{}}
	joined := map[[2]int]bool{}
	for i := range p.links {
		link := &p.links[i]
		from, to := link.From.component, link.To.component
		g.leaving[from] = append(g.leaving[from], i)
		g.arriving[to] = append(g.arriving[to], i)
		if !joined[[2]int{from, to}] {
			joined[[2]int{from, to}] = true
			g.next[from] = append(g.next[from], to)
		}
		if link.Cost*(1+LengthRounding) < p.leastFactor()*Distance(link.From.point, link.To.point) {
			g.shortcuts = append(g.shortcuts, i)
		}
	}
	return g
}

// leastFactor returns that of any ground.
func (p *Planner) leastFactor() float64 {
	if costs := p.changes.Costs; costs != nil {
		return costs.Least
	}
	return 1
}

// appendReachable appends to an empty dst a component, and those that links lead to from there.
func (g *linkGraph) appendReachable(dst []int, component int) []int {
	const few = 32 // these are looked through, so that most queries allocate nothing
	var later map[int]bool
	dst = append(dst, component)
	for i := 0; i < len(dst); i++ {
		for _, next := range g.next[dst[i]] {
			if slices.Contains(dst[:min(len(dst), few)], next) || later[next] {
				continue
			}
			dst = append(dst, next)
			if len(dst) > few {
				if later == nil {
					later = map[int]bool{}
				}
				later[next] = true
			}
		}
	}
	return dst
}
