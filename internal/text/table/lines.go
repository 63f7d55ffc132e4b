package table

import (
	"bytes"
	"strings"
)

// maxLine is the limit on the bytes in one row.
const maxLine = 1 << 16

// The limits on the text before and between rows of numbers, and on a whole table of words. They end an endless
// input, and leave room for the million empty rows that a spreadsheet may save.
const (
	maxPassedLines = 1 << 21
	maxPassedBytes = 64 << 20
)

// separators are the characters that may part fields, the least likely to mean anything else first.
const separators = "\t;|, "

// separatorOf returns the character that parts the fields of a line.
func separatorOf(line string) byte {
	for _, separator := range []byte(separators) {
		if fields, _ := split(nil, strings.TrimSpace(line), separator); len(trimEmpty(fields)) > 1 {
			return separator
		}
	}
	return ','
}

// split appends a line's fields, without quotes and the white space around
// them. It reports whether every quote was closed. A run of spaces is one separator.
func split(fields []string, line string, separator byte) ([]string, bool) {
	for more := true; more; {
		if separator == ' ' {
			line = strings.TrimLeft(line, " \t")
			if line == "" {
				break
			}
		}
		quoted := ""
		if rest := strings.TrimLeft(line, " "); strings.HasPrefix(rest, `"`) {
			var closed bool
			quoted, line, closed = unquote(rest[1:])
			if !closed {
				return append(fields, quoted), false
			}
		}
		end := strings.IndexByte(line, separator)
		if separator == ' ' {
			end = strings.IndexAny(line, " \t")
		}
		field := line
		more = end >= 0
		if more {
			field, line = line[:end], line[end+1:]
		}
		fields = append(fields, strings.TrimSpace(quoted+field))
	}
	return fields, true
}

// unquote reads up to the closing quote. A doubled quote stands for one.
func unquote(text string) (inside, rest string, closed bool) {
	for i := 0; i < len(text); i++ {
		if text[i] != '"' {
			continue
		}
		if i+1 == len(text) || text[i+1] != '"' {
			return strings.ReplaceAll(text[:i], `""`, `"`), text[i+1:], true
		}
		i++
	}
	return text, "", false
}

func trimEmpty(fields []string) []string {
	for len(fields) > 0 && fields[len(fields)-1] == "" {
		fields = fields[:len(fields)-1]
	}
	return fields
}

// isWorkbook reports whether a file's first line is the start of an .xlsx, .ods or .xls file.
func isWorkbook(line []byte) bool {
	return bytes.HasPrefix(line, []byte("PK\x03\x04")) || bytes.HasPrefix(line, []byte("\xD0\xCF\x11\xE0"))
}

// isUnderline reports whether a line is what PowerShell and Markdown put below a header.
func isUnderline(line string, separator byte) bool {
	return (separator == ' ' || separator == '|') && strings.Trim(line, "-:| ") == ""
}

// isEmpty reports whether a line has nothing but separators and quotes.
func isEmpty(line string) bool { return strings.Trim(line, separators+"`\"\u00A0\x1A") == "" }
