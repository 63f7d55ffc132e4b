package obj

import (
	"bytes"
	"unicode/utf8"

	"walkmap.example/walkmap/internal/text/textfile"
)

// A scanner cuts text into statements: lines without comments, joined where one ends in a backslash.
type scanner struct {
	rest   []byte
	read   int // lines consumed
	line   int // where the current statement starts
	fields [][]byte
}

func newScanner(data []byte) *scanner {
	// Old exporters end the file with a NUL or a Ctrl-Z.
	return &scanner{rest: bytes.TrimRight(textfile.UTF8(data), "\x00\x1a")}
}

// next moves to the next statement, and reports whether there is one.
func (s *scanner) next() bool {
	s.fields = s.fields[:0]
	for len(s.rest) > 0 {
		if len(s.fields) == 0 {
			s.line = s.read + 1
		}
		line, continued := bytes.CutSuffix(bytes.TrimRight(s.nextLine(), " \t"), []byte(`\`))
		if continued && len(line) > 0 && line[len(line)-1] >= utf8.RuneSelf {
			continued = false // the second byte of a character in a name, in the code pages of Japan and China
		}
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
