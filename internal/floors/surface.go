package floors

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Walkable returns the ground of m as s has stitched it: one layer of triangles for each storey,
// at the heights of m, with cracks filled and without T-junctions. Steps stay steps.
func Walkable(m *mesh.Mesh, s *navmesh.Surface, step float64) ([]mesh.Triangle, error) {
	triangles, _ := Distinct(m)
	firstStrip, grain := int32(len(triangles)), Grain(m)
	pt := New(slices.AppendSeq(triangles, s.Strips()))
	step += grain
	var ground []mesh.Triangle
	var tops, solid []int32
	for i, t := range pt.Triangles {
		var shown []Polygon
		whole, self := true, int32(i)
		// Leaving out what cannot hide a floor keeps a bridge from cutting up the road below.
		counts := func(other int32) bool {
			selfIsStrip, otherIsStrip := self >= firstStrip, other >= firstStrip
			if selfIsStrip != otherIsStrip {
				return selfIsStrip
			}
			return pt.mayHide(other, self, step)
		}
		err := pt.cellsAmong(i, step, counts, func(cell Polygon, stack []int32) {
			at := cell.Centre()
			// A strip only shows where no real floor is within a step of it.
			solid = slices.DeleteFunc(append(solid[:0], stack...), func(k int32) bool {
				return k >= firstStrip && slices.ContainsFunc(stack, func(floor int32) bool {
					return floor < firstStrip && math.Abs(pt.Height(floor, at)-pt.Height(k, at)) <= step
				})
			})
			tops = pt.Storeys(tops[:0], solid, at, step)
			if slices.Contains(tops, self) {
				shown = append(shown, cell)
			} else if self >= firstStrip || !cell.Thinner(grain) {
				whole = false
			}
		})
		if err != nil {
			return nil, err
		}
		if whole {
			shown = []Polygon{pt.outlines[i]}
		}
		for _, cell := range shown {
			for k := 2; k < len(cell); k++ {
				ground = append(ground, mesh.Triangle{On(t, cell[0]), On(t, cell[k-1]), On(t, cell[k])})
			}
		}
	}
	return conform(ground, grain), nil
}

// conform makes triangles that touch share their corners.
func conform(ground []mesh.Triangle, grain float64) []mesh.Triangle {
	// What is left of a hairline crack is closed like any other T-junction.
	ground = slices.DeleteFunc(weld(ground, grain), func(t mesh.Triangle) bool {
		_, width := Shape(t)
		return width <= grain/4
	})
	return closeJunctions(ground, grain)
}

// mayHide reports whether one triangle is anywhere on or above another and within step.
// Of two level ones, the first is on top.
func (pt *Partition) mayHide(upper, lower int32, step float64) bool {
	low, high := pt.Clip(pt.outlines[lower], upper).span(func(p geom.Vec) float64 {
		return pt.Height(upper, p) - pt.Height(lower, p)
	})
	return low <= step && (high > pt.slack || high >= -pt.slack && upper < lower)
}

// weld moves each corner to the first one within a tolerance, and drops the triangles that this leaves without area.
func weld(triangles []mesh.Triangle, tolerance float64) []mesh.Triangle {
	var vertices distinct.List[mesh.Vec]
	for _, t := range triangles {
		for _, p := range t {
			vertices.Index(p)
		}
	}
	tree, moved := pointTree(vertices.Values), slices.Clone(vertices.Values)
	var near []int32
	for i, p := range vertices.Values {
		near = tree.InBox(near[:0], boxtree.Around(Plan(p)).Grow(tolerance))
		for _, k := range near {
			if int(k) < i && moved[k] == vertices.Values[k] && Distance(p, moved[k]) <= tolerance {
				moved[i] = moved[k]
				break
			}
		}
	}
	for i := range triangles {
		for k, p := range triangles[i] {
			triangles[i][k] = moved[vertices.Index(p)]
		}
	}
	return slices.DeleteFunc(triangles, func(t mesh.Triangle) bool { return !t.FacesUp() })
}

// closeJunctions replaces each triangle that has a T-junction by a fan around its middle.
func closeJunctions(triangles []mesh.Triangle, tolerance float64) (closed []mesh.Triangle) {
	open, between := OpenEdges(triangles), map[int][3][]mesh.Vec{}
	for i, points := range Junctions(open, tolerance) {
		if e := open[i]; len(points) > 0 {
			sides := between[e.Triangle]
			sides[e.Side] = points
			between[e.Triangle] = sides
		}
	}
	for i, t := range triangles {
		sides, split := between[i]
		if !split || Outline(t).Thinner(4*tolerance) {
			closed = append(closed, t)
			continue
		}
		ring := slices.Concat(t[:1], sides[0], t[1:2], sides[1], t[2:], sides[2])
		for k, p := range ring {
			if part := (mesh.Triangle{Middle(t), p, ring[(k+1)%len(ring)]}); part.FacesUp() {
				closed = append(closed, part)
			}
		}
	}
	return closed
}
