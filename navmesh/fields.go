package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// StitchedFields stores a surface that was stitched from m in a prepared file.
// Or, given nil, it returns one that uses such a file in place. Only walkmap itself can call it.
func StitchedFields(c *flat.Codec, s *Surface, m *mesh.Mesh) *Surface {
	if s == nil {
		s = (&Surface{source: &source{mesh: m}}).derive(&polymesh.Mesh{})
		s.poly.Ground = &polymesh.Ground{}
		s.whole, s.built = s, s
	}
	flat.Value(c, &s.options)
	flat.Value(c, &s.tileSize)
	flat.Value(c, &s.firstStrip)
	flat.Slice(c, &s.alone)
	flat.Slice(c, &s.seams)
	s.poly.Ground.Fields(c)
	s.fields(c)
	if c.Reading() {
		s.seams = slices.Clone(s.seams) // a caller may iterate over them for longer than it holds the surface
		c.Check(len(s.alone) == m.Len() && s.firstStrip >= 0, "the surface is of other triangles")
		c.Check(!s.hasPatches() || len(s.poly.Triangles) == m.Len(), "the patches are of other triangles")
		c.Check(s.tileSize > 0 && s.tileSize <= math.MaxInt16 && min(s.options.Gap, s.options.Step) >= 0,
			"the options are out of range")
		s.findBranchings()
	}
	return s
}

// ErodedFields is like [StitchedFields] for a surface that was eroded from a stitched one.
func ErodedFields(c *flat.Codec, s, stitched *Surface) *Surface {
	if s == nil {
		s = stitched.derive(&polymesh.Mesh{Ground: stitched.poly.Ground})
		s.built = s
	}
	s.fields(c)
	return s
}

func (s *Surface) fields(c *flat.Codec) {
	s.poly.Fields(c)
	if c.Reading() && s.hasPatches() {
		for polygon := range s.poly.Polygons() {
			c.Check(s.poly.Polygon(polygon).Layer != polymesh.TopLayer, "a polygon has no patch")
		}
	}
	s.ownLandmarkFields(c)
	flat.Slice(c, &s.hints)
	c.Check(len(s.hints) == s.mesh.Len(), "the hints are for other triangles")
}
