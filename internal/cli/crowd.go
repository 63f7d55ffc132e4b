package cli

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
	"walkmap.example/walkmap/internal/text/table"
)

const maxTicks = 10_000_000

type crowdCommand struct {
	worldFlags
	Batch        string       `required:"" placeholder:"FILE" help:"The agents: a table with a start and a goal in each row, as for path (- for standard input)."`
	Radius       float64      `required:"" placeholder:"R" help:"The radius of an agent."`
	Speed        float64      `required:"" placeholder:"V" help:"The most that an agent covers in a second."`
	Acceleration float64      `placeholder:"A" help:"The most by which its velocity changes in a second (default: 4 times the speed)."`
	Snap         float64      `placeholder:"D" help:"Move a start or a goal to ground within this distance (default: 4 times the radius)."`
	StopWithin   float64      `placeholder:"D" help:"Stop this far from the goal."`
	Move         walkmap.Move `group:"Grids" placeholder:"TYPE" help:"walk (the default), fly, float or amphibious."`
	Ticks        int          `default:"1200" placeholder:"N" help:"How long to run, at 20 ticks a second (default: 1200)."`
	Every        int          `placeholder:"K" help:"Report, and make a frame of the GIF, at tick 0 and each Kth (default: only the end; for a GIF, 2)."`
	Threads      int          `placeholder:"T" help:"How many to use (default: one for each core). It changes no position."`
	PlanBudget   int          `placeholder:"N" help:"The nodes that the searches of a tick may expand (default: 16384)."`
	JSON         bool         `help:"Answer in JSON, with the positions."`
	filterFlags
	crowdPictures
	changeFlags
	indexFlags
}

func (*crowdCommand) Help() string {
	return "The last line counts the agents in each state, and tells what a tick took.\n\nExample:\n\n" +
		"\twalkmap crowd examples/market.obj --batch examples/market.csv " +
		"--radius 0.5 --speed 3.5 --ticks 480 --gif crowd.gif"
}

// A crowdFrame is the line for one tick.
type crowdFrame struct {
	Tick      int             `json:"tick"`
	Positions []walkmap.Point `json:"positions"`
}

type crowdSummary struct {
	Agents int                        `json:"agents"`
	Ticks  int                        `json:"ticks"`
	States map[walkmap.AgentState]int `json:"states"`
	Mean   float64                    `json:"mean_tick_microseconds"`
	P99    float64                    `json:"p99_tick_microseconds"`
}

// Validate is called by the parser.
func (cmd *crowdCommand) Validate() error {
	switch {
	case cmd.Ticks < 1 || cmd.Ticks > maxTicks:
		return fmt.Errorf("--ticks must be from 1 to %d, not %d", maxTicks, cmd.Ticks)
	case cmd.Every < 0:
		return fmt.Errorf("--every must be 1 or more, not %d", cmd.Every)
	case !(cmd.Radius > 0 && cmd.Speed > 0):
		return errors.New("--radius and --speed must be above 0")
	}
	return nil
}

func (cmd *crowdCommand) Run(c *console) error {
	world, tell, err := cmd.openIndexed(c, &cmd.indexFlags)
	if err != nil {
		return err
	}
	unit := walkmap.Unit{Move: cmd.Move, Radius: cmd.Radius, Include: cmd.Include, Exclude: cmd.Exclude}
	world, err = cmd.apply(c, cmd.File, world, unit)
	if err != nil {
		return err
	}
	tell()
	crowd, err := cmd.gather(c, world)
	if err != nil {
		return err
	}
	camera, err := cmd.newCamera(crowd, cmd.Ticks, cmd.Every)
	if err != nil {
		return err
	}
	times, err := cmd.simulate(c, crowd, camera)
	if err != nil {
		return err
	}
	if err := camera.save(); err != nil {
		return err
	}
	return cmd.summarize(c, crowd.AppendAgents(nil), times)
}

// gather returns the crowd of the table, with every agent sent to its goal.
func (cmd *crowdCommand) gather(c *console, world *walkmap.World) (*walkmap.Crowd, error) {
	crowd, err := world.NewCrowd(walkmap.CrowdOptions{Threads: cmd.Threads, PlanBudget: cmd.PlanBudget})
	if err != nil {
		return nil, err
	}
	agent := walkmap.Agent{
		Radius: cmd.Radius, Speed: cmd.Speed, Acceleration: cmd.Acceleration, Snap: cmd.Snap, Move: cmd.Move,
		Include: cmd.Include, Exclude: cmd.Exclude,
	}
	add := func(row table.Row) error {
		ends, err := pointsOfRow(world, row)
		if err != nil {
			return err
		}
		id, err := crowd.Add(ends[0], agent)
		if err != nil {
			return err
		}
		return crowd.MoveTo(id, ends[1], cmd.StopWithin)
	}
	agents := batch{world: world, file: cmd.Batch, schema: table.Routes}
	return crowd, agents.readTable(c, func() {}, func(row table.Row) error {
		if err := add(row); err != nil {
			return fmt.Errorf("line %d: %w", row.Line, err)
		}
		return nil
	})
}

// simulate returns how long each tick took.
func (cmd *crowdCommand) simulate(c *console, crowd *walkmap.Crowd, camera *camera) ([]time.Duration, error) {
	var agents []walkmap.AgentView
	var times []time.Duration
	for tick := 0; ; tick++ {
		agents = crowd.AppendAgents(agents[:0])
		camera.record(tick, agents)
		if cmd.Every > 0 && tick%cmd.Every == 0 || cmd.Every == 0 && cmd.JSON && tick == cmd.Ticks {
			if err := cmd.report(c, tick, agents); err != nil {
				return nil, err
			}
		}
		if tick == cmd.Ticks {
			return times, nil
		}
		start := time.Now()
		if _, err := crowd.Step(query.TickSeconds); err != nil {
			return nil, err
		}
		times = append(times, time.Since(start))
	}
}

func (cmd *crowdCommand) report(c *console, tick int, agents []walkmap.AgentView) error {
	frame := crowdFrame{tick, make([]walkmap.Point, len(agents))}
	for i := range agents {
		frame.Positions[i] = agents[i].Position
	}
	return c.print(cmd.JSON, frame, fmt.Sprintf("tick %d: %s\n", tick, describeStates(query.CountStates(agents))))
}

func describeStates(counts map[walkmap.AgentState]int) string {
	text := "no agents"
	for i, state := range slices.Sorted(maps.Keys(counts)) {
		if i == 0 {
			text = fmt.Sprintf("%d %s", counts[state], state)
		} else {
			text += fmt.Sprintf(", %d %s", counts[state], state)
		}
	}
	return text
}

func (cmd *crowdCommand) summarize(c *console, agents []walkmap.AgentView, times []time.Duration) error {
	var total time.Duration
	for _, t := range times {
		total += t
	}
	slices.Sort(times)
	microseconds := func(t time.Duration) float64 { return float64(t) / float64(time.Microsecond) }
	s := crowdSummary{
		Agents: len(agents), Ticks: cmd.Ticks, States: query.CountStates(agents),
		Mean: microseconds(total) / float64(len(times)), P99: microseconds(times[len(times)*99/100]),
	}
	text := fmt.Sprintf("after %s: %s\na tick takes %.0f µs on average, and %.0f µs at the 99th percentile\n",
		plural(s.Ticks, "tick"), describeStates(s.States), s.Mean, s.P99)
	return c.print(cmd.JSON, s, text)
}
