package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/warcraft"
)

// worldFlags name a map and say how to understand it.
type worldFlags struct {
	File  string `arg:"" help:"The map. Its format is recognised by its content."`
	Cells bool   `group:"Grids" help:"Count in cells, not world units."`
	loadFlags
}

// loadFlags say how to understand any map.
type loadFlags struct {
	objectFlags
	importFlags
	groundFlags

	index walkmap.IndexOptions // set by the commands that take indexFlags
}

// groundFlags say which of a mesh is ground, and how that is joined.
type groundFlags struct {
	Height   float64  `group:"Meshes" placeholder:"H" help:"Bake raw geometry for a unit this tall, so that walls and ceilings block. The default slope is then 45, the step H/4 and the gap H/36."`
	Person   bool     `group:"Meshes" help:"Bake a level in metres for a person: --height 1.8, and a radius of 0.3 unless another is given."`
	MaxSlope float64  `group:"Meshes" placeholder:"DEGREES" help:"Leave out steeper ground (default: no limit)."`
	Gap      *float64 `group:"Meshes" placeholder:"D" help:"Cross cracks up to this wide (default: 0.1 for .WM, else 0)."`
	Step     *float64 `group:"Meshes" placeholder:"D" help:"Climb steps up to this high (default: 5 for .WM, else 0)."`
}

// with returns some options with those of the flags.
func (f groundFlags) with(o walkmap.Options) walkmap.Options {
	o.Height, o.Person, o.MaxSlope, o.Gap, o.Step = f.Height, f.Person, f.MaxSlope, f.Gap, f.Step
	return o
}

func (f *loadFlags) options() (walkmap.Options, error) {
	objects, err := f.objects()
	return f.with(walkmap.Options{Import: f.importOptions(), Objects: objects, Index: f.index}), err
}

func (f *loadFlags) openFile(c *console, name string, cells bool) (*walkmap.World, error) {
	options, err := f.options()
	if err != nil {
		return nil, err
	}
	options.Cells = cells
	f.spareMemory(name)
	world, err := walkmap.Open(name, options)
	if err == nil {
		c.note(name, world.Notes()...)
	}
	return world, err
}

func (f *worldFlags) open(c *console) (*walkmap.World, error) { return f.openFile(c, f.File, f.Cells) }

// unitFlags say who moves.
type unitFlags struct {
	Radius    float64      `xor:"size" placeholder:"R" help:"The unit is round, and keeps this far from walls. On a grid it implies --any-angle."`
	Move      walkmap.Move `group:"Grids" placeholder:"TYPE" help:"walk (the default), fly, float or amphibious."`
	Size      int          `group:"Grids" xor:"size" placeholder:"N" help:"The unit covers N x N cells."`
	Collision float64      `group:"Grids" xor:"size" placeholder:"R" help:"Pick the size from a collision size, as Warcraft III does."`
	Unit      string       `group:"Warcraft III" xor:"size" placeholder:"TYPE" help:"Take size, movement and speed from a unit, such as hfoo or Footman."`
	AnyAngle  bool         `group:"Grids" help:"Move in any direction, with continuous coordinates."`
	filterFlags
}

func (f *unitFlags) unit() (walkmap.Unit, error) {
	u := walkmap.Unit{Move: f.Move, Size: f.Size, Radius: f.Radius, AnyAngle: f.AnyAngle}
	u.Include, u.Exclude = f.Include, f.Exclude
	if f.Unit != "" {
		return u, errors.New("--unit belongs to one map, so this command takes --size and --move instead")
	}
	if !(f.Collision >= 0) || math.IsInf(f.Collision, 0) {
		return u, fmt.Errorf("--collision must be finite and 0 or more, not %v", f.Collision)
	} else if f.Collision > 0 {
		u.Size = walkmap.SizeForCollision(f.Collision)
	}
	return u, nil
}

// searchFlags bound a search.
type searchFlags struct {
	MaxLength float64       `group:"Limits" placeholder:"D" help:"Look no further than this length, or with links or costs this cost."`
	Budget    int           `group:"Limits" placeholder:"N" help:"Give up on a search after this many nodes."`
	Timeout   time.Duration `group:"Limits" placeholder:"TIME" help:"Give up on a query after this long, such as 5ms."`
}

// Validate is called by the parser.
func (f *searchFlags) Validate() error {
	if f.Timeout < 0 {
		return fmt.Errorf("--timeout must be 0 or more, not %v", f.Timeout)
	}
	return nil
}

func (f *searchFlags) context() (context.Context, context.CancelFunc) {
	if f.Timeout == 0 {
		return context.Background(), func() {}
	}
	return context.WithTimeout(context.Background(), f.Timeout)
}

func (f *searchFlags) findRoute(world *walkmap.World, r *walkmap.Route, q *walkmap.Query) error {
	if f.Timeout == 0 {
		return world.PathInto(r, *q)
	}
	ctx, cancel := f.context()
	defer cancel()
	return world.PathContext(ctx, r, *q)
}

// queryFlags are all of a query but its ends.
type queryFlags struct {
	unitFlags
	Snap         float64 `placeholder:"D" help:"Move a blocked end to ground within this distance."`
	Partial      bool    `help:"Go as near as possible to a goal that cannot be reached."`
	StopWithin   float64 `placeholder:"D" help:"End the route where this much of the way is left."`
	MustReach    bool    `help:"Refuse a goal that is cut off, however near --stop-within could get to it."`
	DistanceOnly bool    `help:"Leave out the points."`
	Speed        float64 `placeholder:"V" help:"Also give the seconds that the route takes at this speed."`
	NoLinks      bool    `group:"Changes" help:"Take no link."`
	Follow       bool    `group:"Meshes" help:"Add a point wherever the slope changes."`
	Funnel       bool    `group:"Meshes" help:"Use A* over polygons and the funnel algorithm, whose routes need not be the shortest."`
	Game         bool    `group:"Warcraft III" help:"Route as the game is likely to, and compare with the shortest."`
	searchFlags
	changeFlags
}

func (f *queryFlags) query(world *walkmap.World, cells bool) (walkmap.Query, error) {
	u, speed, err := f.unitIn(world)
	if cells {
		speed /= warcraft.CellSize
	}
	return walkmap.Query{Unit: u, Snap: f.Snap, Partial: f.Partial,
		Speed: cmp.Or(f.Speed, speed), Game: f.Game, StopWithin: f.StopWithin,
		DistanceOnly: f.DistanceOnly, Follow: f.Follow, Funnel: f.Funnel,
		NoLinks: f.NoLinks, MaxLength: f.MaxLength, Budget: f.Budget,
		MustReach: f.MustReach}, err
}
