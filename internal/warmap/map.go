// Package warmap is what a Warcraft III map adds to the queries of a grid: named places,
// Way Gates, heights and the game's own routing. It counts in the coordinates of the grid's frame.
package warmap

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
)

// A Map is a Warcraft III map with the grid that is made of it.
type Map struct {
	source  *warcraft.Map
	grid    *gridground.Map
	routers [engine.Moves][engine.MaxUnitSize]routers
}

// FrameOf returns the frame of a map in world units.
func FrameOf(m *warcraft.Map) gridground.Frame {
	return gridground.Frame{Origin: geom.Vec{X: m.Origin[0], Y: m.Origin[1]}, CellSize: warcraft.CellSize}
}

// New joins a map and its grid.
func New(source *warcraft.Map, grid *gridground.Map) *Map { return &Map{source: source, grid: grid} }

// centre returns the middle of the cell that holds a position in world units.
func (m *Map) centre(position warcraft.Point) engine.Point {
	return m.grid.Centre(m.source.Cell(position))
}

// Position turns world units into the grid's coordinates.
func (m *Map) Position(position warcraft.Point) warcraft.Point {
	if m.grid.Frame != gridground.InCells {
		return position
	}
	centre := m.centre(position)
	return warcraft.Point{centre.X, centre.Y}
}

// Places returns a copy of some places, never nil, in the grid's coordinates.
func (m *Map) Places(places ...warcraft.Place) []warcraft.Place {
	places = append([]warcraft.Place{}, places...)
	for i := range places {
		places[i].Position = m.Position(places[i].Position)
	}
	return places
}

// WayGates is like [Map.Places] for the map's Way Gates.
func (m *Map) WayGates() []warcraft.WayGate {
	gates := []warcraft.WayGate{}
	for _, gate := range m.source.WayGates {
		gate.Position = m.Position(gate.Position)
		if gate.Target != nil {
			gate.Target = &m.Places(*gate.Target)[0]
		}
		gates = append(gates, gate)
	}
	return gates
}

// Snap is how far the end of a link looks for ground if it is a Way Gate or a place, whose middle is often blocked.
func (m *Map) Snap() float64 { return linkroute.WayGateSnap * m.grid.CellSize }

// Links returns up to a number of the Way Gates that have a stored target.
func (m *Map) Links(most int) (links []engine.Link) {
	for i, gate := range m.source.WayGates {
		if gate.Target == nil || len(links) == most {
			continue
		}
		links = append(links, engine.Link{
			ID:   fmt.Sprint("way-gate:", i+1),
			From: m.centre(gate.Position),
			To:   m.centre(gate.Target.Position),
			Snap: m.Snap(),
		})
	}
	return links
}

// Height returns that of the terrain at p, in world units.
func (m *Map) Height(p engine.Point) (float64, bool) {
	if m.grid.Frame == gridground.InCells {
		return m.source.Height(m.source.Centre(m.grid.Cell(p)))
	}
	plan := p.Plan()
	return m.source.Height(warcraft.Point{plan.X, plan.Y})
}

// Describe returns the height at p and what obstructs its cell, as far as the map has terrain and objects.
func (m *Map) Describe(p engine.Point) (*float64, []warcraft.Obstruction) {
	if m.source.OriginGuessed && len(m.source.Objects) == 0 {
		return nil, nil
	}
	obstructions := m.source.Obstructions(m.grid.Cell(p))
	if height, known := m.Height(p); known {
		return &height, obstructions
	}
	return nil, obstructions
}

// A Point may stand for a named place, in whose middle it then lies.
type Point struct {
	engine.Point
	Place int32 // the position among the starts, mines and regions, from 1; or else 0
}

// Named returns the point of a place such as "start:1".
func (m *Map) Named(name string) (Point, error) {
	place, err := m.source.Place(name)
	if err != nil {
		return Point{}, err
	}
	all := slices.Concat(m.source.Starts, m.source.Mines, m.source.Regions)
	return Point{m.centre(place.Position), int32(1 + slices.Index(all, place))}, nil
}

// placeOf returns the place that p stands for. A point that was moved after it was named stands for none.
func (m *Map) placeOf(p Point) (warcraft.Place, bool) {
	i := int(p.Place) - 1
	if i < 0 {
		return warcraft.Place{}, false
	}
	for _, places := range [][]warcraft.Place{m.source.Starts, m.source.Mines, m.source.Regions} {
		if i < len(places) {
			centre := m.centre(places[i].Position)
			return places[i], centre.X == p.X && centre.Y == p.Y
		}
		i -= len(places)
	}
	return warcraft.Place{}, false
}

// PlaceAt returns the place that p stands for, or else one that is only p.
func (m *Map) PlaceAt(p Point) warcraft.Place {
	if place, named := m.placeOf(p); named {
		return place
	}
	return warcraft.Place{Position: warcraft.Point{p.X, p.Y}}
}

// IsNamed reports whether p stands for a place.
func (m *Map) IsNamed(p Point) bool {
	_, named := m.placeOf(p)
	return named
}
