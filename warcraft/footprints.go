package warcraft

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"regexp"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/text/table"
)

// Footprints are what a user knows beyond the built-in table. A nil pointer holds none.
type Footprints struct {
	types    map[string]userType
	textures map[string]*shape // stock textures, by name
	inlines  map[string]*shape // the shapes of types, under names that no map can use
}

type userType struct {
	texture, deadTexture string  // the latter is empty if not given
	facing               float64 // NaN if not given
}

var typeOrTexture = regexp.MustCompile(`^([!-~]{4}|.+\.(?i:tga))$`)

var footprintSchema = table.Schema{
	Texts: []string{"type", "footprint", "dead", "facing"},
	Aliases: map[string]string{
		"id":            "type",
		"texture":       "footprint",
		"shape":         "footprint",
		"deadfootprint": "dead",
		"deadtexture":   "dead",
	},
	IsRecord: func(r table.Record) bool {
		_, err := parseShape(r.Text("footprint"), nil)
		return typeOrTexture.MatchString(r.Text("type")) &&
			(err == nil || strings.HasSuffix(strings.ToLower(r.Text("footprint")), ".tga"))
	},
}

// ReadFootprints reads a table with the columns type and footprint, and optionally dead and facing.
//
// A type is an id of four characters, or a texture's name that ends in .tga. A footprint is "none", a solid
// rectangle such as "8x4", a built-in texture such as "8x8Round", a .tga file in the textures folder, or
// rows from north to south such as "XX../XXbb": X is solid, b forbids building, f flying,
// U all three, and a dot nothing.
func ReadFootprints(source io.Reader, textures fs.FS) (*Footprints, error) {
	records, err := table.ReadRecords(source, footprintSchema, 2)
	if err != nil {
		return nil, err
	}
	f := &Footprints{map[string]userType{}, map[string]*shape{}, map[string]*shape{}}
	for _, record := range records {
		if err := f.add(record, textures); err != nil {
			return nil, err
		}
	}
	return f, nil
}

func (f *Footprints) add(record table.Record, textures fs.FS) error {
	id := record.Text("type")
	define := func(column string) (string, error) {
		s, err := parseShape(record.Text(column), textures)
		if err != nil {
			return "", record.Errorf("%s: %w", column, err)
		}
		return f.define(s), nil
	}
	switch {
	case !typeOrTexture.MatchString(id):
		return record.Errorf("%q is neither a type id of four characters nor a texture such as Wall.tga", id)
	case f.has(id) || f.texture(textureName(id)) != nil:
		return record.Errorf("%q is listed twice", id)
	}
	var t userType
	var err error
	if t.texture, err = define("footprint"); err != nil {
		return err
	}
	if len(id) > 4 {
		f.textures[textureName(id)] = f.inlines[t.texture]
		return nil
	}
	if record.Text("dead") != "" {
		if t.deadTexture, err = define("dead"); err != nil {
			return err
		}
	}
	t.facing, err = record.Number("facing", math.NaN())
	f.types[id] = t
	return err
}

// define returns the name under which a type's own shape is kept.
func (f *Footprints) define(s *shape) string {
	key := fmt.Sprint("\x00", len(f.inlines))
	if s == noShape {
		key = "none"
	}
	f.inlines[key] = s
	return key
}

func parseShape(text string, textures fs.FS) (*shape, error) {
	name := textureName(text)
	switch {
	case text == "":
		return nil, errors.New(`it is empty; write "none" for no footprint`)
	case strings.Trim(text, "XxBbFfUu./") == "":
		return parseRows(strings.Split(strings.ToLower(text), "/"))
	case name == "":
		return noShape, nil
	}
	if textures != nil && strings.HasSuffix(strings.ToLower(text), ".tga") {
		if s, err := Folder(textures).texture(text); !errors.Is(err, fs.ErrNotExist) {
			return s, err
		}
	}
	s := stockShape(name)
	if s == nil && strings.HasSuffix(strings.ToLower(text), ".tga") {
		return nil, fmt.Errorf("%.80q is no built-in texture, and no file in or below the table's folder", text)
	}
	if s == nil {
		return nil, fmt.Errorf(
			"%.40q is no size such as 8x4, built-in texture, .tga file beside the table, or rows such as XX./XXX", text)
	}
	if parts := rectangleName.FindStringSubmatch(name); parts != nil && parts[3] == "" {
		s.accuracy = Exact
	}
	return s, nil
}

func parseRows(rows []string) (*shape, error) {
	s := &shape{width: len(rows[0]), height: len(rows), accuracy: Exact}
	if max(s.width, s.height) > MaxFootprintSide {
		return nil, format.OverLimit("", "more than %d cells a side", MaxFootprintSide)
	}
	byLetter := []wpm.Flags{0, solid, wpm.NoBuild, wpm.NoFly, solid | wpm.NoFly}
	for y := range rows {
		row := rows[len(rows)-1-y]
		if len(row) != s.width {
			return nil, errors.New("its rows differ in length")
		}
		for _, letter := range row {
			s.cells = append(s.cells, byLetter[strings.IndexRune(".xbfu", letter)])
		}
	}
	return s, nil
}

func (f *Footprints) has(id string) bool {
	return f != nil && f.types[id].texture != ""
}

func (f *Footprints) texture(name string) *shape {
	if f == nil {
		return nil
	}
	return f.textures[name]
}

func (f *Footprints) inline(key string) *shape {
	if f == nil {
		return nil
	}
	return f.inlines[key]
}

// apply overrides what the user has given for a type.
func (f *Footprints) apply(id string, t *objectType) {
	if !f.has(id) {
		return
	}
	given := f.types[id]
	t.texture = given.texture
	if given.deadTexture != "" {
		t.deadTexture = given.deadTexture
	}
	if !math.IsNaN(given.facing) {
		t.facing = given.facing
	}
}
