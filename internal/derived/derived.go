// Package derived keeps what the engines have built in the sections of a prepared file, and finds it there again.
// Whatever is missing or cannot be read is built as usual, so no engine depends on it.
package derived

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/mapped"
)

// Revision goes up whenever a release builds something else from the same source, or means something else by
// the same fields. Other changes of the fields are noticed without it.
const Revision = 1

// IndexOf starts the name of every index, and is followed by that of its ground.
const IndexOf = "index of the "

// Fields lists the content of a section, for both writing and reading: see package flat.
type Fields = func(*flat.Codec)

// A Writer collects sections. The zero value has none.
type Writer struct{ Sections []prepared.Section }

// Put adds a section, unless there is one of that name.
func (w *Writer) Put(name string, fields Fields) {
	if find(w.Sections, name) == nil {
		w.Sections = append(w.Sections, prepared.Section{Name: name, Data: flat.Encode(fields)})
	}
}

func find(sections []prepared.Section, name string) []byte {
	for _, s := range sections {
		if s.Name == name {
			return s.Data
		}
	}
	return nil
}

// A Store is the derived sections of an open file. A nil Store has none. It is safe for concurrent use.
type Store struct {
	file *mapped.File

	mutex    sync.Mutex
	sections []prepared.Section // those that have not proved unusable
	notes    []string
}

// NewStore takes sections that lie in a file.
func NewStore(sections []prepared.Section, file *mapped.File, withIndexes bool) *Store {
	unwanted := func(s prepared.Section) bool { return !withIndexes && strings.HasPrefix(s.Name, IndexOf) }
	return &Store{file: file, sections: slices.DeleteFunc(slices.Clone(sections), unwanted)}
}

// Load reads a section in place, and reports whether there was a usable one.
func (s *Store) Load(name string, fields Fields) bool {
	if s == nil {
		return false
	}
	s.mutex.Lock()
	data := find(s.sections, name)
	s.mutex.Unlock()
	if data == nil {
		return false
	}
	defer s.file.Release(data) // the checks have touched all of it
	err := s.file.Read(func() error { return flat.Decode(data, s.file, fields) })
	if err != nil {
		note := fmt.Sprintf("the stored %s is built again, because %v; prepare the file again to spare that", name, err)
		s.discard(note, func(section prepared.Section) bool { return section.Name == name })
	}
	return err == nil
}

// Discard drops all sections, with a note unless that is empty.
func (s *Store) Discard(note string) { s.discard(note, func(prepared.Section) bool { return true }) }

func (s *Store) discard(note string, unusable func(prepared.Section) bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	before := len(s.sections)
	s.sections = slices.DeleteFunc(s.sections, unusable)
	if len(s.sections) < before && note != "" {
		s.notes = append(s.notes, note)
	}
}

// Notes says what was discarded.
func (s *Store) Notes() []string {
	if s == nil {
		return nil
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.Clip(s.notes)
}

// Names lists the sections.
func (s *Store) Names() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	names := make([]string, len(s.sections))
	for i, section := range s.sections {
		names[i] = section.Name
	}
	return names
}

// IsMapped reports whether the sections are used in place.
func (s *Store) IsMapped() bool { return s.file.IsMapped() }
