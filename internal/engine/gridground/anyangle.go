package gridground

import (
	"context"
	"errors"
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/mesh"
)

// anyAngle returns the free cells as a level surface. It goes on from previous, which may be nil, if that is faster.
func (m *Map) anyAngle(
	ctx context.Context, w *engine.World, u engine.Unit, previous *meshground.Surface,
) (*meshground.Surface, error) {
	if u.Radius > 0 && u.Size != 0 {
		return nil, errors.New("a unit has a size or a radius, not both")
	}
	layer, err := LayerIn(ctx, w, u)
	if err != nil {
		return nil, err
	}
	if layer.base == nil {
		surface, err := m.baseSurface(ctx, layer, u)
		if err != nil {
			return nil, err
		}
		return surface, surface.Prepare(ctx)
	}
	surface, err := m.redrawn(ctx, w, layer, u, previous)
	if !errors.Is(err, carve.ErrCannotRedraw) {
		return surface, err
	}
	surface, err = layer.level(ctx)
	if err == nil && u.Radius > 0 {
		surface, err = surface.Eroded(ctx, u.Radius)
	}
	if err != nil {
		return nil, err
	}
	return surface.Redrawn(ctx, nil, layer, w.Changes, false, nil)
}

// redrawn redoes the surroundings of the changes that a layer has and previous has not, or the other way round.
func (m *Map) redrawn(
	ctx context.Context, w *engine.World, layer *Layer, u engine.Unit, previous *meshground.Surface,
) (*meshground.Surface, error) {
	var before []*engine.Change
	if previous != nil {
		before = previous.Changes()
	}
	windows, worthIt := layer.windows(u, before)
	if !worthIt {
		return nil, carve.ErrCannotRedraw
	}
	if previous == nil {
		unchanged, err := m.baseSurface(ctx, layer.base, u)
		if err != nil {
			return nil, err
		}
		previous = unchanged
	}
	base := previous.Base()
	if before == nil {
		base = previous
	}
	drawings := make([]meshground.Drawing, len(windows))
	for i, window := range windows {
		drawings[i] = layer.drawing(window, u.Radius)
	}
	surface, err := previous.Redrawn(ctx, base, layer, w.Changes, layer.index != nil, drawings)
	if err != nil && u.Radius > 0 {
		return nil, fmt.Errorf("radius %v: %w", u.Radius, err) // as a whole build says it
	}
	return surface, err
}

// baseSurface returns the surface of one of the map's own layers, which all its worlds share.
func (m *Map) baseSurface(ctx context.Context, layer *Layer, u engine.Unit) (*meshground.Surface, error) {
	return m.surfaces.Get(ctx, u, func() (surface *meshground.Surface, err error) {
		if u.Radius == 0 {
			surface, err = m.baseLevel(ctx, layer, u)
		} else {
			surface, err = m.baseSurface(ctx, layer, engine.Unit{Move: u.Move, AnyAngle: true})
		}
		if err == nil && u.Radius != 0 {
			surface, err = surface.Eroded(ctx, u.Radius)
		}
		if err != nil {
			return nil, err
		}
		label := fmt.Sprintf("units of size %d and radius %v that %v at any angle", max(u.Size, 1), u.Radius, u.Move)
		surface.AllowIndex(m.indexer, label)
		return surface, nil
	})
}

// level covers the free cells with rectangles of one cost, two triangles to each.
func (l *Layer) level(ctx context.Context) (*meshground.Surface, error) {
	var triangles []mesh.Triangle
	var factors []float64
	corner := func(x, y int) mesh.Vec {
		v := l.CornerOf(grid.Cell{X: x, Y: y})
		return mesh.Vec{X: v.X, Z: v.Y}
	}
	add := func(r grid.Rect) {
		low, high := corner(r.Min.X, r.Min.Y), corner(r.Max.X, r.Max.Y)
		triangles = append(triangles,
			mesh.Triangle{low, corner(r.Min.X, r.Max.Y), high},
			mesh.Triangle{low, high, corner(r.Max.X, r.Min.Y)})
	}
	for r := range l.Cells.Rects() {
		if l.factor == nil {
			add(r)
		} else {
			for run, factor := range runsOf(r, l.factor) {
				add(run)
				factors = append(factors, factor)
			}
		}
		if len(triangles) > model.MaxTriangles {
			return nil, format.OverLimit("",
				"any-angle routes on this grid would take more than %d triangles, which is the limit",
				model.MaxTriangles)
		}
	}
	var factorOf func(triangle int) float64
	if l.factor != nil {
		factorOf = func(triangle int) float64 { return factors[triangle/2] }
	}
	return meshground.Level(ctx, l, triangles, factorOf, l.leastFactor)
}

// Pinch implements [meshground.Cells].
func (l *Layer) Pinch(p engine.Point) (middle engine.Point, pinched bool) {
	c := l.Cell(p)
	onCorner := l.toCells(p.Plan()) == grid.Point{X: float64(c.X), Y: float64(c.Y)}
	if !onCorner || l.Cells.Free(grid.Cell{X: c.X - 1, Y: c.Y}) || l.Cells.Free(grid.Cell{X: c.X, Y: c.Y - 1}) {
		return engine.Point{}, false
	}
	return engine.FlatPoint(l.fromCells(c.Centre())), true
}
