package warcraft

import (
	"image/color"

	"walkmap.example/walkmap/format/tga"
	"walkmap.example/walkmap/format/wpm"
)

// decodeEarlyPathing reads war3mapPath.tga. It knows no water, so every cell counts as dry.
func decodeEarlyPathing(data []byte) (*wpm.File, error) {
	picture, err := tga.Decode(data)
	if err != nil {
		return nil, err
	}
	size := picture.Rect.Size()
	if err := checkPictureSize(size.X, size.Y); err != nil {
		return nil, err
	}
	const atBits = 16
	hasAlpha := data[atBits] == 32
	cells := cellsOf(picture, func(c color.NRGBA) wpm.Flags {
		if hasAlpha && c.A != 0 {
			return textureFlags(c) | wpm.NoFloat | wpm.Blighted
		}
		return textureFlags(c) | wpm.NoFloat
	})
	return &wpm.File{Width: size.X, Height: size.Y, Cells: cells}, nil
}

func encodeEarlyPathing(pathing *wpm.File) ([]byte, error) {
	picture, err := draw(pathing, func(f wpm.Flags) color.NRGBA {
		full := func(flag wpm.Flags) uint8 { return uint8(f&flag/flag) * 255 }
		return color.NRGBA{full(wpm.NoWalk), full(wpm.NoFly), full(wpm.NoBuild), full(wpm.Blighted)}
	})
	if err != nil {
		return nil, err
	}
	return tga.Encode(picture)
}
