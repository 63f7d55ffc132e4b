package mesh

import (
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/geom"
)

// Fields stores m in a prepared file, or makes the zero Mesh use such a file in place.
// Only walkmap itself can call it.
func (m *Mesh) Fields(c *flat.Codec) {
	flat.Slice(c, &m.triangles)
	flat.Slice(c, &m.singles.corners)
	flat.Slice(c, &m.singles.points)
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
	low, high, corners := m.bounds.min, m.bounds.max, m.singles.corners
	return len(m.triangles)+len(corners) == m.Len() && min(len(m.triangles), len(corners)) == 0 &&
		max(-low.X, -low.Y, -low.Z, high.X, high.Y, high.Z) <= MaxCoordinate && m.hasSoundSingles() && m.hasSoundDoubles()
}

func (m *Mesh) hasSoundSingles() bool {
	s := &m.singles
	if slices.ContainsFunc(s.points, func(p single) bool { return !m.bounds.holds(p.vec()) }) {
		return false
	}
	for i, corners := range s.corners {
		if uint(max(uint32(corners[0]), uint32(corners[1]), uint32(corners[2]))) >= uint(len(s.points)) {
			return false
		}
		if a, b, c := s.of(i); m.isFloor[i] && geom.Orient(a.vec().plan(), b.vec().plan(), c.vec().plan()) >= 0 {
			return false
		}
	}
	return true
}

func (m *Mesh) hasSoundDoubles() bool {
	for i, t := range m.triangles {
		if !m.bounds.holds(t[0]) || !m.bounds.holds(t[1]) || !m.bounds.holds(t[2]) || m.isFloor[i] && !t.FacesUp() {
			return false
		}
	}
	return true
}

func (b *box) holds(p Vec) bool {
	return p.X >= b.min.X && p.X <= b.max.X && p.Y >= b.min.Y && p.Y <= b.max.Y && p.Z >= b.min.Z && p.Z <= b.max.Z
}

func (g *grid) fields(c *flat.Codec, isFloor []bool, depth int) {
	flat.Value(c, &g.area)
	flat.Value(c, &g.scaleX)
	flat.Value(c, &g.scaleZ)
	flat.Value(c, &g.columns)
	flat.Value(c, &g.rows)
	flat.Slice(c, &g.cells)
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
	if g.cells == nil {
		return g.area == rect{minX: 1} && g.columns == 0 && g.rows == 0
	}
	reach := max(math.Abs(g.area.minX), math.Abs(g.area.minZ), math.Abs(g.area.maxX), math.Abs(g.area.maxZ))
	cells, end := len(g.cells)-1, int32(0)
	for _, cell := range g.cells {
		if cell.start < end || uint(cell.likeliest) >= uint(len(isFloor)) {
			return false
		}
		end = cell.start
	}
	return reach <= 2*MaxCoordinate && min(g.scaleX, g.scaleZ) > 0 && !math.IsInf(g.scaleX+g.scaleZ, 0) &&
		g.columns > 0 && g.rows > 0 && cells%g.columns == 0 && cells/g.columns == g.rows &&
		int(end) == len(g.entries) &&
		!slices.ContainsFunc(g.entries, func(e entry) bool {
			return uint(e.triangle) >= uint(len(isFloor)) || !isFloor[e.triangle]
		})
}
