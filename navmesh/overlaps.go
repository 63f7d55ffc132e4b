package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// findOverlaps marks the facets that overlap another seen from above, and
// draws the contours where such a pair comes within the step.
//
// Every overlap ends at an open edge. So it starts from those and spreads to
// neighbours, and never compares the bulk of a mesh with itself.
func (s *soup) findOverlaps() error {
	boxes := make([]boxtree.Box, len(s.facets))
	for i := range s.facets {
		boxes[i] = boxtree.Around(s.facets[i].at[:]...)
	}
	s.facetTree, s.overlaps = boxtree.New(boxes), make([]bool, len(s.facets))

	seen := map[[2]int32]struct{}{}
	var pairs [][2]int32
	try := func(a, b int32) {
		pair := [2]int32{min(a, b), max(a, b)}
		if a == b || s.facets[a].keepsOut(&s.facets[b]) || s.facets[b].keepsOut(&s.facets[a]) {
			return
		}
		if _, known := seen[pair]; !known {
			seen[pair], pairs = struct{}{}, append(pairs, pair)
		}
	}
	sweep := s.facetTree.Sweep(func(dst []geom.Vec, i int32) []geom.Vec { return append(dst, s.facets[i].at[:]...) })
	sweep.Parting = true
	for _, side := range s.openSides() {
		e := s.side(side)
		for _, other := range sweep.OnSegment(e.from, e.to, 1) {
			try(side/3, other)
		}
		if sweep.Offered() > planar.Comparisons(len(s.facets)) || len(pairs) > planar.MaxCrossings {
			return planar.ErrTangled
		}
	}
	s.sliverTree = sweep.Tight()
	for i := 0; i < len(pairs); i++ {
		a, b := pairs[i][0], pairs[i][1]
		s.overlaps[a], s.overlaps[b] = true, true
		s.addContours(&s.facets[a], &s.facets[b])
		for _, nearA := range s.neighbourhood(a) {
			for _, nearB := range s.neighbourhood(b) {
				try(nearA, nearB)
			}
		}
		if len(pairs) > planar.MaxCrossings {
			return planar.ErrTangled
		}
	}
	return nil
}

// neighbourhood returns a facet and its neighbours, with itself in place of those that are missing.
func (s *soup) neighbourhood(f int32) [4]int32 {
	all := [4]int32{f, f, f, f}
	for k, twin := range s.twin[3*f : 3*f+3] {
		if twin != none {
			all[k] = twin / 3
		}
	}
	return all
}

// keepsOut reports whether a side of f has all of other outside it or on it.
func (f *facet) keepsOut(other *facet) bool {
	for k, a := range f.at {
		b := f.at[(k+1)%3]
		if planar.Turn(a, b, other.at[0]) <= 0 && planar.Turn(a, b, other.at[1]) <= 0 && planar.Turn(a, b, other.at[2]) <= 0 {
			return true
		}
	}
	return false
}

// addContours cuts the overlap of two facets where they are exactly one step apart.
func (s *soup) addContours(a, b *facet) {
	lowA, highA := a.span()
	lowB, highB := b.span()
	for _, level := range [2]float64{-s.step, s.step} {
		if lowA-highB >= level || highA-lowB <= level {
			continue
		}
		var buffers [2][8]geom.Vec
		shared, spare := append(buffers[0][:0], a.at[:]...), buffers[1][:0]
		for k := range b.at {
			shared, spare = keepLeft(spare[:0], shared, b.at[k], b.at[(k+1)%3]), shared
		}
		above := func(p geom.Vec) float64 { return a.heightAt(p) - b.heightAt(p) - level }
		ends := spare[:0]
		for i, p := range shared {
			q := shared[(i+1)%len(shared)]
			if atP, atQ := above(p), above(q); (atP > 0) != (atQ > 0) {
				ends = append(ends, planar.Round(p.Lerp(q, atP/(atP-atQ))))
			}
		}
		if len(ends) >= 2 {
			s.contours = append(s.contours, planar.Segment{From: ends[0], To: ends[1], Patch: planar.None})
		}
	}
}
