package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/check"
)

type editCommand struct {
	File        string   `arg:"" help:"A Warcraft III map: an archive, a folder or a .wpm."`
	Pathing     string   `placeholder:"FILE" help:"Replace the pathing by that of a .wpm, a .png or another map."`
	Set         []string `placeholder:"FLAG" help:"Set flags in the shapes: no-walk, no-fly, no-build, blight, no-float, no-amphibious."`
	Clear       []string `placeholder:"FLAG" help:"Clear flags in the shapes."`
	Box         []string `sep:"none" placeholder:"X1,Y1,X2,Y2" help:"A box with these corners. Every shape can be given several times."`
	Circle      []string `sep:"none" placeholder:"X,Y,R" help:"A circle."`
	Polygon     []string `sep:"none" placeholder:"X,Y,X,Y,X,Y" help:"A polygon of three or more corners."`
	SealPockets bool     `help:"Make the pockets that check finds unwalkable, unless they hold something or can be opened."`
	MaxPocket   int      `default:"1000" placeholder:"CELLS" help:"Leave larger pockets as they are (default: 1000)."`
	Size        int      `placeholder:"N" help:"The unit that pockets are found for, in cells (default: 2)."`
	Cells       bool     `help:"Count in cells, not world units."`
	Output      string   `xor:"output" required:"" placeholder:"OUT" help:"Write a .w3x, .w3m, .wpm or .png, or a new folder."`
	InPlace     bool     `xor:"output" required:"" help:"Change the map itself."`
	JSON        bool     `help:"Answer in JSON."`
	objectFlags
}

func (*editCommand) Help() string {
	return "Example:\n\n\twalkmap edit examples/valley.w3x --set no-walk,no-build --box " +
		"2496,1952,2624,2016 --output shut.w3x"
}

func (cmd *editCommand) Run(c *console) error {
	if !cmd.InPlace && isWithin(cmd.Output, cmd.File) {
		return fmt.Errorf("%s: writing there would change the input; use --in-place for that", cmd.Output)
	}
	load := loadFlags{objectFlags: cmd.objectFlags}
	load.NoObjects = load.NoObjects || !cmd.SealPockets
	if cmd.Place != nil {
		return errors.New("edit changes only the stored pathing, so it cannot --place buildings")
	}
	world, err := load.openFile(c, cmd.File, cmd.Cells)
	if err != nil {
		return err
	}
	edit, err := cmd.edit(c, world)
	if err != nil {
		return err
	}
	edited, changed, err := world.Edit(edit)
	if err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	if changed == 0 && edit.Shapes != nil {
		c.note(cmd.File,
			"the shapes hold no cell's middle, or their cells have those flags already; info gives the map's bounds")
	}
	save, name := edited.Save, cmd.Output
	if cmd.InPlace {
		save, name = edited.Overwrite, cmd.File
	}
	notes, err := save(name)
	if err != nil {
		return err
	}
	c.note(name, notes...)
	answer := struct {
		Changed int `json:"changed_cells"`
	}{changed}
	return c.print(cmd.JSON, answer, plural(changed, "cell")+" changed\n")
}

// isWithin reports whether a path leads to the given file or folder, or into it.
func isWithin(path, other string) bool {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	for path, _ = filepath.Abs(path); ; path = filepath.Dir(path) {
		if sameFile(path, other) {
			return true
		}
		if path == filepath.Dir(path) {
			return false
		}
	}
}

func (cmd *editCommand) sealPockets(c *console, m *warcraft.Map) (e warcraft.Edit, err error) {
	switch {
	case cmd.Pathing != "" || slices.Concat(cmd.Set, cmd.Clear, cmd.Box, cmd.Circle, cmd.Polygon) != nil:
		return e, errors.New("--seal-pockets is an edit of its own; make the others first")
	case m == nil || m.Bare || len(m.Unread()) > 0:
		return e, fmt.Errorf("%s: to tell its pockets, all of a Warcraft III map's objects must be read", cmd.File)
	}
	filling, err := check.Pockets(m, check.Options{Size: cmd.Size}, cmd.MaxPocket)
	if err != nil {
		return e, err
	}
	c.note(cmd.File, fmt.Sprintf("%s sealed; %d left that are too large, hold something or can be opened",
		plural(filling.Pockets, "pocket"), filling.Spared))
	if filling.Cells != nil {
		e.At, e.Set = filling.Cells, wpm.NoWalk|wpm.NoBuild
	}
	return e, nil
}

func (cmd *editCommand) edit(c *console, world *walkmap.World) (e warcraft.Edit, err error) {
	if cmd.SealPockets {
		return cmd.sealPockets(c, world.Warcraft())
	}
	var setErr, clearErr, shapeErr error
	e.Set, setErr = parseFlags(cmd.Set)
	e.Clear, clearErr = parseFlags(cmd.Clear)
	e.Shapes, shapeErr = cmd.shapes(world)
	if err := cmp.Or(setErr, clearErr, shapeErr); err != nil {
		return e, err
	}
	if cmd.Pathing == "" {
		if e.Set|e.Clear == 0 && e.Shapes == nil {
			return e, errors.New("give --pathing, or flags to --set or --clear in a shape")
		}
		return e, nil
	}
	source, err := walkmap.Open(cmd.Pathing)
	if err != nil {
		return e, err
	}
	if source.Warcraft() == nil {
		return e, fmt.Errorf("%s: not a Warcraft III pathing map", cmd.Pathing)
	}
	e.Pathing = source.Warcraft().Stored
	return e, nil
}

func parseFlags(names []string) (flags wpm.Flags, err error) {
	known := []string{"", "no-walk", "no-fly", "no-build", "", "blight", "no-float", "no-amphibious"} // by bit
	for _, name := range names {
		bit := slices.Index(known, strings.ToLower(strings.TrimSpace(name)))
		if bit < 1 {
			return 0, fmt.Errorf("the flag %q is not one of no-walk, no-fly, no-build, blight, no-float, no-amphibious",
				name)
		}
		flags |= 1 << bit
	}
	return flags, nil
}

func (cmd *editCommand) shapes(world *walkmap.World) (shapes []warcraft.Shape, err error) {
	for _, text := range cmd.Box {
		v, err := parseCoordinates(world, text)
		if err != nil || len(v) != 4 {
			return nil, badShape("--box takes X1,Y1,X2,Y2", text, err)
		}
		shapes = append(shapes, warcraft.Box(warcraft.Point(v), warcraft.Point(v[2:])))
	}
	for _, text := range cmd.Circle {
		v, err := parseCoordinates(world, text)
		if err != nil || len(v) != 3 {
			return nil, badShape("--circle takes X,Y,R", text, err)
		}
		shapes = append(shapes, warcraft.Circle(warcraft.Point(v), v[2]))
	}
	for _, text := range cmd.Polygon {
		v, err := parseCoordinates(world, text)
		if err != nil || len(v) < 6 || len(v)%2 != 0 {
			return nil, badShape("--polygon takes three or more pairs X,Y", text, err)
		}
		var corners []warcraft.Point
		for pair := range slices.Chunk(v, 2) {
			corners = append(corners, warcraft.Point(pair))
		}
		shapes = append(shapes, warcraft.Polygon(corners...))
	}
	return shapes, nil
}

func badShape(usage, text string, cause error) error {
	if cause != nil {
		return fmt.Errorf("%s, not %q: %w", usage, text, cause)
	}
	return fmt.Errorf("%s, not %q", usage, text)
}
