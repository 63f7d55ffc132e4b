package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/atomicfile"
	"walkmap.example/walkmap/warcraft"
)

// ErrNotWarcraft is the error for what only a Warcraft III map can do.
var ErrNotWarcraft = errors.New("this needs a Warcraft III map")

// IsWholeMap reports whether f is a Warcraft III map with all its parts: an archive or a folder.
func (f *File) IsWholeMap() bool { return f.Format == archiveFormat || f.Format == folderFormat }

// FromWarcraft returns the file of a map that was loaded with those options, without a format.
func FromWarcraft(m *warcraft.Map, objects warcraft.Options) *File {
	f := &File{Pathing: m.Pathing, Warcraft: m}
	if version := m.Stored.Version; version != wpm.KnownVersion {
		f.Notes = append(f.Notes,
			fmt.Sprintf("version %d is unknown; it is read like version %d, and kept", version, wpm.KnownVersion))
	}
	for _, problem := range m.Problems() {
		f.Notes = append(f.Notes, problem.Message)
	}
	for _, name := range slices.Concat(objects.Without, objects.Dead) {
		if !m.Has(name) {
			f.Notes = append(f.Notes, fmt.Sprintf("no object is of the type %q", name))
		}
	}
	return f
}

func loadWarcraft(files *warcraft.Files, objects warcraft.Options) (*File, error) {
	m, err := warcraft.Load(files, objects)
	if err != nil {
		return nil, err
	}
	return FromWarcraft(m, objects), nil
}

func decodeArchive(data []byte, s *source) (*File, error) {
	data = slices.Clone(data)
	files, err := warcraft.Archive(data)
	if err != nil {
		return nil, err
	}
	f, err := loadWarcraft(files, s.Objects)
	if err == nil {
		f.archive = data
	}
	return f, err
}

func decodeWPM(data []byte, s *source) (*File, error) {
	f, err := loadWarcraft(warcraft.Loose(data, s.terrain), s.Objects)
	if err == nil {
		f.terrain = slices.Clone(s.terrain)
	}
	return f, err
}

func decodePNG(data []byte, s *source) (*File, error) {
	pathing, err := warcraft.DecodePNG(data)
	if err != nil {
		return nil, err
	}
	var stored bytes.Buffer
	if err := wpm.Encode(&stored, pathing); err != nil {
		return nil, err
	}
	return decodeWPM(stored.Bytes(), s)
}

func openFolder(folder fs.FS, objects warcraft.Options) (*File, error) {
	_, notCampaign := fs.Stat(folder, "war3campaign.w3f") // loading a campaign fails with the names of its maps
	if notCampaign != nil && !warcraft.IsMapFolder(folder) {
		return nil, format.Unsupported("", "a folder, but no unpacked map: it holds no war3map.wpm")
	}
	f, err := loadWarcraft(warcraft.Folder(folder), objects)
	if err != nil {
		return nil, err
	}
	f.Format = folderFormat
	return f, nil
}

// terrainBeside returns the .w3e that has the same name as a pathing map and lies beside it, or nil.
func terrainBeside(name string) []byte {
	entries, _ := os.ReadDir(filepath.Dir(name)) // the pathing map is usable without
	want := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)) + ".w3e"
	for _, entry := range entries {
		if !strings.EqualFold(entry.Name(), want) {
			continue
		}
		path := filepath.Join(filepath.Dir(name), entry.Name())
		if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && info.Size() <= mpq.MaxFileSize {
			terrain, _ := os.ReadFile(path)
			return terrain
		}
	}
	return nil
}

// Overwrite writes a Warcraft III map back to the file or folder that it was opened from, in the same format.
func (f *File) Overwrite(name string) (notes []string, err error) {
	if f.Warcraft == nil {
		return nil, ErrNotWarcraft
	}
	if f.wasPrepared {
		return nil, fmt.Errorf("%s: a prepared file is not edited in place; edit its source, and prepare that", name)
	}
	var content []byte
	if f.Format == folderFormat {
		var file string
		file, content, notes, err = f.Warcraft.PathingFile()
		name = filepath.Join(name, file)
	} else {
		var out bytes.Buffer
		notes, err = f.Encode(&out, "."+f.Format)
		content = out.Bytes()
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return notes, atomicfile.Rewrite(name, content)
}

// savesAsFolder reports whether f is a whole map, and name that of a folder.
func (f *File) savesAsFolder(name string) bool {
	if !f.IsWholeMap() || name == "" {
		return false
	}
	info, err := os.Stat(name)
	return filepath.Ext(name) == "" || os.IsPathSeparator(name[len(name)-1]) || err == nil && info.IsDir()
}

func (f *File) saveFolder(name string) (notes []string, err error) {
	err = atomicfile.WriteFolder(name, func(add func(string, []byte) error) (err error) {
		notes, err = f.Warcraft.Unpack(add)
		return err
	})
	return notes, err
}

// stored returns a grid's pathing without objects.
func (f *File) stored() *wpm.File {
	if f.Warcraft != nil {
		return f.Warcraft.Stored
	}
	return f.Pathing
}

func encodeWPM(out io.Writer, f *File) (notes []string, err error) {
	if f.MovingAI != nil {
		notes = []string{
			"passable cells become open ground and all others solid; row 0 stays first, so it is now the south edge",
		}
	}
	return notes, wpm.Encode(out, f.stored())
}

func encodeArchive(out io.Writer, f *File) ([]string, error) {
	if f.Warcraft == nil {
		return nil, ErrNotWarcraft
	}
	archive, notes, err := f.Warcraft.EncodeArchive()
	if err == nil {
		_, err = out.Write(archive)
	}
	return notes, err
}

func encodePNG(out io.Writer, f *File) (notes []string, err error) {
	stored := f.stored()
	if stored.Version != wpm.KnownVersion {
		notes = []string{fmt.Sprintf("a picture has no place for the version, %d", stored.Version)}
	}
	picture, err := warcraft.EncodePNG(stored)
	if err == nil {
		_, err = out.Write(picture)
	}
	return notes, err
}
