package textfile

import (
	"bufio"
	"bytes"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Lines scans text whose lines end in LF, CRLF or CR. It never waits for more than the line, so it can follow a pipe.
type Lines struct {
	*bufio.Scanner
	afterCR bool // waiting to see whether LF follows a CR would stall a stream
}

// NewLines returns a scanner of lines of up to maxLine bytes. It waits for the first two, which tell the encoding.
func NewLines(source io.Reader, maxLine int) *Lines {
	l := &Lines{Scanner: bufio.NewScanner(newReader(source))}
	l.Buffer(make([]byte, maxLine), maxLine)
	l.Split(l.splitLine)
	return l
}

func (l *Lines) splitLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	start := 0
	if l.afterCR && len(data) > 0 && data[0] == '\n' {
		start = 1
	}
	if n := bytes.IndexAny(data[start:], "\r\n"); n >= 0 {
		l.afterCR = data[start+n] == '\r'
		return start + n + 1, data[start : start+n], nil
	}
	if atEOF && len(data) > start {
		return len(data), data[start:], nil
	}
	return 0, nil, nil
}

// IsWindows1252 reports whether the line is not Unicode, and so is read in that code page.
func (l *Lines) IsWindows1252() bool { return !utf8.Valid(l.Bytes()) }

// Text returns the line as UTF-8 without byte order marks, of which a pipe in PowerShell can add a second.
func (l *Lines) Text() string {
	line := l.Bytes()
	if l.IsWindows1252() {
		line, _ = charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a meaning in it
	}
	return strings.TrimLeft(string(line), byteOrderMark)
}
