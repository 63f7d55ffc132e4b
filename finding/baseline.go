package finding

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/text/jsontext"
	"walkmap.example/walkmap/internal/text/textfile"
)

const baselineVersion = 1

// A Baseline lists findings that someone has looked at and accepted. The zero value accepts none.
type Baseline struct {
	entries []entry
}

type entry struct {
	File    string      `json:"file,omitempty"` // empty matches every file
	Code    string      `json:"code"`
	Rank    Rank        `json:"rank"`
	Subject string      `json:"subject,omitempty"`
	Places  [][]float64 `json:"places,omitempty"`
	Message string      `json:"message,omitempty"` // for the reader only
}

// Add accepts the findings of the named file, or of any file if the name is empty.
func (b *Baseline) Add(file string, findings []Finding) {
	for _, f := range findings {
		b.entries = append(b.entries, entry{file, f.Code, f.Rank, f.Subject, f.Places(), f.Message})
	}
}

// Filter returns the findings of the named file that are not accepted. A finding comes
// back when its rank has risen, or when one of its places is not within its radius of an
// accepted one, so nothing new can hide in an accepted group.
func (b *Baseline) Filter(file string, findings []Finding) []Finding {
	return slices.DeleteFunc(slices.Clone(findings), func(f Finding) bool { return b.accepts(file, f) })
}

// covers holds, for an accepted code, the milder ones under which a later version may report the same place.
var covers = map[string][]string{
	"footprint-unknown": {"footprint-approximate", "dead-bridge-open"},
	"unit-unreachable":  {"guard-unreachable", "passive-unreachable"},
}

func (b *Baseline) accepts(file string, f Finding) bool {
	open, known := slices.Clone(f.Places()), false
	for _, e := range b.entries {
		if e.Code != f.Code && !slices.Contains(covers[e.Code], f.Code) || e.Rank < f.Rank ||
			composed(e.Subject) != composed(f.Subject) ||
			e.File != "" && !strings.EqualFold(composed(e.File), composed(file)) {
			continue
		}
		known = true
		open = slices.DeleteFunc(open, func(p []float64) bool {
			return slices.ContainsFunc(e.Places, func(q []float64) bool { return within(p, q, f.Radius) })
		})
	}
	return known && len(open) == 0
}

// composed gives an accented letter one spelling. macOS writes it in file names as a letter and an accent.
func composed(text string) string { return norm.NFC.String(text) }

func within(p, q []float64, radius float64) bool {
	if len(p) != len(q) {
		return false
	}
	distance := 0.0
	for i := range p {
		distance = math.Hypot(distance, p[i]-q[i])
	}
	return distance <= radius
}

// Encode returns the baseline as JSON with one finding a line, which suits version control.
func (b *Baseline) Encode() ([]byte, error) {
	out := fmt.Appendf(nil, "{\"version\": %d, \"accepted\": [", baselineVersion)
	for i, e := range b.entries {
		line, err := json.Marshal(e)
		if err != nil {
			return nil, fmt.Errorf("finding %s: %w", e.Code, err)
		}
		if i > 0 {
			out = append(out, ',')
		}
		out = append(append(out, "\n  "...), line...)
	}
	return jsontext.Escape(append(out, "\n]}\n"...)), nil
}

// DecodeBaseline reads what [Baseline.Encode] wrote, also after an editor has saved it
// with a byte order mark or as UTF-16.
func DecodeBaseline(data []byte) (*Baseline, error) {
	text := textfile.UTF8(data)
	var file struct {
		Version  int     `json:"version"`
		Accepted []entry `json:"accepted"`
	}
	err := json.Unmarshal(text, &file)
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, format.Malformed(lineOf(text, err), "not a baseline file: %s cannot be a JSON %.40s",
			cmp.Or(mismatch.Field, "it"), mismatch.Value)
	} else if err != nil {
		return nil, format.Malformed(lineOf(text, err), "not a baseline file: %v", err)
	}
	if file.Version == 0 {
		return nil, format.Malformed("", `not a baseline file: it has no "version"`)
	}
	if file.Version != baselineVersion {
		return nil, format.Unsupported("", "baseline version %d; only %d is known", file.Version, baselineVersion)
	}
	for i, e := range file.Accepted {
		if e.Code == "" || e.Rank == 0 {
			return nil, format.Malformed(fmt.Sprintf("entry %d", i+1), `it needs a "code" and a "rank"`)
		}
	}
	return &Baseline{file.Accepted}, nil
}

func lineOf(text []byte, err error) string {
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = mismatch.Offset
	} else {
		return ""
	}
	return fmt.Sprintf("line %d", 1+bytes.Count(text[:min(offset, int64(len(text)))], []byte("\n")))
}
