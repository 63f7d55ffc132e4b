package check

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"regexp"
	"strconv"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/internal/text/table"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// A Rule says that a route must lead from one place to another, or that none may. Way Gates count, in their direction.
type Rule struct {
	Name     string `json:"name,omitempty"`
	Separate bool   `json:"separate,omitempty"`
	// From and To are each a name for [warcraft.Map.Place], a point "X,Y", or "starts" or "mines" for all of them.
	From string `json:"from"`
	To   string `json:"to"`
	Size int    `json:"size,omitempty"` // 0 means Options.Size
	Move string `json:"move,omitempty"` // walk (or ""), fly, float or amphibious
	// Within is the longest route that counts as a connection. 0 means any.
	Within float64 `json:"within,omitempty"`
}

var ruleSchema = table.Schema{
	Texts:   []string{"rule", "from", "to", "size", "move", "within", "name"},
	Aliases: map[string]string{"must": "rule", "unitsize": "size", "movement": "move", "id": "name"},
	IsRecord: func(r table.Record) bool {
		return strings.EqualFold(r.Text("rule"), "connect") || strings.EqualFold(r.Text("rule"), "separate")
	},
}

func (r Rule) validate() error {
	switch {
	case r.From == "" || r.To == "":
		return fmt.Errorf("a rule needs both from and to, not %.40q and %.40q", r.From, r.To)
	case r.Size < 0 || r.Size > MaxSize:
		return limit.OutOfRange(r.Size, MaxSize, "the size must be from 1 to %d, not %d", MaxSize, r.Size)
	case walk.Moves[r.Move] == nil:
		return fmt.Errorf("the move %.40q is not one of walk, fly, float, amphibious", r.Move)
	case !(r.Within >= 0):
		return fmt.Errorf("within must be 0 or more, not %v", r.Within)
	}
	return nil
}

func (r Rule) title() string {
	switch {
	case r.Name != "":
		return r.Name
	case r.Separate:
		return "separate " + r.From + " from " + r.To
	}
	return "connect " + r.From + " to " + r.To
}

var pointText = regexp.MustCompile(`^\(?([-+]?\d+(?:\.\d+)?)(?: *[,;] *| +)([-+]?\d+(?:\.\d+)?)\)?$`)

// allOf returns the places that "starts" or "mines" stands for, and false for any other name.
func (c *checker) allOf(name string) ([]warcraft.Place, bool) {
	all, ok := map[string][]warcraft.Place{"starts": c.Starts, "mines": c.Mines}[strings.ToLower(name)]
	return all, ok
}

func (c *checker) placesNamed(name string) ([]warcraft.Place, error) {
	if all, ok := c.allOf(name); ok {
		if len(all) == 0 {
			return nil, fmt.Errorf("the map has no %s", name)
		}
		return all, nil
	}
	if parts := pointText.FindStringSubmatch(name); parts != nil {
		x, _ := strconv.ParseFloat(parts[1], 64)
		y, _ := strconv.ParseFloat(parts[2], 64)
		if max(math.Abs(x), math.Abs(y)) > w3.MaxCoordinate {
			return nil, fmt.Errorf("%.40s is far outside the map", name)
		}
		return []warcraft.Place{{Name: parts[1] + "," + parts[2], Position: warcraft.Point{x, y}}}, nil
	}
	place, err := c.Place(name)
	return []warcraft.Place{place}, err
}

func (c *checker) rules() {
	type unit struct {
		move string
		size int
	}
	grounds := map[unit]*ground{}
	for _, r := range c.Rules {
		if r.Size == 0 {
			r.Size = c.Size
		}
		from, err := c.placesNamed(r.From)
		to, toErr := c.placesNamed(r.To)
		if err = cmp.Or(r.validate(), err, toErr); err != nil {
			c.add("rule-unusable", finding.Error, nil, "%s: %v", r.title(), err).Subject = r.title()
			continue
		}
		u := unit{r.Move, r.Size}
		if grounds[u] == nil {
			grounds[u] = groundFor(c.Map, walk.Moves[r.Move], r.Size)
		}
		c.rule(r, grounds[u], from, to)
	}
}

// rule reports the first pair of places that breaks a rule, and lists the others.
func (c *checker) rule(r Rule, g *ground, from, to []warcraft.Place) {
	first, broken := len(c.findings), 0
	var pairs group
	_, allFrom := c.allOf(r.From)
	_, allTo := c.allOf(r.To)
	symmetric := strings.EqualFold(r.From, r.To) && !g.gates.HasLinks()
	for i, a := range from {
		for j, b := range to {
			if a == b && (allFrom || allTo) || j < i && symmetric {
				continue
			}
			show := c.breaks(r, g, a, b)
			if show == nil {
				continue
			}
			latest := c.findings[len(c.findings)-1]
			pairs.add(latest.Message, warcraft.Point(latest.Position), show)
			broken++
			if broken > 1 {
				if f := &c.findings[first]; len(f.Also) < maxPlaces {
					f.Also = append(f.Also, c.findings[first+1].Position)
				}
				c.findings = c.findings[:first+1]
			}
		}
	}
	if broken > 0 {
		f := &c.findings[first]
		f.Subject, f.Message = r.title(), r.title()+": "+f.Message
		if broken > 1 {
			f.Message += fmt.Sprintf(" (and %s)", count(broken-1, "more pair"))
		}
		c.illustrate(f, r.title(), pairs)
	}
}

