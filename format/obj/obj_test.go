package obj

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
	"walkmap.example/walkmap/internal/testutil/formattest"
)

const (
	corners = "v 0 0 0\nv 0 0 10\nv 10 0.5 0\n"
	simple  = corners + "f 1 2 3\n"
)

func decode(tb testing.TB, text string) *model.Model {
	tb.Helper()
	m, err := Decode([]byte(text))
	if err != nil || !Detect([]byte(text)) {
		tb.Fatalf("%.200q: error %v, or not detected", text, err)
	}
	return m
}

func encode(tb testing.TB, m *model.Model, opts Options) string {
	tb.Helper()
	var out bytes.Buffer
	if err := Encode(&out, m, opts); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

var dialects = map[string]string{
	"Blender": "# Blender\nmtllib a b.mtl\no Plane\n" + corners +
		"vn -0.0 1.0 0\nvt 0 0\ns off\nusemtl Material.001\nf 1/1/1 2/1/1 3/1/1\nl 1 2\n",
	"3ds Max": "# 3ds Max\r\n\r\nv  0.0 0.0 0.0\r\nv  0 0 1.0e+001\r\nv  10 .5 -0\r\nvn -1.#IND 1.#QNAN 0\r\n" +
		"vt 0 0 0\r\ng Box\r\nusemtl Material__#25\r\nf -3/-1/-1 -2/-1/-1 -1/-1/-1 \r\n",
	"MeshLab":    "####\nvn 0 1 0\nv 0 0 0 0.75 0.75 0.75\nv 0 0 1E1 1 1 1\nv +10 5e-1 0 1 1 1\nf 1//1 2//1 3//1",
	"continued":  "v 0 0 \\\n 0\nv 0\\\r\n0 10 # comment \\\nv\t10\t0.5\t0\nf 1 \\ \n2 \\\n3",
	"Shift JIS":  corners + "usemtl \x95\x5c\nf 1 2 3\n",
	"old Mac":    strings.ReplaceAll(simple, "\n", "\r") + "\x1a",
	"UTF-8":      "\ufeff" + simple,
	"UTF-16":     "\xff\xfe" + strings.Join(strings.Split(simple, ""), "\x00") + "\x00",
	"face first": "f 1/ 2// 3/0/0\n" + corners,
}

func TestDialects(t *testing.T) {
	for name, text := range dialects {
		if got := encode(t, decode(t, text), Options{Plain: true}); got != simple {
			t.Errorf("%s gives %q", name, got)
		}
	}
	if notes := decode(t, dialects["3ds Max"]+"shine 3\n").Notes; len(notes) != 2 {
		t.Errorf("got the notes %q, want one on normals and one on the statement", notes)
	}
}

func TestMissingNormalsAndUVsAreIgnored(t *testing.T) {
	for face, dangling := range map[string]string{
		"f 1//1 2//2 3//3": "3 ", "f 1/1 2/2 3/3": "3 ", "f 1/-1/-1 2/-1/-1 3/-1/-1": "6 ",
		"vn 0 1 0\nf 1//1 2//1 3//2": "1 ",
	} {
		m := decode(t, corners+face)
		last := m.Triangles[0].Vertices[2]
		if last != (model.Vertex{Position: [3]float64{10, 0.5, 0}}) || len(m.Notes) != 1 ||
			!strings.HasPrefix(m.Notes[0], dangling) {
			t.Errorf("%q: the last corner is %v, with the notes %q", face, last, m.Notes)
		}
	}
}

func TestErrorsNameTheLine(t *testing.T) {
	for line, text := range map[string]string{
		"v 1 2": "needs 3", "v 1 2,5 3": "not a number", "v 1 nan 3": "not finite",
		"v 1e999 0 0": "not finite", "f 1 2": "needs 3",
		"f 0 1 2": "vertex 0", "f 1 2 4": "vertex 4", "f 1 2 -4": "vertex -4", "f 1 2 x": "not a corner",
		"f 1 2 3///1": "not a corner", "1 2 3": "no OBJ statement",
		"v 0 -0,25 0": "decimal comma", "vt 0,5 1": "decimal comma", "vn 0 1,0E+000 0": "decimal comma",
		"v 1.234,5 0 0": "decimal comma",
	} {
		_, err := Decode([]byte(simple + line))
		formattest.WantError(t, err, format.ErrMalformed, "line 5: ")
		formattest.WantError(t, err, format.ErrMalformed, text)
	}
	_, err := Decode([]byte(simple + "surf 0 1 0 1"))
	formattest.WantError(t, err, format.ErrUnsupported, "free-form")
	_, err = Decode([]byte(simple + "f" + strings.Repeat(" 1", MaxCorners+1)))
	formattest.WantError(t, err, format.ErrOverLimit, "corners")
}

func TestRoundTripKeepsValuesAndOrder(t *testing.T) {
	m := formattest.Soup(300, 1e4)
	// Its shortest form does not survive rounding twice.
	m.Triangles[0].Vertices[0].Position[0] = float64(math.Float32frombits(0x15ae43fd))
	back := decode(t, encode(t, m, Options{}))
	for i := range back.Triangles {
		for k := range 3 {
			p := &back.Triangles[i].Vertices[k].Position
			*p = triple.Widen(triple.Narrow(*p))
		}
	}
	if !slices.Equal(back.Triangles, m.Triangles) {
		t.Error("float32 values change")
	}
	plain := encode(t, m, Options{Plain: true})
	if !regexp.MustCompile(`^(v \S+ \S+ \S+\n)+(f \d+ \d+ \d+\n)+$`).MatchString(plain) {
		t.Errorf("plain output is %.200q", plain)
	}
	m.Triangles[1].Vertices[0].Position[0] = math.Pi
	if !slices.Equal(decode(t, encode(t, m, Options{})).Triangles, m.Triangles) {
		t.Error("float64 values change")
	}
}

func TestMaterialsBecomeTextureIndices(t *testing.T) {
	text := corners
	for _, name := range []string{"grass", "texture_0", "texture_5.001", "old rock", "grass", "texture_-2"} {
		text += "usemtl " + name + "\nf 1 2 3\n"
	}
	var got []int32
	for _, triangle := range decode(t, text).Triangles {
		got = append(got, triangle.Texture)
	}
	if want := []int32{1, 0, 5, 2, 1, -2}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// A polygon is covered exactly if its triangles all turn its way, since their signed areas add up to its own.
func TestPolygonsAreCoveredExactly(t *testing.T) {
	polygons := [][][2]float64{
		{{0, 0}, {1, 0}, {2, 0}, {2, 1}, {1, 1}, {1, 2}, {0, 2}, {0, 1}},
		{{0, 0}, {9, 0}, {9, 9}, {0, 9}, {0, 0}, {3, 3}, {3, 6}, {6, 6}, {6, 3}, {3, 3}}, // with a hole
	}
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		polygon := make([][2]float64, 4+random.IntN(30))
		for i := range polygon {
			y, x := math.Sincos(2 * math.Pi * float64(i) / float64(len(polygon)))
			radius := 0.1 + random.Float64()
			polygon[i] = [2]float64{radius * x, radius * y}
		}
		polygons = append(polygons, polygon)
	}
	for n, polygon := range polygons {
		for axis, form := range []string{"v 7 %v %v\n", "v %[2]v 7 %[1]v\n", "v %v %v 7\n"} {
			text, face, want := "", "f", 0.0
			for i, p := range polygon {
				q := polygon[(i+1)%len(polygon)]
				text = text + fmt.Sprintf(form, p[0], p[1])
				face = face + fmt.Sprint(" ", i+1)
				want = want + p[0]*q[1] - p[1]*q[0]
			}
			got, u, v := 0.0, (axis+1)%3, (axis+2)%3
			for _, triangle := range decode(t, text+face).Triangles {
				a, b, c := triangle.Vertices[0].Position, triangle.Vertices[1].Position, triangle.Vertices[2].Position
				got += math.Abs((b[u]-a[u])*(c[v]-a[v]) - (b[v]-a[v])*(c[u]-a[u]))
			}
			if math.Abs(got-want) > 1e-9 {
				t.Fatalf("polygon %d, axis %d: the triangles cover %v, want %v", n, axis, got/2, want/2)
			}
		}
	}
}

// Text has no length to check, so a cut after a whole face is a valid file.
func TestCutAtEveryLength(t *testing.T) {
	text := encode(t, formattest.Soup(1, 10), Options{})
	for n := range len(text) {
		if _, err := Decode([]byte(text[:n])); !formattest.Refused(t, err) && n <= strings.LastIndex(text, " ") {
			t.Errorf("%q is accepted", text[:n])
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, text := range dialects {
		f.Add([]byte(text))
	}
	f.Add([]byte(corners + "v 2 0 2\nf 1 2 4 3 1 4\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		Detect(data)
		m, err := Decode(data)
		if !formattest.Refused(t, err) && len(decode(t, encode(t, m, Options{})).Triangles) != len(m.Triangles) {
			t.Error("a round trip changes the count of triangles")
		}
	})
}
