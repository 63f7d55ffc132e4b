package detour

import (
	"encoding/binary"
	"io"
	"math"
	"math/bits"

	"walkmap.example/walkmap/format"
)

// Extension is the usual one of a tile set.
const Extension = ".navmesh"

// Options choose what [Encode] writes.
type Options struct {
	WideRefs bool // 64-bit references, for a Detour that was built with DT_POLYREF64
}

// The bits of a reference. A narrow one shares them between tiles and polygons, and Detour wants the other 10 as salt.
const (
	narrowBits      = 22
	widePolygonBits = 20
	wideTileBits    = 28
)

// Encode writes a tile set as RecastDemo saves it (MSET), with a tree of boxes for each tile.
func Encode(w io.Writer, s *Set, opts Options) error {
	if err := s.Validate(); err != nil {
		return err
	}
	p, err := s.params(opts)
	if err != nil {
		return err
	}
	out := le.AppendUint32(le.AppendUint32([]byte(setMagic), setVersion), uint32(len(s.Tiles)))
	out, _ = binary.Append(out, le, p) // it has a fixed size
	e := encoder{params: p, linkSize: narrowLinkSize, arrivals: map[[2]int32]int{}}
	if opts.WideRefs {
		e.linkSize = wideLinkSize
	}
	for i := range s.Tiles {
		for _, c := range s.Tiles[i].Connections {
			e.arrivals[e.cellOf(c.To)]++
		}
	}
	tileBits, polygonBits := bitsFor(int(p.MaxTiles)), bitsFor(int(p.MaxPolygons))
	for i := range s.Tiles {
		tile := e.encodeTile(&s.Tiles[i])
		// A reference has a salt of 1, and the place of its tile.
		if opts.WideRefs {
			out = le.AppendUint64(out, (1<<wideTileBits|uint64(i))<<widePolygonBits)
			out = le.AppendUint64(out, uint64(len(tile)))
		} else {
			out = le.AppendUint32(out, (1<<tileBits|uint32(i))<<polygonBits)
			out = le.AppendUint32(out, uint32(len(tile)))
		}
		if _, err := w.Write(append(out, tile...)); err != nil {
			return err
		}
		out = out[:0]
	}
	return nil
}

func bitsFor(count int) int { return bits.Len(uint(max(count, 1) - 1)) }

// params returns the grid, with room for the tiles and polygons of s.
func (s *Set) params(opts Options) (params, error) {
	p, most := params{Origin: s.Origin, TileWidth: s.TileWidth, TileDepth: s.TileDepth}, 0
	for i := range s.Tiles {
		t := &s.Tiles[i]
		most = max(most, len(t.Polygons)+len(t.Connections))
		if most > math.MaxUint16 || len(t.Vertices)+2*len(t.Connections) > MaxTileVertices {
			return p, format.OverLimit(tilePlace(i), "it has more polygons or vertices than Detour can number")
		}
	}
	tileBits := bitsFor(len(s.Tiles))
	p.MaxTiles, p.MaxPolygons = 1<<tileBits, 1<<widePolygonBits
	switch {
	case most == 0:
		return p, format.Unsupported("", "there are no polygons to write")
	case !opts.WideRefs && tileBits+bitsFor(most) > narrowBits:
		return p, format.OverLimit("", "%d tiles of up to %d polygons need 64-bit references", len(s.Tiles), most)
	case !opts.WideRefs:
		p.MaxPolygons = 1 << (narrowBits - tileBits)
	}
	if p.TileWidth > 0 && p.TileDepth > 0 {
		return p, nil
	}
	if len(s.Tiles) > 1 {
		return p, format.Malformed("", "several tiles need a width and a depth")
	}
	// A lone tile gets a grid in which it has its own place.
	t := &s.Tiles[0]
	b := t.bounds()
	side := 1 + 2*max(b.high[0]-b.low[0], b.high[2]-b.low[2])
	p.Origin = Vec{b.low[0] - (float32(t.X)+0.25)*side, b.low[1], b.low[2] - (float32(t.Z)+0.25)*side}
	p.TileWidth, p.TileDepth = side, side
	return p, nil
}

type encoder struct {
	params
	linkSize int
	arrivals map[[2]int32]int // by cell: the connections that end there
}

func (e *encoder) cellOf(p Vec) [2]int32 {
	cell := func(offset, size float32) int32 {
		return int32(min(max(math.Floor(float64(offset/size)), math.MinInt32), math.MaxInt32))
	}
	return [2]int32{cell(p[0]-e.Origin[0], e.TileWidth), cell(p[2]-e.Origin[2], e.TileDepth)}
}

