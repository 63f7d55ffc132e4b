package polymesh

import (
	"math"
	"slices"
	"sync"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// Fields stores g, or makes the zero Ground use stored bytes in place.
func (g *Ground) Fields(c *flat.Codec) {
	flat.Value(c, &g.Lattice)
	flat.Value(c, &g.Step)
	flat.Value(c, &g.Gap)
	flat.Value(c, &g.Tolerance)
	flat.Value(c, &g.level)
	flat.Slice(c, &g.Points)
	flat.Slice(c, &g.Triangles)
	flat.Slice(c, &g.Patches)
	runs := (len(g.Triangles) + facetsPerRun - 1) / facetsPerRun
	flat.Optional(c, &g.runs, func(t *boxtree.Tree, c *flat.Codec) { t.Fields(c, runs) })
	flat.Optional(c, &g.slivers, func(t *boxtree.Tight, c *flat.Codec) { t.Fields(c, len(g.Triangles)) })
	if c.Reading() {
		g.owner = c.Owner()
		c.Check(g.hasSoundLattice(), "the lattice or a tolerance is out of range")
		c.Check(g.hasSoundFacets(), "a facet is out of range, or not anticlockwise")
		c.Check(g.hasSoundPatches(), "a patch is empty or out of range")
	}
}

func (g *Ground) hasSoundLattice() bool {
	fraction, _ := math.Frexp(g.Scale)
	return fraction == 0.5 && g.Scale*mesh.MaxCoordinate >= 1 && g.Scale*LeastWidth <= 4*planar.Reach &&
		g.Origin.Length() <= 2*mesh.MaxCoordinate &&
		min(g.Step, g.Gap, g.Tolerance) >= 0 && g.Tolerance <= planar.Reach
}

func (g *Ground) hasSoundPatches() bool {
	for i := 1; i < len(g.Patches); i++ {
		if g.Patches[i] == g.Patches[i-1] {
			return false
		}
	}
	return g.Patches == nil || flat.AreStarts(g.Patches, len(g.Triangles))
}

func (g *Ground) hasSoundFacets() bool {
	outside := func(p Point) bool { return !onLattice(p.X, p.Z) || !isCoordinate(p.Height) }
	if g.runs == nil || g.level && len(g.Points) == 0 || slices.ContainsFunc(g.Points, outside) {
		return false
	}
	for _, t := range g.Triangles {
		if uint(max(uint32(t[0]), uint32(t[1]), uint32(t[2]))) >= uint(len(g.Points)) {
			return false
		}
		a, b, c := &g.Points[t[0]], &g.Points[t[1]], &g.Points[t[2]]
		if turn(a.X, a.Z, b.X, b.Z, c.X, c.Z) <= 0 {
			return false
		}
	}
	return true
}

// Fields stores m, which was built and not edited, but not its Ground.
// Or it makes a Mesh that has only its Ground use stored bytes in place, which have the same owner.
func (m *Mesh) Fields(c *flat.Codec) {
	flat.Value(c, &m.Radius)
	flat.Slice(c, &m.components)
	flat.Each(c, &m.Tiles, (*Tile).fields)
	if !c.Reading() {
		return
	}
	c.Check(m.Radius >= 0 && m.Radius <= 2*planar.Reach, "the radius is out of range")
	c.Fail(m.checkStructure())
	for tile, t := range m.Tiles {
		s, sound := t.storedSummary(tile)
		c.Check(sound, "a polygon has the origin of another, or lacks its box")
		m.summaries = append(m.summaries, s)
	}
	m.summarize()
	m.ranks = sync.OnceValue(m.rank)
}

func (t *Tile) fields(c *flat.Codec) {
	flat.Slice(c, &t.Polygons)
	flat.Slice(c, &t.Edges)
	flat.Slice(c, &t.Vertices)
	flat.Slice(c, &t.Forks)
	flat.Slice(c, &t.bounds)
}

// storedSummary is like summarize for a tile that has its bounds, and that no edit has touched.
func (t *Tile) storedSummary(tile int) (s summary, sound bool) {
	s = summary{box: emptyBox, leastCost: float32(math.Inf(1)), ownBytes: int32(t.bytes())}
	for slot := range t.Polygons {
		p := &t.Polygons[slot]
		if slot >= len(t.bounds) || p.Origin != PolygonAt(tile, slot) || p.Carved {
			return s, false
		}
		s.box = s.union(t.bounds[slot])
		s.leastCost = min(s.leastCost, p.Cost)
	}
	return s, true
}
