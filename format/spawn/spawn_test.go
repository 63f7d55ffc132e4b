package spawn

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

func words(values ...int32) []byte {
	data, _ := binary.Append(nil, binary.LittleEndian, values)
	return data
}

func bits(v float64) int32 { return int32(math.Float32bits(float32(v))) }

var samples = []struct {
	decode func([]byte) ([]Spawn, error)
	data   []byte
	want   []Spawn
}{
	{DecodeRegions, words(2, 0, 91, 91, 5, -40, 3, 700, 80, 0, 7, 7, 1, 1, 2, 3, -1),
		[]Spawn{{91, [3]float64{-40, 3, 700}, 80}, {7, [3]float64{1, 2, 3}, 0}}},
	{DecodeSpots, words(1, 0, 86, bits(-1.5), bits(20), bits(580), bits(360)),
		[]Spawn{{86, [3]float64{-1.5, 20, 580}, 0}}},
}

func TestDecodeWholeAndCut(t *testing.T) {
	for _, s := range samples {
		if got, err := s.decode(s.data); err != nil || !slices.Equal(got, s.want) {
			t.Errorf("got %v, %v; want %v", got, err, s.want)
		}
		for n := range s.data {
			_, err := s.decode(s.data[:n])
			formattest.WantError(t, err, format.ErrMalformed, "byte")
		}
	}
	_, err := DecodeSpots(words(1, 0, 0, bits(math.NaN()), 0, 0, 0))
	formattest.WantError(t, err, format.ErrMalformed, "record 1")
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples {
		f.Add(s.data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, s := range samples {
			spawns, err := s.decode(data)
			if !formattest.Refused(t, err) && len(spawns) != int(binary.LittleEndian.Uint32(data)) {
				t.Errorf("%d spawns from % x", len(spawns), data[:4])
			}
		}
	})
}
