package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"

	"walkmap.example/walkmap/internal/text/jsontext"
)

// A console is where a command reads and writes.
type console struct {
	in       io.Reader
	out, err io.Writer
	told     []string // by tellLate
}

// tellLate passes on the notes that a world has gained since it had some, each once.
func (c *console) tellLate(file string, earlier, now []string) {
	for _, text := range now {
		if !slices.Contains(earlier, text) && !slices.Contains(c.told, text) {
			c.told = append(c.told, text)
			c.note(file, text)
		}
	}
}

// note tells the user something about a file that is not part of the answer.
func (c *console) note(file string, notes ...string) {
	for _, text := range notes {
		fmt.Fprintln(c.err, "note:", printable(file+": "+text))
	}
}

// print writes value as a line of JSON, or else the text.
func (c *console) print(asJSON bool, value any, text string) error {
	if asJSON {
		return json.NewEncoder(c.out).Encode(value)
	}
	_, err := io.WriteString(c.out, text)
	return err
}

// printable keeps text from a file on its line, and from steering the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if jsontext.Steers(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// An escapingWriter makes text and JSON safe for a terminal. Each write must hold whole characters.
type escapingWriter struct{ io.Writer }

func (w escapingWriter) Write(text []byte) (int, error) {
	if _, err := w.Writer.Write(jsontext.Escape(text)); err != nil {
		return 0, err
	}
	return len(text), nil
}

func isTerminal(w io.Writer) bool {
	if escaping, ok := w.(escapingWriter); ok {
		w = escaping.Writer
	}
	file, ok := w.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}
