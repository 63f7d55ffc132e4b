package warcraft

import (
	"image"
	"image/color"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/tga"
	"walkmap.example/walkmap/format/wpm"
)

// MaxFootprintSide is the limit on the width and height of a footprint, in cells.
const MaxFootprintSide = 256

// What stops walkers in a pathing texture stops ships and amphibians too.
const (
	red   = wpm.NoWalk | wpm.NoFloat | wpm.NoAmphibious
	solid = red | wpm.NoBuild
)

// A shape is a footprint: the flags that an object adds to the cells under it.
type shape struct {
	width, height int
	cells         []wpm.Flags // row by row, from the south
	accuracy      Accuracy
}

var (
	noShape      = &shape{accuracy: Exact}
	unknownShape = &shape{accuracy: Unknown}
)

func rectangle(width, height int, flags wpm.Flags) *shape {
	return &shape{width, height, slices.Repeat([]wpm.Flags{flags}, width*height), Exact}
}

func (s *shape) roughly() *shape {
	s.accuracy = Approximate
	return s
}

// quarterTurns returns how often a footprint is turned anticlockwise. It is unturned
// at a facing of 270 degrees, and at any that is no multiple of 90.
func quarterTurns(degrees float64) int {
	quarters := math.Round(degrees / 90)
	if exact := math.Abs(degrees-90*quarters) < 0.01; !exact {
		return 0
	}
	return (int(math.Mod(quarters, 4)) + 5) % 4
}

// turnedSize returns the width and height after some quarter turns.
func (s *shape) turnedSize(turns int) image.Point {
	if turns%2 == 1 {
		return image.Pt(s.height, s.width)
	}
	return image.Pt(s.width, s.height)
}

// at returns a cell of the turned shape.
func (s *shape) at(p image.Point, turns int) wpm.Flags {
	switch turns {
	case 1:
		p = image.Pt(p.Y, s.height-1-p.X)
	case 2:
		p = image.Pt(s.width-1-p.X, s.height-1-p.Y)
	case 3:
		p = image.Pt(s.width-1-p.Y, p.X)
	}
	return s.cells[p.Y*s.width+p.X]
}

// firstCell returns, along one axis, the lowest cell of a footprint that is n cells long.
// The game moves the object so that the footprint's edges fall on a grid of 64 units.
func firstCell(position, origin float64, n int) int {
	offset := float64(CellSize / 2 * (n % 4))
	if position < 0 {
		offset = -offset
	}
	snapped := 64*math.Trunc(position/64) + offset
	return int(math.Round((snapped-origin)/CellSize - float64(n)/2))
}

// texture reads a footprint. It refuses a large one before unpacking it, since a map can name one block many times.
func (f *Files) texture(name string) (*shape, error) {
	const maxBytes = 8 * MaxFootprintSide * MaxFootprintSide // twice what the pixels take
	if size := f.size(name); size > maxBytes {
		return nil, format.OverLimit(name, "a footprint of %d bytes; the limit is %d", size, maxBytes)
	}
	return decodeFile(f, name, decodeTexture)
}

func decodeTexture(data []byte) (*shape, error) {
	size, err := tga.Size(data)
	if err != nil {
		return nil, err
	}
	if max(size.X, size.Y) > MaxFootprintSide {
		return nil, format.OverLimit("", "a footprint of %d x %d cells; the limit is %d a side",
			size.X, size.Y, MaxFootprintSide)
	}
	picture, err := tga.Decode(data)
	if err != nil {
		return nil, err
	}
	return &shape{size.X, size.Y, cellsOf(picture, textureFlags), Exact}, nil
}

func textureFlags(c color.NRGBA) (flags wpm.Flags) {
	for i, level := range [3]uint8{c.R, c.G, c.B} {
		if level > 127 {
			flags |= [3]wpm.Flags{red, wpm.NoFly, wpm.NoBuild}[i]
		}
	}
	return flags
}

// cellsOf turns a picture with north at the top into rows that start in the south.
func cellsOf(picture *image.NRGBA, flags func(color.NRGBA) wpm.Flags) []wpm.Flags {
	size := picture.Rect.Size()
	cells := make([]wpm.Flags, 0, size.X*size.Y)
	for y := size.Y - 1; y >= 0; y-- {
		for x := range size.X {
			cells = append(cells, flags(picture.NRGBAAt(x, y)))
		}
	}
	return cells
}
