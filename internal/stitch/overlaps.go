package stitch

import (
	"context"
	"slices"
	"sync/atomic"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/polymesh"
)

// findOverlaps marks the facets that overlap another seen from above, and
// draws the contours where such a pair comes within the step.
//
// Every overlap ends at an open edge. So it starts from those and spreads to
// neighbours, and never compares the bulk of a mesh with itself.
func (s *soup) findOverlaps(ctx context.Context) error {
	s.Points, s.Triangles = slices.Clone(s.Points), slices.Clone(s.Triangles) // they are complete, and will be kept
	s.boxes, s.overlaps = make([]boxtree.Box, len(s.Triangles)), make([]bool, len(s.Triangles))
	for i := range s.boxes {
		f := s.Facet(int32(i))
		s.boxes[i] = f.Bounds()
	}
	pairs, err := s.overlapsAtOpenSides(ctx)
	seen := make(map[pair]struct{}, len(pairs))
	for err == nil && len(pairs) > 0 {
		pairs = slices.DeleteFunc(pairs, func(p pair) bool {
			_, known := seen[p]
			seen[p] = struct{}{}
			return known
		})
		if len(seen) > planar.MaxCrossings {
			return planar.ErrTangled
		}
		pairs, err = s.spreadOverlaps(ctx, pairs, seen)
	}
	return err
}

// A pair is two facets that overlap, the lesser in the high half.
type pair uint64

func pairOf(a, b int32) pair { return pair(min(a, b))<<32 | pair(max(a, b)) }

func (p pair) facets() (a, b int32) { return int32(p >> 32), int32(uint32(p)) }

func sortedPairs(lists ...[]pair) []pair {
	pairs := slices.Concat(lists...)
	slices.Sort(pairs)
	return slices.Compact(pairs)
}

// overlapsAtOpenSides also indexes the facets, since it finds out whether they need the tree for slivers.
func (s *soup) overlapsAtOpenSides(ctx context.Context) ([]pair, error) {
	sweep := boxtree.New(s.boxes).Sweep(func(dst []geom.Vec, i int32) []geom.Vec {
		f := s.Facet(i)
		return append(dst, f.At[:]...)
	})
	sweep.Parting = true
	sides := s.openSides()
	found := make([][]pair, chunks(len(sides)))
	var count atomic.Int64
	err := parallel.Each(ctx, len(found), func(job int) error {
		var near []int32
		var pairs []pair
		for _, side := range chunkOf(sides, job) {
			e, own, before := s.side(side), s.Facet(side/3), len(pairs)
			near = sweep.OnSegment(near[:0], e.from, e.to, 1)
			for _, i := range near {
				if other := s.Facet(i); i != side/3 && own.Overlaps(&other) {
					pairs = append(pairs, pairOf(side/3, i))
				}
			}
			// Each of two facets can find their pair from three sides.
			tooMany := count.Add(int64(len(pairs)-before)) > 6*planar.MaxCrossings
			if tooMany || sweep.Offered() > planar.Comparisons(len(s.boxes)) {
				return planar.ErrTangled
			}
		}
		found[job] = sortedPairs(pairs)
		return nil
	})
	if err != nil {
		return nil, err
	}
	s.IndexFacets(sweep.Tight())
	return sortedPairs(found...), nil
}

// spreadOverlaps marks some pairs, draws their contours, and returns the new pairs among their neighbours.
func (s *soup) spreadOverlaps(ctx context.Context, pairs []pair, seen map[pair]struct{}) ([]pair, error) {
	found, contours := make([][]pair, chunks(len(pairs))), make([][]planar.Segment, chunks(len(pairs)))
	err := parallel.Each(ctx, len(found), func(job int) error {
		var next []pair
		for _, p := range chunkOf(pairs, job) {
			a, b := p.facets()
			first, second := s.Facet(a), s.Facet(b)
			contours[job] = s.appendContours(contours[job], &first, &second)
			next = s.appendNeighbouring(next, a, b)
		}
		found[job] = slices.DeleteFunc(sortedPairs(next), func(p pair) bool {
			_, known := seen[p]
			return known
		})
		return nil
	})
	for _, p := range pairs {
		a, b := p.facets()
		s.overlaps[a], s.overlaps[b] = true, true
	}
	s.contours = append(s.contours, slices.Concat(contours...)...)
	return sortedPairs(found...), err
}

// appendNeighbouring appends the pairs of a or its neighbours with b or its neighbours.
func (s *soup) appendNeighbouring(dst []pair, a, b int32) []pair {
	nearA, nearB := s.neighbourhood(a), s.neighbourhood(b)
	for i, first := range nearA {
		if i > 0 && first == a {
			continue
		}
		own := s.Facet(first)
		for k, second := range nearB {
			if first == second || second == b && (k > 0 || i == 0) || !s.boxes[first].Meets(s.boxes[second]) {
				continue
			}
			if other := s.Facet(second); own.Overlaps(&other) {
				dst = append(dst, pairOf(first, second))
			}
		}
	}
	return dst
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

// appendContours cuts the overlap of two facets where they are exactly one step apart.
func (s *soup) appendContours(dst []planar.Segment, a, b *polymesh.Facet) []planar.Segment {
	lowA, highA := a.Span()
	lowB, highB := b.Span()
	for _, level := range [2]float64{-s.Step, s.Step} {
		if lowA-highB >= level || highA-lowB <= level {
			continue
		}
		var buffers [2][8]geom.Vec
		shared, spare := append(buffers[0][:0], a.At[:]...), buffers[1][:0]
		for k := range b.At {
			shared, spare = planar.KeepLeft(spare[:0], shared, b.At[k], b.At[(k+1)%3]), shared
		}
		above := func(p geom.Vec) float64 { return a.HeightAt(p) - b.HeightAt(p) - level }
		ends := spare[:0]
		for i, p := range shared {
			q := shared[(i+1)%len(shared)]
			if atP, atQ := above(p), above(q); (atP > 0) != (atQ > 0) {
				ends = append(ends, planar.Round(p.Lerp(q, atP/(atP-atQ))))
			}
		}
		if len(ends) >= 2 {
			dst = append(dst, planar.Segment{From: ends[0], To: ends[1], Patch: planar.None})
		}
	}
	return dst
}
