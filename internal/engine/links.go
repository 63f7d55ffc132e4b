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
		placed = append(placed, DirectedLink{i, from, to, p.costOf(&link)})
		if link.TwoWay {
			placed = append(placed, DirectedLink{i, to, from, p.costOf(&link)})
		}
	}
	return placed
}

// appendReachable appends to an empty dst a component, and those that links lead to from there.
func appendReachable(dst []int, component int, links []DirectedLink) []int {
	dst = append(dst, component)
	for i := 0; i < len(dst); i++ {
		for j := range links {
			link := &links[j]
			if link.From.component == dst[i] && !slices.Contains(dst, link.To.component) {
				dst = append(dst, link.To.component)
			}
		}
	}
	return dst
}
