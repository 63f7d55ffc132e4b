package grid

// AnyRegion stands for all regions where a method asks for one.
const AnyRegion = -1

// regions labels the connected parts of a grid in two levels: runs make pieces within each band,
// and pieces make regions. A change redoes only the bands that it touches and the small second level,
// whether it splits a region, joins two, or neither.
type regions struct {
	bands []placedBand
	sizes []int // the cells of each region
	cells int
}

// A placedBand is a band with what depends on the other bands.
type placedBand struct {
	*band
	seams    []seam
	regionOf []int32 // by piece
}

// A seam joins a piece of the band before to a piece of this one.
type seam struct{ above, below int32 }

func newRegions(free *bitmap) regions {
	bands := make([]placedBand, (free.height+bandRows-1)/bandRows)
	return labelRegions(free, bands)
}

// labelRegions computes the bands that are nil, and then the regions. It keeps bands.
func labelRegions(free *bitmap, bands []placedBand) regions {
	pieces, previousIsNew := 0, false
	for i := range bands {
		isNew := bands[i].band == nil
		if isNew {
			bands[i].band = newBand(free, i*bandRows)
		}
		if i > 0 && (isNew || previousIsNew) {
			bands[i].seams = findSeams(free, i*bandRows, bands[i-1].row(bandRows-1), bands[i].row(0))
		}
		pieces, previousIsNew = pieces+len(bands[i].sizes), isNew
	}
	labels, count := joinPieces(bands, pieces).number()
	r := regions{bands: bands, sizes: make([]int, count)}
	for i := range bands {
		b := &bands[i]
		b.regionOf, labels = labels[:len(b.sizes)], labels[len(b.sizes):]
		for piece, size := range b.sizes {
			r.sizes[b.regionOf[piece]] += int(size)
		}
		r.cells += b.cells
	}
	return r
}

// findSeams takes the runs of row y and of the one before.
func findSeams(free *bitmap, y int, above, below []run) []seam {
	seams := make([]seam, 0, len(below))
	eachOverlap(free, y, func(i, j int) {
		if s := (seam{above[i].piece, below[j].piece}); len(seams) == 0 || s != seams[len(seams)-1] {
			seams = append(seams, s)
		}
	})
	return seams
}

func joinPieces(bands []placedBand, pieces int) sets {
	sets := newSets(pieces)
	var previous, first int32
	for _, b := range bands {
		for _, s := range b.seams {
			sets.join(previous+s.above, first+s.below)
		}
		previous, first = first, first+int32(len(b.sizes))
	}
	return sets
}

// row returns the runs of row y, and the band that knows their regions.
func (r *regions) row(y int) ([]run, *placedBand) {
	b := &r.bands[uint(y)/bandRows]
	return b.row(int(uint(y) % bandRows)), b
}

// within reports whether a piece of the band belongs to a region, which may be AnyRegion.
func (b *placedBand) within(piece int32, region int) bool {
	return region == AnyRegion || int(b.regionOf[piece]) == region
}

// Regions returns the number of regions. A region is a set of free cells with routes between all
// of them and to no other. They are numbered from 0, in the order of their first cells, row by row.
func (g *Grid) Regions() int { return len(g.regions.sizes) }

// Region returns the region of c, or -1 if c is blocked.
func (g *Grid) Region(c Cell) int {
	if !g.Free(c) {
		return -1
	}
	runs, band := g.regions.row(c.Y)
	return int(band.regionOf[runs[runAtOrAfter(runs, c.X)].piece])
}

// RegionSize returns the number of cells in a region, or 0 if there is no region of that number.
func (g *Grid) RegionSize(region int) int {
	if region < 0 || region >= g.Regions() {
		return 0
	}
	return g.regions.sizes[region]
}

// Connected reports whether there is a route from a to b. It does not search.
func (g *Grid) Connected(a, b Cell) bool {
	region := g.Region(a)
	return region >= 0 && region == g.Region(b)
}

// cellsIn is like RegionSize, but knows AnyRegion.
func (g *Grid) cellsIn(region int) int {
	if region == AnyRegion {
		return g.Count()
	}
	return g.RegionSize(region)
}
