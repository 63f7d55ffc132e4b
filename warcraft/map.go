// Package warcraft reads a whole Warcraft III map and works out its true pathing: the stored
// pathing map with trees, blockers, gates and buildings stamped on it, as the game does on loading.
//
// Positions are in world units, x to the east and y to the north, [CellSize] to a cell.
// A [Map] never changes, and any number of goroutines may use it at once.
package warcraft

import (
	"image"
	"math"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
)

// CellSize is the side of a pathing cell, in world units.
const CellSize = 32

const cellsPerTile = w3.TileSize / CellSize

// A Point is [x, y] in world units.
type Point = [2]float64

// A Map is a loaded map. Its fields are for reading only.
type Map struct {
	Name    string
	Stored  *wpm.File // the pathing map as the editor saved it
	Pathing *wpm.File // the same with the objects stamped on it
	// Origin is the south-west corner of cell 0,0. Without terrain to give
	// it, it is taken from the camera bounds or else the map as centred, and OriginGuessed is set.
	Origin        Point
	OriginGuessed bool
	// Bare marks a pathing map that came without the rest of its map, so its objects and places are unknown.
	Bare bool
	// Objects are the placed destructibles, buildings, units and items. Doodads are
	// not among them: the editor has baked those into the stored pathing.
	Objects  []Object
	Doodads  int     // how many of those there are
	Starts   []Place // by player
	Mines    []Place // in the order of the file
	Regions  []Place
	WayGates []WayGate

	// Teams holds the names of the starts of each force, if the map sets up two or more.
	Teams [][]string

	files    *Files
	info     *w3.Info
	options  Options
	patches  []Patch
	terrain  *w3.Terrain
	problems []finding.Finding
	unread   []finding.Finding              // those of the problems that cost objects
	blockers func() map[image.Point][]int32 // indices of the stamped objects, by bucket
}

// A WayGate carries units to another part of the map.
type WayGate struct {
	Position Point `json:"position"`
	// Target is the region that the gate leads to, or nil if it has none at the start of a game.
	Target *Place `json:"target,omitempty"`
}

// Cell returns the cell that holds a point. It may lie outside the map.
func (m *Map) Cell(p Point) grid.Cell {
	index := func(v float64) int {
		const far = 1 << 29
		if math.IsNaN(v) {
			return -far
		}
		return int(math.Floor(min(far, max(-far, v/CellSize))))
	}
	return grid.Cell{X: index(p[0] - m.Origin[0]), Y: index(p[1] - m.Origin[1])}
}

// Centre returns the middle of a cell.
func (m *Map) Centre(c grid.Cell) Point {
	return Point{m.Origin[0] + (float64(c.X)+0.5)*CellSize, m.Origin[1] + (float64(c.Y)+0.5)*CellSize}
}

func (m *Map) bounds() image.Rectangle { return image.Rect(0, 0, m.Stored.Width, m.Stored.Height) }

// Height returns the height of the ground at a point, blended from the four terrain corners
// around it; cliff faces come out as slopes. It reports false off the map or without terrain.
func (m *Map) Height(p Point) (float64, bool) {
	corners, u, v, ok := m.tile(p)
	if !ok {
		return 0, false
	}
	blend := func(west, east w3.Corner) float64 { return (1-u)*float64(west.Height) + u*float64(east.Height) }
	return (1-v)*blend(corners[0], corners[1]) + v*blend(corners[2], corners[3]), true
}

// tile returns the corners around a point, south-west first, and how far across the tile the point lies.
func (m *Map) tile(p Point) (corners [4]w3.Corner, u, v float64, ok bool) {
	t := m.terrain
	if t == nil {
		return corners, 0, 0, false
	}
	x, y := (p[0]-t.Origin[0])/w3.TileSize, (p[1]-t.Origin[1])/w3.TileSize
	ok = x >= 0 && y >= 0 && x <= float64(t.Columns-1) && y <= float64(t.Rows-1)
	if !ok {
		return corners, 0, 0, false
	}
	column, row := min(int(x), t.Columns-2), min(int(y), t.Rows-2)
	south, north := t.Corners[row*t.Columns+column:], t.Corners[(row+1)*t.Columns+column:]
	return [4]w3.Corner{south[0], south[1], north[0], north[1]}, x - float64(column), y - float64(row), true
}
