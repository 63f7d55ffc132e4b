// Package walkmap answers "can a unit stand here, how high is it, and what is
// the shortest way there" on the files that games ship: grids (Warcraft III
// pathing maps, Moving AI maps) and meshes (TwelveSky zones, OBJ, glTF).
//
// [Open] a file, then ask the [World]. Coordinates and lengths are the game's own.
package walkmap

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/container/memo"
	"walkmap.example/walkmap/warcraft"
)

const (
	// MaxFileSize is the limit on the bytes in a file.
	MaxFileSize = 1 << 30
	// MaxCoordinate is the limit on the size of a query's coordinates.
	MaxCoordinate = 1e12
)

// Options say how a file is to be understood. The zero value suits every
// format; an option for the other kind of world is an error.
type Options struct {
	// Cells makes a grid's coordinates and lengths count cells, not world units.
	Cells bool
	// MaxSlope is the steepest ground of a mesh, in degrees. 0 means no limit.
	MaxSlope float64
	// Gap is the widest crack in a mesh that can be crossed, and Step the largest
	// change of height. If nil, they are 0.1 and 5 for a .WM and 0 for other meshes.
	// Set them like this: Options{Gap: new(0.5)}.
	Gap, Step *float64
	// Objects says which objects of a Warcraft III map count. Other worlds have none.
	Objects warcraft.Options
	// Index says when to build the indexes that make routes faster.
	Index IndexOptions

	terrain []byte // the .w3e that Open found beside the file

	folder fs.FS // where the files are that this one refers to
}

// Kind tells the two kinds of world apart.
type Kind string

// The kinds of world.
const (
	Grid Kind = "grid"
	Mesh Kind = "mesh"
)

// A World is a loaded map. It never changes, and any number of goroutines may
// use it at once. What a query needs is built on first use, and kept.
type World struct {
	format string
	opts   Options // as it was loaded
	notes  []string
	grid   *gridWorld // one of these two is set
	mesh   *meshWorld

	indexes *indexer

	overlay
	units   memo.Cache[Unit, *unitWorld]
	seeds   []*unitWorld // those of earlier worlds, to start from
	derived bool         // it comes from With
}

// Open loads the named file, whose format is recognised by its content, or an unpacked
// Warcraft III map. It takes at most one [Options]. The error for a bad file wraps a [*format.Error].
func Open(name string, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	var world *World
	switch info, statErr := os.Stat(name); {
	case statErr == nil && info.IsDir():
		world, err = openFolder(name, chosen)
	case statErr == nil && info.Size() > MaxFileSize:
		err = errTooLarge()
	default:
		var data []byte
		if data, err = readFile(name, statErr == nil && info.Mode().IsRegular()); err != nil {
			return nil, err
		}
		chosen.folder = os.DirFS(filepath.Dir(name))
		if wpm.Detect(data) || warcraft.IsPNG(data) {
			chosen.terrain = terrainBeside(name)
		}
		world, err = Load(data, chosen)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return world, nil
}

// readFile stops a byte past the limit in a pipe or a device, whose size is not known beforehand.
func readFile(name string, regular bool) ([]byte, error) {
	if regular {
		return os.ReadFile(name)
	}
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}

func errTooLarge() error {
	return format.OverLimit("", "larger than the limit of %d bytes", MaxFileSize)
}

func oneOf(opts []Options) (Options, error) {
	switch len(opts) {
	case 0:
		return Options{}, nil
	case 1:
		return opts[0], nil
	}
	return Options{}, errors.New("more than one Options was given")
}

// Load is like [Open] for the content of a file. It does not keep data.
func Load(data []byte, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	if len(data) > MaxFileSize {
		return nil, errTooLarge()
	}
	in, err := recognize(data)
	if err != nil {
		return nil, err
	}
	world, err := in.load(data, chosen)
	if err != nil {
		return nil, err
	}
	world.remember(in.name, chosen)
	return world, nil
}

// Kind says whether w is a grid or a mesh.
func (w *World) Kind() Kind {
	if w.grid != nil {
		return Grid
	}
	return Mesh
}

// Notes returns what was assumed, repaired or passed over in loading, for the user to read.
// A note is added at the end whenever an index turns out to be over budget.
func (w *World) Notes() []string { return slices.Concat(w.notes, w.indexes.failures()) }

// Prepare builds now what the unit's first route would otherwise wait for.
func (w *World) Prepare(u Unit) error {
	seen, err := w.forUnit(u)
	if err != nil {
		return err
	}
	if indexed, ok := seen.explorer.(indexedEngine); ok {
		indexed.prepareIndex()
	}
	return nil
}

// Prepared reports whether [World.Prepare] would have nothing to build for the unit. That can
// turn false again, when the unit's ground is dropped to stay within [MaxCacheBytes].
func (w *World) Prepared(u Unit) bool {
	seen, found := w.units.Peek(w.canonical(u))
	if !found {
		return false
	}
	indexed, ok := seen.explorer.(indexedEngine)
	return !ok || !indexed.indexPending()
}

func (w *World) checkPoints(points ...Point) error {
	for _, p := range points {
		if err := w.checkPoint(p); err != nil {
			return err
		}
	}
	return nil
}

func (w *World) checkPoint(p Point) error {
	switch {
	case !p.inRange():
		return format.OverLimit("", "the point %v is not within %g of the origin", p, MaxCoordinate)
	case w.grid != nil && p.axes == xyz:
		return fmt.Errorf("the point %v has three coordinates, but a grid takes X,Y", p)
	}
	return nil
}
