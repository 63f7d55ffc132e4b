// Package carve derives one navigation mesh from another: it narrows the ground by a unit's
// radius, and lays obstacles and costs on it. All of that is done by cutting loops out of polygons.
package carve

import (
	"cmp"
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const (
	none     = polymesh.None
	rounding = polymesh.Rounding
)

var blocked = float32(math.Inf(1))

// A cutter gives a new cost to the ground that its loop winds round, on some polygons.
type cutter struct {
	loop    []geom.Vec
	cost    float32
	targets []target
}

// A target is a polygon that a cutter applies to.
type target struct {
	polygon int32
	beyond  branchPath // the way from there to the wall that the cutter is for
}

// A cut lays cutters over some polygons of a mesh. Its patches are those polygons, and then the cutters.
type cut struct {
	assemble.Cells
	old      *polymesh.Mesh
	cutters  []cutter
	polygons []int32 // ascending
	edges    []int32 // by segment: its edge; the other segments follow
	patches  []int32 // by cell
	starts   []int32 // by triangle: its first cell
	hasExits bool    // the polygons beside those of the cut stay, and are to be joined
}

// arrange cuts the plane along the polygons, the cutters and some more segments.
func (c *cut) arrange(ctx context.Context, more []planar.Segment) (err error) {
	count := len(more)
	for _, polygon := range c.polygons {
		count += len(c.old.Edges(polygon))
	}
	for _, cutter := range c.cutters {
		count += len(cutter.loop)
	}
	segments := make([]planar.Segment, 0, count)
	for patch, polygon := range c.polygons {
		for e := range c.old.Sides(polygon) {
			from, to := c.old.Ends(e)
			segments = append(segments, planar.Segment{From: from, To: to, Patch: int32(patch)})
			c.edges = append(c.edges, e)
			across := c.old.Edge(e).Across
			if c.hasExits && across >= 0 && c.patchOf(polymesh.PolygonOf(across)) == none {
				c.ExitEdges++
			}
		}
	}
	for i, cutter := range c.cutters {
		for k, p := range cutter.loop {
			next := cutter.loop[(k+1)%len(cutter.loop)]
			segments = append(segments, planar.Segment{From: p, To: next, Patch: int32(len(c.polygons) + i)})
		}
	}
	c.Plan, err = planar.Arrange(ctx, append(segments, more...))
	c.Position = c.position
	c.Names = func(dst []int32, cell int32) []int32 { return append(dst, c.polygons[c.patches[cell]]) }
	return assemble.OverLimit(err)
}

// run makes the cells of the cut, and links them.
func (c *cut) run(ctx context.Context, more []planar.Segment) error {
	if err := c.arrange(ctx, more); err != nil {
		return err
	}
	c.starts = make([]int32, 0, c.Plan.Triangles()+1)
	for t := range c.Plan.Triangles() {
		c.starts = append(c.starts, int32(len(c.patches)))
		c.addCells(t)
	}
	c.starts = append(c.starts, int32(len(c.patches)))
	for side := range int32(3 * len(c.patches)) {
		first := len(c.Links)
		c.linkThrough(side, c.patches[side/3], 0)
		slices.SortFunc(c.Links[first:], func(a, b [2]int32) int { return cmp.Compare(a[1], b[1]) })
		c.Links = c.Links[:first+len(slices.Compact(c.Links[first:]))]
	}
	return nil
}

// patchOf returns the patch of a polygon, or none if the cut does not have it.
func (c *cut) patchOf(polygon int32) int32 {
	patch, found := slices.BinarySearch(c.polygons, polygon)
	if !found {
		return none
	}
	return int32(patch)
}

// addCells adds a cell for each polygon above a triangle, unless a cutter blocks it there.
func (c *cut) addCells(triangle int32) {
	covers := c.Plan.Covers(triangle)
	for _, patch := range covers {
		if int(patch) >= len(c.polygons) {
			continue
		}
		p := c.old.Polygon(c.polygons[patch])
		if cost := c.costUnder(covers, c.polygons[patch]); cost != blocked {
			kind := polymesh.Kind{Layer: p.Layer, Cost: cost}
			c.Cells.Cells = append(c.Cells.Cells, assemble.Cell{Triangle: triangle, Origin: p.Origin, Kind: kind})
			c.patches = append(c.patches, patch)
		}
	}
}

// costUnder returns the cost of a polygon under some patches. The latest cutter wins, but not over one that blocks.
func (c *cut) costUnder(covers []int32, polygon int32) float32 {
	cost, latest := c.old.Polygon(polygon).Cost, int32(none)
	var beyondForks []branchPath
	for _, patch := range covers {
		if int(patch) < len(c.polygons) {
			continue
		}
		cutter := &c.cutters[int(patch)-len(c.polygons)]
		for _, t := range cutter.targets {
			switch {
			case t.polygon != polygon:
			case t.beyond != 0:
				beyondForks = append(beyondForks, t.beyond)
			case cutter.cost == blocked:
				return blocked
			case patch > latest:
				cost, latest = cutter.cost, patch
			}
		}
	}
	if blockAllBranches(beyondForks) {
		return blocked
	}
	return cost
}

// linkThrough links a side of a patch to what lay beyond it in the old mesh, if that is still there. Rounding
// may have flattened a sliver on to that very side; it then passes through the sliver to what lies beyond.
func (c *cut) linkThrough(side, patch int32, slivers int) {
	// Flattened slivers lead to each other both ways, so there has to be an end. More hardly fit into one pixel.
	const maxSlivers = 8
	e, ends := c.Edge(side), false
	for segment := range c.Plan.Along(e) {
		if int(segment) >= len(c.edges) || polymesh.PolygonOf(c.edges[segment]) != c.polygons[patch] {
			continue
		}
		ends = true
		for _, other := range c.old.Across(c.edges[segment]) {
			switch neighbour := c.patchOf(polymesh.PolygonOf(other)); {
			case neighbour == none && c.hasExits:
				c.Exits = append(c.Exits, [2]int32{side, other})
			case neighbour != none && slivers < maxSlivers:
				c.linkThrough(side, neighbour, slivers+1)
			}
		}
	}
	twin := c.Plan.Twin[e]
	if ends || twin < e {
		return
	}
	for beyond := c.starts[twin/3]; beyond < c.starts[twin/3+1]; beyond++ {
		if c.patches[beyond] == patch {
			c.Links = append(c.Links, [2]int32{side, 3*beyond + twin%3})
		}
	}
}

// position returns the start of a cell's side in the world.
func (c *cut) position(side int32) mesh.Vec {
	at := c.Plan.From(c.Edge(side))
	if c.patches == nil { // a redrawing, whose cells come from no polygon
		return c.old.World(at, c.old.Points[0].Height)
	}
	polygon := c.polygons[c.patches[side/3]]
	for _, e := range c.old.Edges(polygon) {
		if e.From() == at {
			return c.old.Vertex(e.Vertex).Position
		}
	}
	return c.old.World(at, c.old.HeightAt(polygon, at))
}
