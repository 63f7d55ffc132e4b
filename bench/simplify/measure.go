package main

import (
	"math"

	"walkmap.example/walkmap/bench/internal/must"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A deviation is how far two surfaces are apart. Each figure is found at some
// point, so the truth is no smaller, and the bound that walkmap is given is never too generous.
type deviation struct {
	height  float64 // to the nearest floor of the other, where both have ground
	outline float64 // seen from above, where only one has
	flipped int
}

func measure(before, after []mesh.Triangle) (d deviation) {
	a, b := must.Get(mesh.New(before, mesh.Options{})), must.Get(mesh.New(after, mesh.Options{}))
	d.include(a, b)
	d.include(b, a)
	for _, t := range after {
		if geom.Orient(plan(t[0]), plan(t[1]), plan(t[2])) > 0 {
			d.flipped++
		}
	}
	return d
}

func plan(p mesh.Vec) geom.Vec { return geom.Vec{X: p.X, Y: p.Z} }

func between(a, b mesh.Vec, share float64) mesh.Vec {
	return mesh.Vec{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share, Z: a.Z + (b.Z-a.Z)*share}
}

// include probes one surface at its corners, the middles of its edges, and where those cross the other's edges.
func (d *deviation) include(from, to *mesh.Mesh) {
	var near []int
	for i, t := range from.Triangles() {
		if !from.IsFloor(i) {
			continue
		}
		// A point on an edge could round to the outside, and find another floor.
		centre := between(between(t[0], t[1], 0.5), t[2], 1.0/3)
		probe := func(p mesh.Vec) { d.probe(between(p, centre, 1e-4), from, to) }
		for k, a := range t {
			b := t[(k+1)%3]
			probe(a)
			probe(between(a, b, 0.5))
			near = to.AppendInBox(near[:0], min(a.X, b.X), min(a.Z, b.Z), max(a.X, b.X), max(a.Z, b.Z))
			for _, j := range near {
				other := to.Triangles()[j]
				for side := range other {
					if share, ok := crossing(plan(a), plan(b), plan(other[side]), plan(other[(side+1)%3])); ok {
						probe(between(a, b, share))
					}
				}
			}
		}
	}
}

func crossing(a, b, p, q geom.Vec) (share float64, ok bool) {
	share = p.Sub(a).Cross(q.Sub(p)) / b.Sub(a).Cross(q.Sub(p))
	return share, share > 0 && share < 1 && geom.Orient(a, b, p)*geom.Orient(a, b, q) < 0
}

func (d *deviation) probe(p mesh.Vec, from, to *mesh.Mesh) {
	if own, ok := from.Closest(p); !ok || math.Abs(own.Height-p.Y) > 1e-3 {
		return // the triangle is so thin that p missed it all the same
	}
	if floor, ok := to.Closest(p); ok {
		d.height = max(d.height, math.Abs(floor.Height-p.Y))
		return
	}
	for reach := 1.0; reach < mesh.MaxCoordinate; reach *= 2 {
		least := math.Inf(1)
		for _, i := range to.AppendInBox(nil, p.X-reach, p.Z-reach, p.X+reach, p.Z+reach) {
			t := to.Triangles()[i]
			for k := range t {
				least = min(least, geom.NearestOnSegment(plan(t[k]), plan(t[(k+1)%3]), plan(p)).Distance(plan(p)))
			}
		}
		if least <= reach {
			d.outline = max(d.outline, least)
			return
		}
	}
}
