package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
)

// mazeFlags are what spots and seal share.
type mazeFlags struct {
	mapFlags
	From      pointArg     `required:"" placeholder:"POINT" help:"Where the route begins: X,Y, or a place such as start:1 or a region's name."`
	To        pointArg     `required:"" placeholder:"POINT" help:"Where it ends."`
	Unit      string       `xor:"size" placeholder:"TYPE" help:"Take size and movement from a unit, such as hfoo or Footman."`
	Size      int          `xor:"size" placeholder:"N" help:"The unit covers N x N cells (default: 2)."`
	Collision float64      `xor:"size" placeholder:"R" help:"Pick the size from a collision size."`
	Move      walkmap.Move `placeholder:"TYPE" help:"walk (the default), fly, float or amphibious."`
	JSON      bool         `help:"Answer in JSON."`
	pictureFlags
}

func (f *mazeFlags) prepare(c *console) (*walkmap.World, walkmap.Unit, error) {
	world, err := f.open(c)
	if err != nil {
		return nil, walkmap.Unit{}, err
	}
	flags := unitFlags{Unit: f.Unit, Size: f.Size, Collision: f.Collision, Move: f.Move}
	u, _, err := flags.unitIn(world)
	u.Size = cmp.Or(u.Size, 2)
	return world, u, err
}

// refuse makes the lack of a route an answer, as it is for path.
func (f *mazeFlags) refuse(c *console, err error) error {
	outcome, err := query.OutcomeOf(err)
	if err != nil {
		return fmt.Errorf("%s: %w", f.File, err)
	}
	return cmp.Or(c.print(f.JSON, outcome, printable(outcome.Message)+"\n"), errAnswerIsNo)
}

var routeFound = query.Outcome{Status: walkmap.OK}

func (f *mazeFlags) draw(world *walkmap.World, view walkmap.View, places []warcraft.Point, margin float64) error {
	if f.PNG == "" {
		return nil
	}
	picture, err := f.picture(world, view, places, margin)
	if err != nil {
		return err
	}
	return savePNG(f.PNG, picture)
}

type spotsCommand struct {
	mazeFlags
	Via   []pointArg `sep:"none" placeholder:"POINT" help:"A checkpoint. Give it several times, in order."`
	Tower string     `default:"hwtw" placeholder:"TYPE" help:"The tower's id or name (default: hwtw, which covers 4 x 4 cells)."`
}

func (*spotsCommand) Help() string {
	return "On the picture, red spots block the route, and the others lengthen it: yellow a little, violet most.\n\n" +
		"Example:\n\n\twalkmap spots examples/valley.w3x --from start:1 --via mine:1 --to start:2 --png spots.png"
}

func (cmd *spotsCommand) Run(c *console) error {
	world, u, err := cmd.prepare(c)
	if err != nil {
		return err
	}
	checkpoints, err := pointsIn(world, slices.Concat([]pointArg{cmd.From}, cmd.Via, []pointArg{cmd.To})...)
	if err != nil {
		return err
	}
	survey, err := world.Spots(context.Background(), cmd.Tower, u, checkpoints...)
	if err != nil {
		return cmd.refuse(c, err)
	}
	if err := cmd.draw(world, walkmap.View{Spots: survey}, slices.Concat(survey.Legs...), 1536); err != nil {
		return err
	}
	return c.print(cmd.JSON, query.SpotList{Outcome: routeFound, Survey: survey}, describeSpots(survey))
}

func describeSpots(s *maze.Survey) string {
	const shown = 10
	blocking := slices.DeleteFunc(slices.Clone(s.Spots), func(spot maze.Spot) bool { return !spot.Blocks })
	longer := slices.DeleteFunc(slices.Clone(s.Spots), func(spot maze.Spot) bool { return spot.Longer == 0 })
	slices.SortStableFunc(longer, func(a, b maze.Spot) int { return cmp.Compare(b.Longer, a.Longer) })
	var text strings.Builder
	fmt.Fprintf(&text, "the route has length %s; of %s for %s, %d block it and %d lengthen it\n",
		brief(s.Length), plural(len(s.Spots), "spot"), printable(s.Tower), len(blocking), len(longer))
	for _, spot := range blocking[:min(len(blocking), shown)] {
		fmt.Fprintf(&text, "  %.0f,%.0f blocks\n", spot.Position[0], spot.Position[1])
	}
	for _, spot := range longer[:min(len(longer), shown)] {
		fmt.Fprintf(&text, "  %.0f,%.0f adds %s\n", spot.Position[0], spot.Position[1], brief(spot.Longer))
	}
	if max(len(blocking), len(longer)) > shown {
		text.WriteString("--json lists all, and --png draws them\n")
	}
	return text.String()
}
