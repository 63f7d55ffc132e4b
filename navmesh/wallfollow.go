package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// The two ways along a wall. Forward is the way that its edges run, with the ground on the left.
const (
	forward = iota
	backward
)

// A follower goes from corner to corner along a wall, through all the polygons that touch it.
type follower struct {
	corner  int32 // the edge that starts where it stands
	way     int
	length  float64 // of the walls behind it; infinite once it has given up
	crossed []int32 // the edges by which it has left polygons

	tangent   geom.Vec // of its corners so far, the one that stands out most as seen from the end of the leg
	toTangent int      // how many edges it had crossed there; none if there is no such corner yet
}

func (f *follower) start(corner int32, way int) {
	*f = follower{corner: corner, way: way, crossed: f.crossed[:0], toTangent: none}
}

// ahead returns which of the two sides at its corner the follower faces.
func (f *follower) ahead(edges []polymesh.Edge) int {
	if f.way == backward {
		return before(polymesh.SideOf(f.corner), edges)
	}
	return polymesh.SideOf(f.corner)
}

// turn moves on to the next polygon round the corner. It reports false at a wall or a fork.
func (f *follower) turn(m *polymesh.Mesh) bool {
	polygon := polymesh.PolygonOf(f.corner)
	edges := m.Edges(polygon)
	side := f.ahead(edges)
	across := edges[side].Across
	if across < 0 {
		return false
	}
	f.crossed = append(f.crossed, polymesh.EdgeOf(polygon, side))
	f.corner = across
	if f.way == forward {
		f.corner = m.Next(across)
	}
	return true
}

// goRound moves both followers along the walls of an obstacle that a leg has hit at some progress, the one with
// the shorter way behind it first. It extends the corridor by the first to come to where the leg leaves the obstacle,
// and returns the side by which the leg goes on from the corridor's last polygon. It returns none if neither does.
func (q *search) goRound(l *leg, hit, maxDetour float64) int {
	for {
		f := &q.followers[forward]
		if other := &q.followers[backward]; other.length < f.length {
			f = other
		}
		if f.length > maxDetour {
			return none
		}
		for f.turn(q.Mesh) {
		}
		polygon := polymesh.PolygonOf(f.corner)
		edges := q.Edges(polygon)
		side := f.ahead(edges)
		next := after(side, edges)
		from, to := &edges[side], &edges[next]
		switch {
		case from.IsFork():
			f.length = math.Inf(1)
			continue
		case from.From() == l.to || to.From() == l.to:
			q.passAll(f.crossed)
			return side // any side would do, since the polygon holds the leg's end
		case l.offset(from) > 0 && l.offset(to) <= 0:
			if planar.Turn(from.From(), to.From(), l.to) >= 0 && l.progress(to, from) >= hit {
				return q.leaveWall(l, f, l.exit(edges, side), maxDetour)
			}
		}
		f.length += from.From().Distance(to.From())
		if f.way == backward {
			next = side
		}
		f.corner = polymesh.EdgeOf(polygon, next)
		f.noteCorner(l, edges[next].From())
	}
}

func (f *follower) noteCorner(l *leg, at geom.Vec) {
	best := f.tangent
	if f.toTangent == none {
		best = l.from
	}
	if turn := planar.Turn(l.to, best, at); turn < 0 && f.way == forward || turn > 0 && f.way == backward {
		f.tangent, f.toTangent = at, len(f.crossed)
	}
}

// leaveWall is the end of [search.goRound], for a follower that has come to where a leg goes on by a side.
// Starting the leg anew from the tangent passes the next obstacles on their better sides.
func (q *search) leaveWall(l *leg, f *follower, side int, maxDetour float64) int {
	if f.toTangent == none || f.tangent.Distance(l.to) >= l.heading.Length() { // so that legs get ever shorter
		q.passAll(f.crossed)
		return side
	}
	q.passAll(f.crossed[:f.toTangent])
	*l = newLeg(f.tangent, l.to)
	return q.firstExit(l, maxDetour)
}

// passAll extends the corridor through some edges, none of which is a fork.
func (q *search) passAll(exits []int32) {
	for _, exit := range exits {
		edges, side := q.Edges(polymesh.PolygonOf(exit)), polymesh.SideOf(exit)
		q.corridor.pass(edges, side, edges[side].Across)
	}
}
