package draw

import (
	"fmt"
	"image/color"
	"math"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine/gridground"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
)

// A Grid is the file of a grid, in the coordinates of a frame.
type Grid struct {
	File  *mapfile.File
	Frame gridground.Frame
}

var layers = map[string]func(wpm.Flags) bool{
	"walk":       wpm.Flags.Walkable,
	"fly":        wpm.Flags.Flyable,
	"float":      wpm.Flags.Floatable,
	"amphibious": wpm.Flags.Amphibious,
	"build":      wpm.Flags.Buildable,
	"blight":     wpm.Flags.Blight,
}

// A palette has the colour of a cell for each value of its flags.
type palette [256]color.RGBA

// newPalette shows one layer, or with nil the editor's colours.
func newPalette(inLayer func(wpm.Flags) bool) *palette {
	colors := new(palette)
	for i := range colors {
		switch flags := wpm.Flags(i); {
		case inLayer == nil:
			colors[i] = editorColor(flags)
		case inLayer(flags):
			colors[i] = allowedColor
		default:
			colors[i] = forbiddenColor
		}
	}
	return colors
}

// Cells draws the named layer, or with "" all of them. A Warcraft III map is compared with before, unless that is nil.
func (g Grid) Cells(layer string, before *warcraft.Map, pixels int) (*render.Picture, error) {
	if layer == "" && g.File.MovingAI != nil {
		layer = "walk"
	}
	inLayer, known := layers[layer]
	if !known && layer != "" {
		return nil, fmt.Errorf("the layer %q is not one of walk, fly, float, amphibious, build, blight", layer)
	}
	if g.File.Warcraft != nil {
		return g.warcraftMap(inLayer, before, pixels)
	}
	colors, pathing := newPalette(inLayer), g.File.Pathing
	colorOf := func(x, y int) color.RGBA { return colors[pathing.Cells[y*pathing.Width+x]] }
	return render.Cells(g.colored(colorOf), pixels)
}

func (g Grid) colored(colorOf func(x, y int) color.RGBA) render.Grid {
	return render.Grid{
		Width:    g.File.Pathing.Width,
		Height:   g.File.Pathing.Height,
		TopDown:  g.File.MovingAI != nil,
		Origin:   render.Point(g.Frame.Origin),
		CellSize: g.Frame.CellSize,
		Color:    colorOf,
	}
}

// HeatMap colours the cells of a field from yellow at the goals to blue, in bands of equal distance.
func (g Grid) HeatMap(f *gridground.Field, pixels int) (*render.Picture, error) {
	farthest := math.SmallestNonzeroFloat64 // a field may hold nothing but goals, and this is divided by
	for y := range g.File.Pathing.Height {
		for x := range g.File.Pathing.Width {
			if d := f.Distance(grid.Cell{X: x, Y: y}); !math.IsInf(d, 1) {
				farthest = max(farthest, d)
			}
		}
	}
	colorOf := func(x, y int) color.RGBA {
		c := grid.Cell{X: x, Y: y}
		if !f.Layer.Cells.Free(c) {
			return blockedColor
		}
		return heatColor(f.Distance(c), farthest)
	}
	return render.Cells(g.colored(colorOf), pixels)
}
