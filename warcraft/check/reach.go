package check

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

func (c *checker) piecesAt(g *ground, p warcraft.Place) (pieces []int) {
	for _, cell := range c.Stands(g.Grid, g.size, p) {
		pieces = append(pieces, g.Piece(cell))
	}
	slices.Sort(pieces)
	return slices.Compact(pieces)
}

// A mainland is the piece that most starts can both walk to and be reached from; of equals, the largest.
type mainland struct {
	piece int
	reach map[int]map[int]bool // the pieces that each piece with a start leads to
}

func (c *checker) mainland(g *ground) mainland {
	best, most := mainland{-1, map[int]map[int]bool{}}, 0
	var byStart [][]int
	for _, start := range c.Starts {
		pieces := c.piecesAt(g, start)
		byStart = append(byStart, pieces)
		for _, piece := range pieces {
			best.reach[piece] = g.gates.Reach(piece)
		}
	}
	for _, piece := range slices.Concat(byStart...) {
		candidate, starts := mainland{piece, best.reach}, 0
		for _, pieces := range byStart {
			if candidate.joins(pieces) {
				starts++
			}
		}
		if starts > most || starts == most && g.PieceSize(piece) > g.PieceSize(best.piece) {
			best, most = candidate, starts
		}
	}
	return best
}

func (m mainland) leadsTo(pieces []int) bool {
	return slices.ContainsFunc(pieces, func(piece int) bool { return m.reach[m.piece][piece] })
}

func (m mainland) reachedFrom(pieces []int) bool {
	return slices.ContainsFunc(pieces, func(piece int) bool { return m.reach[piece][m.piece] })
}

func (m mainland) joins(pieces []int) bool { return m.leadsTo(pieces) && m.reachedFrom(pieces) }

func (c *checker) starts() {
	small, large := c.ground(c.Size), c.ground(c.LargeSize)
	smallMain, largeMain := c.mainland(small), c.mainland(large)
	var blocked, cutOff, noWayBack, smallOnly, stacked group
	for i, start := range c.Starts {
		switch pieces := c.piecesAt(small, start); {
		case pieces == nil:
			blocked.add(start.Name+" ("+c.whyBlocked(start.Position)+")", start.Position, c.showBlocked(start.Position, c.Size))
		case !smallMain.leadsTo(pieces):
			cutOff.add(start.Name, start.Position, c.showStart(start, small, smallMain))
		case !smallMain.reachedFrom(pieces):
			noWayBack.add(start.Name, start.Position, c.showStart(start, small, smallMain))
		case !largeMain.joins(c.piecesAt(large, start)):
			smallOnly.add(start.Name, start.Position, c.showStart(start, large, largeMain))
		}
		j := slices.IndexFunc(c.Starts[:i], func(s warcraft.Place) bool { return s.Position == start.Position })
		if j >= 0 {
			stacked.add(start.Name+" on "+c.Starts[j].Name, start.Position, func() []finding.Shape {
				return []finding.Shape{c.boxes("both town halls", square(hallMiddle(c.Map, start.Position), hallSide))}
			})
		}
	}
	c.report(blocked, "start-blocked", c.meleeRank(finding.Error), "a size %d unit cannot stand on %s",
		c.Size, count(len(blocked.names), "start"))
	warning, cutOffRank := c.meleeRank(finding.Warning), c.meleeRank(finding.Warning)
	if len(cutOff.names) == len(c.Starts)-1 && c.sellsTransport() { // an island map
		cutOffRank = finding.Note
	}
	c.report(cutOff, "start-unreachable", cutOffRank,
		"no way on foot leads from the other starts to %s", count(len(cutOff.names), "start"))
	c.report(noWayBack, "start-unreachable", warning,
		"a Way Gate leads there, but no way leads back to the other starts from %s",
		count(len(noWayBack.names), "start"))
	c.report(smallOnly, "start-small-only", warning,
		"size %d units can walk to the other starts, but size %d units cannot, from %s",
		c.Size, c.LargeSize, count(len(smallOnly.names), "start"))
	c.report(stacked, "start-stacked", warning, "start locations share one spot")
}

