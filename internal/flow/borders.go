package flow

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// Where the cost changes, a way may bend anywhere on the edge. Steiner points stand for all of it
// (Lanthier, Maheshwari and Sack, "Approximating Shortest Paths on Weighted Polyhedral Surfaces", 2001).

// A border is the sites on an edge, evenly spaced from its start to its end.
type border struct{ first, count int32 }

// isBorder reports whether the cost changes at edge e, or between the branches of its fork.
func (s *spread) isBorder(e int32) bool {
	if !s.ground.HasCosts() || s.mesh.IsWall(e) {
		return false
	}
	rate := s.mesh.Polygon(polymesh.PolygonOf(e)).Cost
	differs := func(other int32) bool { return s.mesh.Polygon(polymesh.PolygonOf(other)).Cost != rate }
	return slices.ContainsFunc(s.mesh.Across(e), differs) || slices.ContainsFunc(s.mesh.Siblings(e), differs)
}

// offerBorder offers the way by a root to the Steiner points from one share of edge e to another.
func (s *spread) offerBorder(e, r int32, low, high float64) {
	rate := float64(s.mesh.Polygon(polymesh.PolygonOf(e)).Cost)
	if other := s.mesh.Edge(e).Across; other >= 0 && other < e { // both sides share the points
		e, low, high = other, 1-high, 1-low
	}
	b, known := s.borders[e]
	if !known {
		b = s.addBorder(e, r)
	}
	from, gaps := s.roots[r], float64(b.count+1)
	for k := max(1, int32(math.Ceil(low*gaps))); k <= min(b.count, int32(high*gaps)); k++ {
		i := b.first + k - 1
		s.offer(i, r, from.cost+rate*from.at.Distance(s.sites[i].at))
	}
}

// addBorder spaces the points by how far the first root that sees them is from its goal: what a gap adds to a way
// then stays a small share of it.
func (s *spread) addBorder(e, r int32) border {
	const (
		share     = 0.04
		maxPoints = 64
	)
	from, polygon := s.roots[r], polymesh.PolygonOf(e)
	a, b := s.mesh.Ends(e)
	dearest := float64(max(s.mesh.Polygon(polygon).Cost, s.mesh.Polygon(polymesh.PolygonOf(s.mesh.Across(e)[0])).Cost))
	spacing := share * (from.cost/dearest + geom.NearestOnSegment(a, b, from.at).Distance(from.at))
	points := border{int32(len(s.sites)), int32(min(a.Distance(b)/max(spacing, 1), maxPoints))}
	for k := range points.count {
		at := a.Lerp(b, float64(k+1)/float64(points.count+1))
		s.addSite(polymesh.Spot{Polygon: polygon, At: at, Height: s.mesh.HeightAt(polygon, at)}, none)
	}
	s.borders[e] = points
	return points
}
