package cli

import (
	"errors"
	"fmt"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/text/table"
)

type atCommand struct {
	worldFlags
	Point    pointArg `arg:"" optional:"" help:"X,Y on a grid; X,Z or X,Y,Z on a mesh; or a place such as start:1."`
	Batch    string   `placeholder:"FILE" help:"Answer each row of a table (- for standard input)."`
	GameRule bool     `group:"Meshes" help:"Pick the floor of a .WM as the game does: the first listed in its quadtree."`
	JSON     bool     `help:"Answer in JSON."`
	changeFlags
}

func (*atCommand) Help() string { return "Example:\n\n\twalkmap at examples/bridge.WM -10,5" }

func (cmd *atCommand) Run(c *console) error {
	if cmd.Point.given == (cmd.Batch != "") {
		return errors.New("give either a point or --batch")
	}
	world, err := cmd.open(c)
	if err == nil {
		world, err = cmd.change(world)
	}
	if err != nil {
		return err
	}
	at := world.At
	if cmd.GameRule {
		at = world.GameAt
	}
	if cmd.Batch != "" {
		answer := func(out []byte, points [2]walkmap.Point) ([]byte, error) {
			spot, err := at(points[0])
			return cmd.appendSpot(out, spot), err
		}
		return batch{world, cmd.Batch, table.Points, cmd.JSON, func() answerer { return answer }}.run(c)
	}
	point, err := cmd.Point.in(world)
	if err != nil {
		return err
	}
	spot, err := at(point)
	if err != nil {
		return err
	}
	if _, err = c.out.Write(append(cmd.appendSpot(nil, spot), '\n')); err == nil && !spot.Walkable {
		return errAnswerIsNo
	}
	return err
}

func (cmd *atCommand) appendSpot(out []byte, s walkmap.Spot) []byte {
	if cmd.JSON {
		return s.AppendJSON(out)
	}
	not := func(is bool) string {
		if is {
			return ""
		}
		return "not "
	}
	out = append(out, not(s.Walkable)+"walkable"...)
	switch {
	case s.GridSpot != nil && !s.Inside:
		out = append(out, ", outside the map"...)
	case s.GridSpot != nil:
		out = fmt.Appendf(out, ", %sflyable, %sbuildable, %sblighted, %sfloatable, %samphibious (cell %d,%d)",
			not(s.Flyable), not(s.Buildable), not(s.Blight), not(s.Floatable), not(s.Amphibious), s.Cell[0], s.Cell[1])
		out = appendObstructions(out, s.GridSpot)
	case s.MeshSpot != nil:
		out = fmt.Appendf(out, ", height %s (triangle %d)", brief(s.Height), s.Triangle)
		if s.DetourSpot != nil {
			out = fmt.Appendf(out, ", flags %#x, area %d", s.Flags, s.Area)
		}
		if len(s.Heights) > 1 {
			out = append(out, ", floors at"...)
			for _, height := range s.Heights {
				out = append(out, " "+brief(height)...)
			}
		}
	}
	return out
}
