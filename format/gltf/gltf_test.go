package gltf

import (
	"bytes"
	"math"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

func encode(tb testing.TB, m *model.Model, opts Options) ([]byte, []string) {
	tb.Helper()
	var out bytes.Buffer
	notes, err := Encode(&out, m, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return out.Bytes(), notes
}

func TestRoundTripKeepsValuesAndOrder(t *testing.T) {
	m := formattest.Soup(200, 1e4)
	m.Triangles[3].Vertices[1].UV2[0] = 17
	for _, text := range []bool{false, true} {
		data, notes := encode(t, m, Options{Text: text})
		back, err := Decode(data, nil)
		if err != nil || !Detect(data) || !slices.Equal(back.Triangles, m.Triangles) || len(notes)+len(back.Notes) > 0 {
			t.Errorf("text %v: error %v, notes %q, or the triangles differ", text, err, notes)
		}
	}
}

func TestForbiddenValuesAreRepairedWithANote(t *testing.T) {
	m := formattest.Soup(1, 10)
	v := &m.Triangles[0].Vertices
	v[0].Normal, v[1].Normal, v[2].UV[0] = [3]float32{}, [3]float32{0, 0, 5}, float32(math.NaN())
	data, notes := encode(t, m, Options{})
	back, err := Decode(data, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := back.Triangles[0].Vertices
	if len(notes) != 2 || got[0].Normal != triple.Narrow(m.Triangles[0].Normal()) ||
		got[1].Normal != [3]float32{0, 0, 1} || got[2].UV[0] != 0 {
		t.Errorf("got %v with the notes %q", got, notes)
	}
}

// square has the corners of a unit floor, interleaved with normals, and then indices of one and two bytes.
const square = `{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"children":[1]},{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"NORMAL":1},"indices":2}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":0,"byteOffset":12,"componentType":5120,"normalized":true,"count":4,"type":"VEC3"},
{"bufferView":1,"componentType":5121,"count":6,"type":"SCALAR"},
{"bufferView":1,"byteOffset":6,"componentType":5123,"count":4,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":64,"byteStride":16},{"buffer":0,"byteOffset":64,"byteLength":14}],
"buffers":[{"byteLength":78,"uri":"a%20b.bin"}]}`

func squareFolder() fstest.MapFS {
	var data []byte
	for _, p := range [][3]float32{{0, 0, 0}, {0, 0, 1}, {1, 0, 1}, {1, 0, 0}} {
		for _, x := range p {
			data = le.AppendUint32(data, math.Float32bits(x))
		}
		data = append(data, 0, 127, 0, 0)
	}
	return fstest.MapFS{"a b.bin": {Data: append(data, 0, 1, 2, 0, 2, 3, 0, 0, 1, 0, 3, 0, 2, 0)}}
}

func decodeSquare(changes ...string) (*model.Model, error) {
	return Decode([]byte(strings.NewReplacer(changes...).Replace(square)), squareFolder())
}

func TestLayoutsAndTransforms(t *testing.T) {
	near := func(a, b [3]float64) bool { return math.Abs(a[0]-b[0])+math.Abs(a[1]-b[1])+math.Abs(a[2]-b[2]) < 1e-6 }
	up := [3]float64{0, 1, 0}
	for name, c := range map[string]struct {
		changes        []string
		corner, facing [3]float64 // where (1, 0, 1) goes, in the game's axes
	}{
		"list":     {nil, [3]float64{1, 0, -1}, up},
		"strip":    {[]string{`"indices":2`, `"indices":3,"mode":5`}, [3]float64{1, 0, -1}, up},
		"fan":      {[]string{`"indices":2`, `"mode":6`}, [3]float64{1, 0, -1}, up},
		"mirrored": {[]string{`"mesh":0`, `"mesh":0,"scale":[-2,1,1]`}, [3]float64{-2, 0, -1}, up},
		"matrix": {[]string{`"mesh":0`, `"mesh":0,"matrix":[1,1,0,0, 0,1,0,0, 0,0,1,0, 5,6,7,1]`},
			[3]float64{6, 7, -8}, [3]float64{-math.Sqrt2 / 2, math.Sqrt2 / 2, 0}},
		"nested": {[]string{`"children":[1]`, `"children":[1],"rotation":[0.7071,0,0,0.7071],"translation":[0,10,0]`,
			`"mesh":0`, `"mesh":0,"scale":[2,1,3],"translation":[0,1,0]`}, [3]float64{2, 7, -1}, [3]float64{0, 0, -1}},
	} {
		m, err := decodeSquare(c.changes...)
		if err != nil || len(m.Triangles) != 2 {
			t.Fatalf("%s: %v, %v", name, m, err)
		}
		for _, triangle := range m.Triangles {
			if !near(triangle.Normal(), c.facing) || !near(triple.Widen(triangle.Vertices[0].Normal), c.facing) {
				t.Errorf("%s: %v does not face %v", name, triangle, c.facing)
			}
		}
		if !slices.ContainsFunc(m.Triangles[1].Vertices[:],
			func(v model.Vertex) bool { return near(v.Position, c.corner) }) {
			t.Errorf("%s: %v has no corner at %v", name, m.Triangles[1], c.corner)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		kind           error
		text, from, to string
	}{
		{format.ErrUnsupported, "draco", `"scenes"`, `"extensionsRequired":["KHR_draco_mesh_compression"],"scenes"`},
		{format.ErrUnsupported, "version 2", `"2.0"`, `"1.0"`},
		{format.ErrMalformed, "sparse", `"count":6`, `"count":6,"sparse":{}`},
		{format.ErrUnsupported, "folder", `a%20b.bin`, `%2e%2e/a%20b.bin`},
		{format.ErrUnsupported, "folder", `a%20b.bin`, `file:a.bin`},
		{format.ErrMalformed, "missing", `a%20b.bin`, `c.bin`},
		{format.ErrMalformed, "ancestor", `"mesh":0`, `"children":[0]`},
		{format.ErrMalformed, "mesh -1", `"mesh":0`, `"mesh":-1`},
		{format.ErrMalformed, "past the end", `"count":6`, `"count":4000000000`},
		{format.ErrMalformed, "cannot be", `"count":6`, `"count":-6`},
		{format.ErrMalformed, "whole triangles", `"count":6`, `"count":5`},
		{format.ErrMalformed, "vertex 3", `"count":4,"type":"VEC3"`, `"count":3,"type":"VEC3"`},
		{format.ErrMalformed, "stride", `"byteStride":16`, `"byteStride":4`},
		{format.ErrMalformed, "not finite", `"mesh":0`, `"mesh":0,"rotation":[0,0,0,0]`},
		{format.ErrOverLimit, "beyond", `"mesh":0`, `"mesh":0,"scale":[1e30,1,1]`},
	} {
		_, err := decodeSquare(c.from, c.to)
		formattest.WantError(t, err, c.kind, c.text)
	}
}

func TestCutAtEveryLength(t *testing.T) {
	for _, text := range []bool{false, true} {
		data, _ := encode(t, formattest.Soup(2, 10), Options{Text: text})
		for n := range len(data) {
			cut := slices.Clone(data[:n])
			if !text && n >= 12 && n%2 == 0 {
				le.PutUint32(cut[8:], uint32(n))
			}
			if _, err := Decode(cut, nil); !formattest.Refused(t, err) {
				t.Fatalf("text %v: a cut at %d is accepted", text, n)
			}
		}
	}
}

func FuzzDecode(f *testing.F) {
	data, _ := encode(f, formattest.Soup(2, 10), Options{})
	f.Add(data)
	f.Add([]byte(square))
	f.Add([]byte(strings.Replace(posable(), `"mesh":0`, `"mesh":0,"skin":1,"weights":[1]`, 1)))
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := Decode(data, squareFolder())
		if formattest.Refused(t, err) {
			return
		}
		again, _ := encode(t, m, Options{})
		if back, err := Decode(again, nil); err != nil || len(back.Triangles) != len(m.Triangles) {
			t.Errorf("a round trip fails: %v", err)
		}
	})
}
