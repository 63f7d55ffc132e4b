// Package table reads rows of numbers as spreadsheets save them and people type
// them. It refuses what it would have to guess, naming the line, and never
// reads further than the row that it returns, so it can follow a pipe.
package table

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/lfs"
	"walkmap.example/walkmap/internal/text/textfile"
)

// A Row is one row of a table. Its slices are valid until the next is read.
type Row struct {
	Line    int       // counted from 1
	Numbers []float64 // finite, in the order of one of the schema's layouts
	Texts   []string  // in the order of the schema's Texts; empty without a header
	// Places is empty in a row of numbers. Otherwise it has for each point its text, or "" for the next two Numbers.
	Places []string
}

// A Reader reads the rows of one table.
type Reader struct {
	// Note, if set, is told of titles and columns that are passed over, and of what may have been misread.
	Note func(string)
	// Places lets the name of a place stand for a point of [Points] or [Routes].
	Places bool

	schema    Schema
	scanner   *textfile.Lines
	line      int
	separator byte // 0 until the header or the first row
	header    *header
	notation  notation
	fields    []string
	picked    []string
	row       Row
	passed    struct{ lines, bytes int } // since the last row; in a table of words, since the start
	width     int                        // the numbers in the last row
	noted     struct{ encoding, width bool }
}

// NewReader returns a reader of source. It waits for the first two bytes, which tell the encoding.
func NewReader(source io.Reader, schema Schema) *Reader {
	return &Reader{schema: schema, scanner: textfile.NewLines(source, maxLine)}
}

// Read returns the next row, or [io.EOF] after the last.
func (r *Reader) Read() (Row, error) {
	next := r.nextLine
	if r.separator == 0 {
		next = r.firstRow
	}
	for line, err := next(); ; line, err = r.nextLine() {
		if err != nil {
			return Row{}, err
		}
		r.row.Line = r.line
		if err := r.splitRow(line); err != nil {
			return Row{}, err
		}
		if r.holdsNoPlaces(line) {
			continue
		}
		if err := r.parseRow(); err == nil {
			r.passed.lines, r.passed.bytes = 0, 0
			return r.row, nil
		} else if (!isComment(line) || r.isDamagedRow()) && !r.repeatsHeader() {
			return Row{}, malformed(r.row.Line, "%v", err)
		}
	}
}

func isComment(line string) bool {
	// A spreadsheet's error values, such as #N/A and #REF!, are no comments.
	rest, ok := strings.CutPrefix(strings.TrimSpace(line), "#")
	return ok && (rest == "" || rest[0] < 'A' || rest[0] > 'Z')
}

// isDamagedRow reports whether the fields of what looks like a comment are a row after all, such as one with the id #3.
func (r *Reader) isDamagedRow() bool {
	first := r.fields[0]
	if first == "#" || strings.HasPrefix(first, "# ") || countNumbers(r.fields[1:]) == 0 {
		return false
	}
	if r.header != nil && !slices.Contains(r.header.numbers, 0) {
		return len(r.fields) == len(r.header.titles)
	}
	return isOverflow(trimEmpty(r.fields))
}

// isOverflow reports whether the fields are numbers after the #### that a spreadsheet shows in a narrow column.
func isOverflow(fields []string) bool {
	return len(fields) > 1 && len(fields[0]) > 2 &&
		strings.Trim(fields[0], "#") == "" && countNumbers(fields) == len(fields)-1
}

func (r *Reader) repeatsHeader() bool {
	return r.header != nil && slices.Equal(trimEmpty(r.fields), r.header.titles)
}

func malformed(line int, cause string, args ...any) error {
	return format.Malformed("line "+strconv.Itoa(line), cause, args...)
}

func (r *Reader) note(text string, args ...any) {
	if r.Note != nil {
		r.Note(fmt.Sprintf(text, args...))
	}
}

func (r *Reader) scan() bool {
	if !r.scanner.Scan() {
		return false
	}
	r.line++
	r.passed.lines++
	r.passed.bytes += len(r.scanner.Bytes())
	return true
}

