package cli

import (
	"errors"
	"fmt"

	"walkmap.example/walkmap"
)

type fieldCommand struct {
	askFlags
	To     []pointArg `required:"" sep:"none" placeholder:"POINT" help:"A goal. Give it several times for the nearest of several."`
	From   pointArg   `placeholder:"POINT" help:"Tell the distance and the next step from here."`
	Batch  string     `placeholder:"FILE" help:"Tell them for each point of a table (- for standard input)."`
	PNG    string     `placeholder:"OUT" help:"Draw the distances as a heat map."`
	Pixels int        `placeholder:"N" help:"The length of its longer side (default: about 1400)."`
	searchFlags
}

func (*fieldCommand) Help() string {
	return "Example:\n\n\twalkmap field examples/island.wpm --to 500,650 --from 1500,650 --png heat.png"
}

func (cmd *fieldCommand) Run(c *console) error {
	asked := cmd.From.given || cmd.Batch != ""
	if cmd.From.given && cmd.Batch != "" || !asked && cmd.PNG == "" {
		return errors.New("give --from or --batch, or --png")
	}
	world, u, err := cmd.prepare(c)
	if err != nil {
		return err
	}
	goals, err := pointsIn(world, cmd.To...)
	if err != nil {
		return err
	}
	ctx, cancel := cmd.context()
	defer cancel()
	q := walkmap.FieldQuery{Goals: goals, Unit: u, MaxLength: cmd.MaxLength, Budget: cmd.Budget}
	field, err := world.Field(ctx, q)
	if err == nil && cmd.PNG != "" {
		err = cmd.draw(world, field, goals)
	}
	switch {
	case err != nil:
		return err
	case asked:
		return cmd.answer(c, world, field)
	}
	if err = c.print(cmd.JSON, field, string(field.Status)+"\n"); err == nil && field.Status != walkmap.OK {
		return errAnswerIsNo
	}
	return err
}

func (cmd *fieldCommand) draw(world *walkmap.World, field *walkmap.Field, goals []walkmap.Point) error {
	picture, err := world.Render(walkmap.View{Field: field, Pixels: cmd.Pixels})
	if err != nil {
		return err
	}
	for _, goal := range goals {
		picture.Goal(onPicture(goal))
	}
	return savePNG(cmd.PNG, picture.RGBA)
}

func (cmd *fieldCommand) answer(c *console, world *walkmap.World, field *walkmap.Field) error {
	q := question{[]pointArg{cmd.From}, cmd.Batch, cmd.JSON, func(p, _ walkmap.Point) (reply, error) {
		flow, err := field.At(p)
		return reply{flow, func() string {
			if flow.Status != walkmap.OK {
				return string(flow.Status)
			}
			text := fmt.Sprintf("ok, distance %s, next %s", brief(flow.Distance), briefPoint(flow.Next))
			if flow.Link != nil {
				text += " by link"
			}
			return text + doubts[flow.Unproved]
		}, flow.Status == walkmap.OK}, err
	}}
	return q.run(c, world)
}
