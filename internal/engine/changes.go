package engine

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"unsafe"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// A Shape is a patch of ground seen from above: a checked outline, or else cells.
type Shape struct {
	Outline []geom.Vec
	// A grid covers a circle or a box more exactly, or faster, than its outline.
	Centre geom.Vec
	Radius float64 // 0 unless it is a circle
	IsBox  bool

	Cells     [][2]int
	Low, High float64 // the heights between which a mesh's storeys count
}

// A Change is an obstacle, an opening or a cost. Worlds share it, so it is never written to once it is added.
type Change struct {
	ID      string
	Outline []geom.Vec // nil for cells, and for a rule

	Moves uint8 // a bit for each Move that an obstacle or an opening is for
	Open  bool

	Factor float64 // 0 unless it is a cost
	Rule   CostRule

	// What it covers, as set by [Map.Cover].
	Rects  []grid.Rect
	Bounds grid.Rect // of Rects
	Area   navmesh.Area
}

// Affects reports whether c blocks or frees ground for a type of movement.
func (c *Change) Affects(move Move) bool { return c.Moves>>move&1 != 0 }

func (c *Change) bytes() int {
	return int(unsafe.Sizeof(*c)) + len(c.ID) +
		cap(c.Outline)*int(unsafe.Sizeof(geom.Vec{})) +
		cap(c.Rects)*int(unsafe.Sizeof(grid.Rect{})) +
		cap(c.Area.Corners)*int(unsafe.Sizeof(mesh.Vec{}))
}

// A CostRule chooses ground by what it is, not by a shape.
type CostRule struct {
	By    Property
	Value float64 // the texture index, or the slope in degrees
}

// A Property is what a [CostRule] looks at.
type Property uint8

// The properties of ground. A cost with a shape has none.
const (
	ByShape Property = iota
	ByWater
	ByBlight
	ByTexture
	BySlope
)

// Changes are all that a world has beside its map, oldest first.
type Changes struct {
	// List only ever loses changes, or gains them at its end. [Diff] relies on that.
	List  []*Change
	Links []Link
	Costs *Costs // nil without costs; [World.With] sets it
}

// Clone returns a copy that can be edited, with room for more changes.
func (c *Changes) Clone(more int) Changes {
	list := append(make([]*Change, 0, len(c.List)+more), c.List...)
	return Changes{List: list, Links: slices.Clone(c.Links)}
}

// Remove takes away whatever has an ID, and reports whether there was any.
func (c *Changes) Remove(id string) bool {
	if id == "" {
		return false
	}
	before := len(c.List) + len(c.Links)
	c.List = slices.DeleteFunc(c.List, func(change *Change) bool { return change.ID == id })
	c.Links = slices.DeleteFunc(c.Links, func(link Link) bool { return link.ID == id })
	return len(c.List)+len(c.Links) < before
}

// Add appends a change, in place of whatever has its ID.
func (c *Changes) Add(change *Change) {
	c.Remove(change.ID)
	c.List = append(c.List, change)
}

// AddLink appends a link, in place of whatever has its ID.
func (c *Changes) AddLink(link Link) {
	c.Remove(link.ID)
	c.Links = append(c.Links, link)
}

func (c *Changes) bytesOfChanges() int {
	bytes := len(c.Links) * int(unsafe.Sizeof(Link{}))
	for _, change := range c.List {
		bytes += change.bytes()
	}
	if c.Costs != nil {
		bytes += int(c.Costs.paintedBytes.Load())
	}
	return bytes
}

// Diff compares the list of a world with that of an earlier one.
func Diff(before, after []*Change) (removed, kept, added []*Change) {
	count := 0
	for _, change := range before {
		if count < len(after) && after[count] == change {
			count++
		} else {
			removed = append(removed, change)
		}
	}
	return removed, after[:count], after[count:]
}

// Costs are the changes that have a factor. Worlds that have the same costs share them.
type Costs struct {
	List  []*Change
	Least float64 // the lowest factor anywhere
	Rules string  // names the rules and their factors, as a key for the surface that they give

	painting     sync.Once
	painted      []uint16
	paintedBytes atomic.Int64
}

// costsOf returns the costs among some changes: those of before if they are the same, or nil if there are none.
func costsOf(changes []*Change, before *Costs) *Costs {
	var list []*Change
	for _, change := range changes {
		if change.Factor > 0 {
			list = append(list, change)
		}
	}
	switch {
	case list == nil:
		return nil
	case before != nil && slices.Equal(list, before.List):
		return before
	}
	costs := &Costs{List: list, Least: 1}
	for _, cost := range list {
		costs.Least = min(costs.Least, cost.Factor)
		if cost.Rule.By != ByShape {
			costs.Rules += fmt.Sprintln(cost.Rule, cost.Factor)
		}
	}
	return costs
}

// ByCell returns a grid's table of which cost each cell has. The first call paints it, for all units and worlds.
func (c *Costs) ByCell(paint func([]*Change) []uint16) []uint16 {
	c.painting.Do(func() {
		c.painted = paint(c.List)
		c.paintedBytes.Store(2 * int64(len(c.painted)))
	})
	return c.painted
}
