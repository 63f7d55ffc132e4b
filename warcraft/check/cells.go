package check

import (
	"image"
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

func apart(a, b warcraft.Point) float64 { return math.Hypot(a[0]-b[0], a[1]-b[1]) }

func cellsApart(a, b grid.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func step(c grid.Cell, by image.Point) grid.Cell { return grid.Cell(image.Point(c).Add(by)) }

// anyWithin reports whether test holds for a cell of the square around a middle.
func anyWithin(middle grid.Cell, reach int, test func(grid.Cell) bool) bool {
	for y := -reach; y <= reach; y++ {
		for x := -reach; x <= reach; x++ {
			if test(step(middle, image.Pt(x, y))) {
				return true
			}
		}
	}
	return false
}

// A patch is one piece of a grid.
type patch struct {
	piece, cells int
	middle       grid.Cell // its cell nearest to its centre of mass
}

// patches returns the pieces of a grid, by number.
func patches(g *grid.Grid) []patch {
	all, sums := make([]patch, g.Pieces()), make([]grid.Cell, g.Pieces())
	each := func(visit func(grid.Cell, int)) {
		for y := range g.Height() {
			for x := range g.Width() {
				if c := (grid.Cell{X: x, Y: y}); g.Free(c) {
					visit(c, g.Piece(c))
				}
			}
		}
	}
	each(func(c grid.Cell, piece int) {
		sums[piece] = step(sums[piece], image.Point(c))
		all[piece] = patch{piece, all[piece].cells + 1, c}
	})
	for piece, p := range all {
		sums[piece] = grid.Cell(image.Point(sums[piece]).Div(p.cells))
	}
	each(func(c grid.Cell, piece int) {
		square := func(c grid.Cell) int { x, y := c.X-sums[piece].X, c.Y-sums[piece].Y; return x*x + y*y }
		if square(c) < square(all[piece].middle) {
			all[piece].middle = c
		}
	})
	return all
}

func largestFirst(a, b patch) int { return b.cells - a.cells }

// gridOf returns the grid whose free cells are those that pass a test.
func gridOf(width, height int, test func(grid.Cell) bool) *grid.Grid {
	cells := make([]uint8, width*height)
	for y := range height {
		for x := range width {
			if test(grid.Cell{X: x, Y: y}) {
				cells[y*width+x] = 1
			}
		}
	}
	return grid.New(width, height, cells, func(passed uint8) bool { return passed == 1 })
}
