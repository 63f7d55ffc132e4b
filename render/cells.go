package render

import (
	"cmp"
	"image"
	"image/color"
)

// A Grid describes square cells to draw.
type Grid struct {
	Width, Height int
	Origin        Point   // the outer corner of cell 0,0
	CellSize      float64 // in world units
	TopDown       bool    // row 0 is at the top, not at the bottom
	Color         func(x, y int) color.RGBA
}

// Cells draws a grid with size pixels on the longer side. Size 0 gives each
// cell the same whole number of pixels, as far as [MaxSize] allows.
func Cells(g Grid, size int) (*Picture, error) {
	if err := checkSize(size); err != nil {
		return nil, err
	}
	longer := max(g.Width, g.Height, 1)
	size = cmp.Or(size, min(MaxSize, longer*max(1, (DefaultSize+longer/2)/longer)))
	width, height := max(1, g.Width*size/longer), max(1, g.Height*size/longer)
	p := &Picture{RGBA: image.NewRGBA(image.Rect(0, 0, width, height)), corner: g.Origin, scale: Point{1, 1}}
	if g.Width == 0 || g.Height == 0 {
		return p, nil
	}
	p.scale = Point{float64(width) / float64(g.Width) / g.CellSize, float64(height) / float64(g.Height) / g.CellSize}
	if !g.TopDown {
		p.corner.Y += float64(g.Height) * g.CellSize
		p.scale.Y = -p.scale.Y
	}
	for row := range height {
		y := (2*row + 1) * g.Height / (2 * height)
		if !g.TopDown {
			y = g.Height - 1 - y
		}
		for column := range width {
			p.SetRGBA(column, row, g.Color((2*column+1)*g.Width/(2*width), y))
		}
	}
	return p, nil
}
