package meshopt

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
)

type sample struct {
	Layout
	Stream, Want []byte
}

// samples were encoded, and decoded again, by meshoptimizer: see bench/node/meshopt-streams.ts.
func samples(tb testing.TB) (all []sample) {
	text, err := os.ReadFile("testdata/streams.json")
	if err != nil {
		tb.Fatal(err)
	}
	if err := json.Unmarshal(text, &all); err != nil || len(all) == 0 {
		tb.Fatalf("%d samples: %v", len(all), err)
	}
	return all
}

func TestStreamsDecodeAsInMeshoptimizer(t *testing.T) {
	for i, s := range samples(t) {
		got, err := Decode(s.Stream, s.Layout)
		if err != nil || !bytes.Equal(got, s.Want) {
			t.Errorf("sample %d, %+v: the bytes differ, or %v", i, s.Layout, err)
		}
	}
}

func TestCutStreamsAreRefused(t *testing.T) {
	for i, s := range samples(t) {
		for length := range s.Stream {
			if _, err := Decode(s.Stream[:length], s.Layout); err == nil {
				t.Fatalf("sample %d passes with %d of %d bytes", i, length, len(s.Stream))
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, s := range samples(f) {
		f.Add(s.Stream, s.Mode, s.Filter, uint16(s.Count), uint16(s.Stride))
	}
	f.Fuzz(func(t *testing.T, stream []byte, mode, filter string, count, stride uint16) {
		out, err := Decode(stream, Layout{mode, filter, int(count), int(stride)})
		if err == nil && len(out) != int(count)*int(stride) {
			t.Errorf("%d bytes for %d elements of %d", len(out), count, stride)
		}
	})
}
