package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// A corridor is a chain of polygons, as the edges between them.
type corridor struct {
	portals []portal
	last    int32 // the polygon at its end
}

// A portal is an edge of a corridor. Left and right are those of whoever walks through.
type portal struct {
	left, right             geom.Vec
	leftVertex, rightVertex int32
	exit, entry             int32 // the edge as one of the polygon before it, and as one of that behind it
}

func (c *corridor) begin(polygon int32) { c.portals, c.last = c.portals[:0], polygon }

// pass extends the corridor through a side of its last polygon, whose edges are given.
// A step back to where it came from undoes that step.
func (c *corridor) pass(edges []polymesh.Edge, side int, entry int32) {
	exit := polymesh.EdgeOf(c.last, side)
	c.last = polymesh.PolygonOf(entry)
	if n := len(c.portals) - 1; n >= 0 && c.portals[n].entry == exit && c.portals[n].exit == entry {
		c.portals = c.portals[:n]
		return
	}
	right, left := &edges[side], &edges[after(side, edges)]
	c.portals = append(c.portals, portal{left.From(), right.From(), left.Vertex, right.Vertex, exit, entry})
}

// after returns the side that follows another.
func after(side int, edges []polymesh.Edge) int {
	if side+1 == len(edges) {
		return 0
	}
	return side + 1
}

// before returns the side that precedes another.
func before(side int, edges []polymesh.Edge) int {
	if side == 0 {
		return len(edges) - 1
	}
	return side - 1
}

// A taut is a straight stretch of the shortest way through a corridor.
type taut struct {
	to     geom.Vec
	vertex int32 // none at the goal
	passed int   // the portals that lie behind its end
}

// nextCorner returns the first stretch of the shortest way from an apex through some portals to a goal (Lee and
// Preparata, 1984). The funnel is the directions from the apex that pass every portal so far.
func nextCorner(portals []portal, apex, goal geom.Vec) taut {
	atLeft := func(i int) taut { return taut{portals[i].left, portals[i].leftVertex, i + 1} }
	atRight := func(i int) taut { return taut{portals[i].right, portals[i].rightVertex, i + 1} }
	first := 0
	var funnel wedge
	for ; first < len(portals); first++ {
		funnel = wedge{Right: portals[first].right.Sub(apex), Left: portals[first].left.Sub(apex)}
		if width := funnel.Right.Cross(funnel.Left); width > 0 {
			break
		} else if width == 0 && funnel.Right.Dot(funnel.Left) <= 0 {
			continue // the apex lies on this portal
		}
		// The apex is in the polygon before the portal, and in line with it.
		if funnel.Left.Length() < funnel.Right.Length() {
			return atLeft(first)
		}
		return atRight(first)
	}
	rightAt, leftAt := first, first
	for i := first + 1; i < len(portals); i++ {
		right, left := portals[i].right.Sub(apex), portals[i].left.Sub(apex)
		switch {
		case funnel.Left.Cross(right) > 0:
			return atLeft(leftAt)
		case funnel.Right.Cross(left) < 0:
			return atRight(rightAt)
		case right.Cross(left) <= 0 && rightAt > leftAt: // seen edge on, or from behind after doubling back at a fork
			return atRight(rightAt)
		case right.Cross(left) <= 0:
			return atLeft(leftAt)
		}
		if funnel.Right.Cross(right) >= 0 {
			funnel.Right, rightAt = right, i
		}
		if funnel.Left.Cross(left) <= 0 {
			funnel.Left, leftAt = left, i
		}
	}
	switch toGoal := goal.Sub(apex); {
	case funnel.Left.Cross(toGoal) > 0 && first < len(portals):
		return atLeft(leftAt)
	case funnel.Right.Cross(toGoal) < 0 && first < len(portals):
		return atRight(rightAt)
	}
	return taut{goal, none, len(portals)}
}

// pullTight sets q.bends to the shortest way through the corridor, and returns its length.
func (q *search) pullTight(apex, goal geom.Vec) (length float64) {
	q.bends = q.bends[:0]
	for rest := q.corridor.portals; ; {
		next := nextCorner(rest, apex, goal)
		length += apex.Distance(next.to)
		if next.vertex == none {
			return length
		}
		q.bends = append(q.bends, bend{at: next.to, position: q.Vertex(next.vertex).Position})
		apex, rest = next.to, rest[next.passed:]
	}
}
