package check

import (
	"fmt"
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// A Comparison holds the figures that [Diff] found.
type Comparison struct {
	// ChangedCells counts the cells that differ in any bit, objects included.
	ChangedCells int              `json:"changed_cells"`
	Layers       []LayerChange    `json:"layers"`
	Distances    []DistanceChange `json:"distances"` // those between starts that changed
	// Mines are the changed walks from each start to its nearest mines.
	Mines []DistanceChange `json:"mines,omitempty"`
}

// A LayerChange counts the cells that gained and lost one property.
type LayerChange struct {
	Layer  string `json:"layer"`
	Gained int    `json:"gained"`
	Lost   int    `json:"lost"`
}

// A DistanceChange is the walking distance from a start to a place on both maps; nil where there is no way.
type DistanceChange struct {
	From   string   `json:"from"`
	To     string   `json:"to"`
	Before *float64 `json:"before"`
	After  *float64 `json:"after"`
}

var layers = []struct {
	name string
	has  func(wpm.Flags) bool
}{
	{"walkable", wpm.Flags.Walkable}, {"flyable", wpm.Flags.Flyable}, {"buildable", wpm.Flags.Buildable},
	{"blight", wpm.Flags.Blight}, {"floatable", wpm.Flags.Floatable}, {"amphibious", wpm.Flags.Amphibious},
}

// outside stands for the cells beyond a map's edge, like the editor's own border.
const outside = wpm.NoWalk | wpm.NoFly | wpm.NoBuild | wpm.NoFloat | wpm.NoAmphibious

// An Overlay lays two maps over each other by their world coordinates, or
// cell on cell if they have one size and the origin of either is a guess.
type Overlay struct {
	// Area covers both maps, in the cells of the later one.
	Area          image.Rectangle
	before, after *warcraft.Map
	shift         image.Point // where the earlier map's cell 0,0 lies
}

// NewOverlay returns the overlay of two maps, or an error if together they span more than a map can.
func NewOverlay(before, after *warcraft.Map) (Overlay, error) {
	o := Overlay{before: before, after: after}
	if size(before) != size(after) || !before.OriginGuessed && !after.OriginGuessed {
		o.shift = image.Point(after.Cell(before.Centre(grid.Cell{})))
	}
	o.Area = image.Rectangle{Max: size(after)}.Union(image.Rectangle{Max: size(before)}.Add(o.shift))
	if max(o.Area.Dx(), o.Area.Dy()) > wpm.MaxSide {
		return o, format.OverLimit("", "the two maps together span more than %d cells", wpm.MaxSide)
	}
	return o, nil
}

func size(m *warcraft.Map) image.Point { return image.Pt(m.Pathing.Width, m.Pathing.Height) }

// At returns a cell of both maps, with their objects unless those of either map are unknown.
func (o Overlay) At(p image.Point) (before, after wpm.Flags) {
	if o.before.Bare || o.after.Bare {
		return cellOf(o.before.Stored, p.Sub(o.shift)), cellOf(o.after.Stored, p)
	}
	return cellOf(o.before.Pathing, p.Sub(o.shift)), cellOf(o.after.Pathing, p)
}

func cellOf(pathing *wpm.File, p image.Point) wpm.Flags {
	if p.X < 0 || p.Y < 0 || p.X >= pathing.Width || p.Y >= pathing.Height {
		return outside
	}
	return pathing.Cells[p.Y*pathing.Width+p.X]
}

// Diff compares two maps; without findings, they are alike. Distances are for a walker of the options' Size.
func Diff(before, after *warcraft.Map, options Options) ([]finding.Finding, *Comparison, error) {
	overlay, err := NewOverlay(before, after)
	if err != nil {
		return nil, nil, err
	}
	c, err := newChecker(after, options)
	if err != nil {
		return nil, nil, err
	}
	if size(before) != size(after) || overlay.shift != (image.Point{}) {
		c.add("bounds-changed", finding.Warning, nil,
			"the map had %d x %d cells from %.0f,%.0f and has %d x %d from %.0f,%.0f",
			size(before).X, size(before).Y, before.Origin[0], before.Origin[1],
			size(after).X, size(after).Y, after.Origin[0], after.Origin[1])
	}
	d := &Comparison{}
	old := &checker{Map: before, Options: c.Options, grounds: map[int]*ground{}}
	d.Distances = c.changedDistances(old)
	if !before.Bare && !after.Bare {
		d.Mines = c.changedMineWalks(old)
		c.changedPlaces(before)
		c.changedObjects(before, "creep", func(o *warcraft.Object) bool { return o.Creep != nil })
		c.changedObjects(before, "shop", (*warcraft.Object).IsShop)
		c.changedWayGates(before)
	}
	c.unread("the earlier map", before)
	c.unread("the later map", after)
	d.ChangedCells, d.Layers = c.changedCells(overlay)
	return c.sorted(), d, nil
}

// unread keeps two maps from passing for alike when their objects were not compared.
func (c *checker) unread(which string, m *warcraft.Map) {
	for _, f := range m.Unread() {
		f.Message = which + ": " + f.Message
		c.findings = append(c.findings, f)
	}
}

func (c *checker) changedDistances(old *checker) []DistanceChange {
	changes := []DistanceChange{}
	for i, from := range c.Starts {
		for _, to := range c.Starts[i+1:] {
			oldFrom, fromErr := old.Place(from.Name)
			oldTo, toErr := old.Place(to.Name)
			if fromErr != nil || toErr != nil {
				continue
			}
			there := c.compareDistance(old, [2]warcraft.Place{oldFrom, oldTo}, [2]warcraft.Place{from, to})
			changes = c.appendChange(changes, there)
			if !c.ground(c.Size).gates.HasLinks() && !old.ground(c.Size).gates.HasLinks() {
				continue
			}
			back := c.compareDistance(old, [2]warcraft.Place{oldTo, oldFrom}, [2]warcraft.Place{to, from})
			if back.texts != there.texts {
				changes = c.appendChange(changes, back)
			}
		}
	}
	return changes
}

// A comparedDistance is the way from one start to another on both maps.
type comparedDistance struct {
	DistanceChange
	ends  []warcraft.Point
	texts [2]string // before and after, rounded
}

func (c *checker) compareDistance(old *checker, before, after [2]warcraft.Place) (d comparedDistance) {
	d.From, d.To = after[0].Name, after[1].Name
	d.ends = []warcraft.Point{after[0].Position, after[1].Position}
	d.Before, d.texts[0] = old.describeDistance(before[0], before[1])
	d.After, d.texts[1] = c.describeDistance(after[0], after[1])
	return d
}

// appendChange appends and reports a distance, if it has changed.
func (c *checker) appendChange(changes []DistanceChange, d comparedDistance) []DistanceChange {
	if d.texts[0] == d.texts[1] {
		return changes
	}
	f := c.add("distance-changed", finding.Warning, d.ends,
		"%s to %s was %s and is %s", d.From, d.To, d.texts[0], d.texts[1])
	f.Subject = d.From + " " + d.To
	return append(changes, d.DistanceChange)
}

func (c *checker) describeDistance(from, to warcraft.Place) (*float64, string) {
	d, ok := c.distance(from, to)
	if !ok {
		return nil, "unreachable"
	}
	return &d.Length, fmt.Sprintf("%.0f", math.Round(d.Length))
}

func (c *checker) changedPlaces(before *warcraft.Map) {
	// Mines are numbered by their order in the file, so only position and gold tell that two are the same.
	missing := func(a, b *warcraft.Map) (g group) {
		key := func(p warcraft.Place) warcraft.Place {
			p.Area = image.Rectangle{}
			if p.Kind == warcraft.Mine {
				p.Name = ""
			}
			return p
		}
		present := map[warcraft.Place]bool{}
		for _, p := range slices.Concat(b.Starts, b.Mines) {
			present[key(p)] = true
		}
		for _, p := range slices.Concat(a.Starts, a.Mines) {
			if !present[key(p)] {
				g.add(p.Name, p.Position, nil)
			}
		}
		return g
	}
	c.report(missing(before, c.Map), "place-removed", finding.Warning, "removed, moved away or given other gold")
	c.report(missing(c.Map, before), "place-added", finding.Warning, "added, moved here or given other gold")
}

// changeBlock is the side, in cells, of the squares by which changes are grouped into areas.
const changeBlock = 8

// areasShown is how many changed areas get a finding of their own. The rest share one.
const areasShown = 8

func (c *checker) changedCells(o Overlay) (total int, byLayer []LayerChange) {
	for _, l := range layers {
		byLayer = append(byLayer, LayerChange{Layer: l.name})
	}
	blocks := map[grid.Cell]int{}
	var hidden []warcraft.Point
	for y := o.Area.Min.Y; y < o.Area.Max.Y; y++ {
		for x := o.Area.Min.X; x < o.Area.Max.X; x++ {
			p := image.Pt(x, y)
			before, after := o.At(p)
			if before == after {
				if hidden == nil && cellOf(o.before.Stored, p.Sub(o.shift)) != cellOf(o.after.Stored, p) {
					hidden = at(c.Centre(grid.Cell(p)))
				}
				continue
			}
			total++
			blocks[grid.Cell(p.Sub(o.Area.Min).Div(changeBlock))]++
			for i, l := range layers {
				if l.has(after) && !l.has(before) {
					byLayer[i].Gained++
				} else if l.has(before) && !l.has(after) {
					byLayer[i].Lost++
				}
			}
		}
	}
	c.changedAreas(o.Area, blocks)
	if hidden != nil {
		c.add("covered-cells-changed", finding.Note, hidden,
			"the stored pathing differs under objects, where it shows only once they are gone")
	}
	return total, byLayer
}

// changedAreas reports each group of neighbouring blocks, given the changed cells in each block.
func (c *checker) changedAreas(area image.Rectangle, blocks map[grid.Cell]int) {
	touched := gridOf(area.Dx()/changeBlock+1, area.Dy()/changeBlock+1, func(b grid.Cell) bool { return blocks[b] > 0 })
	areas, cells := patches(touched), make([]int, touched.Pieces())
	for block, n := range blocks {
		cells[touched.Piece(block)] += n
	}
	slices.SortStableFunc(areas, func(a, b patch) int { return cells[b.piece] - cells[a.piece] })
	var rest []warcraft.Point
	for i, a := range areas {
		corner := image.Point(a.middle).Mul(changeBlock).Add(area.Min)
		middle := c.Centre(grid.Cell(corner.Add(image.Pt(changeBlock/2, changeBlock/2))))
		if i < areasShown {
			c.add("cells-changed", finding.Note, at(middle), "%s changed around here",
				count(cells[a.piece], "cell")).Details = map[string]float64{"cells": float64(cells[a.piece])}
		} else {
			rest = append(rest, middle)
		}
	}
	if rest != nil {
		c.add("cells-changed", finding.Note, rest, "cells changed in %s", count(len(rest), "smaller area"))
	}
}
