package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"walkmap.example/walkmap/internal/geom"
)

// Label writes a short ASCII text on a tag of the given colour, which should be
// light. The tag is centred on the point, as far as the picture's edges allow.
func (p *Picture) Label(at Point, text string, c color.RGBA) { p.tag(p.vec(at), text, c) }

// Pin draws a ring around a point, which leaves it in view, with a label above it unless the text is empty.
func (p *Picture) Pin(at Point, text string, c color.RGBA) {
	centre, radius := p.vec(at), 6*p.pen()
	if text != "" {
		radius *= 2
	}
	for i, c := range []color.RGBA{ink, c} {
		half := (2.2 - float64(i)) * p.pen()
		p.fill(p.around(centre, centre, 2*radius), c, func(v geom.Vec) float64 {
			return math.Abs(v.Distance(centre)-radius) - half
		})
	}
	if text != "" {
		p.tag(geom.Vec{X: centre.X, Y: centre.Y - 2*radius}, text, c)
	}
}

func (p *Picture) tag(centre geom.Vec, text string, c color.RGBA) {
	face := basicfont.Face7x13
	tag := image.NewRGBA(image.Rect(0, 0, face.Advance*len(text)+5, face.Height+2))
	draw.Draw(tag, tag.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	draw.Draw(tag, tag.Rect.Inset(1), image.NewUniform(c), image.Point{}, draw.Src)
	(&font.Drawer{Dst: tag, Src: image.NewUniform(ink), Face: face, Dot: fixed.P(3, face.Ascent+1)}).DrawString(text)
	size := tag.Rect.Size().Mul(max(1, int(p.pen()+0.8)))
	corner := func(middle float64, size, limit int) int {
		return int(max(0, min(float64(limit-size), middle-float64(size)/2)))
	}
	low := image.Pt(corner(centre.X, size.X, p.Rect.Dx()), corner(centre.Y, size.Y, p.Rect.Dy()))
	xdraw.NearestNeighbor.Scale(p.RGBA, image.Rectangle{low, low.Add(size)}, tag, tag.Rect, draw.Src, nil)
}
