package navmesh

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// An overlay lays the facets of a soup over each other, to find which are one floor.
//
// A facet that overlaps another is a patch of its own, with its index. The rest
// are plain: all those of one cost form one patch, of which only the outline is cut.
type overlay struct {
	quilt
	soup    *soup
	patches []int32             // by facet; a plain patch has the index of its first facet
	sides   []int32             // by segment: its side; the contours follow and have none
	exact   map[uint64]geom.Vec // where the mesh has the corner that became a lattice point
	floors  []floor             // grouped by triangle, highest first
	starts  []int32             // by triangle: its first floor
}

// A floor is a patch above one triangle of the arrangement.
type floor struct {
	patch, cell int32
	height      float64
}

func newOverlay(s *soup) (*overlay, error) {
	o := &overlay{soup: s, exact: map[uint64]geom.Vec{}}
	plain := map[float32]int32{}
	for i, f := range s.facets {
		patch, known := plain[f.cost]
		if s.overlaps[i] {
			patch = int32(i)
		} else if !known {
			patch, plain[f.cost] = int32(i), int32(i)
		}
		o.patches = append(o.patches, patch)
	}
	for side, twin := range s.twin {
		if twin == none || o.patchOf(int32(side)) != o.patchOf(twin) {
			o.sides = append(o.sides, int32(side))
		}
	}
	segments := make([]planar.Segment, len(o.sides), len(o.sides)+len(s.contours))
	for i, side := range o.sides {
		e := s.side(side)
		segments[i] = planar.Segment{From: e.from, To: e.to, Patch: o.patchOf(side)}
		if source := s.facets[side/3].source; source != none {
			o.exact[planar.Key(e.from)] = plan(s.mesh.Triangles()[source][(3-side%3)%3])
		}
	}
	var err error
	if o.plan, err = planar.Arrange(append(segments, s.contours...)); err != nil {
		return nil, err
	}
	pinholes := o.pinholes()
	o.reserve(len(pinholes))
	for t := range o.plan.Triangles() {
		o.starts = append(o.starts, int32(len(o.floors)))
		if strip, ok := pinholes[t]; ok {
			o.stack(t, []int32{strip})
		} else {
			o.stack(t, o.plan.Covers(t))
		}
	}
	o.starts = append(o.starts, int32(len(o.floors)))
	for e, twin := range o.plan.Twin {
		if int32(e) < twin {
			o.linkAcross(int32(e), twin)
		}
	}
	return o, nil
}

// reserve makes room at once: growing these lists would set the peak of memory.
func (o *overlay) reserve(pinholes int) {
	floors, covered := pinholes, pinholes
	for t := range o.plan.Triangles() {
		floors, covered = floors+len(o.plan.Covers(t)), covered+min(1, len(o.plan.Covers(t)))
	}
	cells := covered + covered/16 // few spots have more than one storey
	o.starts, o.floors = make([]int32, 0, o.plan.Triangles()+1), make([]floor, 0, floors)
	o.cells, o.links = make([]cell, 0, cells), make([][2]int32, 0, cells*3/2)
}

func (o *overlay) patchOf(side int32) int32 { return o.patches[side/3] }

func (o *overlay) isPlain(patch int32) bool { return !o.soup.overlaps[patch] }

func (o *overlay) floorsOf(triangle int32) []floor {
	return o.floors[o.starts[triangle]:o.starts[triangle+1]]
}

// pinholes finds the specks of nothing that are left where several seams meet,
// and returns for each of their triangles a strip beside it that can fill it.
func (o *overlay) pinholes() map[int32]int32 {
	fill, seen := map[int32]int32{}, make([]bool, o.plan.Triangles())
	var hole []int32
	for first := range o.plan.Triangles() {
		if seen[first] || len(o.plan.Covers(first)) > 0 {
			continue
		}
		bounds, strip, area := boxtree.Around(), int32(none), 0.0
		hole, seen[first] = append(hole[:0], first), true
		for i := 0; i < len(hole); i++ {
			area += planar.Turn(o.plan.From(3*hole[i]), o.plan.From(3*hole[i]+1), o.plan.From(3*hole[i]+2)) / 2
			for e := 3 * hole[i]; e < 3*hole[i]+3; e++ {
				bounds = bounds.Union(boxtree.Around(o.plan.From(e)))
				twin := o.plan.Twin[e]
				if twin == none {
					bounds = bounds.Grow(math.Inf(1)) // the outside is no hole
					continue
				}
				covers := o.plan.Covers(twin / 3)
				if k := slices.IndexFunc(covers, o.isStrip); k >= 0 {
					strip = covers[k]
				}
				if len(covers) == 0 && !seen[twin/3] {
					hole, seen[twin/3] = append(hole, twin/3), true
				}
			}
		}
		if gap := o.soup.gap; strip != none && bounds.Size().Length() <= wedgeGaps*gap && area <= 2*gap*gap {
			for _, t := range hole {
				fill[t] = strip
			}
		}
	}
	return fill
}

