package stitch

import (
	"context"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A soup is the floors of a mesh on their way to becoming a navigation mesh.
// Side 3f+k runs from corner k of facet f to the next corner.
type soup struct {
	*polymesh.Ground
	mesh  *mesh.Mesh
	touch float64 // how far apart the file's rounding can have put two edges, in lattice units

	sources []int32   // by facet: the mesh's triangle; the strips follow and have none
	costs   []float32 // by facet
	twin    []int32   // by side: the identical side of a neighbour, or none if it is open

	boxes    []boxtree.Box // by facet
	overlaps []bool        // by facet: some other facet lies above or below it
	contours []planar.Segment
	patches  []int32 // by facet: see findPatches
}

// chunk is how many items of a long list one job takes. It does not depend on the number of cores, so no result does.
const chunk = 2048

func chunks(items int) int { return (items + chunk - 1) / chunk }

func chunkOf[T any](items []T, i int) []T { return items[i*chunk : min((i+1)*chunk, len(items))] }

func floorBounds(m *mesh.Mesh) boxtree.Box {
	bounds := boxtree.Around()
	for i := range m.Len() {
		if m.IsFloor(i) {
			t := m.Triangle(i)
			bounds = bounds.Union(boxtree.Around(polymesh.Plan(t[0]), polymesh.Plan(t[1]), polymesh.Plan(t[2])))
		}
	}
	return bounds
}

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

// weld puts the floors on the lattice and joins identical edges. It leaves out
// repeats and those too thin for the lattice, and returns how many were too small for it.
func (s *soup) weld(ctx context.Context, cost func(triangle int) float32) (tooSmall int, err error) {
	const speck = 16 * rounding // a triangle no wider has lost its shape
	order := s.floorsInOrder()
	points, open := make(map[polymesh.Point]int32, len(order)/2), map[[2]int32]int32{}
	seen := map[[3]int32]bool{} // at this place of the curve, where all repeats of a triangle are
	room := len(order) * 9 / 8
	s.Triangles, s.costs, s.twin = make([][3]int32, 0, room), make([]float32, 0, room), make([]int32, 0, 3*room)
	for n, key := range order {
		if n%chunk == 0 && ctx.Err() != nil {
			return 0, context.Cause(ctx)
		}
		if n > 0 && key>>32 != order[n-1]>>32 {
			clear(seen)
		}
		triangle := int(uint32(key))
		t := s.mesh.Triangle(triangle)
		var at [3]geom.Vec
		var corners [3]int32
		for k, p := range [3]mesh.Vec{t[0], t[2], t[1]} {
			at[k] = s.Snap(p)
			point := polymesh.Point{X: int32(at[k].X), Z: int32(at[k].Y), Height: p.Y}
			number, known := points[point]
			if !known {
				number = s.addPoint(at[k], p.Y)
				points[point] = number
			}
			corners[k] = number
		}
		if boxtree.Around(at[:]...).Size().Length() < speck {
			tooSmall++
		}
		if seen[leastFirst(corners)] || planar.Turn(at[0], at[1], at[2]) <= 0 {
			continue
		}
		seen[leastFirst(corners)] = true
		s.sources = append(s.sources, int32(triangle))
		s.joinSides(s.add(corners, cost(triangle)), open)
	}
	return tooSmall, nil
}

// joinSides pairs the sides of a facet with the open ones that run the other way.
func (s *soup) joinSides(facet int32, open map[[2]int32]int32) {
	for k := range int32(3) {
		side, from, to := 3*facet+k, s.Triangles[facet][k], s.Triangles[facet][(k+1)%3]
		if other, waiting := open[[2]int32{to, from}]; waiting {
			s.twin[side], s.twin[other] = other, side
			delete(open, [2]int32{to, from})
		} else {
			open[[2]int32{from, to}] = side
		}
	}
}

func leastFirst(corners [3]int32) [3]int32 {
	for corners[0] > corners[1] || corners[0] > corners[2] {
		corners = [3]int32{corners[1], corners[2], corners[0]}
	}
	return corners
}

func (s *soup) addPoint(at geom.Vec, height float64) int32 {
	s.Points = append(s.Points, polymesh.Point{X: int32(at.X), Z: int32(at.Y), Height: height})
	return int32(len(s.Points) - 1)
}

// add appends a facet with three open sides.
func (s *soup) add(corners [3]int32, cost float32) int32 {
	s.Triangles, s.costs, s.twin = append(s.Triangles, corners), append(s.costs, cost), append(s.twin, none, none, none)
	return int32(len(s.Triangles) - 1)
}

func (s *soup) isStrip(facet int32) bool { return int(facet) >= len(s.sources) }

// A stretch is a straight piece of edge with its heights.
type stretch struct {
	from, to             geom.Vec
	fromHeight, toHeight float64
}

func (s *soup) side(side int32) stretch {
	corners, k := &s.Triangles[side/3], side%3
	a, b := &s.Points[corners[k]], &s.Points[corners[(k+1)%3]]
	return stretch{geom.Vec{X: float64(a.X), Y: float64(a.Z)}, geom.Vec{X: float64(b.X), Y: float64(b.Z)}, a.Height, b.Height}
}

func (e stretch) pointAt(share float64) geom.Vec { return e.from.Lerp(e.to, share) }

func (e stretch) heightAt(share float64) float64 {
	return e.fromHeight*(1-share) + e.toHeight*share
}

func (e stretch) shareNear(p geom.Vec) float64 { return geom.Along(e.from, e.to, p) }

func (e stretch) direction() geom.Vec { return planar.Unit(e.to.Sub(e.from)) }

func (s *soup) openSides() (sides []int32) {
	for side, twin := range s.twin {
		if twin == none {
			sides = append(sides, int32(side))
		}
	}
	return sides
}
