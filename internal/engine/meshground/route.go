package meshground

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

var statuses = [...]engine.Status{
	navmesh.Found:       engine.OK,
	navmesh.Unreachable: engine.Unreachable,
	navmesh.TooLong:     engine.TooLong,
	navmesh.CutShort:    engine.CutShort,
}

// Index implements [engine.Ground].
func (s *Surface) Index() engine.Index { return s.index }

// Straight implements [engine.Ground].
func (s *Surface) Straight(r *engine.Route, from, to engine.Point, reach float64) bool {
	index := s.index.Ready()
	if index == nil || index.Surface() != s.nav && (s.obstacles == nil || s.obstacles.near(from.Plan(), to.Plan())) {
		return false
	}
	start, goal, sure := navmesh.Internal.Straight(index, from.Vec(), to.Vec())
	// With a reach, a point off its floor may be nearer to the edge of another.
	mayMove := func(p engine.Point, floor float64) bool { return reach > 0 && p.HasHeight() && p.Y != floor }
	if !sure || start == goal || mayMove(from, start.Y) || mayMove(to, goal.Y) {
		return false
	}
	r.Points = append(r.Points[:0], s.pointOf(start), s.pointOf(goal))
	r.Length = polymesh.Plan(start).Distance(polymesh.Plan(goal))
	r.Cost = r.Length
	return true
}

// LookUp implements [engine.Ground].
func (s *Surface) LookUp(r *engine.Route, from, to engine.Place) bool {
	found, answered := s.lookUp(r, from.Spot, to.Spot)
	if answered {
		s.setRoute(r, &found)
	}
	return answered
}

// lookUp is like searchOne by the index, if that is ready. On other ground than its own, a unit
// without a radius gets only a route that nothing is in the way of. One with a radius needs no more than its 2%.
func (s *Surface) lookUp(r *engine.Route, from, to navmesh.Place) (found navmesh.Route, answered bool) {
	index := s.index.ForRoute()
	switch {
	case index == nil:
		return found, false
	case s.eroded:
		found, answered = index.Guide(s.nav, r.Vecs[:0], from, to)
	case index.Surface() == s.nav:
		found, answered = index.Shortest(r.Vecs[:0], from, to), true
	default:
		found, answered = index.ShortestOn(s.nav, r.Vecs[:0], from, to)
	}
	r.Vecs = found.Points
	if !answered || found.Outcome != navmesh.Found {
		return found, false
	}
	if found.Unproved {
		r.Unproved = engine.UnprovedForks
	}
	return found, true
}

// Search implements [engine.Ground]. It tries the goals in the order of their distance, until none can beat the best.
func (s *Surface) Search(
	r *engine.Route, from engine.Place, goals []engine.Place, limits engine.Limits,
) (best int, status engine.Status) {
	lowerBound := func(i int) float64 {
		return cmp.Or(s.leastFactor, 1) * math.Hypot(goals[i].Spot.X-from.Spot.X, goals[i].Spot.Z-from.Spot.Z)
	}
	r.Order = r.Order[:0]
	for i := range goals {
		if s.Component(goals[i]) == s.Component(from) {
			r.Order = append(r.Order, i)
		}
	}
	slices.SortStableFunc(r.Order, func(a, b int) int { return cmp.Compare(lowerBound(a), lowerBound(b)) })
	status = engine.Unreachable
	for _, i := range r.Order {
		if status == engine.OK && lowerBound(i) >= r.Cost {
			break
		}
		var found navmesh.Route
		answered := false
		if len(goals) > 1 && !limits.Funnel { // for a single goal, the planner has asked the index
			found, answered = s.lookUp(r, from.Spot, goals[i].Spot)
			if s.eroded && status != engine.OK && limits.Exceeded(found.Cost) { // the shortest may fit
				answered = limits.Exceeded(found.Cost / engine.RadiusBound)
			}
		}
		if !answered {
			found = s.searchOne(r, from.Spot, goals[i].Spot, limits)
		}
		outcome := statuses[found.Outcome]
		if outcome == engine.OK && limits.Exceeded(found.Cost) {
			outcome = engine.TooLong
		}
		switch {
		case outcome == engine.CutShort:
			r.Clear()
			return 0, engine.CutShort
		case outcome == engine.OK && (status != engine.OK || found.Cost < r.Cost):
			best, status = i, engine.OK
			limits.MaxCost = found.Cost
			s.setRoute(r, &found)
		case status != engine.OK:
			status = outcome
		}
	}
	return best, status
}

// searchOne finds a route in the memory of r, and notes in r if that is not proved best.
func (s *Surface) searchOne(r *engine.Route, from, to navmesh.Place, limits engine.Limits) (found navmesh.Route) {
	bounds := navmesh.Limits{MaxLength: limits.MaxCost, Budget: limits.Budget, Done: limits.Done}
	var doubt engine.Doubt
	switch {
	case limits.Funnel:
		bounds.MaxLength = 0 // that would bound the length, not the cost
		found.Points, found.Length, found.Cost, found.Outcome = s.nav.Funnel(r.Vecs[:0], from, to, bounds)
		found.Unproved = found.Outcome == navmesh.Found
		if s.leastFactor == 0 {
			found.Cost = found.Length
		}
		doubt = engine.UnprovedFunnel
	case s.leastFactor > 0:
		found = s.nav.Cheapest(r.Vecs[:0], from, to, bounds)
		doubt = engine.UnprovedCosts
	default:
		found = s.nav.Shortest(r.Vecs[:0], from, to, bounds)
		doubt = engine.UnprovedForks
	}
	r.Vecs = found.Points
	if found.Unproved {
		r.Unproved = doubt
	}
	return found
}

func (s *Surface) setRoute(r *engine.Route, found *navmesh.Route) {
	r.Length, r.Cost, r.Points = found.Length, found.Cost, r.Points[:0]
	for _, v := range found.Points {
		r.Points = append(r.Points, s.pointOf(v))
	}
}

// BackOff implements [engine.Ground].
func (s *Surface) BackOff(from, to engine.Point, allowed float64, stayIn engine.Sphere) (engine.Point, float64) {
	leg := []engine.Point{from, to}
	if s.cells == nil {
		leg = s.Follow(nil, leg) // for the height, and on the right storey
	}
	backed := 0.0
	for i := len(leg) - 1; i > 0; i-- {
		a, b := leg[i], leg[i-1]
		length, share := engine.Distance(a, b), stayIn.ShareInside(a, b)
		if share*length > allowed-backed {
			share = (allowed - backed) / length
		}
		backed += share * length
		if share < 1 && length == 0 { // the face of a step is no ground
			return a, backed
		}
		if share < 1 {
			b.X, b.Y, b.Z = a.X+share*(b.X-a.X), a.Y+share*(b.Y-a.Y), a.Z+share*(b.Z-a.Z)
			return b, backed
		}
	}
	return from, backed
}

// Follow implements [engine.Ground].
func (s *Surface) Follow(dst, walk []engine.Point) []engine.Point {
	corners := make([]mesh.Vec, len(walk))
	for i, p := range walk {
		corners[i] = p.Vec()
	}
	for _, v := range s.nav.Follow(nil, corners) {
		dst = append(dst, s.pointOf(v))
	}
	return dst
}
