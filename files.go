package walkmap

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/warmap"
	"walkmap.example/walkmap/mesh"
)

// Open loads the named file, whose format is recognised by its content, or an unpacked
// Warcraft III map. It takes at most one [Options]. The error for a bad file wraps a [*format.Error].
//
// A file from [World.SavePrepared] brings its own options, and is used in place for as long as the world lives.
// Replace such a file by renaming another over it, never by writing into it.
func Open(name string, opts ...Options) (*World, error) { return openWith(mapfile.Open, name, opts) }

// OpenFS is like [Open] within a file system, such as an [embed.FS] or a zip archive. Unlike [Load], it finds
// what lies beside the file: the buffers of a .gltf, the tiles of a .mmap and the terrain of a .wpm.
func OpenFS(files fs.FS, name string, opts ...Options) (*World, error) {
	read := func(name string, o mapfile.Options) (*mapfile.File, error) { return mapfile.OpenFS(files, name, o) }
	return openWith(read, name, opts)
}

func openWith(read func(string, mapfile.Options) (*mapfile.File, error), name string, opts []Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	file, err := read(name, chosen.forFile())
	if err != nil {
		return nil, err
	}
	w, err := importWorld(file, chosen)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return w, nil
}

// Load is like [Open] for the content of a file. It does not keep data.
func Load(data []byte, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	file, err := mapfile.Decode(data, chosen.forFile())
	if err != nil {
		return nil, err
	}
	return importWorld(file, chosen)
}

// NewGrid returns the world in which a cell is free if free says so. It is
// like a Moving AI map: coordinates count cells, and row 0 is at the top of a picture.
func NewGrid(width, height int, free func(x, y int) bool, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	if min(width, height) < 1 || max(width, height) > movingai.MaxSide {
		return nil, fmt.Errorf("the sides of a grid must be from 1 to %d cells, not %d and %d",
			movingai.MaxSide, width, height)
	}
	return importWorld(mapfile.NewGrid(width, height, free), chosen)
}

// NewMesh returns the world of some triangles, which it does not keep. It is like an
// OBJ file of them: those that face up are ground, and by default only what touches is joined.
func NewMesh(triangles []mesh.Triangle, opts ...Options) (*World, error) {
	chosen, err := oneOf(opts)
	if err != nil {
		return nil, err
	}
	if len(chosen.Import.Only)+len(chosen.Import.Except) > 0 {
		return nil, errors.New("bare triangles have no names to pick by")
	}
	file, err := mapfile.NewMesh(triangles)
	if err != nil {
		return nil, err
	}
	file.KeepAxes = chosen.Import.KeepAxes
	return importWorld(file, chosen)
}

// newWorld puts the engine for its kind of content behind a file.
func newWorld(file *mapfile.File, opts Options) (*World, error) {
	return newWorldFrom(file, opts, stored{})
}

func newWorldFrom(file *mapfile.File, opts Options, from stored) (*World, error) {
	indexer, err := opts.Index.newIndexer()
	if err != nil {
		return nil, err
	}
	w := &World{loaded: &loaded{file: file, opts: opts.kept(), notes: slices.Clone(file.Notes), indexer: indexer}}
	w.stored = from
	if file.IsGrid() {
		err = w.setGrid(&opts)
	} else {
		err = w.setMesh(&opts)
	}
	if err != nil {
		return nil, err
	}
	w.asLoaded = w.ground
	return w, nil
}

func (w *World) setGrid(opts *Options) error {
	if err := opts.checkForGrid(); err != nil {
		return err
	}
	source, frame := w.file.Warcraft, gridground.InCells
	if source != nil && !opts.Cells {
		frame = warmap.FrameOf(source)
		if source.Bare && source.OriginGuessed {
			w.notes = append(w.notes, NoteCentred)
		}
	}
	w.grid = gridground.New(w.file.Pathing, frame, source == nil, w.indexer)
	w.grid.Use(w.stored.sections)
	var links []engine.Link
	if source != nil {
		w.warcraft = warmap.New(source, w.grid)
		links = w.warcraft.Links(MaxLinks)
	}
	w.ground = engine.NewWorld(w.grid, links)
	return nil
}

func (w *World) setMesh(opts *Options) error {
	seams, err := opts.forMesh(w.file)
	if err != nil {
		return err
	}
	if w.file.Tiles != nil || w.stored.tiles != nil {
		return w.setTiles(opts)
	}
	m := w.stored.mesh
	if m == nil {
		if m, err = mesh.New(w.file.TakeTriangles(), mesh.Options{MaxSlope: opts.MaxSlope}); err != nil {
			return err
		}
	}
	w.mesh = &meshMap{m, seams, meshground.New(m, seams, w.file.Textures, w.indexer)}
	w.mesh.ground.Use(w.stored.sections)
	w.ground = engine.NewWorld(w.mesh.ground, nil)
	advice := w.stored.advice
	if w.stored.mesh == nil {
		advice = w.advise()
	}
	w.notes = append(w.notes, advice...)
	return w.bake()
}

const noteChangesDropped = "the obstacles, links and costs of the earlier world are not carried over"

// withContent returns the world of a new file, with the format and options of w.
// Its notes come from that file, so none outlives its cause.
func (w *World) withContent(file *mapfile.File) (*World, error) {
	file.TakeAfter(w.file)
	next, err := newWorldFrom(file, w.opts, stored{units: w.stored.units})
	if err != nil {
		return nil, err
	}
	if w.tiles != nil || slices.Contains(w.notes, mapfile.NoteOnlyTriangles) {
		next.notes = append(next.notes, mapfile.NoteOnlyTriangles)
	}
	if w.ground.Derived() || len(w.stored.changes) > 0 || slices.Contains(w.notes, noteChangesDropped) {
		next.notes = append(next.notes, noteChangesDropped)
	}
	return next, nil
}

// Save writes w, whole or not at all, in the format of the name's extension.
// The notes say what that format could not hold. A Warcraft III map is written without its
// objects, except to a .map, and a name without an extension gets it as a new folder.
// For a .walkmap it is [World.SavePrepared] with the zero [Preparation].
func (w *World) Save(name string) (notes []string, err error) {
	if isDetourExtension(filepath.Ext(name)) {
		return w.SaveDetour(context.Background(), name, DetourOptions{})
	}
	if strings.EqualFold(filepath.Ext(name), prepared.Extension) {
		return w.SavePrepared(context.Background(), name, Preparation{})
	}
	return w.file.Save(name)
}

// Encode is like [World.Save] for a stream and an extension such as ".obj", in any case.
func (w *World) Encode(out io.Writer, extension string) (notes []string, err error) {
	if isDetourExtension(extension) {
		return w.EncodeDetour(context.Background(), out, DetourOptions{})
	}
	if strings.EqualFold(extension, prepared.Extension) {
		return w.EncodePrepared(context.Background(), out, Preparation{})
	}
	return w.file.Encode(out, extension)
}

// Overwrite writes a Warcraft III map back to the file or folder that it was opened from, in the same
// format whatever its name is, and whole or not at all. In a folder, only the pathing file is touched.
// It refuses a file that is read-only, or whose owner and group it cannot keep.
func (w *World) Overwrite(name string) (notes []string, err error) {
	return w.file.Overwrite(name)
}
