package walkmap_test

import (
	"bytes"
	"testing"

	"walkmap.example/walkmap"
)

// zUpRamp rises from z = 0 to z = 3.
const zUpRamp = "v 0 0 0\nv 0 -4 0\nv 8 -4 3\nv 8 0 3\nf 1 2 3 4\n"

func encoded(t *testing.T, w *walkmap.World, extension string) []byte {
	t.Helper()
	var out bytes.Buffer
	if _, err := w.Encode(&out, extension); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestZUpTurnsEveryFormatAlike(t *testing.T) {
	source, turn := load(t, []byte(zUpRamp)), walkmap.Conversion{ZUp: true, Plain: true}
	want := must(source.Convert(turn))
	if spot := must(want.At(walkmap.XY(4, 2))); !spot.Walkable || want.Info().Bounds.Max != walkmap.XYZ(8, 3, 4) {
		t.Fatalf("got %+v within %v", spot, want.Info().Bounds)
	}
	// Writing negates Z, so the mirrored model gives a file with the numbers of the OBJ.
	mirrored := encoded(t, must(source.Convert(walkmap.Conversion{Mirror: true})), ".gltf")
	foreign := load(t, bytes.Replace(mirrored, []byte(`"walkmap"`), []byte(`"other"`), 1))
	for name, world := range map[string]*walkmap.World{
		"another program's glTF": foreign,
		"scaled first":           must(foreign.Convert(walkmap.Conversion{Scale: 1})),
		"mirrored first":         must(foreign.Convert(walkmap.Conversion{Mirror: true})),
		"walkmap's glTF":         load(t, encoded(t, source, ".glb")),
		"zone":                   load(t, encoded(t, source, ".WM")),
	} {
		got := must(world.Convert(turn))
		if text := encoded(t, got, ".obj"); !bytes.Equal(text, encoded(t, want, ".obj")) || len(got.Notes()) > 0 {
			t.Errorf("%s: got %s with the notes %q", name, text, got.Notes())
		}
	}
}

func TestConvertMovesBoundsAndFloors(t *testing.T) {
	world := load(t, []byte("v 0 1 0\nv 0 1 4\nv 2 1 0\nf 1 2 3\n"))
	for _, c := range []struct {
		conversion walkmap.Conversion
		high       walkmap.Point
		floors     int
	}{
		{walkmap.Conversion{Scale: 3}, walkmap.XYZ(6, 3, 12), 1},
		{walkmap.Conversion{Mirror: true}, walkmap.XYZ(2, 1, 0), 1},
		{walkmap.Conversion{Flip: true}, walkmap.XYZ(2, 1, 4), 0},
		{walkmap.Conversion{ZUp: true, Mirror: true}, walkmap.XYZ(2, 4, 1), 0},
		{walkmap.Conversion{Scale: 2, Surface: true}, walkmap.XYZ(4, 2, 8), 1},
	} {
		if info := must(world.Convert(c.conversion)).Info(); info.Bounds.Max != c.high || info.Floors != c.floors {
			t.Errorf("%+v: %d floors within %v", c.conversion, info.Floors, info.Bounds)
		}
	}
	if _, err := world.Convert(walkmap.Conversion{Scale: -1}); err == nil {
		t.Error("a negative scale was accepted")
	}
}
