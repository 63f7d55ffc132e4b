package check

import (
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// A ground is the map as one kind of unit sees it.
type ground struct {
	*grid.Grid
	size  int
	gates *linkroute.Network
	home  map[int]bool // the pieces that can be reached from a start, or failing that from the largest one
}

func (c *checker) ground(size int) *ground {
	if c.grounds[size] == nil {
		c.grounds[size] = newGround(c.Map, size)
	}
	return c.grounds[size]
}

func newGround(m *warcraft.Map, size int) *ground { return groundFor(m, wpm.Flags.Walkable, size) }

func groundFor(m *warcraft.Map, free func(wpm.Flags) bool, size int) *ground {
	g := &ground{Grid: walk.Grid(m.Pathing, free, size), size: size}
	g.gates = walk.Network(m, g.Grid)
	var pieces []int
	for _, start := range m.Starts {
		for _, cell := range m.Stands(g.Grid, size, start) {
			pieces = append(pieces, g.Piece(cell))
		}
	}
	if pieces == nil {
		largest := 0
		for piece := range g.Pieces() {
			if g.PieceSize(piece) > g.PieceSize(largest) {
				largest = piece
			}
		}
		pieces = []int{largest}
	}
	g.home = g.gates.Reach(pieces...)
	return g
}

// route returns the shortest route between two places, Way Gates included, and its length in world units.
func (c *checker) route(g *ground, from, to warcraft.Place) (linkroute.Route, float64, bool) {
	route, ok := g.gates.Path(c.Stands(g.Grid, g.size, from), c.Stands(g.Grid, g.size, to))
	return route, route.Cost * warcraft.CellSize, ok
}

func (g *ground) reached(c grid.Cell) bool { return g.home[g.Piece(c)] }

// withoutTrees returns the map after every tree has been felled.
func (c *checker) withoutTrees() *warcraft.Map {
	if c.felled == nil {
		c.felled = c.Without(warcraft.Tree)
	}
	return c.felled
}

// felledGround is the small unit's ground without trees. It is kept under size 0.
func (c *checker) felledGround() *ground {
	if c.grounds[0] == nil {
		c.grounds[0] = newGround(c.withoutTrees(), c.Size)
	}
	return c.grounds[0]
}

// clearedGround is the same without gates, rocks and all else that can be destroyed. It is kept under size -1.
func (c *checker) clearedGround() *ground {
	if c.grounds[-1] == nil {
		c.grounds[-1] = newGround(c.Cleared(), c.Size)
	}
	return c.grounds[-1]
}
