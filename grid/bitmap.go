package grid

import "slices"

// A bitmap holds one bit a cell, row after row, lowest bit first.
//
// Every row ends in at least one clear bit, and a clear row lies above and below,
// so that the neighbours of a cell can be read without asking whether they exist.
type bitmap struct {
	width, height int
	stride        int // bits from one row to the next; a multiple of 64
	words         []uint64
}

func newBitmap(width, height int) bitmap {
	stride := padded(width)
	// One more word at each end, for the diagonal neighbours of the corners.
	return bitmap{width, height, stride, make([]uint64, stride/64*(height+2)+2)}
}

// padded returns the least multiple of 64 that is above n.
func padded(n int) int { return n&^63 + 64 }

func pack[T ~uint8](width, height int, cells []T, free func(T) bool) bitmap {
	var bit [256]uint64
	for value := range bit {
		if free(T(value)) {
			bit[value] = 1
		}
	}
	b := newBitmap(width, height)
	for y := range height {
		row, words := cells[y*width:][:width], b.row(y)
		x := 0
		for ; x+8 <= width; x += 8 { // eight independent lookups overlap in the processor
			c := row[x : x+8]
			words[x>>6] |= (bit[c[0]] | bit[c[1]]<<1 | bit[c[2]]<<2 | bit[c[3]]<<3 |
				bit[c[4]]<<4 | bit[c[5]]<<5 | bit[c[6]]<<6 | bit[c[7]]<<7) << (x & 63)
		}
		for ; x < width; x++ {
			words[x>>6] |= bit[row[x]] << (x & 63)
		}
	}
	return b
}

func (b *bitmap) contains(c Cell) bool {
	return uint(c.X) < uint(b.width) && uint(c.Y) < uint(b.height)
}

// index returns the position of the bit for a cell of the grid, or for one next to it.
func (b *bitmap) index(x, y int) int { return 64 + (y+1)*b.stride + x }

func (b *bitmap) has(index int) bool { return b.words[index>>6]>>(index&63)&1 != 0 }

func (b *bitmap) row(y int) []uint64 { return b.rows(y, y+1) }

func (b *bitmap) rows(from, to int) []uint64 { return b.words[b.index(0, from)>>6 : b.index(0, to)>>6] }

func (b *bitmap) clone() bitmap { return bitmap{b.width, b.height, b.stride, slices.Clone(b.words)} }

// fill sets or clears a rectangle that lies inside the bitmap.
func (b *bitmap) fill(r Rect, set bool) {
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := b.row(y)
		for x := r.Min.X; x < r.Max.X; x = x&^63 + 64 {
			mask := ^uint64(0) >> (64 - min(r.Max.X-x, 64)) << (x & 63)
			if set {
				row[x>>6] |= mask
			} else {
				row[x>>6] &^= mask
			}
		}
	}
}

// erode rewrites the rows from up to to: a bit is set if ground has the whole n x n square around it.
func (b *bitmap) erode(ground *bitmap, n, from, to int) {
	if n > b.width || n > b.height {
		return // no bit is ever set
	}
	first := max(from-n/2, 0)
	squares := slices.Clone(ground.rows(first, min(to+(n-1)/2, b.height)))
	// A set bit stands for a square of the given side that starts there, and the side doubles
	// each round. The clear bit that ends a row keeps squares from wrapping into the next.
	for side := 1; side < n; {
		grow := min(side, n-side)
		for _, shift := range [...]int{grow, grow * b.stride} {
			for i := range squares {
				squares[i] &= wordAt(squares, i*64+shift)
			}
		}
		side += grow
	}
	corner := (from-first-n/2)*b.stride - n/2
	out := b.rows(from, to)
	for i := range out {
		out[i] = wordAt(squares, corner+i*64)
	}
}

// wordAt returns the 64 bits that start at any position. Those outside words are clear.
func wordAt(words []uint64, position int) (word uint64) {
	i, shift := position>>6, uint(position&63)
	if uint(i) < uint(len(words)) {
		word = words[i] >> shift
	}
	if uint(i+1) < uint(len(words)) {
		word |= words[i+1] << (64 - shift)
	}
	return word
}
