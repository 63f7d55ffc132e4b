// Package ini reads the two kinds of INI file that describe Warcraft III objects:
// the game's own .txt files, and the tables of a w3x2lni project, whose values are written as in Lua.
package ini

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/textfile"
)

// Limits of a file.
const (
	MaxEntries = 2_000_000 // sections and keys together
	MaxLine    = 1 << 20   // bytes
)

// A File holds the values by section and key. Sections keep their letter case, and keys are in lower case.
// A section that comes again goes on, and of equal keys the last wins.
type File map[string]map[string]string

// Decode reads one of the game's files. Like the game, it passes over lines that are neither section nor key.
// It takes the quotes off a value.
func Decode(data []byte) (File, error) { return decode(data, false) }

// DecodeLNI reads a table of w3x2lni. Lists, and texts of several lines, come out empty.
func DecodeLNI(data []byte) (File, error) { return decode(data, true) }

type reader struct {
	lines   *textfile.Lines
	number  int
	entries int
}

func (r *reader) next() (string, bool) {
	r.number++
	if !r.lines.Scan() {
		return "", false
	}
	return strings.TrimSpace(r.lines.Text()), true
}

func (r *reader) place() string { return fmt.Sprint("line ", r.number) }

func decode(data []byte, lni bool) (File, error) {
	r := &reader{lines: textfile.NewLines(bytes.NewReader(data), min(MaxLine, 2*len(data)+16))}
	file := File{}
	section := map[string]string{} // keys before the first section belong to none
	for line, more := r.next(); more; line, more = r.next() {
		key, value, isEntry := strings.Cut(line, "=")
		name, _, closed := strings.Cut(line, "]")
		switch {
		case line == "" || strings.HasPrefix(line, "//") || strings.HasPrefix(line, "--"):
			continue
		case line[0] == '[' && closed:
			name = unquote(name[1:])
			if file[name] == nil {
				file[name] = map[string]string{}
			}
			section = file[name]
		case isEntry && lni:
			text, err := r.luaValue(strings.TrimSpace(value))
			if err != nil {
				return nil, err
			}
			section[strings.ToLower(unquote(key))] = text
		case isEntry:
			section[strings.ToLower(unquote(key))] = unquote(value)
		case lni:
			return nil, format.Malformed(r.place(), "%.40q is neither a [section] nor key = value", line)
		}
		r.entries++
		if r.entries > MaxEntries {
			return nil, format.OverLimit(r.place(), "more entries than the limit of %d", MaxEntries)
		}
	}
	if errors.Is(r.lines.Err(), bufio.ErrTooLong) {
		return nil, format.OverLimit(r.place(), "longer than %d bytes", MaxLine)
	}
	return file, nil
}

func unquote(text string) string {
	text = strings.TrimSpace(text)
	if len(text) >= 2 && (text[0] == '"' || text[0] == '\'') && text[len(text)-1] == text[0] {
		return text[1 : len(text)-1]
	}
	return text
}

// luaValue returns the value that begins with text, and reads on to its end if it has more lines.
func (r *reader) luaValue(text string) (string, error) {
	if quoted, err := strconv.QuotedPrefix(text); err == nil && text[0] == '"' {
		return strconv.Unquote(quoted)
	}
	if !strings.HasPrefix(text, "{") && longClose(text) == "" {
		text, _, _ = strings.Cut(text, "--")
		return unquote(text), nil
	}
	start, open := r.place(), nesting{}
	for open.scan(text); open.lists > 0 || open.close != ""; open.scan(text) {
		var more bool
		if text, more = r.next(); !more {
			return "", format.Malformed(start, "the list or text that begins here has no end")
		}
	}
	return "", nil
}

// longClose returns what ends a text that begins with a long bracket such as [=[, or else "".
func longClose(text string) string {
	rest, opens := strings.CutPrefix(text, "[")
	after := strings.TrimLeft(rest, "=")
	if !opens || !strings.HasPrefix(after, "[") {
		return ""
	}
	return "]" + rest[:len(rest)-len(after)] + "]"
}

// nesting is what is still open at the end of a line.
type nesting struct {
	lists int
	close string // what ends the open text
}

func (n *nesting) scan(line string) {
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case n.close == `"` && c == '\\':
			i++
		case n.close != "":
			if c == n.close[0] && strings.HasPrefix(line[i:], n.close) {
				i += len(n.close) - 1
				n.close = ""
			}
		case strings.HasPrefix(line[i:], "--"):
			return
		case c == '"':
			n.close = `"`
		case c == '[':
			n.close = longClose(line[i:])
		case c == '{':
			n.lists++
		case c == '}':
			n.lists--
		}
	}
}
