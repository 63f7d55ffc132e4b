package check

import (
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// A ground is the map as one size of walker sees it.
type ground struct {
	*grid.Grid
	size int
	home map[int]bool // the pieces that hold a start, or failing that the largest one
}

func layer(pathing *wpm.File, free func(wpm.Flags) bool, size int) *grid.Grid {
	g := grid.New(pathing.Width, pathing.Height, pathing.Cells, free)
	if size > 1 {
		return g.ForSize(size)
	}
	return g
}

func (c *checker) ground(size int) *ground {
	if c.grounds[size] == nil {
		c.grounds[size] = newGround(c.Map, size)
	}
	return c.grounds[size]
}

func newGround(m *warcraft.Map, size int) *ground {
	g := &ground{layer(m.Pathing, wpm.Flags.Walkable, size), size, map[int]bool{}}
	for _, start := range m.Starts {
		for _, cell := range m.Stands(g.Grid, size, start) {
			g.home[g.Piece(cell)] = true
		}
	}
	if len(g.home) == 0 {
		largest := 0
		for piece := range g.Pieces() {
			if g.PieceSize(piece) > g.PieceSize(largest) {
				largest = piece
			}
		}
		g.home[largest] = true
	}
	return g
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
