package detour

import "math"

// Magic numbers are stored as little-endian integers, so they read backwards.
const (
	setMagic       = "TESM"
	tileMagic      = "VAND"
	mmtileMagic    = "PAMM"
	tileCacheMagic = "TEST"
	eqemuMagic     = "EQNAVMESH"
)

const (
	setVersion   = 1
	tileVersion  = 7
	eqemuVersion = 2
)

// Sizes in bytes.
const (
	paramsSize     = 28
	setHeaderSize  = 12 + paramsSize
	tileHeaderSize = 100
	vertexSize     = 12
	polygonSize    = 32
	narrowLinkSize = 12 // with 32-bit references
	wideLinkSize   = 16
	detailSize     = 12
	triangleSize   = 4
	nodeSize       = 16
	connectionSize = 36
)

// offMeshType is in the top two bits of a polygon's area byte.
const offMeshType = 1 << 6

// params is dtNavMeshParams.
type params struct {
	Origin                Vec
	TileWidth, TileDepth  float32
	MaxTiles, MaxPolygons int32
}

// A tileHeader is dtMeshHeader after its magic number and version.
type tileHeader struct {
	X, Z, Layer int32
	UserID      uint32

	Polygons, Vertices, Links                uint32
	Details, DetailVertices, DetailTriangles uint32
	Nodes, Connections                       uint32
	GroundPolygons                           uint32 // those of the connections follow

	Agent        Agent
	Low, High    Vec
	Quantisation float32 // steps of the nodes' boxes in a unit of length
}

// sizeWithoutLinks returns the bytes of the arrays whose size does not depend on the references.
func (h *tileHeader) sizeWithoutLinks() int64 {
	return vertexSize*(int64(h.Vertices)+int64(h.DetailVertices)) + polygonSize*int64(h.Polygons) +
		detailSize*int64(h.Details) + triangleSize*int64(h.DetailTriangles) +
		nodeSize*int64(h.Nodes) + connectionSize*int64(h.Connections)
}

func float(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }

func vec(b []byte) Vec { return Vec{float(b), float(b[4:]), float(b[8:])} }

func appendFloats(b []byte, values ...float32) []byte {
	for _, v := range values {
		b = le.AppendUint32(b, math.Float32bits(v))
	}
	return b
}
