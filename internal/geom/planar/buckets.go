package planar

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// Buckets are a uniform grid that lists the lines in each cell. Where lines are short and spread
// evenly, as in most tiles, they find crossings and hot pixels several times faster than a tree.
type buckets struct {
	origin        geom.Vec
	size          float64 // of a cell; a power of two, so that division is exact
	columns, rows int
	lines         []line
	cellsOf       lists // by line
	linesIn       lists // by cell
}

// lists holds a list of numbers for each of some items.
type lists struct{ starts, items []int32 }

func (l *lists) of(i int32) []int32 { return l.items[l.starts[i]:l.starts[i+1]] }

// inverse returns for each number up to count the lists that have it.
func (l *lists) inverse(count int) lists {
	starts, items := make([]int32, count+2), make([]int32, len(l.items))
	for _, item := range l.items {
		starts[item+2]++
	}
	for i := 2; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	for i := range int32(len(l.starts) - 1) {
		for _, item := range l.of(i) {
			items[starts[item+1]] = i
			starts[item+1]++
		}
	}
	return lists{starts[:count+1], items}
}

// newBuckets returns nil if the lines are too long or too crowded for it.
func newBuckets(lines []line) *buckets {
	const (
		mostCells = 12  // for each line, on average
		mostPairs = 256 // likewise; a query of a tree costs about as much
	)
	bounds := boxtree.Around()
	for _, l := range lines {
		bounds = bounds.Union(boxtree.Around(l.from, l.to))
	}
	bounds = bounds.Grow(1)
	extent, count := bounds.Size(), float64(len(lines))
	_, exponent := math.Frexp(max(math.Sqrt(extent.X*extent.Y/count), extent.X/count, extent.Y/count, 2))
	b := &buckets{origin: bounds.Min, size: math.Ldexp(1, exponent), lines: lines}
	b.columns, b.rows = int(extent.X/b.size)+1, int(extent.Y/b.size)+1
	b.cellsOf = lists{make([]int32, 1, len(lines)+1), make([]int32, 0, 3*len(lines))}
	for i := range lines {
		b.addCells(&lines[i])
		if len(b.cellsOf.items) > mostCells*len(lines) {
			return nil
		}
	}
	b.linesIn = b.cellsOf.inverse(b.columns * b.rows)
	pairs := 0
	for cell := range int32(b.columns * b.rows) {
		pairs += len(b.linesIn.of(cell)) * len(b.linesIn.of(cell)) / 2
	}
	if pairs > mostPairs*len(lines) {
		return nil
	}
	return b
}

func (b *buckets) cellAt(p geom.Vec) int32 {
	return int32(int((p.Y-b.origin.Y)/b.size)*b.columns + int((p.X-b.origin.X)/b.size))
}

// addCells lists the cells within a pixel of a line, column by column. Its lesser end comes first.
func (b *buckets) addCells(l *line) {
	from, to := l.from.Sub(b.origin), l.to.Sub(b.origin)
	first, last := int((from.X-1)/b.size), int((to.X+1)/b.size)
	for column := first; column <= last; column++ {
		low, high := from.Y, to.Y
		if first < last && from.X < to.X {
			slope := (to.Y - from.Y) / (to.X - from.X)
			low = from.Y + slope*(min(max(float64(column)*b.size-1, from.X), to.X)-from.X)
			high = from.Y + slope*(max(min(float64(column+1)*b.size+1, to.X), from.X)-from.X)
		}
		if low > high {
			low, high = high, low
		}
		for row := int((low - 1) / b.size); row <= min(int((high+1)/b.size), b.rows-1); row++ {
			b.cellsOf.items = append(b.cellsOf.items, int32(row*b.columns+column))
		}
	}
	b.cellsOf.starts = append(b.cellsOf.starts, int32(len(b.cellsOf.items)))
}

// appendCrossings appends the key of the pixel for each pair of lines that cross.
func (b *buckets) appendCrossings(pixels []uint64) []uint64 {
	var near []struct{ from, to geom.Vec }
	for cell := range int32(b.columns * b.rows) {
		near = near[:0]
		for _, i := range b.linesIn.of(cell) {
			l := &b.lines[i]
			for k := range near {
				other := &near[k]
				if other.to.X <= l.from.X || !Crosses(l.from, l.to, other.from, other.to) {
					continue
				}
				if p := crossing(l.from, l.to, other.from, other.to); b.cellAt(p) == cell {
					pixels = append(pixels, Key(p))
				}
			}
			near = append(near, struct{ from, to geom.Vec }{l.from, l.to})
		}
	}
	return pixels
}

// pixelsNear returns a function that appends the pixels that line i may pass.
func (b *buckets) pixelsNear(pixels []geom.Vec) func(dst []int32, i int) []int32 {
	cellOf := lists{make([]int32, len(pixels)+1), make([]int32, len(pixels))}
	for i, p := range pixels {
		cellOf.starts[i+1], cellOf.items[i] = int32(i+1), b.cellAt(p)
	}
	pixelsIn := cellOf.inverse(b.columns * b.rows)
	return func(dst []int32, i int) []int32 {
		for _, cell := range b.cellsOf.of(int32(i)) {
			dst = append(dst, pixelsIn.of(cell)...)
		}
		return dst
	}
}
