package check

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

func (c *checker) regionsAt(g *ground, p warcraft.Place) (regions []int) {
	for _, cell := range c.Stands(g.Grid, g.size, p) {
		regions = append(regions, g.Region(cell))
	}
	slices.Sort(regions)
	return slices.Compact(regions)
}

// mainland returns the region that most starts can walk to; of equals, the largest.
func (c *checker) mainland(g *ground) int {
	best, starts := -1, map[int]int{}
	for _, start := range c.Starts {
		for _, region := range c.regionsAt(g, start) {
			starts[region]++
			if lead := starts[region] - starts[best]; lead > 0 || lead == 0 && g.RegionSize(region) > g.RegionSize(best) {
				best = region
			}
		}
	}
	return best
}

func (c *checker) starts() {
	small, large := c.ground(c.Size), c.ground(c.LargeSize)
	smallMain, largeMain := c.mainland(small), c.mainland(large)
	var cutOff, smallOnly, stacked group
	for i, start := range c.Starts {
		switch regions := c.regionsAt(small, start); {
		case regions == nil:
			c.add("start-blocked", finding.Error, at(start.Position), "a size %d unit cannot stand at %s: %s", c.Size, start.Name, c.whyBlocked(start.Position)).Subject = start.Name
		case !slices.Contains(regions, smallMain):
			cutOff.add(start.Name, start.Position)
		case !slices.Contains(c.regionsAt(large, start), largeMain):
			smallOnly.add(start.Name, start.Position)
		}
		if j := slices.IndexFunc(c.Starts[:i], func(s warcraft.Place) bool { return s.Position == start.Position }); j >= 0 {
			stacked.add(start.Name+" on "+c.Starts[j].Name, start.Position)
		}
	}
	c.report(cutOff, "start-unreachable", finding.Warning, "no way on foot leads from the other starts to %s", count(len(cutOff.names), "start"))
	c.report(smallOnly, "start-small-only", finding.Warning, "size %d units can walk to the other starts, but size %d units cannot, from %s", c.Size, c.LargeSize, count(len(smallOnly.names), "start"))
	c.report(stacked, "start-stacked", finding.Warning, "start locations share one spot")
}

// whyBlocked names something that keeps the small unit from standing at a point.
func (c *checker) whyBlocked(p warcraft.Point) string {
	why := "it is outside the map"
	for reach := range c.Size/2 + 1 {
		if anyWithin(c.Cell(p), reach, func(cell grid.Cell) bool {
			obstacles := c.Obstacles(cell)
			i := slices.IndexFunc(obstacles, func(o warcraft.Obstacle) bool { return !o.Flags.Walkable() })
			if i >= 0 {
				why = "it is blocked by " + obstacles[i].String()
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
	var cutOff, wooded, smallOnly group
	for _, mine := range c.Mines {
		switch {
		case c.reaches(c.ground(c.Size), mine):
			if !c.reaches(c.ground(c.LargeSize), mine) {
				smallOnly.add(mine.Name, mine.Position)
			}
		case c.reaches(c.felledGround(), mine):
			wooded.add(mine.Name, mine.Position)
		default:
			cutOff.add(mine.Name, mine.Position)
		}
	}
	c.report(cutOff, "mine-unreachable", finding.Warning, "no way on foot leads to %s", count(len(cutOff.names), "mine"))
	c.report(wooded, "mine-behind-trees", finding.Warning, "trees must fall before anyone walks to %s", count(len(wooded.names), "mine"))
	c.report(smallOnly, "mine-small-only", finding.Warning, "size %d units can reach %s that size %d units cannot", c.Size, count(len(smallOnly.names), "mine"), c.LargeSize)
}

// touchRange is how near, in cells, a walker must come to a placed object to fight or use it.
const touchRange = 3

// sameCamp is the distance within which placed units are reported as one place.
const sameCamp = 512

func (c *checker) units() {
	var cutOff, smallOnly, buildings []warcraft.Object
	small := c.ground(c.Size)
	for _, o := range c.Objects {
		touches := func(g *ground) bool {
			return anyWithin(c.Cell(o.Position), max(o.Area.Dx(), o.Area.Dy())/2+touchRange+g.size/2, g.reached)
		}
		switch {
		case o.Kind != warcraft.Unit && o.Kind != warcraft.Building, slices.Contains([]string{"fly", "float", "amph"}, o.Movement):
		case touches(small):
			if !touches(c.ground(c.LargeSize)) {
				smallOnly = append(smallOnly, o)
			}
		case o.Kind == warcraft.Building:
			buildings = append(buildings, o)
		default:
			cutOff = append(cutOff, o)
		}
	}
	c.report(camps(cutOff), "unit-unreachable", finding.Warning, "no way on foot leads to %s", count(len(cutOff), "placed unit"))
	c.report(camps(smallOnly), "unit-small-only", finding.Warning, "size %d units can reach %s that size %d units cannot", c.Size, count(len(smallOnly), "placed unit"), c.LargeSize)
	c.report(camps(buildings), "building-unreachable", finding.Note, "no way on foot leads to %s", count(len(buildings), "building"))
}

// camps groups objects that stand together, and names each type once.
func camps(objects []warcraft.Object) (g group) {
	named := map[string]bool{}
	for _, o := range objects {
		if len(g.places) < maxPlaces && !slices.ContainsFunc(g.places, func(p warcraft.Point) bool { return apart(p, o.Position) < sameCamp }) {
			g.places = append(g.places, o.Position)
		}
		if !named[o.Type] {
			named[o.Type], g.names = true, append(g.names, o.Label())
		}
	}
	return g
}

// pockets finds ground that is cut off from every start and holds nothing that explains it.
func (c *checker) pockets() {
	small, inhabited := c.ground(c.Size), map[int]bool{}
	for _, mine := range c.Mines {
		for _, region := range c.regionsAt(small, mine) {
			inhabited[region] = true
		}
	}
	all := slices.DeleteFunc(patches(small.Grid), func(p patch) bool { return small.home[p.region] || inhabited[p.region] })
	slices.SortStableFunc(all, largestFirst)
	var walled, wooded []patch
	for _, p := range all {
		if c.felledGround().reached(p.middle) {
			wooded = append(wooded, p)
		} else {
			walled = append(walled, p)
		}
	}
	report := func(code string, rank finding.Rank, pockets []patch, message string) {
		if len(pockets) == 0 {
			return
		}
		var places []warcraft.Point
		for _, p := range pockets {
			places = append(places, c.Center(p.middle))
		}
		f := c.add(code, rank, places, "%s; the largest has %s", fmt.Sprintf(message, count(len(pockets), "pocket")), count(pockets[0].cells, "cell"))
		f.Details = map[string]float64{"count": float64(len(pockets)), "largest_cells": float64(pockets[0].cells)}
	}
	report("pocket", finding.Warning, walled, "a unit dropped or teleported into one of %s is stuck, even if every tree falls")
	report("pocket-in-trees", finding.Note, wooded, "a unit dropped or teleported into one of %s is stuck until trees fall")
}
