// Package gridground is the ground of a grid: a layer of free cells for each kind of
// unit, or for any-angle routes a level surface that is made of such a layer.
package gridground

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/limit"
)

// Passes tells, for each type of movement, whether a cell lets it through.
var Passes = [engine.Moves]func(wpm.Flags) bool{
	engine.Walk:       wpm.Flags.Walkable,
	engine.Fly:        wpm.Flags.Flyable,
	engine.Float:      wpm.Flags.Floatable,
	engine.Amphibious: wpm.Flags.Amphibious,
}

// A Map is cells with flags, and a layer for each kind of unit that has asked.
type Map struct {
	Frame
	Pathing *wpm.File

	onlyWalk bool
	indexer  *engine.Indexer
	store    *derived.Store
	surfaces memo.Cache[engine.Unit, *meshground.Surface] // for any-angle routes without changes
	layers   [engine.Moves][engine.MaxUnitSize]struct {
		once  sync.Once
		layer atomic.Pointer[Layer]
	}
}

// New returns the map of some cells. With onlyWalk, their flags for other types of movement mean nothing.
func New(pathing *wpm.File, frame Frame, onlyWalk bool, indexer *engine.Indexer) *Map {
	return &Map{Frame: frame, Pathing: pathing, onlyWalk: onlyWalk, indexer: indexer}
}

// Flags returns those of a cell, and whether it is inside the grid. Outside, they allow nothing.
func (m *Map) Flags(c grid.Cell) (flags wpm.Flags, inside bool) {
	if c.X < 0 || c.X >= m.Pathing.Width || c.Y < 0 || c.Y >= m.Pathing.Height {
		return ^wpm.Blighted, false
	}
	return m.Pathing.Cells[c.Y*m.Pathing.Width+c.X], true
}

// Canonical implements [engine.Map].
func (m *Map) Canonical(u engine.Unit) engine.Unit {
	if u.Size == 1 {
		u.Size = 0
	}
	u.AnyAngle = u.AnyAngle || u.Radius > 0
	return u
}

// Parts implements [engine.Map].
func (m *Map) Parts() (parts []engine.Part) {
	for move := range m.layers {
		for size := range m.layers[move] {
			if layer := m.layers[move][size].layer.Load(); layer != nil {
				parts = append(parts, layer.Cells)
			}
		}
	}
	for _, surface := range m.surfaces.Values() {
		parts = append(parts, surface.Parts()...)
	}
	return parts
}

// Ground implements [engine.Map].
func (m *Map) Ground(
	ctx context.Context, w *engine.World, u engine.Unit, previous engine.Ground,
) (engine.Ground, error) {
	if u.Filter != (engine.Filter{}) {
		return nil, engine.ErrNoFlags
	}
	if u.AnyAngle {
		earlier, _ := previous.(*meshground.Surface)
		return m.anyAngle(ctx, w, u, earlier)
	}
	base, err := m.Base(u)
	if err != nil {
		return nil, err
	}
	earlier, _ := previous.(*Layer)
	return m.changed(base, w.Changes, u.Move, earlier), nil
}

// LayerIn returns the cells of a grid's world, with its changes, on which a unit of u's movement and size may stand.
func LayerIn(ctx context.Context, w *engine.World, u engine.Unit) (*Layer, error) {
	planner, err := w.Planner(ctx, engine.Unit{Move: u.Move, Size: u.Size})
	if err != nil {
		return nil, err
	}
	return planner.Ground.(*Layer), nil
}

// indexThreshold is the number of routes on a layer that are searched before an index is built in the background.
const indexThreshold = 2000

// Base is like [LayerIn] for the map without changes.
func (m *Map) Base(u engine.Unit) (*Layer, error) {
	switch {
	case u.Move >= engine.Moves:
		return nil, fmt.Errorf("%v is no type of movement", u.Move)
	case u.Move != engine.Walk && m.onlyWalk:
		return nil, fmt.Errorf("a Moving AI map has no layer to %v on", u.Move)
	case u.Size < 0 || u.Size > engine.MaxUnitSize:
		return nil, limit.OutOfRange(u.Size, engine.MaxUnitSize,
			"size must be from 1 to %d cells, not %d", engine.MaxUnitSize, u.Size)
	}
	size := max(u.Size, 1)
	slot := &m.layers[u.Move][size-1]
	slot.once.Do(func() {
		cells := grid.New(m.Pathing.Width, m.Pathing.Height, m.Pathing.Cells, Passes[u.Move]).ForSize(size)
		label := fmt.Sprintf("units of size %d that %v", size, u.Move)
		index := engine.NewLazyIndex(m.indexer, label, indexThreshold, cells.BuildIndex)
		layer := &Layer{Frame: m.Frame, Cells: cells, index: index}
		index.Load(m.store, layerName(u), layer.indexFields)
		slot.layer.Store(layer)
	})
	return slot.layer.Load(), nil
}
