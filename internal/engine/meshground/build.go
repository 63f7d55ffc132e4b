package meshground

import (
	"context"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// stitch makes the surface of every mesh and grid.
func stitch(ctx context.Context, m *mesh.Mesh, seams navmesh.Options) (*navmesh.Surface, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return navmesh.Stitch(m, seams)
}

// Eroded returns the ground for a unit with a radius.
func (s *Surface) Eroded(ctx context.Context, radius float64) (*Surface, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	eroded, err := s.nav.Erode(radius)
	if err != nil {
		return nil, err
	}
	return &Surface{nav: eroded, cells: s.cells, leastFactor: s.leastFactor}, nil
}

// Cells are the grid that a level surface is made of.
type Cells interface {
	// Pinch reports whether p is a corner at which its cell touches another only diagonally.
	// It then returns the middle of p's own cell.
	Pinch(p engine.Point) (middle engine.Point, pinched bool)
}

// Level returns the ground of triangles at height 0, whose points have no height. Without costs, factor is nil.
func Level(
	ctx context.Context, cells Cells, triangles []mesh.Triangle, factor func(triangle int) float64, leastFactor float64,
) (*Surface, error) {
	floor, err := mesh.New(triangles, mesh.Options{})
	if err != nil {
		return nil, err
	}
	nav, err := stitch(ctx, floor, navmesh.Options{})
	if err == nil && factor != nil {
		nav, err = nav.Weighted(factor)
	}
	if err != nil {
		return nil, err
	}
	return &Surface{nav: nav, cells: cells, leastFactor: leastFactor}, nil
}

// indexThreshold is the number of routes on a surface that are searched before an index is built in the background.
const indexThreshold = 500

// AllowIndex lets s, which is new and has neither obstacles nor costs, have an index for the units of a label.
func (s *Surface) AllowIndex(indexer *engine.Indexer, label string) {
	s.index = engine.NewLazyIndex(indexer, label, indexThreshold, s.nav.BuildIndex)
}

// carved returns s with the shapes of some changes laid on it. It goes on from previous, which may be nil, if it can.
func (s *Surface) carved(changes *engine.Changes, previous *Surface) (*Surface, error) {
	nav, added := s.nav, changes.List
	if previous != nil && previous.base == s {
		var removed, kept []*engine.Change
		removed, kept, added = engine.Diff(previous.changes, changes.List)
		restored, err := previous.nav.Without(s.nav, areasOf(removed), areasOf(kept))
		if err != nil {
			return nil, err
		}
		nav = restored
	}
	nav, err := nav.With(areasOf(added)...)
	if err != nil {
		return nil, err
	}
	carved := &Surface{nav: nav, base: s, changes: changes.List}
	if changes.Costs != nil {
		carved.leastFactor = changes.Costs.Least
	} else {
		carved.index = s.index
	}
	return carved, nil
}

func areasOf(changes []*engine.Change) (areas []navmesh.Area) {
	for _, change := range changes {
		if change.Area.Corners != nil {
			areas = append(areas, change.Area)
		}
	}
	return areas
}
