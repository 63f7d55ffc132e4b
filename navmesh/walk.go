package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/planar"
	"walkmap.example/walkmap/mesh"
)

// A Stop is where a move ended.
type Stop struct {
	Place
	Hit    bool     // a wall was in the way
	Normal mesh.Vec // of the last wall: level, of length 1, pointing at the ground
}

// A step enters a polygon, in a search that enters each at most once.
type step struct {
	polygon int32
	parent  int32 // the step before, or none
	entry   int32 // the polygon's edge, or none
	at      geom.Vec
	cost    float64
	done    bool
}

func (q *search) stepIn(polygon int32) (index int32, entered bool) {
	index = q.entered[polygon]
	return index, int(index) < len(q.steps) && q.steps[index].polygon == polygon
}

func (q *search) enter(s step) {
	if _, entered := q.stepIn(s.polygon); !entered {
		q.entered[s.polygon], q.steps = int32(len(q.steps)), append(q.steps, s)
	}
}

// Walk goes in a straight line towards (to.X, to.Z), for as long as the ground lasts.
// Where the floor forks and both branches get there, it ends on the one nearest to to.Y.
// The Stop is zero if from is not from s or to is not finite.
func (s *Surface) Walk(from Place, to mesh.Vec) Stop {
	target := s.scaled(plan(to))
	if from.surface != s || math.IsNaN(to.Y+0*target.Length()) {
		return Stop{}
	}
	q := s.borrowSearch()
	defer q.release()
	q.scratch = s.touching(q.scratch[:0], from)
	end := withinReach(from.at, target)
	last, share, wall := q.trace(q.scratch, from.at, end, to.Y)
	polygon := q.steps[last].polygon
	if wall == none {
		place := s.placeIn(polygon, end)
		place.X, place.Z = to.X, to.Z
		return Stop{Place: place}
	}
	a, b := s.ends(wall)
	normal := unit(b.Sub(a)).Left()
	return Stop{s.placeIn(polygon, from.at.Lerp(end, share)), true, mesh.Vec{X: normal.X + 0, Z: normal.Y + 0}}
}

// withinReach returns the last lattice point on the way to a target that may lie beyond the lattice.
func withinReach(from, target geom.Vec) geom.Vec {
	share := 1.0
	for _, axis := range [2][2]float64{{from.X, target.X}, {from.Y, target.Y}} {
		if math.Abs(axis[1]) > planar.Reach {
			share = min(share, (math.Copysign(planar.Reach, axis[1])-axis[0])/(axis[1]-axis[0]))
		}
	}
	return planar.Round(from.Lerp(target, share))
}

// trace enters the polygons along a segment, from those that hold its start. It returns
// the last step, the share of the way that was walked, and the edge that stopped it or none.
func (q *search) trace(first []int32, from, to geom.Vec, height float64) (last int32, share float64, wall int32) {
	q.reset()
	for _, polygon := range first {
		q.enter(step{polygon: polygon, parent: none, entry: none})
	}
	share = math.Inf(-1)
	for i := int32(0); int(i) < len(q.steps); i++ {
		polygon := q.steps[i].polygon
		out, exit := q.exitOf(polygon, from, to)
		if out > share || out == share && q.preferEnd(polygon, exit, q.steps[last].polygon, wall, to, height) {
			last, share, wall = i, out, exit
		}
		for e := q.polygons[polygon].first; e < q.polygons[polygon].end; e++ {
			if a, b := q.ends(e); b.Sub(a).Cross(to.Sub(from)) <= 0 && segmentsMeet(a, b, from, to) {
				for other := range q.acrossOf(e) {
					q.enter(step{polygon: q.edges[other].polygon, parent: i, entry: other, cost: out})
				}
			}
		}
	}
	return last, share, wall
}

// exitOf returns at what share of its way a segment leaves a polygon, and by which edge: 1 and none if it does not.
func (s *Surface) exitOf(polygon int32, from, to geom.Vec) (share float64, exit int32) {
	share, exit = 1, none
	for e := s.polygons[polygon].first; e < s.polygons[polygon].end; e++ {
		a, b := s.ends(e)
		if before, after := planar.Turn(a, b, from), planar.Turn(a, b, to); after < 0 && after < before {
			if at := max(0, before/(before-after)); at < share || at == share && s.isWall(e) && segmentsMeet(a, b, from, to) {
				share, exit = at, e
			}
		}
	}
	return share, exit
}

// preferEnd decides between two polygons in which a walk gets equally far.
func (s *Surface) preferEnd(polygon, exit, other, otherExit int32, to geom.Vec, height float64) bool {
	if exit == none {
		return math.Abs(s.heightAt(polygon, to)-height) < math.Abs(s.heightAt(other, to)-height)
	}
	return otherExit != none && s.isWall(exit) && !s.isWall(otherExit)
}

// Slide is like [Surface.Walk], but spends what is left of the move along the
// walls that it meets. It keeps to its own floor, whatever to.Y is.
func (s *Surface) Slide(from Place, to mesh.Vec) Stop {
	const maxWalls = 32
	heading := plan(to).Sub(plan(from.Vec))
	to.Y = from.Y
	stop := s.Walk(from, to)
	for range maxWalls {
		normal := plan(stop.Normal)
		rest := plan(to).Sub(plan(stop.Vec))
		rest = rest.Sub(normal.Scale(rest.Dot(normal)))
		if !stop.Hit || rest.Dot(heading) <= 0 || rest.Length()*s.scale < 2*rounding {
			break
		}
		// Aiming a hair off the wall keeps rounding from running into it again.
		target := plan(stop.Vec).Add(rest).Add(normal.Scale(rounding / s.scale))
		to = mesh.Vec{X: target.X, Y: stop.Y, Z: target.Y}
		next := s.Walk(stop.Place, to)
		if !next.Hit {
			stop.Place = next.Place
			break
		}
		stop = next
	}
	return stop
}

// NearestWall returns the nearest point at which the floor of p ends, and how far that is.
// The distance is NaN if p is not from s.
func (s *Surface) NearestWall(p Place) (at mesh.Vec, distance float64) {
	if p.surface != s {
		return mesh.Vec{}, math.NaN()
	}
	q := s.borrowSearch()
	defer q.release()
	q.reset()
	q.enter(step{polygon: p.polygon})
	q.open.Push(0, p.polygon)
	least, wall, nearest := math.Inf(1), int32(none), geom.Vec{}
	for q.open.Len() > 0 {
		reach, polygon := q.open.Pop()
		for e := s.polygons[polygon].first; e < s.polygons[polygon].end && reach < least; e++ {
			a, b := s.ends(e)
			on := geom.NearestOnSegment(a, b, p.at)
			off := on.Distance(p.at)
			if off >= least || planar.Turn(a, b, p.at) < 0 { // only ever away from p, never back under its floor
				continue
			}
			if s.isWall(e) {
				least, wall, nearest = off, e, on
			}
			for other := range s.acrossOf(e) {
				// A polygon may be queued again: the edge that is met first need not be its nearest.
				neighbour := s.edges[other].polygon
				q.enter(step{polygon: neighbour, cost: math.Inf(1)})
				if entered := &q.steps[q.entered[neighbour]]; off < entered.cost {
					entered.cost = off
					q.open.Push(off, neighbour)
				}
			}
		}
	}
	if wall == none {
		return p.Vec, 0
	}
	at = s.world(nearest, s.heightAt(s.edges[wall].polygon, nearest))
	return at, plan(at).Distance(plan(p.Vec))
}
