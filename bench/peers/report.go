package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
)

// footnotes wait for the end of a table, which a line of text would break.
var footnotes []string

func footnote(text string) {
	if !slices.Contains(footnotes, text) {
		footnotes = append(footnotes, text)
	}
}

func skip(what, remedy string) { footnote(fmt.Sprintf("Skipped `%s`: %s.", what, remedy)) }

// table prints the head of a table. Call endTable after its rows.
func table(title, explanation string, columns ...string) {
	fmt.Printf("\n### %s\n\n%s\n\n", title, explanation)
	row(columns...)
	fmt.Println(strings.Repeat("|---", len(columns)) + "|")
}

func row(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }

func endTable() {
	for _, text := range footnotes {
		fmt.Printf("\n%s\n", text)
	}
	footnotes = nil
}

// figure writes about three significant digits, without an exponent.
func figure(v float64) string {
	if v == 0 {
		return "0"
	}
	return strconv.FormatFloat(v, 'f', max(0, 2-int(math.Floor(math.Log10(math.Abs(v))))), 64)
}

func duration(seconds float64) string {
	switch {
	case seconds == 0:
		return "-"
	case seconds < 1e-6:
		return figure(seconds*1e9) + " ns"
	case seconds < 1e-3:
		return figure(seconds*1e6) + " µs"
	case seconds < 1:
		return figure(seconds*1e3) + " ms"
	}
	return figure(seconds) + " s"
}

func megabytes(bytes float64) string {
	if bytes <= 0 {
		return "-"
	}
	return figure(bytes/1e6) + " MB"
}

func percent(share float64) string { return fmt.Sprintf("%.1f%%", 100*share) }

// systemValue returns a value from one of Linux's "key: value" files, or "" on other systems.
func systemValue(file, key string) string {
	text, _ := os.ReadFile(file)
	for line := range strings.Lines(string(text)) {
		if name, value, _ := strings.Cut(line, ":"); strings.TrimSpace(name) == key {
			return strings.TrimSpace(value)
		}
	}
	return ""
}

func processor() string {
	if name := systemValue("/proc/cpuinfo", "model name"); name != "" {
		return name
	}
	return "an unknown processor"
}
