package gridground

import (
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
)

// A coverage collects the cells of a grid that a shape overlaps.
type coverage struct {
	width, height int
	rects         []grid.Rect // they may overlap
}

// Cover implements [engine.Map]. A shape covers every cell that it overlaps.
func (m *Map) Cover(change *engine.Change, s *engine.Shape) {
	c := coverage{width: m.Pathing.Width, height: m.Pathing.Height}
	switch {
	case s.Radius > 0:
		c.circle(m.toCells(s.Centre), s.Radius/m.CellSize)
	case s.IsBox:
		a, b := m.toCells(s.Outline[0]), m.toCells(s.Outline[2])
		c.box(a.X, a.Y, b.X, b.Y)
	case s.Outline != nil:
		corners := make([]grid.Point, len(s.Outline))
		for i, v := range s.Outline {
			corners[i] = m.toCells(v)
		}
		c.polygon(corners)
	}
	for _, cell := range s.Cells {
		x, y := float64(cell[0]), float64(cell[1])
		c.box(x, y, x+1, y+1)
	}
	change.Rects, change.Bounds = c.rects, boundsOf(c.rects)
}

// overlapped returns the range of those among n cells whose insides meet the span between a and b.
func overlapped(a, b float64, n int) (from, to int) {
	clamp := func(v float64) int { return int(min(max(v, 0), float64(n))) }
	return clamp(math.Floor(min(a, b))), clamp(math.Ceil(max(a, b)))
}

func (c *coverage) box(x1, y1, x2, y2 float64) {
	var r grid.Rect
	r.Min.X, r.Max.X = overlapped(x1, x2, c.width)
	r.Min.Y, r.Max.Y = overlapped(y1, y2, c.height)
	if r.Min.X == r.Max.X || r.Min.Y == r.Max.Y {
		return
	}
	if len(c.rects) > 0 {
		last := &c.rects[len(c.rects)-1]
		sameRows := last.Min.Y == r.Min.Y && last.Max.Y == r.Max.Y
		if sameRows && last.Min.X <= r.Max.X && r.Min.X <= last.Max.X {
			*last = boundsOf([]grid.Rect{*last, r})
			return
		}
	}
	c.rects = append(c.rects, r)
}

func (c *coverage) circle(centre grid.Point, radius float64) {
	top, bottom := overlapped(centre.Y-radius, centre.Y+radius, c.height)
	for y := float64(top); y < float64(bottom); y++ {
		if off := max(y-centre.Y, centre.Y-y-1, 0); off < radius {
			half := math.Sqrt((radius - off) * (radius + off))
			c.box(centre.X-half, y, centre.X+half, y+1)
		}
	}
}

// polygon covers, in each row, the cells that an edge runs through and those between edges.
func (c *coverage) polygon(corners []grid.Point) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, p := range corners {
		low, high = min(low, p.Y), max(high, p.Y)
	}
	top, bottom := overlapped(low, high, c.height)
	var crossings []float64
	for y := float64(top); y < float64(bottom); y++ {
		crossings = crossings[:0]
		for i, a := range corners {
			b := corners[(i+1)%len(corners)]
			if a.Y > b.Y {
				a, b = b, a
			}
			xAt := func(y float64) float64 { return a.X + (b.X-a.X)*(y-a.Y)/(b.Y-a.Y) }
			switch {
			case b.Y <= y || a.Y >= y+1:
			case a.Y == b.Y:
				c.box(a.X, y, b.X, y+1)
			default:
				c.box(xAt(max(y, a.Y)), y, xAt(min(y+1, b.Y)), y+1)
				if a.Y <= y+0.5 && y+0.5 < b.Y {
					crossings = append(crossings, xAt(y+0.5))
				}
			}
		}
		slices.Sort(crossings)
		for pair := range slices.Chunk(crossings, 2) {
			c.box(pair[0], y, pair[1], y+1)
		}
	}
}

func asImage(r grid.Rect) image.Rectangle {
	return image.Rectangle{image.Point(r.Min), image.Point(r.Max)}
}

func asRect(r image.Rectangle) grid.Rect {
	return grid.Rect{Min: grid.Cell(r.Min), Max: grid.Cell(r.Max)}
}

func boundsOf(rects []grid.Rect) grid.Rect {
	var bounds image.Rectangle
	for _, r := range rects {
		bounds = bounds.Union(asImage(r))
	}
	return asRect(bounds)
}
