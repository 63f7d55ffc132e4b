package cli

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/mesh/inspect"
)

// readPoints reads tables, spawn files and folders of spawn files.
// Those in a folder belong to the zone that their name begins with.
func (c *console) readPoints(paths []string) (all []inspect.Point, err error) {
	for _, path := range expandWildcards(paths) {
		files := []string{path}
		if isFolder(path) {
			if files, err = filesIn(path, []string{".WREGION", ".NPC", ".MOB"}); err != nil {
				return nil, err
			}
		}
		for _, name := range files {
			points, err := readFile(name, func(f *os.File) ([]inspect.Point, error) {
				data, err := limit.ReadAll(f, walkmap.MaxFileSize)
				if err != nil {
					return nil, err
				}
				points, notes, err := inspect.DecodePoints(name, data)
				c.note(name, notes...)
				return points, err
			})
			if err != nil {
				return nil, err
			}
			if name != path {
				for i := range points {
					points[i].Zone = filepath.Base(name)
				}
			}
			all = append(all, points...)
		}
	}
	return all, nil
}

var zoneNumber = regexp.MustCompile(`^z?0*(\d+)($|[_.])`)

// zoneOf makes Z071.WM, Z071_SUMMONMONSTER.WREGION, 071.NPC and 71 the same.
func zoneOf(name string) string {
	name = strings.ToLower(name)
	if match := zoneNumber.FindStringSubmatch(name); match != nil {
		return match[1]
	}
	return strings.TrimSuffix(name, filepath.Ext(name))
}

// optionsFor gives a map the points that belong to it.
func (run *checkRun) optionsFor(c *console, path string, world *walkmap.World) walkmap.CheckOptions {
	options, zone := run.options, zoneOf(filepath.Base(path))
	options.Points = slices.DeleteFunc(slices.Clone(options.Points), func(p inspect.Point) bool {
		return p.Zone != "" && zoneOf(p.Zone) != zone || run.several && world.Kind() != walkmap.Mesh
	})
	if len(run.Points) > 0 && world.Kind() == walkmap.Mesh {
		c.note(path,
			fmt.Sprintf("checked with %d of %s", len(options.Points), plural(len(run.options.Points), "point")))
	}
	return options
}
