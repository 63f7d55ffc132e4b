package draw

import (
	"image"
	"image/color"
	"slices"
	"strings"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/check"
)

// warcraftMap draws the terrain, then objects, differences, starts and mines. inLayer is nil for all layers.
func (g Grid) warcraftMap(inLayer func(wpm.Flags) bool, before *warcraft.Map, pixels int) (*render.Picture, error) {
	m := g.File.Warcraft
	colors, owners := newPalette(inLayer), objectCells(m, inLayer)
	cells := g.colored(func(x, y int) color.RGBA {
		i := y*m.Pathing.Width + x
		if owners != nil && owners[i] > 0 {
			return objectColors[m.Objects[owners[i]-1].Kind]
		}
		return colors[m.Pathing.Cells[i]]
	})
	if before != nil {
		if err := showDifferences(&cells, colors, before, m); err != nil {
			return nil, err
		}
	}
	p, err := render.Cells(cells, pixels)
	if err != nil {
		return nil, err
	}
	for _, place := range slices.Concat(m.Mines, m.Starts) {
		at, tint := g.Frame.Centre(m.Cell(place.Position)), startColor
		if place.Kind == warcraft.Mine {
			tint = objectColors[warcraft.Mine]
		}
		kind, number, _ := strings.Cut(place.Name, ":")
		p.Label(render.Point{X: at.X, Y: at.Y}, strings.ToUpper(kind[:1])+number, tint)
	}
	return p, nil
}

// objectCells returns, for each cell that only an object takes from the layer, that object's index plus 1.
func objectCells(m *warcraft.Map, inLayer func(wpm.Flags) bool) []int32 {
	if m.Pathing == m.Stored {
		return nil
	}
	if inLayer == nil {
		inLayer = wpm.Flags.Walkable
	}
	owners := make([]int32, len(m.Pathing.Cells))
	for index, o := range m.Objects {
		area := o.Area.Intersect(image.Rect(0, 0, m.Pathing.Width, m.Pathing.Height))
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				i := y*m.Pathing.Width + x
				stored := m.Stored.Cells[i]
				if inLayer(stored) && !inLayer(stored|o.Flags(image.Pt(x, y))) {
					owners[i] = int32(index + 1)
				}
			}
		}
	}
	return owners
}

// showDifferences widens cells to both maps, and colours what was opened to walking, closed to it, or altered.
func showDifferences(cells *render.Grid, colors *palette, before, after *warcraft.Map) error {
	both, err := check.NewOverlay(before, after)
	if err != nil {
		return err
	}
	own, unchanged := image.Rect(0, 0, cells.Width, cells.Height), cells.Color
	cells.Width, cells.Height = both.Area.Dx(), both.Area.Dy()
	cells.Origin.X += float64(both.Area.Min.X) * cells.CellSize
	cells.Origin.Y += float64(both.Area.Min.Y) * cells.CellSize
	cells.Color = func(x, y int) color.RGBA {
		p := both.Area.Min.Add(image.Pt(x, y))
		switch was, is := both.At(p); {
		case is.Walkable() && !was.Walkable():
			return openedColor
		case was.Walkable() && !is.Walkable():
			return closedColor
		case was != is:
			return changedColor
		case !p.In(own):
			return colors[is]
		}
		return unchanged(p.X, p.Y)
	}
	return nil
}
