// Package movingai reads and writes the grid maps (.map) of the Moving AI benchmarks.
//
// See N. Sturtevant, "Benchmarks for Grid-Based Pathfinding", IEEE TCIAIG 4(2), 2012.
package movingai

import (
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
)

// MaxSide is the limit on width and height, in cells.
const MaxSide = 16384

// terrains lists the characters that a cell may hold.
const terrains = ".GSWT@O"

var isTerrain = func() (table [256]bool) {
	for _, c := range []byte(terrains) {
		table[c] = true
	}
	return table
}()

// A File is a grid map.
type File struct {
	Width, Height int
	// Cells holds the character of cell (x, y) at y*Width + x. Row 0 is the first in the file, and the top one.
	// '.' and 'G' are ground, 'S' is swamp, 'W' water, 'T' trees, and '@' and 'O' are outside the map.
	Cells []byte
}

// Passable reports whether a land unit may stand on a cell with this character.
func Passable(cell byte) bool { return cell == '.' || cell == 'G' || cell == 'S' }

// Detect reports whether data starts like a grid map.
func Detect(data []byte) bool {
	const enough = 256
	key, value := newReader(data[:min(len(data), enough)]).headerLine()
	_, err := strconv.Atoi(value)
	return key == "type" && value != "" && !strings.Contains(value, " ") ||
		(key == "height" || key == "width") && err == nil
}

// Decode reads a grid map. The result does not refer to data. Errors are a [*format.Error].
//
// It accepts UTF-8 or UTF-16, any line ending, empty lines, blanks around a line,
// and header lines in any order and case.
func Decode(data []byte) (*File, error) {
	r := newReader(data)
	f, err := r.header()
	if err != nil {
		return nil, err
	}
	f.Cells = make([]byte, 0, min(f.Width*f.Height, len(r.rest)))
	for len(f.Cells) < f.Width*f.Height {
		row := r.next()
		if row == nil {
			return nil, format.Malformed(r.place(), "the file ends after %d of %d rows", len(f.Cells)/f.Width, f.Height)
		}
		if x := firstUnknown(row); x >= 0 {
			return nil, unknownTerrain(fmt.Sprintf("%s, cell %d", r.place(), x), row[x])
		}
		if len(row) != f.Width {
			return nil, format.Malformed(r.place(), "the row has %d cells, but the width is %d", len(row), f.Width)
		}
		f.Cells = append(f.Cells, row...)
	}
	if r.next() != nil {
		return nil, format.Malformed(r.place(), "text follows the last of %d rows", f.Height)
	}
	return f, nil
}

// Encode writes f with the usual header and LF line endings. It writes nothing if f is not valid.
func Encode(w io.Writer, f *File) error {
	if f.Width > MaxSide || f.Height > MaxSide {
		return format.OverLimit("", "the map has %d x %d cells; the limit is %d a side", f.Width, f.Height, MaxSide)
	}
	if f.Width < 0 || f.Height < 0 || len(f.Cells) != f.Width*f.Height {
		return format.Malformed("", "%d cells do not make a map of %d x %d", len(f.Cells), f.Width, f.Height)
	}
	if i := firstUnknown(f.Cells); i >= 0 {
		return unknownTerrain(fmt.Sprintf("cell %d,%d", i%f.Width, i/f.Width), f.Cells[i])
	}
	var text bytes.Buffer
	fmt.Fprintf(&text, "type octile\nheight %d\nwidth %d\nmap\n", f.Height, f.Width)
	text.Grow(len(f.Cells) + f.Height)
	for y := range f.Height {
		text.Write(f.Cells[y*f.Width:][:f.Width])
		text.WriteByte('\n')
	}
	_, err := text.WriteTo(w)
	return err
}

func firstUnknown(cells []byte) int {
	for i, c := range cells {
		if !isTerrain[c] {
			return i
		}
	}
	return -1
}

func unknownTerrain(place string, c byte) error {
	return format.Malformed(place, "%q is no terrain; a cell is one of %s", []byte{c}, terrains)
}
