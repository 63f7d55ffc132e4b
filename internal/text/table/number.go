package table

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
)

var (
	errNotNumber = errors.New("is not a number")
	errAmbiguous = errors.New(
		"may have a decimal mark or a thousands separator; save the numbers without grouping, with decimal points")
	errMixed = errors.New(
		"has a decimal comma, but an earlier number such as 1.234 was read with a decimal point; use one decimal mark")

	typography = strings.NewReplacer("\u2212", "-", "\u2013", "-", "\u00A0", " ", "\u202F", " ", "\u2019", "'")
	grouped    = regexp.MustCompile(
		`^[-+]?[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d*)?|(?:\.\d{3})+(?:,\d*)?|(?:[ ']\d{3})+(?:[.,]\d*)?)$`)
)

// A notation is what a table has shown so far of how it writes numbers.
type notation struct {
	mark         byte // the decimal mark last seen beyond doubt, or 0
	assumedPoint bool // something like 1.234 was read before any mark was certain
}

// isAmbiguous reports whether a number looks like 1,234 or 1.234.
func isAmbiguous(text string) bool {
	text = strings.TrimLeft(text, "+-\u2212")
	mark := len(text) - 4
	if mark < 1 || mark > 3 || text[0] == '0' || text[mark] != '.' && text[mark] != ',' {
		return false
	}
	return strings.Trim(text[:mark], "0123456789")+strings.Trim(text[mark+1:], "0123456789") == ""
}

// learn takes note of a number's decimal mark, if there is no doubt about it.
func (n *notation) learn(text string) {
	if i := strings.LastIndexAny(text, ".,"); i >= 0 && !isAmbiguous(text) && strings.IndexByte(text, text[i]) == i {
		n.mark = text[i]
	}
}

// parse reads a finite number from a table with the given separator.
func (n *notation) parse(text string, separator byte) (float64, error) {
	value, plain := parsePlain(text)
	switch {
	case !isAmbiguous(text):
		if n.assumedPoint && n.mark == ',' && strings.Contains(text, ",") {
			return 0, errMixed
		}
	case !strings.Contains(text, ","):
		if n.mark == ',' {
			return 0, errAmbiguous
		}
		n.assumedPoint = n.assumedPoint || n.mark == 0
	case n.mark == '.' && separator != ';':
		text = strings.ReplaceAll(text, ",", "")
	case n.mark != ',' && (separator != ';' || n.mark == '.' || n.assumedPoint):
		return 0, errAmbiguous
	}
	if plain {
		return value, nil
	}
	return parseWritten(text, separator)
}

// parseWritten reads a number that may have a decimal comma, grouped digits or a typographic minus.
func parseWritten(text string, separator byte) (float64, error) {
	text = typography.Replace(text)
	// Between commas, "1 234" is more likely two numbers that lack one.
	if !isAmbiguous(text) && grouped.MatchString(text) && (separator != ',' || !strings.Contains(text, " ")) {
		group := strings.IndexAny(text, ",. '")
		text = strings.ReplaceAll(text, text[group:group+1], "")
	}
	if value, ok := parsePlain(strings.Replace(text, ",", ".", 1)); ok {
		return value, nil
	}
	return 0, errNotNumber
}

func parsePlain(text string) (float64, bool) {
	value, err := strconv.ParseFloat(text, 64)
	return value, err == nil && !math.IsInf(value, 0) && !math.IsNaN(value) && !strings.ContainsAny(text, "_xX")
}

// countNumbers returns how many of the fields could be numbers.
func countNumbers(fields []string) (count int) {
	for _, field := range fields {
		if _, err := parseWritten(field, ';'); err == nil {
			count++
		}
	}
	return count
}
