package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A soup is the floors of a mesh on their way to becoming a surface.
// Side 3f+k runs from corner k of facet f to the next corner.
type soup struct {
	*ground
	cost     func(triangle int) float32
	twin     []int32 // by side: the identical side of a neighbour, or none if it is open
	overlaps []bool  // by facet: some other facet lies above or below it
	contours []planar.Segment
}

func floorBounds(m *mesh.Mesh) boxtree.Box {
	bounds := boxtree.Around()
	for i, t := range m.Triangles() {
		if m.IsFloor(i) {
			bounds = bounds.Union(boxtree.Around(plan(t[0]), plan(t[1]), plan(t[2])))
		}
	}
	return bounds
}

// weld puts the floors on the lattice and joins identical edges. It leaves out
// repeats and those too thin for the lattice, and returns how many were too small for it.
func (s *soup) weld() (tooSmall int) {
	type corner struct {
		at     uint64
		height float64
	}
	triangles := s.mesh.Triangles()
	vertices := make(map[corner]int32, len(triangles))
	open := make(map[[2]int32]int32, len(triangles)/2)
	seen := make(map[[3]int32]struct{}, len(triangles))
	s.facets, s.twin = make([]facet, 0, len(triangles)*9/8), make([]int32, 0, 3*len(triangles)*9/8)
	for i, t := range triangles {
		if !s.mesh.IsFloor(i) {
			continue
		}
		f, ids := facet{cost: s.cost(i), source: int32(i)}, [3]int32{}
		for k, p := range [3]mesh.Vec{t[0], t[2], t[1]} {
			f.at[k], f.height[k] = s.snap(p), p.Y
			key := corner{planar.Key(f.at[k]), p.Y}
			id, known := vertices[key]
			if !known {
				id = int32(len(vertices))
				vertices[key] = id
			}
			ids[k] = id
		}
		if boxtree.Around(f.at[:]...).Size().Length() < 16*rounding {
			tooSmall++
		}
		if _, repeat := seen[leastFirst(ids)]; repeat || planar.Turn(f.at[0], f.at[1], f.at[2]) <= 0 {
			continue
		}
		seen[leastFirst(ids)] = struct{}{}
		first := s.add(f)
		for k := range int32(3) {
			from, to := ids[k], ids[(k+1)%3]
			if other, waiting := open[[2]int32{to, from}]; waiting {
				s.twin[first+k], s.twin[other] = other, first+k
				delete(open, [2]int32{to, from})
			} else {
				open[[2]int32{from, to}] = first + k
			}
		}
	}
	return tooSmall
}

func leastFirst(ids [3]int32) [3]int32 {
	for ids[0] > ids[1] || ids[0] > ids[2] {
		ids = [3]int32{ids[1], ids[2], ids[0]}
	}
	return ids
}

// add appends a facet with three open sides and returns the first.
func (s *soup) add(f facet) int32 {
	s.facets, s.twin = append(s.facets, f), append(s.twin, none, none, none)
	return int32(len(s.twin) - 3)
}

// A stretch is a straight piece of edge with its heights.
type stretch struct {
	from, to             geom.Vec
	fromHeight, toHeight float64
}

func (s *soup) side(side int32) stretch {
	f, k := &s.facets[side/3], side%3
	return stretch{f.at[k], f.at[(k+1)%3], f.height[k], f.height[(k+1)%3]}
}

func (e stretch) pointAt(share float64) geom.Vec { return e.from.Lerp(e.to, share) }

func (e stretch) heightAt(share float64) float64 {
	return e.fromHeight*(1-share) + e.toHeight*share
}

func (e stretch) shareNear(p geom.Vec) float64 { return geom.Along(e.from, e.to, p) }

func (e stretch) direction() geom.Vec { return unit(e.to.Sub(e.from)) }

func unit(v geom.Vec) geom.Vec { return v.Scale(1 / v.Length()) }

func (s *soup) openSides() (sides []int32) {
	for side, twin := range s.twin {
		if twin == none {
			sides = append(sides, int32(side))
		}
	}
	return sides
}
