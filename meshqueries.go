package walkmap

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func (s *meshSurface) piece(at place) int          { return s.Piece(at.spot) }
func (s *meshSurface) pieceArea(piece int) float64 { return s.PieceArea(piece) }
func (s *meshSurface) largestPiece() int           { return 0 }
func (s *meshSurface) point(at place) Point        { return s.pointOf(at.spot.Vec) }

func (s *meshSurface) pointOf(v mesh.Vec) Point {
	if s.flat != nil {
		return XY(v.X, v.Z)
	}
	return pointAt(v)
}

var meshStatus = [...]Status{navmesh.Found: OK, navmesh.Unreachable: Unreachable, navmesh.TooLong: TooLong, navmesh.CutShort: CutShort}

// search tries the goals from the nearest as the crow flies, until none can beat the best.
func (s *meshSurface) search(r *Route, from place, goals []place, how method) (best int, status Status) {
	if s.leastCost == 0 && len(goals) == 1 && how.unbounded() {
		return 0, r.plain(s, from, goals[0])
	}
	atLeast := func(i int) float64 {
		return cmp.Or(s.leastCost, 1) * math.Hypot(goals[i].spot.X-from.spot.X, goals[i].spot.Z-from.spot.Z)
	}
	r.order = r.order[:0]
	for i := range goals {
		if s.piece(goals[i]) == s.piece(from) {
			r.order = append(r.order, i)
		}
	}
	slices.SortStableFunc(r.order, func(a, b int) int { return cmp.Compare(atLeast(a), atLeast(b)) })
	status = Unreachable
	for _, i := range r.order {
		if status == OK && atLeast(i) >= r.Cost {
			break
		}
		found := s.searchOne(r, from, goals[i], how)
		switch outcome := meshStatus[found.Outcome]; {
		case outcome == CutShort:
			r.clear()
			return 0, CutShort
		case outcome == OK && (status != OK || found.Cost < r.Cost):
			best, status, how.MaxLength = i, OK, found.Cost
			s.setRoute(r, found)
		case status != OK:
			status = outcome
		}
	}
	return best, status
}

// searchOne finds a route in the memory of r, and notes in r if that is not proved best.
func (s *meshSurface) searchOne(r *Route, from, to place, how method) (found navmesh.Route) {
	doubt := UnprovedForks
	switch {
	case how.funnel:
		limits := how.Limits
		limits.MaxLength = 0 // that would bound the length, not the cost
		found.Points, found.Length, found.Cost, found.Outcome = s.Funnel(r.vecs[:0], from.spot, to.spot, limits)
		found.Unproved, doubt = found.Outcome == navmesh.Found, UnprovedFunnel
		if s.leastCost == 0 {
			found.Cost = found.Length
		}
	case s.leastCost > 0:
		found, doubt = s.Cheapest(r.vecs[:0], from.spot, to.spot, how.Limits), UnprovedCosts
	default:
		var indexed bool
		found, indexed = s.byIndex(r.vecs[:0], from.spot, to.spot)
		if !indexed {
			found = s.Shortest(found.Points[:0], from.spot, to.spot, how.Limits)
		}
	}
	r.vecs = found.Points
	if found.Unproved {
		r.Unproved = doubt
	}
	if found.Outcome == navmesh.Found && how.MaxLength > 0 && found.Cost > how.MaxLength {
		found.Outcome = navmesh.TooLong
	}
	return found
}

func (s *meshSurface) backOff(from, to Point, allowed float64, stayIn sphere) (Point, float64) {
	leg := []Point{from, to}
	if s.flat == nil {
		leg = s.follow(nil, leg) // for the height, and on the right storey
	}
	backed := 0.0
	for i := len(leg) - 1; i > 0; i-- {
		a, b := leg[i], leg[i-1]
		share := stayIn.shareInside(a, b)
		if length := distance(a, b); share*length > allowed-backed {
			share = (allowed - backed) / length
		}
		backed += share * distance(a, b)
		if share < 1 && distance(a, b) == 0 { // the face of a step is no ground
			return a, backed
		}
		if share < 1 {
			b.X, b.Y, b.Z = a.X+share*(b.X-a.X), a.Y+share*(b.Y-a.Y), a.Z+share*(b.Z-a.Z)
			return b, backed
		}
	}
	return from, backed
}

// follow appends the points of a walk, with one more wherever the slope changes.
func (s *meshSurface) follow(dst, walk []Point) []Point {
	corners := make([]mesh.Vec, len(walk))
	for i, p := range walk {
		corners[i] = p.vec()
	}
	for _, v := range s.Follow(nil, corners) {
		dst = append(dst, pointAt(v))
	}
	return dst
}

func (s *meshSurface) move(from, to Point, slide bool) (Stop, bool) {
	start, ok := s.locate(from)
	if !ok {
		return Stop{}, false
	}
	var stop navmesh.Stop
	if slide {
		stop = s.Slide(start.spot, to.vec())
	} else {
		stop = s.Walk(start.spot, to.vec())
	}
	return Stop{Point: s.pointOf(stop.Vec), Hit: stop.Hit, Normal: [2]float64{stop.Normal.X, stop.Normal.Z}}, true
}

func (s *meshSurface) wall(p Point) (Nearest, bool) {
	at, ok := s.locate(p)
	if !ok {
		return Nearest{}, false
	}
	wall, away := s.NearestWall(at.spot)
	return Nearest{Point: s.pointOf(wall), Distance: away}, true
}

func (s *meshSurface) random(source *rand.Rand, piece int, centre *Point, radius float64) (Point, bool) {
	if centre == nil {
		at, ok := s.Random(source, piece)
		return s.pointOf(at.Vec), ok
	}
	at, ok := s.RandomWithin(source, piece, centre.vec(), radius)
	return s.pointOf(at.Vec), ok
}
