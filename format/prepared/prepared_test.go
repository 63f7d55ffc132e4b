package prepared

import (
	"bytes"
	"errors"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
)

func sample(tb testing.TB) (*File, []byte) {
	tb.Helper()
	f := &File{
		Description: Description{"wpm", "wpm", []string{"a note"}, []byte(`{"cells":true}`), []byte(`[{}]`), 7},
		Source:      []byte("the source"),
		Terrain:     bytes.Repeat([]byte{1}, Alignment),
		Derived:     []Section{{"empty", []byte{}}, {"source", bytes.Repeat([]byte{2}, Alignment+1)}},
	}
	data, err := Encode(f)
	if err != nil {
		tb.Fatal(err)
	}
	return f, data
}

func TestAFileComesBack(t *testing.T) {
	want, data := sample(t)
	checked := 0
	got, err := Decode(data, func(part []byte) { checked += len(part) })
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, %v", got, err)
	}
	if want := len(data) - headerSize - 5*entrySize; checked != want {
		t.Errorf("%d bytes were reported as checked, want %d", checked, want)
	}
	if offset := cap(data) - cap(got.Derived[1].Data); offset%Alignment != 0 {
		t.Errorf("a section starts at %d", offset)
	}
}

func TestEveryCutAndEveryFlippedBitIsRefused(t *testing.T) {
	_, data := sample(t)
	refused := func(data []byte, text string) bool {
		_, err := Decode(data, nil)
		_, ok := errors.AsType[*format.Error](err)
		return ok && strings.Contains(err.Error(), text)
	}
	for i := len(magic); i < len(data); i++ {
		if !refused(data[:i], "cut short") {
			t.Errorf("cut at %d", i)
		}
		for bit := range 8 {
			changed := slices.Clone(data)
			changed[i] ^= 1 << bit
			if !refused(changed, "damaged") {
				t.Errorf("bit %d of byte %d", bit, i)
			}
		}
	}
	if !refused(append(data, 0), "damaged") {
		t.Error("a byte after the end")
	}
}

func TestWhatALaterReleaseAddsIsNotPassedOver(t *testing.T) {
	data, err := writeSections([]Section{{descriptionName, []byte("{}")}, {sourceName, nil}, {"portals", nil}})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := Decode(data, nil); !errors.Is(err, format.ErrUnsupported) {
		t.Errorf("got %v", err)
	}
}

func sampleModel() *model.Model {
	v := model.Vertex{
		Position: [3]float64{0.1, -1e9, math.Pi}, Normal: [3]float32{1, 2, 3}, UV: [2]float32{4, 5}, UV2: [2]float32{6, 7},
	}
	return &model.Model{Triangles: []model.Triangle{{Texture: -3, Vertices: [3]model.Vertex{2: v}}, {}}}
}

func TestAModelComesBack(t *testing.T) {
	data := EncodeModel(sampleModel())
	if got, err := DecodeModel(data); err != nil || !reflect.DeepEqual(got, sampleModel()) {
		t.Errorf("got %+v, %v", got, err)
	}
	for i := range data {
		if _, err := DecodeModel(data[:i]); !errors.Is(err, format.ErrMalformed) {
			t.Errorf("cut at %d: got %v", i, err)
		}
	}
}

// FuzzDecode also mends the checksum of the directory, or no change there would get further.
func FuzzDecode(f *testing.F) {
	_, data := sample(f)
	f.Add(data)
	f.Add(EncodeModel(sampleModel()))
	f.Fuzz(func(t *testing.T, data []byte) {
		data = slices.Clone(data)
		if h, err := readHeader(data); err == nil {
			le.PutUint32(data[checksumStart:], checksum(data[checksumEnd:headerSize+entrySize*h.Sections], nil))
		}
		_, fileErr := Decode(data, nil)
		_, modelErr := DecodeModel(data)
		for _, err := range []error{fileErr, modelErr} {
			if _, ok := errors.AsType[*format.Error](err); err != nil && !ok {
				t.Fatalf("not a format.Error: %v", err)
			}
		}
	})
}
