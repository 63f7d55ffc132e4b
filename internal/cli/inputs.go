package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/warcraft"
)

// An input is one of several maps that a command was given.
type input struct {
	path string
	name string // within the folder that was named, with forward slashes; for a file, its last element
}

// mapExtensions pick the maps out of a folder.
var mapExtensions = append([]string{".w3x", ".w3m", ".wpm"}, meshExtensions...)

// findMaps replaces each folder of maps by the maps in it and below it. An unpacked map counts as one.
func findMaps(paths []string) (inputs []input, err error) {
	for _, root := range paths {
		if !isFolder(root) {
			inputs = append(inputs, input{root, filepath.Base(root)})
			continue
		}
		before := len(inputs)
		err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
			path := filepath.Join(root, name)
			switch {
			case err != nil || name == ".":
				return err
			case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
				return fs.SkipDir
			case entry.IsDir() && warcraft.IsMapFolder(os.DirFS(path)):
				inputs = append(inputs, input{path, name})
				return fs.SkipDir
			case !entry.IsDir() && extensionIn(mapExtensions, filepath.Ext(name)) != "":
				inputs = append(inputs, input{path, name})
			}
			return nil
		})
		if err != nil {
			return nil, fmt.Errorf("%s: %w", root, err)
		} else if len(inputs) == before {
			return nil, fmt.Errorf("%s: the folder holds no map (%s)", root, strings.Join(mapExtensions, ", "))
		}
	}
	return inputs, nil
}
