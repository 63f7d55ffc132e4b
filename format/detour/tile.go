package detour

import (
	"encoding/binary"
	"fmt"
	"slices"

	"walkmap.example/walkmap/format"
)

// decodeTileHeader also returns the arrays that follow it, and the size of a link among them.
func decodeTileHeader(data []byte, place string) (h tileHeader, body []byte, linkSize int, err error) {
	if len(data) < tileHeaderSize || string(data[:4]) != tileMagic {
		return h, nil, 0, format.Malformed(place, "it does not start with the header of a Detour tile")
	}
	header, body := data[8:tileHeaderSize], data[tileHeaderSize:]
	switch version := le.Uint32(data[4:]); version {
	case tileVersion:
	case tileVersion - 1: // it has no layer
		body = data[tileHeaderSize-4:]
		header = slices.Concat(data[8:16], make([]byte, 4), data[16:tileHeaderSize-4])
	default:
		return h, nil, 0, refuseTileVersion(place, version)
	}
	_, _ = binary.Decode(header, le, &h) // its length is that of h
	// Nothing but the size tells how wide the references are.
	for _, linkSize := range []int{narrowLinkSize, wideLinkSize} {
		if h.sizeWithoutLinks()+int64(linkSize)*int64(h.Links) == int64(len(body)) {
			return h, body, linkSize, nil
		}
	}
	return h, nil, 0, format.Unsupported(place, "its counts do not add up to its size, as in Unreal Engine's "+
		"variant of Detour, which is not read: export OBJ instead. Otherwise the tile is damaged, or has other "+
		"than %d corners to a polygon", MaxCorners)
}

func decodeTile(data []byte, place string) (Tile, error) {
	h, body, linkSize, err := decodeTileHeader(data, place)
	if err != nil {
		return Tile{}, err
	}
	if h.GroundPolygons > h.Polygons || h.Details < h.GroundPolygons {
		return Tile{}, format.Malformed(place, "it has %d polygons, %d of them ground, and %d detail meshes",
			h.Polygons, h.GroundPolygons, h.Details)
	}
	take := func(count uint32, size int) []byte {
		taken := body[:int(count)*size]
		body = body[len(taken):]
		return taken
	}
	t := Tile{X: h.X, Z: h.Z, Layer: h.Layer, UserID: h.UserID, Agent: h.Agent}
	t.Vertices = decodeEach(take(h.Vertices, vertexSize), vertexSize, vec)
	polygons := decodeEach(take(h.Polygons, polygonSize), polygonSize, decodePolygon)
	take(h.Links, linkSize) // Detour makes them anew in loading
	details := take(h.Details, detailSize)
	t.DetailVertices = decodeEach(take(h.DetailVertices, vertexSize), vertexSize, vec)
	t.DetailTriangles = decodeEach(take(h.DetailTriangles, triangleSize), triangleSize, func(b []byte) DetailTriangle {
		return DetailTriangle{[3]uint8(b), b[3]}
	})
	take(h.Nodes, nodeSize)

	t.Polygons = polygons[:h.GroundPolygons]
	for i := range t.Polygons {
		b := details[i*detailSize:]
		t.Polygons[i].Detail = Detail{le.Uint32(b), le.Uint32(b[4:]), b[8], b[9]}
	}
	for b := range slices.Chunk(take(h.Connections, connectionSize), connectionSize) {
		own := uint32(le.Uint16(b[28:]))
		if own < h.GroundPolygons || own >= h.Polygons {
			return Tile{}, format.Malformed(place, "off-mesh connection %d has no polygon", len(t.Connections))
		}
		t.Connections = append(t.Connections, Connection{
			From: vec(b), To: vec(b[12:]), Radius: float(b[24:]), TwoWay: b[30]&1 != 0, UserID: le.Uint32(b[32:]),
			Flags: polygons[own].Flags, Area: polygons[own].Area & MaxArea,
		})
	}
	if err := t.validate(place); err != nil {
		return Tile{}, err
	}
	t.dropSpareVertices()
	return t, nil
}

func decodeEach[T any](data []byte, size int, decode func([]byte) T) []T {
	if len(data) == 0 {
		return nil
	}
	items := make([]T, len(data)/size)
	for i := range items {
		items[i] = decode(data[i*size:])
	}
	return items
}

func decodePolygon(b []byte) Polygon {
	p := Polygon{Flags: le.Uint16(b[28:]), Corners: b[30], Area: b[31]}
	for k := range min(p.Corners, MaxCorners) {
		p.Vertices[k], p.Neighbours[k] = le.Uint16(b[4+2*k:]), le.Uint16(b[16+2*k:])
	}
	return p
}

// dropSpareVertices drops those of the connections, which come last.
func (t *Tile) dropSpareVertices() {
	used := 0
	for i := range t.Polygons {
		used = max(used, 1+int(slices.Max(t.Polygons[i].Vertices[:])))
	}
	t.Vertices = t.Vertices[:used]
}

func tilePlace(i int) string { return fmt.Sprintf("tile %d", i) }
