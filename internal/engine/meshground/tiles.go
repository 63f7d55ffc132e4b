package meshground

import (
	"context"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/tileset"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// tiles are the ground of a Detour mesh, which is not stitched.
type tiles struct {
	linked *Surface
	marks  []tileset.Mark // by triangle
	flags  []uint16       // each value that there is
}

// Linked returns the ground of a Detour mesh's polygons, whose detail triangles are m.
func Linked(m *mesh.Mesh, polygons *polymesh.Mesh) *Surface {
	return &Surface{nav: navmesh.Internal.Linked(m, polygons)}
}

// LoadLinked is like [Linked] for polygons in a store, and returns nil if there are no usable ones.
func LoadLinked(store *derived.Store, m *mesh.Mesh) *Surface {
	s := (&Map{mesh: m, store: store}).loadStitched()
	if s == nil || s.Polymesh().Mesh().Patches == nil {
		return nil
	}
	return s
}

// Export returns the tiles of s.
func (s *Surface) Export(ctx context.Context, opts tileset.ExportOptions) (*detour.Set, []string, error) {
	return tileset.Export(ctx, s.Polymesh().Mesh(), opts)
}

func filteredName(f engine.Filter) string {
	return fmt.Sprintf("%s including %#x and excluding %#x", stitchedName, f.Include, f.Exclude)
}

// UseTiles gives m the ground of a Detour mesh, the mark of each triangle, and all the flags among those.
// An area stands for a texture index. Call it before m is used.
func (m *Map) UseTiles(linked *Surface, marks []tileset.Mark, flags []uint16) {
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
