package query

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap"
)

// The reasons to refuse a request, apart from the library's own. Tell them apart with [errors.Is].
var (
	ErrSyntax   = errors.New("the request is not JSON")
	ErrTooLarge = errors.New("over the limit")
)

// A placedError is a fault in one part of a request, such as queries[3].unit.size.
type placedError struct {
	place string
	cause error
}

func (e *placedError) Error() string { return e.place + ": " + e.cause.Error() }
func (e *placedError) Unwrap() error { return e.cause }

// within puts a member's name, or an index in brackets, before the place of err.
func within(step string, err error) error {
	inner, ok := errors.AsType[*placedError](err)
	if !ok {
		return &placedError{step, err}
	} else if inner.place[0] != '[' {
		step += "."
	}
	return &placedError{step + inner.place, inner.cause}
}

// checked returns a request without the space around it, if it is valid JSON. An empty one counts as {}.
func checked(text []byte) ([]byte, error) {
	text = bytes.TrimPrefix(text, []byte("\uFEFF")) // some writers of .NET put this in front
	if len(bytes.TrimSpace(text)) == 0 {
		return []byte("{}"), nil
	} else if json.Valid(text) {
		return bytes.TrimSpace(text), nil
	}
	err := json.Unmarshal(text, new(json.RawMessage))
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, fmt.Errorf("%w: byte %d: %w", ErrSyntax, syntax.Offset, err)
	}
	return nil, fmt.Errorf("%w: %w", ErrSyntax, err)
}

// Decode is a strict [json.Unmarshal]: a member that is unknown, missing or given twice is an error,
// and each error names its place. A member that is null counts as missing.
func Decode(text []byte, pointer any) error { return DecodeFor(nil, text, pointer) }

// DecodeFor is like [Decode], and takes the name of a place of the world for a point.
func DecodeFor(world *walkmap.World, text []byte, pointer any) error {
	text, err := checked(text)
	if err != nil {
		return err
	}
	return decoder{world}.decode(text, reflect.ValueOf(pointer).Elem())
}

// A decoder resolves names as it reads points, so every request takes them wherever it takes a point.
type decoder struct {
	world *walkmap.World // nil if no place has a name
}

func (d decoder) decodeName(text []byte, point *walkmap.Point) (err error) {
	var name string
	if err := json.Unmarshal(text, &name); err != nil {
		return err
	}
	if *point, err = d.world.Named(name); err != nil {
		return fmt.Errorf("a point is an array of 2 or 3 numbers, or the name of a place: %w", err)
	}
	return nil
}

func (d decoder) decode(text []byte, v reflect.Value) error {
	pointer := v.Addr().Interface()
	if point, ok := pointer.(*walkmap.Point); ok && text[0] == '"' && d.world != nil {
		return d.decodeName(text, point)
	}
	if own, ok := pointer.(json.Unmarshaler); ok {
		return own.UnmarshalJSON(text)
	}
	switch {
	case text[0] == 'n':
		return fmt.Errorf("expected %s, not null", describe(v.Type()))
	case readsItself(pointer):
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.decode(text, v.Elem())
	case v.Kind() == reflect.Struct:
		v.SetZero() // what is given replaces a default as a whole
		return d.decodeObject(text, v, nil)
	case text[0] == '[' && (v.Kind() == reflect.Slice || v.Kind() == reflect.Array):
		return d.decodeArray(text, v)
	}
	if v.CanInt() || v.CanUint() {
		text = withoutFraction(text)
	}
	err := json.Unmarshal(text, pointer)
	if _, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("expected %s, not %.40s", describe(v.Type()), text)
	}
	return err
}

// withoutFraction writes 2.0 and 2e0 as 2, since many languages have only one type of number. Other text stays.
func withoutFraction(text []byte) []byte {
	const exact = 1 << 53 // from here on, a float64 may stand for several whole numbers
	number, err := strconv.ParseFloat(string(text), 64)
	if err != nil || number != math.Trunc(number) || math.Abs(number) >= exact {
		return text
	}
	return strconv.AppendInt(nil, int64(number), 10)
}

func describe(t reflect.Type) string {
	switch v := reflect.New(t); {
	case t.Kind() == reflect.String || readsItself(v.Interface()):
		return "a string"
	case v.Elem().CanInt():
		return "a whole number"
	case v.Elem().CanUint():
		return "a whole number of 0 or more"
	case v.Elem().CanFloat():
		return "a finite number"
	case t.Kind() == reflect.Bool:
		return "true or false"
	case t.Kind() == reflect.Slice || t.Kind() == reflect.Array:
		return "an array"
	}
	return "an object"
}

func (d decoder) decodeArray(text []byte, v reflect.Value) error {
	n := 0
	if v.Kind() == reflect.Slice {
		v.Set(reflect.MakeSlice(v.Type(), 0, 0)) // an empty list is not a missing one
	}
	for element := range elements(text) {
		if v.Kind() == reflect.Slice {
			v.Grow(1)
			v.SetLen(n + 1)
		}
		if n < v.Len() {
			if err := d.decode(element, v.Index(n)); err != nil {
				return within(fmt.Sprintf("[%d]", n), err)
			}
		}
		n++
	}
	if n != v.Len() {
		return fmt.Errorf("expected %d items, not %d", v.Len(), n)
	}
	return nil
}

// decodeObject passes over the members named in others, which its caller reads.
func (d decoder) decodeObject(text []byte, v reflect.Value, others []Field) error {
	if text[0] != '{' {
		return fmt.Errorf("expected an object, not %.40s", text)
	}
	fields := Fields(v.Type())
	given := make([]int, 0, 16)
	for name, value := range members(text) {
		i := find(fields, name)
		switch {
		case i < 0 && find(others, name) >= 0:
		case i < 0:
			return fmt.Errorf("%.40q is unknown here; there are: %s", name, names(slices.Concat(fields, others)))
		case slices.Contains(given, i):
			return fmt.Errorf("%q is given twice", name)
		case value[0] != 'n':
			given = append(given, i)
			if err := d.decode(value, v.FieldByIndex(fields[i].index)); err != nil {
				return within(fields[i].Name, err)
			}
		}
	}
	return checkRequired(v, fields, given)
}

// checkRequired sees that each required member was given, or else just one of those that can stand in for it.
func checkRequired(v reflect.Value, fields []Field, given []int) error {
	for i, f := range fields {
		if !f.required {
			continue
		}
		found := ""
		for _, k := range given {
			if k != i && (!f.Optional || !f.replacedBy(fields[k]) || v.FieldByIndex(fields[k].index).IsZero()) {
				continue
			} else if found != "" {
				return fmt.Errorf("give %q or %q, not both", found, fields[k].Name)
			}
			found = fields[k].Name
		}
		if found == "" {
			return fmt.Errorf("%q is missing", f.Name)
		}
	}
	return nil
}

func find(fields []Field, name []byte) int {
	for i := range fields {
		if fields[i].Name == string(name) {
			return i
		}
	}
	return -1
}

func names(fields []Field) string {
	var list []string
	for _, f := range fields {
		list = append(list, f.Name)
	}
	return strings.Join(list, ", ")
}
