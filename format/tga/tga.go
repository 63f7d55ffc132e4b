// Package tga reads and writes the Truevision pictures that Warcraft III uses for pathing.
package tga

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"math"

	"walkmap.example/walkmap/format"
)

// MaxPixels is the size of the largest picture that is read or written.
const MaxPixels = 4096 * 4096

const (
	headerSize = 18

	typePalette   = 1
	typeTrueColor = 2
	typeGray      = 3
	typeRunLength = 8 // added to one of the above

	rightToLeft = 0x10
	topDown     = 0x20

	maxRun = 128
)

type header struct {
	IDLength, HasPalette, Type uint8
	PaletteFirst, PaletteCount uint16
	PaletteBits                uint8
	X, Y, Width, Height        uint16
	Bits, Descriptor           uint8
}

func decodeHeader(data []byte) (h header, err error) {
	if _, err := binary.Decode(data, binary.LittleEndian, &h); err != nil {
		return h, format.Malformed("header", "%d bytes are too few for a TGA picture", len(data))
	}
	return h, nil
}

// Size reads only the width and the height of a picture.
func Size(data []byte) (image.Point, error) {
	h, err := decodeHeader(data)
	return image.Pt(int(h.Width), int(h.Height)), err
}

// Decode reads a true-colour, grey or palette picture, raw or run-length coded. Row 0 of
// the result is the top. Pictures without an alpha channel are opaque.
func Decode(data []byte) (*image.NRGBA, error) {
	h, err := decodeHeader(data)
	if err != nil {
		return nil, err
	}
	paletteStart := headerSize + int(h.IDLength)
	pixelStart := paletteStart
	if h.HasPalette != 0 {
		pixelStart += int(h.PaletteCount) * ((int(h.PaletteBits) + 7) / 8)
	}
	if pixelStart > len(data) {
		return nil, format.Malformed("header", "the picture is cut short before its pixels")
	}
	if err := h.check(); err != nil {
		return nil, err
	}
	width, height, depth := int(h.Width), int(h.Height), int(h.Bits/8)
	pixels, err := unpack(data[pixelStart:], width*height, depth, h.Type&typeRunLength != 0)
	if err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for i := range width * height {
		pixel := pixels[i*depth:][:depth]
		if h.Type&^typeRunLength == typePalette {
			entry, size := int(pixel[0])-int(h.PaletteFirst), int(h.PaletteBits/8)
			if entry < 0 || entry >= int(h.PaletteCount) {
				return nil, format.Malformed(fmt.Sprintf("pixel %d", i), "colour %d is not in the palette", pixel[0])
			}
			pixel = data[paletteStart+entry*size:][:size]
		}
		x, y := i%width, i/width
		if h.Descriptor&rightToLeft != 0 {
			x = width - 1 - x
		}
		if h.Descriptor&topDown == 0 {
			y = height - 1 - y
		}
		picture.SetNRGBA(x, y, colorOf(pixel))
	}
	return picture, nil
}

func (h header) check() error {
	kind, wide := h.Type&^typeRunLength, func(bits uint8) bool { return bits == 24 || bits == 32 }
	switch {
	case kind == typeTrueColor && wide(h.Bits):
	case kind == typeGray && h.Bits == 8:
	case kind == typePalette && h.Bits == 8 && h.HasPalette != 0 && wide(h.PaletteBits):
	default:
		return format.Unsupported("header", "TGA type %d with %d bits a pixel; save it with 24 or 32", h.Type, h.Bits)
	}
	return checkSize(int(h.Width), int(h.Height))
}

func checkSize(width, height int) error {
	if max(width, height) > math.MaxUint16 || int64(width)*int64(height) > MaxPixels {
		return format.OverLimit("header", "%d x %d pixels; the limit is %d", width, height, MaxPixels)
	}
	return nil
}

func colorOf(pixel []byte) color.NRGBA {
	switch len(pixel) {
	case 1:
		return color.NRGBA{pixel[0], pixel[0], pixel[0], 255}
	case 3:
		return color.NRGBA{pixel[2], pixel[1], pixel[0], 255}
	}
	return color.NRGBA{pixel[2], pixel[1], pixel[0], pixel[3]}
}

// unpack returns at least count pixels of depth bytes each.
func unpack(data []byte, count, depth int, runLength bool) ([]byte, error) {
	pixels := data
	if runLength {
		pixels = nil
		for len(pixels) < count*depth && len(data) > depth {
			run, repeated := int(data[0]%maxRun)+1, data[0] >= maxRun
			stored := min(run*depth, len(data)-1)
			if repeated {
				stored = depth
				for range run - 1 {
					pixels = append(pixels, data[1:1+depth]...)
				}
			}
			pixels, data = append(pixels, data[1:1+stored]...), data[1+stored:]
		}
	}
	if len(pixels) < count*depth {
		return nil, format.Malformed(fmt.Sprintf("pixel %d", len(pixels)/depth),
			"the picture is cut short; it should have %d pixels", count)
	}
	return pixels, nil
}

// Encode writes a picture raw, with 32 bits a pixel and the top row first.
func Encode(picture *image.NRGBA) ([]byte, error) {
	const alphaBits = 8
	area := picture.Bounds()
	if err := checkSize(area.Dx(), area.Dy()); err != nil {
		return nil, err
	}
	h := header{
		Type:       typeTrueColor,
		Width:      uint16(area.Dx()),
		Height:     uint16(area.Dy()),
		Bits:       32,
		Descriptor: topDown | alphaBits,
	}
	data, err := binary.Append(nil, binary.LittleEndian, h)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := picture.NRGBAAt(x, y)
			data = append(data, c.B, c.G, c.R, c.A)
		}
	}
	return data, err
}
