package walkmap

import (
	"walkmap.example/walkmap/format/wpm"
)

// Info describes a world.
type Info struct {
	Format        string `json:"format"` // the usual extension, in lower case and without the dot
	Kind          Kind   `json:"kind"`
	Bounds        Bounds `json:"bounds"`
	*GridInfo            // nil for a mesh
	*MeshInfo            // nil for a grid
	*WarcraftInfo        // nil but for a whole Warcraft III map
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

// Info describes w.
func (w *World) Info() Info {
	info := Info{Format: w.format, Kind: w.Kind()}
	if g := w.grid; g != nil {
		width, height := g.pathing.Width, g.pathing.Height
		x, y := g.originX, g.originY
		if g.frame == inCells {
			x, y = 0, 0
		}
		info.Bounds = Bounds{XY(x, y), XY(x+float64(width)*g.cellSize, y+float64(height)*g.cellSize)}
		info.GridInfo = &GridInfo{width, height, g.cellSize, countCells(g.pathing.Cells)}
		info.WarcraftInfo = w.warcraftInfo()
		return info
	}
	low, high := w.mesh.Bounds()
	info.Bounds = Bounds{pointAt(low), pointAt(high)}
	info.MeshInfo = &MeshInfo{Triangles: len(w.mesh.Triangles())}
	for i := range info.Triangles {
		if w.mesh.IsFloor(i) {
			info.Floors++
		}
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
