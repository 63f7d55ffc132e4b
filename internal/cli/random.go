package cli

import (
	"cmp"
	"fmt"
	"strings"

	"walkmap.example/walkmap"
)

type randomCommand struct {
	askFlags
	Count        int      `default:"1" help:"How many points to draw."`
	Seed         uint64   `default:"1" help:"Equal seeds give equal points."`
	Around       pointArg `and:"circle" placeholder:"POINT" help:"Keep to a circle with this centre."`
	Within       float64  `and:"circle" placeholder:"D" help:"The radius of that circle."`
	From         pointArg `placeholder:"POINT" help:"Keep to the ground that can be reached from here."`
	LargestPiece bool     `help:"Keep to the largest connected piece of ground."`
}

func (*randomCommand) Help() string {
	return "Example:\n\n\twalkmap random examples/bridge.WM --count 5 --around -330,110 --within 50"
}

func (cmd *randomCommand) Run(c *console) error {
	if cmd.Count < 1 {
		return fmt.Errorf("--count must be from 1 to %d", walkmap.MaxRandomPoints)
	}
	world, u, err := cmd.prepare(c)
	if err != nil {
		return err
	}
	around, aroundErr := cmd.Around.optionalIn(world)
	from, fromErr := cmd.From.optionalIn(world)
	if err := cmp.Or(aroundErr, fromErr); err != nil {
		return err
	}
	sample, err := world.Random(walkmap.Draw{
		Count: cmd.Count, Seed: cmd.Seed, Unit: u,
		Around: around, Within: cmd.Within, From: from, LargestPiece: cmd.LargestPiece,
	})
	if err != nil {
		return err
	}
	var text strings.Builder
	if !cmd.JSON {
		for _, p := range sample.Points {
			fmt.Fprintln(&text, p) // in full: a rounded point may be off the ground
		}
	}
	if sample.Status != walkmap.OK {
		fmt.Fprintln(&text, sample.Status)
	}
	if err = c.print(cmd.JSON, sample, text.String()); err == nil && sample.Status != walkmap.OK {
		return errAnswerIsNo
	}
	return err
}
