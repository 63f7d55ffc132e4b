package warcraft

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	imagedraw "image/draw"
	"image/png"
	"math"
	"reflect"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func everyByte() *wpm.File {
	pathing := &wpm.File{Width: 32, Height: 8}
	for i := range 256 {
		pathing.Cells = append(pathing.Cells, wpm.Flags(i))
	}
	return pathing
}

func TestPictureSurvivesEditors(t *testing.T) {
	data, _ := EncodePNG(everyByte())
	original, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	var palette color.Palette
	for _, flags := range everyByte().Cells {
		palette = append(palette, colorOf(^flags))
	}
	box, shifted := original.Bounds(), image.NewNRGBA(original.Bounds())
	for name, saved := range map[string]imagedraw.Image{
		"RGB":          image.NewRGBA(box),
		"16 bits":      image.NewNRGBA64(box),
		"palette":      image.NewPaletted(box, palette),
		"shifted RGBA": shifted,
	} {
		imagedraw.Draw(saved, box, original, image.Point{}, imagedraw.Src)
		if name == "shifted RGBA" {
			for i := range shifted.Pix {
				shifted.Pix[i] = uint8(min(255, max(0, int(shifted.Pix[i])+i%17-8)))
			}
		}
		var out bytes.Buffer
		_ = png.Encode(&out, saved)
		if got, err := DecodePNG(out.Bytes()); err != nil || !reflect.DeepEqual(got, everyByte()) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for n := range data {
		if _, err := DecodePNG(data[:n]); !errors.Is(err, format.ErrMalformed) {
			t.Fatalf("cut to %d bytes: %v", n, err)
		}
	}
	if r, g, b, _ := original.At(2, 7).RGBA(); r>>8 != 255 || g != 0 || b>>8 != 64 {
		t.Error("row 0 is not at the bottom")
	}
}

func TestPaintedColors(t *testing.T) {
	for c, want := range map[color.NRGBA]wpm.Flags{
		{0, 0, 0, 255}:       0x40,
		{0, 0, 255, 255}:     0x48,
		{255, 0, 255, 255}:   0xCA,
		{255, 255, 255, 255}: 0xCE,
		{255, 0, 191, 255}:   0x0A,
	} {
		if got, ok := flagsOf(c); !ok || got != want {
			t.Errorf("%v is %02X, want %02X", c, got, want)
		}
	}
	for _, c := range []color.NRGBA{{127, 0, 0, 255}, {16, 0, 0, 255}, {0, 0, 32, 255}, {0, 0, 0, 0}} {
		if _, ok := flagsOf(c); ok {
			t.Errorf("%v is accepted", c)
		}
	}
}

func TestShapes(t *testing.T) {
	m := load(t, wartest.NewScene(20, 20), Options{})
	for name, test := range map[string]struct {
		shape Shape
		cells bool
		has   func(x, y int) bool
	}{
		"rectangle": {Box(Point{128, 96}, Point{32, -500}), false, func(x, y int) bool {
			return 1 <= x && x <= 3 && y <= 2
		}},
		"cell rectangle": {Box(Point{2, 3}, Point{2, 5}), true, func(x, y int) bool {
			return x == 2 && 3 <= y && y <= 5
		}},
		"circle": {Circle(Point{9, 2}, 5), true, func(x, y int) bool { return (x-9)*(x-9)+(y-2)*(y-2) <= 25 }},
		"notched": {Polygon(Point{0, 0}, Point{10, 0}, Point{10, 10}, Point{5, 5}, Point{0, 10}),
			true, func(x, y int) bool {
				return x <= 10 && y <= max(x, 10-x)
			}},
	} {
		edited, _, err := m.Edit(Edit{
			Set: wpm.Blighted, Clear: wpm.NoFloat, Shapes: []Shape{test.shape}, Cells: test.cells,
		})
		if err != nil {
			t.Fatal(err)
		}
		for i, flags := range edited.Stored.Cells {
			if inside := test.has(i%20, i/20); inside && flags != wpm.Blighted || !inside && flags != wartest.Ground {
				t.Fatalf("%s: cell %d,%d is %02X", name, i%20, i/20, flags)
			}
		}
	}
	dot := []Shape{Circle(Point{}, 1)}
	for i, e := range []Edit{
		{Set: 2},
		{Shapes: dot},
		{Set: 2, Clear: 2, Shapes: dot},
		{Set: 2, Shapes: []Shape{Circle(Point{}, math.NaN())}},
		{Pathing: everyByte()},
	} {
		if _, _, err := m.Edit(e); err == nil {
			t.Errorf("edit %d is accepted", i)
		}
	}
}

func TestEditedArchive(t *testing.T) {
	early := wartest.Valley()
	early.Extra["war3map.wpm"] = nil
	early.Extra[earlyPathingFile], _ = encodeEarlyPathing(&early.Pathing)
	for _, s := range []*wartest.Scene{wartest.Valley(), early} {
		s.Extra["secret"], s.Extra["../out"], s.Extra["(listfile)"] = []byte("kept"), []byte("x"), []byte("..\\out\r\n")
		m := load(t, s, Options{})
		edited, changed, err := m.Edit(Edit{Set: wpm.Blighted, Shapes: []Shape{Box(Point{}, Point{64, 96})}})
		if err != nil || changed != 6 || !slices.Equal(m.Stored.Cells, s.Pathing.Cells) {
			t.Fatalf("%d cells changed, %v, or the original changed", changed, err)
		}
		archive, _, _ := edited.EncodeArchive()
		files, _ := Archive(archive)
		again, err := Load(files, Options{})
		if secret, _ := files.read("secret"); err != nil || string(secret) != "kept" ||
			!reflect.DeepEqual(again.Pathing, edited.Pathing) {
			t.Errorf("read back: %v, %q", err, secret)
		}
		var names []string
		notes, err := edited.Unpack(func(name string, _ []byte) error { names = append(names, name); return nil })
		if err != nil || len(names) != 5 || notes[len(notes)-1][:8] != "2 of the" {
			t.Errorf("unpacked %q, %q, %v", names, notes, err)
		}
	}
}

func TestUnpackPassesOverSounds(t *testing.T) {
	sound := wartest.Entry{Name: "a.wav", Content: make([]byte, 100),
		Flags: wartest.Compressed, Squeeze: func([]byte) []byte {
			return []byte{0x41, 0}
		}}
	files, _ := Archive(wartest.Archive(4, sound, wartest.Entry{Name: "(listfile)", Content: []byte(sound.Name)},
		wartest.Entry{Name: pathingFile, Content: wartest.Pack("MP3W", 0, 0, 0)}))
	m, err := Load(files, Options{})
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	notes, err := m.Unpack(func(name string, _ []byte) error { names = append(names, name); return nil })
	if err != nil || !slices.Equal(names, []string{pathingFile}) || len(notes) != 1 {
		t.Errorf("unpacked %q, %q, %v", names, notes, err)
	}
	if _, err := EncodePNG(m.Stored); !errors.Is(err, format.ErrUnsupported) {
		t.Errorf("a picture of no cells: %v", err)
	}
}

func FuzzDecodePNG(f *testing.F) {
	data, _ := EncodePNG(everyByte())
	f.Add(data)
	f.Fuzz(func(t *testing.T, data []byte) {
		if pathing, err := DecodePNG(data); err == nil && len(pathing.Cells) != pathing.Width*pathing.Height {
			t.Fatal("wrong number of cells")
		}
	})
}
