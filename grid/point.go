package grid

import "math"

// A Point is a place or a direction in continuous coordinates, where cell x spans x to x+1.
// The ground is the free cells with their edges.
type Point struct{ X, Y float64 }

// Centre returns the middle of c.
func (c Cell) Centre() Point { return Point{float64(c.X) + 0.5, float64(c.Y) + 0.5} }

func (p Point) finite() bool {
	return math.Abs(p.X) <= math.MaxFloat64 && math.Abs(p.Y) <= math.MaxFloat64
}

// groundAt returns a free cell that p lies in or on the edge of.
func (g *Grid) groundAt(p Point) (Cell, bool) {
	if p.X >= 0 && p.Y >= 0 && p.X <= float64(g.Width()) && p.Y <= float64(g.Height()) {
		for y := int(p.Y); float64(y+1) >= p.Y; y-- {
			for x := int(p.X); float64(x+1) >= p.X; x-- {
				if g.Free(Cell{x, y}) {
					return Cell{x, y}, true
				}
			}
		}
	}
	return Cell{}, false
}

// NearestWall returns the nearest point of a blocked cell or of the grid's border, and its distance from p.
// It reports false if p is not on the ground.
func (g *Grid) NearestWall(p Point) (wall Point, distance float64, ok bool) {
	start, ok := g.groundAt(p)
	if !ok {
		return Point{}, 0, false
	}
	best := math.Inf(1)
	for _, step := range [...]int{1, -1} {
		// The blocked row beyond the border ends this at the latest.
		for y := start.Y; ; y += step {
			q := Point{p.X, min(max(p.Y, float64(y)), float64(y+1))}
			dy := q.Y - p.Y
			if dy*dy >= best {
				break
			}
			q.X = g.wallInRow(Cell{start.X, y}, p.X)
			if squared := (q.X-p.X)*(q.X-p.X) + dy*dy; squared < best {
				wall, best = q, squared
			}
		}
	}
	return wall, math.Sqrt(best), true
}

// wallInRow returns where the row of c is blocked nearest to x, which lies in the column of c.
func (g *Grid) wallInRow(c Cell, x float64) float64 {
	if !g.Free(c) {
		return x
	}
	runs, _ := g.pieces.row(c.Y)
	r := runs[runAtOrAfter(runs, c.X)]
	if x-float64(r.from) <= float64(r.to)-x {
		return float64(r.from)
	}
	return float64(r.to)
}
