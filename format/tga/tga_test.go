package tga

import (
	"bytes"
	"errors"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

const red, blue = "\x00\x00\xFF", "\xFF\x00\x00"

// forms are all the same 2 x 2 picture: blue at the top left, otherwise red.
var forms = map[string][]byte{
	"raw": wartest.Pack(header{
		Type: 2, Width: 2, Height: 2, Bits: 24, IDLength: 2,
	}, "id", red, red, blue, red),
	"top down": wartest.Pack(header{Type: 2, Width: 2, Height: 2, Bits: 32, Descriptor: 0x28},
		blue, "\xFF", red, "\xFF", red, "\xFF", red, "\xFF"),
	"right to left": wartest.Pack(header{
		Type: 2, Width: 2, Height: 2, Bits: 24, Descriptor: 0x10,
	}, red, red, red, blue),
	"run-length": wartest.Pack(header{Type: 10, Width: 2, Height: 2, Bits: 24}, "\x81", red, "\x01", blue, red),
	"run over rows": wartest.Pack(header{
		Type: 10, Width: 2, Height: 2, Bits: 24, Descriptor: 0x20,
	}, "\x00", blue, "\x82", red),
	"palette": wartest.Pack(header{
		Type: 1, Width: 2, Height: 2, Bits: 8, HasPalette: 1, PaletteFirst: 1, PaletteCount: 2, PaletteBits: 24,
	}, red, blue, "\x01\x01\x02\x01"),
}

func TestFormsAgree(t *testing.T) {
	for name, data := range forms {
		picture, err := Decode(data)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if got, _ := Encode(picture); !bytes.Equal(got, forms["top down"]) {
			t.Errorf("%s: pixels %v", name, picture.Pix)
		}
		for n := range data {
			if _, err := Decode(data[:n]); !errors.Is(err, format.ErrMalformed) {
				t.Errorf("%s cut to %d bytes: %v", name, n, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for want, h := range map[error]header{
		format.ErrOverLimit:   {Type: 10, Width: 5000, Height: 5000, Bits: 24},
		format.ErrUnsupported: {Type: 2, Width: 1, Height: 1, Bits: 16},
	} {
		if _, err := Decode(wartest.Pack(h, 0)); !errors.Is(err, want) {
			t.Errorf("%v, want %v", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, data := range forms {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if picture, err := Decode(data); err == nil {
			encoded, _ := Encode(picture)
			if again, err := Decode(encoded); err != nil || !bytes.Equal(again.Pix, picture.Pix) {
				t.Fatal("a round trip changes the picture", err)
			}
		}
	})
}
