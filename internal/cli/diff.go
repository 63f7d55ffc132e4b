package cli

import (
	"fmt"

	"walkmap.example/walkmap"
)

type diffCommand struct {
	Before string `arg:"" help:"The earlier map."`
	After  string `arg:"" help:"The later map."`
	PNG    string `placeholder:"OUT" help:"Draw the changes."`
	JSON   bool   `help:"Answer in JSON."`
	Size   int    `group:"Warcraft III" placeholder:"N" help:"The unit whose distances are compared, in cells (default: 2)."`
	loadFlags
	viewFlags
}

func (*diffCommand) Help() string {
	return "Exits 1 if the maps differ. " +
		"On the picture, green was opened to walking, red was closed, and violet changed otherwise; " +
		"on a mesh, violet rose and blue sank.\n\n" +
		"Example:\n\n\twalkmap diff examples/valley.w3x shut.w3x --png changes.png"
}

func (cmd *diffCommand) Run(c *console) error {
	before, err := cmd.openFile(c, cmd.Before, false)
	if err != nil {
		return err
	}
	after, err := cmd.openFile(c, cmd.After, false)
	if err != nil {
		return err
	}
	d, err := after.Diff(before, walkmap.CheckOptions{Size: cmd.Size})
	if err != nil {
		return fmt.Errorf("%s and %s: %w", cmd.Before, cmd.After, err)
	}
	if cmd.PNG != "" {
		if err := cmd.drawFindings(cmd.PNG, after, before, d.Findings); err != nil {
			return err
		}
	}
	if err = c.print(cmd.JSON, d, describeDifference(d)); err == nil && len(d.Findings) > 0 {
		return errAnswerIsNo
	}
	return err
}

func describeDifference(d walkmap.Difference) string {
	if len(d.Findings) == 0 {
		return "no differences\n"
	}
	text := describeFindings(d.Findings)
	if d.Comparison != nil {
		text += "\n" + plural(d.ChangedCells, "cell") + " changed\n"
		for _, l := range d.Layers {
			if l.Gained+l.Lost > 0 {
				text += fmt.Sprintf("  %-11s +%d -%d\n", l.Layer, l.Gained, l.Lost)
			}
		}
	}
	return text
}
