package cli

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/text/table"
)

const (
	maxBenchQueries = 1_000_000
	minPasses       = 3
	minBenchTime    = 500 * time.Millisecond // quick passes are repeated for this long
)

type benchCommand struct {
	worldFlags
	Batch   string `placeholder:"FILE" help:"Time the rows of a table (- for standard input), not random queries."`
	Queries int    `default:"1000" help:"How many random queries to draw."`
	Seed    uint64 `default:"1" help:"The seed of the random queries."`
	JSON    bool   `help:"Answer in JSON."`
	queryFlags
	indexFlags
}

type benchResult struct {
	Load        float64 `json:"load_seconds"`
	Prepare     float64 `json:"prepare_seconds"`
	IndexBytes  int     `json:"index_bytes"`
	Queries     int     `json:"queries"`
	Found       int     `json:"found"`
	Passes      int     `json:"passes"`
	Mean        float64 `json:"mean_microseconds"`
	TotalLength float64 `json:"total_length"`
}

func (*benchCommand) Help() string { return "Example:\n\n\twalkmap bench examples/island.wpm --size 2" }

func (cmd *benchCommand) Run(c *console) error {
	if cmd.Index == walkmap.IndexAuto {
		// That is where auto ends up, and a build in the background would disturb the passes and hide its own cost.
		cmd.Index = walkmap.IndexOn
	}
	start := time.Now()
	world, tell, err := cmd.openIndexed(c, &cmd.indexFlags)
	if err != nil {
		return err
	}
	r := benchResult{Load: time.Since(start).Seconds()}
	q, err := cmd.query(world, cmd.Cells)
	if err != nil {
		return err
	}
	if world, err = cmd.apply(c, cmd.File, world, q.Unit); err != nil {
		return err
	}
	r.Prepare = time.Since(start).Seconds() - r.Load
	r.IndexBytes = world.IndexBytes()
	tell()
	queries, err := cmd.queries(c, world, q)
	if err != nil {
		return err
	}
	if err := r.measure(world, queries, &cmd.searchFlags); err != nil {
		return err
	}
	index := "without an index"
	if r.IndexBytes > 0 {
		index = "with an index of " + hub.FormatBytes(r.IndexBytes)
	}
	return c.print(cmd.JSON, r, fmt.Sprintf(
		"loaded in %.3f s, prepared in %.3f s %s\n%.2f µs a query, in the best of %d passes\n"+
			"%d of %d routes found, total length %s\n",
		r.Load, r.Prepare, index, r.Mean, r.Passes, r.Found, r.Queries, brief(r.TotalLength)))
}

func (cmd *benchCommand) queries(
	c *console, world *walkmap.World, q walkmap.Query,
) (queries []walkmap.Query, err error) {
	if cmd.Batch != "" {
		rows := batch{world: world, file: cmd.Batch, schema: table.Routes}
		err = rows.readTable(c, func() {}, func(row table.Row) error {
			ends, err := pointsOfRow(world, row)
			if err != nil {
				return fmt.Errorf("line %d: %w", row.Line, err)
			}
			if len(queries) == maxBenchQueries {
				return fmt.Errorf("line %d: more rows than the limit of %d", row.Line, maxBenchQueries)
			}
			queries = append(queries, withEnds(q, ends))
			return nil
		})
		return queries, err
	}
	if cmd.Queries < 1 || cmd.Queries > maxBenchQueries {
		return nil, fmt.Errorf("--queries must be from 1 to %d", maxBenchQueries)
	}
	sample, err := world.Random(walkmap.Draw{Count: 2 * cmd.Queries, Seed: cmd.Seed, Unit: q.Unit, LargestPiece: true})
	if err == nil && sample.Status != walkmap.OK {
		return nil, fmt.Errorf("there is no ground to %v on", q.Unit.Move)
	}
	for ends := range slices.Chunk(sample.Points, 2) {
		q.From, q.To = ends[0], ends[1]
		queries = append(queries, q)
	}
	return queries, err
}

func (r *benchResult) measure(world *walkmap.World, queries []walkmap.Query, limits *searchFlags) error {
	if len(queries) == 0 {
		return errors.New("there are no queries to time")
	}
	var route walkmap.Route
	r.Queries, r.Mean = len(queries), math.Inf(1)
	for begin := time.Now(); r.Passes < minPasses || time.Since(begin) < minBenchTime; r.Passes++ {
		r.Found, r.TotalLength = 0, 0
		start := time.Now()
		for i := range queries {
			if err := limits.findRoute(world, &route, &queries[i]); err != nil {
				return fmt.Errorf("query %d: %w", i+1, err)
			}
			r.TotalLength += route.Length
			if route.Status == walkmap.OK {
				r.Found++
			}
		}
		r.Mean = min(r.Mean, time.Since(start).Seconds()*1e6/float64(len(queries)))
	}
	return nil
}
