package wartest

import (
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strings"
	"testing/fstest"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
)

// The usual cells of a pathing map.
const (
	Ground wpm.Flags = 0x40
	Rough  wpm.Flags = 0x48
	Cliff  wpm.Flags = 0xCA
	Water  wpm.Flags = 0x0A
)

// A Scene is a map under construction. Its origin is 0,0, so cell x spans 32x to 32x+32.
type Scene struct {
	Pathing wpm.File
	Doodads []w3.Doodad
	Units   []w3.Unit
	Extra   map[string][]byte // further files; nil content removes one

	regions []w3.Region
}

// NewScene returns open ground. The sides should be multiples of 4.
func NewScene(width, height int) *Scene {
	return &Scene{
		Pathing: wpm.File{Width: width, Height: height, Cells: slices.Repeat([]wpm.Flags{Ground}, width*height)},
		Extra:   map[string][]byte{},
	}
}

// Fill sets the cells from x0,y0 up to but not including x1,y1.
func (s *Scene) Fill(x0, y0, x1, y1 int, flags wpm.Flags) *Scene {
	area := image.Rect(x0, y0, x1, y1).Intersect(image.Rect(0, 0, s.Pathing.Width, s.Pathing.Height))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			s.Pathing.Cells[y*s.Pathing.Width+x] = flags
		}
	}
	return s
}

// At places an object on the south-west corner of a cell.
func At(id string, x, y int, degrees float64) w3.Placement {
	return w3.Placement{Type: id, X: 32 * float64(x), Y: 32 * float64(y), Facing: degrees * math.Pi / 180}
}

// Plant adds a living doodad or destructible.
func (s *Scene) Plant(id string, x, y int, degrees float64) *Scene {
	s.Doodads = append(s.Doodads, w3.Doodad{Placement: At(id, x, y, degrees), Life: 100})
	return s
}

// Build adds a building or start location, facing south.
func (s *Scene) Build(id string, x, y, owner int) *Scene {
	s.Units = append(s.Units, w3.Unit{Placement: At(id, x, y, 270), Owner: owner, Gold: 12500, GateTarget: -1})
	return s
}

// Folder returns the scene as an unpacked map.
func (s *Scene) Folder() fstest.MapFS {
	p := s.Pathing
	terrain := w3.Terrain{Columns: p.Width/4 + 1, Rows: p.Height/4 + 1}
	terrain.Corners = slices.Repeat([]w3.Corner{{Level: 2, Height: 16}}, terrain.Columns*terrain.Rows)
	files := map[string][]byte{
		"war3map.wpm": Pack("MP3W", p.Version, p.Width, p.Height, p.Cells), "war3map.w3e": Terrain(11, terrain),
		"war3map.doo":      Modern.Doodads(s.Doodads...),
		"war3mapUnits.doo": Modern.Units(s.Units...), "war3map.w3i": Info("Scene"),
	}
	maps.Copy(files, s.Extra)
	folder := fstest.MapFS{}
	for name, content := range files {
		if content != nil {
			folder[name] = &fstest.MapFile{Data: content}
		}
	}
	return folder
}

// Archive returns the scene as a .w3x whose files are all encrypted.
func (s *Scene) Archive() []byte {
	var entries []Entry
	folder := s.Folder()
	for _, name := range slices.Sorted(maps.Keys(folder)) {
		entries = append(entries, Entry{
			Name:    strings.ReplaceAll(name, "/", `\`),
			Content: folder[name].Data,
			Flags:   Compressed | Encrypted | AdjustedKey,
		})
	}
	return Wrap("Scene", Archive(32, entries...))
}

// Valley returns a map of 160 x 96 cells with a start and a mine on each side of a wall at x = 78 to 81.
// The wall has a gate at y = 20 and a gap at y = 61 and 62, and is open north of y = 88.
func Valley() *Scene {
	s := NewScene(160, 96).Fill(78, 0, 82, 88, Cliff).Fill(78, 10, 82, 30, Ground).Fill(78, 61, 82, 63, Ground)
	s.Plant("LTg3", 80, 20, 0).Plant("LTlt", 10, 80, 270)
	return s.Build("sloc", 40, 40, 0).Build("sloc", 120, 40, 1).Build("ngol", 16, 40, 27).Build("ngol", 144, 40, 27)
}

// WayGate adds a Way Gate at one cell that leads to a new region round another.
func (s *Scene) WayGate(x, y, toX, toY int) *Scene {
	number, to := len(s.regions), At("", toX, toY, 0)
	s.regions = append(s.regions, w3.Region{Name: fmt.Sprint("Exit ", number+1), Number: number,
		Left: to.X - 32, Bottom: to.Y - 32, Right: to.X + 32, Top: to.Y + 32})
	s.Extra["war3map.w3r"] = Regions(s.regions...)
	s.Units = append(s.Units, w3.Unit{Placement: At("nwgt", x, y, 270), Owner: 27, GateTarget: number})
	return s
}
