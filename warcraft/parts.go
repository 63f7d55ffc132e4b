package warcraft

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
)

// A loss is what a map lacks when one of its parts cannot be read.
type loss struct {
	text    string
	objects bool // any answer about the map may then be wrong
}

func lossOf(text string) loss        { return loss{text: text} }
func lossOfObjects(text string) loss { return loss{text: text, objects: true} }

// optional reads a part that the map can be loaded without.
func optional[T any](m *Map, name string, lost loss, decode func([]byte) (T, error)) T {
	value, err := decodeFile(m.files, name, decode)
	m.reportUnread(name, lost, err)
	return value
}

// placements reads a list of objects. The editor always writes one, so its absence is worth a note.
func placements[T any](m *Map, name, lost string, decode func([]byte) ([]T, error)) []T {
	if !m.Bare && !m.files.has(name) {
		m.problem("missing-part", finding.Note, name, "the map has no %s; %s", name, lost)
	}
	return optional(m, name, lossOfObjects(lost), decode)
}

func (m *Map) reportUnread(name string, lost loss, err error) {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		return
	}
	f := finding.Finding{Code: "damaged-part", Rank: finding.Warning, Subject: name}
	f.Message = fmt.Sprintf("%v; %s", err, lost.text)
	if errors.Is(err, format.ErrUnsupported) {
		f.Code = "unsupported-part"
	}
	if lost.objects {
		f.Rank = finding.Error
		m.unread = append(m.unread, f)
	}
	m.problems = append(m.problems, f)
}

// Unread returns those of the [Map.Problems] that tell of objects which could not be read.
// If there are any, routes may lead through trees and buildings, or miss Way Gates.
func (m *Map) Unread() []finding.Finding { return slices.Clone(m.unread) }
