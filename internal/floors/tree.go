package floors

import (
	"cmp"
	"slices"
	"sort"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

const leafSize = 8

// A node bounds some triangles by their convex hull. Boxes alone would not do:
// those of a fan all overlap, and every triangle would be tried against every other.
type node struct {
	box      boxtree.Box
	chains   [2][]geom.Vec // the lower and the upper hull, by rising X
	children []*node
	items    []int32
}

func newNode(items []int32, outlines []Polygon, centres []geom.Vec) *node {
	n := &node{}
	var points []geom.Vec
	if len(items) <= leafSize {
		n.items = items
		for _, i := range items {
			points = append(points, outlines[i]...)
		}
	} else {
		spread := boxtree.Around()
		for _, i := range items {
			spread = spread.Union(boxtree.Box{Min: centres[i], Max: centres[i]})
		}
		axis := geom.Vec{X: 1}
		if spread.Size().Y > spread.Size().X {
			axis = geom.Vec{Y: 1}
		}
		slices.SortFunc(items, func(a, b int32) int { return cmp.Compare(centres[a].Dot(axis), centres[b].Dot(axis)) })
		for _, half := range [][]int32{items[:len(items)/2], items[len(items)/2:]} {
			child := newNode(half, outlines, centres)
			n.children, points = append(n.children, child), slices.Concat(points, child.chains[0], child.chains[1])
		}
	}
	n.box, n.chains = boxtree.Around(points...), hull(points)
	return n
}

// hull is the monotone chain (Andrew, 1979).
func hull(points []geom.Vec) (chains [2][]geom.Vec) {
	slices.SortFunc(points, func(a, b geom.Vec) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	points = slices.Compact(points)
	for k, turn := range [2]int{1, -1} {
		var chain []geom.Vec
		for _, p := range points {
			for len(chain) > 1 && geom.Orient(chain[len(chain)-2], chain[len(chain)-1], p) != turn {
				chain = chain[:len(chain)-1]
			}
			chain = append(chain, p)
		}
		chains[k] = chain
	}
	return chains
}

// reach returns how far the hull reaches to the inner side of s.
func (n *node) reach(s side) float64 {
	chain := n.chains[0]
	if s.inward.Y > 0 {
		chain = n.chains[1]
	}
	i := sort.Search(len(chain)-1, func(i int) bool { return chain[i+1].Sub(chain[i]).Dot(s.inward) <= 0 })
	return s.depth(chain[i])
}

// visit offers the triangles that may reach into a polygon by more than slack, until found returns false.
func (n *node) visit(box boxtree.Box, sides []side, slack float64, found func(int32) bool) bool {
	if !n.box.Meets(box) || slices.ContainsFunc(sides, func(s side) bool { return n.reach(s) <= slack }) {
		return true
	}
	for _, child := range n.children {
		if !child.visit(box, sides, slack, found) {
			return false
		}
	}
	return !slices.ContainsFunc(n.items, func(i int32) bool { return !found(i) })
}
