// Package render draws worlds from above, north up. [Cells] or [Terrain] makes
// a [Picture] of the ground, and its methods draw on top in world coordinates.
package render

import (
	"image"
	"image/color"
	"math"

	"walkmap.example/walkmap/internal/limit"
)

const (
	// DefaultSize is roughly the longer side, in pixels, of a picture whose size is left at 0.
	DefaultSize = 1400
	// MaxSize is the limit on the longer side of a picture, in pixels.
	MaxSize = 8192
)

// A Point is a place on the ground. On a mesh, its Y is the Z axis.
type Point struct{ X, Y float64 }

// A Picture is an image that knows which part of the world it shows.
// It is not safe for concurrent use.
type Picture struct {
	*image.RGBA
	corner Point // the world's point at the image's top left
	scale  Point // pixels per world unit; Y is negative where the world's Y runs up
	labels *labels
}

// Pixel returns where a point of the world lies in the image.
func (p *Picture) Pixel(at Point) (x, y float64) {
	return (at.X - p.corner.X) * p.scale.X, (at.Y - p.corner.Y) * p.scale.Y
}

// World is the inverse of [Picture.Pixel].
func (p *Picture) World(x, y float64) Point {
	return Point{p.corner.X + x/p.scale.X, p.corner.Y + y/p.scale.Y}
}

// pen is the unit of line widths, so that they suit the picture's size.
func (p *Picture) pen() float64 {
	return max(0.6, float64(max(p.Rect.Dx(), p.Rect.Dy()))/1000)
}

func checkSize(size int) error {
	if size < 0 || size > MaxSize {
		return limit.OutOfRange(size, MaxSize, "a picture's size must be from 1 to %d pixels, not %d", MaxSize, size)
	}
	return nil
}

// mix returns the colour at share t of the way from a to b.
func mix(a, b color.RGBA, t float64) color.RGBA {
	channel := func(a, b uint8) uint8 { return uint8(float64(a) + (float64(b)-float64(a))*t + 0.5) }
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 255}
}

// A Ramp is a scale of two or more colours.
type Ramp []color.RGBA

// At returns the colour at share t of the scale, from 0 to 1.
func (r Ramp) At(t float64) color.RGBA {
	if !(t > 0) {
		return r[0]
	}
	t = min(t, 1) * float64(len(r)-1)
	i := min(int(t), len(r)-2)
	return mix(r[i], r[i+1], t-float64(i))
}

// Distinct returns the i-th of an endless series of colours in which neighbours differ clearly.
func Distinct(i int) color.RGBA {
	const goldenAngle = 2.399963229728653
	hue := 2.3 + goldenAngle*float64(i)
	channel := func(third float64) uint8 { return uint8(165 + 75*math.Cos(hue-third*2*math.Pi/3)) }
	return color.RGBA{channel(0), channel(1), channel(2), 255}
}
