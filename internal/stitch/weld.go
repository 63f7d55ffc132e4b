package stitch

import (
	"context"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// floorsInOrder returns the floor triangles along a space-filling curve, each after its place on the curve.
// Neighbours in space then stay neighbours in memory through all that follows.
func (s *soup) floorsInOrder() []uint64 {
	order := make([]uint64, 0, s.mesh.Len())
	for i := range s.mesh.Len() {
		if s.mesh.IsFloor(i) {
			t := s.mesh.Triangle(i)
			centre := s.Snap(t[0]).Add(s.Snap(t[1])).Add(s.Snap(t[2])).Scale(1.0 / 3)
			order = append(order, planar.ZOrder(centre)<<32|uint64(i))
		}
	}
	slices.Sort(order)
	return order
}

// A welder finds the points and the sides that facets share. Each of its lists is linked, with the newest first.
type welder struct {
	*soup
	lastAt      map[uint64]int32 // by lattice point: the list of points there, at different heights
	earlierAt   []int32          // by point
	lastOpen    []int32          // by point: the list of open sides that have it as their later end
	earlierOpen []int32          // by side
}

// longestList bounds the search of a list. What is not welded for that reason is still joined, as a seam.
const longestList = 64

// weld puts the floors on the lattice and joins identical edges. It leaves out
// repeats and those too thin for the lattice, and returns how many were too small for it.
func (s *soup) weld(ctx context.Context, cost func(triangle int) float32) (tooSmall int, err error) {
	const speck = 16 * rounding // a triangle no wider has lost its shape
	order := s.floorsInOrder()
	room := len(order) * 5 / 4 // for junctions and strips
	s.Triangles, s.costs, s.twin = make([][3]int32, 0, room), make([]float32, 0, room), make([]int32, 0, 3*room)
	s.sources = make([]int32, 0, room)
	w := welder{soup: s, lastAt: make(map[uint64]int32, len(order)/2), earlierOpen: make([]int32, 3*len(order))}
	seen := map[[3]int32]bool{} // at this place of the curve, where all repeats of a triangle are
	for n, key := range order {
		if n%chunk == 0 && ctx.Err() != nil {
			return 0, context.Cause(ctx)
		}
		triangle := int(uint32(key))
		t := s.mesh.Triangle(triangle)
		var at [3]geom.Vec
		var corners [3]int32
		for k, p := range [3]mesh.Vec{t[0], t[2], t[1]} {
			at[k] = s.Snap(p)
			corners[k] = w.point(at[k], p.Y)
			if int(corners[k]) == len(s.corners) {
				s.corners = append(s.corners, int32(3*triangle+(3-k)%3))
			}
		}
		if boxtree.Around(at[:]...).Size().Length() < speck {
			tooSmall++
		}
		isRepeat := seen[leastFirst(corners)]
		if n+1 < len(order) && order[n+1]>>32 == key>>32 {
			seen[leastFirst(corners)] = true
		} else if len(seen) > 0 {
			seen = map[[3]int32]bool{}
		}
		if isRepeat || planar.Turn(at[0], at[1], at[2]) <= 0 {
			continue
		}
		s.sources = append(s.sources, int32(triangle))
		facet := s.add(corners, cost(triangle))
		for side := 3 * facet; side < 3*facet+3; side++ {
			w.join(side)
		}
	}
	return tooSmall, nil
}

func (w *welder) point(at geom.Vec, height float64) int32 {
	last, known := w.lastAt[planar.Key(at)]
	if !known {
		last = none
	}
	for p, left := last, planar.MaxCovers; p != none && left > 0; p, left = w.earlierAt[p], left-1 {
		if w.Points[p].Height == height {
			return p
		}
	}
	p := w.addPoint(at, height)
	w.lastAt[planar.Key(at)] = p
	w.earlierAt = append(w.earlierAt, last)
	w.lastOpen = append(w.lastOpen, none)
	return p
}

// join pairs a side with an open one that runs the other way, or else lists it as open.
func (w *welder) join(side int32) {
	from, to := w.ends(side)
	list := &w.lastOpen[max(from, to)]
	for link, left := list, longestList; *link != none && left > 0; link, left = &w.earlierOpen[*link], left-1 {
		other := *link
		if otherFrom, otherTo := w.ends(other); otherFrom == to && otherTo == from {
			w.twin[side], w.twin[other] = other, side
			*link = w.earlierOpen[other]
			return
		}
	}
	w.earlierOpen[side], *list = *list, side
}

func leastFirst(corners [3]int32) [3]int32 {
	for corners[0] > corners[1] || corners[0] > corners[2] {
		corners = [3]int32{corners[1], corners[2], corners[0]}
	}
	return corners
}
