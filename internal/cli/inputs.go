package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/warcraft"
)

// An input is one of several maps that a command was given.
type input struct {
	path string
	name string // within the folder that was named, with forward slashes; for a file, its last element
}

// mapExtensions pick the maps out of a folder.
var mapExtensions = append([]string{".w3x", ".w3m", ".wpm", prepared.Extension}, meshExtensions...)

// findMaps replaces each folder of maps by the maps in it and below it. An unpacked map counts as one.
func findMaps(paths []string) ([]input, error) { return findMapsOf(paths, mapExtensions) }

func findMapsOf(paths, extensions []string) (inputs []input, err error) {
	for _, root := range expandWildcards(paths) {
		if !isFolder(root) {
			inputs = append(inputs, input{root, filepath.Base(root)})
			continue
		}
		before := len(inputs)
		// The separator makes it follow a root that is a link. An fs.FS would refuse names that are not UTF-8.
		err := filepath.WalkDir(filepath.Clean(root)+string(filepath.Separator),
			func(path string, entry fs.DirEntry, err error) error {
				name, _ := filepath.Rel(root, path) // it is below the root
				name = filepath.ToSlash(name)
				switch {
				case err != nil || name == ".":
					return err
				case entry.IsDir() && strings.HasPrefix(entry.Name(), "."):
					return fs.SkipDir
				case entry.IsDir() && warcraft.IsMapFolder(os.DirFS(path)):
					inputs = append(inputs, input{path, name})
					return fs.SkipDir
				case isFileOf(extensions, entry):
					inputs = append(inputs, input{path, name})
				}
				return nil
			})
		if err != nil {
			return nil, err
		} else if len(inputs) == before {
			return nil, fmt.Errorf("%s: the folder holds no map (%s)", root, strings.Join(extensions, ", "))
		}
	}
	return inputs, nil
}
