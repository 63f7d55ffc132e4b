package meshground

import (
	"context"
	"fmt"

	"walkmap.example/walkmap/internal/derived"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// An origin is the section of a prepared file that a surface lies in. A surface that was built has the zero origin,
// and so nothing that refers to its polygons is looked for in the file.
type origin struct {
	store *derived.Store
	name  string
}

const stitchedName = "surface"

func erodedName(stitched string, radius float64) string {
	return fmt.Sprintf("%s with radius %v", stitched, radius)
}

// Use lets m take its surfaces from a store. Call it before m is used.
func (m *Map) Use(store *derived.Store) { m.store = store }

// loadStitched returns nil if the store has no usable surface.
func (m *Map) loadStitched() *Surface {
	s := &Surface{origin: origin{m.store, stitchedName}}
	if !m.store.Load(stitchedName, func(c *flat.Codec) { s.nav = m.surfaceFields(c, nil) }) {
		return nil
	}
	return s
}

func (m *Map) surfaceFields(c *flat.Codec, s *navmesh.Surface) *navmesh.Surface {
	if m.baking != nil {
		return navmesh.BakedFields(c, s, m.mesh)
	}
	return navmesh.StitchedFields(c, s, m.mesh)
}

// loadEroded returns nil unless s lies in a file that has a usable surface for the radius too.
func (s *Surface) loadEroded(radius float64) (eroded *navmesh.Surface, from origin) {
	return s.loadDerived(erodedName(s.origin.name, radius))
}

// loadDerived is like loadEroded for any surface that was built from s.
func (s *Surface) loadDerived(name string) (nav *navmesh.Surface, from origin) {
	from = origin{s.origin.store, name}
	if !from.store.Load(from.name, func(c *flat.Codec) { nav = navmesh.ErodedFields(c, nil, s.nav) }) {
		return nil, origin{}
	}
	return nav, from
}

// Save builds and writes what routes need for a canonical unit.
func (m *Map) Save(ctx context.Context, w *derived.Writer, u engine.Unit) error {
	ground, err := m.Ground(ctx, engine.NewWorld(m, nil), u, nil)
	if err != nil {
		return err
	}
	stitched, err := m.base(ctx, baseKey{}, nil)
	if err != nil {
		return err
	}
	w.Put(stitchedName, func(c *flat.Codec) { m.surfaceFields(c, stitched.nav) })
	if filter, _ := m.filterFor(u); filter != (engine.Filter{}) { // building the ground has checked it
		filtered, err := m.base(ctx, baseKey{filter: filter}, nil)
		if err != nil {
			return err
		}
		w.Put(filteredName(filter), func(c *flat.Codec) { navmesh.ErodedFields(c, filtered.nav, stitched.nav) })
		return filtered.saveFor(ctx, w, filteredName(filter), ground.(*Surface), u.Radius)
	}
	return stitched.saveFor(ctx, w, stitchedName, ground.(*Surface), u.Radius)
}

// saveFor writes what a unit needs beside the stitched surface s, which has been written under a name.
func (s *Surface) saveFor(ctx context.Context, w *derived.Writer, name string, ground *Surface, radius float64) error {
	if radius > 0 {
		name = erodedName(name, radius)
	}
	if err := ground.Prepare(ctx); err != nil {
		return err
	}
	if ground.nav != s.nav { // a tiny radius takes nothing away
		w.Put(name, func(c *flat.Codec) { navmesh.ErodedFields(c, ground.nav, s.nav) })
	} else if radius > 0 {
		return nil // without a section of its own, its index would not be looked for
	}
	return ground.index.Save(ctx, w, name, ground.indexFields)
}

func (s *Surface) indexFields(x *navmesh.Index, c *flat.Codec) { x.Fields(c, s.nav) }

// LoadLevel is like [Level] for a surface in a store, and returns nil if there is no usable one.
// Check lists what tells that it was made of these cells.
func LoadLevel(store *derived.Store, name string, cells Cells, check derived.Fields) *Surface {
	s := &Surface{cells: cells, floor: &mesh.Mesh{}, origin: origin{store, name}}
	if !store.Load(name, func(c *flat.Codec) { s.levelFields(c, check) }) {
		return nil
	}
	return s
}

// SaveLevel writes s, which is from [Level] or [LoadLevel], and the ground that it gives to a unit with a radius.
func (s *Surface) SaveLevel(
	ctx context.Context, w *derived.Writer, name string, check derived.Fields, ground *Surface, radius float64,
) error {
	w.Put(name, func(c *flat.Codec) { s.levelFields(c, check) })
	return s.saveFor(ctx, w, name, ground, radius)
}

func (s *Surface) levelFields(c *flat.Codec, check derived.Fields) {
	check(c)
	s.floor.Fields(c)
	if nav := navmesh.StitchedFields(c, s.nav, s.floor); c.Reading() {
		s.nav = nav
	}
}
