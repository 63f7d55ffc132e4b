package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"

	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"walkmap.example/walkmap/internal/geom"
)

// Label writes a short ASCII text on a tag of the given colour, which should be
// light. The tag is centred on the point, as far as the picture's edges and earlier
// labels allow. Nothing that is drawn later covers it.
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
	if p.labels == nil {
		p.labels = &labels{covered: make([]bool, p.Rect.Dx()*p.Rect.Dy()), bounds: p.Rect}
	}
	if area, found := p.labels.claim(image.Rectangle{low, low.Add(size)}); found {
		xdraw.NearestNeighbor.Scale(p.RGBA, area, tag, tag.Rect, draw.Src, nil)
	}
}

// labels are the pixels that tags have taken. A nil pointer has none.
type labels struct {
	covered []bool
	bounds  image.Rectangle
}

func (l *labels) cover(x, y int) bool {
	return l != nil && image.Pt(x, y).In(l.bounds) && l.covered[y*l.bounds.Dx()+x]
}

// shifts are where a tag is tried, in halves of its own size, the nearest first.
var shifts = func() (all []image.Point) {
	const most = 6
	for i := range (2*most + 1) * (2*most + 1) {
		all = append(all, image.Pt(i%(2*most+1)-most, i/(2*most+1)-most))
	}
	// Tags are wider than high.
	slices.SortStableFunc(all, func(a, b image.Point) int { return 2*a.X*a.X + a.Y*a.Y - 2*b.X*b.X - b.Y*b.Y })
	return all
}()

// claim takes the free area that is nearest to the one wanted. In a crowd of labels there may be none.
func (l *labels) claim(wanted image.Rectangle) (image.Rectangle, bool) {
	for _, shift := range shifts {
		area := wanted.Add(image.Pt(shift.X*(wanted.Dx()+1)/2, shift.Y*(wanted.Dy()+1)/2))
		if area != wanted && !area.In(l.bounds) || !l.free(area) {
			continue
		}
		taken := area.Intersect(l.bounds)
		for y := taken.Min.Y; y < taken.Max.Y; y++ {
			for x := taken.Min.X; x < taken.Max.X; x++ {
				l.covered[y*l.bounds.Dx()+x] = true
			}
		}
		return area, true
	}
	return image.Rectangle{}, false
}

func (l *labels) free(area image.Rectangle) bool {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if l.cover(x, y) {
				return false
			}
		}
	}
	return true
}
