package mapfile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/warcraft"
)

// OpenFS is like [Open] within a file system. A prepared file is read, not mapped.
func OpenFS(files fs.FS, name string, opts Options) (*File, error) {
	info, err := fs.Stat(files, name)
	if err != nil {
		return nil, err
	}
	var f *File
	switch {
	case info.IsDir():
		f, err = opts.finish(openFolderIn(files, name, opts.Objects))
	case info.Size() > MaxSize:
		err = limit.TooLarge(MaxSize)
	default:
		f, err = openFileIn(files, name, opts)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return f, nil
}

func openFolderIn(files fs.FS, name string, objects warcraft.Options) (*File, error) {
	folder, err := fs.Sub(files, name)
	if err != nil {
		return nil, err
	}
	return openFolder(folder, objects)
}

func openFileIn(files fs.FS, name string, opts Options) (*File, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	s := &source{Options: opts, name: path.Base(name)}
	if s.folder, err = fs.Sub(files, path.Dir(name)); err != nil {
		return nil, err
	}
	if wpm.Detect(data) || warcraft.IsPNG(data) {
		s.terrain = terrainIn(s.folder, s.name)
	}
	return decode(data, s)
}

// terrainIn is like terrainBeside.
func terrainIn(folder fs.FS, name string) []byte {
	entries, _ := fs.ReadDir(folder, ".") // the pathing map is usable without
	want := strings.TrimSuffix(name, path.Ext(name)) + ".w3e"
	i := slices.IndexFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), want) })
	if i < 0 {
		return nil
	}
	if info, err := entries[i].Info(); err != nil || info.Size() > mpq.MaxFileSize {
		return nil
	}
	terrain, _ := fs.ReadFile(folder, entries[i].Name())
	return terrain
}
