// Package walk gives checks, reviews and mazes a map as one kind of unit sees it.
package walk

import (
	"cmp"
	"fmt"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/warcraft"
)

// MaxSize is the limit on a unit's size.
const MaxSize = 64

// Moves holds, for the name of each type of movement, the test for the cells that it can use.
var Moves = map[string]func(wpm.Flags) bool{
	"": wpm.Flags.Walkable, "walk": wpm.Flags.Walkable, "fly": wpm.Flags.Flyable,
	"float": wpm.Flags.Floatable, "amphibious": wpm.Flags.Amphibious,
}

// Unit checks a size and a type of movement. The size 0 means 2, that of a worker.
func Unit(size int, move string) (int, func(wpm.Flags) bool, error) {
	switch {
	case size < 0 || size > MaxSize:
		return 0, nil, limit.OutOfRange(size, MaxSize, "the size must be from 1 to %d, not %d", MaxSize, size)
	case Moves[move] == nil:
		return 0, nil, fmt.Errorf("the move %.40q is not one of walk, fly, float, amphibious", move)
	}
	return cmp.Or(size, 2), Moves[move], nil
}

// Grid returns the cells on which a unit can stand.
func Grid(pathing *wpm.File, free func(wpm.Flags) bool, size int) *grid.Grid {
	g := grid.New(pathing.Width, pathing.Height, pathing.Cells, free)
	if size > 1 {
		return g.ForSize(size)
	}
	return g
}

// Link returns the link that a Way Gate makes, or false if the unit cannot use it.
func Link(m *warcraft.Map, g *grid.Grid, gate warcraft.WayGate) (linkroute.Link, bool) {
	if gate.Target == nil {
		return linkroute.Link{}, false
	}
	from, enters := linkroute.Snap(g, m.Cell(gate.Position), linkroute.WayGateSnap)
	to, leaves := linkroute.Snap(g, m.Cell(gate.Target.Position), linkroute.WayGateSnap)
	return linkroute.Link{From: from, To: to}, enters && leaves
}

// Links returns those of all Way Gates that the unit can use.
func Links(m *warcraft.Map, g *grid.Grid) (links []linkroute.Link) {
	for _, gate := range m.WayGates {
		if link, usable := Link(m, g, gate); usable {
			links = append(links, link)
		}
	}
	return links
}

// Network joins a unit's cells by the Way Gates that it can use.
func Network(m *warcraft.Map, g *grid.Grid) *linkroute.Network { return linkroute.New(g, Links(m, g)) }
