package grid

import (
	"encoding/binary"
	"math/bits"
	"slices"
)

const (
	pageShift = 13
	pageBytes = 1 << pageShift / 8
)

// A page is followed by a copy of the next page's first word, so that a load may start at any of its bytes.
type page [pageBytes + 8]byte

// pages is a long row of bits, cut up so that a changed grid can share most of it with the old one.
type pages []*page

func newPages(bits int) pages {
	slab := make([]page, bits>>pageShift+1)
	p := make(pages, len(slab))
	for i := range p {
		p[i] = &slab[i]
	}
	return p
}

// toNextBit returns the distance from index to the next set bit after it. There must be one.
func (p pages) toNextBit(index int) int {
	// Starting at a byte, not at a word, the first load always sees 57 bits or more.
	// Most scans end there, and the loop's branch is easy to predict.
	for at := index + 1; ; at = at&^7 + 64 {
		if word := binary.LittleEndian.Uint64(p[at>>pageShift][at>>3&(pageBytes-1):][:8]) >> (at & 7); word != 0 {
			return at + bits.TrailingZeros64(word) - index
		}
	}
}

// A pageEditor writes to pages, and copies those that it shares before it alters them.
type pageEditor struct{ pages, shared pages }

func (p pages) edit() pageEditor { return pageEditor{slices.Clone(p), p} }

// store writes the word that starts at a multiple of 64.
func (e *pageEditor) store(index int, word uint64) {
	number, offset := index>>pageShift, index>>3&(pageBytes-1)
	if binary.LittleEndian.Uint64(e.pages[number][offset:]) == word {
		return
	}
	binary.LittleEndian.PutUint64(e.own(number)[offset:], word)
	if offset == 0 && number > 0 {
		binary.LittleEndian.PutUint64(e.own(number - 1)[pageBytes:], word)
	}
}

func (e *pageEditor) own(number int) *page {
	if e.shared != nil && e.pages[number] == e.shared[number] {
		e.pages[number] = new(*e.shared[number])
	}
	return e.pages[number]
}
