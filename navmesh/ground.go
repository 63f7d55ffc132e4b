package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// rounding is how many lattice units rounding can put between things that touch.
const rounding = 3

// A lattice maps the world, seen from above, on to the whole numbers on which
// all tests are exact. Its scale is a power of two, so round coordinates stay round.
type lattice struct {
	origin geom.Vec
	scale  float64
}

// leastWidth bounds how fine a lattice gets: narrower ground has fewer steps across.
const leastWidth = 1e-9

func latticeAround(bounds boxtree.Box) lattice {
	_, exponent := math.Frexp(max(bounds.Size().X, bounds.Size().Y, leastWidth) / 2 / (planar.Reach - 1<<14))
	scale := math.Ldexp(1, -exponent)
	return lattice{planar.Round(bounds.Centre().Scale(scale)).Scale(1 / scale), scale}
}

func plan(p mesh.Vec) geom.Vec { return geom.Vec{X: p.X, Y: p.Z} }

func (l lattice) scaled(p geom.Vec) geom.Vec { return p.Sub(l.origin).Scale(l.scale) }

func (l lattice) snap(p mesh.Vec) geom.Vec { return planar.Round(l.scaled(plan(p))) }

func (l lattice) world(p geom.Vec, height float64) mesh.Vec {
	p = p.Scale(1 / l.scale).Add(l.origin)
	return mesh.Vec{X: p.X, Y: height, Z: p.Y}
}

// A facet is a floor triangle on the lattice, anticlockwise. Heights stay in world units.
type facet struct {
	at     [3]geom.Vec
	height [3]float64
	cost   float32
	source int32 // the mesh's triangle, or none for a facet that fills a seam
}

// heightAt returns the height of f's plane at p, kept within the heights of its corners.
func (f *facet) heightAt(p geom.Vec) float64 {
	rise := planar.Turn(f.at[2], f.at[0], p)*(f.height[1]-f.height[0]) + planar.Turn(f.at[0], f.at[1], p)*(f.height[2]-f.height[0])
	low, high := f.span()
	return min(max(f.height[0]+rise/planar.Turn(f.at[0], f.at[1], f.at[2]), low), high)
}

func (f *facet) span() (low, high float64) {
	return min(f.height[0], f.height[1], f.height[2]), max(f.height[0], f.height[1], f.height[2])
}

// distance returns how far p lies outside f.
func (f *facet) distance(p geom.Vec) float64 {
	least := math.Inf(1)
	for k, a := range f.at {
		if b := f.at[(k+1)%3]; planar.Turn(a, b, p) < 0 {
			least = min(least, geom.NearestOnSegment(a, b, p).Distance(p))
		}
	}
	if math.IsInf(least, 1) {
		return 0
	}
	return least
}

// ground is what a stitched surface shares with those cut from it: it knows the heights.
type ground struct {
	lattice
	mesh       *mesh.Mesh
	facets     []facet
	facetTree  *boxtree.Tree
	sliverTree *boxtree.Tight // the same with closer bounds, if the boxes overlap too much
	alone      []int32        // by triangle of the mesh: its facet if that has no other above or below it, or else none
	tolerance  float64        // see mesh.Mesh.Tolerance; in lattice units
	touch      float64        // how far apart rounding can have put two edges, in lattice units
	gap        float64        // in lattice units; at least touch
	step       float64        // in world units
	rule       Options
	stitched   *Surface
	seams      [][2]mesh.Vec

	branchings    []int32 // see findBranchings
	branchingTree *boxtree.Tree
}

// steepest is the rise, for each unit across, up to which the rounding of a position is allowed for in its height: 86 degrees.
const steepest = 16

// rise returns how much a height can change, in world units, when a point moves by some lattice units.
func (l lattice) rise(across float64) float64 { return steepest * across / l.scale }

// A layer tells apart polygons that lie above each other. The highest floor at
// every spot is topLayer; a floor below it has the index of its facet.
type layer int32

const topLayer layer = none