// sideOf says toward which of the eight neighbours of a tile a point lies.
func (e *encoder) sideOf(t *Tile, p Vec) byte {
	const inside = 0xff
	cell := e.cellOf(p)
	column, row := min(max(cell[0]-t.X, -1), 1), min(max(cell[1]-t.Z, -1), 1)
	return [3][3]byte{{5, MinusZ, 7}, {MinusX, inside, PlusX}, {3, PlusZ, 1}}[row+1][column+1]
}

// linkSlots returns how many links Detour may need to make in a tile.
func (e *encoder) linkSlots(t *Tile) int {
	const perPortal, perConnection = 4, 4 // the most that it makes
	slots := perConnection*len(t.Connections) + e.arrivals[[2]int32{t.X, t.Z}]
	for i := range t.Polygons {
		for _, neighbour := range t.Polygons[i].Neighbours[:t.Polygons[i].Corners] {
			if neighbour >= Portal {
				slots += perPortal
			} else if neighbour > 0 {
				slots++
			}
		}
	}
	return max(slots, 1) // Detour writes to the last without looking
}

func (e *encoder) encodeTile(t *Tile) []byte {
	bounds, ground, connections := t.bounds(), uint32(len(t.Polygons)), uint32(len(t.Connections))
	tree := newTree(t, bounds)
	h := tileHeader{
		X: t.X, Z: t.Z, Layer: t.Layer, UserID: t.UserID, Agent: t.Agent,
		Polygons: ground + connections, GroundPolygons: ground, Connections: connections,
		Vertices: uint32(len(t.Vertices)) + 2*connections,
		Links:    uint32(e.linkSlots(t)), Nodes: uint32(len(tree.nodes)),
		Details: ground, DetailVertices: uint32(len(t.DetailVertices)), DetailTriangles: uint32(len(t.DetailTriangles)),
		Low: bounds.low, High: bounds.high, Quantisation: tree.steps,
	}
	links := make([]byte, int(h.Links)*e.linkSize)
	out := append(make([]byte, 0, tileHeaderSize+int(h.sizeWithoutLinks())+len(links)), tileMagic...)
	out, _ = binary.Append(le.AppendUint32(out, tileVersion), le, h) // it has a fixed size
	for _, v := range t.Vertices {
		out = appendFloats(out, v[:]...)
	}
	for _, c := range t.Connections {
		out = appendFloats(appendFloats(out, c.From[:]...), c.To[:]...)
	}
	for i := range t.Polygons {
		out = appendPolygon(out, &t.Polygons[i])
	}
	for i, c := range t.Connections {
		first := uint16(len(t.Vertices) + 2*i)
		out = appendPolygon(out, &Polygon{
			Vertices: [MaxCorners]uint16{first, first + 1}, Corners: 2, Flags: c.Flags, Area: c.Area | offMeshType,
		})
	}
	out = appendDetails(append(out, links...), t)
	out, _ = binary.Append(out, le, tree.nodes)
	for i, c := range t.Connections {
		out = appendFloats(appendFloats(appendFloats(out, c.From[:]...), c.To[:]...), c.Radius)
		out = append(le.AppendUint16(out, uint16(len(t.Polygons)+i)), 0, e.sideOf(t, c.To))
		if c.TwoWay {
			out[len(out)-2] = 1
		}
		out = le.AppendUint32(out, c.UserID)
	}
	return out
}

func appendPolygon(out []byte, p *Polygon) []byte {
	out = le.AppendUint32(out, 0) // its first link
	for _, v := range p.Vertices {
		out = le.AppendUint16(out, v)
	}
	for _, neighbour := range p.Neighbours {
		out = le.AppendUint16(out, neighbour)
	}
	return append(le.AppendUint16(out, p.Flags), p.Corners, p.Area)
}

func appendDetails(out []byte, t *Tile) []byte {
	for i := range t.Polygons {
		d := t.Polygons[i].Detail
		out = le.AppendUint32(le.AppendUint32(out, d.FirstVertex), d.FirstTriangle)
		out = append(out, d.Vertices, d.Triangles, 0, 0)
	}
	for _, v := range t.DetailVertices {
		out = appendFloats(out, v[:]...)
	}
	for _, triangle := range t.DetailTriangles {
		out = append(append(out, triangle.Corners[:]...), triangle.Edges)
	}
	return out
}
