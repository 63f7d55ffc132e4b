package walkmap

import (
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/warcraft"
)

// Info describes a world.
type Info struct {
	Format        string `json:"format"` // the usual extension, in lower case and without the dot
	Kind          Kind   `json:"kind"`
	Bounds        Bounds `json:"bounds"`
	*GridInfo            // nil for a mesh
	*MeshInfo            // nil for a grid
	*WarcraftInfo        // nil but for a whole Warcraft III map
	// Prepared is nil but for a prepared file. All else describes the map that it was prepared from.
	Prepared *PreparedInfo `json:"prepared,omitempty"`
	Detour   *DetourInfo   `json:"detour,omitempty"` // nil but for a Detour mesh
}

// Bounds is the box around a world.
type Bounds struct {
	Min Point `json:"min"`
	Max Point `json:"max"`
}

// GridInfo describes a grid.
type GridInfo struct {
	Width    int        `json:"width"`
	Height   int        `json:"height"`
	CellSize float64    `json:"cell_size"`
	Cells    CellCounts `json:"cells"`
}

// CellCounts are the numbers of cells that have each property.
type CellCounts struct {
	Walkable   int `json:"walkable"`
	Flyable    int `json:"flyable"`
	Buildable  int `json:"buildable"`
	Blight     int `json:"blight"`
	Floatable  int `json:"floatable"`
	Amphibious int `json:"amphibious"`
}

// MeshInfo describes a mesh.
type MeshInfo struct {
	Triangles int `json:"triangles"`
	Floors    int `json:"floors"` // the triangles that are ground
}

// WarcraftInfo describes what stands on a Warcraft III map.
type WarcraftInfo struct {
	Name     string             `json:"name,omitempty"`
	Starts   []warcraft.Place   `json:"starts"`
	Mines    []warcraft.Place   `json:"mines"`
	Regions  []warcraft.Place   `json:"regions"`
	WayGates []warcraft.WayGate `json:"way_gates"`
	// Objects counts the placed objects by kind.
	Objects map[warcraft.Kind]int `json:"objects"`
	// Doodads counts the placed doodads, which are part of the stored pathing.
	Doodads int `json:"doodads,omitzero"`
	// StoredCells are the counts before any object is stamped.
	StoredCells CellCounts `json:"stored_cells"`
}

// Info describes w.
func (w *World) Info() Info {
	info := Info{Format: w.file.Format, Kind: w.Kind(), Prepared: w.stored.info(), Detour: w.Detour()}
	if w.grid != nil {
		pathing := w.file.Pathing
		low, high := w.grid.Corner(), w.grid.CornerOf(grid.Cell{X: pathing.Width, Y: pathing.Height})
		info.Bounds = Bounds{XY(low.X, low.Y), XY(high.X, high.Y)}
		info.GridInfo = &GridInfo{pathing.Width, pathing.Height, w.grid.CellSize, countCells(pathing.Cells)}
		if w.file.IsWholeMap() {
			info.WarcraftInfo = w.warcraftInfo()
		}
		return info
	}
	low, high := w.mesh.Bounds()
	info.Bounds = Bounds{pointAt(low), pointAt(high)}
	info.MeshInfo = &MeshInfo{Triangles: w.mesh.Len()}
	for i := range info.Triangles {
		if w.mesh.IsFloor(i) {
			info.Floors++
		}
	}
	return info
}

func (w *World) warcraftInfo() *WarcraftInfo {
	m := w.file.Warcraft
	info := &WarcraftInfo{
		Name:        m.Name,
		Starts:      w.warcraft.Places(m.Starts...),
		Mines:       w.warcraft.Places(m.Mines...),
		Regions:     w.warcraft.Places(m.Regions...),
		WayGates:    w.warcraft.WayGates(),
		Objects:     map[warcraft.Kind]int{},
		Doodads:     m.Doodads,
		StoredCells: countCells(m.Stored.Cells),
	}
	for _, o := range m.Objects {
		info.Objects[o.Kind]++
	}
	return info
}

func countCells(cells []wpm.Flags) CellCounts {
	var histogram [256]int
	for _, flags := range cells {
		histogram[flags]++
	}
	count := func(has func(wpm.Flags) bool) (total int) {
		for flags, n := range histogram {
			if has(wpm.Flags(flags)) {
				total += n
			}
		}
		return total
	}
	return CellCounts{
		count(wpm.Flags.Walkable), count(wpm.Flags.Flyable), count(wpm.Flags.Buildable),
		count(wpm.Flags.Blight), count(wpm.Flags.Floatable), count(wpm.Flags.Amphibious),
	}
}
