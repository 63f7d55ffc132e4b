package table

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
)

// maxRecords is the limit on the rows of a table of words.
const maxRecords = 100_000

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

// Errorf returns an error that names the record's line. It is malformed, unless it wraps an error of another kind.
func (r Record) Errorf(cause string, args ...any) error {
	err, kind := fmt.Errorf(cause, args...), format.ErrMalformed
	if inner, ok := errors.AsType[*format.Error](err); ok {
		kind = inner.Kind
	}
	return &format.Error{Kind: kind, Place: fmt.Sprint("line ", r.Line), Cause: err.Error()}
}

// ReadRecords reads a whole table whose columns are the schema's Texts. It needs a header that names
// at least the first required of them. A column that it does not know is an error, since a
// mistyped title would otherwise drop its values unseen; "note" and the like are free for remarks.
func ReadRecords(source io.Reader, schema Schema, required int) ([]Record, error) {
	r := NewReader(source, schema)
	header, above, err := r.wordHeader(schema.Texts[:required])
	if err != nil {
		return nil, err
	}
	titles, columns := header.fields, schema.names(header.fields)
	for _, t := range above {
		fields, _ := split(nil, t.text, r.separator)
		if record, err := r.record(t.number, columns, trimEmpty(fields)); err == nil &&
			schema.IsRecord != nil && schema.IsRecord(record) {
			return nil, record.Errorf("this row stands above the header, which is in line %d", r.line)
		}
	}
	// Where a name comes first, #1 is a name, and only # and a space begin a comment.
	nameFirst := !slices.Contains(schema.Texts[:required], columns[0])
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
		named := nameFirst && len(fields) > required && fields[0] != "#" && !strings.HasPrefix(fields[0], "# ")
		if isComment(line) && !named || slices.Equal(fields, titles) {
			continue
		}
		record, err := r.record(r.row.Line, columns, fields)
		if err != nil {
			return nil, err
		}
		if len(records) == maxRecords {
			return nil, record.Errorf("%w", format.OverLimit("", "more rows than the limit of %d", maxRecords))
		}
		records = append(records, record)
	}
}

func (r *Reader) record(line int, columns, fields []string) (Record, error) {
	record := Record{line, map[string]string{}, r}
	if len(fields) > len(columns) {
		return record, record.Errorf("%d columns, but the header has %d; put quotes around a value that holds %q",
			len(fields), len(columns), r.separator)
	}
	for i, field := range fields {
		record.fields[columns[i]] = strings.TrimSpace(typography.Replace(field))
	}
	return record, nil
}

// names returns the name of each column, or "" for one that is not used.
func (s *Schema) names(titles []string) (columns []string) {
	for _, title := range titles {
		columns = append(columns, s.name(title))
	}
	return columns
}

func (s *Schema) checkColumns(titles []string) error {
	remarks := Schema{Texts: []string{"note", "notes", "comment", "comments", "remark", "remarks", "description"}}
	columns := s.names(titles)
	for i, name := range columns {
		if title := titles[i]; name == "" && title != "" && remarks.name(title) == "" {
			return fmt.Errorf("unknown column %.40q; the columns are %s and note", title, strings.Join(s.Texts, ", "))
		}
		if name != "" && slices.Contains(columns[:i], name) {
			return fmt.Errorf("two columns mean %s", name)
		}
	}
	return nil
}
