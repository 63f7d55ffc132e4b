package render

import (
	"image"
	"image/color"
	"math"

	"walkmap.example/walkmap/internal/geom"
)

var (
	white  = color.RGBA{255, 255, 255, 255}
	ink    = color.RGBA{16, 16, 20, 255}
	orange = color.RGBA{255, 140, 20, 255}
	green  = color.RGBA{20, 180, 80, 255}
	red    = color.RGBA{225, 35, 50, 255}
)

// Line draws a smooth line through the points. Its width is in thousandths of the picture's size.
func (p *Picture) Line(points []Point, width float64, c color.RGBA) {
	for i := 1; i < len(points); i++ {
		p.stroke(p.vec(points[i-1]), p.vec(points[i]), width*p.pen()/2, c)
	}
}

// Box draws the outline of a rectangle, as [Picture.Line] does.
func (p *Picture) Box(low, high Point, width float64, c color.RGBA) {
	p.Line([]Point{low, {high.X, low.Y}, high, {low.X, high.Y}, low}, width, c)
}

// Fill paints a rectangle, with edges on whole pixels so that neighbours meet.
func (p *Picture) Fill(low, high Point, c color.RGBA) {
	pixel := func(at Point) image.Point {
		v := p.vec(at)
		return image.Pt(int(math.Round(min(MaxSize, max(0, v.X)))), int(math.Round(min(MaxSize, max(0, v.Y)))))
	}
	box := image.Rectangle{pixel(low), pixel(high)}.Canon().Intersect(p.Rect)
	p.fill(box, c, func(geom.Vec) float64 { return -1 })
}

// Route draws an orange line with dark edges, which shows on any ground.
func (p *Picture) Route(points []Point) {
	p.Line(points, 6, ink)
	p.Line(points, 3.4, orange)
}

// Disc draws a circle of the world with a dark rim. One that would be too small to see is drawn larger.
func (p *Picture) Disc(at Point, radius float64, c color.RGBA) {
	const leastPixels = 2
	centre, pixels := p.vec(at), max(radius*math.Abs(p.scale.X), leastPixels)
	p.stroke(centre, centre, pixels, ink)
	p.stroke(centre, centre, pixels-min(1, pixels/4), c)
}

// Start marks where a route begins, with a green disc.
func (p *Picture) Start(at Point) { p.mark(at, green, geom.Vec.Length) }

// Goal marks where a route should end, with a red diamond.
func (p *Picture) Goal(at Point) {
	p.mark(at, red, func(v geom.Vec) float64 { return (math.Abs(v.X) + math.Abs(v.Y)) / 1.3 })
}

func (p *Picture) vec(at Point) geom.Vec {
	x, y := p.Pixel(at)
	return geom.Vec{X: x, Y: y}
}

// mark draws a shape with a light and a dark rim. The shape is the unit ball of norm.
func (p *Picture) mark(at Point, c color.RGBA, norm func(geom.Vec) float64) {
	centre := p.vec(at)
	for i, c := range []color.RGBA{ink, white, c} {
		radius := (10 - 1.8*float64(i)) * p.pen()
		p.fill(p.around(centre, centre, 2*radius), c, func(v geom.Vec) float64 { return norm(v.Sub(centre)) - radius })
	}
}

// stroke draws a segment with round ends, one row at a time so that a diagonal does not visit its whole box.
func (p *Picture) stroke(a, b geom.Vec, radius float64, c color.RGBA) {
	outside := func(v geom.Vec) float64 { return geom.NearestOnSegment(a, b, v).Distance(v) - radius }
	box := p.around(a, b, radius)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		row := image.Rect(box.Min.X, y, box.Max.X, y+1)
		if a.Y != b.Y {
			at := func(y float64) geom.Vec { return a.Lerp(b, min(1, max(0, (y-a.Y)/(b.Y-a.Y)))) }
			row = row.Intersect(p.around(at(float64(y)-radius-1), at(float64(y)+radius+2), radius))
		}
		p.fill(row, c, outside)
	}
}

// around returns the pixels within reach of the box that has a and b as corners.
func (p *Picture) around(a, b geom.Vec, reach float64) image.Rectangle {
	clamp := func(v float64) int { return int(min(MaxSize, max(0, v))) }
	return image.Rect(clamp(min(a.X, b.X)-reach-1), clamp(min(a.Y, b.Y)-reach-1),
		clamp(max(a.X, b.X)+reach+2), clamp(max(a.Y, b.Y)+reach+2)).Intersect(p.Rect)
}

// fill paints a shape, given by how many pixels outside it a point is. That distance also smooths the edge.
func (p *Picture) fill(box image.Rectangle, c color.RGBA, outside func(geom.Vec) float64) {
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			cover := 0.5 - outside(geom.Vec{X: float64(x) + 0.5, Y: float64(y) + 0.5})
			if cover > 0 && !p.labels.cover(x, y) {
				p.SetRGBA(x, y, mix(p.RGBAAt(x, y), c, min(1, cover)))
			}
		}
	}
}
