// Package assemble is the last stage of every way to make a navigation mesh. It takes ground that is
// cut into small triangles, removes the vertices that do not shape it, and merges the rest into convex polygons.
//
// A whole mesh is built in tiles on all cores. The triangles along their borders go through
// the same steps once more, all together, and that takes the borders out again.
package assemble

import (
	"context"
	"errors"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const none = polymesh.None

// Cells is ground above the triangles of an arrangement, with the links between its bits.
// Side 3c+k of cell c lies on edge k of the cell's triangle.
type Cells struct {
	Plan  *planar.Arrangement
	Cells []Cell
	Links [][2]int32 // pairs of sides that can be crossed

	Exits     [][2]int32 // in an edit: a side, and the edge beyond it that the draft has already
	ExitEdges int        // how many such edges there are

	// Position returns the start of a side in the world.
	Position func(side int32) mesh.Vec
	// Names appends numbers that tell a cell from those above and below it, and that are the same in every tile.
	Names func(dst []int32, cell int32) []int32
	// Detail, if set, is given the fewest triangles that keep apart the cells of different origins, before those merge.
	Detail func(origin int32, corners [3]geom.Vec)
}

// A Cell is one floor above a triangle.
type Cell struct {
	Triangle int32
	Origin   int32 // see [polymesh.Polygon]
	polymesh.Kind
}

// Edge returns the half-edge of the plan that a side lies on.
func (c *Cells) Edge(side int32) int32 { return 3*c.Cells[side/3].Triangle + side%3 }

func (c *Cells) fine() *fine {
	return &fine{
		cells: c.Cells, links: c.Links, exits: c.Exits, position: c.Position, detail: c.Detail,
		from: func(side int32) geom.Vec { return c.Plan.From(c.Edge(side)) },
		line: func(side int32) uint64 { return c.Plan.Line(c.Edge(side)) },
	}
}

// AddTo adds the cells to a draft.
// It reports false, leaving the draft as it was, if rounding has split or lost an exit.
func (c *Cells) AddTo(d *polymesh.Draft) bool {
	coarse := c.fine().coarsen()
	if !coarse.keepsExits(d, c.ExitEdges) {
		return false
	}
	coarse.merge(nil)
	coarse.addWhole(d)
	return true
}

// Build adds to a draft the cells that cut returns for each tile, as far as they are in its window.
func Build(ctx context.Context, d *polymesh.Draft, tiles []Tile, cut func(Tile) (*Cells, error)) error {
	var borderland borderland
	err := parallel.InOrder(ctx, len(tiles), func(i int) (*part, error) {
		cells, err := cut(tiles[i])
		if err != nil {
			return nil, err
		}
		return newPart(cells, tiles[i], len(tiles)), nil
	}, func(p *part) { borderland.add(p, p.addTo(d)) })
	if err != nil {
		return OverLimit(err)
	}
	coarse := borderland.fine().coarsen()
	coarse.merge(nil)
	coarse.addWhole(d)
	return context.Cause(ctx)
}

// OverLimit says in a user's words why an arrangement was refused, and leaves other errors as they are.
func OverLimit(err error) error {
	if errors.Is(err, planar.ErrTangled) {
		return format.OverLimit("", "over the limit: too tangled: more than %d edges cross, more than %d floors lie "+
			"above one spot, or thousands of open edges crowd together", planar.MaxCrossings, planar.MaxCovers)
	}
	return err
}

func nones(n int) []int32 { return slices.Repeat([]int32{none}, n) }
