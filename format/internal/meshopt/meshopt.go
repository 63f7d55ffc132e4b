// Package meshopt decodes the buffer views of glTF's EXT_meshopt_compression and KHR_meshopt_compression.
package meshopt

import (
	"encoding/binary"
	"errors"
	"fmt"
)

var le = binary.LittleEndian

// A Layout says what a stream holds, in the words of the extension.
type Layout struct {
	Mode, Filter  string
	Count, Stride int
}

var errLength = errors.New("the compressed data does not have the length that its count needs")

// Decode returns Count elements of Stride bytes. The caller bounds their product.
func Decode(stream []byte, l Layout) ([]byte, error) {
	isIndex := l.Stride == 2 || l.Stride == 4
	switch {
	case l.Mode == "ATTRIBUTES" && l.Stride > 0 && l.Stride <= maxStride && l.Stride%4 == 0:
		out, err := decodeAttributes(stream, l.Count, l.Stride)
		if err != nil {
			return nil, err
		}
		return out, unfilter(out, l)
	case l.Mode == "TRIANGLES" && isIndex && l.Count%3 == 0:
		return decodeTriangles(stream, l.Count, l.Stride)
	case l.Mode == "INDICES" && isIndex:
		return decodeIndices(stream, l.Count, l.Stride)
	}
	return nil, fmt.Errorf("the mode %.20q cannot hold %d elements of %d bytes", l.Mode, l.Count, l.Stride)
}

// A reader gives zeros once its data has run out, and remembers that.
type reader struct {
	data    []byte
	overrun bool
}

func (r *reader) bytes(n int) []byte {
	if n > len(r.data) {
		r.data, r.overrun = nil, true
		return make([]byte, n)
	}
	taken := r.data[:n]
	r.data = r.data[n:]
	return taken
}

func (r *reader) byte() byte { return r.bytes(1)[0] }

func (r *reader) varint() uint32 {
	value, size := binary.Uvarint(r.data)
	if size <= 0 {
		r.data, r.overrun = nil, true
		return 0
	}
	r.data = r.data[size:]
	return uint32(value)
}

// finish checks that the data was used up exactly.
func (r *reader) finish() error {
	if r.overrun || len(r.data) > 0 {
		return errLength
	}
	return nil
}

func unzigzag(v uint32) uint32 { return v>>1 ^ -(v & 1) }

func errHeader(stream []byte) error {
	return fmt.Errorf("the compressed data starts with %#x, which is no known version of its mode", stream[0])
}
