package movingai

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/textfile"
)

// A reader hands out the lines of a file that are not empty.
type reader struct {
	rest    []byte
	newline []byte
	line    int // the number of the line last read
}

func newReader(data []byte) *reader {
	r := &reader{rest: textfile.UTF8(data), newline: []byte("\n")}
	if !bytes.Contains(r.rest, r.newline) {
		r.newline = []byte("\r")
	}
	return r
}

func (r *reader) place() string { return fmt.Sprintf("line %d", max(r.line, 1)) }

// next returns the next line without the blanks around it, or nil at the end.
func (r *reader) next() []byte {
	for len(r.rest) > 0 {
		var line []byte
		line, r.rest, _ = bytes.Cut(r.rest, r.newline)
		r.line++
		line = bytes.TrimSpace(line)
		if len(line) > 0 {
			return line
		}
	}
	return nil
}

// headerLine returns the first word of the next line and the others, in lower case.
func (r *reader) headerLine() (key, value string) {
	words := strings.Fields(strings.ToLower(string(r.next())))
	if len(words) == 0 {
		return "", ""
	}
	return words[0], strings.Join(words[1:], " ")
}

// header reads up to and including the line "map".
func (r *reader) header() (*File, error) {
	f := &File{Width: -1, Height: -1}
	for {
		var err error
		switch key, value := r.headerLine(); {
		case key == "":
			err = format.Malformed(r.place(), `the file ends before the line "map"`)
		case key == "type" && value == "octile":
		case key == "type":
			err = format.Unsupported(r.place(), `the map's type is %.20q; only "octile" is read`, value)
		case key == "width":
			err = r.side(&f.Width, key, value)
		case key == "height":
			err = r.side(&f.Height, key, value)
		case key != "map" || value != "":
			err = format.Malformed(r.place(), `found %.20q where "type", "height", "width" or "map" belongs`,
				strings.TrimSpace(key+" "+value))
		case f.Width < 0 || f.Height < 0:
			err = format.Malformed(r.place(), `the header needs both "height" and "width" before "map"`)
		default:
			return f, nil
		}
		if err != nil {
			return nil, err
		}
	}
}

// side parses the width or the height into a field that is still negative.
func (r *reader) side(field *int, name, value string) error {
	n, err := strconv.ParseUint(value, 10, 64)
	switch {
	case *field >= 0:
		return format.Malformed(r.place(), "the %s is given twice", name)
	case errors.Is(err, strconv.ErrSyntax):
		return format.Malformed(r.place(), "the %s must be a number of cells, not %.20q", name, value)
	case n > MaxSide:
		return format.OverLimit(r.place(), "the %s is %.20s; the limit is %d", name, value, MaxSide)
	}
	*field = int(n)
	return nil
}
