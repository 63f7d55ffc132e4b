package mesh

import (
	"math"
	"math/bits"
	"runtime"
	"slices"
	"sync"

	"walkmap.example/walkmap/internal/parallel"
)

const (
	cellsPerTriangle   = 0.5 // at most; fewer where triangles are long or stacked
	entriesPerTriangle = 8   // roughly the most that one grid gets
	nestedPerTriangle  = 32  // entries in all grids, beyond which no finer one is made
	splitEntries       = 48  // entries, beyond which a cell may get a finer grid
	maxNesting         = 6
)

type gridBuilder struct {
	triangles []Triangle
	budget    int // entries left for finer grids
}

func newGrid(triangles []Triangle, floors []int32) grid {
	b := gridBuilder{triangles, nestedPerTriangle * len(floors)}
	return *b.build(floors, rect{-MaxCoordinate, -MaxCoordinate, MaxCoordinate, MaxCoordinate}, 0)
}

func (t *Triangle) rect() rect {
	return rect{
		min(t[0].X, t[1].X, t[2].X),
		min(t[0].Z, t[1].Z, t[2].Z),
		max(t[0].X, t[1].X, t[2].X),
		max(t[0].Z, t[1].Z, t[2].Z),
	}
}

// build returns a grid over the parts of the listed triangles that lie within limit.
func (b *gridBuilder) build(list []int32, limit rect, depth int) *grid {
	if len(list) == 0 {
		return &grid{area: rect{minX: 1}}
	}
	g := b.layOut(list, limit)
	b.fill(g, list)
	b.budget -= len(g.entries)
	for cell := range g.columns * g.rows {
		entries := g.entriesOf(cell)
		if len(entries) <= splitEntries || depth == maxNesting || b.budget < len(entries) {
			continue
		}
		area := g.cellArea(cell)
		if inside := b.worthDividing(entries, area); inside != nil {
			if g.finer == nil {
				g.finer = map[int]*grid{}
			}
			g.finer[cell] = b.build(inside, area, depth+1)
		}
	}
	return g
}

// layOut chooses the finest square cells that keep cells and entries in proportion to the triangles.
func (b *gridBuilder) layOut(list []int32, limit rect) *grid {
	area := b.triangles[list[0]].rect()
	var spans, covered float64
	for _, i := range list {
		t := &b.triangles[i]
		r := t.rect()
		area = rect{min(area.minX, r.minX), min(area.minZ, r.minZ), max(area.maxX, r.maxX), max(area.maxZ, r.maxZ)}
		x, z := r.clip(limit).size()
		spans += max(x, 0) + max(z, 0)
		covered += max(0, min(x*z, t[1].sub(t[0]).cross(t[2].sub(t[0])).Y/2))
	}
	area = area.clip(limit)
	area = area.grow(area.rounding())
	width, depth := area.size()
	count := float64(len(list))
	// A triangle meets about 1 + span/side + area/side² cells.
	extra := (entriesPerTriangle - 1) * count
	side := max(
		(spans+math.Sqrt(spans*spans+4*extra*covered))/(2*extra),
		math.Sqrt(max(width*depth, 0)/(cellsPerTriangle*count)),
		max(width, depth)/(cellsPerTriangle*count),
		area.rounding(),
	)
	scale := 1 / side
	return &grid{
		area: area, scaleX: spotsX * scale, scaleZ: spotsZ * scale,
		columns: int(max(width, 0)*scale) + 1, rows: int(max(depth, 0)*scale) + 1,
	}
}

// cellArea returns a rectangle around every point that maps to cell.
func (g *grid) cellArea(cell int) rect {
	width, depth := spotsX/g.scaleX, spotsZ/g.scaleZ
	x, z := g.area.minX+float64(cell%g.columns)*width, g.area.minZ+float64(cell/g.columns)*depth
	return rect{x, z, x + width, z + depth}.grow(g.area.rounding()).clip(g.area)
}

// worthDividing returns the triangles of a cell if many are much smaller than
// it. Those that cross it, like the spokes of a fan, would fill finer cells too.
func (b *gridBuilder) worthDividing(entries []entry, cell rect) []int32 {
	side, small := max(cell.maxX-cell.minX, cell.maxZ-cell.minZ), 0
	for _, e := range entries {
		if x, z := b.triangles[e.triangle].rect().size(); max(x, z) < side/2 {
			small++
		}
	}
	if 2*small < len(entries) {
		return nil
	}
	list := make([]int32, len(entries))
	for i, e := range entries {
		list[i] = e.triangle
	}
	return list
}

// A placement is an entry on its way to its cell.
type placement struct {
	cell int32
	entry
}

