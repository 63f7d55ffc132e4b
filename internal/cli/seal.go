package cli

import (
	"fmt"
	"strconv"
	"strings"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
)

type sealCommand struct {
	mazeFlags
	At     pointArg `required:"" placeholder:"POINT" help:"The choke, which the shortest route passes."`
	Within float64  `placeholder:"D" help:"How far from there the wall may reach (default: 768)."`
	With   []string `default:"hhou" placeholder:"TYPE[:N]" help:"A building that the wall may use, by id or name, up to N times (default: any number of farms)."`
}

func (*sealCommand) Help() string {
	return "Exits 1 if the buildings cannot close the choke.\n\n" +
		"Example:\n\n\twalkmap seal examples/valley.w3x --from start:1 --to start:2 " +
		"--at 2560,2944 --unit Tauren --with Farm"
}

func (cmd *sealCommand) Run(c *console) error {
	world, u, err := cmd.prepare(c)
	if err != nil {
		return err
	}
	points, err := pointsIn(world, cmd.From, cmd.To, cmd.At)
	if err != nil {
		return err
	}
	q := walkmap.SealQuery{From: points[0], To: points[1], At: points[2], Within: cmd.Within, Unit: u}
	for _, text := range cmd.With {
		stock, err := parseStock(world.Warcraft(), text)
		if err != nil {
			return fmt.Errorf("--with %s: %w", text, err)
		}
		q.With = append(q.With, stock)
	}
	wall, err := world.Seal(q)
	if err != nil {
		return cmd.refuse(c, err)
	}
	const pixelsPerCell = 8 // the picture shows only the choke
	pathing := world.Pathing()
	view := walkmap.View{Wall: wall, Pixels: min(render.MaxSize/2, pixelsPerCell*max(pathing.Width, pathing.Height))}
	if err := cmd.draw(world, view, []warcraft.Point{{q.At.X, q.At.Y}}, wall.Within+768); err != nil {
		return err
	}
	answer := query.Sealing{Outcome: routeFound, Wall: wall}
	if err = c.print(cmd.JSON, answer, describeWall(wall, u.Size)); err == nil && !wall.Sealed {
		return errAnswerIsNo
	}
	return err
}

func parseStock(m *warcraft.Map, text string) (stock maze.Stock, err error) {
	name, count, limited := strings.Cut(text, ":")
	if limited {
		if stock.Most, err = strconv.Atoi(strings.TrimSpace(count)); err != nil || stock.Most < 1 {
			return stock, fmt.Errorf("%q is not a count of 1 or more", count)
		}
	}
	stock.Blueprint, err = m.Blueprint(name)
	return stock, err
}

func describeWall(w *maze.Wall, size int) string {
	if !w.Sealed && w.Unproved {
		return fmt.Sprintf("no wall was found within %.0f, but that is not proved\n", w.Within)
	} else if !w.Sealed {
		return fmt.Sprintf("these buildings cannot close it to size %d within %.0f\n", size, w.Within)
	}
	text := fmt.Sprintf("closed to size %d by %s", size, plural(len(w.Buildings), "building"))
	if w.Unproved {
		text += ", not proved fewest"
	}
	if w.After == nil {
		text += "; no way is left:\n"
	} else {
		text += fmt.Sprintf("; the way round is %.0f instead of %.0f:\n", *w.After, w.Before)
	}
	for _, b := range w.Buildings {
		text += fmt.Sprintf("  --place %s:%.0f,%.0f  (%s)\n", printable(b.Type), b.Position[0], b.Position[1], b.Name)
	}
	return text
}
