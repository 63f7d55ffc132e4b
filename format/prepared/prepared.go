// Package prepared reads and writes .walkmap files, which hold a world that is ready for routes.
//
// A file has stable sections, which every later release reads: a [Description], and the source that the world
// was made of. Its derived sections are what one release built from those, and are opaque here.
package prepared

import (
	"bytes"
	"encoding/json"
	"strings"

	"walkmap.example/walkmap/format"
)

// Version is that of the container and the stable sections. It goes up only when older releases would misread them.
const Version = 1

// Extension is the usual one.
const Extension = ".walkmap"

// A File is the content of a .walkmap file.
type File struct {
	Description
	Source  []byte // in the form that Encoding names
	Terrain []byte // the .w3e that belongs to a bare pathing map, or nil
	Derived []Section
}

// A Section is named bytes. In a file they start at a multiple of [Alignment].
type Section struct {
	Name string
	Data []byte
}

// A Description says what the source is, and how it was prepared.
type Description struct {
	Format   string   `json:"format"`   // of the file that was prepared, such as "gltf"
	Encoding string   `json:"encoding"` // of the source as it is stored, such as "model"
	Notes    []string `json:"notes,omitzero"`
	// Options and Units are JSON whose members belong to the library.
	Options json.RawMessage `json:"options,omitzero"`
	Units   json.RawMessage `json:"units,omitzero"`
	// Revision says which releases can use the derived sections.
	Revision int `json:"revision"`
}

// The names of sections.
const (
	descriptionName = "description"
	sourceName      = "source"
	terrainName     = "terrain"
	derivedPrefix   = "derived/"
)

// Detect reports whether data starts like a .walkmap file, whole or damaged.
func Detect(data []byte) bool { return bytes.HasPrefix(data, []byte(magic)) }

// Decode checks all of a file against its checksums. The sections of the result point into data. Unless checked
// is nil, it is called with each part of data that has been read through, so that a mapped file need not stay resident.
func Decode(data []byte, checked func(part []byte)) (*File, error) {
	sections, err := readSections(data, checked)
	if err != nil {
		return nil, err
	}
	f := &File{}
	var description []byte
	for _, s := range sections {
		switch name, isDerived := strings.CutPrefix(s.Name, derivedPrefix); {
		case isDerived:
			f.Derived = append(f.Derived, Section{name, s.Data})
		case name == descriptionName:
			description = s.Data
		case name == sourceName:
			f.Source = s.Data
		case name == terrainName:
			f.Terrain = s.Data
		default:
			return nil, format.Unsupported("", "the section %.60q needs a later release of walkmap", name)
		}
	}
	if description == nil || f.Source == nil {
		return nil, format.Malformed("", "the description or the source is missing")
	}
	if err := json.Unmarshal(description, &f.Description); err != nil {
		return nil, format.Malformed("the description", "%v", err)
	}
	return f, nil
}

// Encode returns the bytes of f. Equal files give equal bytes.
func Encode(f *File) ([]byte, error) {
	description, err := json.Marshal(&f.Description)
	if err != nil {
		return nil, err
	}
	sections := []Section{{descriptionName, description}, {sourceName, f.Source}}
	if f.Terrain != nil {
		sections = append(sections, Section{terrainName, f.Terrain})
	}
	for _, s := range f.Derived {
		sections = append(sections, Section{derivedPrefix + s.Name, s.Data})
	}
	return writeSections(sections)
}
