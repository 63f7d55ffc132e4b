package warcraft

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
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
// based on them, and the groups trees, blockers, gates, bridges, destructibles, buildings and mines.
type Options struct {
	NoObjects  bool        // stamp nothing
	Without    []string    // leave these out
	Dead       []string    // take these as destroyed: a gate is open, and leaves its posts
	Footprints *Footprints // more footprints than the built-in ones
	GameData   *GameData   // the user's own tables and textures
	Place      []Placement // buildings to add; one that cannot stand where it is put is an error
}

// Load reads a map. Only the pathing map is needed: another part that
// is damaged or unsupported is left out, and shows among the [Map.Problems].
func Load(files *Files, options Options) (*Map, error) {
	m := &Map{files: files, options: options, Bare: files.loose != nil}
	var err error
	if m.Stored, err = files.pathing(); err != nil {
		return nil, err
	}
	info := cmp.Or(optional(m, infoFile, lossOf("the map's name is unknown"), w3.DecodeInfo), &w3.Info{})
	if info.UnknownVersion != 0 {
		m.problem("unsupported-part", finding.Warning, infoFile,
			"%s: unsupported version %d; only the map's name is taken from it", infoFile, info.UnknownVersion)
	}
	m.info = info
	m.loadTerrain(info)
	if m.Bare {
		m.files = &Files{loose: map[string][]byte{pathingFile: nil}} // the caller's bytes are not kept
	}
	l := &loader{Map: m}
	if !m.Bare || len(options.Place) > 0 {
		l = newLoader(m)
		l.loadObjects()
	}
	if len(l.shapes) > MaxTextures {
		return nil, format.OverLimit("", "the objects have more pathing textures than the limit of %d", MaxTextures)
	}
	if err := m.placeObjects(options); err != nil {
		return nil, err
	}
	if err := l.build(options.Place); err != nil {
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
	stock        *tables
	texts        w3.Strings
	units, items typeTable
	unitType     func(id string) objectType
	hostile      int               // the number of the creeps' player
	shapes       map[string]*shape // by texture path
	names        map[string]string // what plain has made of each text
}

func newLoader(m *Map) *loader {
	l := &loader{Map: m, stock: m.options.GameData.stock(), shapes: map[string]*shape{}, names: map[string]string{}}
	l.texts = optional(m, "war3map.wts", lossOf("names are missing"),
		func(data []byte) (w3.Strings, error) { return w3.DecodeStrings(data), nil })
	// An optimiser moves a map's object data into tables like the game's.
	if slices.ContainsFunc(typeTables, m.files.has) {
		var err error
		l.stock, err = readTables(l.stock, func(string) *Files { return m.files })
		m.reportUnread("tables", lossOfObjects("the types that it defines or changes are unknown"), err)
	}
	l.units = l.loadTypes(".w3u")
	l.unitType = l.resolver(l.units, Unit)
	return l
}

func (l *loader) loadObjects() {
	l.Name = l.plain(l.info.Name)
	if l.Name == "" && l.files.archive != nil {
		l.Name = l.plain(l.files.archive.Title())
	}
	placed := l.loadLayout()
	regions := l.addRegions(placed.regions)
	l.addDestructibles(placed.doodads)
	l.addUnits(placed, regions)
	l.addStarts(placed.starts)
	l.addTeams()
}

var colorCodes = regexp.MustCompile(`(?i)\|c[0-9a-f]{8}|\|r`)

// maxNameBytes is how much of a name is read. Each letter may have a colour code of its own.
const maxNameBytes = 2048

// plain is [plainText] for a name that may refer to one of the map's texts.
func (l *loader) plain(name string) string {
	text := l.texts.Resolve(name)
	text = text[:min(len(text), maxNameBytes)]
	if _, known := l.names[text]; !known { // any number of names can refer to one text
		l.names[text] = plainText(text)
	}
	return l.names[text]
}

// plainText turns a name into one short line that is safe to print.
func plainText(text string) string {
	const maxRunes = 80
	text = text[:min(len(text), maxNameBytes)]
	if strings.Contains(text, "|") {
		text = colorCodes.ReplaceAllString(text, "")
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsPrint(r) || r == ' ' })
	return fmt.Sprintf("%.*s", maxRunes, strings.ToValidUTF8(strings.Join(words, " "), "?"))
}
