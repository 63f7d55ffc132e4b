package check

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft"
)

// nearMines is how many mines are listed for each start: its own, its natural and the next.
const nearMines = 3

// A Start holds the walking distances from one start location, for the small unit. They take Way Gates,
// so the way back may have another length.
type Start struct {
	warcraft.Place
	Starts []Distance `json:"starts"` // to each other start that can be reached
	Mines  []Distance `json:"mines"`  // to the edge of the nearest mines, nearest first
}

// A Distance is the length of the shortest route to a named place.
type Distance struct {
	To     string  `json:"to"`
	Length float64 `json:"length"`
}

func (c *checker) distance(from, to warcraft.Place) (Distance, bool) {
	_, length, ok := c.route(c.ground(c.Size), from, to)
	return Distance{to.Name, math.Round(length*10) / 10}, ok
}

func shortestFirst(a, b Distance) int { return cmp.Compare(a.Length, b.Length) }

func (c *checker) distances() []Start {
	starts := make([]Start, len(c.Starts))
	for i, from := range c.Starts {
		starts[i] = Start{from, []Distance{}, c.nearestMines(from)}
		for j, to := range c.Starts[:i] {
			d, ok := c.distance(from, to)
			if ok {
				starts[i].Starts = append(starts[i].Starts, d)
			}
			if c.ground(c.Size).gates.HasLinks() {
				d, ok = c.distance(to, from)
			}
			if ok {
				starts[j].Starts = append(starts[j].Starts, Distance{from.Name, d.Length})
			}
		}
	}
	return starts
}

func (c *checker) nearestMines(from warcraft.Place) []Distance {
	// Without Way Gates no route is shorter than the straight line, less the stretch from each middle to its edge.
	atLeast := func(mine warcraft.Place) float64 {
		slack := mine.Area.Dx() + mine.Area.Dy() + from.Area.Dx() + from.Area.Dy() + 2*c.Size + 4
		return apart(from.Position, mine.Position) - float64(slack*warcraft.CellSize)
	}
	nearest, gated := []Distance{}, c.ground(c.Size).gates.HasLinks()
	for _, mine := range slices.SortedStableFunc(slices.Values(c.Mines),
		func(a, b warcraft.Place) int { return cmp.Compare(atLeast(a), atLeast(b)) }) {
		if !gated && len(nearest) == nearMines && atLeast(mine) > nearest[nearMines-1].Length {
			break
		}
		if d, ok := c.distance(from, mine); ok {
			nearest = append(nearest, d)
			slices.SortStableFunc(nearest, shortestFirst)
			nearest = nearest[:min(len(nearest), nearMines)]
		}
	}
	return nearest
}

// A spread counts as uneven when the longest distance exceeds the shortest by both of these.
// The second is a share: on a grid, a diagonal and a straight line of equal length already differ by 8%.
const (
	unevenLength = 4 * warcraft.CellSize
	unevenShare  = 0.2
)

// graveLength is some five seconds of walking.
const graveLength = graveDetour * warcraft.CellSize

// A Spread compares one kind of distance between the starts.
type Spread struct {
	Of       string  `json:"of"` // "nearest mine", "second mine" or "nearest start"
	Shortest float64 `json:"shortest"`
	Longest  float64 `json:"longest"`
	// Best and Worst name the starts with the shortest and the longest distance.
	Best  string `json:"best"`
	Worst string `json:"worst"`
}

// measures are the distances that starts are compared by.
var measures = []string{"nearest mine", "second mine", "nearest start"}

// measure returns one of the measures, or false if the start has no such place.
func (s Start) measure(of string) (Distance, bool) {
	switch i := slices.Index(measures, of); {
	case i < 2 && i < len(s.Mines):
		return s.Mines[i], true
	case i == 2 && len(s.Starts) > 0:
		return slices.MinFunc(s.Starts, shortestFirst), true
	}
	return Distance{}, false
}

// measured returns one of the measures for each start that has it, under that start's name.
func measured(starts []Start, of string) (byStart []Distance) {
	for _, s := range starts {
		if d, ok := s.measure(of); ok {
			byStart = append(byStart, Distance{s.Name, d.Length})
		}
	}
	return byStart
}

func spreads(starts []Start) []Spread {
	all := []Spread{}
	for _, of := range measures {
		if byStart := measured(starts, of); len(byStart) > 1 {
			best, worst := slices.MinFunc(byStart, shortestFirst), slices.MaxFunc(byStart, shortestFirst)
			all = append(all, Spread{of, best.Length, worst.Length, best.To, worst.To})
		}
	}
	return all
}

func uneven(shortest, longest float64) bool {
	return longest-shortest > max(unevenLength, unevenShare*shortest)
}

func (c *checker) fairness(survey *Survey) {
	if !c.melee {
		return // its starts need not be where play begins
	}
	for _, s := range survey.Spreads {
		if !uneven(s.Shortest, s.Longest) {
			continue
		}
		rank, verdict, least, greatest := finding.Warning, "", s.Shortest, s.Longest
		if survey.Teams != nil {
			least, greatest = teamMeans(survey.Teams, measured(survey.Starts, s.Of))
			verdict = fmt.Sprintf("; the teams have %.0f and %.0f on average", greatest, least)
		}
		// Workers walk to the nearest mine all the time, and anyone else to the other places now and then.
		if !uneven(least, greatest) || s.Of != measures[0] && greatest-least < graveLength {
			rank = finding.Note
		}
		worst, _ := c.Place(s.Worst)
		best, _ := c.Place(s.Best)
		f := c.add("uneven-distance", rank, []warcraft.Point{worst.Position, best.Position},
			"the %s is %.0f from %s, but only %.0f from %s%s", s.Of, s.Longest, s.Worst, s.Shortest, s.Best, verdict)
		f.Subject, f.Details = s.Of, map[string]float64{"shortest": s.Shortest, "longest": s.Longest}
		c.budget.One(f, func() []finding.Shape {
			return slices.Concat(c.measuredWalk(survey.Starts, s.Worst, s.Of), c.measuredWalk(survey.Starts, s.Best, s.Of))
		})
	}
}

// measuredWalk shows the route behind one of the measures of a start.
func (c *checker) measuredWalk(starts []Start, name, of string) []finding.Shape {
	from := starts[slices.IndexFunc(starts, func(s Start) bool { return s.Name == name })]
	d, _ := from.measure(of)
	to, _ := c.Place(d.To)
	route, _, _ := c.route(c.ground(c.Size), from.Place, to)
	return c.walks(fmt.Sprintf("%.0f from %s to %s", d.Length, name, d.To), route)
}
