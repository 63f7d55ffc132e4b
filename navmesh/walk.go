package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A Stop is where a move ended.
type Stop struct {
	Place
	Hit    bool     // a wall was in the way
	Normal mesh.Vec // of the last wall: level, of length 1, pointing at the ground
}

// Walk goes in a straight line towards (to.X, to.Z), for as long as the ground lasts. It may miss the ground by
// [mesh.Mesh.Tolerance] on its way.
// Where the floor forks and both branches get there, it ends on the one nearest to to.Y.
// The Stop is zero if from is not from s or to is not finite.
func (s *Surface) Walk(from Place, to mesh.Vec) Stop { return s.move(from, to, false) }

func (s *Surface) move(from Place, to mesh.Vec, keepFloor bool) Stop {
	start, target := s.poly.Scaled(from.Vec), s.poly.Scaled(to)
	if from.surface != s || math.IsNaN(to.Y+0*target.Length()) {
		return Stop{}
	}
	q := s.borrowSearch()
	defer q.release()
	line := newStroke(start, withinReach(start, target), s.poly.Tolerance+rounding)
	q.trace(from.polygon, &line, anyCost)
	height := to.Y
	if keepFloor && q.passesFork(&line) && s.isAboveMergedFloor(from) {
		height = sky
	}
	if last := q.arrival(&line, height); last != none {
		return Stop{Place: s.arriveAt(q.nodes[last].polygon, line.to, to)}
	}
	wall, at := q.obstruction(&line)
	if wall == none {
		return Stop{from, true, mesh.Vec{X: 0 - line.direction.X, Z: 0 - line.direction.Y}}
	}
	a, b := s.poly.Ends(wall)
	normal := unit(b.Sub(a)).Left()
	return Stop{s.placeIn(polymesh.PolygonOf(wall), at), true, mesh.Vec{X: normal.X + 0, Z: normal.Y + 0}}
}

// arriveAt returns the end of a move. It has the caller's own X and Z wherever it can.
func (s *Surface) arriveAt(polygon int32, at geom.Vec, to mesh.Vec) Place {
	place := s.placeIn(polygon, s.poly.NearestIn(polygon, at))
	if plan(place.Vec).Distance(plan(to))*s.poly.Scale <= rounding {
		place.X, place.Z = to.X, to.Z
	}
	return place
}

// withinReach shortens the way to a target that lies far beyond the lattice.
func withinReach(from, target geom.Vec) geom.Vec {
	const across = 4 * planar.Reach // more than the lattice's diagonal
	if distance := math.Hypot(target.X-from.X, target.Y-from.Y); distance > across {
		return from.Lerp(target, across/distance)
	}
	return target
}

// passesFork reports whether a trace crosses a fork, well clear of both its ends.
func (q *search) passesFork(l *stroke) bool {
	for _, node := range q.nodes {
		if node.entry == none || !q.Edge(node.entry).IsFork() {
			continue
		}
		a, b := q.Ends(node.entry)
		margin := l.margin * a.Distance(b)
		if planar.Turn(a, b, l.from) < -margin && planar.Turn(a, b, l.to) > margin {
			return true
		}
	}
	return false
}

// isAboveMergedFloor reports whether p is on the foot of a ramp: above another floor, but still within a step of it.
func (s *Surface) isAboveMergedFloor(p Place) bool {
	under, found := s.mesh.Closest(mesh.Vec{X: p.X, Y: p.Y - s.poly.Step, Z: p.Z})
	return found && p.Y-under.Height > s.poly.Rise(s.poly.Tolerance) && p.Y-under.Height <= s.poly.Step
}

// Slide is like [Surface.Walk], but spends what is left of the move along the walls that it meets. It never
// goes further than from from to to.
// A unit that already stands on the foot of a ramp stays on the ramp, whatever to.Y is.
func (s *Surface) Slide(from Place, to mesh.Vec) Stop {
	const maxWalls = 32
	heading := plan(to).Sub(plan(from.Vec))
	stop, left := s.move(from, to, true), math.Hypot(heading.X, heading.Y)
	for range maxWalls {
		if !stop.Hit {
			break
		}
		left -= plan(stop.Vec).Distance(plan(from.Vec))
		along := plan(stop.Normal).Left()
		rest := along.Scale(min(max(plan(to).Sub(plan(stop.Vec)).Dot(along), -left), left))
		if left <= 0 || rest.Dot(heading) <= 0 || rest.Length()*s.poly.Scale < rounding {
			break
		}
		from = stop.Place
		to.X, to.Z = from.X+rest.X, from.Z+rest.Y
		next := s.move(from, to, true)
		if !next.Hit {
			stop.Place = next.Place
			break
		}
		stop = next
	}
	return stop
}
