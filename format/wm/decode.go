package wm

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/klauspost/compress/zlib"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

// maxInflation is the most that DEFLATE can expand its input.
const maxInflation = 1032

var le = binary.LittleEndian

// Detect reports whether data looks like a .WM file, whole or damaged.
// The format has no signature, so try formats that have one first.
func Detect(data []byte) bool { return looksCompressed(data) || looksBare(data) }

func looksCompressed(data []byte) bool {
	if len(data) < headerSize+2 {
		return false
	}
	zlibHeader := data[8]&0x8f == 8 && binary.BigEndian.Uint16(data[8:])%31 == 0
	notText := bytes.ContainsFunc(data[:headerSize], func(r rune) bool { return r < '\t' })
	_, sized := payloadSize(data)
	return sized || zlibHeader && notText
}

func looksBare(data []byte) bool {
	if len(data) < 12+nodeSize {
		return false
	}
	tree := 4 + triangleSize*int64(le.Uint32(data))
	if tree+8 > int64(len(data)) {
		return false
	}
	nodes, leaves := int64(le.Uint32(data[tree:])), int64(le.Uint32(data[tree+4:]))
	return nodes > 0 && leaves <= nodes && nodes*nodeSize <= MaxPayload
}

// payloadSize reads the header, whose two sizes may come in either order.
func payloadSize(data []byte) (size int64, ok bool) {
	first, second := int64(le.Uint32(data)), int64(le.Uint32(data[4:]))
	switch int64(len(data) - headerSize) {
	case second:
		return first, true
	case first:
		return second, true
	}
	return 0, false
}

