package polymesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// Polygons are found by their boxes, on three levels: groups of tiles, tiles and polygons.
// Each level is a flat array that is read through, so an edit has no tree to rebuild.

const tilesPerGroup = 32

// A box is a closed rectangle of the lattice.
type box struct{ minX, minZ, maxX, maxZ int32 }

var emptyBox = box{math.MaxInt32, math.MaxInt32, math.MinInt32, math.MinInt32}

// A summary is what the whole mesh needs to know of a tile.
type summary struct {
	box
	leastCost float32
	ownBytes  int32 // 0 if the tile is shared with the mesh that was built
}

func (b box) union(c box) box {
	return box{min(b.minX, c.minX), min(b.minZ, c.minZ), max(b.maxX, c.maxX), max(b.maxZ, c.maxZ)}
}

func (b *box) meets(c *box) bool {
	return b.minX <= c.maxX && c.minX <= b.maxX && b.minZ <= c.maxZ && c.minZ <= b.maxZ
}

func (b box) inFloats() boxtree.Box {
	return boxtree.Box{
		Min: geom.Vec{X: float64(b.minX), Y: float64(b.minZ)},
		Max: geom.Vec{X: float64(b.maxX), Y: float64(b.maxZ)},
	}
}

func boxAround(b boxtree.Box) box {
	whole := func(v float64) int32 { return int32(min(max(v, -2*planar.Reach), 2*planar.Reach)) }
	return box{
		whole(math.Floor(b.Min.X)), whole(math.Floor(b.Min.Y)),
		whole(math.Ceil(b.Max.X)), whole(math.Ceil(b.Max.Y)),
	}
}

// Bounds returns the box round a polygon.
func (m *Mesh) Bounds(polygon int32) boxtree.Box {
	return m.Tiles[tileOf(polygon)].bounds[slotOf(polygon)].inFloats()
}

// Extent returns the box round all polygons.
func (m *Mesh) Extent() boxtree.Box {
	whole := emptyBox
	for _, group := range m.groups {
		whole = whole.union(group)
	}
	return whole.inFloats()
}

// InBox appends the polygons whose bounds meet a box, ascending.
func (m *Mesh) InBox(dst []int32, within boxtree.Box) []int32 {
	b := boxAround(within)
	for group := range m.groups {
		if !m.groups[group].meets(&b) {
			continue
		}
		for tile := group * tilesPerGroup; tile < min((group+1)*tilesPerGroup, len(m.Tiles)); tile++ {
			if !m.summaries[tile].meets(&b) {
				continue
			}
			bounds := m.Tiles[tile].bounds
			for slot := range bounds {
				// One branch for all four sides: each alone would be a coin toss.
				if c := &bounds[slot]; (b.maxX-c.minX)|(c.maxX-b.minX)|(b.maxZ-c.minZ)|(c.maxZ-b.minZ) >= 0 {
					dst = append(dst, int32(tile<<polygonBits|slot))
				}
			}
		}
	}
	return dst
}

// At appends to an empty dst the polygons that hold p, or miss it by no more than slack.
func (m *Mesh) At(dst []int32, p geom.Vec, slack float64) []int32 {
	dst = m.InBox(dst, boxtree.Box{Min: p, Max: p}.Grow(slack))
	return slices.DeleteFunc(dst, func(polygon int32) bool { return !m.IsNear(polygon, p, slack) })
}

// Near offers the polygons whose bounds are within reach of p to visit, in ever wider rings.
// Visit returns the reach from then on, so that the search narrows as it finds things.
func (m *Mesh) Near(p geom.Vec, reach float64, visit func(polygon int32) float64) {
	const (
		firstRing = planar.Reach >> 10 // about a polygon of a large zone
		growth    = 4
	)
	var buffer [256]int32
	nearest, near := m.Extent().Distance(p), buffer[:0]
	for inner, width := -1.0, float64(firstRing); inner < reach; width *= growth {
		outer := min(reach, nearest+width)
		if width > growth*planar.Reach { // the lattice is no wider
			outer = math.Inf(1)
		}
		near = m.InBox(near[:0], boxtree.Box{Min: p, Max: p}.Grow(outer))
		for _, polygon := range near {
			if away := m.Bounds(polygon).Distance(p); away > inner && away <= min(outer, reach) {
				reach = visit(polygon)
			}
		}
		inner = outer
	}
}

// summarize sets the bounds of a tile's polygons, and returns its summary.
func (t *Tile) summarize() summary {
	s := summary{box: emptyBox, leastCost: float32(math.Inf(1))}
	t.bounds = make([]box, len(t.Polygons))
	for slot, p := range t.Polygons {
		b := emptyBox
		for _, e := range t.Edges[p.First : p.First+uint16(p.Sides)] {
			b = b.union(box{e.X, e.Z, e.X, e.Z})
		}
		t.bounds[slot] = b
		s.box = s.union(b)
		s.leastCost = min(s.leastCost, p.Cost)
	}
	s.ownBytes = int32(t.bytes())
	return s
}

// summarize works out what follows from the summaries of the tiles.
func (m *Mesh) summarize() {
	m.groups = slices.Repeat([]box{emptyBox}, (len(m.Tiles)+tilesPerGroup-1)/tilesPerGroup)
	m.leastCost = math.Inf(1)
	m.ownBytes = bytesOf(m.Tiles) + bytesOf(m.summaries) + bytesOf(m.groups) + bytesOf(m.components)
	for tile, s := range m.summaries {
		m.ownBytes += int(s.ownBytes)
		m.groups[tile/tilesPerGroup] = m.groups[tile/tilesPerGroup].union(s.box)
		if float64(s.leastCost) < m.leastCost {
			m.leastCost = float64(s.leastCost)
		}
	}
}
