package walkmap

import (
	"image/color"
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/render"
)

var (
	linkColor, costColor = color.RGBA{200, 90, 255, 255}, color.RGBA{60, 130, 255, 255}
	heatRamp             = render.Ramp{{252, 240, 160, 255}, {246, 160, 60, 255}, {210, 70, 80, 255}, {120, 40, 120, 255}, {40, 30, 110, 255}}
)

// drawOverlay outlines obstacles, openings and the shapes of costs, and draws each link with a ring at its exits.
func (w *World) drawOverlay(p *render.Picture) {
	for _, m := range w.marks {
		tint := closedColor
		if m.open {
			tint = openedColor
		} else if m.factor > 0 {
			tint = costColor
		}
		var line []render.Point
		for _, v := range m.outline {
			line = append(line, w.drawnAt(v, true))
		}
		if line != nil {
			p.Line(append(line, line[0]), 2.5, tint)
			continue
		}
		for _, r := range m.rects {
			corner := func(c grid.Cell) render.Point {
				return w.drawnAt(w.grid.fromCells(grid.Point{X: float64(c.X), Y: float64(c.Y)}).plan(), true)
			}
			p.Box(corner(r.Min), corner(r.Max), 2.5, tint)
		}
	}
	for _, l := range w.links {
		from, to := w.drawnAt(l.From.plan(), false), w.drawnAt(l.To.plan(), false)
		p.Line([]render.Point{from, to}, 1.5, linkColor)
		if p.Pin(to, "", linkColor); l.TwoWay {
			p.Pin(from, "", linkColor)
		}
	}
}

// drawnAt allows for pictures in cells having centres on whole numbers, where continuous coordinates have corners.
func (w *World) drawnAt(v geom.Vec, continuous bool) render.Point {
	if continuous && w.grid != nil && w.grid.frame == inCells {
		v = v.Sub(geom.Vec{X: 0.5, Y: 0.5})
	}
	return render.Point(v)
}

// drawRoute leaves out the legs that are links.
func (w *World) drawRoute(p *render.Picture, r *Route) {
	line, first := make([]render.Point, len(r.Points)), 0
	for i, point := range r.Points {
		line[i] = w.drawnAt(point.plan(), r.anyAngle)
	}
	for _, link := range r.Links {
		if link.At >= first && link.At+1 < len(line) {
			p.Route(line[first : link.At+1])
			first = link.At + 1
		}
	}
	p.Route(line[first:])
	p.Start(line[0])
	if r.Status == OK {
		p.Goal(line[len(line)-1])
	}
}

// heatMap colours cells from yellow at the goals to blue, in bands of equal distance.
func (f *Field) heatMap(pixels int) (*render.Picture, error) {
	const bands = 24
	g, farthest := f.world.grid, 1e-9
	for i := range g.pathing.Cells {
		if _, d := f.best(grid.Cell{X: i % g.pathing.Width, Y: i / g.pathing.Width}); !math.IsInf(d, 1) {
			farthest = max(farthest, d)
		}
	}
	return render.Cells(g.drawnAs(func(x, y int) color.RGBA {
		switch _, d := f.best(grid.Cell{X: x, Y: y}); {
		case !math.IsInf(d, 1):
			return heatRamp.At(math.Round(d/farthest*bands) / bands)
		case f.layer.cells.Free(grid.Cell{X: x, Y: y}):
			return color.RGBA{150, 154, 160, 255}
		}
		return color.RGBA{24, 26, 32, 255}
	}), pixels)
}
