package warcraft

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/slk"
	"walkmap.example/walkmap/warcraft/internal/ini"
)

// GameData are the tables and textures of the user's own copy of the game. They win over
// the built-in catalogue, which supplies whatever they lack. Any number of maps may share them.
type GameData struct {
	sources []*Files // the first that has a file wins
	tables  *tables
}

// gameArchives are those of a classic install, the newest first.
var gameArchives = []string{"War3Patch.mpq", "War3xLocal.mpq", "War3x.mpq", "War3Local.mpq", "War3.mpq"}

// extractedRoots are where tools put the files of the store that the game has had since version 1.30.
var extractedRoots = []string{"", "war3.w3mod/_locales/enus.w3mod/", "war3.w3mod/", "_locales/enus.w3mod/"}

// ReadGameData reads a folder of extracted files, such as Units/UnitData.slk and PathTextures/Gate1Path.tga,
// or that of an install with MPQ archives. It keeps those open, and reads textures as maps need them.
func ReadGameData(folder fs.FS) (*GameData, error) {
	if _, err := fs.ReadDir(folder, "."); err != nil {
		return nil, cause(err)
	}
	g := &GameData{sources: []*Files{{folder: folder, roots: extractedRoots}}}
	for _, name := range gameArchives {
		archive, err := openGameArchive(folder, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		g.sources = append(g.sources, &Files{archive: archive})
	}
	_, noTextures := g.sources[0].locate("PathTextures")
	if noTextures != nil &&
		!slices.ContainsFunc(typeTables, func(name string) bool { return g.source(name).has(name) }) {
		if _, err := locate(folder, ".build.info"); err == nil {
			return nil, format.Unsupported("", "this install keeps its files in CASC, which is not read; "+
				"extract the folders Units, UI, Doodads and PathTextures with a tool such as CascView")
		}
		return nil, format.Malformed("", "no game data: it holds no Units/UnitData.slk, PathTextures or War3.mpq")
	}
	var err error
	if g.tables, err = readTables(catalogue(), g.source); err != nil {
		return nil, err
	}
	return g, nil
}

// cause takes the name "." off an error about a folder itself.
func cause(err error) error {
	if about, ok := errors.AsType[*fs.PathError](err); ok {
		return about.Err
	}
	return err
}

func openGameArchive(folder fs.FS, name string) (*mpq.Archive, error) {
	name, err := locate(folder, name)
	if err != nil {
		return nil, err
	}
	info, err := fs.Stat(folder, name)
	if err != nil {
		return nil, err
	}
	if !info.Mode().IsRegular() {
		return nil, format.Malformed("", "not an ordinary file")
	}
	file, err := folder.Open(name)
	if err != nil {
		return nil, err
	}
	source, ok := file.(io.ReaderAt)
	if !ok {
		return nil, errors.Join(format.Unsupported("", "the file cannot be read in parts"), file.Close())
	}
	archive, err := mpq.OpenAt(source, info.Size())
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return archive, nil
}

// source returns the files among which a name is found, or else any.
func (g *GameData) source(name string) *Files {
	return g.sources[max(0, slices.IndexFunc(g.sources, func(f *Files) bool { return f.has(name) }))]
}

func (g *GameData) texture(path string) (*shape, error) {
	if g == nil {
		return nil, fs.ErrNotExist
	}
	return g.source(path).texture(path)
}

func (g *GameData) stock() *tables {
	if g == nil {
		return catalogue()
	}
	return g.tables
}

const (
	destructibleTable = `Units\DestructableData.slk`
	doodadTable       = `Doodads\Doodads.slk`
)

var typeTables = []string{destructibleTable, `Units\UnitData.slk`, `Units\UnitBalance.slk`, doodadTable}

// profiles are the INI files that add names and facings to the tables.
var profiles = []string{"DestructableSkin", "CampaignUnitStrings", "HumanUnitStrings", "NeutralUnitStrings",
	"NightElfUnitStrings", "OrcUnitStrings", "UndeadUnitStrings", "ItemStrings"}

// A tableReader reads tables from the files that source picks. It keeps its first error.
type tableReader struct {
	*tables
	source func(name string) *Files
	texts  map[string]string // behind names such as WESTRING_DEST_BARREL
	err    error
}

// readTables returns base with all tables that are found over it.
func readTables(base *tables, source func(name string) *Files) (*tables, error) {
	r := &tableReader{tables: base.clone(), source: source}
	r.texts = readTable(r, `UI\WorldEditGameStrings.txt`, ini.Decode)["WorldEditStrings"]
	for _, name := range typeTables {
		rows := readTable(r, name, slk.Decode)
		for _, row := range rows {
			r.resolveName(row.Cells)
			if name == doodadTable {
				r.doodads[row.ID] = true
			}
		}
		if name == destructibleTable {
			r.addRows(rows, Destructible)
		} else if name != doodadTable {
			r.addRows(rows, Unit)
		}
	}
	for _, name := range profiles {
		r.addProfile(readTable(r, `Units\`+name+".txt", ini.Decode))
	}
	return r.tables, r.err
}

func readTable[T any](r *tableReader, name string, decode func([]byte) (T, error)) T {
	value, err := decodeFile(r.source(name), name, decode)
	if r.err == nil && !errors.Is(err, fs.ErrNotExist) {
		r.err = err
	}
	return value
}

// resolveName puts the text in place of a reference to it, and drops a reference to none.
func (r *tableReader) resolveName(cells map[string]string) {
	reference := strings.ToLower(cells["name"])
	if !strings.HasPrefix(reference, "westring_") {
		return
	}
	delete(cells, "name")
	if text, known := r.texts[reference]; known {
		cells["name"] = text
	}
}

func (r *tableReader) addProfile(file ini.File) {
	for id, values := range file {
		r.resolveName(values)
		entry, known := r.types[id]
		if !known {
			r.items[id] = plainText(values["name"])
			continue
		}
		for _, key := range []string{"name", "fixedrot"} {
			if text, given := values[key]; given {
				entry.set(key, text)
			}
		}
		r.types[id] = entry
	}
}
