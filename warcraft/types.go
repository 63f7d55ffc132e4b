package warcraft

import (
	"cmp"
	"errors"
	"io/fs"
	"strings"

	"walkmap.example/walkmap/format/w3"
)

// unknownTexture stands for the texture of a stock type that is not in the built-in table.
const unknownTexture = "?"

// An objectType is what the object data says about pathing.
type objectType struct {
	base                 string // the stock type behind it
	name                 string
	kind                 Kind
	texture, deadTexture string
	facing               float64 // forced, in degrees; negative if free
	movement             string
	settled              bool // a Unit that is known not to be a building
}

// A typeTable holds the types that a map changes or adds, by id.
type typeTable map[string]w3.Type

// loadTypes merges an object file, such as war3map.w3b, with its Skin twin.
func (l *loader) loadTypes(extension string) typeTable {
	table := typeTable{}
	// Doodads are baked into the pathing map, so their types change no route.
	lost := loss{text: "its custom types are unknown", objects: extension != ".w3d"}
	for _, name := range []string{"war3map" + extension, "war3mapSkin" + extension} {
		decode := func(data []byte) ([]w3.Type, error) { return w3.DecodeTypes(data, extension == ".w3d") }
		for _, t := range optional(l.Map, name, lost, decode) {
			t.Fields = append(table[t.ID].Fields, t.Fields...)
			table[t.ID] = t
		}
	}
	return table
}

// resolve returns a type with everything that it inherits. The editor stores a custom type as
// its differences from the unchanged stock type, so the map's changes to that one do not carry over.
// A stock type that is not in the table gets the given kind and an unknown texture.
func (l *loader) resolve(id string, table typeTable, otherwise Kind) objectType {
	base := cmp.Or(table[id].Base, id)
	t, known := stockTypes[base]
	if !known {
		t = objectType{
			base:        base,
			kind:        otherwise,
			texture:     unknownTexture,
			deadTexture: unknownTexture,
			facing:      freeFacing,
		}
	}
	l.user.apply(base, &t)
	for _, field := range table[id].Fields {
		switch field.Name {
		case "bptx", "upat":
			t.texture = field.Text
		case "bptd":
			t.deadTexture = field.Text
		case "bfxr":
			t.facing = field.Number
		case "bnam", "unam":
			t.name = l.plain(field.Text)
		case "umvt":
			t.movement = strings.ToLower(l.plain(field.Text))
		case "ubdg":
			t.settled = field.Number == 0
			if !t.settled && t.kind == Unit {
				t.kind = Building
			}
		}
	}
	if id != base {
		l.user.apply(id, &t)
	}
	if t.kind == Unit && t.texture != unknownTexture {
		t.settled = textureName(t.texture) == ""
		if !t.settled {
			t.kind = Building
		}
	}
	return t
}

// shapeOf finds a texture: in the map, else among the user's, else among the built-in ones.
func (l *loader) shapeOf(texture string) *shape {
	name := textureName(texture)
	if name == "" {
		return noShape
	}
	s, seen := l.shapes[texture]
	if seen || len(l.shapes) > MaxTextures { // Load then refuses the map
		return cmp.Or(s, unknownShape)
	}
	s = l.user.inline(texture)
	if s == nil && texture != unknownTexture {
		path := texture
		if name == texture { // from the built-in table; a map overrides it by importing to the stock path
			path = `PathTextures\` + name + ".tga"
		}
		var err error
		if s, err = l.files.texture(path); errors.Is(err, fs.ErrNotExist) {
			s = cmp.Or(l.user.texture(name), standIn(path))
		}
		l.reportUnread(path, lossOfObjects("its objects are left out"), err)
	}
	l.shapes[texture] = cmp.Or(s, unknownShape)
	return l.shapes[texture]
}

// standIn returns the built-in shape for a texture that the map does not hold, or nil.
// Outside the game's own folder, a stock name is only a hint at what was meant to be imported.
func standIn(path string) *shape {
	s := stockShape(textureName(path))
	if s != nil &&
		!strings.HasPrefix(strings.ToLower(strings.ReplaceAll(strings.TrimSpace(path), "/", `\`)), `pathtextures\`) {
		return s.roughly()
	}
	return s
}
