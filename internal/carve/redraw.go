package carve

import (
	"context"
	"errors"
	"slices"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// ErrCannotRedraw is for a surface that is not level, or a window far outside it.
var ErrCannotRedraw = errors.New("the surface must be level, and reach about as far as the window")

// Redraw returns a level mesh with a window filled with ground of cost 1, and areas laid on only that.
// The window is in lattice units, and must be within their reach.
func Redraw(ctx context.Context, m *polymesh.Mesh, window boxtree.Box, areas []Area) (*polymesh.Mesh, error) {
	low, high := planar.Round(window.Min), planar.Round(window.Max)
	cutters := []cutter{{loop: []geom.Vec{low, {X: high.X, Y: low.Y}, high, {X: low.X, Y: high.Y}}, cost: 1}}
	for _, area := range areas {
		loop, err := loopOf(m, area)
		if err != nil {
			return nil, err
		}
		cutters = append(cutters, cutter{loop: loop, cost: float32(area.Cost)})
	}
	var clipper clipper
	touched := slices.DeleteFunc(m.InBox(nil, window.Grow(rounding)), func(polygon int32) bool {
		return len(clipper.clip(m, polygon, cutters[0].loop)) == 0
	})
	return replace(m, touched, func(polygons []int32) (*cut, error) {
		c := &cut{old: m, cutters: cutters, polygons: polygons, hasExits: true}
		if err := c.arrange(ctx, nil); err != nil {
			return nil, err
		}
		c.fillLevel()
		return c, nil
	})
}

// fillLevel makes the cells of a redrawing. There is one storey, so all that are neighbours are linked.
func (c *cut) fillLevel() {
	cells := slices.Repeat([]int32{none}, int(c.Plan.Triangles())) // by triangle
	for t := range c.Plan.Triangles() {
		if cost := c.levelCost(c.Plan.Covers(t)); cost != blocked {
			cells[t] = int32(len(c.Cells.Cells))
			kind := polymesh.Kind{Layer: polymesh.TopLayer, Cost: cost}
			c.Cells.Cells = append(c.Cells.Cells, assemble.Cell{Triangle: t, Origin: none, Kind: kind})
		}
	}
	for side := range int32(3 * len(c.Cells.Cells)) {
		e := c.Edge(side)
		if twin := c.Plan.Twin[e]; e < twin && cells[twin/3] != none {
			c.Links = append(c.Links, [2]int32{side, 3*cells[twin/3] + twin%3})
		}
		for segment := range c.Plan.Along(e) {
			if int(segment) >= len(c.edges) {
				continue
			}
			across := c.old.Edge(c.edges[segment]).Across
			if across >= 0 && c.patchOf(polymesh.PolygonOf(across)) == none {
				c.Exits = append(c.Exits, [2]int32{side, across})
			}
		}
	}
}

// levelCost returns the cost under some patches: that of the cutters within the window, and of the polygon outside it.
func (c *cut) levelCost(covers []int32) float32 {
	window := int32(len(c.polygons))
	if !slices.Contains(covers, window) {
		if len(covers) == 0 || slices.Min(covers) > window {
			return blocked
		}
		return c.old.Polygon(c.polygons[slices.Min(covers)]).Cost
	}
	blocks := func(patch int32) bool { return patch > window && c.cutters[patch-window].cost == blocked }
	if slices.ContainsFunc(covers, blocks) {
		return blocked
	}
	return c.cutters[slices.Max(covers)-window].cost
}
