package grid

import (
	"math"

	"walkmap.example/walkmap/internal/hub"
)

// inSight appends the subgoals that c has in sight, with their distances: those for which every route
// that would be shortest on open ground is free, and meets no other subgoal. For any other subgoal
// there is a shortest route through one of these.
func (s *subgoals) inSight(ends []hub.End, c Cell) []hub.End {
	at := s.free.index(c.X, c.Y)
	var rays [4]ray
	for h, d := range headings {
		r := &rays[h]
		r.view = &s.rays.views[h]
		r.index, r.step = r.view.index(c.X, c.Y), d.X+d.Y*s.free.stride
		r.reach = s.rays.bits.toNextBit(r.index)
		if end := at + r.reach*r.step; s.marks.has(end) {
			ends = append(ends, hub.End{Node: s.number(end), Offset: float64(r.reach)})
		}
	}
	for h := range heading(4) {
		a, b := headings[h], headings[h.turned(1)]
		ends = s.inQuadrant(ends, at, Cell{a.X + b.X, a.Y + b.Y}, &rays[h], &rays[h.turned(1)])
	}
	return ends
}

// A ray goes from a cell along one heading.
type ray struct {
	view  *view
	index int // the cell's bit in the view
	step  int // to the next cell in the bitmaps
	reach int // the steps to the first wall or subgoal
}

// inQuadrant walks the diagonal between two rays and looks along both of their headings from each cell. What lies
// further out than the end of an earlier ray is out of sight, so the reach only shrinks.
func (s *subgoals) inQuadrant(ends []hub.End, at int, diagonal Cell, a, b *ray) []hub.End {
	if !s.free.has(at+a.step) || !s.free.has(at+b.step) {
		return ends
	}
	bits := s.rays.bits
	indexA, strideA, reachA := a.index, diagonal.X*a.view.perX+diagonal.Y*a.view.perY, a.reach
	indexB, strideB, reachB := b.index, diagonal.X*b.view.perX+diagonal.Y*b.view.perY, b.reach
	for n := 1; ; n++ {
		if at += a.step + b.step; !s.free.has(at) {
			return ends
		}
		if s.marks.has(at) {
			return append(ends, hub.End{Node: s.number(at), Offset: distance(0, n)})
		}
		indexA, indexB = indexA+strideA, indexB+strideB
		stepsA, stepsB := bits.toNextBit(indexA), bits.toNextBit(indexB)
		if end := at + stepsA*a.step; stepsA < reachA && s.marks.has(end) {
			ends = append(ends, hub.End{Node: s.number(end), Offset: distance(stepsA, n)})
		}
		if end := at + stepsB*b.step; stepsB < reachB && s.marks.has(end) {
			ends = append(ends, hub.End{Node: s.number(end), Offset: distance(stepsB, n)})
		}
		reachA, reachB = min(reachA, stepsA), min(reachB, stepsB)
		if min(stepsA, stepsB) == 1 && (!s.free.has(at+a.step) || !s.free.has(at+b.step)) {
			return ends
		}
	}
}

// distance returns the length of some straight and some diagonal steps.
func distance(straight, diagonal int) float64 {
	// The conversion forbids a fused multiply-add, which would round differently on some processors.
	return float64(straight) + float64(float64(diagonal)*math.Sqrt2)
}

// elbow returns where the route from one cell to another turns if it takes its diagonal steps first.
func elbow(from, to Cell) Cell {
	dx, dy := to.X-from.X, to.Y-from.Y
	diagonal := min(max(dx, -dx), max(dy, -dy))
	return Cell{from.X + diagonal*sign(dx), from.Y + diagonal*sign(dy)}
}

// Allows reports whether the unit can follow a route on g: all its points are free, and from each
// a free straight or diagonal line leads to the next. It takes far less time than a search.
//
// If g was made from another grid only by blocking cells, a shortest route there that g allows is a shortest route on g.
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
	index, step := g.stops.views[h].index(from.X, from.Y), d.X+d.Y*g.free.stride
	for n := g.stops.bits.toNextBit(index); n <= steps; n += g.stops.bits.toNextBit(index + n) {
		if !g.free.has(at + n*step) {
			return false
		}
	}
	return true
}
