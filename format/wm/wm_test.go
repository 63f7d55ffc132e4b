package wm

import (
	"bytes"
	"compress/zlib"
	"io"
	"math"
	"os"
	"reflect"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/testutil/formattest"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func sample() *File { return must(Build(formattest.Soup(6, 100))) }

func encode(f *File) []byte {
	var out bytes.Buffer
	return must(&out, Encode(&out, f)).Bytes()
}

func inflate(file []byte) []byte {
	return must(io.ReadAll(must(zlib.NewReader(bytes.NewReader(file[8:])))))
}

func wrap(payload []byte, declared int) []byte {
	var stream bytes.Buffer
	w := zlib.NewWriter(&stream)
	must(w.Write(payload))
	must(0, w.Close())
	return append(appendIntegers(nil, int32(declared), int32(stream.Len())), stream.Bytes()...)
}

func TestEveryFieldSurvivesInEveryContainer(t *testing.T) {
	f := sample()
	f.Triangles[0].Vertices[1].UV2, f.Triangles[1].Sphere, f.Leaves = [2]float32{3, 4}, [4]float32{}, 3
	f.Nodes[slices.IndexFunc(f.Nodes, func(n Node) bool { return n.HasList != 0 })].HasList = -7
	file := encode(f)
	for name, data := range map[string][]byte{
		"usual": file, "swapped": slices.Concat(file[4:8], file[:4], file[8:]), "bare": inflate(file),
	} {
		if got, err := Decode(data); err != nil || !Detect(data) || !reflect.DeepEqual(got, f) {
			t.Errorf("%s: detected %v, error %v, or the fields differ", name, Detect(data), err)
		}
	}
	for _, text := range []string{"", "v 0 0 0\nx^ 1 2 3\n", "type octile\nheight 1\nwidth 1\nmap\n.\n"} {
		if Detect([]byte(text)) {
			t.Errorf("%q is detected", text)
		}
	}
}

func TestCutAtEveryLength(t *testing.T) {
	file := encode(sample())
	payload := inflate(file)
	for n := range len(payload) {
		cuts := [][]byte{payload[:n], file[:min(n, len(file)-1)]}
		if n%11 == 0 {
			cuts = append(cuts, wrap(payload[:n], n), wrap(payload[:n], len(payload)))
		}
		for _, cut := range cuts {
			if _, err := Decode(cut); !formattest.Refused(t, err) {
				t.Fatalf("a cut at %d is accepted", n)
			}
		}
	}
}

func TestBadContentIsNeitherReadNorWritten(t *testing.T) {
	chain := make([]Node, MaxDepth+2)
	for i := range chain {
		chain[i].Children = [4]int32{int32(i + 1), NoChild, NoChild, NoChild}
	}
	chain[len(chain)-1].Children[0] = NoChild
	for _, c := range []struct {
		kind   error
		text   string
		damage func(*File)
	}{
		{format.ErrMalformed, "node 1: its child is the root", func(f *File) { f.Nodes[1].Children[0] = 0 }},
		{format.ErrMalformed, "node 1: it is reached twice", func(f *File) { f.Nodes[1].Children[0] = 1 }},
		{format.ErrMalformed, "node 1: it is reached twice", func(f *File) { f.Nodes[0].Children[2] = 1 }},
		{format.ErrMalformed, "child is node 9999", func(f *File) { f.Nodes[0].Children[3] = 9999 }},
		{format.ErrMalformed, "lists triangle 5", func(f *File) { f.Triangles = f.Triangles[:5] }},
		{format.ErrMalformed, "triangle 2: the coordinate NaN", func(f *File) {
			f.Triangles[2].Vertices[1].Position[1] = float32(math.NaN())
		}},
		{format.ErrOverLimit, "beyond", func(f *File) { f.Triangles[2].Vertices[1].Position[1] = 1e30 }},
		{format.ErrMalformed, "no root", func(f *File) { f.Nodes = nil }},
		{format.ErrOverLimit, "deeper", func(f *File) { f.Nodes = chain }},
	} {
		f := sample()
		c.damage(f)
		payload := f.appendPayload(nil)
		_, err := Decode(wrap(payload, len(payload)))
		formattest.WantError(t, err, c.kind, c.text)
		formattest.WantError(t, Encode(io.Discard, f), c.kind, c.text)
	}
}

func TestBadSizes(t *testing.T) {
	payload := inflate(encode(sample()))
	badSum := wrap(payload, len(payload))
	badSum[len(badSum)-1]++
	bomb := make([]byte, 1<<22)
	for text, data := range map[string][]byte{
		"checksum":                badSum,
		"longer than the header":  wrap(append(payload, 0), len(payload)),
		"follow the last node":    wrap(bomb, len(bomb)),
		"cannot hold":             wrap(payload, MaxPayload),
		"-1 triangles":            wrap(appendIntegers(nil, -1), 4),
		"2147483647 nodes":        wrap(appendIntegers(nil, 0, math.MaxInt32, 0), 12),
		"1000 triangle indices":   wrap(appendIntegers(nil, 0, 1, 1, 0, 0, 0, 0, 0, 0, 1000, 1, -1, -1, -1, -1), 60),
		"is cut short or damaged": badSum[:99],
	} {
		_, err := Decode(data)
		formattest.WantError(t, err, format.ErrMalformed, text)
	}
	_, err := Decode(wrap(bomb, MaxPayload+1))
	formattest.WantError(t, err, format.ErrOverLimit, "payload")
}

func TestRealZonesKeepTheirPayload(t *testing.T) {
	for _, name := range realdata.Glob(t, "zones/*.WM") {
		data := must(os.ReadFile(name))
		if !Detect(data) || !bytes.Equal(must(Decode(data)).appendPayload(nil), inflate(data)) {
			t.Errorf("%s is not detected, or changes", name)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(encode(sample()))
	f.Add(sample().appendPayload(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		Detect(data)
		file, err := Decode(data)
		if formattest.Refused(t, err) {
			return
		}
		file.GameHeight(0, 0, math.Inf(1))
		if !bytes.Equal(must(Decode(encode(file))).appendPayload(nil), file.appendPayload(nil)) {
			t.Error("a round trip changes the payload")
		}
	})
}

func BenchmarkDecode(b *testing.B) {
	data := realdata.Read(b, "zones/Z001.WM")
	for b.Loop() {
		must(Decode(data))
	}
}

// BenchmarkInflate is the floor for BenchmarkDecode.
func BenchmarkInflate(b *testing.B) {
	data := realdata.Read(b, "zones/Z001.WM")
	for b.Loop() {
		source, _, err := openPayload(data)
		must(io.Copy(io.Discard, must(source, err)))
	}
}
