package cli

import (
	"encoding/json"
	"errors"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/table"
)

// askFlags are what every query of a unit's ground takes.
type askFlags struct {
	worldFlags
	JSON bool `help:"Answer in JSON."`
	unitFlags
	changeFlags
}

func (f *askFlags) prepare(c *console) (world *walkmap.World, u walkmap.Unit, err error) {
	if world, err = f.open(c); err != nil {
		return nil, u, err
	}
	if u, _, err = f.unitIn(world); err == nil {
		world, err = f.apply(c, f.File, world, u)
	}
	return world, u, err
}

// A reply is an answer as a value for JSON, as text, and as a yes or no for the exit status.
type reply struct {
	value any
	text  func() string
	yes   bool
}

// A question is asked once of the points given, or else of each row of a table.
type question struct {
	points []pointArg // one or two
	batch  string
	json   bool
	ask    func(a, b walkmap.Point) (reply, error)
}

func (q *question) check() error {
	for _, p := range q.points {
		if p.given == (q.batch != "") {
			return errors.New(
				[...]string{
					1: "give either a point or --batch", 2: "give either --from and --to, or --batch",
				}[len(q.points)])
		}
	}
	return nil
}

func (q *question) answer(out []byte, a, b walkmap.Point) ([]byte, bool, error) {
	r, err := q.ask(a, b)
	switch {
	case err != nil:
		return out, false, err
	case !q.json:
		return append(out, r.text()...), r.yes, nil
	}
	text, err := json.Marshal(r.value)
	return append(out, text...), r.yes, err
}

func (q *question) run(c *console, world *walkmap.World) error {
	if q.batch != "" {
		answer := func(out []byte, points [2]walkmap.Point) ([]byte, error) {
			out, _, err := q.answer(out, points[0], points[1])
			return out, err
		}
		schema := [...]table.Schema{1: table.Points, 2: table.Routes}[len(q.points)]
		return batch{world, q.batch, schema, q.json, func() answerer { return answer }}.run(c)
	}
	points, err := pointsIn(world, q.points...)
	if err != nil {
		return err
	}
	out, yes, err := q.answer(nil, points[0], points[len(points)-1])
	if err != nil {
		return err
	}
	if _, err = c.out.Write(append(out, '\n')); err == nil && !yes {
		return errAnswerIsNo
	}
	return err
}

// probeFlags ask about the ground round a point.
type probeFlags struct {
	askFlags
	Point  pointArg `arg:"" optional:"" help:"X,Y on a grid; X,Z or X,Y,Z on a mesh; or a place such as start:1."`
	Batch  string   `placeholder:"FILE" help:"Answer each row of a table (- for standard input)."`
	Within float64  `placeholder:"D" help:"Look no further than this."`
}

func (f *probeFlags) run(c *console, find func(*walkmap.World, walkmap.Probe) (walkmap.Find, error)) error {
	q := question{points: []pointArg{f.Point}, batch: f.Batch, json: f.JSON}
	if err := q.check(); err != nil {
		return err
	}
	world, u, err := f.prepare(c)
	if err != nil {
		return err
	}
	q.ask = func(p, _ walkmap.Point) (reply, error) {
		found, err := find(world, walkmap.Probe{Point: p, Unit: u, Within: f.Within})
		return reply{found, func() string {
			if found.Status != walkmap.OK {
				return string(found.Status)
			}
			return "ok, " + describeNearest(found.Nearest)
		}, found.Status == walkmap.OK}, err
	}
	return q.run(c, world)
}

type nearestCommand struct{ probeFlags }

func (*nearestCommand) Help() string {
	return "Example:\n\n\twalkmap nearest examples/bridge.WM -215,45 --radius 5"
}

func (cmd *nearestCommand) Run(c *console) error { return cmd.run(c, (*walkmap.World).Nearest) }

type wallCommand struct{ probeFlags }

func (*wallCommand) Help() string { return "Example:\n\n\twalkmap wall examples/bridge.WM -330,110" }

func (cmd *wallCommand) Run(c *console) error { return cmd.run(c, (*walkmap.World).Wall) }