func (c *checker) showBlocked(p warcraft.Point, size int) shapes {
	return func() []finding.Shape {
		unit := square(c.Cell(p), size)
		return []finding.Shape{c.where("what is in the way", c.unwalkable, unit), c.boxes("the unit", unit)}
	}
}

// showStart shows the ground of a start that is not joined to the mainland of g, and the small unit's way there.
func (c *checker) showStart(start warcraft.Place, g *ground, main mainland) shapes {
	return func() []finding.Shape {
		stands, small := c.Stands(g.Grid, g.size, start), c.ground(c.Size)
		all := c.cutOff(g, stands)
		if len(stands) == 0 {
			all = c.showBlocked(start.Position, g.size)()
		}
		others := slices.DeleteFunc(c.starting(g), func(cell grid.Cell) bool { return g.Piece(cell) != main.piece })
		return append(all, c.barrier("the small unit's way", g, small, others, c.Stands(small.Grid, c.Size, start))...)
	}
}

// sellsTransport reports whether players can buy a zeppelin or a ship, so that an island is likely to be meant.
func (c *checker) sellsTransport() bool {
	return slices.ContainsFunc(c.Objects, func(o warcraft.Object) bool {
		return o.Base() == "ngad" || o.Base() == "nshp"
	})
}

// whyBlocked names something that keeps the small unit from standing at a point.
func (c *checker) whyBlocked(p warcraft.Point) string {
	why := "the map's edge"
	for reach := range c.Size/2 + 1 {
		if anyWithin(c.Cell(p), reach, func(cell grid.Cell) bool {
			obstructions := c.Obstructions(cell)
			i := slices.IndexFunc(obstructions, func(o warcraft.Obstruction) bool { return !o.Flags.Walkable() })
			if i >= 0 {
				why = obstructions[i].String()
			}
			return i >= 0
		}) {
			break
		}
	}
	return why
}

func (c *checker) reaches(g *ground, p warcraft.Place) bool {
	return slices.ContainsFunc(c.Stands(g.Grid, g.size, p), g.reached)
}

func (c *checker) mines() {
	var cutOff, wooded, walled, smallOnly group
	for _, mine := range c.Mines {
		show := func(size int, open *ground) shapes {
			stands := func(g *ground) []grid.Cell { return c.Stands(g.Grid, g.size, mine) }
			return func() []finding.Shape {
				return c.outOfReach(c.footprint("the mine", mine), stands, c.ground(size), open)
			}
		}
		switch {
		case c.reaches(c.ground(c.Size), mine):
			if !c.reaches(c.ground(c.LargeSize), mine) {
				smallOnly.add(mine.Name, mine.Position, show(c.LargeSize, c.ground(c.Size)))
			}
		case c.reaches(c.felledGround(), mine):
			wooded.add(mine.Name, mine.Position, show(c.Size, c.felledGround()))
		case c.reaches(c.clearedGround(), mine):
			walled.add(mine.Name, mine.Position, show(c.Size, c.clearedGround()))
		default:
			cutOff.add(mine.Name, mine.Position, show(c.Size, nil))
		}
	}
	if c.sellsTransport() {
		c.report(cutOff, "mine-unreachable", finding.Note,
			"a zeppelin or a ship is needed to get to %s", count(len(cutOff.names), "mine"))
	} else {
		c.report(cutOff, "mine-unreachable", c.meleeRank(finding.Warning),
			"no way on foot leads to %s, and no shop sells a zeppelin or a ship", count(len(cutOff.names), "mine"))
	}
	c.report(walled, "mine-unreachable", finding.Note,
		"gates or rocks must fall before anyone walks to %s", count(len(walled.names), "mine"))
	c.report(wooded, "mine-behind-trees", finding.Note,
		"trees must fall before anyone walks to %s", count(len(wooded.names), "mine"))
	c.report(smallOnly, "mine-small-only", c.meleeRank(finding.Warning),
		"size %d units can reach %s that size %d units cannot", c.Size, count(len(smallOnly.names), "mine"),
		c.LargeSize)
}

// touchRange is how near, in cells, a walker must come to a placed object to fight or use it.
const touchRange = 3

// samePlace is the distance within which placed units, or pockets, get one mark.
const samePlace = 512

