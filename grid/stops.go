package grid

import "math/bits"

// A heading is one of the four straight directions. Adding one turns it a quarter.
type heading uint8

const (
	plusX heading = iota
	plusY
	minusX
	minusY
)

func (h heading) turned(quarters heading) heading { return (h + quarters) & 3 }

var headings = [4]Cell{plusX: {1, 0}, plusY: {0, 1}, minusX: {-1, 0}, minusY: {0, -1}}

// stops marks, for each heading, the cells that end a straight jump: blocked cells, and jump
// points, beside which a wall has just ended.
//
// Block-based jump point search works those bits out from three rows during every scan. They depend
// only on a cell's neighbours, so they are cheap to keep up to date, and then a scan reads one row.
// Each heading has its own copy of the map, mirrored or transposed so that going on means the next bit.
// One loop without a branch on the direction thus serves all four.
type stops struct {
	bits    pages
	layouts [4]layout
}

// A layout says where the bit of cell (x, y) is for one heading.
type layout struct{ origin, perX, perY int }

func (v *layout) index(x, y int) int { return v.origin + x*v.perX + y*v.perY }

// tileSide is the side of the squares in which stops are computed.
const tileSide = 64

func newStops(free *bitmap) stops {
	row, column := padded(free.width), padded(free.height)
	// Each layout is followed by a word of walls, so that no scan leaves it.
	rows, columns := row*free.height+64, column*free.width+64
	e := stopEditor{
		pageEditor{pages: newPages(2 * (rows + columns))},
		[4]layout{
			plusX:  {0, 1, row},
			minusX: {2*rows - 65, -1, -row},
			plusY:  {2 * rows, column, 1},
			minusY: {2*(rows+columns) - 65, -column, -1},
		},
	}
	for _, end := range [...]int{rows, 2 * rows, 2*rows + columns, 2 * (rows + columns)} {
		e.store(end-64, ^uint64(0))
	}
	e.compute(free, Rect{Max: Cell{row, column}})
	return e.result()
}

// A stopEditor makes stops, from nothing or from those of another grid.
type stopEditor struct {
	pageEditor
	layouts [4]layout
}

func (s *stops) edit() stopEditor { return stopEditor{s.bits.edit(), s.layouts} }

func (e *stopEditor) result() stops { return stops{e.pages, e.layouts} }

// compute fills in the tiles that r touches.
func (e *stopEditor) compute(free *bitmap, r Rect) {
	for y := r.Min.Y &^ (tileSide - 1); y < r.Max.Y; y += tileSide {
		for x := r.Min.X &^ (tileSide - 1); x < r.Max.X; x += tileSide {
			e.computeTile(free, x, y)
		}
	}
}

// storeLine stores the stops of the 64 cells from (x, y) on, for a rising heading and for its opposite.
func (e *stopEditor) storeLine(h heading, x, y int, forward, backward uint64) {
	e.store(e.layouts[h].index(x, y), forward)
	e.store(e.layouts[h.turned(2)].index(x, y)-63, bits.Reverse64(backward))
}

// computeTile fills in all four layouts for the tile whose least cell is (x, y).
func (e *stopEditor) computeTile(free *bitmap, x, y int) {
	var up, down [tileSide]uint64
	for i := range tileSide {
		if y+i >= free.height {
			up[i], down[i] = ^uint64(0), ^uint64(0)
			continue
		}
		at := free.index(x, y+i)
		before, here, after := free.lineAt(at-free.stride), free.lineAt(at), free.lineAt(at+free.stride)
		e.storeLine(plusX, x, y+i,
			^here.middle|before.middle&^before.left|after.middle&^after.left,
			^here.middle|before.middle&^before.right|after.middle&^after.right)
		up[i] = ^here.middle | here.left&^before.left | here.right&^before.right
		down[i] = ^here.middle | here.left&^after.left | here.right&^after.right
	}
	transpose(&up)
	transpose(&down)
	for i := range min(tileSide, free.width-x) {
		e.storeLine(plusY, x+i, y, up[i], down[i])
	}
}

// A line holds 64 cells of a row, and at the same bit positions their neighbours in that row.
type line struct{ left, middle, right uint64 }

func (b *bitmap) lineAt(index int) line {
	w := b.words[index>>6-1:][:3]
	return line{w[1]<<1 | w[0]>>63, w[1], w[1]>>1 | w[2]<<63}
}

// transpose mirrors a square of bits on its diagonal, by swapping ever smaller blocks
// (H. Warren, "Hacker's Delight", section 7-3).
func transpose(square *[tileSide]uint64) {
	mask := uint64(1<<32 - 1)
	for side := uint(32); side > 0; side, mask = side/2, mask^mask<<(side/2) {
		for i := uint(0); i < tileSide; i = (i + side + 1) &^ side {
			a, b := &square[i&63], &square[(i+side)&63]
			swap := (*a>>(side&63) ^ *b) & mask
			*a ^= swap << (side & 63)
			*b ^= swap
		}
	}
}
