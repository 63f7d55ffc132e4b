package warcraft

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"unicode"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
)

// MaxTextures is the limit on the different pathing textures of a map's objects.
const MaxTextures = 2048

// Options say which objects count. The zero value gives the map as the game starts it.
//
// Without and Dead list four-character type ids, which also cover the custom types
// based on them, and the groups trees, blockers, gates, destructibles, buildings and mines.
type Options struct {
	NoObjects  bool        // stamp nothing
	Without    []string    // leave these out
	Dead       []string    // take these as destroyed: a gate is open, and leaves its posts
	Footprints *Footprints // more footprints than the built-in ones
}

// Load reads a map. Only the pathing map is needed: another part that
// is damaged or unsupported is left out, and shows among the [Map.Problems].
func Load(files *Files, options Options) (*Map, error) {
	m := &Map{files: files, Bare: files.loose != nil}
	var err error
	if m.Stored, err = files.pathing(); err != nil {
		return nil, err
	}
	info := cmp.Or(optional(m, infoFile, lossOf("the map's name is unknown"), w3.DecodeInfo), &w3.Info{})
	if info.UnknownVersion != 0 {
		m.problem("unsupported-part", finding.Warning, infoFile,
			"%s: unsupported version %d; only the map's name is taken from it", infoFile, info.UnknownVersion)
	}
	m.loadTerrain(info)
	if m.Bare {
		m.files = &Files{loose: map[string][]byte{pathingFile: nil}} // the caller's bytes are not kept
	}
	l := loader{Map: m, user: options.Footprints, shapes: map[string]*shape{}, names: map[string]string{}}
	l.loadObjects(info)
	if len(l.shapes) > MaxTextures {
		return nil, format.OverLimit("", "the objects have more pathing textures than the limit of %d", MaxTextures)
	}
	if err := m.placeObjects(options); err != nil {
		return nil, err
	}
	m.reportPadding()
	return m, nil
}

func (f *Files) pathing() (*wpm.File, error) {
	pathing, err := decodeFile(f, pathingFile, wpm.Decode)
	if errors.Is(err, fs.ErrNotExist) {
		pathing, err = decodeFile(f, earlyPathingFile, decodeEarlyPathing)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		if err := f.campaignError(); err != nil {
			return nil, err
		}
		return nil, format.Malformed("", "the map has no pathing file (%s); saving it in the World Editor makes one",
			pathingFile)
	case err != nil && f.loose != nil:
		return nil, errors.Unwrap(err) // the caller knows the file by another name
	case errors.Is(err, format.ErrMalformed):
		return nil, fmt.Errorf("the pathing file is damaged: %w", err)
	}
	return pathing, err
}

func (m *Map) loadTerrain(info *w3.Info) {
	m.terrain = optional(m, terrainFile, lossOf("heights are unknown"), w3.DecodeTerrain)
	if m.terrain == nil {
		m.Origin = Point{float64(-m.Stored.Width) * CellSize / 2, float64(-m.Stored.Height) * CellSize / 2}
		m.OriginGuessed = true
		if info.Origin != nil {
			m.Origin = *info.Origin
			m.problem("origin-guessed", finding.Warning, "", "without %s the origin is worked out from the camera "+
				"bounds; if that is wrong, every object is misplaced", terrainFile)
		} else if !m.Bare {
			m.problem("origin-guessed", finding.Warning, "",
				"without %s the map is taken as centred; if it is not, every object is misplaced", terrainFile)
		}
		return
	}
	m.Origin = m.terrain.Origin
	if width, height := m.terrainSize(); width != m.Stored.Width || height != m.Stored.Height {
		m.problem("size-mismatch",
			finding.Error, "", "the pathing map has %d x %d cells, but the terrain calls for %d x %d",
			m.Stored.Width, m.Stored.Height, width, height)
	}
}

// terrainSize returns the width and height in cells that the terrain calls for.
func (m *Map) terrainSize() (width, height int) {
	return cellsPerTile * (m.terrain.Columns - 1), cellsPerTile * (m.terrain.Rows - 1)
}

// A loader holds what is needed only while a map is read.
type loader struct {
	*Map
	user   *Footprints
	texts  w3.Strings
	shapes map[string]*shape // by texture path
	names  map[string]string // what plain has made of each text
}

func (l *loader) loadObjects(info *w3.Info) {
	l.texts = optional(l.Map, "war3map.wts", lossOf("names are missing"),
		func(data []byte) (w3.Strings, error) { return w3.DecodeStrings(data), nil })
	l.Name = l.plain(info.Name)
	if l.Name == "" && l.files.archive != nil {
		l.Name = l.plain(l.files.archive.Title())
	}
	for _, table := range []string{`Units\DestructableData.slk`, `Units\UnitData.slk`} {
		if l.files.has(table) {
			l.problem("unread-part", finding.Warning, table,
				"%s is not read, so the types that it defines or changes may have wrong footprints", table)
		}
	}
	regions := l.addRegions(optional(l.Map, "war3map.w3r",
		lossOfObjects("regions and the targets of Way Gates are unknown"), w3.DecodeRegions))
	l.addDestructibles(placements(l.Map, "war3map.doo", "trees and other destructibles are left out",
		func(data []byte) ([]w3.Doodad, error) { return w3.DecodeDoodads(data, info.Skins) }))
	units := placements(l.Map, "war3mapUnits.doo", "buildings, mines and units are left out",
		func(data []byte) ([]w3.Unit, error) { return w3.DecodeUnits(data, info.Skins) })
	l.addUnits(units, regions)
	l.addStarts(units, info.Players)
}

var colorCodes = regexp.MustCompile(`(?i)\|c[0-9a-f]{8}|\|r`)

// plain turns a name from the map into one short line that is safe to print.
func (l *loader) plain(name string) string {
	const maxRunes, maxRead = 80, 2048 // each letter may have a colour code of its own
	text := l.texts.Resolve(name)
	text = text[:min(len(text), maxRead)]
	if _, known := l.names[text]; !known { // any number of names can refer to one text
		words := strings.FieldsFunc(colorCodes.ReplaceAllString(text, ""), func(r rune) bool {
			return !unicode.IsPrint(r) || r == ' '
		})
		l.names[text] = fmt.Sprintf("%.*s", maxRunes, strings.ToValidUTF8(strings.Join(words, " "), "?"))
	}
	return l.names[text]
}