// islands returns the pieces that hold a mine but no start.
func (c *checker) islands() map[int]bool {
	small, islands := c.ground(c.Size), map[int]bool{}
	for _, mine := range c.Mines {
		for _, piece := range c.piecesAt(small, mine) {
			islands[piece] = !small.home[piece]
		}
	}
	return islands
}

// touchReach is how far from an object's middle, in cells, a unit can stand and touch it.
func touchReach(o warcraft.Object, size int) int {
	return max(o.Area.Dx(), o.Area.Dy())/2 + touchRange + size/2
}

func (c *checker) showObject(o warcraft.Object) shapes {
	return func() []finding.Shape {
		stands := func(g *ground) (cells []grid.Cell) {
			anyWithin(c.Cell(o.Position), touchReach(o, g.size), func(cell grid.Cell) bool {
				if g.Free(cell) {
					cells = append(cells, cell)
				}
				return false
			})
			return cells
		}
		own := c.footprint("the unit", warcraft.Place{Position: o.Position, Area: o.Area})
		small := c.ground(c.Size)
		if slices.ContainsFunc(stands(small), small.reached) {
			return c.outOfReach(own, stands, c.ground(c.LargeSize), small)
		}
		return c.outOfReach(own, stands, small, c.clearedGround())
	}
}

func (c *checker) units() {
	var cutOff, meant, smallOnly, guards, passive []warcraft.Object
	small, large, islands := c.ground(c.Size), c.ground(c.LargeSize), c.islands()
	transport := c.sellsTransport()
	onIsland := func(cell grid.Cell) bool { return transport && small.PieceSize(small.Piece(cell)) >= gravePocket }
	for _, o := range c.Objects {
		near := func(size int, test func(grid.Cell) bool) bool {
			return anyWithin(c.Cell(o.Position), touchReach(o, size), test)
		}
		switch {
		case o.Kind != warcraft.Unit && o.Kind != warcraft.Building,
			slices.Contains([]string{"fly", "float", "amph"}, o.Movement):
		case near(c.Size, small.reached):
			if !near(c.LargeSize, large.reached) && (!o.Passive || o.Kind == warcraft.Building) {
				smallOnly = append(smallOnly, o)
			}
		case near(c.Size, func(cell grid.Cell) bool { return islands[small.Piece(cell)] }):
			guards = append(guards, o)
		case o.Passive:
			passive = append(passive, o)
		case near(c.Size, onIsland) || near(c.Size, c.clearedGround().reached):
			meant = append(meant, o)
		default:
			cutOff = append(cutOff, o)
		}
	}
	c.reportObjects(cutOff, "unit-unreachable", c.meleeRank(finding.Warning), "no way on foot leads to %s")
	c.reportObjects(meant, "unit-unreachable", finding.Note,
		"something must be destroyed, or a transport bought, to get to %s")
	c.reportObjects(smallOnly, "unit-small-only", c.meleeRank(finding.Warning),
		fmt.Sprintf("size %d units can reach %%s that size %d units cannot", c.Size, c.LargeSize))
	c.reportObjects(guards, "guard-unreachable", finding.Note,
		"the mines that cannot be reached keep %s out of reach with them")
	c.reportObjects(passive, "passive-unreachable", finding.Note,
		"no way on foot leads to %s of the neutral passive player, such as critters, items or huts")
}

// reportObjects marks objects that stand together once, and names each type once. The message takes their count.
func (c *checker) reportObjects(objects []warcraft.Object, code string, rank finding.Rank, message string) {
	var g, each group
	named := map[string]bool{}
	for _, o := range objects {
		each.add(o.Label(), o.Position, c.showObject(o))
		g.places = addApart(g.places, o.Position)
		if !named[o.Type] {
			named[o.Type], g.names = true, append(g.names, o.Label())
		}
	}
	if objects != nil {
		summary := fmt.Sprintf(message, count(len(objects), "placed unit"))
		f := c.add(code, rank, g.places, "%s: %s", summary, names(g.names))
		f.Radius = samePlace
		c.illustrate(f, summary, each)
	}
}

// addApart adds a place unless one of the others stands for it.
func addApart(places []warcraft.Point, p warcraft.Point) []warcraft.Point {
	if len(places) >= maxPlaces ||
		slices.ContainsFunc(places, func(q warcraft.Point) bool { return apart(p, q) < samePlace }) {
		return places
	}
	return append(places, p)
}
