package wm

import (
	"bytes"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"
)

// Encode writes f as the game stores it. A decoded file comes out with the same
// inflated payload, byte for byte. Nothing is written if [Decode] would refuse the result.
func Encode(w io.Writer, f *File) error {
	if err := f.validate(); err != nil {
		return err
	}
	size := f.payloadSize()
	if size > MaxPayload {
		return payloadTooLarge(size)
	}
	file := bytes.NewBuffer(make([]byte, headerSize, headerSize+size/3))
	stream := zlib.NewWriter(file)
	if _, err := stream.Write(f.appendPayload(make([]byte, 0, size))); err != nil {
		return err
	}
	if err := stream.Close(); err != nil {
		return err
	}
	le.PutUint32(file.Bytes(), uint32(size))
	le.PutUint32(file.Bytes()[4:], uint32(file.Len()-headerSize))
	_, err := file.WriteTo(w)
	return err
}

func (f *File) payloadSize() int64 {
	size := 12 + triangleSize*int64(len(f.Triangles)) + nodeSize*int64(len(f.Nodes))
	for i := range f.Nodes {
		size += 4 * int64(len(f.Nodes[i].Triangles))
	}
	return size
}

func (f *File) appendPayload(b []byte) []byte {
	b = appendIntegers(b, int32(len(f.Triangles)))
	for i := range f.Triangles {
		t := &f.Triangles[i]
		b = appendIntegers(b, t.Texture)
		for _, v := range t.Vertices {
			b = appendFloats(b, v.Position[:], v.Normal[:], v.UV[:], v.UV2[:])
		}
		b = appendFloats(b, t.Plane[:], t.Sphere[:])
	}
	b = appendIntegers(b, int32(len(f.Nodes)), f.Leaves)
	for i := range f.Nodes {
		n := &f.Nodes[i]
		b = appendFloats(b, n.Min[:], n.Max[:])
		b = appendIntegers(b, n.Count, n.HasList)
		b = appendIntegers(b, n.Triangles...)
		b = appendIntegers(b, n.Children[:]...)
	}
	return b
}

func appendIntegers(b []byte, values ...int32) []byte {
	for _, v := range values {
		b = le.AppendUint32(b, uint32(v))
	}
	return b
}

func appendFloats(b []byte, groups ...[]float32) []byte {
	for _, group := range groups {
		for _, v := range group {
			b = le.AppendUint32(b, math.Float32bits(v))
		}
	}
	return b
}
