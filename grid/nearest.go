package grid

import (
	"math"
	"slices"
)

// farthest bounds the coordinates that Nearest works with, so that squared distances fit 63 bits.
const farthest = 1 << 30

// Nearest returns the free cell of a piece, or of [AnyPiece], that is nearest to c as the crow flies.
// Of equally near cells it takes the lowest row, then the lowest column. It reports false if there is none.
//
// c may lie outside the grid. Beyond 2³⁰ cells, only its direction counts.
func (g *Grid) Nearest(c Cell, piece int) (Cell, bool) {
	if g.cellsIn(piece) == 0 {
		return Cell{}, false
	}
	for max(c.X, c.Y) > farthest || min(c.X, c.Y) < -farthest {
		c = Cell{c.X / 2, c.Y / 2}
	}
	n := nearest{to: c, piece: piece, squared: math.MaxInt64}
	start := min(max(c.Y, 0), g.Height()-1)
	n.sweep(g, start, 1)
	n.sweep(g, start-1, -1)
	return n.best, true
}

// nearest is the state of a search for the nearest cell.
type nearest struct {
	to      Cell
	piece   int
	best    Cell
	squared int64 // the distance of best, squared
}

func square(n int) int64 { return int64(n) * int64(n) }

// sweep looks at the rows from y on, until they are too far away to matter.
func (n *nearest) sweep(g *Grid, y, step int) {
	var band *placedBand
	var present bool
	for ; y >= 0 && y < g.Height() && square(y-n.to.Y) <= n.squared; y += step {
		runs, b := g.pieces.row(y)
		if b != band { // most bands hold no part of a small piece
			band, present = b, n.piece == AnyPiece || slices.Contains(b.pieceOf, int32(n.piece))
		}
		if present {
			i := runAtOrAfter(runs, n.to.X)
			n.tryRuns(band, runs, y, i, 1)
			n.tryRuns(band, runs, y, i-1, -1)
		}
	}
}

// tryRuns goes outward from run i to the first run of the piece.
func (n *nearest) tryRuns(band *placedBand, runs []run, y, i, step int) {
	for ; i >= 0 && i < len(runs); i += step {
		x := min(max(n.to.X, int(runs[i].from)), int(runs[i].to)-1)
		squared := square(x-n.to.X) + square(y-n.to.Y)
		if squared > n.squared {
			return
		}
		if band.within(runs[i].part, n.piece) {
			if squared < n.squared || y < n.best.Y || y == n.best.Y && x < n.best.X {
				n.best, n.squared = Cell{x, y}, squared
			}
			return
		}
	}
}
