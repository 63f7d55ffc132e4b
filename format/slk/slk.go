// Package slk reads SYLK spreadsheets, in which Warcraft III keeps its tables of object types.
package slk

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/textfile"
)

// Limits of a table.
const (
	MaxRows    = 100_000
	MaxColumns = 1024
	MaxCells   = 4_000_000
	MaxLine    = 64 << 10 // bytes
)

// A Row is one line of a table below its titles.
type Row struct {
	ID    string            // the first cell
	Cells map[string]string // by the column's title in lower case
}

// Decode reads a table whose first row holds the titles. It leaves out rows without an ID and columns without a title.
func Decode(data []byte) ([]Row, error) {
	s := sheet{rows: map[int]map[int]string{}}
	lines, number := textfile.NewLines(bytes.NewReader(data), MaxLine), 0
	for lines.Scan() {
		number++
		kind, fields, _ := strings.Cut(strings.TrimSpace(lines.Text()), ";")
		switch {
		case number == 1 && kind != "ID":
			return nil, format.Malformed("line 1", "not an SLK table: it does not begin with ID")
		case kind == "E":
			return s.table(), nil
		case kind == "C" || kind == "F": // a format record moves the cursor too
			if err := s.read(kind, fields); err != nil {
				err.Place = fmt.Sprint("line ", number)
				return nil, err
			}
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return nil, format.OverLimit(fmt.Sprint("line ", number+1), "longer than %d bytes", MaxLine)
	}
	return nil, format.Malformed("", "the table is cut short: it lacks its last line, E")
}

type sheet struct {
	rows        map[int]map[int]string
	column, row int // a record that leaves one out keeps the last
	cells       int
}

func refuse(kind error, cause string, args ...any) *format.Error {
	return &format.Error{Kind: kind, Cause: fmt.Sprintf(cause, args...)}
}

func (s *sheet) read(kind, fields string) (err *format.Error) {
	value, hasValue := "", false
	for fields != "" && err == nil {
		var field string
		field, fields = cutField(fields)
		switch {
		case strings.HasPrefix(field, "X"):
			s.column, err = index("column", field[1:], MaxColumns)
		case strings.HasPrefix(field, "Y"):
			s.row, err = index("row", field[1:], MaxRows)
		case strings.HasPrefix(field, "K") && kind == "C":
			value, hasValue = strings.TrimSuffix(strings.TrimPrefix(field[1:], `"`), `"`), true
		}
	}
	if err != nil || !hasValue {
		return err
	}
	return s.set(strings.ReplaceAll(value, ";;", ";"))
}

// cutField splits off one field. A quoted value may hold semicolons.
func cutField(fields string) (field, rest string) {
	if strings.HasPrefix(fields, `K"`) {
		if end := strings.Index(fields[2:], `";`); end >= 0 {
			return fields[:end+3], fields[end+4:]
		}
		return fields, ""
	}
	field, rest, _ = strings.Cut(fields, ";")
	return field, rest
}

func index(what, text string, limit int) (int, *format.Error) {
	n, err := strconv.Atoi(text)
	switch {
	case err != nil || n < 1:
		return 0, refuse(format.ErrMalformed, "%.20q is not the number of a %s", text, what)
	case n > limit:
		return 0, refuse(format.ErrOverLimit, "%s %d; the limit is %d", what, n, limit)
	}
	return n, nil
}

func (s *sheet) set(value string) *format.Error {
	s.cells++
	switch {
	case s.column == 0 || s.row == 0:
		return refuse(format.ErrMalformed, "a value comes before any column and row")
	case s.cells > MaxCells:
		return refuse(format.ErrOverLimit, "more cells than the limit of %d", MaxCells)
	case s.rows[s.row] == nil:
		s.rows[s.row] = map[int]string{}
	}
	s.rows[s.row][s.column] = value
	return nil
}

func (s *sheet) table() (table []Row) {
	titles := make([]string, MaxColumns+1)
	for column, title := range s.rows[1] {
		titles[column] = strings.ToLower(title)
	}
	for _, number := range slices.Sorted(maps.Keys(s.rows)) {
		cells := s.rows[number]
		if number == 1 || cells[1] == "" {
			continue
		}
		row := Row{ID: cells[1], Cells: make(map[string]string, len(cells))}
		for _, column := range slices.Sorted(maps.Keys(cells)) { // of equal titles the last wins
			if titles[column] != "" {
				row.Cells[titles[column]] = cells[column]
			}
		}
		table = append(table, row)
	}
	return table
}