// Decode reads a .WM file. It also accepts the header's two sizes in the other
// order, and a bare payload without header or compression. The result shares
// no memory with data, has finite positions, and its tree is safe to walk.
func Decode(data []byte) (*File, error) {
	source, size, err := openPayload(data)
	if err != nil {
		return nil, err
	}
	d := decoder{source: bufio.NewReaderSize(source, 64<<10), size: size}
	f := new(File)
	for _, step := range []func(*File) error{d.triangles, d.tree, d.end, (*File).validate} {
		if err := step(f); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func openPayload(data []byte) (io.Reader, int64, error) {
	if len(data) < headerSize+2 {
		return nil, 0, format.Malformed("header", "the file ends after %d bytes", len(data))
	}
	size, sized := payloadSize(data)
	bare := !sized && looksBare(data)
	if bare {
		size = int64(len(data))
	}
	stream := data[headerSize:]
	switch {
	case size > MaxPayload:
		return nil, 0, payloadTooLarge(size)
	case bare:
		return bytes.NewReader(data), size, nil
	case !sized:
		return nil, 0, format.Malformed("header",
			"the sizes are %d and %d, but %d bytes follow: the file is cut short or damaged",
			le.Uint32(data), le.Uint32(data[4:]), len(stream))
	case size > maxInflation*int64(len(stream)):
		return nil, 0, format.Malformed("header", "%d compressed bytes cannot hold a payload of %d", len(stream), size)
	}
	source, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil, 0, format.Malformed("byte 8", "no compressed stream starts here: %v", err)
	}
	return source, size, nil
}

func payloadTooLarge(size int64) error {
	return format.OverLimit("", "a payload of %d bytes is over the limit of %d", size, MaxPayload)
}

// A decoder parses the payload as it is inflated. The payload is never held
// whole, and a bomb is dropped at its first wrong count.
type decoder struct {
	source       *bufio.Reader
	offset, size int64
}

func (d *decoder) place() string { return fmt.Sprintf("payload byte %d", d.offset) }

// take returns the next n bytes, which are valid until the next call.
func (d *decoder) take(n int) ([]byte, error) {
	if d.offset+int64(n) > d.size {
		return nil, format.Malformed(d.place(), "the payload ends too early")
	}
	b, err := d.source.Peek(n)
	if err != nil {
		return nil, d.damaged(err)
	}
	d.offset += int64(n)
	_, err = d.source.Discard(n)
	return b, err
}

func (d *decoder) damaged(err error) error {
	if errors.Is(err, io.EOF) {
		return format.Malformed(d.place(), "the payload is shorter than the %d bytes that the header declares", d.size)
	}
	return format.Malformed(d.place(), "the compressed stream is damaged: %v", err)
}

// fits checks a declared count against the bytes that are left.
func (d *decoder) fits(count int32, size int64, what string) error {
	if left := d.size - d.offset; count < 0 || int64(count)*size > left {
		return format.Malformed(d.place(), "%d %s are declared, but %d bytes are left", count, what, left)
	}
	return nil
}

func (d *decoder) triangles(f *File) error {
	b, err := d.take(4)
	if err != nil {
		return err
	}
	count := integer(b)
	if err := d.fits(count, triangleSize, "triangles"); err != nil {
		return err
	}
	if err := model.CheckCount(int(count)); err != nil {
		return err
	}
	f.Triangles = make([]Triangle, count)
	for i := range f.Triangles {
		if b, err = d.take(triangleSize); err != nil {
			return err
		}
		f.Triangles[i].decode((*[triangleSize]byte)(b))
	}
	return nil
}

func (t *Triangle) decode(b *[triangleSize]byte) {
	t.Texture = integer(b[:])
	for k := range t.Vertices {
		v, at := &t.Vertices[k], b[4+k*vertexSize:][:vertexSize]
		v.Position = [3]float32{float(at), float(at[4:]), float(at[8:])}
		v.Normal = [3]float32{float(at[12:]), float(at[16:]), float(at[20:])}
		v.UV = [2]float32{float(at[24:]), float(at[28:])}
		v.UV2 = [2]float32{float(at[32:]), float(at[36:])}
	}
	for k := range 4 {
		t.Plane[k], t.Sphere[k] = float(b[124+4*k:]), float(b[140+4*k:])
	}
}

func (d *decoder) tree(f *File) error {
	b, err := d.take(8)
	if err != nil {
		return err
	}
	count := integer(b)
	f.Leaves = integer(b[4:])
	if err := d.fits(count, nodeSize, "nodes"); err != nil {
		return err
	}
	if err := checkTreeSize(int(count), 0); err != nil {
		return err
	}
	f.Nodes = make([]Node, count)
	// What the nodes leave of the payload is their lists, so one allocation serves all.
	lists := make([]int32, 0, min((d.size-d.offset-int64(count)*nodeSize)/4, 4*int64(len(f.Triangles))))
	for i := range f.Nodes {
		if lists, err = d.node(&f.Nodes[i], lists); err != nil {
			return err
		}
		if err := f.validateNode(i); err != nil {
			return err
		}
	}
	return nil
}

func (d *decoder) node(n *Node, lists []int32) ([]int32, error) {
	b, err := d.take(32)
	if err != nil {
		return nil, err
	}
	for k := range 3 {
		n.Min[k], n.Max[k] = float(b[4*k:]), float(b[12+4*k:])
	}
	n.Count, n.HasList = integer(b[24:]), integer(b[28:])
	if n.HasList != 0 && n.Count != 0 {
		if err := d.fits(n.Count, 4, "triangle indices"); err != nil {
			return nil, err
		}
		start := len(lists)
		if err := checkTreeSize(0, start+int(n.Count)); err != nil {
			return nil, err
		}
		for range n.Count {
			if b, err = d.take(4); err != nil {
				return nil, err
			}
			lists = append(lists, integer(b))
		}
		n.Triangles = lists[start:len(lists):len(lists)]
	}
	if b, err = d.take(16); err != nil {
		return nil, err
	}
	for k := range n.Children {
		n.Children[k] = integer(b[4*k:])
	}
	return lists, nil
}

// end reads past the last node, which also makes zlib verify its checksum.
func (d *decoder) end(*File) error {
	if d.offset < d.size {
		return format.Malformed(d.place(), "%d bytes follow the last node", d.size-d.offset)
	}
	switch _, err := d.source.Peek(1); {
	case err == nil:
		return format.Malformed(d.place(), "the payload is longer than the header declares")
	case !errors.Is(err, io.EOF):
		return d.damaged(err)
	}
	return nil
}

func integer(b []byte) int32 { return int32(le.Uint32(b)) }

func float(b []byte) float32 { return math.Float32frombits(le.Uint32(b)) }
