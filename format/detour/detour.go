// Package detour reads and writes the baked navigation meshes of Detour, the runtime of Recast Navigation.
//
// It reads tile sets with 32- or 64-bit references, EQEmu's .nav, the .mmap and .mmtile files of World of Warcraft
// servers, and lone tiles. It writes tile sets. Coordinates are Detour's own, with Y up.
package detour

import (
	"encoding/binary"
	"unsafe"
)

var le = binary.LittleEndian

// Limits on one set, over all its tiles.
const (
	MaxPolygons  = 6_000_000
	MaxTriangles = 24_000_000 // of the detail meshes
	MaxTiles     = 1 << 20
	// MaxUnpackedBytes is the limit on what EQEmu's .nav inflates to.
	MaxUnpackedBytes = 1 << 30
)

// Limits of Detour's own layout.
const (
	MaxCorners = 6
	MaxArea    = 63
	// MaxTileVertices counts two for each off-mesh connection, and MaxTilePolygons one.
	MaxTileVertices = 1<<16 - 1
	MaxTilePolygons = Portal - 1
)

// A Vec is X, Y and Z.
type Vec = [3]float32

// A Set is the tiles of one navigation mesh. They lie on a grid, seen from above.
type Set struct {
	Origin               Vec
	TileWidth, TileDepth float32 // along X and Z; 0 for a lone tile
	Tiles                []Tile
	Notes                []string // what the decoder passed over, for the user to read
}

// A Tile is the polygons of one cell of the grid, or of one layer there.
type Tile struct {
	X, Z, Layer int32
	UserID      uint32
	Agent       Agent

	Vertices        []Vec
	Polygons        []Polygon
	DetailVertices  []Vec
	DetailTriangles []DetailTriangle
	Connections     []Connection
}

// An Agent is who a tile was baked for. The polygons are already shrunk by its radius.
type Agent struct{ Height, Radius, Climb float32 }

// A Polygon is convex ground. Its corners are in the order that makes it face up.
type Polygon struct {
	Vertices [MaxCorners]uint16
	// Neighbours tell what lies across the edge from each corner to the next: 0 for a wall,
	// [Portal] plus a side for another tile, or else 1 plus the index of a polygon of this one.
	Neighbours [MaxCorners]uint16
	Flags      uint16
	Corners    uint8
	Area       uint8
	Detail     Detail
}

// Portal marks an edge that may lead to another tile.
const Portal = 0x8000

// The sides of a tile that a portal can face.
const (
	PlusX  = 0
	PlusZ  = 2
	MinusX = 4
	MinusZ = 6
)

// A Detail is the stretch of a tile's detail vertices and triangles that gives the heights of one polygon.
type Detail struct {
	FirstVertex, FirstTriangle uint32
	Vertices, Triangles        uint8
}

// A DetailTriangle has indices that count the polygon's corners first, and then its detail vertices.
type DetailTriangle struct {
	Corners [3]uint8
	Edges   uint8 // bit 2k is set if the edge from corner k lies on the polygon's outline
}

// A Connection is an off-mesh connection, such as a jump or a ladder. It belongs to the tile in which it starts.
type Connection struct {
	From, To Vec
	Radius   float32 // how far an end may be from the ground, seen from above
	UserID   uint32
	Flags    uint16
	Area     uint8
	TwoWay   bool
}

// Bytes returns about how much memory s holds.
func (s *Set) Bytes() int {
	bytes := bytesOf(s.Tiles)
	for i := range s.Tiles {
		t := &s.Tiles[i]
		bytes += bytesOf(t.Vertices) + bytesOf(t.Polygons) +
			bytesOf(t.DetailVertices) + bytesOf(t.DetailTriangles) + bytesOf(t.Connections)
	}
	return bytes
}

func bytesOf[T any](items []T) int { return cap(items) * int(unsafe.Sizeof(*new(T))) }
