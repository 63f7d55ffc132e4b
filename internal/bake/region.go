package bake

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// A halfPlane is the points whose depth is not negative. Its normal has a length of 1.
type halfPlane struct {
	normal geom.Vec
	offset float64
}

func (h halfPlane) depth(p geom.Vec) float64 { return h.normal.Dot(p) + h.offset }

// appendInside appends the part of a convex loop that lies in h.
func (h halfPlane) appendInside(dst, loop []geom.Vec) []geom.Vec {
	last := loop[len(loop)-1]
	before := h.depth(last)
	for _, p := range loop {
		depth := h.depth(p)
		if before*depth < 0 {
			dst = append(dst, last.Lerp(p, before/(before-depth)))
		}
		if depth >= 0 {
			dst = append(dst, p)
		}
		last, before = p, depth
	}
	return dst
}

// maxSides allows for a triangle that is cut off at two levels.
const maxSides = 5

// A region is what some half-planes have in common.
type region struct {
	sides [maxSides]halfPlane
	count int
}

// regionOf returns that of an anticlockwise face. For one with no area, it is its whole line.
func regionOf(f *polymesh.Facet) (r region) {
	for k, next := range [3]int{1, 2, 0} {
		if f.At[k] != f.At[next] {
			normal := planar.Unit(f.At[next].Sub(f.At[k])).Left()
			r.add(halfPlane{normal, -normal.Dot(f.At[k])})
		}
	}
	return r
}

func (r *region) add(h halfPlane) {
	r.sides[r.count] = h
	r.count++
}

// narrow keeps the part of r in which a plate is between two levels, given those of its corners.
func (r *region) narrow(f *polymesh.Facet, levels [3]float64, low, high float64) {
	least, most := min(levels[0], levels[1], levels[2]), max(levels[0], levels[1], levels[2])
	if least >= low && most <= high || least == most {
		return
	}
	p := planeOf(&polymesh.Facet{At: f.At, Height: levels})
	steepness := p.gradient.Length()
	uphill := p.gradient.Scale(1 / steepness)
	if least < low {
		r.add(halfPlane{uphill, (p.height-low)/steepness - uphill.Dot(p.at)})
	}
	if most > high {
		r.add(halfPlane{uphill.Scale(-1), (high-p.height)/steepness + uphill.Dot(p.at)})
	}
}

// misses reports whether some points all lie beyond one side of r, by more than a margin.
func (r *region) misses(points []geom.Vec, margin float64) bool {
sides:
	for _, h := range r.sides[:r.count] {
		for _, p := range points {
			if h.depth(p) >= -margin {
				continue sides
			}
		}
		return true
	}
	return false
}

// keepsClear reports whether some points all lie beyond one side of a convex anticlockwise loop,
// by more than the overshoot.
func keepsClear(loop, points []geom.Vec) bool {
	from := loop[len(loop)-1]
	for _, to := range loop {
		along, inmost := to.Sub(from), math.Inf(-1)
		for _, p := range points {
			if turn := along.Cross(p.Sub(from)); turn > inmost {
				inmost = turn
			}
		}
		// A side of less than a lattice unit has no direction to speak of.
		if length := along.Dot(along); inmost < 0 && length >= 1 && inmost*inmost > overshoot*overshoot*length {
			return true
		}
		from = to
	}
	return false
}
