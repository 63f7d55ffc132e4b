package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/prepared"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/server"
)

type prepareCommand struct {
	In    string `arg:"" help:"The map, recognised by its content; or a folder of them."`
	Out   string `arg:"" help:"The .walkmap file to write; or a folder."`
	Cells bool   `group:"Grids" help:"Count in cells, not world units."`
	loadFlags
	unitListFlags
	indexFlags
	changeFlags
}

// unitListFlags are like unitFlags for several units.
type unitListFlags struct {
	Radius    []float64      `sep:"none" placeholder:"R" help:"Prepare for a round unit of this radius. Repeat it for more units."`
	Move      []walkmap.Move `group:"Grids" placeholder:"TYPE" help:"walk (the default), fly, float or amphibious. Each is prepared for every size and radius."`
	Size      []int          `group:"Grids" placeholder:"N" help:"Prepare for a unit that covers N x N cells."`
	Collision []float64      `group:"Grids" sep:"none" placeholder:"R" help:"Pick a size from a collision size, as Warcraft III does."`
	Unit      []string       `group:"Warcraft III" sep:"none" placeholder:"TYPE" help:"Take a size and a movement from a unit, such as footman."`
	AnyAngle  bool           `group:"Grids" help:"The units with a size move in any direction."`
	filterFlags
}

func (*prepareCommand) Help() string {
	return "Every command opens the result, and starts on it in milliseconds. " +
		"It holds the indexes too, unless --index is off.\n\n" +
		"Examples:\n\n\twalkmap prepare examples/bridge.WM bridge.walkmap --radius 4.5 --radius 9\n" +
		"\twalkmap prepare zones/ ready/ --radius 4.5"
}

// unitsIn returns each size and each radius with each type of movement.
func (f *unitListFlags) unitsIn(world *walkmap.World) (units []walkmap.Unit, err error) {
	var bodies []unitFlags
	for _, radius := range f.Radius {
		bodies = append(bodies, unitFlags{Radius: radius})
	}
	for _, size := range f.Size {
		bodies = append(bodies, unitFlags{Size: size})
	}
	for _, collision := range f.Collision {
		bodies = append(bodies, unitFlags{Collision: collision})
	}
	for _, name := range f.Unit {
		bodies = append(bodies, unitFlags{Unit: name})
	}
	if len(bodies)+len(f.Move) == 0 && !f.AnyAngle && f.filterFlags == (filterFlags{}) {
		return nil, nil
	}
	for _, move := range orZero(f.Move) {
		for _, body := range orZero(bodies) {
			body.Move, body.AnyAngle, body.filterFlags = move, f.AnyAngle, f.filterFlags
			u, _, err := body.unitIn(world)
			if err != nil {
				return nil, err
			}
			units = append(units, u)
		}
	}
	return units, nil
}

// orZero returns a list of the zero value in place of an empty one.
func orZero[T any](list []T) []T {
	if len(list) == 0 {
		return make([]T, 1)
	}
	return list
}

func (cmd *prepareCommand) Run(c *console) (err error) {
	if cmd.index, err = cmd.indexOptions(); err != nil {
		return err
	}
	if isFolder(cmd.In) {
		return cmd.prepareFolder(c)
	}
	if !isPreparedName(cmd.Out) { // which also keeps a slip from replacing a map
		return fmt.Errorf("%s: the name of a prepared file must end in %s", cmd.Out, prepared.Extension)
	}
	world, err := cmd.openFile(c, cmd.In, cmd.Cells)
	if err != nil {
		return err
	}
	units, err := cmd.unitsIn(world)
	if err != nil {
		return err
	}
	return cmd.save(c, world, cmd.Out, units, "")
}

func isPreparedName(name string) bool {
	return strings.EqualFold(filepath.Ext(name), prepared.Extension)
}

