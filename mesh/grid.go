package mesh

import (
	"math"
	"unsafe"
)

// A lookup costs what its cache misses cost, so the index is flat: one read
// finds a cell, one its entries, and one the triangle. Each cell is divided into
// 32 spots, and an entry says which of them its triangle touches; that rules
// out most neighbours without loading them.
const (
	spotsX = 8
	spotsZ = 4
)

// A grid finds floor triangles by position seen from above.
type grid struct {
	area           rect
	scaleX, scaleZ float64 // spots per unit
	columns, rows  int
	cells          []cell // row by row, and one more that ends the last
	entries        []entry
	finer          map[int]*grid // for full cells, as when an outlier stretches the area
}

// A cell has the entries from its start up to that of the next, in triangle order.
type cell struct {
	start     int32
	likeliest int32 // the triangle that touches most spots, or 0
}

type entry struct {
	triangle int32
	spots    uint32 // bit spotsX*z + x
}

func (g *grid) bytes() int {
	bytes := int(unsafe.Sizeof(*g)) +
		cap(g.cells)*int(unsafe.Sizeof(cell{})) + cap(g.entries)*int(unsafe.Sizeof(entry{}))
	for _, finer := range g.finer {
		bytes += finer.bytes()
	}
	return bytes
}

// A rect is a box seen from above.
type rect struct{ minX, minZ, maxX, maxZ float64 }

func (r rect) clip(to rect) rect {
	return rect{max(r.minX, to.minX), max(r.minZ, to.minZ), min(r.maxX, to.maxX), min(r.maxZ, to.maxZ)}
}

func (r rect) size() (x, z float64) { return r.maxX - r.minX, r.maxZ - r.minZ }

func (r rect) holds(x, z float64) bool {
	return x >= r.minX && x <= r.maxX && z >= r.minZ && z <= r.maxZ
}

// rounding is well above the rounding error of a coordinate in r.
func (r rect) rounding() float64 {
	const (
		relative   = 0x1p-46 // 64 last places of a float64
		leastReach = 1e-100  // keeps the result above 0, and its inverse finite
	)
	return relative * max(math.Abs(r.minX), math.Abs(r.minZ), math.Abs(r.maxX), math.Abs(r.maxZ), leastReach)
}

func (r rect) grow(by float64) rect { return rect{r.minX - by, r.minZ - by, r.maxX + by, r.maxZ + by} }

// spotX and spotZ never decrease as their argument grows, so a range maps to a range.
func (g *grid) spotX(x float64) int { return spotIndex((x-g.area.minX)*g.scaleX, g.columns*spotsX) }
func (g *grid) spotZ(z float64) int { return spotIndex((z-g.area.minZ)*g.scaleZ, g.rows*spotsZ) }

func spotIndex(v float64, count int) int {
	switch {
	case v <= 0:
		return 0
	case v >= float64(count):
		return count - 1
	}
	return int(v)
}

func (g *grid) entriesOf(cell int) []entry {
	return g.entries[g.cells[cell].start:g.cells[cell+1].start]
}

// cellAt returns the finest grid that has a cell at (x, z), or nil, and the bit of the point's spot.
func (g *grid) cellAt(x, z float64) (finest *grid, cell int, spot uint32) {
	for g.area.holds(x, z) {
		sx, sz := uint(g.spotX(x)), uint(g.spotZ(z))
		cell := int(sz/spotsZ)*g.columns + int(sx/spotsX)
		if g.cells[cell+1].start-g.cells[cell].start <= splitEntries || g.finer[cell] == nil {
			return g, cell, 1 << (sz%spotsZ*spotsX + sx%spotsX)
		}
		g = g.finer[cell]
	}
	return nil, 0, 0
}

// at returns the entries of the cell at (x, z), and the bit of the point's spot.
func (g *grid) at(x, z float64) (entries []entry, spot uint32) {
	g, cell, spot := g.cellAt(x, z)
	if g == nil {
		return nil, 0
	}
	return g.entriesOf(cell), spot
}

// appendIn appends the triangles in the spots that r touches, some more than once.
func (g *grid) appendIn(dst []int, r rect) []int {
	r = r.clip(g.area)
	if r.minX > r.maxX || r.minZ > r.maxZ {
		return dst
	}
	x0, x1, z0, z1 := g.spotX(r.minX), g.spotX(r.maxX), g.spotZ(r.minZ), g.spotZ(r.maxZ)
	for row := z0 / spotsZ; row <= z1/spotsZ; row++ {
		rowSpots := bitRange(spotsX*max(z0-row*spotsZ, 0), spotsX*min(z1-row*spotsZ+1, spotsZ)-1)
		for column := x0 / spotsX; column <= x1/spotsX; column++ {
			cell := row*g.columns + column
			entries := g.entriesOf(cell)
			if len(entries) > splitEntries && g.finer[cell] != nil {
				dst = g.finer[cell].appendIn(dst, r)
				continue
			}
			spots := rowSpots & (spotsInRow(x0, x1, column) * 0x01010101)
			for _, e := range entries {
				if e.spots&spots != 0 {
					dst = append(dst, int(e.triangle))
				}
			}
		}
	}
	return dst
}

// spotsInRow returns the bits of the spots from x0 to x1 that lie in the first row of a cell in column.
func spotsInRow(x0, x1, column int) uint32 {
	return bitRange(max(x0-column*spotsX, 0), min(x1-column*spotsX, spotsX-1))
}

func bitRange(first, last int) uint32 { return uint32(uint64(2)<<uint(last) - 1<<uint(first)) }
