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

func (c *checker) unbuildable(cell grid.Cell) bool { return !buildable(c.Map, cell) }

func buildable(m *warcraft.Map, c grid.Cell) bool {
	inside := image.Point(c).In(image.Rect(0, 0, m.Pathing.Width, m.Pathing.Height))
	return inside && m.Pathing.Cells[c.Y*m.Pathing.Width+c.X]&(wpm.NoBuild|wpm.NoWalk) == 0
}

func hallMiddle(m *warcraft.Map, p warcraft.Point) grid.Cell {
	return m.Cell(warcraft.Point{hallSnap * math.Trunc(p[0]/hallSnap), hallSnap * math.Trunc(p[1]/hallSnap)})
}

// hallMisfit returns the first cell on which a town hall at p cannot be built.
func hallMisfit(m *warcraft.Map, p warcraft.Point) (misfit grid.Cell, fits bool) {
	middle := hallMiddle(m, p)
	for i := range hallSide * hallSide {
		if c := step(middle, image.Pt(i%hallSide-hallSide/2, i/hallSide-hallSide/2)); !buildable(m, c) {
			return c, false
		}
	}
	return middle, true
}

// hallNear returns where a town hall can be built near a mine, and not across a cliff from it.
func hallNear(m *warcraft.Map, g *ground, mine warcraft.Place) (site grid.Cell, found bool) {
	edge := m.Stands(g.Grid, g.size, mine)
	found = len(edge) > 0 && anyWithin(grid.Cell{}, hallRange/hallSnap, func(offset grid.Cell) bool {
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
		site = middle
		return len(way.Points) > 0
	})
	return site, found
}

func (c *checker) showHall(middle grid.Cell) shapes {
	return func() []finding.Shape {
		hall := square(middle, hallSide)
		return []finding.Shape{
			c.where("what is in the way", c.unbuildable, hall), c.boxes("the town hall", hall),
		}
	}
}

func (c *checker) showNoRoom(mine warcraft.Place) shapes {
	return func() []finding.Shape {
		const reach = hallRange/warcraft.CellSize + hallSide/2
		middle := c.Cell(mine.Position)
		isFree := func(cell grid.Cell) bool { return cellsApart(cell, middle) <= reach && buildable(c.Map, cell) }
		return []finding.Shape{
			c.footprint("the mine", mine), c.where("all that can be built on in range", isFree, square(middle, 2*reach+1)),
		}
	}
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
			starts.add(start.Name+" ("+why+")", start.Position, c.showHall(hallMiddle(c.Map, start.Position)))
		}
	}
	for _, mine := range c.Mines {
		if _, fits := hallNear(c.Map, c.ground(c.Size), mine); fits {
			continue
		}
		if site, fits := hallNear(c.withoutTrees(), c.felledGround(), mine); fits {
			wooded.add(mine.Name, mine.Position, func() []finding.Shape {
				return append(c.showHall(site)(), c.footprint("the mine", mine))
			})
		} else {
			mines.add(mine.Name, mine.Position, c.showNoRoom(mine))
		}
	}
	c.report(starts, "no-hall-at-start", c.meleeRank(finding.Warning), "a town hall does not fit on %s",
		count(len(starts.names), "start"))
	c.report(mines, "no-hall-at-mine", c.meleeRank(finding.Warning), "no town hall fits within %d of %s",
		hallRange, count(len(mines.names), "mine"))
	c.report(wooded, "hall-needs-felling", finding.Note, "trees must fall before a town hall fits within %d of %s",
		hallRange, count(len(wooded.names), "mine"))
}
