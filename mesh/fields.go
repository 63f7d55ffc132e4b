package mesh

import (
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
)

// Fields stores m in a prepared file, or makes the zero Mesh use such a file in place.
// Only walkmap itself can call it.
func (m *Mesh) Fields(c *flat.Codec) {
	flat.Slice(c, &m.triangles)
	flat.Slice(c, &m.singles)
	flat.Slice(c, &m.isFloor)
	flat.Value(c, &m.bounds)
	m.floors.fields(c, m.isFloor, 0)
	if c.Reading() {
		m.owner = c.Owner()
		m.finish()
		c.Check(m.hasSoundTriangles(), "a triangle is out of bounds, or a floor faces down")
	}
}

func (m *Mesh) hasSoundTriangles() bool {
	low, high := m.bounds.min, m.bounds.max
	if len(m.triangles)+len(m.singles) != m.Len() || min(len(m.triangles), len(m.singles)) > 0 ||
		!(max(-low.X, -low.Y, -low.Z, high.X, high.Y, high.Z) <= MaxCoordinate) {
		return false
	}
	for i, isFloor := range m.isFloor {
		t := m.Triangle(i)
		for k := range t {
			p := &t[k]
			if !(p.X >= low.X && p.X <= high.X && p.Y >= low.Y && p.Y <= high.Y && p.Z >= low.Z && p.Z <= high.Z) {
				return false
			}
		}
		if isFloor && !t.FacesUp() {
			return false
		}
	}
	return true
}

func (g *grid) fields(c *flat.Codec, isFloor []bool, depth int) {
	flat.Value(c, &g.area)
	flat.Value(c, &g.scaleX)
	flat.Value(c, &g.scaleZ)
	flat.Value(c, &g.columns)
	flat.Value(c, &g.rows)
	flat.Slice(c, &g.starts)
	flat.Slice(c, &g.entries)
	cells := slices.Sorted(maps.Keys(g.finer))
	var finer []*grid
	for _, cell := range cells {
		finer = append(finer, g.finer[cell])
	}
	flat.Slice(c, &cells)
	c.Check(depth <= maxNesting, "the grids of floors are nested too deeply")
	flat.Each(c, &finer, func(g *grid, c *flat.Codec) { g.fields(c, isFloor, depth+1) })
	if !c.Reading() {
		return
	}
	c.Check(len(finer) == len(cells) && g.isSound(isFloor), "the grid of floors is broken")
	g.finer = make(map[int]*grid, len(finer))
	for i := range min(len(finer), len(cells)) {
		g.finer[cells[i]] = finer[i]
	}
}

// isSound reports whether every lookup stays within the arrays, and finds only floors.
func (g *grid) isSound(isFloor []bool) bool {
	if g.starts == nil {
		return g.area == rect{minX: 1} && g.columns == 0 && g.rows == 0
	}
	reach := max(math.Abs(g.area.minX), math.Abs(g.area.minZ), math.Abs(g.area.maxX), math.Abs(g.area.maxZ))
	cells := len(g.starts) - 1
	return reach <= 2*MaxCoordinate && min(g.scaleX, g.scaleZ) > 0 && !math.IsInf(g.scaleX+g.scaleZ, 0) &&
		g.columns > 0 && g.rows > 0 && cells%g.columns == 0 && cells/g.columns == g.rows &&
		flat.AreStarts(g.starts, len(g.entries)) &&
		!slices.ContainsFunc(g.entries, func(e entry) bool {
			return uint(e.triangle) >= uint(len(isFloor)) || !isFloor[e.triangle]
		})
}
