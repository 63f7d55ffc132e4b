package grid

import (
	"iter"
	"math"
	"math/rand/v2"
)

// Random draws a free cell of a piece, or of [AnyPiece], each as likely as any other.
// It reports false if there is none. Equal grids and equally seeded sources give equal cells.
func (g *Grid) Random(source *rand.Rand, piece int) (Cell, bool) {
	count := g.cellsIn(piece)
	if count == 0 {
		return Cell{}, false
	}
	n, top := source.IntN(count), 0
	for i := range g.pieces.bands {
		cells := g.pieces.bands[i].cellsIn(piece)
		if n < cells {
			break
		}
		n, top = n-cells, top+bandRows
	}
	whole := func(int) (from, to int) { return 0, g.Width() }
	return nthCell(g.spans(piece, top, g.Height(), whole), n)
}

func (b *placedBand) cellsIn(piece int) (cells int) {
	if piece == AnyPiece {
		return b.cells
	}
	for part, size := range b.sizes {
		if b.within(int32(part), piece) {
			cells += int(size)
		}
	}
	return cells
}

// RandomWithin is like [Grid.Random] for the cells whose centres are at most radius from a point.
// It also reports false for a negative radius, a NaN or a point that is not finite.
func (g *Grid) RandomWithin(source *rand.Rand, piece int, centre Point, radius float64) (Cell, bool) {
	if !centre.finite() || math.IsNaN(radius) || radius < 0 {
		return Cell{}, false
	}
	top, bottom := centresWithin(centre.Y, radius, g.Height())
	left, right := centresWithin(centre.X, radius, g.Width())
	if top >= bottom || left >= right {
		return Cell{}, false
	}
	chord := func(y int) (from, to int) {
		dy := math.Abs(float64(y) + 0.5 - centre.Y)
		if dy >= radius { // also keeps 0 from meeting an overflow below
			return centresWithin(centre.X, 0, g.Width())
		}
		return centresWithin(centre.X, math.Sqrt((radius-dy)*(radius+dy)), g.Width())
	}
	// On open ground a blind throw soon lands. Throwing and counting are both uniform, so their mix is too.
	const throws = 8
	for range throws {
		c := Cell{left + source.IntN(right-left), top + source.IntN(bottom-top)}
		if from, to := chord(c.Y); from <= c.X && c.X < to && g.Free(c) && (piece == AnyPiece || g.Piece(c) == piece) {
			return c, true
		}
	}
	count := 0
	for _, cells := range g.spans(piece, top, bottom, chord) {
		count += cells
	}
	if count == 0 {
		return Cell{}, false
	}
	return nthCell(g.spans(piece, top, bottom, chord), source.IntN(count))
}

// centresWithin returns the range of those among n cells whose centres are at most reach from p.
func centresWithin(p, reach float64, n int) (from, to int) {
	clamp := func(v float64) int { return int(min(max(v, 0), float64(n))) }
	return clamp(math.Ceil(p - reach - 0.5)), clamp(math.Floor(p+reach-0.5) + 1)
}

// spans yields the first cell and the length of each run of a piece in some rows, cut to some columns.
func (g *Grid) spans(piece, top, bottom int, columns func(y int) (from, to int)) iter.Seq2[Cell, int] {
	return func(yield func(Cell, int) bool) {
		for y := top; y < bottom; y++ {
			from, to := columns(y)
			runs, band := g.pieces.row(y)
			for i := runAtOrAfter(runs, from); i < len(runs) && int(runs[i].from) < to; i++ {
				x := max(from, int(runs[i].from))
				if band.within(runs[i].part, piece) && !yield(Cell{x, y}, min(to, int(runs[i].to))-x) {
					return
				}
			}
		}
	}
}

func nthCell(spans iter.Seq2[Cell, int], n int) (Cell, bool) {
	for first, cells := range spans {
		if n < cells {
			return Cell{first.X + n, first.Y}, true
		}
		n -= cells
	}
	return Cell{}, false
}
