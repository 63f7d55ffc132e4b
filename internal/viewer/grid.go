package viewer

import (
	"image"
	"slices"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/warcraft"
)

type gridScene struct {
	header
	Width       int                `json:"width"`
	Height      int                `json:"height"`
	CellSize    float64            `json:"cell_size"`
	Warcraft    bool               `json:"warcraft"` // or else a Moving AI map, whose row 0 is at the top
	Places      []place            `json:"places"`
	Units       []warcraft.Point   `json:"units"`
	WayGates    [][]warcraft.Point `json:"way_gates"` // each with its target, if it has one
	ObjectKinds []warcraft.Kind    `json:"object_kinds"`
}

type place struct {
	warcraft.Place
	Box [2]warcraft.Point `json:"box"`
}

// objectKinds are those that can block a cell.
var objectKinds = []warcraft.Kind{
	warcraft.Tree, warcraft.Blocker, warcraft.Gate, warcraft.Destructible, warcraft.Building, warcraft.Mine,
}

func (p *packer) grid(world *walkmap.World, head header, info walkmap.Info) gridScene {
	scene := gridScene{header: head, Width: info.Width, Height: info.Height, CellSize: info.CellSize,
		Places: []place{}, Units: []warcraft.Point{}, WayGates: [][]warcraft.Point{}, ObjectKinds: objectKinds}
	stored := world.Pathing()
	var stamped, owners []uint8
	if m := world.Warcraft(); m != nil {
		scene.addPlaces(m)
		stored = m.Stored
		if m.Pathing != stored && len(m.Objects) > 0 {
			stamped, owners = flagBytes(m.Pathing), blockingKinds(m)
		}
	}
	addArray(p, "stored", flagBytes(stored))
	addArray(p, "stamped", stamped)
	addArray(p, "owners", owners)
	return scene
}

func (s *gridScene) addPlaces(m *warcraft.Map) {
	s.Warcraft, s.Title = true, m.Name
	corner := func(c image.Point) warcraft.Point {
		return warcraft.Point{
			m.Origin[0] + float64(c.X)*warcraft.CellSize, m.Origin[1] + float64(c.Y)*warcraft.CellSize,
		}
	}
	for _, named := range slices.Concat(m.Regions, m.Mines, m.Starts) {
		s.Places = append(s.Places, place{named, [2]warcraft.Point{corner(named.Area.Min), corner(named.Area.Max)}})
	}
	for _, gate := range m.WayGates {
		ends := []warcraft.Point{gate.Position}
		if gate.Target != nil {
			ends = append(ends, gate.Target.Position)
		}
		s.WayGates = append(s.WayGates, ends)
	}
	for _, o := range m.Objects {
		if o.Kind == warcraft.Unit {
			s.Units = append(s.Units, o.Position)
		}
	}
}

func flagBytes(pathing *wpm.File) []uint8 {
	bytes := make([]uint8, len(pathing.Cells))
	for i, flags := range pathing.Cells {
		bytes[i] = uint8(flags)
	}
	return bytes
}

// blockingKinds returns, for each cell on which an object forbids walking, 1 plus the index of its kind in objectKinds.
func blockingKinds(m *warcraft.Map) []uint8 {
	width := m.Pathing.Width
	kinds := make([]uint8, len(m.Pathing.Cells))
	for _, o := range m.Objects {
		area := o.Area.Intersect(image.Rect(0, 0, width, m.Pathing.Height))
		kind := uint8(slices.Index(objectKinds, o.Kind) + 1)
		for i := range area.Dx() * area.Dy() {
			if cell := area.Min.Add(image.Pt(i%area.Dx(), i/area.Dx())); !o.Flags(cell).Walkable() {
				kinds[cell.Y*width+cell.X] = kind
			}
		}
	}
	return kinds
}