func (o *overlay) isStrip(patch int32) bool {
	return !o.isPlain(patch) && o.soup.facets[patch].source == none
}

// stack makes the cells above a triangle: one for each run of patches within a
// step of the next. The contours ensure that the runs are the same all over it.
func (o *overlay) stack(triangle int32, patches []int32) {
	first := len(o.floors)
	for _, patch := range patches {
		height := math.Inf(1)
		if !o.isPlain(patch) {
			height = o.soup.facets[patch].heightAt(o.plan.Centre(triangle))
		}
		o.floors = append(o.floors, floor{patch: patch, height: height})
	}
	floors := o.floors[first:]
	slices.SortFunc(floors, func(a, b floor) int { return cmp.Or(cmp.Compare(b.height, a.height), cmp.Compare(a.patch, b.patch)) })
	for i, f := range floors {
		switch {
		case i == 0:
			o.cells = append(o.cells, cell{triangle, none, kind{topLayer, o.soup.facets[f.patch].cost}})
		case floors[i-1].height-f.height > o.soup.step:
			o.cells = append(o.cells, cell{triangle, none, kind{layer(f.patch), o.soup.facets[f.patch].cost}})
		}
		floors[i].cell = int32(len(o.cells) - 1)
	}
}

// linkAcross links the cells on the two sides of an edge: where a patch goes
// on, and where one ends within a step of another.
func (o *overlay) linkAcross(e, twin int32) {
	middle, first := o.plan.From(e).Lerp(o.plan.To(e), 0.5), len(o.links)
	var leftBuffer, rightBuffer [4]float64
	for _, left := range o.floorsOf(e / 3) {
		leftHeights, leftEnds := o.heightsOn(leftBuffer[:0], e, left.patch, middle)
		for _, right := range o.floorsOf(twin / 3) {
			rightHeights, rightEnds := o.heightsOn(rightBuffer[:0], twin, right.patch, middle)
			joined := left.patch == right.patch
			if leftEnds || rightEnds {
				joined = slices.ContainsFunc(leftHeights, func(a float64) bool {
					return slices.ContainsFunc(rightHeights, func(b float64) bool { return math.Abs(a-b) <= o.soup.step })
				})
			}
			if link := [2]int32{3*left.cell + e%3, 3*right.cell + twin%3}; joined && !slices.Contains(o.links[first:], link) {
				o.links = append(o.links, link)
			}
		}
	}
}

// heightsOn appends the height of a patch at point p of half-edge e, and says
// whether the patch ends there. The side that ends is asked rather than the
// plane, which is unsteady on a steep sliver; rounding can put several on one edge.
func (o *overlay) heightsOn(dst []float64, e, patch int32, p geom.Vec) (heights []float64, ends bool) {
	for segment := range o.plan.Along(e) {
		if int(segment) < len(o.sides) && o.patchOf(o.sides[segment]) == patch {
			side := o.soup.side(o.sides[segment])
			dst, ends = append(dst, side.heightAt(side.shareNear(p))), true
		}
	}
	if !ends && !o.isPlain(patch) {
		dst = append(dst, o.soup.facets[patch].heightAt(p))
	}
	return dst, ends
}

// position returns the start of a cell's side in the world.
func (o *overlay) position(side int32) mesh.Vec {
	c, e := o.cells[side/3], o.planEdge(side)
	floors := o.floorsOf(c.triangle)
	top := floors[slices.IndexFunc(floors, func(f floor) bool { return f.cell == side/3 })]
	at := o.plan.From(e)
	var buffer [4]float64
	heights, _ := o.heightsOn(buffer[:0], e, top.patch, at)
	switch {
	case len(heights) == 1:
	case o.isPlain(top.patch):
		heights = append(heights[:0], o.plainHeight(at, o.plan.Centre(c.triangle)))
	default:
		heights = append(heights[:0], o.soup.facets[top.patch].heightAt(at))
	}
	if p, ok := o.exact[planar.Key(at)]; ok {
		return mesh.Vec{X: p.X, Y: heights[0], Z: p.Y}
	}
	return o.soup.world(at, heights[0])
}

// plainHeight returns the height at p of the plain facet that lies on the side of inside.
func (o *overlay) plainHeight(p, inside geom.Vec) (height float64) {
	probe, least := p.Lerp(inside, min(1, rounding/max(p.Distance(inside), 1))), math.Inf(1)
	var buffer [32]int32
	for _, i := range o.soup.facetsNear(buffer[:0], p) {
		if f := &o.soup.facets[i]; o.isPlain(i) && f.distance(probe) < least {
			least, height = f.distance(probe), f.heightAt(p)
		}
	}
	return height
}
