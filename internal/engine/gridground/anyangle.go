package gridground

import (
	"context"
	"errors"
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/mesh"
)

// anyAngle returns the free cells as a level surface.
func (m *Map) anyAngle(ctx context.Context, w *engine.World, u engine.Unit) (*meshground.Surface, error) {
	if u.Radius > 0 && u.Size != 0 {
		return nil, errors.New("a unit has a size or a radius, not both")
	}
	layer, err := LayerIn(ctx, w, u)
	if err != nil {
		return nil, err
	}
	if layer.base != nil {
		return layer.surface(ctx, w, u)
	}
	// No change touches these cells, so all worlds of the map can share the surface.
	return m.surfaces.Get(ctx, u, func() (*meshground.Surface, error) {
		surface, err := layer.surface(ctx, w, u)
		if err != nil {
			return nil, err
		}
		label := fmt.Sprintf("units of size %d and radius %v that %v at any angle", max(u.Size, 1), u.Radius, u.Move)
		surface.AllowIndex(m.indexer, label)
		return surface, nil
	})
}

// surface builds the ground of a unit whose cells in w are l.
func (l *Layer) surface(ctx context.Context, w *engine.World, u engine.Unit) (*meshground.Surface, error) {
	if u.Radius == 0 {
		return l.level(ctx)
	}
	thin, err := w.Planner(ctx, engine.Unit{Move: u.Move, AnyAngle: true})
	if err != nil {
		return nil, err
	}
	return thin.Ground.(*meshground.Surface).Eroded(ctx, u.Radius)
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
