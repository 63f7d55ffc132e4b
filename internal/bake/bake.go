// Package bake finds the ground on which a unit of some height can stand in raw geometry: floors,
// walls, ceilings and props, however untidy. It uses no voxels, so the outline is exact to the lattice.
//
// It sorts the triangles into plates and walls (level.go), finds the steep plates that are low enough to
// cross (steep.go), and closes cracks (cracks.go, plugs.go). It then picks the triangles that matter (shadows.go), and
// draws the contours where one is a step or a unit's height above another (contours.go). With those, the plane is cut
// tile by tile into triangles above which nothing changes, so that one column decides for each (columns.go).
package bake

import (
	"context"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const (
	none     = polymesh.None
	rounding = polymesh.Rounding
)

// TileSize is a number of triangles and contours whose arrangement stays in a core's own cache.
const TileSize = 8192

// Options describe the unit, in world units. Step must be less than Height.
type Options struct {
	Height, Step, Gap float64
	MaxSlope          float64                    // in degrees
	Cost              func(triangle int) float32 // infinite for no ground; nil for 1 everywhere
	TileSize          int
}

// A Result is a navigation mesh, and the same ground as triangles at their true heights.
type Result struct {
	Mesh    *polymesh.Mesh
	Floors  *mesh.Mesh
	Sources []int32 // by floor: the triangle that it is part of, or that it lies beside if it fills a crack
	Alone   []bool  // by floor: there is no other above or below it
	Inside  float64 // the area that was left out for being inside closed solids
}

// Bake builds the navigation mesh of m, on all cores.
func Bake(ctx context.Context, m *mesh.Mesh, opts Options) (*Result, error) {
	l, err := newLevel(m, opts)
	if err != nil {
		return nil, err
	}
	if err := l.examine(ctx); err != nil {
		return nil, err
	}
	return l.build(ctx)
}

// examine finds all that the tiles must agree on.
func (l *level) examine(ctx context.Context) error {
	for _, stage := range []func(context.Context) error{l.findSolids, l.findCrossings, l.mend, l.findContours} {
		if err := stage(ctx); err != nil {
			return err
		}
	}
	l.twin, l.shells, l.drawings, l.index.trees = nil, nil, nil, nil // the tiles need the memory
	return nil
}

// tileMargin is how far a tile looks beyond its window, in lattice units.
const tileMargin = 8 * rounding

func (l *level) build(ctx context.Context) (*Result, error) {
	ground := l.newGround()
	tiles := assemble.Split(l.items(), tileMargin, l.opts.TileSize)
	found := make([]*floors, len(tiles))
	draft := polymesh.NewDraft(ground, 0)
	err := assemble.Build(ctx, draft, tiles, func(tile assemble.Tile) (*assemble.Cells, error) {
		c, err := l.cut(ctx, tile)
		if err != nil {
			return nil, err
		}
		found[tile.Number] = c.floors
		return &c.Cells, nil
	})
	if err != nil {
		return nil, err
	}
	result := &Result{}
	result.Floors, err = mesh.New(l.collectFloors(result, found), mesh.Options{})
	if err != nil {
		return nil, err
	}
	ground.Tolerance = max(result.Floors.Tolerance()*ground.Scale, rounding)
	result.Mesh = draft.Finish()
	return result, nil
}

// items lists the faces that bear on any ground, and returns their boxes followed by those of the contours.
func (l *level) items() []boxtree.Box {
	l.relevant = l.facesWhere(func(i int32) bool { return l.is(i, relevant) })
	boxes := make([]boxtree.Box, 0, len(l.relevant)+len(l.contours))
	for _, i := range l.relevant {
		f := l.Facet(i)
		boxes = append(boxes, f.Bounds())
	}
	for _, contour := range l.contours {
		boxes = append(boxes, boxtree.Around(contour.From, contour.To))
	}
	return boxes
}
