package tileset

import (
	"slices"

	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/flat"
)

// Fields stores s, or fills the zero Summary from stored bytes. It keeps no reference to those.
func (s *Summary) Fields(c *flat.Codec) {
	flat.Value(c, &s.Tiles)
	flat.Value(c, &s.Polygons)
	flat.Value(c, &s.Disabled)
	flat.Value(c, &s.Agent)
	copied(c, &s.Marks)
	copied(c, &s.Connections)
	copied(c, &s.Dropped)
	copied(c, &s.OneSided)
	copied(c, &s.Open)
	if c.Reading() {
		same := detour.Set{Tiles: []detour.Tile{{Agent: s.Agent, Connections: s.Connections}}}
		c.Check(same.Validate() == nil, "the agent or an off-mesh connection is out of range")
	}
}

func copied[T any](c *flat.Codec, items *[]T) {
	flat.Slice(c, items)
	if c.Reading() {
		*items = slices.Clone(*items)
	}
}
