package walkmap

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/text/enum"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/warcraft"
)

// Options say how a file is to be understood. The zero value suits every
// format; an option for the other kind of world is an error.
type Options struct {
	// Cells makes a grid's coordinates and lengths count cells, not world units.
	Cells bool
	// Height is the room that a unit needs above the ground. With it a mesh is raw geometry, in which walls and
	// ceilings block, and is baked as it is loaded: see [navmesh.Bake]. Without it, only the floors count.
	Height float64
	// Person bakes a level in metres for a person: Height is [PersonHeight] unless
	// it is set, and a [Unit] without a radius has [PersonRadius].
	Person bool
	// MaxSlope is the steepest ground of a mesh, in degrees. 0 means no limit, or 45 with a height.
	MaxSlope float64
	// Gap is the widest crack in a mesh that can be crossed, and Step the largest
	// change of height. If nil, they are 0.1 and 5 for a .WM and 0 for other meshes.
	// With a height they are 1/36 and 1/4 of that. Set them like this: Options{Gap: new(0.5)}.
	Gap, Step *float64
	// Import picks parts of a mesh file by name, and changes its scale, axes and winding.
	Import ImportOptions
	// Objects says which objects of a Warcraft III map count. Other worlds have none.
	Objects warcraft.Options
	// Index says when to build the indexes that make routes faster.
	Index IndexOptions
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

// kept returns a copy that shares nothing with the caller. Gap and step are kept with the mesh.
func (o Options) kept() Options {
	o.Objects.Without, o.Objects.Dead = slices.Clone(o.Objects.Without), slices.Clone(o.Objects.Dead)
	o.Import.Only, o.Import.Except = slices.Clone(o.Import.Only), slices.Clone(o.Import.Except)
	o.Objects.Place = slices.Clone(o.Objects.Place)
	o.Gap, o.Step = nil, nil
	return o
}

func (o *Options) checkForGrid() error {
	if o.MaxSlope != 0 || o.Gap != nil || o.Step != nil {
		return errors.New("max slope, gap and step apply to meshes, and this is a grid")
	}
	if o.bakes() {
		return errors.New("height and person apply to meshes, and this is a grid")
	}
	return nil
}

// forMesh checks the options, and returns the gap and step: those of the file unless o has them.
func (o *Options) forMesh(file *mapfile.File) (navmesh.Options, error) {
	seams := o.defaultSeams(navmesh.Options{Gap: file.Gap, Step: file.Step})
	if o.Gap != nil {
		seams.Gap = *o.Gap
	}
	if o.Step != nil {
		seams.Step = *o.Step
	}
	switch {
	case o.Cells:
		return seams, errors.New("cells apply to grids, and this is a mesh")
	case !(o.Height >= 0) || math.IsInf(o.Height, 0):
		return seams, fmt.Errorf("the height must be finite and above 0, not %v", o.Height)
	case !(seams.Gap >= 0 && seams.Step >= 0) || math.IsInf(seams.Gap+seams.Step, 0):
		return seams, fmt.Errorf("gap and step must be finite and 0 or more, not %v and %v", seams.Gap, seams.Step)
	}
	return seams, nil
}

// The budget for indexes, unless [IndexOptions] gives another.
const (
	DefaultIndexTime   = 20 * time.Second
	DefaultIndexMemory = 150_000_000
)

// IndexOptions say when a world builds indexes, one for each kind of unit that asks. An index finds routes
// several times as fast as the plain search. Status and length are the same (on a mesh, but for rounding),
// yet where several routes are equally short it may pick another. With a radius the status is the same,
// and the length is within 2% of the shortest.
//
// Where the budget does not suffice, a smaller index or the plain search answers, and [World.Notes] says so.
type IndexOptions struct {
	Mode IndexMode
	// Time limits each build. 0 means [DefaultIndexTime].
	Time time.Duration
	// Memory limits the bytes of all the world's indexes together. 0 means [DefaultIndexMemory].
	Memory int
}

// An IndexMode is auto, on or off.
type IndexMode uint8

const (
	// IndexAuto never makes a query wait. Once a unit has asked for many routes, its index is built in the
	// background and takes over when ready. That is the one case in which equal queries may get different points.
	IndexAuto IndexMode = iota
	// IndexOn builds a unit's index in [World.Prepare], or else for its first route.
	IndexOn
	// IndexOff always uses the plain search.
	IndexOff
)

var indexModeNames = []string{"auto", "on", "off"}

func (m IndexMode) String() string { return enum.Name(m, "IndexMode", indexModeNames) }

// MarshalText implements [encoding.TextMarshaler].
func (m IndexMode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *IndexMode) UnmarshalText(text []byte) error { return enum.Parse(m, text, indexModeNames) }

func (o IndexOptions) newIndexer() (*engine.Indexer, error) {
	switch {
	case o.Mode > IndexOff:
		return nil, fmt.Errorf("%v is no mode for the index", o.Mode)
	case o.Time < 0 || o.Memory < 0:
		return nil, fmt.Errorf("the time and memory for the index must be 0 or more, not %v and %d bytes",
			o.Time, o.Memory)
	}
	o.Time, o.Memory = cmp.Or(o.Time, DefaultIndexTime), cmp.Or(o.Memory, DefaultIndexMemory)
	return engine.NewIndexer(engine.IndexMode(o.Mode), o.Time, o.Memory), nil
}

// objects returns [Options.Objects] with the buildings to place in the world's own coordinates.
func (o *Options) objects() warcraft.Options {
	objects := o.Objects
	objects.Place = slices.Clone(objects.Place)
	for i := range objects.Place {
		objects.Place[i].Cells = objects.Place[i].Cells || o.Cells
	}
	return objects
}

// Options returns the options that hold in w. For a mesh, the height, slope, gap and step are
// those in use, whether they were given, stored in a prepared file, or left to their defaults.
func (w *World) Options() Options {
	o := w.opts.kept()
	if w.mesh == nil {
		return o
	}
	o.Gap, o.Step = new(w.mesh.seams.Gap), new(w.mesh.seams.Step)
	if o.bakes() {
		baked := w.bakeOptions()
		o.Height, o.MaxSlope = baked.Height, baked.MaxSlope
	}
	return o
}
