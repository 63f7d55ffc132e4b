// Package report prints measurements as Markdown tables.
package report

import (
	"fmt"
	"math"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
)

// footnotes wait for the end of a table, which a line of text would break.
var footnotes []string

// Footnote adds a line below the current table, once.
func Footnote(text string) {
	if !slices.Contains(footnotes, text) {
		footnotes = append(footnotes, text)
	}
}

// Skip says below the table what is missing, and how to get it.
func Skip(what, remedy string) { Footnote(fmt.Sprintf("Skipped `%s`: %s.", what, remedy)) }

// Table prints the head of a table. Call [EndTable] after its rows.
func Table(title, explanation string, columns ...string) {
	fmt.Printf("\n### %s\n\n%s\n\n", title, explanation)
	Row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

// Row prints a row of the current table.
func Row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

// EndTable prints the footnotes.
func EndTable() {
	for _, text := range footnotes {
		fmt.Printf("\n%s\n", text)
	}
	footnotes = nil
}

// Figure writes about three significant digits, without an exponent.
func Figure(v float64) string {
	if v == 0 {
		return "0"
	}
	return strconv.FormatFloat(v, 'f', max(0, 2-int(math.Floor(math.Log10(math.Abs(v))))), 64)
}

// Duration writes a time in a fitting unit, or a dash for 0.
func Duration(seconds float64) string {
	switch {
	case seconds == 0:
		return "-"
	case seconds < 1e-6:
		return Figure(seconds*1e9) + " ns"
	case seconds < 1e-3:
		return Figure(seconds*1e6) + " µs"
	case seconds < 1:
		return Figure(seconds*1e3) + " ms"
	}
	return Figure(seconds) + " s"
}

// Megabytes writes a size, or a dash for 0.
func Megabytes(bytes float64) string {
	if bytes <= 0 {
		return "-"
	}
	return Figure(bytes/1e6) + " MB"
}

// Percent writes a share of 1.
func Percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// SystemValue returns a value from one of Linux's "key: value" files, or "" on other systems.
func SystemValue(file, key string) string {
	text, _ := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

// Machine prints what the measurements are taken on.
func Machine() {
	fmt.Printf("Measured on %s, %d cores, %s/%s, %s.\n",
		processor(), runtime.NumCPU(), runtime.GOOS, runtime.GOARCH, runtime.Version())
}

func processor() string {
	if name := SystemValue("/proc/cpuinfo", "model name"); name != "" {
		return name
	}
	return "an unknown processor"
}
