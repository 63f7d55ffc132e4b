package cli

import (
	"fmt"

	"walkmap.example/walkmap"
)

type sightCommand struct {
	worldFlags
	endFlags
	Eye     float64      `group:"Meshes" placeholder:"H" help:"Look from this far above the floor, at as far above the other. Without it the ends are X,Y,Z in space."`
	Through []string     `group:"Meshes" sep:"none" placeholder:"ID" help:"See through the obstacle with this ID."`
	Move    walkmap.Move `group:"Grids" placeholder:"TYPE" help:"What stops this type of movement blocks sight: walk (the default), fly, float or amphibious."`
	JSON    bool         `help:"Answer in JSON."`
	changeFlags
}

func (*sightCommand) Help() string {
	return "The exit status is 1 if something is in the way.\n\n" +
		"Example:\n\n\twalkmap sight examples/bridge.WM --from -330,110 --to -300,40 --eye 15 " +
		"--obstacle circle:-315,75,10"
}

func (cmd *sightCommand) Run(c *console) error {
	q, err := cmd.question(cmd.JSON)
	if err != nil {
		return err
	}
	world, err := cmd.open(c)
	if err != nil {
		return err
	}
	world, err = cmd.change(world)
	if err != nil {
		return err
	}
	q.ask = func(from, to walkmap.Point) (reply, error) {
		look := walkmap.SightQuery{From: from, To: to, Eye: cmd.Eye, Through: cmd.Through, Move: cmd.Move}
		seen, err := world.Sight(look)
		return reply{seen, func() string { return describeSight(seen) }, seen.Clear}, err
	}
	return q.run(c, world)
}

func describeSight(s walkmap.Sight) string {
	var what string
	switch {
	case s.Clear:
		return "clear"
	case s.Triangle != nil:
		what = fmt.Sprint("triangle ", *s.Triangle)
	case s.Cell != nil:
		what = fmt.Sprintf("cell %d,%d", s.Cell[0], s.Cell[1])
	case *s.Obstacle == "":
		what = "an obstacle"
	default:
		what = "the obstacle " + printable(*s.Obstacle)
	}
	return fmt.Sprintf("blocked by %s after %s, at %s", what, brief(s.Distance), briefPoint(s.Point))
}
