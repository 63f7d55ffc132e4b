package warcraft

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/tga"
	"walkmap.example/walkmap/format/wpm"
)

// MaxPictureCells is the limit on the size of a pathing map in the form of a picture.
const MaxPictureCells = tga.MaxPixels

// colorTolerance is how far each channel may be off, as it is after a trip through a colour profile.
const colorTolerance = 8

// colorOf gives each of the 256 bytes its own opaque colour, so the picture fits a palette and needs no
// alpha. A channel is full for the editor's three flags. The other bits move it towards the middle, and
// only where they differ from dry land, so that the eight pure colours paint ordinary ground.
func colorOf(f wpm.Flags) color.NRGBA {
	channel := func(full, far, near bool) (level uint8) {
		if far {
			level += 64
		}
		if near {
			level += 32
		}
		if full {
			return 255 - level
		}
		return level
	}
	oddAmphibious := (f&wpm.NoAmphibious != 0) != (!f.Walkable() && !f.Floatable())
	return color.NRGBA{
		R: channel(!f.Walkable(), f.Blight(), f&wpm.Unused01 != 0),
		G: channel(!f.Flyable(), oddAmphibious, f&wpm.Unused10 != 0),
		B: channel(!f.Buildable(), f.Floatable(), false),
		A: 255,
	}
}

// flagsOf undoes [colorOf].
func flagsOf(c color.NRGBA) (wpm.Flags, bool) {
	var flags wpm.Flags
	for i, level := range [3]uint8{c.R, c.G, c.B} {
		bits := [3][3]wpm.Flags{
			{wpm.NoWalk, wpm.Blighted, wpm.Unused01},
			{wpm.NoFly, wpm.NoAmphibious, wpm.Unused10},
			{wpm.NoBuild, wpm.NoFloat},
		}[i]
		if level > 127 {
			flags, level = flags|bits[0], 255-level
		}
		step := (level + colorTolerance) / 32
		if step > 3 || (level+colorTolerance)%32 > 2*colorTolerance || step&1 != 0 && bits[2] == 0 {
			return 0, false
		}
		flags |= bits[1]*wpm.Flags(step>>1) | bits[2]*wpm.Flags(step&1)
	}
	flags ^= wpm.NoFloat
	if !flags.Walkable() && !flags.Floatable() {
		flags ^= wpm.NoAmphibious
	}
	return flags, c.A >= 255-colorTolerance
}

func checkPictureSize(width, height int) error {
	if int64(width)*int64(height) > MaxPictureCells || max(width, height) > wpm.MaxSide {
		return format.OverLimit("", "a pathing picture of %d x %d; the limit is %d pixels, and %d a side",
			width, height, MaxPictureCells, wpm.MaxSide)
	}
	return nil
}

// draw makes a picture of one pixel a cell, north up.
func draw(pathing *wpm.File, colorOf func(wpm.Flags) color.NRGBA) (*image.NRGBA, error) {
	if len(pathing.Cells) == 0 {
		return nil, format.Unsupported("", "a pathing map without cells makes no picture")
	}
	if err := checkPictureSize(pathing.Width, pathing.Height); err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(image.Rect(0, 0, pathing.Width, pathing.Height))
	for i, flags := range pathing.Cells {
		picture.SetNRGBA(i%pathing.Width, pathing.Height-1-i/pathing.Width, colorOf(flags))
	}
	return picture, nil
}

// EncodePNG returns a pathing map as a picture that keeps all eight bits of every cell: one pixel
// a cell, north up, red for no walking, green for no flying and blue for no building.
func EncodePNG(pathing *wpm.File) ([]byte, error) {
	picture, err := draw(pathing, colorOf)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = png.Encode(&out, picture)
	return out.Bytes(), err
}

// IsPNG reports whether data starts like a PNG picture.
func IsPNG(data []byte) bool { return bytes.HasPrefix(data, []byte("\x89PNG")) }

// DecodePNG undoes [EncodePNG], in whichever colour mode the picture was saved since.
// It refuses a colour that stands for no cell, such as a soft brush leaves.
func DecodePNG(data []byte) (*wpm.File, error) {
	config, err := png.DecodeConfig(bytes.NewReader(data))
	if err != nil {
		return nil, format.Malformed("", "%v", err)
	}
	if err := checkPictureSize(config.Width, config.Height); err != nil {
		return nil, err
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return nil, format.Malformed("", "%v", err)
	}
	pathing := &wpm.File{
		Width: config.Width, Height: config.Height, Cells: make([]wpm.Flags, config.Width*config.Height),
	}
	for y := range config.Height {
		for x := range config.Width {
			c := color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
			flags, ok := flagsOf(c)
			if !ok {
				return nil, format.Malformed(fmt.Sprintf("pixel %d,%d", x, y),
					"the colour #%02X%02X%02X with opacity %d stands for no pathing; "+
						"paint with a hard, opaque pencil on a picture made by convert", c.R, c.G, c.B, c.A)
			}
			pathing.Cells[(config.Height-1-y)*config.Width+x] = flags
		}
	}
	return pathing, nil
}
