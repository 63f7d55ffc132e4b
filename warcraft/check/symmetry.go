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
	// nearlySymmetric is the least agreement between a map and its image, where 0 is chance and 1 is perfect.
	nearlySymmetric = 0.8
	// symmetrySlack is how far, in cells, an edge may lie from its image. Trees are placed by hand.
	symmetrySlack = 3
	// placeSlack is the same for starts and mines, in world units.
	placeSlack = 256
	// minBreak is the smallest area without an image, in cells, that is reported.
	minBreak = 16
	// Breaks are a warning if they are so few that the symmetry was meant to be exact, and one has this many cells.
	fewBreaks, graveBreak = 8, 256
)

// A symmetry is a mirroring or turn around a middle.
type symmetry struct {
	name           string
	xx, xy, yx, yy int
	middle         image.Point // in half cells from the map's corner
}

var symmetries = []symmetry{
	{name: "a half turn", xx: -1, yy: -1},
	{name: "an east-west mirror", xx: -1, yy: 1},
	{name: "a north-south mirror", xx: 1, yy: -1},
	{name: "a mirror on the rising diagonal", xy: 1, yx: 1},
	{name: "a mirror on the falling diagonal", xy: -1, yx: -1},
	{name: "a quarter turn", xy: -1, yx: 1},
}

func (s symmetry) of(c grid.Cell) grid.Cell {
	x, y := 2*c.X+1-s.middle.X, 2*c.Y+1-s.middle.Y
	return grid.Cell{X: (s.xx*x + s.xy*y + s.middle.X) >> 1, Y: (s.yx*x + s.yy*y + s.middle.Y) >> 1}
}

// symmetry reports where a nearly symmetric map is not, and names the symmetry.
func (c *checker) symmetry() string {
	small := c.ground(c.Size)
	// Scenery that nobody walks to is free to differ.
	open := gridOf(small.Width(), small.Height(), func(cell grid.Cell) bool {
		return c.ground(1).Free(cell) && anyWithin(cell, c.Size/2, func(near grid.Cell) bool {
			return small.Free(near) && small.reached(near)
		})
	})
	s, ok := c.bestSymmetry(open)
	if !ok {
		return ""
	}
	c.unmatchedPlaces(s)
	unmatched := gridOf(open.Width(), open.Height(), func(cell grid.Cell) bool {
		return open.Free(cell) && !open.Free(s.of(cell)) && !anyWithin(s.of(cell), symmetrySlack, open.Free)
	})
	breaks := patches(unmatched)
	breaks = slices.DeleteFunc(breaks, func(p patch) bool { return p.cells < minBreak })
	slices.SortStableFunc(breaks, largestFirst)
	if len(breaks) > 0 {
		var places []warcraft.Point
		for _, p := range breaks {
			places = append(places, c.Centre(p.middle))
		}
		rank := finding.Note
		if len(breaks) <= fewBreaks && breaks[0].cells >= graveBreak {
			rank = c.meleeRank(finding.Warning)
		}
		summary := fmt.Sprintf("the map repeats by %s, but not in %s", s.name, count(len(breaks), "place"))
		f := c.add("asymmetric-ground", rank, places, "%s; the largest is %s", summary, c.describeBreak(s, breaks[0]))
		c.budget.Add(f, summary, len(breaks), func(i int) finding.Instance {
			here := c.piece("open here", unmatched, 1, breaks[i].piece)
			return finding.Instance{
				Position: places[i][:], Message: c.describeBreak(s, breaks[i]),
				Shapes: []finding.Shape{here, c.boxes("shut there", s.images(c.pieces[unmatched].rects[breaks[i].piece])...)},
			}
		})
		f.Details = map[string]float64{"count": float64(len(breaks)), "largest_cells": float64(breaks[0].cells)}
	}
	return s.name
}

func (c *checker) describeBreak(s symmetry, p patch) string {
	twin := c.Centre(s.of(p.middle))
	return fmt.Sprintf("%d cells that are open here and shut at %.0f,%.0f", p.cells, twin[0], twin[1])
}

