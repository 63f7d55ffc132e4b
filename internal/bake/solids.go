package bake

import (
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/container/unionfind"
	"walkmap.example/walkmap/internal/geom/planar"
)

// A solid is a set of faces that is closed, or open only at its bottom.
type solid struct {
	bottom, top float64
	rim         float64 // the highest point of an open side; -Inf if it has none
}

// mayHold reports whether a floor between two heights can be inside s.
func (l *level) mayHold(s *solid, low, high float64) bool {
	return s.bottom < high+l.Height && s.rim < low+l.Height && s.top >= low+l.Height
}

// pairSides finds the twins. Where more than two sides meet, each takes the latest free one that runs against it.
// That keeps touching solids apart, since files list one after the other.
func (l *level) pairSides() {
	const longestList = 256 // only the hub of a fan has more, and its spokes were listed lately
	l.twin = slices.Repeat([]int32{none}, 3*len(l.faces))
	lastOpen, earlierOpen := slices.Repeat([]int32{none}, len(l.Points)), make([]int32, len(l.twin))
	for side := range int32(len(l.twin)) {
		from, to := l.ends(side)
		if from == to { // as at the pole of a sphere
			l.twin[side] = side
			continue
		}
		list := &lastOpen[max(from, to)]
		for link, left := list, longestList; *link != none && left > 0; link, left = &earlierOpen[*link], left-1 {
			if otherFrom, otherTo := l.ends(*link); otherFrom == to && otherTo == from {
				l.twin[side], l.twin[*link] = *link, side
				*link = earlierOpen[*link]
				break
			}
		}
		if l.twin[side] == none {
			earlierOpen[side], *list = *list, side
		}
	}
}

func (l *level) ends(side int32) (from, to int32) {
	return l.Triangles[side/3][side%3], l.Triangles[side/3][planar.Next(side)%3]
}

// findSolids finds the closed solids.
func (l *level) findSolids(ctx context.Context) error {
	l.pairSides()
	shells := unionfind.New(len(l.faces))
	for side, twin := range l.twin {
		if int32(side) < twin {
			shells.Union(int32(side/3), twin/3)
		}
	}
	labels, count := shells.Labels()
	l.shells = labels
	l.solids = slices.Repeat([]solid{{math.Inf(1), math.Inf(-1), math.Inf(-1)}}, int(count))
	for side, twin := range l.twin {
		from, to := l.ends(int32(side))
		s, height := &l.solids[labels[side/3]], l.Points[from].Height
		s.bottom, s.top = min(s.bottom, height), max(s.top, height)
		if twin == none {
			s.rim = max(s.rim, height, l.Points[to].Height)
		}
	}
	// A box with no bottom may be tilted a little.
	tilt := l.Height / 4
	for i, label := range labels {
		if s := &l.solids[label]; math.IsInf(s.rim, -1) || s.rim <= s.bottom+tilt && s.top > s.bottom+tilt {
			l.faces[i].solid = label
		}
	}
	return context.Cause(ctx)
}

// isInside reports whether a floor is inside a solid, given the plates above it, the lowest last.
//
// Going up from inside a solid, one leaves it once more than one enters it. The first such solid is the innermost.
// If that one faces inward it is a room, and so is whatever has a ceiling that belongs to no solid.
func (l *level) isInside(floor int32, above []cover) bool {
	f := l.Facet(floor)
	low, high := f.Span()
	for _, first := range slices.Backward(above) {
		own := &l.faces[first.face]
		if own.solid == none && own.shape == underside {
			return false
		}
		if own.solid == none || !l.mayHold(&l.solids[own.solid], low, high) {
			continue
		}
		exits := 0
		for _, c := range above {
			switch other := &l.faces[c.face]; {
			case other.solid != own.solid:
			case other.shape == underside:
				exits--
			default:
				exits++
			}
		}
		if exits != 0 {
			return exits > 0
		}
	}
	return false
}

// dropInsides removes the ground inside solids. A column can be wrong in the sliver under a wall that leans by
// a hair, since walls are not in it. But no unit walks into a solid, so each connected set goes by most of its area.
func (c *cut) dropInsides() {
	sets := unionfind.New(len(c.stands))
	for _, link := range c.Links {
		sets.Union(link[0]/3, link[1]/3)
	}
	areaOf := func(cell int) float64 {
		e := 3 * c.Cells.Cells[cell].Triangle
		return planar.Turn(c.Plan.From(e), c.Plan.From(e+1), c.Plan.From(e+2)) / 2
	}
	votes := make([]float64, len(c.stands))
	for cell, inside := range c.inside {
		if inside {
			votes[sets.Find(int32(cell))] += areaOf(cell)
		} else {
			votes[sets.Find(int32(cell))] -= areaOf(cell)
		}
	}
	numbers, kept := make([]int32, len(c.stands)), int32(0)
	for cell := range numbers {
		if votes[sets.Find(int32(cell))] <= 0 {
			numbers[cell], c.stands[kept], c.Cells.Cells[kept] = kept, c.stands[cell], c.Cells.Cells[cell]
			kept++
			continue
		}
		numbers[cell] = none
		if c.isInWindow(c.Cells.Cells[cell].Triangle) {
			c.floors.inside += areaOf(cell) / (c.level.Scale * c.level.Scale)
		}
	}
	c.stands, c.Cells.Cells = c.stands[:kept], c.Cells.Cells[:kept]
	c.Links = slices.DeleteFunc(c.Links, func(link [2]int32) bool { return numbers[link[0]/3] == none })
	for i, link := range c.Links {
		c.Links[i] = [2]int32{3*numbers[link[0]/3] + link[0]%3, 3*numbers[link[1]/3] + link[1]%3}
	}
}
