package grid

import (
	"math/bits"

	"walkmap.example/walkmap/internal/container/unionfind"
)

// bandRows is the height of a band. Lower bands are quicker to redo after a change,
// but cut pieces into more parts, all of which are joined again.
const bandRows = 16

// A run is a stretch of free cells in a row that cannot be made longer.
type run struct {
	from, to uint16 // the first column, and the one after the last
	part     int32
}

func (r run) length() int { return int(r.to - r.from) }

// A band holds the runs of some rows, sorted into the parts that are connected within those rows.
// Grids that differ only elsewhere share it.
type band struct {
	runs     []run
	rowStart [bandRows + 1]int32 // into runs
	sizes    []int32             // the cells of each part
	cells    int
}

func (b *band) row(i int) []run { return b.runs[b.rowStart[i]:b.rowStart[i+1]] }

// newBand labels the rows from top on. Since no corner may be cut, two rows are connected
// only where their runs share a column.
func newBand(free *bitmap, top int) *band {
	bottom := min(top+bandRows, free.height)
	b := &band{runs: make([]run, 0, countRuns(free.rows(top, bottom)))}
	for i := range bandRows {
		if top+i < bottom {
			b.runs = appendRuns(b.runs, free.row(top+i))
		}
		b.rowStart[i+1] = int32(len(b.runs))
	}
	sets := unionfind.New(len(b.runs))
	for i := 1; top+i < bottom; i++ {
		eachOverlap(free, top+i, func(above, below int) {
			upper, lower := b.rowStart[i-1]+int32(above), b.rowStart[i]+int32(below)
			sets.Union(upper, lower)
		})
	}
	parts, count := sets.Labels()
	b.sizes = make([]int32, count)
	for i, part := range parts {
		b.runs[i].part = part
		b.sizes[part] += int32(b.runs[i].length())
		b.cells += b.runs[i].length()
	}
	return b
}

func countRuns(words []uint64) (count int) {
	var carry uint64
	for _, word := range words {
		count += bits.OnesCount64(word &^ (word<<1 | carry))
		carry = word >> 63
	}
	return count
}

func appendRuns(runs []run, row []uint64) []run {
	var carry uint64
	from := -1
	for i, word := range row {
		for edges := word ^ (word<<1 | carry); edges != 0; edges &= edges - 1 {
			if x := i*64 + bits.TrailingZeros64(edges); from < 0 {
				from = x
			} else {
				runs = append(runs, run{from: uint16(from), to: uint16(x)})
				from = -1
			}
		}
		carry = word >> 63
	}
	return runs
}

// eachOverlap calls visit with the positions of every two runs that share a column, in row y and the one before.
// It counts the starts of runs in the bits, because merging two lists of runs would branch unpredictably.
func eachOverlap(free *bitmap, y int, visit func(above, below int)) {
	var carryAbove, carryBelow uint64
	lastAbove, lastBelow, rowAbove := -1, -1, free.row(y-1)
	for i, below := range free.row(y) {
		above := rowAbove[i]
		startsAbove, startsBelow := above&^(above<<1|carryAbove), below&^(below<<1|carryBelow)
		for starts := above & below & (startsAbove | startsBelow); starts != 0; starts &= starts - 1 {
			upTo := starts ^ (starts - 1)
			visit(lastAbove+bits.OnesCount64(startsAbove&upTo), lastBelow+bits.OnesCount64(startsBelow&upTo))
		}
		lastAbove, lastBelow = lastAbove+bits.OnesCount64(startsAbove), lastBelow+bits.OnesCount64(startsBelow)
		carryAbove, carryBelow = above>>63, below>>63
	}
}

// runAtOrAfter returns the position of the first run that reaches column x or lies beyond it.
func runAtOrAfter(runs []run, x int) int {
	low, high := 0, len(runs)
	for low < high {
		if middle := (low + high) >> 1; int(runs[middle].to) <= x {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return low
}
