package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/gameroute"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

const (
	// gapsShown is how many gaps of each code get a finding of their own. The rest share one.
	gapsShown = 3
	// graveDetour is the detour, in cells, from which a gap is a warning: some five seconds of walking.
	graveDetour = 48
	// graveRoom is the same for the cells behind a gap that has no way round: enough for a base.
	graveRoom = 1000
)

// A gap is a passage, and who has to go round it.
type gap struct {
	passage
	narrow  *ground
	wide    *ground
	size    int
	ignored bool // that size fits, but the game does not plan on it
}

// weight puts gaps with and without a way round on one scale.
func (g gap) weight() float64 {
	if g.room > 0 {
		return graveDetour * math.Sqrt(float64(g.room)/graveRoom)
	}
	return g.detour()
}

func (c *checker) gaps() {
	var ignored, narrow []gap
	for _, size := range slices.Compact([]int{c.Size, min(c.Size+1, c.LargeSize), c.LargeSize}) {
		g := c.ground(size)
		planned := gameroute.New(c.Pathing, wpm.Flags.Walkable, size, g.Grid).Planned()
		ignored = append(ignored, c.gapsOf(g, planned, size, true)...)
	}
	if c.LargeSize > c.Size {
		narrow = c.gapsOf(c.ground(c.Size), c.ground(c.LargeSize).Grid, c.LargeSize, false)
	}
	// One place gets one finding. That the game ignores it even for the smallest unit says the most.
	smallest := slices.IndexFunc(ignored, func(g gap) bool { return g.size > c.Size })
	if smallest < 0 {
		smallest = len(ignored)
	}
	all := distinct(slices.Concat(ignored[:smallest], narrow, ignored[smallest:]), func(g gap) grid.Cell {
		return g.middle
	})
	slices.SortStableFunc(all, func(a, b gap) int { return cmp.Compare(b.weight(), a.weight()) })
	ignored = slices.DeleteFunc(slices.Clone(all), func(g gap) bool { return !g.ignored })
	narrow = slices.DeleteFunc(all, func(g gap) bool { return g.ignored })
	c.reportGaps("ignored-gap", "that the game's long-range search ignores", ignored)
	c.reportGaps("narrow-gap", fmt.Sprintf("too narrow for size %d", c.LargeSize), narrow)
}

// gapsOf returns the passages that still cost a detour when Way Gates are taken.
func (c *checker) gapsOf(narrow *ground, wide *grid.Grid, size int, ignored bool) (gaps []gap) {
	network := walk.Network(c.Map, wide)
	round := &ground{Grid: wide, size: size, gates: network}
	for _, p := range passages(narrow, wide) {
		if network.HasLinks() {
			p = p.withLinks(network)
		}
		if p.detour() >= minDetour {
			gaps = append(gaps, gap{p, narrow, round, size, ignored})
		}
	}
	return gaps
}

// withLinks returns the passage in the direction whose way round is longer.
func (p passage) withLinks(wide *linkroute.Network) passage {
	there, arrives := wide.Path([]grid.Cell{p.from}, []grid.Cell{p.to})
	back, returns := wide.Path([]grid.Cell{p.to}, []grid.Cell{p.from})
	if arrives && (!returns || back.Cost > there.Cost) {
		p.from, p.to = p.to, p.from
	}
	if arrives && returns {
		p.around, p.room = max(there.Cost, back.Cost), 0
	}
	return p
}

// reportGaps warns of the worst gaps that are beyond doubt, and puts the others in one note.
func (c *checker) reportGaps(code, what string, gaps []gap) {
	var rest group
	for i, g := range gaps {
		doubt := c.doubt(g.middle)
		if shown := i - len(rest.places); shown < gapsShown && g.weight() >= graveDetour && doubt == "" {
			c.reportGap(code, g)
		} else {
			rest.add(g.cost()+doubt, c.Centre(g.middle), c.showGap(g))
		}
	}
	if rest.places != nil {
		summary := count(len(rest.places), "lesser gap") + " " + what
		f := c.add(code, finding.Note, rest.places, "%s; at the worst, %s", summary, rest.names[0])
		f.Radius = samePassage * warcraft.CellSize
		c.illustrate(f, summary, rest)
	}
}

func (c *checker) showGap(g gap) shapes {
	return func() []finding.Shape {
		in, _, _ := g.narrow.Path(nil, g.from, g.middle)
		out, _, _ := g.narrow.Path(nil, g.middle, g.to)
		through := slices.Concat(in, out)
		all := []finding.Shape{
			c.where("the gap", c.walkable, misfits(through, g.wide.Grid, g.narrow.size)...), c.walk("the gap", through),
		}
		if around, ok := g.wide.gates.Path([]grid.Cell{g.from}, []grid.Cell{g.to}); ok {
			return append(all, c.walks(fmt.Sprint("the way round for size ", g.size), around)...)
		}
		behind := slices.MinFunc([]int{g.wide.Piece(g.from), g.wide.Piece(g.to)}, func(a, b int) int {
			return g.wide.PieceSize(a) - g.wide.PieceSize(b)
		})
		return append(all, c.piece("the ground behind it", g.wide.Grid, g.size, behind))
	}
}

func (g gap) cost() string {
	if g.room > 0 {
		return fmt.Sprintf("there is no other way to %d cells behind it", g.room)
	}
	return fmt.Sprintf("the way round is %.0f instead of %.0f", g.around*warcraft.CellSize, g.through*warcraft.CellSize)
}

func (c *checker) reportGap(code string, g gap) {
	message := fmt.Sprintf("size %d fits through this gap, but the game's long-range search ignores it", g.size)
	if !g.ignored {
		message = fmt.Sprintf("size %d fits through this gap, but size %d does not", c.Size, g.size)
	}
	f := c.add(code, finding.Warning, at(c.Centre(g.middle)), "%s: %s", message, g.cost())
	f.Radius, f.Details = samePassage*warcraft.CellSize, map[string]float64{"size": float64(g.size)}
	if around, ok := g.wide.gates.Path([]grid.Cell{g.from}, []grid.Cell{g.to}); ok {
		f.Route, f.Details["detour"] = c.line(around.Cells()), math.Round(g.detour()*warcraft.CellSize)
	} else {
		f.Details["cells_behind"] = float64(g.room)
	}
	c.budget.One(f, c.showGap(g))
}
