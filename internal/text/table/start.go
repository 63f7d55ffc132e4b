package table

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// maxTitleLines is the limit on the lines of text above a table.
const maxTitleLines = 100

// A textLine is a line at the top of a file, where the separator is not yet known.
type textLine struct {
	number    int
	text      string
	separator byte // the one that this line suggests
	fields    []string
}

// A lineKind is what such a line is to the table.
type lineKind int

const (
	titleLine lineKind = iota
	commentLine
	startLine // the header, or else the first row
)

// findStart reads up to the line with which the table starts, and takes the separator from it.
// It also returns the titles above. The line is nil if the file ends first or has too many titles.
func (r *Reader) findStart(kindOf func(*textLine) (lineKind, error)) (start *textLine, titles []*textLine, err error) {
	for len(titles) <= maxTitleLines {
		text, err := r.nextLine()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, nil, err
		}
		line := &textLine{number: r.line, text: text, separator: separatorOf(text)}
		fields, _ := split(nil, text, line.separator)
		line.fields = trimEmpty(fields)
		switch kind, err := kindOf(line); {
		case err != nil:
			return nil, nil, malformed(r.line, "%v", err)
		case kind == startLine:
			r.separator = line.separator
			return line, titles, nil
		case kind == titleLine:
			titles = append(titles, line)
		}
	}
	return nil, titles, nil
}

// firstRow passes over the titles and the header of a table of numbers, and returns the first line of data.
func (r *Reader) firstRow() (string, error) {
	var pending *placeTitle // the last title, if it may be a header of places
	start, titles, err := r.findStart(func(line *textLine) (lineKind, error) {
		switch {
		case pending != nil && r.isRemark(line.text):
			return commentLine, nil
		case pending != nil && r.isRowUnder(pending, line.text):
			return startLine, nil
		}
		pending = nil
		kind, err := r.kindAboveNumbers(line)
		if r.header == nil && !isComment(line.text) {
			pending = r.placeTitleOf(line.fields, line.separator)
		}
		if pending != nil {
			return titleLine, nil
		}
		return kind, err
	})
	switch {
	case err != nil:
		return "", err
	case pending != nil && len(titles) <= maxTitleLines:
		r.header, r.separator = pending.header, pending.separator
		last := len(titles) - 1
		r.noteHeader(titles[last].number, titles[:last])
		if start == nil {
			return "", io.EOF
		}
		return r.skipUnderline(start.text, nil)
	case start == nil && len(titles) == 0:
		return "", io.EOF
	case start == nil:
		if err := r.checkFirstName(titles[0].fields); err != nil {
			return "", malformed(titles[0].number, "%v", err)
		}
		return "", malformed(titles[0].number, "%.60q is neither a header nor a row of numbers; want %s",
			titles[0].text, r.schema.describe())
	case r.header == nil:
		return start.text, r.checkTitles(titles, len(start.fields))
	}
	r.noteHeader(start.number, titles)
	return r.skipUnderline(r.nextLine())
}

func (r *Reader) skipUnderline(line string, err error) (string, error) {
	if err == nil && isUnderline(line, r.separator) {
		return r.nextLine()
	}
	return line, err
}

// kindAboveNumbers also sets r.header, if the line is one.
func (r *Reader) kindAboveNumbers(line *textLine) (kind lineKind, err error) {
	if line.separator == ' ' {
		line.fields = r.schema.joinWords(line.fields)
		if len(line.fields) > 0 && line.fields[0] == "#" {
			line.fields = line.fields[1:]
		}
	}
	r.header, err = r.schema.header(line.fields)
	switch {
	case r.header != nil:
		return startLine, nil
	case isComment(line.text) && !isOverflow(line.fields):
		return commentLine, nil
	case err != nil && line.separator != ' ': // a sentence may well mention x and z
		return titleLine, err
	case len(line.fields) > 1 && 2*countNumbers(line.fields) > len(line.fields), r.isPlaceRow(line.fields):
		return startLine, nil
	}
	return titleLine, nil
}

// wordHeader returns the header of a table of words, which names the needed columns, and the titles above it.
func (r *Reader) wordHeader(needed []string) (header *textLine, titles []*textLine, err error) {
	header, titles, err = r.findStart(func(line *textLine) (lineKind, error) {
		columns := r.schema.names(line.fields)
		switch {
		case isComment(line.text):
			return commentLine, nil
		case slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(columns, name) }):
			return titleLine, nil
		}
		return startLine, r.schema.checkColumns(line.fields)
	})
	if err == nil && header == nil {
		err = malformed(1, "no header that names the columns %s", strings.Join(needed, ", "))
	}
	return header, titles, err
}

func (r *Reader) noteHeader(line int, titles []*textLine) {
	if len(titles) > 0 {
		r.note("the text above the header in line %d is taken as a title", line)
	}
	if len(r.header.ignored) > 0 {
		r.note("line %d: the columns %q are not used", line, r.header.ignored)
	}
}

// checkTitles makes sure that no line above a table without a header is a mistyped row or an unknown header.
func (r *Reader) checkTitles(titles []*textLine, width int) error {
	for _, t := range titles {
		fields, _ := split(nil, t.text, r.separator)
		fields = trimEmpty(fields)
		if len(fields) >= width || countNumbers(fields[:min(1, len(fields))]) > 0 {
			if err := r.checkFirstName(fields); err != nil {
				return malformed(t.number, "%v", err)
			}
			return malformed(t.number, "%.60q is neither a known header nor a row of numbers; want %s",
				t.text, r.schema.describe())
		}
		r.note("line %d is taken as a title", t.number)
	}
	return nil
}
