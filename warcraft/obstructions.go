package warcraft

import (
	"fmt"
	"image"
	"slices"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
)

// bucketSide is that of the squares, in cells, by which objects are looked up.
const bucketSide = 16

func (m *Map) bucketObjects() map[image.Point][]int32 {
	buckets := map[image.Point][]int32{}
	for i := range m.Objects {
		m.addToBuckets(buckets, i)
	}
	return buckets
}

func (m *Map) addToBuckets(buckets map[image.Point][]int32, object int) {
	area := m.Objects[object].Area.Intersect(m.bounds())
	for y := area.Min.Y / bucketSide; y*bucketSide < area.Max.Y; y++ {
		for x := area.Min.X / bucketSide; x*bucketSide < area.Max.X; x++ {
			buckets[image.Pt(x, y)] = append(buckets[image.Pt(x, y)], int32(object))
		}
	}
}

// An Obstruction is one reason why something is forbidden on a cell.
type Obstruction struct {
	// What is "boundary", "cliff", "deep water", "terrain or doodad", "added obstacle", or an object's kind.
	What   string    `json:"what"`
	Object *Object   `json:"object,omitempty"`
	Flags  wpm.Flags `json:"-"`
	// Forbids lists those of "walk", "fly" and "build" that it forbids.
	Forbids []string `json:"forbids"`
}

func (o Obstruction) String() string {
	if o.Object == nil {
		return o.What
	}
	return fmt.Sprintf("%s %s at %.0f,%.0f", o.What, o.Object.Label(), o.Object.Position[0], o.Object.Position[1])
}

// Obstructions returns what forbids walking, flying or building on a cell: the terrain first, then objects.
func (m *Map) Obstructions(c grid.Cell) (obstructions []Obstruction) {
	cell := image.Point(c)
	if !cell.In(m.bounds()) {
		return nil
	}
	add := func(o Obstruction) {
		for i, flag := range []wpm.Flags{wpm.NoWalk, wpm.NoFly, wpm.NoBuild} {
			if o.Flags&flag != 0 {
				o.Forbids = append(o.Forbids, []string{"walk", "fly", "build"}[i])
			}
		}
		if o.Forbids != nil {
			obstructions = append(obstructions, o)
		}
	}
	stored := m.Stored.Cells[c.Y*m.Stored.Width+c.X]
	add(Obstruction{What: m.terrainAt(c, stored), Flags: stored})
	if m.Pathing != m.Stored {
		for _, i := range m.blockers()[cell.Div(bucketSide)] {
			o := &m.Objects[i]
			add(Obstruction{What: string(o.Kind), Object: o, Flags: o.Flags(cell)})
		}
	}
	for _, patch := range m.patches {
		if cell.In(patch.Area) {
			add(Obstruction{What: "added obstacle", Flags: patch.Set})
		}
	}
	return obstructions
}

func (m *Map) terrainAt(c grid.Cell, stored wpm.Flags) string {
	corners, _, _, known := m.tile(m.Centre(c))
	switch {
	case known && corners[0].Boundary:
		return "boundary"
	case stored.Floatable() && !stored.Walkable():
		return "deep water"
	case !stored.Walkable() &&
		slices.ContainsFunc(corners[:], func(c w3.Corner) bool { return c.Level != corners[0].Level }):
		return "cliff"
	}
	return "terrain or doodad"
}
