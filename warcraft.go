package walkmap

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/warcraft"
)

// The formats of whole Warcraft III maps, as [Info] names them.
const (
	archiveFormat = "w3x"
	folderFormat  = "folder"
)

// NoteCentred is among the [World.Notes] of a pathing map whose origin had to be guessed.
const NoteCentred = "a bare .wpm has no origin, so the map is taken as centred on 0,0"

// Warcraft returns the Warcraft III map behind w, with its objects, or nil for any other world.
// That map always counts in world units.
func (w *World) Warcraft() *warcraft.Map {
	if w.grid == nil {
		return nil
	}
	return w.grid.warcraft
}

func newWarcraftWorld(files *warcraft.Files, opts Options) (*World, error) {
	m, err := warcraft.Load(files, opts.Objects)
	if err != nil {
		return nil, err
	}
	return worldOfMap(m, opts)
}

func worldOfMap(m *warcraft.Map, opts Options) (*World, error) {
	w, err := newGridWorld(m.Pathing, frame{m.Origin[0], m.Origin[1], warcraft.CellSize}, opts)
	if err != nil {
		return nil, err
	}
	w.grid.warcraft = m
	w.links = w.grid.wayGates()
	if m.Stored.Version != wpm.KnownVersion {
		w.notes = append(w.notes, fmt.Sprintf("version %d is unknown; it is read like version %d, and kept", m.Stored.Version, wpm.KnownVersion))
	}
	for _, problem := range m.Problems() {
		w.notes = append(w.notes, problem.Message)
	}
	for _, name := range slices.Concat(opts.Objects.Without, opts.Objects.Dead) {
		if !m.Has(name) {
			w.notes = append(w.notes, fmt.Sprintf("no object is of the type %q", name))
		}
	}
	if m.Bare && m.OriginGuessed && !opts.Cells {
		w.notes = append(w.notes, NoteCentred)
	}
	return w, nil
}

func loadArchive(data []byte, opts Options) (*World, error) {
	files, err := warcraft.Archive(slices.Clone(data))
	if err != nil {
		return nil, err
	}
	return newWarcraftWorld(files, opts)
}

func loadWPM(data []byte, opts Options) (*World, error) {
	return newWarcraftWorld(warcraft.Loose(data, opts.terrain), opts)
}

func loadPNG(data []byte, opts Options) (*World, error) {
	pathing, err := warcraft.DecodePNG(data)
	if err != nil {
		return nil, err
	}
	var stored bytes.Buffer
	if err := wpm.Encode(&stored, pathing); err != nil {
		return nil, err
	}
	return loadWPM(stored.Bytes(), opts)
}

func openFolder(name string, opts Options) (*World, error) {
	folder := os.DirFS(name)
	_, notCampaign := fs.Stat(folder, "war3campaign.w3f") // loading a campaign fails with the names of its maps
	if notCampaign != nil && !warcraft.IsMapFolder(folder) {
		return nil, format.Unsupported("", "a folder, but no unpacked map: it holds no war3map.wpm")
	}
	w, err := newWarcraftWorld(warcraft.Folder(folder), opts)
	if err == nil {
		w.remember(folderFormat, opts)
	}
	return w, err
}

// terrainBeside returns the .w3e that has the same name as a pathing map and lies beside it, or nil.
func terrainBeside(name string) []byte {
	entries, _ := os.ReadDir(filepath.Dir(name)) // the pathing map is usable without
	want := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)) + ".w3e"
	for _, entry := range entries {
		if path := filepath.Join(filepath.Dir(name), entry.Name()); strings.EqualFold(entry.Name(), want) {
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= mpq.MaxFileSize {
				terrain, _ := os.ReadFile(path)
				return terrain
			}
		}
	}
	return nil
}

var errNotWarcraft = errors.New("this needs a Warcraft III map")

// stored returns the pathing without objects.
func (g *gridWorld) stored() *wpm.File {
	if g.warcraft != nil {
		return g.warcraft.Stored
	}
	return g.pathing
}

// Edit returns a Warcraft III map with other stored pathing, and the number of cells that changed.
// It has the options of w, but none of the changes of [World.With].
func (w *World) Edit(e warcraft.Edit) (*World, int, error) {
	if w.Warcraft() == nil {
		return nil, 0, errNotWarcraft
	}
	e.Cells = e.Cells || w.grid.frame == inCells
	m, changed, err := w.grid.warcraft.Edit(e)
	if err != nil {
		return nil, 0, err
	}
	edited, err := w.derive(func(opts Options) (*World, error) { return worldOfMap(m, opts) })
	return edited, changed, err
}
