package mesh

import (
	"math"
	"math/bits"
	"runtime"
)

// soleFloor answers in one pass for the usual point, which is well inside one floor or none, and well outside
// all others. It is not sure of any other point, nor of any in a mesh that needs more than float32.
func (m *Mesh) soleFloor(x, z float64) (floor Floor, found, sure bool) {
	g, cell, spot := m.floors.cellAt(x, z)
	if g == nil {
		return Floor{}, false, true
	}
	entries := g.entriesOf(cell)
	if len(entries) > 64 || !m.singles.isUsed() {
		return Floor{}, false, false
	}
	// Go has no prefetch. These loads overlap that of the entries, and mostly bring the triangle that is needed.
	runtime.KeepAlive(m.singles.points[m.singles.corners[g.cells[cell].likeliest][0]].x)
	// Which entries touch the spot cannot be predicted, so that takes no branch.
	var touching uint64
	for i, e := range entries {
		touching |= uint64(-(e.spots&spot)>>31) << (i & 63)
	}
	for ; touching != 0; touching &= touching - 1 {
		triangle := entries[bits.TrailingZeros64(touching)].triangle
		a, b, c := m.singles.of(int(triangle))
		w, doubt := weights(
			float64(a.x)-x, float64(a.z)-z,
			float64(b.x)-x, float64(b.z)-z,
			float64(c.x)-x, float64(c.z)-z)
		if sign(w.X+doubt)|sign(w.Y+doubt)|sign(w.Z+doubt) != 0 {
			continue
		}
		if margin := wellAboveDoubt * doubt; found || sign(margin-w.X)&sign(margin-w.Y)&sign(margin-w.Z) == 0 {
			return Floor{}, false, false
		}
		floor, found = Floor{int(triangle), blend(w, float64(a.y), float64(b.y), float64(c.y))}, true
	}
	return floor, found, true
}

// sign returns 1 for a negative number, and otherwise 0.
func sign(v float64) uint64 { return math.Float64bits(v) >> 63 }
