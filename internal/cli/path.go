package cli

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/table"
	"walkmap.example/walkmap/render"
)

type pathCommand struct {
	worldFlags
	From  pointArg   `placeholder:"POINT" help:"The start: X,Y on a grid; X,Z or X,Y,Z on a mesh; or a place such as start:1 or mine:3."`
	To    []pointArg `sep:"none" placeholder:"POINT" help:"The goal. Give it several times for the nearest of several."`
	Via   []pointArg `sep:"none" placeholder:"POINT" help:"A checkpoint on the way. Give it several times, in order."`
	Batch string     `placeholder:"FILE" help:"Answer each row of a table (- for standard input)."`
	PNG   string     `placeholder:"OUT" help:"Draw the route, or those of a batch, on the map."`
	JSON  bool       `help:"Answer in JSON."`
	queryFlags
	indexFlags
	viewFlags

	goals []walkmap.Point // those of To
}

func (*pathCommand) Help() string {
	return "Examples:\n\n\twalkmap path examples/bridge.WM --from -330,110 --to 10,200 --png route.png\n" +
		"\twalkmap path examples/bridge.WM --from -330,110 --to 300,0 --radius 8 --obstacle circle:-100,20,25"
}

func (cmd *pathCommand) Run(c *console) error {
	if single := cmd.Batch == ""; cmd.From.given != single || (len(cmd.To) > 0) != single {
		return errors.New("give either --from and --to, or --batch")
	}
	world, tell, err := cmd.openIndexed(c, &cmd.indexFlags)
	if err != nil {
		return err
	}
	defer tell()
	q, err := cmd.query(world, cmd.Cells)
	if err != nil {
		return err
	}
	if q.Via, err = pointsIn(world, cmd.Via...); err != nil {
		return err
	}
	if world, err = cmd.apply(c, cmd.File, world, q.Unit); err != nil {
		return err
	}
	tell()
	if cmd.Batch == "" {
		if err := cmd.setEnds(world, &q); err != nil {
			return err
		}
		return cmd.answerOne(c, world, q)
	}
	return cmd.answerBatch(c, world, q)
}

// maxDrawnRoutes is the limit on the routes of a batch that are drawn.
const maxDrawnRoutes = 10_000

func (cmd *pathCommand) answerBatch(c *console, world *walkmap.World, q walkmap.Query) error {
	var drawn []walkmap.Route
	var mutex sync.Mutex
	q.DistanceOnly = cmd.DistanceOnly && cmd.PNG == "" // a picture needs the points
	err := batch{world, cmd.Batch, table.Routes, cmd.JSON, func() answerer {
		var route walkmap.Route
		return func(out []byte, ends [2]walkmap.Point) ([]byte, error) {
			err := cmd.findRoute(world, &route, new(withEnds(q, ends)))
			if cmd.PNG != "" && len(route.Points) > 0 {
				mutex.Lock()
				defer mutex.Unlock()
				if len(drawn) == maxDrawnRoutes {
					return out, fmt.Errorf("a picture takes up to %d routes", maxDrawnRoutes)
				}
				drawn = append(drawn, route)
				drawn[len(drawn)-1].Points = slices.Clone(route.Points)
				cmd.dropPoints(&route)
			}
			return cmd.appendRoute(out, &route, " "), err
		}
	}}.run(c)
	if err != nil || cmd.PNG == "" {
		return err
	}
	// The rows were answered in any order, and equal input must give an equal picture.
	slices.SortFunc(drawn, func(a, b walkmap.Route) int {
		return slices.CompareFunc(a.Points, b.Points, func(p, q walkmap.Point) int {
			return cmp.Or(cmp.Compare(p.X, q.X), cmp.Compare(p.Y, q.Y), cmp.Compare(p.Z, q.Z))
		})
	})
	view := cmd.view(walkmap.Route{})
	view.Routes = drawn
	picture, err := world.Render(view)
	if err != nil {
		return err
	}
	return savePNG(cmd.PNG, picture.RGBA)
}

// dropPoints takes out those that were only asked for to draw them.
func (cmd *pathCommand) dropPoints(route *walkmap.Route) {
	for r := route; r != nil && cmd.DistanceOnly; r = r.Shortest {
		r.Points = r.Points[:0]
	}
}

func (cmd *pathCommand) setEnds(world *walkmap.World, q *walkmap.Query) (err error) {
	if q.From, err = cmd.From.in(world); err != nil {
		return err
	}
	if cmd.goals, err = pointsIn(world, cmd.To...); err != nil {
		return err
	}
	if len(cmd.goals) == 1 {
		q.To = cmd.goals[0]
	} else {
		q.Goals = cmd.goals
	}
	return nil
}

