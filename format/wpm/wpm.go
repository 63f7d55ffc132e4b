// Package wpm reads and writes war3map.wpm, the pathing map of Warcraft III.
//
// Encoding a decoded file gives the same bytes.
package wpm

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"io"

	"walkmap.example/walkmap/format"
)

const (
	// KnownVersion is the only version that the game is known to write.
	KnownVersion = 0
	// MaxSide is the limit on width and height, in cells. The game's largest maps have 1920.
	MaxSide = 16384
)

const (
	magic      = "MP3W"
	headerSize = 16
)

// A File is a pathing map.
type File struct {
	// Version is kept as found. Any other than KnownVersion is read in the same way, and deserves a warning.
	Version       uint32
	Width, Height int
	// Cells holds cell (x, y) at y*Width + x. Row 0 is the south edge, column 0 the west edge.
	Cells []Flags
}

// Detect reports whether data starts like a pathing map.
func Detect(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Decode reads a pathing map. The result does not refer to data. Errors are a [*format.Error].
func Decode(data []byte) (*File, error) {
	if !Detect(data) {
		return nil, format.Malformed("byte 0", "a pathing map starts with %q, not %q",
			magic, data[:min(len(data), len(magic))])
	}
	if len(data) < headerSize {
		return nil, format.Malformed(byteAt(len(data)), "the file ends inside its header of %d bytes", headerSize)
	}
	width, height := binary.LittleEndian.Uint32(data[8:]), binary.LittleEndian.Uint32(data[12:])
	body := data[headerSize:]
	switch want, have := uint64(width)*uint64(height), uint64(len(body)); {
	case have < want:
		return nil, format.Malformed(byteAt(len(data)),
			"the file ends after %d of the %d x %d cells that its header declares", have, width, height)
	case have > want:
		// Reading on would shear every row, if it is the width that is wrong.
		return nil, format.Malformed(byteAt(headerSize+int(want)),
			"the header declares %d x %d = %d cells, but the file holds %d", width, height, want, have)
	case width > MaxSide || height > MaxSide:
		return nil, tooLarge("byte 8", int64(width), int64(height))
	}
	cells := make([]Flags, len(body))
	for i, b := range body {
		cells[i] = Flags(b)
	}
	return &File{
		Version: binary.LittleEndian.Uint32(data[4:]),
		Width:   int(width),
		Height:  int(height),
		Cells:   cells,
	}, nil
}

// Encode writes f. It writes nothing if the size of f does not fit its cells.
func Encode(w io.Writer, f *File) error {
	if f.Width > MaxSide || f.Height > MaxSide {
		return tooLarge("", int64(f.Width), int64(f.Height))
	}
	if f.Width < 0 || f.Height < 0 || len(f.Cells) != f.Width*f.Height {
		return format.Malformed("", "%d cells do not make a map of %d x %d", len(f.Cells), f.Width, f.Height)
	}
	data := append(make([]byte, 0, headerSize+len(f.Cells)), magic...)
	for _, field := range []uint32{f.Version, uint32(f.Width), uint32(f.Height)} {
		data = binary.LittleEndian.AppendUint32(data, field)
	}
	for _, cell := range f.Cells {
		data = append(data, byte(cell))
	}
	_, err := w.Write(data)
	return err
}

func byteAt(offset int) string { return fmt.Sprintf("byte %d", offset) }

func tooLarge(place string, width, height int64) error {
	return format.OverLimit(place, "the map has %d x %d cells; the limit is %d a side", width, height, MaxSide)
}
