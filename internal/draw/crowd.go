package draw

import (
	"image/color"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/render"
)

// agentColors is few enough for the palette of a GIF.
const agentColors = 12

var headingColor = color.RGBA{16, 16, 20, 255}

// Trail draws the way that the ith agent went.
func (c Canvas) Trail(i int, points []engine.Point) {
	c.Picture.Line(c.line(points, true), 1.2, render.Distinct(i%agentColors))
}

// Agent draws the ith agent, with a stroke toward where it is heading.
func (c Canvas) Agent(i int, at engine.Point, radius float64, velocity geom.Vec) {
	centre := c.continuous(at.Plan())
	c.Picture.Disc(centre, radius, render.Distinct(i%agentColors))
	if speed := velocity.Length(); speed > 0 {
		nose := c.continuous(at.Plan().Add(velocity.Scale(0.8 * radius / speed)))
		c.Picture.Line([]render.Point{centre, nose}, 1.2, headingColor)
	}
}
