// Package stitch turns the floor triangles of a mesh, however untidy, into a navigation mesh.
//
// It welds identical edges, lays strips over the cracks that are within the gap and the step, finds
// where floors overlap, and then cuts the plane tile by tile to see which floors are one.
package stitch

import (
	"context"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const (
	none     = polymesh.None
	rounding = polymesh.Rounding
)

// TileSize is a number of facets whose arrangement stays in a core's own cache.
const TileSize = 4096

// Options say which floors join, and what they cost.
type Options struct {
	Gap, Step float64
	Cost      func(triangle int) float32 // infinite for no ground
	TileSize  int
}

// A Result is a navigation mesh, and how it came from the triangles.
type Result struct {
	Mesh       *polymesh.Mesh
	Seams      [][2]mesh.Vec // where edges were joined that are not identical
	FirstStrip int           // the facets from here on lie over cracks
	Alone      []bool        // by triangle: it is ground, with no other above or below it
}

// Stitch builds the navigation mesh of m.
func Stitch(ctx context.Context, m *mesh.Mesh, opts Options) (*Result, error) {
	s := newSoup(m, opts)
	tooSmall, err := s.weld(ctx, opts.Cost)
	if err != nil {
		return nil, err
	}
	if tooSmall > len(s.Triangles)*3/4 {
		return nil, refuseSpecks(floorBounds(m))
	}
	junctions := s.weldJunctions()
	result := &Result{FirstStrip: len(s.Triangles), Alone: make([]bool, m.Len())}
	seams, err := s.fillSeams(ctx)
	if err != nil {
		return nil, assemble.OverLimit(err)
	}
	result.Seams = slices.Concat(junctions, seams)
	if err := s.findOverlaps(ctx); err != nil {
		return nil, assemble.OverLimit(err)
	}
	for _, triangle := range s.sources {
		result.Alone[triangle] = true
	}
	for facet, triangle := range s.sources {
		result.Alone[triangle] = result.Alone[triangle] && !s.overlaps[facet]
	}
	s.findPatches()
	// A tile must see the whole of a pinhole on its border.
	tiles := assemble.Split(s.boxes, wedgeGaps*s.Gap+2*rounding, opts.TileSize)
	draft := polymesh.NewDraft(s.Ground, 0)
	err = assemble.Build(ctx, draft, tiles, func(tile assemble.Tile) (*assemble.Cells, error) {
		return s.overlay(ctx, tile)
	})
	if err != nil {
		return nil, err
	}
	result.Mesh = draft.Finish()
	return result, nil
}

func newSoup(m *mesh.Mesh, opts Options) *soup {
	g := &polymesh.Ground{Lattice: polymesh.Lattice{Scale: 1}}
	s := &soup{Ground: g, mesh: m}
	if bounds := floorBounds(m); bounds.Min.X <= bounds.Max.X {
		g.Lattice = polymesh.LatticeAround(bounds)
		blur := FileRounding(m, bounds)
		g.Tolerance, s.touch = max(m.Tolerance()*g.Scale, rounding), max(blur*g.Scale, rounding)
		g.Gap = max(min(opts.Gap*g.Scale, planar.Reach)+rounding, s.touch)
		// Rounding moves a point up or down, and also sideways, which on a slope changes its height.
		g.Step = opts.Step + max(g.Rise(rounding), 2*blur)
	}
	return s
}

// refuseSpecks says why most triangles are too small for the lattice.
func refuseSpecks(bounds boxtree.Box) error {
	if width := max(bounds.Size().X, bounds.Size().Y); width < polymesh.LeastWidth {
		return format.OverLimit("",
			"over the limit: the ground is only %.3g wide; enlarge it, as convert does with --scale", width)
	}
	return format.OverLimit("", "over the limit: most triangles are under a millionth of the mesh's width; "+
		"look for a stray vertex far from the rest")
}
