package cli

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/server"
	"walkmap.example/walkmap/internal/viewer"
	"walkmap.example/walkmap/warcraft"
)

// viewedMaps is the [viewer.Finder] for the arguments and flags of walkmap view.
type viewedMaps struct {
	paths   []string
	options walkmap.Options
}

// source returns a map whose ground the page can vary.
func (v viewedMaps) source(name, file string, open opener) server.Source {
	vary := func(ground string) (*walkmap.World, error) {
		options, err := viewer.WithGround(v.options, ground)
		if err != nil {
			return nil, err
		}
		return openEither(open, file, options)
	}
	return server.Source{Name: name, Vary: vary, Open: func() (*walkmap.World, error) { return vary("") }}
}

// first returns the maps to start with.
func (v viewedMaps) first() ([]server.Source, error) {
	if len(v.paths) == 0 {
		return v.examples(), nil
	}
	return v.onDisk(v.paths...)
}

func (v viewedMaps) onDisk(paths ...string) (sources []server.Source, err error) {
	inputs, err := findMaps(paths)
	for _, in := range inputs {
		source := v.source(in.name, in.path, walkmap.Open)
		source.Path = in.path
		sources = append(sources, source)
	}
	return sources, err
}

func (v viewedMaps) examples() (sources []server.Source) {
	for name, data := range map[string][]byte{
		"bridge.WM": examples.Bridge, "island.wpm": examples.Island, "valley.w3x": examples.Valley,
		"house.obj": examples.House,
	} {
		load := func(_ string, o ...walkmap.Options) (*walkmap.World, error) { return walkmap.Load(data, o...) }
		sources = append(sources, v.source(name, name, load))
	}
	return sources
}

// Current implements [viewer.Finder].
func (v viewedMaps) Current() (sources []server.Source) {
	if len(v.paths) == 0 {
		return v.examples()
	}
	for _, root := range v.paths {
		found, _ := v.onDisk(root) // a folder may be empty for a while
		sources = append(sources, found...)
	}
	return slices.DeleteFunc(sources, func(source server.Source) bool {
		_, err := os.Stat(source.Path)
		return errors.Is(err, fs.ErrNotExist)
	})
}

// In implements [viewer.Finder].
func (v viewedMaps) In(files fs.FS) (sources []server.Source) {
	open := func(name string, o ...walkmap.Options) (*walkmap.World, error) {
		return walkmap.OpenFS(files, name, o...)
	}
	for _, file := range mapsIn(files) {
		name := file
		if file == "." {
			name = "unpacked map"
		}
		sources = append(sources, v.source(name, file, open))
	}
	return sources
}

// mapsIn picks maps as from a folder. If none has a map's extension, the content of the loose files has to tell.
func mapsIn(files fs.FS) (maps []string) {
	var loose []string
	top, _ := fs.ReadDir(files, ".")
	if len(top) > 1 && warcraft.IsMapFolder(files) {
		return []string{"."}
	}
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		folder, _ := fs.Sub(files, name) // the name is valid
		switch {
		case err != nil || name == ".":
		case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case entry.IsDir() && warcraft.IsMapFolder(folder):
			maps = append(maps, name)
			return fs.SkipDir
		case isFileOf(mapExtensions, entry) || isFileOf([]string{".map"}, entry):
			maps = append(maps, name)
		case !entry.IsDir() && path.Dir(name) == "." && !isFileOf([]string{".mmtile"}, entry):
			loose = append(loose, name)
		}
		return nil
	})
	if maps == nil {
		return loose
	}
	return maps
}
