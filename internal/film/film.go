// Package film makes an animated GIF of pictures that differ little from one to the next.
package film

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
)

// MaxPixels is the limit on the pixels of all frames together. Each takes a byte until the film is encoded.
const MaxPixels = 1 << 30

// unchanged is the transparent colour, through which the frame before shows. It is what keeps the file small.
const unchanged = 0

// A Film is frames of one size, in the colours of the first.
type Film struct {
	gif     gif.GIF
	palette color.Palette
	indexes map[color.RGBA]uint8
	shown   []uint8 // by pixel
	seconds float64
	ended   int // when the last frame does, in the hundredths of a second that a GIF counts
}

// New returns an empty film, unless that many frames of a size would be over the limit.
func New(size image.Point, frames int) (*Film, error) {
	if float64(size.X)*float64(size.Y)*float64(frames) > MaxPixels {
		return nil, format.OverLimit("", "%d frames of %d x %d pixels are more than the %d pixels that a GIF may have",
			frames, size.X, size.Y, MaxPixels)
	}
	return &Film{indexes: map[color.RGBA]uint8{}, shown: make([]uint8, size.X*size.Y)}, nil
}

// Add appends a frame that shows for a time.
func (f *Film) Add(picture *image.RGBA, seconds float64) {
	if f.palette == nil {
		f.palette = commonColors(picture)
	}
	frame := image.NewPaletted(picture.Rect, f.palette)
	var last color.RGBA
	var index uint8
	for i := range frame.Pix {
		if c := colorAt(picture, i); c != last {
			last, index = c, f.indexOf(c)
		}
		if index != f.shown[i] {
			frame.Pix[i], f.shown[i] = index, index
		}
	}
	f.seconds += seconds
	end := int(math.Round(100 * f.seconds))
	f.gif.Image = append(f.gif.Image, frame)
	f.gif.Delay = append(f.gif.Delay, min(end-f.ended, math.MaxUint16))
	f.ended = end
}

func colorAt(picture *image.RGBA, i int) color.RGBA {
	return color.RGBA{picture.Pix[4*i], picture.Pix[4*i+1], picture.Pix[4*i+2], math.MaxUint8}
}

func (f *Film) indexOf(c color.RGBA) uint8 {
	index, known := f.indexes[c]
	if !known {
		index = uint8(1 + f.palette[unchanged+1:].Index(c))
		f.indexes[c] = index
	}
	return index
}

// commonColors is the popularity algorithm (Heckbert, 1982), on five bits of each channel.
func commonColors(picture *image.RGBA) color.Palette {
	const (
		size     = 256
		highBits = 0xf8f8f8
	)
	counts, samples := map[uint32]int{}, map[uint32]color.RGBA{}
	for i := range len(picture.Pix) / 4 {
		c := colorAt(picture, i)
		bin := (uint32(c.R)<<16 | uint32(c.G)<<8 | uint32(c.B)) & highBits
		counts[bin]++
		samples[bin] = c
	}
	bins := slices.SortedFunc(maps.Keys(counts), func(a, b uint32) int {
		return cmp.Or(cmp.Compare(counts[b], counts[a]), cmp.Compare(a, b))
	})
	palette := color.Palette{unchanged: color.RGBA{}}
	for _, bin := range bins[:min(len(bins), size-1)] {
		palette = append(palette, samples[bin])
	}
	return palette
}

// Encode returns the GIF, which plays in a loop. There must be a frame.
func (f *Film) Encode() ([]byte, error) {
	size := f.gif.Image[0].Rect.Size()
	f.gif.Config = image.Config{ColorModel: f.palette, Width: size.X, Height: size.Y}
	f.gif.Disposal = bytes.Repeat([]byte{gif.DisposalNone}, len(f.gif.Image))
	var out bytes.Buffer
	err := gif.EncodeAll(&out, &f.gif)
	return out.Bytes(), err
}
