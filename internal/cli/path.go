package cli

import (
	"errors"
	"fmt"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/table"
	"walkmap.example/walkmap/render"
)

type pathCommand struct {
	worldFlags
	From  endArg `placeholder:"POINT" help:"The start: X,Y on a grid; X,Z or X,Y,Z on a mesh; or a place such as start:1 or mine:3."`
	To    endArg `placeholder:"POINT" help:"The goal."`
	Batch string `xor:"png" placeholder:"FILE" help:"Answer each row of a table (- for standard input)."`
	PNG   string `xor:"png" placeholder:"OUT" help:"Draw the route on the map."`
	JSON  bool   `help:"Answer in JSON."`
	queryFlags
	indexFlags
	viewFlags
}

func (*pathCommand) Help() string {
	return "Example:\n\n\twalkmap path examples/bridge.WM --from -330,110 --to 10,200 --png route.png"
}

func (cmd *pathCommand) Run(c *console) error {
	if single := cmd.Batch == ""; cmd.From.given != single || cmd.To.given != single {
		return errors.New("give either --from and --to, or --batch")
	}
	q, err := cmd.query()
	if err != nil {
		return err
	}
	world, tell, err := cmd.openIndexed(c, &cmd.indexFlags)
	if err != nil {
		return err
	}
	defer tell()
	if err := world.Prepare(q.Unit); err != nil {
		return fmt.Errorf("%s: %w", cmd.File, err)
	}
	tell()
	if cmd.Batch == "" {
		q.From, q.To = cmd.From.Point, cmd.To.Point
		q.FromPlace, q.ToPlace = cmd.From.place, cmd.To.place
		return cmd.answerOne(c, world, q)
	}
	return batch{cmd.Batch, table.Routes, cmd.JSON, func() answerer {
		var route walkmap.Route
		return func(out []byte, numbers []float64) ([]byte, error) {
			err := world.PathInto(&route, withEnds(q, numbers))
			return cmd.appendRoute(out, &route, " "), err
		}
	}}.run(c)
}

// withEnds returns q with the ends from a row of [table.Routes].
func withEnds(q walkmap.Query, numbers []float64) walkmap.Query {
	q.From, _ = walkmap.PointOf(numbers[:len(numbers)/2]) // the schema has checked the count
	q.To, _ = walkmap.PointOf(numbers[len(numbers)/2:])
	return q
}

func (cmd *pathCommand) answerOne(c *console, world *walkmap.World, q walkmap.Query) error {
	route, err := world.Path(q)
	if err != nil {
		return err
	}
	if cmd.PNG != "" {
		if err := cmd.draw(world, q, route); err != nil {
			return err
		}
	}
	if _, err = c.out.Write(append(cmd.appendRoute(nil, &route, "\n  "), '\n')); err == nil && route.Status != walkmap.OK {
		return errAnswerIsNo
	}
	return err
}

// draw also marks the ends that the route does not reach.
func (cmd *pathCommand) draw(world *walkmap.World, q walkmap.Query, route walkmap.Route) error {
	picture, err := world.Render(cmd.view(route))
	if err != nil {
		return err
	}
	ground := func(p walkmap.Point) (at render.Point) {
		at.X, at.Y = p.Ground()
		return at
	}
	named := func(place string, p walkmap.Point) render.Point {
		if place != "" {
			p, _ = world.Place(place) // the route has found it
		}
		return ground(p)
	}
	if len(route.Points) == 0 {
		picture.Start(named(q.FromPlace, q.From))
	}
	if route.Status != walkmap.OK {
		picture.Goal(named(q.ToPlace, q.To))
	}
	return savePNG(cmd.PNG, picture.RGBA)
}

var reasons = map[walkmap.Status]string{
	walkmap.StartBlocked: "the unit cannot stand at the start; the nearest ground",
	walkmap.GoalBlocked:  "the unit cannot stand at the goal; the nearest ground",
	walkmap.Unreachable:  "no way leads to the goal; the nearest reachable ground",
	walkmap.Partial:      "the goal cannot be reached; the end of the route",
}

func (cmd *pathCommand) appendRoute(out []byte, r *walkmap.Route, beforePoint string) []byte {
	if cmd.JSON {
		return r.AppendJSON(out)
	}
	out = append(out, r.Status...)
	if r.Nearest != (walkmap.Nearest{}) {
		out = fmt.Appendf(out, ": %s is %s away, at %s", reasons[r.Status], brief(r.Nearest.Distance), briefPoint(r.Nearest.Point))
	} else if len(r.Points) == 0 {
		out = append(out, ": the unit cannot stand anywhere on this map"...)
	}
	if len(r.Points) > 0 {
		out = append(out, ", length "+describeLength(r)+":"...)
	}
	for _, p := range r.Points {
		out = append(append(out, beforePoint...), briefPoint(p)...)
	}
	return out
}
