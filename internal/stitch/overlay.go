package stitch

import (
	"cmp"
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// findPatches gives each facet its patch. A facet that overlaps another is a patch of its own, with its number.
// The rest are plain: all those of one cost form one patch, with the number of the first, of which
// only the outline is cut.
func (s *soup) findPatches() {
	plain := map[float32]int32{}
	s.patches = make([]int32, len(s.costs))
	for i, cost := range s.costs {
		patch, known := plain[cost]
		if s.overlaps[i] {
			patch = int32(i)
		} else if !known {
			patch, plain[cost] = int32(i), int32(i)
		}
		s.patches[i] = patch
	}
}

// An overlay lays the facets of one tile over each other, to find which are one floor.
type overlay struct {
	assemble.Cells
	soup   *soup
	sides  []int32          // by segment: its side; the contours and borders follow and have none
	exact  map[uint64]int32 // the corner of the mesh that became a lattice point: see soup.corners
	floors []floor          // grouped by triangle, highest first
	starts []int32          // by triangle: its first floor
}

// A floor is a patch above one triangle of the arrangement.
type floor struct {
	patch, cell int32 // the cell is none where the cost is infinite
	height      float64
}

func (s *soup) overlay(ctx context.Context, tile assemble.Tile) (*assemble.Cells, error) {
	o := &overlay{soup: s, exact: map[uint64]int32{}}
	plan, err := planar.Arrange(ctx, o.segments(tile))
	if err != nil {
		return nil, err
	}
	o.Plan, o.Position, o.Names = plan, o.position, o.names
	pinholes := o.pinholes()
	o.reserve(len(pinholes))
	for t := range plan.Triangles() {
		o.starts = append(o.starts, int32(len(o.floors)))
		covers := plan.Covers(t)
		if len(covers) > 0 {
			o.stack(t, covers)
		} else if strip, ok := pinholes[t]; ok {
			o.stack(t, []int32{strip})
		}
	}
	o.starts = append(o.starts, int32(len(o.floors)))
	for e, twin := range plan.Twin {
		if int32(e) < twin {
			o.linkAcross(int32(e), twin)
		}
	}
	return &o.Cells, nil
}

// segments returns the outlines of the tile's patches, its contours and its borders.
func (o *overlay) segments(tile assemble.Tile) []planar.Segment {
	s := o.soup
	for _, facet := range tile.Items {
		for side := 3 * facet; side < 3*facet+3; side++ {
			// Where the tile's facets end, outside its window, the outline has to be closed.
			twin := s.twin[side]
			if twin == none || o.patchOf(side) != o.patchOf(twin) || !s.boxes[twin/3].Meets(tile.Reach) {
				o.sides = append(o.sides, side)
			}
		}
	}
	segments := make([]planar.Segment, len(o.sides), len(o.sides)+len(tile.Borders))
	for i, side := range o.sides {
		e := s.side(side)
		segments[i] = planar.Segment{From: e.from, To: e.to, Patch: o.patchOf(side)}
		if !s.isStrip(side / 3) {
			from, _ := s.ends(side)
			o.exact[planar.Key(e.from)] = s.corners[from]
		}
	}
	for _, contour := range s.contours {
		if boxtree.Around(contour.From, contour.To).Meets(tile.Reach) {
			segments = append(segments, contour)
		}
	}
	return append(segments, tile.Borders...)
}

// reserve makes room at once, since growing these lists would take as long as filling them.
func (o *overlay) reserve(pinholes int) {
	floors, covered := pinholes, pinholes
	for t := range o.Plan.Triangles() {
		floors, covered = floors+len(o.Plan.Covers(t)), covered+min(1, len(o.Plan.Covers(t)))
	}
	cells := covered + covered/16 // few spots have more than one storey
	o.starts, o.floors = make([]int32, 0, o.Plan.Triangles()+1), make([]floor, 0, floors)
	o.Cells.Cells, o.Links = make([]assemble.Cell, 0, cells), make([][2]int32, 0, cells*3/2)
}

func (o *overlay) patchOf(side int32) int32 { return o.soup.patches[side/3] }

func (o *overlay) isPlain(patch int32) bool { return !o.soup.overlaps[patch] }

func (o *overlay) floorsOf(triangle int32) []floor {
	return o.floors[o.starts[triangle]:o.starts[triangle+1]]
}

// stack makes the cells above a triangle: one for each run of patches within a
// step of the next. The contours ensure that the runs are the same all over it.
func (o *overlay) stack(triangle int32, patches []int32) {
	first := len(o.floors)
	for _, patch := range patches {
		height := math.Inf(1)
		if !o.isPlain(patch) && len(patches) > 1 {
			height = o.heightOf(patch, o.Plan.Centre(triangle))
		}
		o.floors = append(o.floors, floor{patch: patch, height: height})
	}
	floors := o.floors[first:]
	slices.SortFunc(floors, func(a, b floor) int {
		if a.height != b.height {
			return cmp.Compare(b.height, a.height)
		}
		return cmp.Compare(o.soup.order(a.patch), o.soup.order(b.patch))
	})
	cell := int32(none)
	for i, f := range floors {
		kind := polymesh.Kind{Layer: polymesh.Layer(f.patch), Cost: o.soup.costs[f.patch]}
		if i == 0 {
			kind.Layer = polymesh.TopLayer
		}
		switch {
		case i > 0 && !(floors[i-1].height-f.height > o.soup.Step):
		case math.IsInf(float64(kind.Cost), 1):
			cell = none
		default:
			cell = int32(len(o.Cells.Cells))
			o.Cells.Cells = append(o.Cells.Cells, assemble.Cell{Triangle: triangle, Kind: kind})
		}
		floors[i].cell = cell
	}
}

// order ranks the facets as the mesh does, with the strips last. Of equally high floors, the first gives the cost.
func (s *soup) order(facet int32) int {
	if s.isStrip(facet) {
		return s.mesh.Len() + int(facet)
	}
	return int(s.sources[facet])
}

func (o *overlay) heightOf(facet int32, p geom.Vec) float64 {
	f := o.soup.Facet(facet)
	return f.HeightAt(p)
}

// names appends the patches of a cell, the highest first.
func (o *overlay) names(dst []int32, cell int32) []int32 {
	for _, f := range o.floorsOf(o.Cells.Cells[cell].Triangle) {
		if f.cell == cell {
			dst = append(dst, f.patch)
		}
	}
	return dst
}

// linkAcross links the cells on the two sides of an edge: where a patch goes
// on, and where one ends within a step of another.
func (o *overlay) linkAcross(e, twin int32) {
	first := len(o.Links)
	for _, left := range o.floorsOf(e / 3) {
		for _, right := range o.floorsOf(twin / 3) {
			link := [2]int32{3*left.cell + e%3, 3*right.cell + twin%3}
			if left.cell != none && right.cell != none && !slices.Contains(o.Links[first:], link) &&
				o.joins(e, left.patch, right.patch) {
				o.Links = append(o.Links, link)
			}
		}
	}
}

// joins reports whether a patch on the left of half-edge e leads to one on its right.
func (o *overlay) joins(e, left, right int32) bool {
	twin := o.Plan.Twin[e]
	if !o.ends(e, left) && !o.ends(twin, right) {
		return left == right
	}
	middle := o.Plan.From(e).Lerp(o.Plan.To(e), 0.5)
	var leftBuffer, rightBuffer [4]float64
	rightHeights := o.heightsOn(rightBuffer[:0], twin, right, middle)
	return slices.ContainsFunc(o.heightsOn(leftBuffer[:0], e, left, middle), func(a float64) bool {
		return slices.ContainsFunc(rightHeights, func(b float64) bool { return math.Abs(a-b) <= o.soup.Step })
	})
}

// ends reports whether the outline of a patch runs along half-edge e.
func (o *overlay) ends(e, patch int32) bool {
	for segment := range o.Plan.Along(e) {
		if int(segment) < len(o.sides) && o.patchOf(o.sides[segment]) == patch {
			return true
		}
	}
	return false
}

// heightsOn appends to an empty dst the height of a patch at point p of half-edge e. Where the patch ends, its side
// is asked rather than its plane, which is unsteady on a steep sliver; rounding can put several on one edge.
func (o *overlay) heightsOn(dst []float64, e, patch int32, p geom.Vec) []float64 {
	for segment := range o.Plan.Along(e) {
		if int(segment) < len(o.sides) && o.patchOf(o.sides[segment]) == patch {
			side := o.soup.side(o.sides[segment])
			dst = append(dst, side.heightAt(side.shareNear(p)))
		}
	}
	if len(dst) == 0 && !o.isPlain(patch) {
		dst = append(dst, o.heightOf(patch, p))
	}
	return dst
}

// position returns the start of a cell's side in the world.
func (o *overlay) position(side int32) mesh.Vec {
	var buffer [8]int32
	e, top := o.Edge(side), o.names(buffer[:0], side/3)[0]
	at := o.Plan.From(e)
	position := o.soup.World(at, 0)
	if corner, ok := o.exact[planar.Key(at)]; ok {
		position = o.soup.mesh.Triangle(int(corner / 3))[corner%3]
	}
	switch heights := o.heightsOn(make([]float64, 0, 4), e, top, at); {
	case len(heights) == 1:
		position.Y = heights[0]
	case o.isPlain(top):
		position.Y = o.plainHeight(at, o.Plan.Centre(e/3))
	default:
		position.Y = o.heightOf(top, at)
	}
	return position
}

// plainHeight returns the height at p of the plain facet that lies on the side of inside.
func (o *overlay) plainHeight(p, inside geom.Vec) (height float64) {
	probe, least := p.Lerp(inside, min(1, rounding/max(p.Distance(inside), 1))), math.Inf(1)
	var buffer [64]int32
	for _, i := range o.soup.FacetsAlong(buffer[:0], p, p, rounding) {
		if f := o.soup.Facet(i); o.isPlain(i) && f.Distance(probe) < least {
			least, height = f.Distance(probe), f.HeightAt(p)
		}
	}
	return height
}
