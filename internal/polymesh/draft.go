package polymesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A new tile is filled only halfway, so that edits find room in it.
const (
	filledPolygons = 1 << polygonBits / 2
	filledEdges    = 1<<vertexBits/2 - MaxSides
)

// A Draft is a mesh in the making: a new one, or an edit of another. Numbers stay valid until it is finished.
type Draft struct {
	Mesh
	from      *Mesh      // nil in a new mesh
	copied    []int32    // the tiles that are the draft's own
	positions []mesh.Vec // see Add
	removed   []int32
	homes     []int32 // the tiles in which new polygons are put first
}

// NewDraft starts a mesh with no polygons.
func NewDraft(ground *Ground, radius float64) *Draft {
	return &Draft{Mesh: Mesh{Ground: ground, Radius: radius}}
}

// Edit starts a mesh that is like m.
func (m *Mesh) Edit() *Draft {
	d := &Draft{from: m, Mesh: Mesh{
		Ground: m.Ground, Radius: m.Radius, edited: true,
		Tiles: slices.Clone(m.Tiles), summaries: slices.Clone(m.summaries), components: slices.Clone(m.components),
	}}
	if !m.edited {
		for i := range d.summaries {
			d.summaries[i].ownBytes = 0
		}
	}
	return d
}

// own returns a tile that may be changed.
func (d *Draft) own(tile int32) *Tile {
	t := d.Tiles[tile]
	if d.from == nil || int(tile) >= len(d.from.Tiles) || t != d.from.Tiles[tile] {
		return t
	}
	room := 0
	if slices.Contains(d.homes, tile) {
		room = usualEdit
	}
	d.Tiles[tile] = &Tile{
		Polygons: withRoom(t.Polygons, room),
		Edges:    withRoom(t.Edges, 4*room),
		Vertices: withRoom(t.Vertices, room),
		Forks:    slices.Clone(t.Forks),
		bounds:   t.bounds,
	}
	d.copied = append(d.copied, tile)
	return d.Tiles[tile]
}

// usualEdit is about how many polygons and vertices a rounded obstacle adds.
const usualEdit = 48

func withRoom[T any](items []T, room int) []T { return append(make([]T, 0, len(items)+room), items...) }

func (d *Draft) ownEdge(e int32) *Edge {
	d.own(tileOf(PolygonOf(e)))
	return d.Edge(e)
}

func (d *Draft) ownVertex(v int32) *Vertex {
	d.own(v >> vertexBits)
	return d.Vertex(v)
}

func (d *Draft) newTile() int32 {
	d.Tiles = append(d.Tiles, &Tile{})
	d.summaries = append(d.summaries, summary{})
	d.copied = append(d.copied, int32(len(d.Tiles)-1))
	return int32(len(d.Tiles) - 1)
}

// Remove takes a polygon away. Each edge that led to it must be joined to a new polygon, or be removed as well.
func (d *Draft) Remove(polygon int32) {
	d.removed = append(d.removed, polygon)
	const mostHomes = 32 // each new polygon looks through them
	if len(d.homes) < mostHomes && !slices.Contains(d.homes, tileOf(polygon)) {
		d.homes = append(d.homes, tileOf(polygon))
	}
}

// AddPosition returns a number for a corner's place in the world, to give to [Draft.Add].
func (d *Draft) AddPosition(p mesh.Vec) int32 {
	d.positions = append(d.positions, p)
	return int32(len(d.positions) - 1)
}

// Add adds a polygon that has walls all round, and returns its number. Of p it takes the kind, and in an edit
// the origin. Until the draft is finished, each edge holds the complement of its position in place of a vertex.
func (d *Draft) Add(p Polygon, corners []geom.Vec, positions []int32) int32 {
	tile := d.tileFor(corners[0])
	t := d.own(tile)
	polygon := tile<<polygonBits | int32(len(t.Polygons))
	p.First, p.Sides, p.Component = uint16(len(t.Edges)), uint8(len(corners)), None
	if d.from == nil {
		p.Origin, p.Carved = polygon, false
	}
	t.Polygons = append(t.Polygons, p)
	for i, at := range corners {
		t.Edges = append(t.Edges, Edge{int32(at.X), int32(at.Y), ^positions[i], None})
	}
	return polygon
}

// tileFor returns the tile for a new polygon.
func (d *Draft) tileFor(at geom.Vec) int32 {
	if d.from == nil {
		last := len(d.Tiles) - 1
		if last >= 0 && len(d.Tiles[last].Polygons) < filledPolygons && len(d.Tiles[last].Edges) < filledEdges {
			return int32(last)
		}
		tile := d.newTile()
		d.Tiles[tile].Polygons = make([]Polygon, 0, filledPolygons)
		d.Tiles[tile].Edges = make([]Edge, 0, filledEdges+MaxSides)
		return tile
	}
	isFull := func(tile int32) bool { return len(d.Tiles[tile].Polygons) == 1<<polygonBits }
	d.homes = slices.DeleteFunc(d.homes, isFull)
	if len(d.homes) == 0 {
		tile := int32(slices.IndexFunc(d.Tiles, func(t *Tile) bool { return len(t.Polygons) == 0 }))
		if tile == None {
			tile = d.newTile()
		}
		d.homes = append(d.homes, tile)
	}
	for _, tile := range d.homes {
		if d.summaries[tile].inFloats().Distance(at) == 0 {
			return tile
		}
	}
	return d.homes[0]
}

// Join makes two edges lead to each other.
func (d *Draft) Join(a, b int32) {
	d.ownEdge(a).Across = b
	d.ownEdge(b).Across = a
}

// Fork joins pairs of edges that do not match one to one. Stepping back and forth
// over an edge costs nothing, so whatever is linked by way of others is linked outright.
func (d *Draft) Fork(links [][2]int32) {
	across := map[int32][]int32{}
	var edges []int32
	for _, link := range links {
		for i, e := range link {
			if across[e] == nil {
				edges = append(edges, e)
			}
			if !slices.Contains(across[e], link[1-i]) {
				across[e] = append(across[e], link[1-i])
			}
		}
	}
	for _, e := range edges {
		list := across[e]
		for i := 0; i < len(list); i++ {
			for _, back := range across[list[i]] {
				for _, ahead := range across[back] {
					if !slices.Contains(list, ahead) {
						list = append(list, ahead)
					}
				}
			}
		}
		t := d.own(tileOf(PolygonOf(e)))
		d.Edge(e).Across = forkIndex(int32(len(t.Forks)))
		t.Forks = append(append(t.Forks, int32(len(list))), list...)
	}
}