func (cmd *prepareCommand) prepareFolder(c *console) error {
	inputs, outputs, err := cmd.plan()
	if err != nil {
		return err
	}
	sources, err := cmd.sourcesOf(inputs, cmd.Cells)
	if err != nil {
		return err
	}
	done := 0
	return c.forEach(outputs, func(out string) error {
		source := sources[done]
		done++
		world, err := source.Open()
		if err != nil {
			return err
		}
		c.note(source.Path, world.Notes()...)
		if err := os.MkdirAll(filepath.Dir(out), 0o777); err != nil {
			return err
		}
		flags := cmd.unitListFlags
		if world.Warcraft() == nil {
			flags.Unit = nil
		}
		own, err := flags.unitsIn(world)
		if err != nil {
			return fmt.Errorf("%s: %w", source.Path, err)
		}
		for i := range own {
			own[i] = server.UnitFor(world, own[i])
		}
		return cmd.save(c, world, out, own, fmt.Sprintf("[%d/%d] ", done, len(sources)))
	})
}

// plan finds the maps in the folder and below it, and names an output for each.
func (cmd *prepareCommand) plan() (inputs []input, outputs []string, err error) {
	if isPreparedName(cmd.Out) {
		return nil, nil, errors.New("a folder of maps is prepared into a folder, not into one file")
	}
	if inputs, err = findMapsOf([]string{cmd.In}, append([]string{".map"}, mapExtensions...)); err != nil {
		return nil, nil, err
	}
	// Prepared files beside sources are the outputs of an earlier run. On their own, they are to be brought up to date.
	isPrepared := func(in input) bool { return isPreparedName(in.name) }
	if sources := slices.DeleteFunc(slices.Clone(inputs), isPrepared); len(sources) > 0 {
		inputs = sources
	}
	taken := map[string]string{}
	for _, in := range inputs {
		out := filepath.Join(cmd.Out, strings.TrimSuffix(in.name, filepath.Ext(in.name))+prepared.Extension)
		if other, found := taken[strings.ToLower(out)]; found {
			return nil, nil, fmt.Errorf("%s and %s would both become %s", other, in.path, out)
		}
		taken[strings.ToLower(out)] = in.path
		outputs = append(outputs, out)
	}
	return inputs, outputs, nil
}

// save prints a line for the file, and on a terminal which unit it is at meanwhile.
func (cmd *prepareCommand) save(c *console, world *walkmap.World, out string, units []walkmap.Unit, count string) error {
	changes, err := cmd.changesFor(world)
	if err != nil {
		return err
	}
	status := func(text string) {
		if isTerminal(c.err) {
			fmt.Fprint(c.err, "\r\x1b[K", text)
		}
	}
	var ready []walkmap.Unit
	progress := func(u walkmap.Unit) {
		status(count + printable(filepath.Base(out)) + ": " + describeUnits(u))
		ready = append(ready, u)
	}
	notes, err := world.SavePrepared(context.Background(), out,
		walkmap.Preparation{Units: units, Changes: changes, Progress: progress})
	status("")
	if err != nil {
		return err
	}
	c.note(out, notes...)
	info, err := os.Stat(out)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(c.out, "%s%s: %s, for %s\n",
		count, printable(out), hub.FormatBytes(int(info.Size())), describeUnits(ready...))
	return err
}

func describeUnits(units ...walkmap.Unit) string {
	var texts []string
	for _, u := range units {
		text := "the smallest unit"
		switch {
		case u.Radius > 0:
			text = fmt.Sprint("radius ", u.Radius)
		case u.Size > 0:
			text = fmt.Sprint("size ", u.Size)
		}
		if u.Move != walkmap.Walk {
			text += " (" + u.Move.String() + ")"
		}
		if u.AnyAngle && u.Radius == 0 {
			text += " at any angle"
		}
		if u.Include|u.Exclude != 0 {
			text += fmt.Sprintf(" (include %#x, exclude %#x)", u.Include, u.Exclude)
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, ", ")
}
