package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/mesh"
)

// BakedFields is like [StitchedFields] for a surface that was baked from raw. Only walkmap itself can call it.
func BakedFields(c *flat.Codec, s *Surface, raw *mesh.Mesh) *Surface {
	floors, b := &mesh.Mesh{}, &baking{raw: raw}
	if s != nil {
		floors, b = s.mesh, s.baking
	}
	floors.Fields(c)
	flat.Value(c, &b.options)
	flat.Value(c, &b.inside)
	flat.Slice(c, &b.sources)
	s = StitchedFields(c, s, floors)
	if c.Reading() {
		s.baking = b
		isAmiss := func(triangle int32) bool { return triangle < 0 || int(triangle) >= raw.Len() }
		c.Check(len(b.sources) == floors.Len() && !slices.ContainsFunc(b.sources, isAmiss),
			"the floors are of other triangles")
		c.Fail(b.options.check())
	}
	return s
}
