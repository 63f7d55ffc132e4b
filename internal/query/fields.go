package query

import (
	"encoding"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
)

// A Field is a member of the JSON object that stands for a struct.
type Field struct {
	Name string
	Type reflect.Type
	// Optional says that the member may be missing.
	Optional bool
	// Nullable says that it may be null in an answer.
	Nullable bool
	// Owner is the struct that declares it, as GoName.
	Owner  reflect.Type
	GoName string

	index    []int
	required bool // unless one of its standIns is given
}

// standIns are the members that a request may give in place of a required one.
var standIns = map[string][]string{"from": {"from_place"}, "to": {"to_place", "goals"}}

var knownFields sync.Map // of []Field, by reflect.Type

// Fields returns the members of a struct in order, with those of the structs that it embeds.
func Fields(t reflect.Type) []Field {
	if fields, ok := knownFields.Load(t); ok {
		return fields.([]Field)
	}
	fields := appendFields(nil, t, nil, false)
	for i, f := range fields {
		fields[i].Optional = !f.required || slices.ContainsFunc(fields, f.replacedBy)
	}
	knownFields.Store(t, fields)
	return fields
}

func (f Field) replacedBy(other Field) bool {
	return !other.required && slices.Contains(standIns[f.Name], other.Name)
}

func appendFields(fields []Field, t reflect.Type, index []int, optional bool) []Field {
	for f := range t.Fields() {
		name, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		place := slices.Concat(index, f.Index)
		switch embedded := f.Anonymous && name == ""; {
		case embedded && f.Type.Kind() == reflect.Pointer:
			fields = appendFields(fields, f.Type.Elem(), place, true)
		case embedded:
			fields = appendFields(fields, f.Type, place, optional)
		case f.IsExported() && name != "-":
			if name == "" {
				name = f.Name
			}
			omitted := strings.Contains(options, "omit")
			fields = append(fields,
				Field{Name: name, Type: f.Type, Owner: t, GoName: f.Name, index: place, required: !optional && !omitted,
					Nullable: !omitted && (f.Type.Kind() == reflect.Pointer ||
						t == reflect.TypeFor[finding.Finding]() && name == "position")})
		}
	}
	return fields
}

// readsItself reports whether the value at a pointer has its own form in JSON.
func readsItself(pointer any) bool {
	switch pointer.(type) {
	case json.Unmarshaler, encoding.TextUnmarshaler:
		return true
	}
	return false
}

// TypeName returns what other languages call a type, or "" if it has no name. Types from below the
// library's root carry the name of their top folder, such as Warcraft or Mesh, which keeps them apart.
func TypeName(t reflect.Type) string {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	below, _ := strings.CutPrefix(t.PkgPath(), reflect.TypeFor[walkmap.World]().PkgPath())
	folder, _, _ := strings.Cut(strings.TrimPrefix(below, "/"), "/")
	if folder == "" || folder == "internal" || strings.EqualFold(folder, t.Name()) {
		return t.Name()
	}
	return strings.ToUpper(folder[:1]) + folder[1:] + t.Name()
}
