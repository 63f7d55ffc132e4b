package warcraft

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/internal/text/lfs"
)

// The files of a map that are looked for by more than one part of this package.
const (
	pathingFile      = "war3map.wpm"
	earlyPathingFile = "war3mapPath.tga"
	terrainFile      = "war3map.w3e"
	infoFile         = "war3map.w3i"
)

// Files are the files of one map, wherever they are kept. Their names ignore letter case.
type Files struct {
	archive *mpq.Archive
	folder  fs.FS
	roots   []string // where in the folder names are looked up; nil means at its top
	loose   map[string][]byte
	bytes   int      // of the archive
	padding sync.Map // by name: the zeros that short sectors were filled up with
}

// Archive opens the content of a .w3x or .w3m file, which must not change afterwards.
func Archive(data []byte) (*Files, error) {
	archive, err := mpq.Open(data)
	if err != nil {
		return nil, err
	}
	return &Files{archive: archive, bytes: len(data)}, nil
}

// Folder opens an unpacked map, or a w3x2lni project.
func Folder(folder fs.FS) *Files {
	if !holdsMap(folder, "") && holdsMap(folder, "map/") && hasTables(folder) {
		return &Files{folder: folder, roots: []string{"map/", "resource/", ""}}
	}
	return &Files{folder: folder}
}

func hasTables(folder fs.FS) bool {
	_, err := locate(folder, "table")
	return err == nil
}

func (f *Files) isProject() bool { return f.roots != nil }

// Loose takes the content of a bare war3map.wpm, and of its war3map.w3e or nil.
func Loose(pathing, terrain []byte) *Files {
	files := &Files{loose: map[string][]byte{pathingFile: pathing}}
	if terrain != nil {
		files.loose[terrainFile] = terrain
	}
	return files
}

// IsMapFolder reports whether a folder holds an unpacked map, as opposed to, say, several maps.
func IsMapFolder(folder fs.FS) bool { return holdsMap(folder, "") || Folder(folder).isProject() }

func holdsMap(folder fs.FS, root string) bool {
	for _, name := range []string{pathingFile, earlyPathingFile, terrainFile, infoFile} {
		if _, err := locate(folder, root+name); err == nil {
			return true
		}
	}
	return false
}

// has reports whether a file is there, readable or not.
func (f *Files) has(name string) bool {
	switch {
	case f.archive != nil:
		return f.archive.Has(name)
	case f.folder != nil:
		_, err := f.locate(name)
		return err == nil
	}
	_, ok := f.loose[name]
	return ok
}

// size returns the bytes that read would return, or 0 if there is no such file.
func (f *Files) size(name string) int64 {
	if f.archive != nil {
		return f.archive.Size(name)
	}
	if f.folder != nil {
		if name, err := f.locate(name); err == nil {
			if info, err := fs.Stat(f.folder, name); err == nil {
				return info.Size()
			}
		}
	}
	return int64(len(f.loose[name]))
}

// read returns a file's content, or [fs.ErrNotExist].
func (f *Files) read(name string) ([]byte, error) {
	if f.archive != nil {
		return f.readArchived(name)
	}
	if f.folder == nil {
		if data, ok := f.loose[name]; ok {
			return data, nil
		}
		return nil, fs.ErrNotExist
	}
	name, err := f.locate(name)
	if err != nil {
		return nil, err
	}
	return readLimited(f.folder, name)
}

func readLimited(folder fs.FS, name string) ([]byte, error) {
	switch info, err := fs.Stat(folder, name); {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, format.Malformed("", "not an ordinary file")
	case info.Size() > mpq.MaxFileSize:
		return nil, format.OverLimit("", "%d bytes; the limit is %d", info.Size(), mpq.MaxFileSize)
	}
	return fs.ReadFile(folder, name)
}

func (f *Files) locate(name string) (string, error) {
	if f.roots == nil {
		return locate(f.folder, name)
	}
	for _, root := range f.roots {
		if found, err := locate(f.folder, root+name); !errors.Is(err, fs.ErrNotExist) {
			return found, err
		}
	}
	return "", fs.ErrNotExist
}

// locate returns a file's name as the folder spells it. It only follows
// listed entries, so a name from a map cannot lead out of the folder.
func locate(folder fs.FS, name string) (string, error) {
	found := "."
	for part := range strings.SplitSeq(strings.ReplaceAll(name, `\`, "/"), "/") {
		entries, err := fs.ReadDir(folder, found)
		if err != nil {
			return "", err
		}
		match := ""
		for _, entry := range entries {
			if entry.Name() == part || match == "" && strings.EqualFold(entry.Name(), part) {
				match = entry.Name()
			}
		}
		if match == "" {
			return "", fs.ErrNotExist
		}
		found = path.Join(found, match)
	}
	return found, nil
}

// decodeFile reads and decodes one file, and puts its name before any error.
func decodeFile[T any](f *Files, name string, decode func([]byte) (T, error)) (value T, err error) {
	data, err := f.read(name)
	if err == nil {
		err = lfs.Check(data)
	}
	if err == nil {
		value, err = decode(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, err
}
