package stitch

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// weldJunctions splits each facet with a side along which its neighbours have several, and welds those.
// Rounding leaves a hair of a crack or an overlap at most T-junctions. The later stages would mend
// that too, but at many times the cost. It returns the ends of the sides that it has welded.
func (s *soup) weldJunctions() (seams [][2]mesh.Vec) {
	sides := s.openSides()
	lastFrom, earlierFrom := slices.Repeat([]int32{none}, len(s.Points)), make([]int32, len(s.twin))
	for _, side := range sides {
		from, _ := s.ends(side)
		earlierFrom[side], lastFrom[from] = lastFrom[from], side
	}
	split := make([]bool, len(s.Triangles)) // the sides of those have new numbers, and are left to the later stages
	var chain []int32
	for _, side := range sides {
		if split[side/3] || s.twin[side] != none {
			continue
		}
		first, at := s.ends(side)
		for chain = chain[:0]; at != first && at != none; {
			next, left := lastFrom[at], longestList
			for ; next != none && left > 0 && (split[next/3] || !s.runsBack(next, side)); left-- {
				next = earlierFrom[next]
			}
			if next == none || left == 0 {
				at = none
				continue
			}
			chain = append(chain, next)
			_, at = s.ends(next)
		}
		if at == first && len(chain) > 1 && s.splitAlong(side, chain) {
			split[side/3] = true
			for _, part := range chain {
				e := s.side(part)
				seams = append(seams, [2]mesh.Vec{s.World(e.from, e.fromHeight), s.World(e.to, e.toHeight)})
			}
		}
	}
	return seams
}

// runsBack reports whether an open side of another facet leads back along a side, as near to it as rounding allows.
func (s *soup) runsBack(part, side int32) bool {
	if part/3 == side/3 || s.twin[part] != none {
		return false
	}
	short, long := s.side(part), s.side(side)
	share := long.shareNear(short.to)
	return (long.shareNear(short.from)-share)*long.from.Distance(long.to) > s.touch &&
		long.pointAt(share).Distance(short.to) <= s.touch &&
		math.Abs(long.heightAt(share)-short.toHeight) <= min(s.Step, s.Rise(rounding))
}

// splitAlong replaces a facet by a fan from its far corner to each side of a chain.
// It reports false if that would fold.
func (s *soup) splitAlong(side int32, chain []int32) bool {
	facet := side / 3
	after, before := planar.Next(side), planar.Prev(side)
	apex, _ := s.ends(before)
	if slices.ContainsFunc(chain, func(part int32) bool {
		return planar.Turn(s.side(part).to, s.side(part).from, s.side(before).from) <= 0
	}) {
		return false
	}
	join := func(a, b int32) {
		s.twin[a] = b
		if b != none {
			s.twin[b] = a
		}
	}
	neighbour, lastNeighbour := s.twin[after], s.twin[before]
	for i, part := range chain {
		from, to := s.ends(part)
		piece := facet
		if i > 0 {
			piece = s.add([3]int32{}, s.costs[facet])
			s.sources = append(s.sources, s.sources[facet])
		}
		s.Triangles[piece] = [3]int32{to, from, apex}
		join(3*piece, part)
		join(3*piece+1, neighbour)
		neighbour = 3*piece + 2
	}
	join(neighbour, lastNeighbour)
	return true
}
