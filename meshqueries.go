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
		switch length, cost, outcome := s.searchOne(r, from, goals[i], how); {
		case outcome == CutShort:
			r.clear()
			return 0, CutShort
		case outcome == OK && (status != OK || cost < r.Cost):
			best, status, how.MaxLength = i, OK, cost
			r.Length, r.Cost, r.Points = length, cost, r.Points[:0]
			for _, v := range r.vecs {
				r.Points = append(r.Points, s.pointOf(v))
			}
		case status != OK:
			status = outcome
		}
	}
	return best, status
}

// searchOne leaves its points in r.vecs.
func (s *meshSurface) searchOne(r *Route, from, to place, how method) (length, cost float64, _ Status) {
	outcome, limit, indexed := navmesh.Found, how.MaxLength, false
	if s.leastCost > 0 || how.funnel {
		how.MaxLength = 0 // that would bound the length, not the cost
		r.vecs, length, cost, outcome = s.Funnel(r.vecs[:0], from.spot, to.spot, how.Limits)
	} else if r.vecs, length, indexed = s.byIndex(r.vecs[:0], from.spot, to.spot); !indexed {
		r.vecs, length, outcome = s.Search(r.vecs[:0], from.spot, to.spot, how.Limits)
	}
	if s.leastCost == 0 {
		cost = length
	}
	if outcome == navmesh.Found && limit > 0 && cost > limit {
		outcome = navmesh.TooLong
	}
	return length, cost, meshStatus[outcome]
}

func (s *meshSurface) backOff(from, to Point, allowed float64) (Point, float64) {
	leg := []Point{from, to}
	if s.flat == nil {
		leg = s.follow(nil, leg) // for the height, and on the right storey
	}
	left, i := allowed, len(leg)-1
	for ; i > 1 && distance(leg[i-1], leg[i]) <= left; i-- {
		left -= distance(leg[i-1], leg[i])
	}
	a, b := leg[i], leg[i-1]
	if share := left / distance(a, b); share < 1 {
		b.X, b.Y, b.Z = a.X+share*(b.X-a.X), a.Y+share*(b.Y-a.Y), a.Z+share*(b.Z-a.Z)
	}
	return b, allowed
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
	return Nearest{s.pointOf(wall), away}, true
}

func (s *meshSurface) random(source *rand.Rand, piece int, centre *Point, radius float64) (Point, bool) {
	if centre == nil {
		at, ok := s.Random(source, piece)
		return s.pointOf(at.Vec), ok
	}
	at, ok := s.RandomWithin(source, piece, centre.vec(), radius)
	return s.pointOf(at.Vec), ok
}
