package crowd

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// A corridor is the polygons between an agent and one of the next waypoints of its route. However the
// agent is pushed about, the corridor grows and shrinks at that end, so the way on is always known.
type corridor struct {
	portals []portal
	end     polymesh.Spot
	corner  corner // the last that the funnel found
	keep    int    // for how many more ticks that will do
}

// A portal is an edge between two polygons of a corridor.
type portal struct {
	left, right [2]int32 // as seen on the way through
	entry       int32    // the edge of the polygon beyond
	fork        bool
}

func latticePoint(p [2]int32) vec { return vec{X: float64(p[0]), Y: float64(p[1])} }

func newPortal(m *polymesh.Mesh, entry int32) portal {
	left, right := m.Edge(entry), m.Edge(m.Next(entry))
	return portal{[2]int32{left.X, left.Z}, [2]int32{right.X, right.Z}, entry, left.IsFork()}
}

func (c *corridor) reset(at polymesh.Spot) { c.portals, c.end, c.keep = c.portals[:0], at, 0 }

// nearPortals is how far a corridor is searched for a polygon that it would otherwise hold twice.
const nearPortals = 12

// indexOf returns which of some portals leads into a polygon, or -1.
func indexOf(portals []portal, polygon int32) int {
	for i := range portals {
		if polymesh.PolygonOf(portals[i].entry) == polygon {
			return i
		}
	}
	return -1
}

// extend adds a polygon at the far end. The corridor starts in the polygon first.
func (c *corridor) extend(m *polymesh.Mesh, first, entry int32) {
	polygon, from := polymesh.PolygonOf(entry), max(0, len(c.portals)-nearPortals)
	switch i := indexOf(c.portals[from:], polygon); {
	case polygon == first:
		c.portals = c.portals[:0]
	case i >= 0:
		c.portals = c.portals[:from+i+1]
	default:
		c.portals = append(c.portals, newPortal(m, entry))
	}
}

// cross moves the near end into a neighbouring polygon.
func (c *corridor) cross(m *polymesh.Mesh, by crossing) {
	if i := indexOf(c.portals[:min(len(c.portals), nearPortals)], polymesh.PolygonOf(by.entry)); i >= 0 {
		c.portals = c.portals[:copy(c.portals, c.portals[i+1:])]
	} else {
		c.portals, c.keep = slices.Insert(c.portals, 0, newPortal(m, by.exit)), 0
	}
}

// A corner is the next point to head for, in lattice units.
type corner struct {
	at    vec
	side  float64 // 1 if the way turns left there, -1 if right, and otherwise 0
	isEnd bool
}

// nextCorner is the funnel algorithm (Lee and Preparata, 1984), up to the first bend.
func (c *corridor) nextCorner(apex vec) corner {
	portals := c.portals
	for len(portals) > 0 && portals[0].holds(apex) && !doublesBack(portals) {
		portals = portals[1:]
	}
	goal := corner{at: c.end.At, isEnd: true}
	var left, right vec // the sides of the funnel; while they are zero, it is wide open
	for i := range portals {
		nextLeft, nextRight := latticePoint(portals[i].left).Sub(apex), latticePoint(portals[i].right).Sub(apex)
		if left.Cross(nextRight) > 0 && left.Cross(nextLeft) >= 0 {
			return corner{at: apex.Add(left), side: 1}
		}
		if right.Cross(nextLeft) < 0 && right.Cross(nextRight) <= 0 {
			return corner{at: apex.Add(right), side: -1}
		}
		if left.Cross(nextLeft) <= 0 {
			left = nextLeft
		}
		if right.Cross(nextRight) >= 0 {
			right = nextRight
		}
		if doublesBack(portals[i:]) {
			goal = corner{at: portals[i].beyond(apex)}
			break
		}
	}
	switch toward := goal.at.Sub(apex); {
	case left.Cross(toward) > 0 && (right.Cross(toward) >= 0 || nearer(left, right, toward)):
		return corner{at: apex.Add(left), side: 1}
	case right.Cross(toward) < 0:
		return corner{at: apex.Add(right), side: -1}
	}
	return goal
}

// nearer reports whether the way to a goal is shorter by a than by b.
func nearer(a, b, goal vec) bool { return a.Length()+a.Distance(goal) < b.Length()+b.Distance(goal) }

func (p *portal) holds(at vec) bool {
	off := geom.NearestOnSegment(latticePoint(p.left), latticePoint(p.right), at).Sub(at)
	return off.Dot(off) < 1
}

// beyond returns a point just past the portal, opposite to from but clear of the portal's ends.
func (p *portal) beyond(from vec) vec {
	const margin = 0.05
	left, right := latticePoint(p.left), latticePoint(p.right)
	at := left.Lerp(right, min(max(geom.Along(left, right, from), margin), 1-margin))
	return at.Add(direction(right.Sub(left)).Left().Scale(polymesh.Rounding))
}

// doublesBack reports whether a corridor leaves one branch of a fork, only to turn round into another.
func doublesBack(portals []portal) bool {
	return portals[0].fork && len(portals) > 1 && portals[0].left == portals[1].right &&
		portals[0].right == portals[1].left
}

// sharedBy reports whether all the polygons beyond the first are the same in another mesh.
func (c *corridor) sharedBy(m, other *polymesh.Mesh) bool {
	return !slices.ContainsFunc(c.portals, func(p portal) bool { return !m.Shares(other, polymesh.PolygonOf(p.entry)) })
}

// eye returns how many portals lead up to one at a corner that is narrower than a width, or 0 if there is none.
func (c *corridor) eye(at vec, width float64) int {
	met := false
	for i := range c.portals {
		left, right := latticePoint(c.portals[i].left), latticePoint(c.portals[i].right)
		touches := left.Distance(at) < hair || right.Distance(at) < hair
		if touches && left.Distance(right) < width {
			return i + 1
		}
		if met && !touches {
			break
		}
		met = touches
	}
	return 0
}
