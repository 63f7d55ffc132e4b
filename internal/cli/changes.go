package cli

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/text/textfile"
)

// maxChangesBytes is the limit on a file of changes.
const maxChangesBytes = 64 << 20

// changeFlags add obstacles, links and costs to a map.
type changeFlags struct {
	Obstacle   []string `group:"Changes" sep:"none" placeholder:"SHAPE" help:"Block circle:X,Y,R or box:X1,Y1,X2,Y2 or polygon:X,Y,X,Y,X,Y or cells:X,Y,X,Y. On a mesh, @LOW,HIGH after it picks floors."`
	Open       []string `group:"Changes" sep:"none" placeholder:"SHAPE" help:"Free the cells of a shape, before any --obstacle."`
	Link       []string `group:"Changes" sep:"none" placeholder:"FROM:TO[:COST]" help:"A teleport or jump, one way."`
	TwoWayLink []string `group:"Changes" sep:"none" placeholder:"FROM:TO[:COST]" help:"A link that also leads back."`
	Cost       []string `group:"Changes" sep:"none" placeholder:"GROUND=FACTOR" help:"Multiply lengths on water, blight, texture:N, area:N, slope:DEGREES or a shape."`
	Changes    string   `group:"Changes" placeholder:"FILE" help:"Obstacles, links and costs as JSON, applied before those of the other flags."`
	NoWayGates bool     `group:"Changes" help:"Do not use the Way Gates of a Warcraft III map."`
}

// apply returns the changed world, ready for the unit. It tells of the links that the unit cannot use.
func (f *changeFlags) apply(c *console, file string, world *walkmap.World, u walkmap.Unit) (*walkmap.World, error) {
	world, err := f.change(world)
	if err != nil {
		return nil, err
	}
	told := world.Notes()
	if err := world.Prepare(u); err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	c.tellLate(file, told, world.Notes())
	unusable, err := world.UnusableLinks(u)
	links := world.Links()
	for _, i := range unusable {
		c.note(file, fmt.Sprintf("the link from %s to %s is not used: the unit cannot stand at an end",
			briefPoint(links[i].From), briefPoint(links[i].To)))
	}
	return world, err
}

func (f *changeFlags) change(world *walkmap.World) (*walkmap.World, error) {
	changes, err := f.changesFor(world)
	if err != nil {
		return nil, err
	}
	return world.With(changes)
}

func (f *changeFlags) changesFor(world *walkmap.World) (walkmap.Changes, error) {
	changes, err := f.parse(world)
	for _, gate := range world.Links() {
		if f.NoWayGates && world.Warcraft() != nil && !slices.Contains(changes.Remove, gate.ID) {
			changes.Remove = append(changes.Remove, gate.ID)
		}
	}
	return changes, err
}

// obstacleFlags are the changes that checks, reviews and mazes see.
type obstacleFlags struct {
	Obstacle []string `group:"Warcraft III" sep:"none" placeholder:"SHAPE" help:"Block circle:X,Y,R or box:X1,Y1,X2,Y2 or polygon:X,Y,X,Y,X,Y or cells:X,Y,X,Y."`
	Open     []string `group:"Warcraft III" sep:"none" placeholder:"SHAPE" help:"Free the cells of a shape, before any --obstacle."`
}

func (f *obstacleFlags) obstruct(world *walkmap.World) (*walkmap.World, error) {
	switch {
	case f.Obstacle == nil && f.Open == nil:
		return world, nil
	case world.Warcraft() == nil:
		return nil, errors.New("here --obstacle and --open need a Warcraft III map")
	}
	return (&changeFlags{Obstacle: f.Obstacle, Open: f.Open}).change(world)
}

func (f *changeFlags) parse(world *walkmap.World) (c walkmap.Changes, err error) {
	if f.Changes != "" {
		decode := func(file *os.File) (walkmap.Changes, error) { return decodeChanges(world, file) }
		if c, err = readFile(f.Changes, decode); err != nil {
			return c, err
		}
	}
	obstacle := func(open bool) func(string) error {
		return func(text string) error {
			shape, err := parseShape(world, text)
			c.Obstacles = append(c.Obstacles, walkmap.Obstacle{Shape: shape, Open: open})
			return err
		}
	}
	link := func(twoWay bool) func(string) error {
		return func(text string) error {
			l, err := parseLink(world, text)
			l.TwoWay = twoWay
			c.Links = append(c.Links, l)
			return err
		}
	}
	cost := func(text string) error {
		cost, err := parseCost(world, text)
		c.Costs = append(c.Costs, cost)
		return err
	}
	for _, flag := range []struct {
		name  string
		texts []string
		add   func(string) error
	}{
		{"open", f.Open, obstacle(true)}, {"obstacle", f.Obstacle, obstacle(false)},
		{"link", f.Link, link(false)}, {"two-way-link", f.TwoWayLink, link(true)}, {"cost", f.Cost, cost},
	} {
		for _, text := range flag.texts {
			if err := flag.add(strings.TrimSpace(text)); err != nil {
				return c, fmt.Errorf("--%s %s: %w", flag.name, strings.TrimSpace(text), err)
			}
		}
	}
	return c, nil
}

func decodeChanges(world *walkmap.World, file *os.File) (c walkmap.Changes, err error) {
	text, err := limit.ReadAll(file, maxChangesBytes)
	if err != nil {
		return c, err
	}
	text = textfile.UTF8(text)
	if len(bytes.TrimSpace(text)) == 0 {
		return c, errors.New("the file is empty")
	}
	err = query.DecodeFor(world, text, &c)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		err = fmt.Errorf("line %d: not JSON: %w", 1+bytes.Count(text[:syntax.Offset-1], []byte("\n")), syntax)
	}
	return c, err
}