// placeAll returns the placements of the listed triangles in order, in one share for each core.
func (b *gridBuilder) placeAll(g *grid, list []int32) [][]placement {
	const worthACore = 4096
	parts := slices.Collect(slices.Chunk(list, max(worthACore, len(list)/runtime.GOMAXPROCS(0)+1)))
	shares := make([][]placement, len(parts))
	place := func(share int) {
		placements := make([]placement, 0, 4*len(parts[share]))
		for _, i := range parts[share] {
			placements = g.place(placements, &b.triangles[i], i)
		}
		shares[share] = placements
	}
	var others sync.WaitGroup
	var relay parallel.Relay
	for share := 1; share < len(parts); share++ {
		others.Go(func() { relay.Run(func() { place(share) }) })
	}
	place(0)
	others.Wait()
	relay.Raise()
	return shares
}

// fill sorts the triangles into cells, by counting.
func (b *gridBuilder) fill(g *grid, list []int32) {
	shares := b.placeAll(g, list)
	g.cells = make([]cell, g.columns*g.rows+1)
	for _, placements := range shares {
		for _, p := range placements {
			g.cells[p.cell].start++
		}
	}
	for cell := 1; cell < len(g.cells); cell++ {
		g.cells[cell].start += g.cells[cell-1].start
	}
	g.entries = make([]entry, g.cells[len(g.cells)-1].start)
	for _, placements := range slices.Backward(shares) {
		for _, p := range slices.Backward(placements) {
			g.cells[p.cell].start--
			g.entries[g.cells[p.cell].start] = p.entry
		}
	}
	for cell := range g.columns * g.rows {
		most := 0
		for _, e := range g.entriesOf(cell) {
			if spots := bits.OnesCount32(e.spots); spots > most {
				g.cells[cell].likeliest, most = e.triangle, spots
			}
		}
	}
}

// place appends an entry for each cell that t touches. It scans t by rows of
// spots, each widened by more than rounding can move a point or an edge.
func (g *grid) place(dst []placement, t *Triangle, index int32) []placement {
	r, outline := t.rect(), newScanner(t)
	slack := max(r.rounding(), g.area.rounding())
	first, last, height := g.spotZ(r.minZ), g.spotZ(r.maxZ), 1/g.scaleZ
	for row := first / spotsZ; row <= last/spotsZ; row++ {
		var from, to [spotsZ]int
		left, right := math.MaxInt, -1
		top, bottom := max(first-row*spotsZ, 0), min(last-row*spotsZ, spotsZ-1)
		for k := top; k <= bottom; k++ {
			z := g.area.minZ + float64(row*spotsZ+k)*height
			x0, x1 := outline.between(z-slack, z+height+slack)
			from[k], to[k] = g.spotX(x0-slack), g.spotX(x1+slack)
			left, right = min(left, from[k]), max(right, to[k])
		}
		for column := left / spotsX; column <= right/spotsX; column++ {
			var spots uint32
			for k := top; k <= bottom; k++ {
				if from[k]/spotsX <= column && column <= to[k]/spotsX {
					spots |= spotsInRow(from[k], to[k], column) << (k * spotsX)
				}
			}
			dst = append(dst, placement{int32(row*g.columns + column), entry{index, spots}})
		}
	}
	return dst
}

// A scanner is a triangle with its corners in order of Z.
type scanner struct{ low, middle, high Vec }

func newScanner(t *Triangle) scanner {
	a, b, c := t[0], t[1], t[2]
	if a.Z > b.Z {
		a, b = b, a
	}
	if b.Z > c.Z {
		b, c = c, b
	}
	if a.Z > b.Z {
		a, b = b, a
	}
	return scanner{a, b, c}
}

// between returns the range of X that the triangle covers from z0 to z1.
func (s *scanner) between(z0, z1 float64) (left, right float64) {
	a, b := s.across(z0)
	c, d := s.across(z1)
	left, right = min(a, b, c, d), max(a, b, c, d)
	if z0 <= s.middle.Z && s.middle.Z <= z1 {
		return min(left, s.middle.X), max(right, s.middle.X)
	}
	return left, right
}

// across returns where the two sides of the triangle cross z, or the corner nearest to it.
func (s *scanner) across(z float64) (long, short float64) {
	x := func(a, b *Vec) float64 { return a.X + (b.X-a.X)*((z-a.Z)/(b.Z-a.Z)) }
	switch {
	case z <= s.low.Z:
		return s.low.X, s.low.X
	case z >= s.high.Z:
		return s.high.X, s.high.X
	case z < s.middle.Z:
		return x(&s.low, &s.high), x(&s.low, &s.middle)
	}
	return x(&s.low, &s.high), x(&s.middle, &s.high)
}
