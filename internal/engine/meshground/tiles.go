package meshground

import (
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/tileset"
	"walkmap.example/walkmap/navmesh"
)

// tiles are the ground of a Detour mesh, which is not stitched.
type tiles struct {
	linked *navmesh.Surface
	marks  []tileset.Mark // by triangle
	flags  []uint16       // each value that there is
}

// UseTiles gives m the surface of a Detour mesh, the mark of each triangle, and all the flags among those.
// An area stands for a texture index. Call it before m is used.
func (m *Map) UseTiles(linked *navmesh.Surface, marks []tileset.Mark, flags []uint16) {
	m.tiles = &tiles{linked, marks, flags}
	m.textures = func() []int32 {
		areas := make([]int32, len(marks))
		for i := range marks {
			areas[i] = int32(marks[i].Area)
		}
		return areas
	}
	_, _ = m.base(context.Background(), baseKey{}, nil) // so that it is counted; there is nothing left to fail
}

// filterFor returns the zero filter for one that takes all the ground, so that their units share a surface.
func (m *Map) filterFor(u engine.Unit) (engine.Filter, error) {
	switch {
	case u.Filter == engine.Filter{}:
	case m.tiles == nil:
		return u.Filter, engine.ErrNoFlags
	case slices.ContainsFunc(m.tiles.flags, func(flags uint16) bool { return !u.Passes(flags) }):
		return u.Filter, nil
	}
	return engine.Filter{}, nil
}

// filtered returns the factors of the triangles, with an infinite one where a filter does not pass.
func (m *Map) filtered(filter engine.Filter, costs *engine.Costs) func(triangle int) float64 {
	factor := func(int) float64 { return 1 }
	if costs != nil {
		factor = m.factors(costs)
	}
	if filter == (engine.Filter{}) {
		return factor
	}
	return func(triangle int) float64 {
		if !filter.Passes(m.tiles.marks[triangle].Flags) {
			return math.Inf(1)
		}
		return factor(triangle)
	}
}
