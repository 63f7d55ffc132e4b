package grid

import "math/bits"

// A subgoal is a free cell that lies diagonally off the convex corner of a wall. Every jump point is one.
type subgoal struct {
	x, y uint16
	// walls has bit h set if there is such a corner toward diagonals[h].
	walls uint8
}

// diagonals[h] lies between heading h and the next.
var diagonals = [4]Cell{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

func (s subgoal) cell() Cell { return Cell{int(s.x), int(s.y)} }

// corners returns, for each diagonal,
// which of the 64 cells from a position in the bitmap have the corner of a wall there.
func (b *bitmap) corners(index int) [4]uint64 {
	before, here, after := b.lineAt(index-b.stride), b.lineAt(index), b.lineAt(index+b.stride)
	left, right := here.middle&here.left, here.middle&here.right
	return [4]uint64{
		right & after.middle &^ after.right, left & after.middle &^ after.left,
		left & before.middle &^ before.left, right & before.middle &^ before.right,
	}
}

// eachSubgoal calls visit for the subgoals, row by row.
func (b *bitmap) eachSubgoal(visit func(subgoal)) {
	for y := range b.height {
		for x := 0; x < b.width; x += 64 {
			corners := b.corners(b.index(x, y))
			for word := corners[0] | corners[1] | corners[2] | corners[3]; word != 0; word &= word - 1 {
				bit := bits.TrailingZeros64(word)
				s := subgoal{x: uint16(x + bit), y: uint16(y)}
				for h, found := range corners {
					s.walls |= uint8(found>>bit&1) << h
				}
				visit(s)
			}
		}
	}
}

// wallsBehind returns the walls that make a subgoal a jump point for a route that arrives along h.
func wallsBehind(h heading) uint8 { return 1<<h.turned(1) | 1<<h.turned(2) }

// wallsBeside returns the walls that a route brushes when it leaves a subgoal along diagonals[h], or its opposite.
func wallsBeside(h heading) uint8 { return 1<<h.turned(1) | 1<<h.turned(3) }

// canStep reports whether a step in one of the eight directions is allowed from the free cell c.
func (b *bitmap) canStep(c, d Cell) bool {
	at, down := b.index(c.X, c.Y), d.Y*b.stride
	return b.has(at+d.X) && b.has(at+down) && b.has(at+d.X+down)
}

// eachDeadEnd calls visit for the free cells from which a step in direction d is not allowed.
func (b *bitmap) eachDeadEnd(d Cell, visit func(Cell)) {
	for y := range b.height {
		for i, word := range b.row(y) {
			at, down := b.index(i*64, y), d.Y*b.stride
			word &^= wordAt(b.words, at+d.X) & wordAt(b.words, at+down) & wordAt(b.words, at+d.X+down)
			for ; word != 0; word &= word - 1 {
				visit(Cell{i*64 + bits.TrailingZeros64(word), y})
			}
		}
	}
}
