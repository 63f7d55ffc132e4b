package w3

// A Type is one entry of a map's object data: a changed stock type, or a new one.
type Type struct {
	ID     string // the same as Base for a changed stock type
	Base   string // the stock type that supplies every field not listed here
	Fields []Field
}

// A Field is one changed value, such as "bptx", a destructible's pathing texture.
type Field struct {
	Name   string
	Number float64
	Text   string
}

// DecodeTypes reads object data of versions 1 to 3, from a .w3b or .w3u file or its Skin twin.
// With levels it reads a .w3d file, whose fields have two more words.
func DecodeTypes(data []byte, levels bool) ([]Type, error) {
	r := &reader{data: data}
	version := r.version(1, 2, 3)
	var types []Type
	for _, custom := range []bool{false, true} {
		types = append(types, list(r, "types", 12, func() Type {
			t := Type{Base: r.id(), ID: r.id()}
			if !custom {
				t.ID = t.Base
			}
			sets := 1
			if version >= 3 {
				sets = r.count("field sets", 8)
			}
			for ; sets > 0 && r.err == nil; sets-- {
				if version >= 3 {
					r.skip(4) // flags
				}
				t.Fields = append(t.Fields, list(r, "fields", 13, func() Field { return r.field(levels) })...)
			}
			return t
		})...)
	}
	return result(r, types)
}

func (r *reader) field(levels bool) Field {
	f, kind := Field{Name: r.id()}, r.i32()
	if levels {
		r.skip(8)
	}
	switch kind {
	case 0:
		f.Number = float64(r.i32())
	case 1, 2:
		f.Number = r.f32()
	case 3:
		f.Text = r.text()
	default:
		r.fail("field %q is of the unknown kind %d", f.Name, kind)
	}
	r.skip(4) // end marker
	return f
}
