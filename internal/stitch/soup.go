package stitch

import (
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
	corners []int32   // by point: 3 times a triangle of the mesh, plus which corner it is; those of strips follow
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

func (s *soup) addPoint(at geom.Vec, height float64) int32 {
	s.Points = append(s.Points, polymesh.Point{X: int32(at.X), Z: int32(at.Y), Height: height})
	return int32(len(s.Points) - 1)
}

// add appends a facet with three open sides.
func (s *soup) add(corners [3]int32, cost float32) int32 {
	s.Triangles = append(s.Triangles, corners)
	s.costs = append(s.costs, cost)
	s.twin = append(s.twin, none, none, none)
	return int32(len(s.Triangles) - 1)
}

func (s *soup) isStrip(facet int32) bool { return int(facet) >= len(s.sources) }

// A stretch is a straight piece of edge with its heights.
type stretch struct {
	from, to             geom.Vec
	fromHeight, toHeight float64
}

func (s *soup) ends(side int32) (from, to int32) {
	return s.Triangles[side/3][side%3], s.Triangles[side/3][(side+1)%3]
}

func (s *soup) side(side int32) stretch {
	corners, k := &s.Triangles[side/3], side%3
	a, b := &s.Points[corners[k]], &s.Points[corners[(k+1)%3]]
	return stretch{
		from: geom.Vec{X: float64(a.X), Y: float64(a.Z)}, fromHeight: a.Height,
		to: geom.Vec{X: float64(b.X), Y: float64(b.Z)}, toHeight: b.Height,
	}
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
