package grid

import (
	"cmp"
	"math"
)

// Path returns a shortest route between two cells, as its ends and turns, and its length.
// A route from a cell to itself has one point. It reports false, without searching,
// if an end is blocked or the two are not connected.
//
// The points overwrite dst, which may be nil. A caller that passes the last result back in
// causes no allocation once warm.
func (g *Grid) Path(dst []Cell, from, to Cell) (points []Cell, length float64, ok bool) {
	if !g.Connected(from, to) {
		return dst[:0], 0, false
	}
	s := searchers.Get().(*searcher)
	s.begin(g, from, unlimited)
	s.addSource(to)
	s.advance(math.MaxInt)
	points = s.trace(dst)
	s.release()
	return points, routeLength(points), true
}

func sign(n int) int { return cmp.Compare(n, 0) }

func direction(from, to Cell) Cell { return Cell{sign(to.X - from.X), sign(to.Y - from.Y)} }

// extend adds c to a route, in place of the last point if that is no turn.
func extend(points []Cell, c Cell) []Cell {
	last := len(points) - 1
	if points[last] == c {
		return points
	}
	if last > 0 && direction(points[last-1], points[last]) == direction(points[last], c) {
		points = points[:last]
	}
	return append(points, c)
}

// routeLength counts steps before it multiplies, so that equally long routes give the very same number.
func routeLength(points []Cell) float64 {
	var straight, diagonal int
	for i := 1; i < len(points); i++ {
		dx, dy := points[i].X-points[i-1].X, points[i].Y-points[i-1].Y
		dx, dy = max(dx, -dx), max(dy, -dy)
		straight, diagonal = straight+max(dx, dy)-min(dx, dy), diagonal+min(dx, dy)
	}
	return distance(straight, diagonal)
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
