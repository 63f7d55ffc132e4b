package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A guide's route cuts the tips of obstacles, and goes straight through small ones. Mending makes a corridor of it
// without a search: follow each leg from polygon to polygon, and where it hits a wall, follow the wall the shorter way
// round until the leg's end is clear of it, much as TangentBug does (Kamon, Rimon and Rivlin, 1998).
// The funnel then pulls the route tight.

// A leg is a directed line between two lattice points. It runs a hair to their left, as in [polymesh.Exit].
type leg struct {
	from, to, heading geom.Vec
	lastHit           float64 // the progress at which it last hit a wall
}

func newLeg(from, to geom.Vec) leg { return leg{from, to, to.Sub(from), math.Inf(-1)} }

// offset is positive for a corner to the left of the leg.
func (l *leg) offset(corner *polymesh.Edge) float64 {
	return l.heading.Cross(corner.From().Sub(l.from))
}

// progress returns how far along the leg it crosses the line between two corners: 0 at its start, and 1 at its end.
func (l *leg) progress(right, left *polymesh.Edge) float64 {
	at := right.From().Lerp(left.From(), l.offset(right)/(l.offset(right)-l.offset(left)))
	return at.Sub(l.from).Dot(l.heading) / l.heading.Dot(l.heading)
}

// mend makes q.corridor follow some waypoints, the last of which is the goal.
// No way round an obstacle is longer than maxDetour.
func (q *search) mend(from, to Place, waypoints []bend, maxDetour float64) bool {
	q.corridor.begin(from.polygon)
	at := from.at
	for _, next := range waypoints {
		switch {
		case next.doublesBack:
		case q.followLeg(newLeg(at, next.at), maxDetour):
			at = next.at
		default: // a fork is in the way, or an obstacle covers the waypoint
			place, found := q.surface.Closest(next.position)
			if !found {
				place, found = q.surface.Nearest(next.position, q.surface.Piece(to))
			}
			if !found || !q.surface.joins(place, to) || !q.searchOn(at, place) {
				return false
			}
			at = place.at
		}
	}
	return q.corridor.last == to.polygon || q.searchOn(at, to)
}

// searchOn extends the corridor to a place by A*. The corridor ends near the given point.
func (q *search) searchOn(near geom.Vec, to Place) bool {
	const budget = 4096 // polygons; more take as long as a search for the shortest route
	from := Place{polygon: q.corridor.last, at: q.NearestIn(q.corridor.last, near)}
	if q.findCorridor(from, to, Limits{Budget: budget}) != Found {
		return false
	}
	q.extendCorridor()
	return true
}

// followLeg extends the corridor, whose last polygon holds the start of a leg, until that holds its end.
func (q *search) followLeg(l leg, maxDetour float64) bool {
	if l.from == l.to {
		return true
	}
	for side := q.firstExit(&l, maxDetour); side != none; {
		wall := q.goStraight(&l, side)
		if wall == none || !q.IsWall(wall) {
			return wall == none
		}
		edges := q.Edges(q.corridor.last)
		side = polymesh.SideOf(wall)
		hit := l.progress(&edges[side], &edges[after(side, edges)])
		if hit <= l.lastHit { // where two obstacles touch on the leg, it would go round for ever
			return false
		}
		l.lastHit = hit
		q.followers[forward].start(wall, forward)
		q.followers[backward].start(q.Next(wall), backward)
		side = q.goRound(&l, hit, maxDetour)
	}
	return false
}

// goStraight extends the corridor along a leg that leaves its last polygon by a side. It returns
// the wall or the fork with several branches that stops it, or none once the last polygon holds the leg's end.
func (q *search) goStraight(l *leg, side int) int32 {
	c := &q.corridor
	for edges := q.Edges(c.last); ; {
		if planar.Turn(edges[side].From(), edges[after(side, edges)].From(), l.to) >= 0 {
			return none
		}
		entry := edges[side].Across
		if entry < 0 {
			branches := q.Across(polymesh.EdgeOf(c.last, side))
			if len(branches) != 1 {
				return polymesh.EdgeOf(c.last, side)
			}
			entry = branches[0]
		}
		c.pass(edges, side, entry)
		edges = q.Edges(c.last)
		side = l.exit(edges, polymesh.SideOf(entry))
	}
}

// exit returns the side by which a leg leaves the polygon that it has entered by another.
func (l *leg) exit(edges []polymesh.Edge, entry int) int {
	side := after(entry, edges)
	for next := after(side, edges); l.offset(&edges[next]) <= 0 && next != entry; next = after(next, edges) {
		side = next
	}
	return side
}

// firstExit returns the side of the corridor's last polygon by which a leg leaves it, or none. For a leg from
// a corner it first extends the corridor round that, and round the obstacle if the leg begins by cutting through it.
func (q *search) firstExit(l *leg, maxDetour float64) int {
	first := q.corridor.last
	corner := slices.IndexFunc(q.Edges(first), func(e polymesh.Edge) bool { return e.From() == l.from })
	if corner < 0 {
		side, _ := polymesh.Exit(q.Edges(first), l.from, l.heading)
		return side
	}
	for way := range q.followers {
		f := &q.followers[way]
		f.start(polymesh.EdgeOf(first, corner), way)
		for turning := true; turning; turning = f.turn(q.Mesh) && polymesh.PolygonOf(f.corner) != first {
			edges, side := q.Edges(polymesh.PolygonOf(f.corner)), polymesh.SideOf(f.corner)
			if l.offset(&edges[after(side, edges)]) <= 0 && l.offset(&edges[before(side, edges)]) > 0 {
				q.passAll(f.crossed)
				return l.exit(edges, before(side, edges))
			}
		}
		if polymesh.PolygonOf(f.corner) == first && len(f.crossed) > 0 {
			return none
		}
	}
	return q.goRound(l, math.SmallestNonzeroFloat64, maxDetour)
}
