package check

import (
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft"
)

// slipRange is how far, in cells, a blink or teleport may land from where the player meant it to.
const slipRange = 8

// pockets finds ground that is cut off from every start and holds no mine. Ladder maps have a hundred such
// places, in their woods and their scenery. Those that matter lie so near to the play that a unit lands in
// them by mistake, and never open.
func (c *checker) pockets() {
	small, islands := c.ground(c.Size), c.islands()
	all := slices.DeleteFunc(patches(small.Grid), func(p patch) bool { return small.home[p.piece] || islands[p.piece] })
	slices.SortStableFunc(all, largestFirst)
	var traps, remote, wooded []patch
	for _, p := range all {
		switch {
		case c.felledGround().reached(p.middle):
			wooded = append(wooded, p)
		case anyWithin(p.middle, slipRange+min(slipRange, int(math.Sqrt(float64(p.cells)))/2), small.reached):
			traps = append(traps, p)
		default:
			remote = append(remote, p)
		}
	}
	c.reportPockets(traps, "pocket", finding.Warning,
		"%s right beside the played ground would trap a teleported unit for good")
	c.reportPockets(wooded, "pocket-in-trees", finding.Note, "%s would trap a teleported unit until trees fall")
	c.reportPockets(remote, "pocket-remote", finding.Note,
		"%s away from the played ground would trap a dropped unit for good")
}

func (c *checker) reportPockets(pockets []patch, code string, rank finding.Rank, message string) {
	if pockets == nil {
		return
	}
	var places []warcraft.Point
	for _, p := range pockets {
		places = addApart(places, c.Centre(p.middle))
	}
	f := c.add(code, rank, places, message+"; the largest has %s to stand on",
		count(len(pockets), "pocket"), count(pockets[0].cells, "cell"))
	f.Radius = samePlace
	f.Details = map[string]float64{"count": float64(len(pockets)), "largest_cells": float64(pockets[0].cells)}
}
