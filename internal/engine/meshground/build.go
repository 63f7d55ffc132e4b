package meshground

import (
	"context"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Eroded returns the ground for a unit with a radius.
func (s *Surface) Eroded(ctx context.Context, radius float64) (*Surface, error) {
	eroded, from := s.loadEroded(radius)
	if eroded == nil {
		var err error
		if eroded, err = s.nav.ErodeContext(ctx, radius); err != nil {
			return nil, err
		}
	}
	return &Surface{
		nav: eroded, cells: s.cells, eroded: true, leastFactor: s.leastFactor, origin: from,
	}, nil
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
	nav, err := navmesh.StitchContext(ctx, floor, navmesh.Options{})
	if err == nil && factor != nil {
		nav, err = nav.WeightedContext(ctx, factor)
	}
	if err != nil {
		return nil, err
	}
	return &Surface{nav: nav, cells: cells, leastFactor: leastFactor, floor: floor}, nil
}

// A Drawing is a window of a level surface, with all that lies in it or within the radius of it.
type Drawing struct {
	Low, High mesh.Vec
	Areas     []navmesh.Area
}

// Changes returns those that s has.
func (s *Surface) Changes() []*engine.Change { return s.changes }

// Redrawn returns the level surface for other cells and changes, which differs from s only in some windows.
// Base is the surface without changes. If they only take ground away from it, its index still serves.
func (s *Surface) Redrawn(
	ctx context.Context, base *Surface, cells Cells, changes *engine.Changes, narrowed bool, windows []Drawing,
) (*Surface, error) {
	redrawn := &Surface{nav: s.nav, cells: cells, eroded: s.eroded, base: base, changes: changes.List}
	for _, d := range windows {
		nav, err := navmesh.Internal.Redraw(ctx, redrawn.nav, d.Low, d.High, d.Areas)
		if err != nil {
			return nil, err
		}
		redrawn.nav = nav
	}
	if changes.Costs != nil {
		redrawn.leastFactor = changes.Costs.Least
	}
	if narrowed && base != nil {
		redrawn.index = base.index
	}
	return redrawn, nil
}

// Base returns the surface without changes that s was made from, or nil.
func (s *Surface) Base() *Surface { return s.base }

// The numbers of routes on a surface that are searched before an index is built in the background.
const (
	indexThreshold = 500
	guideThreshold = 100
)

// AllowIndex lets s, which is new and has neither obstacles nor costs, have an index for the units of a label.
// A route with a radius need only be within 2% of the shortest, and for that a guide will do.
func (s *Surface) AllowIndex(indexer *engine.Indexer, label string) {
	if s.eroded {
		s.index = engine.NewLazyIndex(indexer, label, guideThreshold, s.nav.BuildGuide)
	} else {
		s.index = engine.NewLazyIndex(indexer, label, indexThreshold, s.nav.BuildIndex, s.nav.BuildLandmarks)
	}
	s.index.Load(s.origin.store, s.origin.name, s.indexFields)
}

// Prepare does what the first long search on s would otherwise wait for.
func (s *Surface) Prepare(ctx context.Context) error {
	return s.nav.Prepare(ctx)
}

// carved returns s with the shapes of some changes laid on it. It goes on from previous, which may be nil, if it can.
func (s *Surface) carved(ctx context.Context, changes *engine.Changes, previous *Surface) (*Surface, error) {
	nav, added := s.nav, changes.List
	if previous != nil && previous.base == s {
		var removed, kept []*engine.Change
		removed, kept, added = engine.Diff(previous.changes, changes.List)
		restored, err := previous.nav.WithoutContext(ctx, s.nav, areasOf(removed), areasOf(kept))
		if err != nil {
			return nil, err
		}
		nav = restored
	}
	nav, err := nav.WithContext(ctx, areasOf(added)...)
	if err != nil {
		return nil, err
	}
	carved := &Surface{nav: nav, eroded: s.eroded, base: s, changes: changes.List}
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
