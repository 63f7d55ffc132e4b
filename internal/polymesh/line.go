package polymesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
)

// Exit returns the side by which a line leaves a polygon's edges, and the side after that. A corner on the line
// counts as right of it, as if the line ran a hair to the left. It returns None if the line misses the polygon.
func Exit(edges []Edge, from, heading geom.Vec) (side, next int) {
	side = len(edges) - 1
	wasLeft := heading.Cross(edges[side].From().Sub(from)) > 0
	for next := range edges {
		isLeft := heading.Cross(edges[next].From().Sub(from)) > 0
		if isLeft && !wasLeft {
			return side, next
		}
		side, wasLeft = next, isLeft
	}
	return None, None
}

// Reach returns the polygon in which a straight line from a point of another ends.
// It returns None if a wall or a fork is in the way, and may if the line grazes a corner.
func (m *Mesh) Reach(polygon int32, from, to geom.Vec) int32 {
	heading := to.Sub(from)
	for from != to {
		edges := m.Edges(polygon)
		side, next := Exit(edges, from, heading)
		switch {
		case side == None:
			return None
		case planar.Turn(edges[side].From(), edges[next].From(), to) >= 0:
			return polygon
		case edges[side].Across < 0:
			return None
		}
		polygon = PolygonOf(edges[side].Across)
	}
	return polygon
}
