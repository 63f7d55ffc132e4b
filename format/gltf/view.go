package gltf

import (
	"cmp"
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/internal/meshopt"
)

// MaxDecompressedBytes is the limit on all that the meshopt compression of one file unpacks to.
const MaxDecompressedBytes = 512 << 20

// viewExtensions are those of a buffer view. The later, from Khronos, has the same members.
type viewExtensions struct {
	EXT *compressedView `json:"EXT_meshopt_compression"`
	KHR *compressedView `json:"KHR_meshopt_compression"`
}

type compressedView struct {
	Buffer     integer  `json:"buffer"`
	ByteOffset unsigned `json:"byteOffset"`
	ByteLength unsigned `json:"byteLength"`
	ByteStride unsigned `json:"byteStride"`
	Count      unsigned `json:"count"`
	Mode       string   `json:"mode"`
	Filter     string   `json:"filter"`
}

// stretch returns some bytes of a buffer, or none if they run past its end.
func (d *decoder) stretch(buffer integer, offset, length unsigned) ([]byte, error) {
	data, err := d.buffer(buffer)
	if err != nil || int64(offset)+int64(length) > int64(len(data)) {
		return nil, err
	}
	return data[offset:][:length], nil
}

// viewBytes returns the content of a buffer view, unpacking it when first asked.
func (d *decoder) viewBytes(index integer) ([]byte, error) {
	view := &d.BufferViews[index]
	packed := cmp.Or(view.Extensions.EXT, view.Extensions.KHR)
	if packed == nil {
		return d.stretch(view.Buffer, view.ByteOffset, view.ByteLength)
	}
	if view.unpacked != nil {
		return view.unpacked, nil
	}
	place, size := fmt.Sprintf("buffer view %d", index), uint64(packed.Count)*uint64(packed.ByteStride)
	if size > MaxDecompressedBytes-d.unpackedBytes {
		return nil, format.OverLimit(place, "the file unpacks to more than the limit of %d bytes", MaxDecompressedBytes)
	}
	d.unpackedBytes += size
	stream, err := d.stretch(packed.Buffer, packed.ByteOffset, packed.ByteLength)
	if err != nil {
		return nil, err
	}
	view.unpacked, err = meshopt.Decode(stream, meshopt.Layout{
		Mode: packed.Mode, Filter: packed.Filter, Count: int(packed.Count), Stride: int(packed.ByteStride),
	})
	if err != nil {
		return nil, format.Malformed(place, "%v", err)
	}
	return view.unpacked, nil
}
