package cli

import (
	"cmp"
	"fmt"
	"strings"
)

type infoCommand struct {
	worldFlags
	JSON bool `help:"Answer in JSON."`
}

func (*infoCommand) Help() string { return "Example:\n\n\twalkmap info examples/island.wpm" }

func (cmd *infoCommand) Run(c *console) error {
	world, err := cmd.open(c)
	if err != nil {
		return err
	}
	info, text := world.Info(), ""
	line := func(name string, value any) { text += fmt.Sprintf("%-11s %v\n", name, value) }
	line("format", fmt.Sprintf("%s (%s)", info.Format, info.Kind))
	line("bounds", briefPoint(info.Bounds.Min)+" to "+briefPoint(info.Bounds.Max))
	if info.GridInfo != nil {
		line("cells", fmt.Sprintf("%d x %d", info.Width, info.Height))
		share := func(name string, n int) {
			line(name, fmt.Sprintf("%d (%.1f%%)", n, 100*float64(n)/float64(max(1, info.Width*info.Height))))
		}
		share("walkable", info.Cells.Walkable)
		share("flyable", info.Cells.Flyable)
		share("buildable", info.Cells.Buildable)
		share("blight", info.Cells.Blight)
		share("floatable", info.Cells.Floatable)
		share("amphibious", info.Cells.Amphibious)
	} else {
		line("triangles", info.Triangles)
		line("floors", info.Floors)
	}
	if info.Detour != nil {
		describeTiles(info.Detour, line)
	}
	if info.WarcraftInfo != nil {
		describeMap(info.WarcraftInfo, line)
	}
	if info.Prepared != nil {
		line("prepared", "for "+describeUnits(info.Prepared.Units...))
		line("stored", printable(cmp.Or(strings.Join(info.Prepared.Sections, ", "), "only the source")))
	}
	return c.print(cmd.JSON, info, text)
}
