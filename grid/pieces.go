package grid

import "walkmap.example/walkmap/internal/container/unionfind"

// AnyPiece stands for all pieces where a method asks for one.
const AnyPiece = -1

// pieces labels what is connected in a grid, in two levels: runs make parts within each band,
// and parts make pieces. A change redoes only the bands that it touches and the small second level,
// whether it splits a piece, joins two, or neither.
type pieces struct {
	bands []placedBand
	sizes []int // the cells of each piece
	cells int
}

// A placedBand is a band with what depends on the other bands.
type placedBand struct {
	*band
	contacts []contact
	pieceOf  []int32 // by part
}

// A contact joins a part of the band before to a part of this one.
type contact struct{ above, below int32 }

func newPieces(free *bitmap) pieces {
	bands := make([]placedBand, (free.height+bandRows-1)/bandRows)
	return labelPieces(free, bands)
}

// labelPieces computes the bands that are nil, and then the pieces. It keeps bands.
func labelPieces(free *bitmap, bands []placedBand) pieces {
	parts, previousIsNew := 0, false
	for i := range bands {
		isNew := bands[i].band == nil
		if isNew {
			bands[i].band = newBand(free, i*bandRows)
		}
		if i > 0 && (isNew || previousIsNew) {
			bands[i].contacts = findContacts(free, i*bandRows, bands[i-1].row(bandRows-1), bands[i].row(0))
		}
		parts, previousIsNew = parts+len(bands[i].sizes), isNew
	}
	labels, count := joinParts(bands, parts).Labels()
	r := pieces{bands: bands, sizes: make([]int, count)}
	for i := range bands {
		b := &bands[i]
		b.pieceOf, labels = labels[:len(b.sizes)], labels[len(b.sizes):]
		for part, size := range b.sizes {
			r.sizes[b.pieceOf[part]] += int(size)
		}
		r.cells += b.cells
	}
	return r
}

// findContacts takes the runs of row y and of the one before.
func findContacts(free *bitmap, y int, above, below []run) []contact {
	contacts := make([]contact, 0, len(below))
	eachOverlap(free, y, func(i, j int) {
		if s := (contact{above[i].part, below[j].part}); len(contacts) == 0 || s != contacts[len(contacts)-1] {
			contacts = append(contacts, s)
		}
	})
	return contacts
}

func joinParts(bands []placedBand, parts int) unionfind.Sets {
	sets := unionfind.New(parts)
	var previous, first int32
	for _, b := range bands {
		for _, s := range b.contacts {
			sets.Union(previous+s.above, first+s.below)
		}
		previous, first = first, first+int32(len(b.sizes))
	}
	return sets
}

// row returns the runs of row y, and the band that knows their pieces.
func (r *pieces) row(y int) ([]run, *placedBand) {
	b := &r.bands[uint(y)/bandRows]
	return b.row(int(uint(y) % bandRows)), b
}

// within reports whether a part of the band belongs to a piece, which may be AnyPiece.
func (b *placedBand) within(part int32, piece int) bool {
	return piece == AnyPiece || int(b.pieceOf[part]) == piece
}

// Pieces returns the number of pieces. A piece is a connected component: a set of free cells with routes
// between all of them and to no other. They are numbered from 0, in the order of their first cells, row by row.
func (g *Grid) Pieces() int { return len(g.pieces.sizes) }

// Piece returns the piece of c, or -1 if c is blocked.
func (g *Grid) Piece(c Cell) int {
	if !g.Free(c) {
		return -1
	}
	runs, band := g.pieces.row(c.Y)
	return int(band.pieceOf[runs[runAtOrAfter(runs, c.X)].part])
}

// PieceSize returns the number of cells in a piece, or 0 if there is no piece of that number.
func (g *Grid) PieceSize(piece int) int {
	if piece < 0 || piece >= g.Pieces() {
		return 0
	}
	return g.pieces.sizes[piece]
}

// Connected reports whether there is a route from a to b. It does not search.
func (g *Grid) Connected(a, b Cell) bool {
	piece := g.Piece(a)
	return piece >= 0 && piece == g.Piece(b)
}

// cellsIn is like PieceSize, but knows AnyPiece.
func (g *Grid) cellsIn(piece int) int {
	if piece == AnyPiece {
		return g.Count()
	}
	return g.PieceSize(piece)
}
