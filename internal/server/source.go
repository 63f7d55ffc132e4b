package server

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/detour"
)

// A Source is a map that a server was given.
type Source struct {
	// Name is the map's name in URLs.
	Name string
	// Path is the file or unpacked map to watch for changes. It is empty for a map in memory.
	Path string
	// Open loads the map. It is called again after a change, and after the map had to make room.
	Open func() (*walkmap.World, error)
	// Vary, if set, loads a variant: the map with other options, which is served as NAME?OPTIONS.
	Vary func(options string) (*walkmap.World, error)
}

// File returns the source for a map on disk.
func File(name, path string, options walkmap.Options) Source {
	open := func() (*walkmap.World, error) { return walkmap.Open(path, options) }
	return Source{Name: name, Path: path, Open: open}
}

// Bytes returns the source for a map in memory.
func Bytes(name string, data []byte, options walkmap.Options) Source {
	return Source{Name: name, Open: func() (*walkmap.World, error) { return walkmap.Load(data, options) }}
}

// companions gives the extension of the file that is read along with a map of the same name.
var companions = map[string]string{".wpm": ".w3e", ".png": ".w3e", ".gltf": ".bin"}

// A fileState tells the versions of a source apart. It is empty while there is no file.
type fileState []fs.FileInfo

func (s Source) fileState() (files fileState) {
	add := func(path string) {
		if info, err := os.Stat(path); err == nil {
			files = append(files, info)
		}
	}
	if s.Path == "" {
		return nil
	}
	add(s.Path)
	if len(files) == 1 && files[0].IsDir() {
		_ = fs.WalkDir(os.DirFS(s.Path), ".", func(name string, _ fs.DirEntry, _ error) error {
			add(filepath.Join(s.Path, name))
			return nil // what cannot be read is left out, which is a change too
		})
	} else if folder, name := filepath.Split(s.Path); strings.EqualFold(filepath.Ext(name), ".mmap") {
		tiles, _ := detour.TileFiles(os.DirFS(filepath.Clean(folder)), name) // none, if it cannot be read
		for _, tile := range tiles {
			add(filepath.Join(folder, tile))
		}
	} else if companion, ok := companions[strings.ToLower(filepath.Ext(s.Path))]; ok {
		stem := strings.TrimSuffix(s.Path, filepath.Ext(s.Path))
		add(stem + companion)
		add(stem + strings.ToUpper(companion))
	}
	return files
}

func (s fileState) equal(other fileState) bool {
	return slices.EqualFunc(s, other, func(a, b fs.FileInfo) bool {
		return a.Size() == b.Size() && a.ModTime().Equal(b.ModTime()) && a.Mode() == b.Mode() && os.SameFile(a, b)
	})
}

// check finds at the start what would otherwise fail the first request.
func (s Source) check() error {
	if s.Path == "" {
		return nil
	}
	info, err := os.Stat(s.Path)
	if err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return fmt.Errorf("%s: a served map must be a file that can be read again", s.Path)
	}
	return err
}

// hidePath keeps the layout of the server's disk from its clients.
func (s Source) hidePath(err error) string {
	if s.Path == "" {
		return err.Error()
	}
	return strings.ReplaceAll(err.Error(), s.Path, s.Name)
}
