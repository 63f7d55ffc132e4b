package warcraft

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/warcraft/internal/ini"
)

// A typeTable holds the types that a map changes or adds, by id.
type typeTable map[string]changedType

type changedType struct {
	base   string
	values map[string]string // by the titles of the game's tables
}

// columns gives the title for each field of the object data that is of interest.
var columns = map[string]string{
	"bnam": "name", "bptx": "pathtex", "bptd": "pathtexdeath", "bfxr": "fixedrot",
	"unam": "name", "upat": "pathtex", "umvt": "movetp", "ubdg": "isbldg",
	"ucol": "collision", "umvs": "spd", "ulev": "level", "upap": "preventplace",
}

var numericColumns = []string{"fixedrot", "isbldg", "collision", "spd", "level"}

// projectTables are what w3x2lni makes of each object file.
var projectTables = map[string]string{
	".w3b": "table/destructable.ini", ".w3d": "table/doodad.ini", ".w3u": "table/unit.ini", ".w3t": "table/item.ini",
}

// loadTypes merges an object file, such as war3map.w3b, with its Skin twin and with the table of a project.
func (l *loader) loadTypes(extension string) typeTable {
	table := typeTable{}
	// Doodads are baked into the pathing map, so their types change no route. Nor do those of items.
	lost := loss{text: "its custom types are unknown", objects: extension == ".w3b" || extension == ".w3u"}
	for _, name := range []string{"war3map" + extension, "war3mapSkin" + extension} {
		decode := func(data []byte) ([]w3.Type, error) { return w3.DecodeTypes(data, extension == ".w3d") }
		for _, t := range optional(l.Map, name, lost, decode) {
			values := table.entry(t.ID, t.Base)
			for _, field := range t.Fields {
				column := columns[field.Name]
				if slices.Contains(numericColumns, column) {
					values[column] = strconv.FormatFloat(field.Number, 'g', -1, 64)
				} else if column != "" {
					values[column] = field.Text
				}
			}
		}
	}
	if l.files.isProject() {
		for id, values := range optional(l.Map, projectTables[extension], lost, ini.DecodeLNI) {
			id = cmp.Or(values["_id"], id)
			maps.Copy(table.entry(id, cmp.Or(values["_parent"], id)), values)
		}
	}
	return table
}

func (table typeTable) entry(id, base string) map[string]string {
	t := changedType{base, table[id].values}
	if t.values == nil {
		t.values = map[string]string{}
	}
	table[id] = t
	return t.values
}

// resolve returns a type with everything that it inherits. The editor stores a custom type as
// its differences from the unchanged stock type, so the map's changes to that one do not carry over.
// A stock type that is in no table gets the given kind and an unknown texture.
func (l *loader) resolve(id string, table typeTable, otherwise Kind) objectType {
	base := cmp.Or(table[id].base, id)
	t, known := l.stock.types[base]
	if !known || t.kind.destructible() != otherwise.destructible() {
		t = unlistedType(base, otherwise)
	}
	l.options.Footprints.apply(base, &t)
	for column, text := range table[id].values {
		if column == "name" {
			text = l.plain(text)
		}
		t.set(column, text)
	}
	if id != base {
		l.options.Footprints.apply(id, &t)
	}
	if t.kind == Unit && t.texture != unknownTexture {
		t.settled = textureName(t.texture) == ""
		if !t.settled {
			t.kind = Building
		}
	}
	return t
}

// shapeOf finds a texture: in the map, else among the user's footprints, in their game data or in the catalogue.
func (l *loader) shapeOf(texture string) *shape {
	name := textureName(texture)
	if name == "" {
		return noShape
	}
	s, seen := l.shapes[texture]
	if seen || len(l.shapes) > MaxTextures { // Load then refuses the map
		return cmp.Or(s, unknownShape)
	}
	s = l.options.Footprints.inline(texture)
	if s == nil && texture != unknownTexture {
		path := texture
		if name == texture { // from the catalogue; a map overrides it by importing to the stock path
			path = `PathTextures\` + name + ".tga"
		}
		var err error
		s, err = l.findTexture(path)
		l.reportUnread(path, lossOfObjects("its objects are left out"), err)
	}
	l.shapes[texture] = cmp.Or(s, unknownShape)
	return l.shapes[texture]
}

func (l *loader) findTexture(path string) (*shape, error) {
	if s, err := l.files.texture(path); !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	if s := l.options.Footprints.texture(textureName(path)); s != nil {
		return s, nil
	}
	if s, err := l.options.GameData.texture(path); !errors.Is(err, fs.ErrNotExist) {
		return s, err
	}
	return standIn(path), nil
}

// standIn returns the built-in shape for a texture that the map does not hold, or nil.
// Outside the game's own folder, a stock name is only a hint at what was meant to be imported.
func standIn(path string) *shape {
	s := stockShape(textureName(path))
	if s != nil && !inGameFolder(path) {
		return s.roughly()
	}
	return s
}

func inGameFolder(texture string) bool {
	return strings.HasPrefix(strings.ToLower(strings.ReplaceAll(strings.TrimSpace(texture), "/", `\`)), `pathtextures\`)
}
