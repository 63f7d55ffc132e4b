package grid

// Allows reports whether the unit can follow a route on g: all its points are free, and from each
// a free straight or diagonal line leads to the next. It takes far less time than a search.
//
// If g was made from another grid only by blocking cells,
// a shortest route there that g allows is a shortest route on g.
func (g *Grid) Allows(points []Cell) bool {
	for i, c := range points {
		if !g.Free(c) || i > 0 && !g.lineIsFree(points[i-1], c) {
			return false
		}
	}
	return true
}

// lineIsFree reports whether steps in one direction lead from a free cell to another cell of the grid.
func (g *Grid) lineIsFree(from, to Cell) bool {
	d, at := direction(from, to), g.free.index(from.X, from.Y)
	steps := max((to.X-from.X)*d.X, (to.Y-from.Y)*d.Y)
	switch {
	case steps == 0:
		return true
	case to != Cell{from.X + steps*d.X, from.Y + steps*d.Y}:
		return false
	case d.X != 0 && d.Y != 0:
		for down := d.Y * g.free.stride; steps > 0; steps, at = steps-1, at+d.X+down {
			if !g.free.has(at+d.X) || !g.free.has(at+down) || !g.free.has(at+d.X+down) {
				return false
			}
		}
		return true
	}
	// Every wall is a stop, so only the stops need a look.
	h := heading(1 - d.X)
	if d.X == 0 {
		h = heading(2 - d.Y)
	}
	index, step := g.stops.layouts[h].index(from.X, from.Y), d.X+d.Y*g.free.stride
	for n := g.stops.bits.toNextBit(index); n <= steps; n += g.stops.bits.toNextBit(index + n) {
		if !g.free.has(at + n*step) {
			return false
		}
	}
	return true
}
