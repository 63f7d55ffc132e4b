// Package grid answers questions about a rectangle of free and blocked cells:
// where a unit can stand, what it can reach, and the shortest way there.
//
// Routes run between cell centres in eight directions. A straight step has length 1
// and a diagonal one √2; a diagonal step needs both cells beside it free. Everything
// outside the grid is blocked. All coordinates and lengths are in cells.
//
// A [Grid] never changes, and any number of goroutines may use it at once.
package grid

import "fmt"

// MaxSide is the limit on a grid's width and height.
const MaxSide = 16384

// A Cell is a column and a row, both counted from 0.
type Cell struct{ X, Y int }

// A Grid is a rectangle of free and blocked cells, as one size of unit sees it.
type Grid struct {
	size   int    // the side of the unit
	ground bitmap // the cells that are free for a unit of size 1
	free   bitmap // the cells where the unit may stand; shares its words with ground for size 1
	stops  stops
	pieces pieces
}

// New returns the grid in which cell (x, y) is free if free(cells[y*width+x]).
// It calls free once for each of the 256 values, and does not keep cells.
//
// It panics if a side is negative or above [MaxSide], or if there are not width*height cells.
func New[T ~uint8](width, height int, cells []T, free func(T) bool) *Grid {
	if width < 0 || height < 0 || width > MaxSide || height > MaxSide || len(cells) != width*height {
		panic(fmt.Sprintf("grid: cannot make a grid of %d x %d from %d cells", width, height, len(cells)))
	}
	ground := pack(width, height, cells, free)
	return prepare(1, ground, ground)
}

func prepare(size int, ground, free bitmap) *Grid {
	return &Grid{size: size, ground: ground, free: free, stops: newStops(&free), pieces: newPieces(&free)}
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.free.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.free.height }

// Free reports whether the unit may stand on c.
func (g *Grid) Free(c Cell) bool { return g.free.contains(c) && g.free.has(g.free.index(c.X, c.Y)) }

// Count returns the number of free cells.
func (g *Grid) Count() int { return g.pieces.cells }

// ForSize returns the grid for a unit of n x n cells, which covers the offsets -(n/2) to (n-1)/2
// around its cell on both axes. A cell is free there if all that the unit covers is free.
//
// Sizes do not add up: n always counts from the cells given to [New], so ForSize(1) leads
// back to those. An n below 1 counts as 1. The result is not cached.
func (g *Grid) ForSize(n int) *Grid {
	n = max(n, 1)
	switch n {
	case g.size:
		return g
	case 1:
		return prepare(1, g.ground, g.ground)
	}
	n = min(n, MaxSide+1) // fits nowhere, just like any larger unit
	free := newBitmap(g.Width(), g.Height())
	free.erode(&g.ground, n, 0, g.Height())
	return prepare(n, g.ground, free)
}
