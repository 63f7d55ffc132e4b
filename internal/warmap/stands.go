package warmap

import (
	"cmp"
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/graph/linkroute"
)

// Stands turns named points into the cells on which one kind of unit is at those places.
type Stands struct {
	m     *Map
	layer *gridground.Layer
	size  int
}

// Stands returns those of a unit in a world of the map.
func (m *Map) Stands(ctx context.Context, w *engine.World, u engine.Unit) (*Stands, error) {
	if u.Radius > 0 && u.Size == 0 {
		// The middle of a free square of this many cells is at least the radius from every wall.
		u.Size = int(min(engine.MaxUnitSize, 2*math.Ceil(u.Radius/m.grid.CellSize-0.5)+1))
	}
	layer, err := gridground.LayerIn(ctx, w, u)
	if err != nil {
		return nil, err
	}
	return &Stands{m, layer, max(1, u.Size)}, nil
}

// Of returns the cells that p stands for. That is its own if it has no name, or its place has no free one.
func (s *Stands) Of(p Point) []grid.Cell {
	if place, named := s.m.placeOf(p); named {
		if cells := s.m.source.Stands(s.layer.Cells, s.size, place); len(cells) > 0 {
			return cells
		}
	}
	return []grid.Cell{s.layer.Cell(p.Point)}
}

// Main returns the stand of p in the largest connected component.
func (s *Stands) Main(p Point) engine.Point {
	room := func(c grid.Cell) int { return s.layer.Cells.PieceSize(s.layer.Cells.Piece(c)) }
	return s.layer.Centre(slices.MaxFunc(s.Of(p), func(a, b grid.Cell) int { return cmp.Compare(room(a), room(b)) }))
}

// nearest returns the stand of a named point that is nearest to a cell, and any other point as it is.
func (s *Stands) nearest(p Point, to grid.Cell) engine.Point {
	if !s.m.IsNamed(p) {
		return p.Point
	}
	away := func(c grid.Cell) float64 { return math.Hypot(float64(c.X-to.X), float64(c.Y-to.Y)) }
	return s.layer.Centre(slices.MinFunc(s.Of(p), func(a, b grid.Cell) int { return cmp.Compare(away(a), away(b)) }))
}

// Ends returns a start and goals without names: the stands between which the route is shortest.
func (s *Stands) Ends(from Point, goals []Point, links []engine.Link) (engine.Point, []engine.Point) {
	var ends []grid.Cell
	for _, goal := range goals {
		ends = append(ends, s.Of(goal)...)
	}
	starts := s.Of(from)
	// Without a route, each end faces the other.
	first, last := s.layer.Cell(goals[0].Point), s.layer.Cell(from.Point)
	if len(starts) > 1 || len(ends) > len(goals) {
		if route, found := s.network(links).Path(starts, ends); found {
			cells := route.Cells()
			first, last = cells[0], cells[len(cells)-1]
		}
	}
	chosen := make([]engine.Point, len(goals))
	for i, goal := range goals {
		chosen[i] = s.nearest(goal, last)
	}
	return s.nearest(from, first), chosen
}

func (s *Stands) network(links []engine.Link) *linkroute.Network {
	var usable []linkroute.Link
	for _, l := range links {
		reach, cost := l.Snap/s.layer.CellSize, l.Cost/s.layer.CellSize
		from, enters := linkroute.Snap(s.layer.Cells, s.layer.Cell(l.From), reach)
		to, leaves := linkroute.Snap(s.layer.Cells, s.layer.Cell(l.To), reach)
		if !enters || !leaves {
			continue
		}
		usable = append(usable, linkroute.Link{From: from, To: to, Cost: cost})
		if l.TwoWay {
			usable = append(usable, linkroute.Link{From: to, To: from, Cost: cost})
		}
	}
	return linkroute.New(s.layer.Cells, usable)
}
