package wpm

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

// sample returns a file with count cells, which run through all byte values.
func sample(version, width, height uint32, count int) []byte {
	data := []byte("MP3W")
	for _, field := range []uint32{version, width, height} {
		data = binary.LittleEndian.AppendUint32(data, field)
	}
	for i := range count {
		data = append(data, byte(i))
	}
	return data
}

func roundTrip(t *testing.T, data []byte) *File {
	t.Helper()
	f, err := Decode(data)
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := Encode(&out, f); err != nil || !bytes.Equal(out.Bytes(), data) || !Detect(data) {
		t.Fatalf("the file does not come back the same (error: %v)", err)
	}
	return f
}

func TestEveryByteIsKept(t *testing.T) {
	f := roundTrip(t, sample(7, 32, 8, 256))
	if f.Version != 7 || f.Width != 32 || f.Height != 8 || f.Cells[0x91] != NoAmphibious|Unused10|Unused01 {
		t.Errorf("got %+v", f)
	}
	roundTrip(t, sample(0, 0, 0, 0))
}

func TestRealFiles(t *testing.T) {
	for _, file := range realdata.Glob(t, "wpm/*.wpm") {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		roundTrip(t, data)
	}
}

func TestFlags(t *testing.T) {
	for f, want := range map[Flags]string{
		0x00: "walk fly build float amphibious",
		0x11: "walk fly build float amphibious",
		0x40: "walk fly build amphibious",
		0x60: "walk fly build blight amphibious",
		0x0A: "fly float amphibious",
		0x4A: "fly",
		0x80: "walk fly build float",
		0xCE: "",
	} {
		var got []string
		names := strings.Fields("walk fly build blight float amphibious")
		for i, set := range []bool{
			f.Walkable(), f.Flyable(), f.Buildable(), f.Blight(), f.Floatable(), f.Amphibious(),
		} {
			if set {
				got = append(got, names[i])
			}
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%#02x: got %v, want %s", f, got, want)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, test := range []struct {
		data []byte
		kind error
		text string
	}{
		{[]byte("W3E!"), format.ErrMalformed, `byte 0: a pathing map starts with "MP3W", not "W3E!"`},
		{sample(0, 4, 4, 15), format.ErrMalformed, "byte 31: the file ends after 15 of the 4 x 4 cells"},
		{sample(0, 4, 4, 17), format.ErrMalformed,
			"byte 32: the header declares 4 x 4 = 16 cells, but the file holds 17"},
		{sample(0, 1<<16, 1<<16, 0), format.ErrMalformed, "ends after 0"},
		{sample(0, 0, 1<<32-1, 0), format.ErrOverLimit, "byte 8: the map has 0 x 4294967295 cells"},
	} {
		if _, err := Decode(test.data); !errors.Is(err, test.kind) || !strings.Contains(err.Error(), test.text) {
			t.Errorf("got %v, want %s", err, test.text)
		}
	}
}

func TestCutFiles(t *testing.T) {
	data := sample(0, 5, 3, 15)
	for n := range data {
		if _, err := Decode(data[:n]); !errors.Is(err, format.ErrMalformed) {
			t.Errorf("cut at %d: got %v", n, err)
		}
	}
}

func TestEncodeRefusesWrongSizes(t *testing.T) {
	for _, f := range []File{{Width: 2, Height: 2}, {Width: -1, Height: -1, Cells: []Flags{0}}, {Width: MaxSide + 1}} {
		if Encode(io.Discard, &f) == nil {
			t.Errorf("%+v was written", f)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(sample(0, 4, 3, 12))
	f.Add(sample(1, 0, 0, 0))
	f.Fuzz(func(t *testing.T, data []byte) {
		var refusal *format.Error
		if _, err := Decode(data); !errors.As(err, &refusal) {
			roundTrip(t, data)
		}
	})
}