// breaks tests one pair of places, and returns nil if it keeps the rule. Otherwise it adds a finding.
func (c *checker) breaks(r Rule, g *ground, from, to warcraft.Place) shapes {
	for _, end := range []warcraft.Place{from, to} {
		// With such an end a rule to separate would hold whatever the map looks like.
		if len(c.Stands(g.Grid, r.Size, end)) == 0 {
			c.add("rule-unusable", finding.Error, at(end.Position),
				"a size %d unit cannot stand at %s", r.Size, end.Name)
			return func() []finding.Shape { return []finding.Shape{c.footprint(end.Name, end)} }
		}
	}
	found, length, ok := c.route(g, from, to)
	route := found.Cells()
	var f *finding.Finding
	show := func() []finding.Shape { return c.walks("the route", found) }
	switch connected := ok && (r.Within == 0 || length <= r.Within); {
	case connected != r.Separate:
		return nil
	case connected && len(found.Walks) > 1:
		entrance := found.Walks[0][len(found.Walks[0])-1]
		f = c.add("rule-leak", finding.Error, at(c.Centre(entrance)),
			"a size %d unit gets from %s to %s in %.0f, through the Way Gate here", r.Size, from.Name, to.Name, length)
		f.Details = map[string]float64{"length": math.Round(length), "way_gates": float64(len(found.Walks) - 1)}
	case connected:
		narrowest, width := narrowestPoint(c.Pathing, walk.Moves[r.Move], route)
		f = c.add("rule-leak", finding.Error, at(c.Centre(narrowest)),
			"a size %d unit gets from %s to %s in %.0f; the way is narrowest here, at %s%s",
			r.Size, from.Name, to.Name, length, count(width, "cell"), c.doubt(narrowest))
		f.Details = map[string]float64{"length": math.Round(length), "width_cells": float64(width)}
	case ok:
		f = c.add("rule-too-far", finding.Error, at(to.Position),
			"a size %d unit needs %.0f from %s to %s, not %.0f or less", r.Size, length, from.Name, to.Name, r.Within)
		f.Details = map[string]float64{"length": math.Round(length)}
	default:
		f = c.add("rule-no-route", finding.Error, at(to.Position), "a size %d unit has no way from %s to %s",
			r.Size, from.Name, to.Name)
		start := c.Stands(g.Grid, r.Size, from)[0]
		nearest, _ := g.Nearest(c.Cell(to.Position), g.Piece(start))
		route, _, _ = g.Path(nil, start, nearest)
		show = func() []finding.Shape {
			return append(c.cutOff(g, c.Stands(g.Grid, r.Size, to)), c.walk("as near as it gets", route))
		}
	}
	f.Route = c.line(route)
	return show
}

// narrowestPoint returns the middle of the first stretch of a route where the free ground is narrowest,
// and that width: the shortest run of free cells through the point, straight or diagonal.
func narrowestPoint(pathing *wpm.File, free func(wpm.Flags) bool, route []grid.Cell) (grid.Cell, int) {
	isFree := func(c grid.Cell) bool {
		inside := image.Point(c).In(image.Rect(0, 0, pathing.Width, pathing.Height))
		return inside && free(pathing.Cells[c.Y*pathing.Width+c.X])
	}
	run := func(c grid.Cell, by image.Point, limit int) (n int) {
		for c = step(c, by); n < limit && isFree(c); c = step(c, by) {
			n++
		}
		return n
	}
	cells := everyCell(route)
	first, last, least := 0, 0, wpm.MaxSide
	for i, c := range cells {
		width := least + 1
		for _, by := range []image.Point{{1, 0}, {0, 1}, {1, 1}, {1, -1}} {
			width = min(width, 1+run(c, by, width)+run(c, by.Mul(-1), width))
		}
		// In a corner a diagonal is short although nothing is narrow, and only a route's ends lie in corners.
		if nearEnd := min(i, len(cells)-1-i) < min(len(cells)/4, width); nearEnd {
			continue
		}
		if width < least {
			first, last, least = i, i, width
		} else if width == least && i == last+1 {
			last = i
		}
	}
	return cells[(first+last)/2], least
}
