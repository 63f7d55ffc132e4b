package grid

import "unsafe"

// Bytes returns about how much memory g holds. What it shares with the grid that it came from counts for both.
func (g *Grid) Bytes() int {
	bytes := 8*len(g.free.words) + len(g.stops.bits)*int(unsafe.Sizeof(page{})+unsafe.Sizeof(&page{}))
	if g.size > 1 {
		bytes += 8 * len(g.ground.words)
	}
	for _, b := range g.pieces.bands {
		bytes += int(unsafe.Sizeof(b) + unsafe.Sizeof(*b.band))
		bytes += cap(b.runs)*int(unsafe.Sizeof(run{})) + cap(b.contacts)*int(unsafe.Sizeof(contact{}))
		bytes += 4 * (len(b.sizes) + len(b.pieceOf))
	}
	return bytes + len(g.pieces.sizes)*int(unsafe.Sizeof(0))
}