func withEnds(q walkmap.Query, ends [2]walkmap.Point) walkmap.Query {
	q.From, q.To = ends[0], ends[1]
	return q
}

func (cmd *pathCommand) answerOne(c *console, world *walkmap.World, q walkmap.Query) error {
	var route walkmap.Route
	q.DistanceOnly = cmd.DistanceOnly && cmd.PNG == "" // a picture needs the points
	err := cmd.findRoute(world, &route, &q)
	if err != nil {
		return err
	}
	if cmd.PNG != "" {
		if err := cmd.draw(world, q, route); err != nil {
			return err
		}
	}
	cmd.dropPoints(&route)
	_, err = c.out.Write(append(cmd.appendRoute(nil, &route, "\n  "), '\n'))
	if err == nil && route.Status != walkmap.OK {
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
	if len(route.Points) == 0 {
		picture.Start(onPicture(q.From))
	}
	for i, checkpoint := range q.Via {
		picture.Pin(onPicture(checkpoint), fmt.Sprint(i+1), color.RGBA{255, 255, 255, 255})
	}
	for i, goal := range cmd.goals {
		if route.Status != walkmap.OK || route.Goal != nil && *route.Goal != i {
			picture.Goal(onPicture(goal))
		}
	}
	return savePNG(cmd.PNG, picture.RGBA)
}

func onPicture(p walkmap.Point) (at render.Point) {
	at.X, at.Y = p.Ground()
	return at
}

var reasons = map[walkmap.Status]string{
	walkmap.StartBlocked: "the unit cannot stand at the start; the nearest ground",
	walkmap.GoalBlocked:  "the unit cannot stand at the goal; the nearest ground",
	walkmap.Unreachable:  "no way leads to the goal; the nearest reachable ground",
	walkmap.Partial:      "the goal cannot be reached; the end of the route",
}

// The game's way is told beside the shortest, and needs no more words.
var doubts = map[walkmap.Doubt]string{
	walkmap.UnprovedForks:  ", not proved shortest among so many stacked floors",
	walkmap.UnprovedCosts:  ", not proved cheapest",
	walkmap.UnprovedFunnel: ", not proved shortest",
}

func describeNearest(near walkmap.Nearest) string {
	text := fmt.Sprintf("%s away, at %s", brief(near.Distance), briefPoint(near.Point))
	if near.OtherStorey {
		return text + " on another storey"
	}
	return text
}

func (cmd *pathCommand) appendRoute(out []byte, r *walkmap.Route, beforePoint string) []byte {
	if cmd.JSON {
		return r.AppendJSON(out)
	}
	out = append(out, r.Status...)
	switch {
	case r.Nearest != (walkmap.Nearest{}):
		out = fmt.Appendf(out, ": %s is %s", reasons[r.Status], describeNearest(r.Nearest))
	case r.Status == walkmap.TooLong:
		out = append(out, ": there is a way, but not within --max-length"...)
	case r.Status == walkmap.CutShort:
		out = append(out, ": the search used up its --budget or --timeout"...)
	case r.Status != walkmap.OK:
		out = append(out, ": the unit cannot stand anywhere on this map"...)
	}
	if r.Status == walkmap.OK || r.Status == walkmap.Partial {
		out = append(out, ", length "+describeLength(r)...)
	}
	if r.Cost > 0 {
		out = append(out, ", cost "+brief(r.Cost)...)
	}
	if r.Goal != nil {
		out = append(out, ", to "+printable(cmp.Or(cmd.To[*r.Goal].name, briefPoint(cmd.goals[*r.Goal])))...)
	}
	if r.Legs != nil && r.Status != walkmap.OK {
		out = fmt.Appendf(out, ", on leg %d of %d", len(r.Legs)+1, len(cmd.Via)+1)
	} else if r.Legs != nil {
		separator := ", in legs of "
		for _, length := range r.Legs {
			out, separator = append(out, separator+brief(length)...), " + "
		}
	}
	if r.CutOff {
		out = append(out, ", but the goal itself is cut off"...)
	}
	out = append(out, doubts[r.Unproved]...)
	if len(r.Points) > 0 {
		out = append(out, ':')
	}
	links := r.Links
	for i, p := range r.Points {
		out = append(append(out, beforePoint...), briefPoint(p)...)
		if len(links) > 0 && links[0].At == i {
			out = fmt.Appendf(out, "%s(%s)", beforePoint, printable(cmp.Or(links[0].ID, "link")))
			links = links[1:]
		}
	}
	return out
}
