package cli

import (
	"fmt"

	"walkmap.example/walkmap"
)

// endFlags give two points, or a table of them.
type endFlags struct {
	From  pointArg `placeholder:"POINT" help:"The start: X,Y on a grid; X,Z or X,Y,Z on a mesh; or a place such as start:1."`
	To    pointArg `placeholder:"POINT" help:"The end."`
	Batch string   `placeholder:"FILE" help:"Answer each row of a table (- for standard input)."`
}

func (f *endFlags) question(asJSON bool) (*question, error) {
	q := &question{points: []pointArg{f.From, f.To}, batch: f.Batch, json: asJSON}
	return q, q.check()
}

// segmentFlags ask about a unit's way from one point to another.
type segmentFlags struct {
	askFlags
	endFlags
}

func (f *segmentFlags) run(c *console, ask func(*walkmap.World, walkmap.Segment) (reply, error)) error {
	q, err := f.question(f.JSON)
	if err != nil {
		return err
	}
	world, u, err := f.prepare(c)
	if err != nil {
		return err
	}
	q.ask = func(from, to walkmap.Point) (reply, error) {
		return ask(world, walkmap.Segment{From: from, To: to, Unit: u})
	}
	return q.run(c, world)
}

type reachCommand struct{ segmentFlags }

func (*reachCommand) Help() string {
	return "Example:\n\n\twalkmap reach examples/island.wpm --from 500,650 --to 1500,650 --size 2"
}

func (cmd *reachCommand) Run(c *console) error {
	return cmd.run(c, func(world *walkmap.World, s walkmap.Segment) (reply, error) {
		reach, err := world.Reach(s)
		return reply{reach, func() string { return string(reach.Status) }, reach.Reachable}, err
	})
}

type walkCommand struct{ segmentFlags }

func (*walkCommand) Help() string {
	return "Example:\n\n\twalkmap walk examples/bridge.WM --from -330,45 --to -100,45"
}

func (cmd *walkCommand) Run(c *console) error {
	return cmd.run(c, func(world *walkmap.World, s walkmap.Segment) (reply, error) {
		stop, err := world.Walk(s)
		return stopReply(stop, "stopped by a wall at", stop.Status == walkmap.OK && !stop.Hit), err
	})
}

type slideCommand struct{ segmentFlags }

func (*slideCommand) Help() string {
	return "Example:\n\n\twalkmap slide examples/bridge.WM --from -330,60 --to -200,80"
}

func (cmd *slideCommand) Run(c *console) error {
	return cmd.run(c, func(world *walkmap.World, s walkmap.Segment) (reply, error) {
		stop, err := world.Slide(s)
		return stopReply(stop, "slid along a wall to", stop.Status == walkmap.OK), err
	})
}

func stopReply(stop walkmap.Stop, onHit string, yes bool) reply {
	return reply{stop, func() string {
		switch {
		case stop.Status != walkmap.OK:
			return string(stop.Status)
		case stop.Hit:
			return fmt.Sprintf("%s %s (normal %s,%s)",
				onHit, briefPoint(stop.Point), brief(stop.Normal[0]), brief(stop.Normal[1]))
		}
		return "arrived at " + briefPoint(stop.Point)
	}, yes}
}

type rayCommand struct {
	File string `arg:"" help:"The mesh."`
	endFlags
	JSON bool `help:"Answer in JSON."`
	importFlags
}

func (*rayCommand) Help() string {
	return "Both ends are X,Y,Z. The exit status is 1 if a triangle is in the way.\n\n" +
		"Example:\n\n\twalkmap ray examples/bridge.WM --from 0,10,0 --to 0,200,0"
}

func (cmd *rayCommand) Run(c *console) error {
	q, err := cmd.question(cmd.JSON)
	if err != nil {
		return err
	}
	world, err := (&loadFlags{importFlags: cmd.importFlags}).openFile(c, cmd.File, false)
	if err != nil {
		return err
	}
	q.ask = func(from, to walkmap.Point) (reply, error) {
		hit, err := world.Ray(walkmap.Segment{From: from, To: to})
		return reply{hit, func() string {
			if !hit.Hit {
				return "clear"
			}
			return fmt.Sprintf("hit triangle %d after %s, at %s",
				hit.Triangle, brief(hit.Distance), briefPoint(hit.Point))
		}, !hit.Hit}, err
	}
	return q.run(c, world)
}
