package walkmap

import (
	"errors"
	"image"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/render"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/check"
)

var (
	rankColors = map[finding.Rank]color.RGBA{
		finding.Error: {255, 90, 90, 255}, finding.Warning: {255, 165, 40, 255}, finding.Note: {130, 190, 255, 255},
	}
	// None of these is among the eight colours of the editor.
	objectColors = map[warcraft.Kind]color.RGBA{
		warcraft.Tree: {52, 122, 72, 255}, warcraft.Blocker: {140, 140, 60, 255}, warcraft.Gate: {190, 100, 50, 255},
		warcraft.Destructible: {140, 105, 75, 255}, warcraft.Building: {176, 140, 110, 255}, warcraft.Mine: {240, 200, 60, 255},
	}
	startColor, shortestColor = color.RGBA{255, 255, 255, 255}, color.RGBA{40, 200, 255, 255}

	openedColor, closedColor, changedColor = color.RGBA{0, 225, 90, 255}, color.RGBA{240, 40, 50, 255}, color.RGBA{170, 90, 255, 255}
)

// fewPlaces is how many places of one finding can be marked without crowding a picture.
const fewPlaces = 6

// ground returns a finding's point as seen from above.
func ground(point []float64) render.Point { return render.Point{X: point[0], Y: point[len(point)-1]} }

// drawMarks draws the shortest route beside a game route, and findings with their numbers, the first on top.
func drawMarks(p *render.Picture, v View) {
	if v.Route.Shortest != nil {
		line := make([]render.Point, len(v.Route.Shortest.Points))
		for i, point := range v.Route.Shortest.Points {
			line[i].X, line[i].Y = point.Ground()
		}
		p.Line(line, 4, shortestColor)
	}
	for _, f := range slices.Backward(v.Findings) {
		var line []render.Point
		for _, point := range f.Route {
			line = append(line, ground(point))
		}
		p.Line(line, 2.5, rankColors[f.Rank])
		_, ringed := splitPlaces(f)
		for _, point := range ringed {
			p.Pin(ground(point), "", rankColors[f.Rank])
		}
	}
	for i, f := range slices.Backward(v.Findings) {
		numbered, _ := splitPlaces(f)
		for _, point := range numbered {
			p.Pin(ground(point), strconv.Itoa(i+1), rankColors[f.Rank])
		}
	}
}

// splitPlaces says which places of a finding get its number, and which a small ring.
// A note gets few marks, so that it cannot bury the findings that matter more.
func splitPlaces(f finding.Finding) (numbered, ringed [][]float64) {
	switch places := f.Places(); {
	case f.Rank == finding.Note && len(places) > 0:
		return places[:1], places[1:min(len(places), fewPlaces)]
	case len(places) > fewPlaces:
		return places[:1], places[1:]
	default:
		return places, nil
	}
}

// renderMap draws a Warcraft III map: the terrain as cells has it, then objects, changes, starts and mines.
// has is the layer that is shown, or nil for all.
func (g *gridWorld) renderMap(cells render.Grid, palette *[256]color.RGBA, has func(wpm.Flags) bool, v View) (*render.Picture, error) {
	m := g.warcraft
	owners := objectCells(m, has)
	cells.Color = func(x, y int) color.RGBA {
		i := y*m.Pathing.Width + x
		if owners != nil && owners[i] > 0 {
			return objectColors[m.Objects[owners[i]-1].Kind]
		}
		return palette[m.Pathing.Cells[i]]
	}
	if v.Before != nil {
		if err := g.showChanges(&cells, palette, v.Before); err != nil {
			return nil, err
		}
	}
	p, err := render.Cells(cells, v.Pixels)
	if err != nil {
		return nil, err
	}
	for _, place := range slices.Concat(m.Mines, m.Starts) {
		at, tint := g.centre(m.Cell(place.Position)), startColor
		if place.Kind == warcraft.Mine {
			tint = objectColors[warcraft.Mine]
		}
		kind, number, _ := strings.Cut(place.Name, ":")
		p.Label(render.Point{X: at.X, Y: at.Y}, strings.ToUpper(kind[:1])+number, tint)
	}
	return p, nil
}

// objectCells returns, for each cell that only an object takes from the layer, that object's index plus 1.
func objectCells(m *warcraft.Map, has func(wpm.Flags) bool) []int32 {
	if m.Pathing == m.Stored {
		return nil
	}
	if has == nil {
		has = wpm.Flags.Walkable
	}
	owners := make([]int32, len(m.Pathing.Cells))
	for index, o := range m.Objects {
		area := o.Area.Intersect(image.Rect(0, 0, m.Pathing.Width, m.Pathing.Height))
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if i := y*m.Pathing.Width + x; has(m.Stored.Cells[i]) && !has(m.Stored.Cells[i]|o.Flags(image.Pt(x, y))) {
					owners[i] = int32(index + 1)
				}
			}
		}
	}
	return owners
}

// showChanges widens cells to both maps, and colours what was opened to walking, closed to it, or changed otherwise.
func (g *gridWorld) showChanges(cells *render.Grid, palette *[256]color.RGBA, before *World) error {
	if before.Warcraft() == nil {
		return errors.New("a Warcraft III map can only be drawn against another")
	}
	overlay, err := check.NewOverlay(before.Warcraft(), g.warcraft)
	if err != nil {
		return err
	}
	own, unchanged := image.Rect(0, 0, cells.Width, cells.Height), cells.Color
	cells.Width, cells.Height = overlay.Area.Dx(), overlay.Area.Dy()
	cells.Origin.X += float64(overlay.Area.Min.X) * cells.CellSize
	cells.Origin.Y += float64(overlay.Area.Min.Y) * cells.CellSize
	cells.Color = func(x, y int) color.RGBA {
		p := overlay.Area.Min.Add(image.Pt(x, y))
		switch was, is := overlay.At(p); {
		case is.Walkable() && !was.Walkable():
			return openedColor
		case was.Walkable() && !is.Walkable():
			return closedColor
		case was != is:
			return changedColor
		case !p.In(own):
			return palette[is]
		}
		return unchanged(p.X, p.Y)
	}
	return nil
}
