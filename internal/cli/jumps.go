package cli

import (
	"context"
	"fmt"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

type jumpsCommand struct {
	askFlags
	Drop    float64 `placeholder:"H" help:"The most that the unit falls."`
	Jump    float64 `placeholder:"D" help:"The widest gap that it crosses, from edge to edge."`
	Spacing float64 `placeholder:"D" help:"About how far apart the links along a ledge are (default: twice the height)."`
}

func (*jumpsCommand) Help() string {
	return "The JSON is a file for --changes.\n\n" +
		"Example:\n\n\twalkmap jumps examples/house.obj --person --drop 4 --jump 1.5"
}

func (cmd *jumpsCommand) Run(c *console) error {
	world, u, err := cmd.prepare(c)
	if err != nil {
		return err
	}
	search := walkmap.JumpSearch{Unit: u, Drop: cmd.Drop, Jump: cmd.Jump, Spacing: cmd.Spacing}
	links, err := world.Jumps(context.Background(), search)
	if err != nil {
		return err
	}
	var text strings.Builder
	for _, link := range links {
		kind := "drop"
		if link.TwoWay {
			kind = "jump"
		}
		fmt.Fprintf(&text, "%s from %s to %s\n", kind, briefPoint(link.From), briefPoint(link.To))
	}
	if len(links) == 0 {
		text.WriteString("no links\n")
	}
	return c.print(cmd.JSON, query.Jumps{Links: links}, text.String())
}
