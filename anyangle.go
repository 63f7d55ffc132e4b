package walkmap

import (
	"errors"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// prepareAnyAngle gives u the free cells of a grid as a level surface, for the engine of meshes.
func (w *World) prepareAnyAngle(u *unitWorld) error {
	if u.unit.Radius > 0 && u.unit.Size != 0 {
		return errors.New("a unit has a size or a radius, not both")
	}
	layer, err := w.cellLayer(u.unit)
	if err != nil {
		return err
	}
	build := layer.level
	if radius := u.unit.Radius; radius > 0 {
		build = func() (*meshSurface, error) {
			thin, err := w.forUnit(Unit{Move: u.unit.Move, AnyAngle: true})
			if err != nil {
				return nil, err
			}
			return thin.explorer.(*meshSurface).eroded(radius)
		}
	}
	var surface *meshSurface
	if plain, _ := w.grid.layer(u.unit); layer == plain { // then all worlds of this map can share it
		surface, err = w.grid.surfaces.Get(surfaceKey{unit: u.unit}, func() (*meshSurface, error) {
			surface, err := build()
			if err != nil {
				return nil, err
			}
			return surface.indexed(w.indexes, u.unit), nil
		})
	} else {
		surface, err = build()
	}
	if err == nil {
		u.explorer, u.bytes = surface, surface.Bytes()
	}
	return err
}

func (l *gridLayer) level() (*meshSurface, error) {
	var triangles []mesh.Triangle
	var factors []float64
	add := func(r grid.Rect, factor float64) {
		corner := func(x, y int) mesh.Vec {
			p := l.fromCells(grid.Point{X: float64(x), Y: float64(y)})
			return mesh.Vec{X: p.X, Z: p.Y}
		}
		low, high := corner(r.Min.X, r.Min.Y), corner(r.Max.X, r.Max.Y)
		triangles = append(triangles, mesh.Triangle{low, corner(r.Min.X, r.Max.Y), high}, mesh.Triangle{low, high, corner(r.Max.X, r.Min.Y)})
		factors = append(factors, factor)
	}
	for r := range l.cells.Rects() {
		if l.cost == nil {
			add(r, 1)
		} else {
			for run, factor := range runsOf(r, l.cost) {
				add(run, factor)
			}
		}
		if len(triangles) > model.MaxTriangles {
			return nil, format.OverLimit("", "any-angle routes on this grid would take more than %d triangles, which is the limit", model.MaxTriangles)
		}
	}
	floor, err := mesh.New(triangles, mesh.Options{})
	if err != nil {
		return nil, err
	}
	surface, err := navmesh.Stitch(floor, navmesh.Options{})
	if err == nil && l.cost != nil {
		surface, err = surface.Weighted(func(triangle int) float64 { return factors[triangle/2] })
	}
	return &meshSurface{Surface: surface, flat: l, leastCost: l.leastCost}, err
}

// inOwnCell settles a point where two free cells touch only at their corners: it belongs to the cell that it names.
func (s *meshSurface) inOwnCell(at navmesh.Place, p Point) navmesh.Place {
	l, c := s.flat, s.flat.cell(p)
	if l.toCells(p.plan()) != (grid.Point{X: float64(c.X), Y: float64(c.Y)}) ||
		l.cells.Free(grid.Cell{X: c.X - 1, Y: c.Y}) || l.cells.Free(grid.Cell{X: c.X, Y: c.Y - 1}) {
		return at
	}
	if middle, ok := s.Top(l.fromCells(c.Centre()).Ground()); ok {
		return s.Walk(middle, at.Vec).Place
	}
	return at
}
