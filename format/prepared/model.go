package prepared

import (
	"bytes"
	"errors"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

// Sizes in bytes of a stored model's parts.
const (
	vertexSize   = 3*8 + (3+2+2)*4
	triangleSize = 4 + 3*vertexSize
)

// singlesOf lists the numbers of a vertex that follow its position.
func singlesOf(v *model.Vertex) [7]*float32 {
	return [...]*float32{&v.Normal[0], &v.Normal[1], &v.Normal[2], &v.UV[0], &v.UV[1], &v.UV2[0], &v.UV2[1]}
}

// EncodeModel returns the triangles of m, to the last bit, as a source of the encoding "model".
func EncodeModel(m *model.Model) []byte {
	out := bytes.NewBuffer(le.AppendUint32(nil, uint32(len(m.Triangles))))
	packer := zlib.NewWriter(out)
	var b []byte
	for i := range m.Triangles {
		t := &m.Triangles[i]
		b = le.AppendUint32(b[:0], uint32(t.Texture))
		for k := range t.Vertices {
			for _, x := range t.Vertices[k].Position {
				b = le.AppendUint64(b, math.Float64bits(x))
			}
			for _, x := range singlesOf(&t.Vertices[k]) {
				b = le.AppendUint32(b, math.Float32bits(*x))
			}
		}
		_, _ = packer.Write(b) // a buffer takes all
	}
	_ = packer.Close()
	return out.Bytes()
}

// DecodeModel returns the valid model that [EncodeModel] stored.
func DecodeModel(data []byte) (*model.Model, error) {
	const maxInflation = 1032 // of DEFLATE
	if len(data) < 4 || int64(le.Uint32(data))*triangleSize > maxInflation*int64(len(data)) {
		return nil, format.Malformed("", "%d bytes cannot hold the triangles that are declared", len(data))
	}
	count := int(le.Uint32(data))
	if err := model.CheckCount(count); err != nil {
		return nil, err
	}
	packed, err := zlib.NewReader(bytes.NewReader(data[4:]))
	if err != nil {
		return nil, format.Malformed("", "the triangles cannot be unpacked: %v", err)
	}
	m := &model.Model{Triangles: make([]model.Triangle, count)}
	var b [triangleSize]byte
	for i := range m.Triangles {
		if _, err := io.ReadFull(packed, b[:]); err != nil {
			return nil, format.Malformed("", "triangle %d cannot be unpacked: %v", i, err)
		}
		decodeTriangle(&m.Triangles[i], &b)
	}
	if _, err := io.ReadFull(packed, b[:1]); !errors.Is(err, io.EOF) {
		return nil, format.Malformed("", "the packed triangles do not end after the last one")
	}
	return m, m.Validate()
}

func decodeTriangle(t *model.Triangle, b *[triangleSize]byte) {
	t.Texture = int32(le.Uint32(b[:]))
	for k := range t.Vertices {
		v, stored := &t.Vertices[k], b[4+k*vertexSize:]
		for axis := range v.Position {
			v.Position[axis] = math.Float64frombits(le.Uint64(stored[8*axis:]))
		}
		for i, x := range singlesOf(v) {
			*x = math.Float32frombits(le.Uint32(stored[3*8+4*i:]))
		}
	}
}
