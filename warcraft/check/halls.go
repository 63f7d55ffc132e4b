package check

import (
	"image"
	"math"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

const (
	hallSide = 16 // cells
	hallSnap = 64 // world units
	// hallRange is how far from a mine's middle a town hall still serves it.
	// Ladder maps put their starts at 700 to 900.
	hallRange = 1024
	// hallWalk is the longest walk, in cells, from the middle of such a hall to the mine's edge.
	hallWalk = 1.5 * hallRange / warcraft.CellSize
)

// hallMisfit returns the first cell on which a town hall at p cannot be built.
func hallMisfit(m *warcraft.Map, p warcraft.Point) (misfit grid.Cell, fits bool) {
	middle := m.Cell(warcraft.Point{hallSnap * math.Trunc(p[0]/hallSnap), hallSnap * math.Trunc(p[1]/hallSnap)})
	for i := range hallSide * hallSide {
		c := step(middle, image.Pt(i%hallSide-hallSide/2, i/hallSide-hallSide/2))
		if c.X < 0 || c.Y < 0 || c.X >= m.Pathing.Width || c.Y >= m.Pathing.Height ||
			m.Pathing.Cells[c.Y*m.Pathing.Width+c.X]&(wpm.NoBuild|wpm.NoWalk) != 0 {
			return c, false
		}
	}
	return middle, true
}

// hallFitsNear reports whether a town hall can be built near a mine, and not across a cliff from it.
func hallFitsNear(m *warcraft.Map, g *ground, mine warcraft.Place) bool {
	edge := m.Stands(g.Grid, g.size, mine)
	return len(edge) > 0 && anyWithin(grid.Cell{}, hallRange/hallSnap, func(offset grid.Cell) bool {
		p := warcraft.Point{
			mine.Position[0] + float64(offset.X*hallSnap), mine.Position[1] + float64(offset.Y*hallSnap),
		}
		if apart(p, mine.Position) > hallRange {
			return false
		}
		middle, fits := hallMisfit(m, p)
		if !fits {
			return false
		}
		way := g.Search(nil, middle, edge, grid.Options{MaxLength: hallWalk})
		return len(way.Points) > 0
	})
}

func (c *checker) halls() {
	var starts, mines, wooded group
	for _, start := range c.Starts {
		// A blocked start has its own finding, and one under a building has its hall.
		if misfit, fits := hallMisfit(c.Map, start.Position); !fits &&
			c.ground(c.Size).Free(c.Cell(start.Position)) && start.Area.Empty() {
			why := "the map's edge"
			if obstructions := c.Obstructions(misfit); len(obstructions) > 0 {
				why = obstructions[len(obstructions)-1].String()
			}
			starts.add(start.Name+" ("+why+")", start.Position)
		}
	}
	for _, mine := range c.Mines {
		switch {
		case hallFitsNear(c.Map, c.ground(c.Size), mine):
		case hallFitsNear(c.withoutTrees(), c.felledGround(), mine):
			wooded.add(mine.Name, mine.Position)
		default:
			mines.add(mine.Name, mine.Position)
		}
	}
	c.report(starts, "no-hall-at-start", c.meleeRank(finding.Warning), "a town hall does not fit on %s",
		count(len(starts.names), "start"))
	c.report(mines, "no-hall-at-mine", c.meleeRank(finding.Warning), "no town hall fits within %d of %s",
		hallRange, count(len(mines.names), "mine"))
	c.report(wooded, "hall-needs-felling", finding.Note, "trees must fall before a town hall fits within %d of %s",
		hallRange, count(len(wooded.names), "mine"))
}
