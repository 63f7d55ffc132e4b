package check

import (
	"fmt"
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

const (
	// slipRange is how far, in cells, a blink or teleport may land from where the player meant it to.
	slipRange = 8
	// gravePocket is the size, in cells, from which a pocket looks like a place to go to and holds an army.
	gravePocket = 100
)

// enclosed returns the ground that is cut off from every start and holds no mine, the largest piece first.
func (c *checker) enclosed() []patch {
	small, islands := c.ground(c.Size), c.islands()
	all := slices.DeleteFunc(patches(small.Grid), func(p patch) bool { return small.home[p.piece] || islands[p.piece] })
	slices.SortStableFunc(all, largestFirst)
	return all
}

// inhabited returns the pieces that are meant to be used, since a unit, a building or the middle of a region is there.
func (c *checker) inhabited() map[int]bool {
	small, pieces := c.ground(c.Size), map[int]bool{}
	mark := func(cell grid.Cell) bool {
		pieces[small.Piece(cell)] = true
		return false
	}
	for _, o := range c.Objects {
		if o.Kind == warcraft.Unit || o.IsShop() {
			anyWithin(c.Cell(o.Position), max(o.Area.Dx(), o.Area.Dy())/2+1, mark)
		}
	}
	for _, region := range c.Regions {
		mark(c.Cell(region.Position))
	}
	return pieces
}

// pockets reports enclosed ground. Ladder maps have a hundred such places, in their woods and their scenery.
// Those that matter are large and empty, lie so near to the play that a unit lands in them by mistake, and never open.
func (c *checker) pockets() {
	small, inhabited := c.ground(c.Size), c.inhabited()
	var grave, lesser, remote, wooded []patch
	for _, p := range c.enclosed() {
		switch {
		case c.felledGround().reached(p.middle):
			wooded = append(wooded, p)
		case !anyWithin(p.middle, slipRange+min(slipRange, int(math.Sqrt(float64(p.cells)))/2), small.reached):
			remote = append(remote, p)
		case c.melee && c.isRoomy(p) && !inhabited[p.piece] && !c.clearedGround().reached(p.middle):
			grave = append(grave, p)
		default:
			lesser = append(lesser, p)
		}
	}
	c.reportPockets(grave, "pocket", finding.Warning,
		"%s right beside the played ground would trap a teleported army for good")
	c.reportPockets(lesser, "pocket", finding.Note, "%s beside the played ground would trap a teleported unit")
	c.reportPockets(wooded, "pocket-in-trees", finding.Note, "%s would trap a teleported unit until trees fall")
	c.reportPockets(remote, "pocket-remote", finding.Note,
		"%s away from the played ground would trap a dropped unit for good")
}

// isRoomy tells a clearing from a ledge along a cliff, and from ground that an unknown footprint may fill.
func (c *checker) isRoomy(p patch) bool {
	return p.cells >= gravePocket && c.ground(c.LargeSize).Free(p.middle) && c.doubt(p.middle) == ""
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
	small := c.ground(c.Size)
	c.budget.Add(f, fmt.Sprintf(message, count(len(pockets), "pocket")), len(pockets), func(i int) finding.Instance {
		middle := c.Centre(pockets[i].middle)
		return finding.Instance{
			Position: middle[:], Message: count(pockets[i].cells, "cell") + " to stand on",
			Shapes: []finding.Shape{c.piece("the pocket", small.Grid, c.Size, pockets[i].piece)},
		}
	})
}

// A Filling is what [Pockets] found.
type Filling struct {
	Cells   []grid.Cell // to be made unwalkable
	Pockets int         // how many that closes
	// Spared counts the pockets that stay: those that are too large, hold something, or open when something falls.
	Spared int
}

// Pockets returns the cells that close the map's pockets of up to largest cells, for a unit of the options' Size.
// No such unit that is in play loses ground by it, also once trees, gates and rocks are gone.
func Pockets(m *warcraft.Map, options Options, largest int) (Filling, error) {
	c, err := newChecker(m, options)
	if err != nil {
		return Filling{}, err
	}
	small, inhabited := c.ground(c.Size), c.inhabited()
	var filling Filling
	filled := map[int]bool{}
	for _, p := range c.enclosed() {
		if p.cells > largest || inhabited[p.piece] || c.clearedGround().reached(p.middle) {
			filling.Spared++
		} else {
			filled[p.piece] = true
		}
	}
	// A unit also covers cells beside its own, and those of one in play must stay free.
	isCovered := func(cell grid.Cell) bool {
		for i := range c.Size * c.Size {
			if c.clearedGround().reached(step(cell, image.Pt(i%c.Size-(c.Size-1)/2, i/c.Size-(c.Size-1)/2))) {
				return true
			}
		}
		return false
	}
	for y := range small.Height() {
		for x := range small.Width() {
			if cell := (grid.Cell{X: x, Y: y}); filled[small.Piece(cell)] && !isCovered(cell) {
				filling.Cells = append(filling.Cells, cell)
			}
		}
	}
	filling.Pockets = len(filled)
	return filling, nil
}