func (s symmetry) images(rects []image.Rectangle) (images []image.Rectangle) {
	for _, r := range rects {
		first, last := s.of(grid.Cell(r.Min)), s.of(grid.Cell(r.Max.Sub(image.Pt(1, 1))))
		images = append(images, square(first, 1).Union(square(last, 1)))
	}
	return images
}

func (c *checker) bestSymmetry(open *grid.Grid) (best symmetry, ok bool) {
	var box image.Rectangle
	for r := range open.Rects() {
		box = box.Union(rectangle(r))
	}
	middles := []image.Point{box.Min.Add(box.Max), {open.Width(), open.Height()}}
	for _, places := range [][]warcraft.Place{c.Starts, c.Mines} {
		if len(places) > 1 {
			middles = append(middles, c.middleOf(places))
		}
	}
	score := -1.0
	try := func(s symmetry) bool {
		agreed := agreement(open, box, s)
		better := agreed > score
		if better {
			best, score = s, agreed
		}
		return better
	}
	for _, s := range symmetries {
		for _, s.middle = range middles {
			try(s)
		}
	}
	for improved := score > nearlySymmetric/2; improved; {
		improved = slices.ContainsFunc(sides[:], func(side image.Point) bool {
			s := best
			s.middle = s.middle.Add(side)
			return try(s)
		})
	}
	return best, score >= nearlySymmetric
}

func (c *checker) middleOf(places []warcraft.Place) image.Point {
	var sum warcraft.Point
	for _, p := range places {
		sum[0], sum[1] = sum[0]+p.Position[0]-c.Origin[0], sum[1]+p.Position[1]-c.Origin[1]
	}
	scale := 2 / float64(warcraft.CellSize*len(places))
	return image.Pt(int(math.Round(sum[0]*scale)), int(math.Round(sum[1]*scale)))
}

// agreement is Cohen's kappa between the open cells of a box and their images, on a sample of the cells.
// It is 0 for a box that is nearly all open, which any symmetry would fit.
func agreement(open *grid.Grid, box image.Rectangle, s symmetry) float64 {
	const samples, mostOpen = 20000, 0.9
	stride := int(math.Sqrt(float64(box.Dx()*box.Dy())/samples)) | 1
	var all, free, both float64
	for y := box.Min.Y; y < box.Max.Y; y += stride {
		for x := box.Min.X; x < box.Max.X; x += stride {
			all++
			if c := (grid.Cell{X: x, Y: y}); open.Free(c) {
				free++
				if open.Free(s.of(c)) {
					both++
				}
			}
		}
	}
	if free == 0 || free > mostOpen*all {
		return 0
	}
	return (both/free - free/all) / (1 - free/all)
}

func (c *checker) unmatchedPlaces(s symmetry) {
	var lone group
	for _, places := range [][]warcraft.Place{c.Starts, c.Mines} {
		if len(places) < 2 || len(c.Mines) == 0 || len(places) > maxPlaces {
			continue
		}
		for _, p := range places {
			image := c.Centre(s.of(c.Cell(p.Position)))
			twin := slices.IndexFunc(places, func(q warcraft.Place) bool {
				return apart(q.Position, image) <= placeSlack
			})
			show := func(label string, other warcraft.Place) shapes {
				return func() []finding.Shape { return []finding.Shape{c.footprint(p.Name, p), c.footprint(label, other)} }
			}
			switch {
			case twin < 0:
				missing := warcraft.Place{Area: square(c.Cell(image), 2*placeSlack/warcraft.CellSize)}
				lone.add(fmt.Sprintf("%s (none at %.0f,%.0f)", p.Name, image[0], image[1]), p.Position,
					show("where its twin would be", missing))
			case places[twin].Gold > p.Gold:
				lone.add(fmt.Sprintf("%s (%d gold, but %s has %d)",
					p.Name, p.Gold, places[twin].Name, places[twin].Gold), p.Position, show("its twin", places[twin]))
			}
		}
	}
	c.report(lone, "asymmetric-place", c.meleeRank(finding.Warning),
		"the map repeats by %s, but these have no equal twin", s.name)
}
