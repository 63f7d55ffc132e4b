package obj

import (
	"bytes"
	"encoding/binary"
	"unicode/utf16"
)

// A scanner cuts text into statements: lines without comments, joined where one ends in a backslash.
type scanner struct {
	rest   []byte
	read   int // lines consumed
	line   int // where the current statement starts
	fields [][]byte
}

func newScanner(data []byte) *scanner {
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}):
		data = fromUTF16(data, binary.LittleEndian)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}):
		data = fromUTF16(data, binary.BigEndian)
	}
	// Old exporters end the file with a NUL or a Ctrl-Z.
	return &scanner{rest: bytes.TrimRight(bytes.TrimPrefix(data, []byte("\ufeff")), "\x00\x1a")}
}

func fromUTF16(data []byte, order binary.ByteOrder) []byte {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return []byte(string(utf16.Decode(units)))
}

// next moves to the next statement, and reports whether there is one.
func (s *scanner) next() bool {
	s.fields = s.fields[:0]
	for len(s.rest) > 0 {
		if len(s.fields) == 0 {
			s.line = s.read + 1
		}
		line, continued := bytes.CutSuffix(bytes.TrimRight(s.nextLine(), " \t"), []byte(`\`))
		for field := range bytes.FieldsSeq(line) {
			// A # inside a word is no comment: 3ds Max writes "Material_#25" and "1.#QNAN".
			if field[0] == '#' {
				continued = false
				break
			}
			if len(s.fields) <= MaxCorners+1 {
				s.fields = append(s.fields, field)
			}
		}
		if !continued && len(s.fields) > 0 {
			break
		}
	}
	return len(s.fields) > 0
}

func (s *scanner) nextLine() []byte {
	s.read++
	end := 0
	for end < len(s.rest) && s.rest[end] != '\n' && s.rest[end] != '\r' {
		end++
	}
	line := s.rest[:end]
	s.rest = bytes.TrimPrefix(bytes.TrimPrefix(s.rest[end:], []byte("\r")), []byte("\n"))
	return line
}