// nextLine returns the next line that is not empty.
func (r *Reader) nextLine() (string, error) {
	for r.scan() {
		if r.passed.lines > maxPassedLines || r.passed.bytes > maxPassedBytes {
			return "", format.OverLimit("line "+strconv.Itoa(r.line),
				"the text goes on past the limit of %d lines or %d bytes", maxPassedLines, maxPassedBytes)
		}
		if r.line == 1 && isWorkbook(r.scanner.Bytes()) {
			return "", format.Unsupported("", "a workbook, not text: save the sheet as CSV")
		}
		if err := lfs.Check(r.scanner.Bytes()); r.line == 1 && err != nil {
			return "", err
		}
		if !r.noted.encoding && r.scanner.IsWindows1252() {
			r.noted.encoding = true
			r.note("line %d is not UTF-8, and is read as Windows-1252; for other scripts, save the table as UTF-8",
				r.line)
		}
		if line := r.scanner.Text(); !isEmpty(line) {
			return line, nil
		}
	}
	switch err := r.scanner.Err(); {
	case errors.Is(err, bufio.ErrTooLong):
		return "", format.OverLimit("line "+strconv.Itoa(r.line+1), "longer than %d bytes", maxLine)
	case err != nil:
		return "", err
	}
	return "", io.EOF
}

// splitRow sets r.fields. It reads on while a quote is open.
func (r *Reader) splitRow(line string) error {
	for {
		var closed bool
		r.fields, closed = split(r.fields[:0], line, r.separator)
		if closed || isComment(line) {
			return nil
		}
		for more := ""; !strings.Contains(more, `"`); line += "\n" + more {
			if len(line) > maxLine || !r.scan() {
				return malformed(r.row.Line, "a quote is never closed")
			}
			more = r.scanner.Text()
		}
	}
}

// parseRow fills r.row from r.fields.
func (r *Reader) parseRow() error {
	pick := r.pickByCount
	if r.header != nil {
		pick = r.pickByName
	} else if r.isPlaceRow(r.fields) {
		pick = r.pickPlacesByCount
	}
	r.row.Places = r.row.Places[:0]
	if err := pick(); err != nil {
		return err
	}
	notation := r.notation // a line that turns out to be a comment must teach nothing
	for _, text := range r.picked {
		notation.learn(text)
	}
	r.row.Numbers = r.row.Numbers[:0]
	for i, text := range r.picked {
		value, err := notation.parse(text, r.separator)
		if err != nil {
			if r.header != nil {
				i = r.header.numbers[i]
			}
			return fmt.Errorf("column %d: %.40q %w", i+1, text, err)
		}
		r.row.Numbers = append(r.row.Numbers, value)
	}
	r.notation = notation
	if len(r.row.Places) > 0 {
		return nil
	}
	if r.width != 0 && r.width != len(r.picked) && !r.noted.width { // as a decimal comma between commas would cause
		r.noted.width = true
		r.note("line %d has %d numbers, but the rows above have %d", r.row.Line, len(r.picked), r.width)
	}
	r.width = len(r.picked)
	return nil
}

func (r *Reader) pickByCount() error {
	r.picked = trimEmpty(r.fields)
	if err := r.checkFirstName(r.picked); err != nil {
		return err
	}
	if len(r.picked) < r.width && len(r.fields) >= r.width {
		return fmt.Errorf("column %d is empty", len(r.picked)+1)
	}
	if !slices.ContainsFunc(r.schema.Layouts, func(l []string) bool { return len(l) == len(r.picked) }) {
		return fmt.Errorf("%d columns; want %s, or a header that names the columns", len(r.picked), r.schema.describe())
	}
	return nil
}

func (r *Reader) pickByName() error {
	h := r.header
	n := len(trimEmpty(r.fields))
	if n > len(h.titles) || n <= h.lastNeeded() || r.separator == ' ' && n < len(h.titles) {
		return fmt.Errorf("%d columns, but the header has %d", n, len(h.titles))
	}
	r.picked, r.row.Texts = r.picked[:0], r.row.Texts[:0]
	for _, field := range h.numbers {
		r.picked = append(r.picked, r.fields[field])
	}
	for _, field := range h.texts {
		text := ""
		if field >= 0 && field < len(r.fields) {
			text = r.fields[field]
		}
		r.row.Texts = append(r.row.Texts, text)
	}
	return r.pickPlacesByName()
}
