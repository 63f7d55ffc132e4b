package grid

import "math"

// skin is how far inside its cell a stopped unit is placed, so that rounding cannot put it in the wall.
const skin = 1.0 / (1 << 20)

// A Stop is where a move ended.
type Stop struct {
	// At is the goal if no wall was hit. Otherwise it lies inside Cell, about a millionth of a cell from the wall.
	At   Point
	Cell Cell // the free cell that the move ended in
	Hit  bool
	// Normal points away from the last wall hit, along an axis and with length 1. It is zero without a hit.
	Normal Point
}

// Walk goes straight from one point toward another until a wall stops it. Like an any-angle route,
// it may run along a wall and touch a corner, but not pass between blocked cells that share a corner.
// It reports false if from is not on the ground or to is not finite.
func (g *Grid) Walk(from, to Point) (Stop, bool) {
	start, ok := g.groundAt(from)
	if !ok || !to.finite() {
		return Stop{}, false
	}
	return g.walk(start, from, to), true
}

// Slide is like [Grid.Walk], but at a wall it goes on with the part of the remaining move that runs
// along the wall, until a second wall stops that. The result is always inside its cell, so it is
// a valid start for the next move or for a route.
func (g *Grid) Slide(from, to Point) (Stop, bool) {
	stop, ok := g.Walk(from, to)
	if !ok {
		return Stop{}, false
	}
	if stop.Hit {
		if stop.Normal.X != 0 {
			to.X = stop.At.X
		} else {
			to.Y = stop.At.Y
		}
		second := g.walk(stop.Cell, stop.At, to)
		stop.At, stop.Cell = second.At, second.Cell
		if second.Hit {
			stop.Normal = second.Normal
		}
	}
	if (Cell{int(stop.At.X), int(stop.At.Y)}) != stop.Cell { // on the cell's far edge
		stop.At = inside(stop.Cell, stop.At)
	}
	return stop, true
}

// walk visits the cells under a line in order (J. Amanatides and A. Woo, "A Fast Voxel Traversal
// Algorithm for Ray Tracing", Eurographics 1987). from lies in c, or on its edge.
func (g *Grid) walk(c Cell, from, to Point) Stop {
	d := Point{to.X - from.X, to.Y - from.Y}
	for {
		tx, sx := leave(c.X, from.X, d.X)
		ty, sy := leave(c.Y, from.Y, d.Y)
		t := min(tx, ty)
		if t >= 1 {
			return Stop{At: to, Cell: c}
		}
		// (sx, sy) becomes the corner of c that the line passes through, or else the side.
		if tx > t && d.X != 0 {
			sx = 0
		}
		if ty > t && d.Y != 0 {
			sy = 0
		}
		alongX, alongY := g.Free(Cell{c.X + sx, c.Y}), g.Free(Cell{c.X, c.Y + sy})
		switch {
		case ty > t && alongX:
			c.X += sx
		case tx > t && alongY:
			c.Y += sy
		case (alongX || alongY) && g.Free(Cell{c.X + sx, c.Y + sy}):
			c = Cell{c.X + sx, c.Y + sy}
		default:
			stop := Stop{At: inside(c, Point{from.X + t*d.X, from.Y + t*d.Y}), Cell: c, Hit: true}
			// At a corner, name the wall that leaves a way to slide, and of two the one that takes less of the move.
			if ty > t || tx == t && (!alongX && alongY || alongX == alongY && math.Abs(d.X) < math.Abs(d.Y)) {
				stop.Normal.X = float64(-sx)
			} else {
				stop.Normal.Y = float64(-sy)
			}
			return stop
		}
	}
}

// leave returns the share of a move d from p at which it leaves a cell on one axis, and through which side.
// A move that stays on an edge never leaves, but has that side.
//
// The share is divided afresh, not summed up, so that it is the same on both axes at a corner.
func leave(cell int, p, d float64) (share float64, side int) {
	switch {
	case d > 0:
		return (float64(cell+1) - p) / d, 1
	case d < 0:
		return (float64(cell) - p) / d, -1
	case p == float64(cell):
		side = -1
	case p == float64(cell+1):
		side = 1
	}
	return math.Inf(1), side
}

func inside(c Cell, p Point) Point {
	x, y := float64(c.X), float64(c.Y)
	return Point{min(max(p.X, x+skin), x+1-skin), min(max(p.Y, y+skin), y+1-skin)}
}
