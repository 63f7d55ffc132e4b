package tileset

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// A grid is square tiles, in lattice units. Their borders run between the lattice's points.
type grid struct {
	origin geom.Vec
	side   float64
}

type cell = [2]int32

func (g grid) cellOf(p geom.Vec) cell {
	p = p.Sub(g.origin)
	return cell{int32(math.Floor(p.X / g.side)), int32(math.Floor(p.Y / g.side))}
}

// chooseGrid returns the largest tiles that are not too full. A small mesh gets one, and is not cut at all.
func (x *exporter) chooseGrid() grid {
	const (
		usualEdges = 24_000 // with those that the borders add, Detour's 16 bits are then enough
		mostHalved = 10
		margin     = 1237.5
		spare      = 1.0137 // keeps borders off the middle and the quarters, which walls tend to run along
	)
	whole := boxtree.Around()
	for i := range x.vertices {
		whole = whole.Union(boxtree.Around(x.vertices[i].at))
	}
	low, size := geom.Vec{X: math.Floor(whole.Min.X), Y: math.Floor(whole.Min.Y)}, whole.Size()
	g := grid{low.Sub(geom.Vec{X: margin, Y: margin}), math.Ceil(spare*max(size.X, size.Y) + 2*margin)}
	for range mostHalved {
		counts, most := map[cell]int{}, 0
		for e := range int32(len(x.edges)) {
			c := g.cellOf(x.from(e))
			counts[c]++
			most = max(most, counts[c])
		}
		if most <= cmp.Or(x.TileEdges, usualEdges) {
			break
		}
		g.side = math.Ceil(g.side / 2)
	}
	return g
}

// cutAtBorder cuts a face along one of the borders that pass through it.
func (x *exporter) cutAtBorder(ring []int32) bool {
	bounds := x.boundsOf(ring)
	for axis := range 2 {
		origin := *coordinate(&x.grid.origin, axis)
		low, high := *coordinate(&bounds.Min, axis), *coordinate(&bounds.Max, axis)
		border := origin + x.grid.side*math.Round(((low+high)/2-origin)/x.grid.side)
		if low < border && border < high {
			x.cutAlong(ring, axis, border)
			return true
		}
	}
	return false
}

// A slot is where a face lies in the set.
type slot struct {
	cell    cell
	polygon int
}

func (x *exporter) makeTiles(ctx context.Context) (*detour.Set, error) {
	slots, members := make([]slot, len(x.faces)), map[cell][]int32{}
	var ring []int32
	lowest := math.Inf(1)
	for f := range int32(len(x.faces)) {
		ring = x.ring(ring[:0], f)
		c := x.grid.cellOf(x.boundsOf(ring).Centre())
		slots[f] = slot{c, len(members[c])}
		members[c] = append(members[c], f)
		lowest = min(lowest, x.start(ring[0]).position.Y)
	}
	side := float32(x.grid.side / x.Scale)
	set := &detour.Set{Origin: narrow(x.World(x.grid.origin, lowest)), TileWidth: side, TileDepth: side}
	byRow := func(a, b cell) int { return cmp.Or(cmp.Compare(a[1], b[1]), cmp.Compare(a[0], b[0])) }
	for _, c := range slices.SortedFunc(maps.Keys(members), byRow) {
		t := detour.Tile{X: c[0], Z: c[1], Agent: x.Agent}
		numbers := map[int32]uint16{}
		for _, f := range members[c] {
			x.addPolygon(&t, x.ring(ring[:0], f), slots, numbers)
		}
		if len(t.Polygons) > detour.MaxTilePolygons || len(t.Vertices) > detour.MaxTileVertices {
			return nil, format.OverLimit("", "too many polygons lie close together for a tile of Detour")
		}
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		set.Tiles = append(set.Tiles, t)
	}
	return set, nil
}

// addPolygon adds a face to its tile, whose vertices have the given numbers.
func (x *exporter) addPolygon(t *detour.Tile, ring []int32, slots []slot, numbers map[int32]uint16) {
	mark := x.markOf(x.sourceOf(ring))
	p := detour.Polygon{Corners: uint8(len(ring)), Flags: mark.Flags, Area: mark.Area}
	for i, e := range ring {
		k, end := len(ring)-1-i, x.edges[x.edges[e].next].vertex // Detour's polygons run the other way round
		if _, known := numbers[end]; !known {
			numbers[end] = uint16(len(t.Vertices))
			t.Vertices = append(t.Vertices, narrow(x.vertices[end].position))
		}
		p.Vertices[k] = numbers[end]
		if twin := x.edges[e].twin; twin != none {
			p.Neighbours[k] = neighbourAt(t, slots[x.edges[twin].face])
		}
	}
	x.addDetail(t, &p, ring)
	t.Polygons = append(t.Polygons, p)
}

func neighbourAt(t *detour.Tile, s slot) uint16 {
	switch {
	case s.cell[0] > t.X:
		return detour.Portal | detour.PlusX
	case s.cell[0] < t.X:
		return detour.Portal | detour.MinusX
	case s.cell[1] > t.Z:
		return detour.Portal | detour.PlusZ
	case s.cell[1] < t.Z:
		return detour.Portal | detour.MinusZ
	}
	return uint16(s.polygon + 1)
}

// addConnections gives each to the tile in which it starts, and returns how many Detour would not take.
func (x *exporter) addConnections(set *detour.Set) (lost int) {
	tiles := map[cell]*detour.Tile{}
	for i := range set.Tiles {
		tiles[cell{set.Tiles[i].X, set.Tiles[i].Z}] = &set.Tiles[i]
	}
	cellOf := func(p detour.Vec) cell { return x.grid.cellOf(x.Scaled(widen(p))) }
	for _, c := range x.Connections {
		from, to := cellOf(c.From), cellOf(c.To)
		apart := max(from[0]-to[0], to[0]-from[0], from[1]-to[1], to[1]-from[1])
		if tiles[from] == nil || tiles[to] == nil || apart > 1 {
			lost++
			continue
		}
		tiles[from].Connections = append(tiles[from].Connections, c)
	}
	return lost
}
