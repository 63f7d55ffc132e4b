// Package polymesh is the navigation mesh as plain data: convex polygons on one lattice, their
// neighbours, a cost for each, and the triangles that give their heights. Stitching produces one,
// carving derives one from another, and the searches read them.
//
// Polygons are kept in tiles of a few hundred. A tile is arrays of fixed-width numbers with no pointers.
// A mesh never changes: an edit copies the tiles that it touches, and shares the rest.
// No polygon is clipped to its tile, so tiles show in no answer.
package polymesh

import (
	"iter"
	"unsafe"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// None stands for a missing polygon, edge or vertex.
const None = planar.None

// A polygon's number is its tile and its slot there, and so is a vertex's.
// An edge's number is its polygon and its side, so it outlasts changes to the other polygons of the tile.
const (
	sideBits    = 6
	polygonBits = 8
	vertexBits  = 10

	// MaxSides is the limit on the edges of a polygon.
	MaxSides = 1 << sideBits
	// MaxTiles is how many tiles the numbers of edges have room for.
	MaxTiles = 1 << (31 - polygonBits - sideBits)
)

// A Mesh is walkable ground as convex polygons. It is read-only and safe for concurrent use.
type Mesh struct {
	*Ground
	Tiles  []*Tile
	Radius float64 // by how much it is eroded, in lattice units

	summaries  []summary // by tile
	groups     []box     // each round tilesPerGroup tiles
	leastCost  float64
	components []component // by label
	ranks      func() *ranking
	ownBytes   int
	edited     bool
}

// A Tile is some polygons that lie near each other.
type Tile struct {
	Polygons []Polygon
	Edges    []Edge
	Vertices []Vertex
	Forks    []int32 // lists of edges, each after its length
	bounds   []box   // by polygon
}

// A Polygon is convex and anticlockwise.
type Polygon struct {
	Kind
	Component int32 // the label of its connected component
	// Origin is its number in the mesh that was built, before any edit.
	// If it is Carved, that is one of the polygons that were carved along with it.
	Origin int32
	First  uint16 // in the tile's edges
	Sides  uint8
	WayOut uint8 // in a dead end, the side that leads out of it; otherwise NoWayOut
	Carved bool
}

// NoWayOut marks a polygon that is no dead end.
const NoWayOut = MaxSides

// A Kind is what must be equal for two bits of ground to share a polygon.
type Kind struct {
	Layer Layer
	Cost  float32 // of a unit of length
}

// An Edge runs from its vertex to that of the polygon's next edge.
//
// Where a ramp lifts off a floor that goes on beneath it, one edge leads to
// both. Such edges, on either side, form a fork.
type Edge struct {
	X, Z   int32 // where it starts
	Vertex int32
	Across int32 // the same edge of the neighbour; None at a wall; below that, a place in the tile's forks
}

// From returns where e starts.
func (e *Edge) From() geom.Vec { return geom.Vec{X: float64(e.X), Y: float64(e.Z)} }

// IsWall reports whether the ground ends at e.
func (e *Edge) IsWall() bool { return e.Across == None }

// IsFork reports whether e is part of a fork.
func (e *Edge) IsFork() bool { return e.Across < None }

// PolygonOf returns the polygon of an edge.
func PolygonOf(edge int32) int32 { return edge >> sideBits }

// SideOf returns which of its polygon's edges an edge is.
func SideOf(edge int32) int { return int(edge & (MaxSides - 1)) }

// EdgeOf returns one of a polygon's edges.
func EdgeOf(polygon int32, side int) int32 { return polygon<<sideBits | int32(side) }

// PolygonAt returns the number of the polygon in a slot of a tile.
func PolygonAt(tile, slot int) int32 { return int32(tile<<polygonBits | slot) }

func tileOf(polygon int32) int32 { return polygon >> polygonBits }
func slotOf(polygon int32) int32 { return polygon & (1<<polygonBits - 1) }

// Polygon returns a polygon by its number. The caller must not change it, nor what the other methods return.
func (m *Mesh) Polygon(polygon int32) *Polygon {
	return &m.Tiles[tileOf(polygon)].Polygons[slotOf(polygon)]
}

// Has reports whether there is a polygon of that number.
func (m *Mesh) Has(polygon int32) bool {
	tile := int(tileOf(polygon))
	return polygon >= 0 && tile < len(m.Tiles) && int(slotOf(polygon)) < len(m.Tiles[tile].Polygons)
}

// Edges returns the edges of a polygon, by side.
func (m *Mesh) Edges(polygon int32) []Edge {
	t := m.Tiles[tileOf(polygon)]
	p := &t.Polygons[slotOf(polygon)]
	return t.Edges[p.First : p.First+uint16(p.Sides)]
}

// Edge returns an edge by its number.
func (m *Mesh) Edge(e int32) *Edge {
	t := m.Tiles[e>>(sideBits+polygonBits)]
	return &t.Edges[int(t.Polygons[slotOf(PolygonOf(e))].First)+SideOf(e)]
}

// Vertex returns a vertex by its number.
func (m *Mesh) Vertex(v int32) *Vertex {
	return &m.Tiles[v>>vertexBits].Vertices[v&(1<<vertexBits-1)]
}

// SplitVertex returns the tile of a vertex, and its slot there.
func SplitVertex(v int32) (tile, slot int32) { return v >> vertexBits, v & (1<<vertexBits - 1) }

// Vertices yields the numbers of all vertices, ascending.
func (m *Mesh) Vertices() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for tile, t := range m.Tiles {
			for slot := range t.Vertices {
				if !yield(int32(tile<<vertexBits | slot)) {
					return
				}
			}
		}
	}
}

