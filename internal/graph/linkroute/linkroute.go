// Package linkroute finds routes between sets of cells, on a grid with one-way links such as Way Gates.
package linkroute

import (
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
)

// WayGateSnap is how far from a Way Gate or its target ground is looked for, in cells.
const WayGateSnap = 8

// A Link leads one way between two free cells.
type Link struct {
	From, To grid.Cell
	Cost     float64 // in cells
}

// A Network is a grid with links. It remembers its walks, so only one goroutine may use it at a time.
type Network struct {
	grid  *grid.Grid
	links []Link
	exits map[int][]int // for a piece, the others that its links lead to
	walks map[[2]grid.Cell]walk
}

// New returns the network of a grid.
func New(g *grid.Grid, links []Link) *Network {
	n := &Network{grid: g, links: links, exits: map[int][]int{}, walks: map[[2]grid.Cell]walk{}}
	for _, l := range links {
		from, to := g.Piece(l.From), g.Piece(l.To)
		if from != to && !slices.Contains(n.exits[from], to) {
			n.exits[from] = append(n.exits[from], to)
		}
	}
	return n
}

// Snap returns c if it is free, or else the nearest free cell, if that is within reach.
func Snap(g *grid.Grid, c grid.Cell, reach float64) (grid.Cell, bool) {
	if g.Free(c) {
		return c, true
	}
	near, ok := g.Nearest(c, grid.AnyPiece)
	return near, ok && math.Hypot(float64(near.X-c.X), float64(near.Y-c.Y)) <= reach
}

// HasLinks reports whether there are links. Without any, every route is as long as the way back.
func (n *Network) HasLinks() bool { return len(n.links) > 0 }

// Reach returns the given pieces and all that links lead to from them.
func (n *Network) Reach(pieces ...int) map[int]bool {
	reached := map[int]bool{}
	for queue := slices.Clone(pieces); len(queue) > 0; queue = queue[1:] {
		if piece := queue[0]; !reached[piece] {
			reached[piece] = true
			queue = append(queue, n.exits[piece]...)
		}
	}
	return reached
}
