// Package derived keeps what the engines have built in the sections of a prepared file, and finds it there again.
// Whatever is missing or cannot be read is built as usual, so no engine depends on it.
package derived

import (
	"fmt"
	"slices"
	"sync"

	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/mapped"
)

// Revision goes up whenever a release builds something else from the same source, or means something else by
// the same fields. Other changes of the fields are noticed without it.
const Revision = 1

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
	sections []prepared.Section
	file     *mapped.File
	note     func(string)
	failed   sync.Map // by name, so that each is noted once
}

// NewStore takes sections that lie in a file, and a function that tells the user of one that cannot be read.
func NewStore(sections []prepared.Section, file *mapped.File, note func(string)) *Store {
	return &Store{sections: slices.Clone(sections), file: file, note: note}
}

// Load reads a section in place, and reports whether there was a usable one.
func (s *Store) Load(name string, fields Fields) bool {
	if s == nil {
		return false
	}
	data := find(s.sections, name)
	if data == nil {
		return false
	}
	defer s.file.Release(data) // the checks have touched all of it
	err := flat.Decode(data, s.file, fields)
	if err == nil {
		return true
	}
	if _, noted := s.failed.LoadOrStore(name, true); !noted {
		s.note(fmt.Sprintf("the stored %s is built again, because %v; prepare the file again to spare that", name, err))
	}
	return false
}