// Position returns where edge e starts in the world.
func (m *Mesh) Position(e int32) mesh.Vec { return m.Vertex(m.Edge(e).Vertex).Position }

// Next returns the edge that follows e in its polygon.
func (m *Mesh) Next(e int32) int32 {
	if SideOf(e)+1 == int(m.Polygon(PolygonOf(e)).Sides) {
		return e - int32(SideOf(e))
	}
	return e + 1
}

// Prev returns the edge that precedes e in its polygon.
func (m *Mesh) Prev(e int32) int32 {
	if SideOf(e) == 0 {
		return e + int32(m.Polygon(PolygonOf(e)).Sides) - 1
	}
	return e - 1
}

// Ends returns where edge e starts and ends.
func (m *Mesh) Ends(e int32) (from, to geom.Vec) {
	edges, next := m.Edges(PolygonOf(e)), SideOf(e)+1
	if next == len(edges) {
		next = 0
	}
	return edges[SideOf(e)].From(), edges[next].From()
}

// IsWall reports whether the ground ends at edge e.
func (m *Mesh) IsWall(e int32) bool { return m.Edge(e).IsWall() }

// Across returns the edges on the other side of e: none at a wall, and at a fork perhaps several.
func (m *Mesh) Across(e int32) []int32 {
	edge := m.Edge(e)
	switch {
	case edge.IsWall():
		return nil
	case edge.IsFork():
		list := m.Tiles[tileOf(PolygonOf(e))].Forks[forkIndex(edge.Across):]
		return list[1 : 1+list[0]]
	}
	return unsafe.Slice(&edge.Across, 1)
}

// forkIndex turns an edge's Across into a place in the tile's forks, and back.
func forkIndex(across int32) int32 { return None - 1 - across }

// Siblings returns the edges of a fork that lie on the same side as e, which is among them.
func (m *Mesh) Siblings(e int32) []int32 { return m.Across(m.Across(e)[0]) }

// Sides yields the numbers of a polygon's edges.
func (m *Mesh) Sides(polygon int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for side := range int(m.Polygon(polygon).Sides) {
			if !yield(EdgeOf(polygon, side)) {
				return
			}
		}
	}
}

// Polygons yields the numbers of all polygons, ascending.
func (m *Mesh) Polygons() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for tile, t := range m.Tiles {
			for slot := range t.Polygons {
				if !yield(int32(tile<<polygonBits | slot)) {
					return
				}
			}
		}
	}
}

// AllEdges yields the numbers of all edges, ascending.
func (m *Mesh) AllEdges() iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for polygon := range m.Polygons() {
			for e := range m.Sides(polygon) {
				if !yield(e) {
					return
				}
			}
		}
	}
}

// LeastCost returns the lowest cost of any polygon.
func (m *Mesh) LeastCost() float64 { return m.leastCost }

// Bytes returns the memory that m holds beside its ground, and beside what it shares with the mesh that was built.
func (m *Mesh) Bytes() int { return m.ownBytes }

func bytesOf[T any](items []T) int { return cap(items) * int(unsafe.Sizeof(*new(T))) }

func (t *Tile) bytes() int {
	return int(unsafe.Sizeof(*t)) +
		bytesOf(t.Polygons) + bytesOf(t.Edges) + bytesOf(t.Vertices) + bytesOf(t.Forks) + bytesOf(t.bounds)
}
