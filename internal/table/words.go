package table

import (
	"errors"
	"io"
	"slices"
	"strings"
)

// A Record is one row of a table of words.
type Record struct {
	Line   int // counted from 1
	fields map[string]string
	reader *Reader
}

// Text returns the field in the named column, or "" if it is empty or absent.
func (r Record) Text(column string) string { return r.fields[column] }

// Number returns the field in the named column as a number, or else the fallback if it is empty.
func (r Record) Number(column string, fallback float64) (float64, error) {
	text := r.fields[column]
	if text == "" {
		return fallback, nil
	}
	r.reader.notation.learn(text)
	value, err := r.reader.notation.parse(text, r.reader.separator)
	if err != nil {
		return 0, r.Errorf("%s: %.40q %v", column, text, err)
	}
	return value, nil
}

// Errorf returns an error that names the record's line.
func (r Record) Errorf(cause string, args ...any) error { return malformed(r.Line, cause, args...) }

// ReadRecords reads a whole table whose columns are the schema's Texts. It needs a header that names
// at least the first required of them. A column that it does not know is an error, since a
// mistyped title would otherwise drop its values unseen; "note" and the like are free for remarks.
func ReadRecords(source io.Reader, schema Schema, required int) ([]Record, error) {
	r := NewReader(source, schema)
	columns, err := r.wordHeader(required)
	if err != nil {
		return nil, err
	}
	titles := slices.Clone(trimEmpty(r.fields))
	var records []Record
	for {
		line, err := r.nextLine()
		if errors.Is(err, io.EOF) {
			return records, nil
		} else if err != nil {
			return nil, err
		}
		r.row.Line = r.line
		if err := r.splitRow(line); err != nil {
			return nil, err
		}
		fields := trimEmpty(r.fields)
		if isComment(line) || slices.Equal(fields, titles) {
			continue
		}
		record := Record{r.row.Line, map[string]string{}, r}
		for i, field := range fields {
			if i >= len(columns) {
				return nil, record.Errorf("%d columns, but the header has %d; put quotes around a value that holds %q", len(fields), len(columns), r.separator)
			}
			record.fields[columns[i]] = strings.TrimSpace(typography.Replace(field))
		}
		records = append(records, record)
	}
}

// wordHeader passes over titles and returns the name of each column; "" for one that is not used.
func (r *Reader) wordHeader(required int) ([]string, error) {
	needed := r.schema.Texts[:required]
	for range maxTitleLines {
		line, err := r.nextLine()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		r.separator = separatorOf(line)
		r.fields, _ = split(r.fields[:0], line, r.separator)
		var columns []string
		for _, title := range trimEmpty(r.fields) {
			columns = append(columns, r.schema.name(title))
		}
		if !isComment(line) && !slices.ContainsFunc(needed, func(name string) bool { return !slices.Contains(columns, name) }) {
			return columns, r.checkColumns(columns)
		}
	}
	return nil, malformed(1, "no header that names the columns %s", strings.Join(needed, ", "))
}

func (r *Reader) checkColumns(columns []string) error {
	remarks := Schema{Texts: []string{"note", "notes", "comment", "comments", "remark", "remarks", "description"}}
	for i, name := range columns {
		if title := r.fields[i]; name == "" && title != "" && remarks.name(title) == "" {
			return malformed(r.line, "unknown column %.40q; the columns are %s and note", title, strings.Join(r.schema.Texts, ", "))
		}
		if name != "" && slices.Contains(columns[:i], name) {
			return malformed(r.line, "two columns mean %s", name)
		}
	}
	return nil
}
