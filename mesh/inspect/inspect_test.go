package inspect

import (
	"math"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func vec(x, y, z float64) mesh.Vec { return mesh.Vec{X: x, Y: y, Z: z} }

// field is level ground of squares 10 wide.
func field(x, y, z float64, columns, rows int) (triangles []mesh.Triangle) {
	for i := range columns * rows {
		left, near := x+float64(i%columns)*10, z+float64(i/columns)*10
		a, b, c, d := vec(left, y, near), vec(left, y, near+10), vec(left+10, y, near+10), vec(left+10, y, near)
		triangles = append(triangles, mesh.Triangle{a, b, c}, mesh.Triangle{a, c, d})
	}
	return triangles
}

func meshOf(parts ...[]mesh.Triangle) *mesh.Mesh {
	return must(mesh.New(slices.Concat(parts...), mesh.Options{}))
}

func codes(findings []finding.Finding) string {
	var all []string
	for _, f := range findings {
		all = append(all, f.Code)
	}
	return strings.Join(all, " ")
}

func turned(triangles []mesh.Triangle, from, to int) []mesh.Triangle {
	for i := from; i < to; i++ {
		slices.Reverse(triangles[i][:])
	}
	return triangles
}

func TestFaults(t *testing.T) {
	ground := field(0, 0, 0, 3, 3)
	for want, m := range map[string]*mesh.Mesh{
		"": meshOf(ground,
			turned(field(0, 0, 0, 3, 3), 0, 18), turned(field(0, 30, 0, 3, 3), 0, 18)),
		"degenerate-triangle":      meshOf(ground, []mesh.Triangle{{vec(0, 0, 0), vec(1, 1, 1), vec(2, 2, 2)}}),
		"repeated-triangle":        meshOf(ground, []mesh.Triangle{{ground[0][1], ground[0][2], ground[0][0]}}),
		"flipped-triangle":         meshOf(turned(field(0, 0, 0, 3, 3), 8, 10)),
		"overlapping-triangles":    meshOf(ground, field(4, 0, 3, 1, 1)),
		"t-junction stitched-seam": meshOf(ground, field(30, 0, 5, 1, 1)),
		"island":                   meshOf(ground, field(0, 30, 0, 3, 3)),
		"small-island":             meshOf(field(0, 0, 0, 20, 20), field(-50, 0, 0, 1, 1)),
		"no-ground":                meshOf(turned(field(0, 0, 0, 1, 1), 0, 2)),
	} {
		if got := codes(illustrated(t, m, Options{})); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// followAdvice stitches the whole mesh as each near miss suggests, and expects a direct way across it.
func followAdvice(t *testing.T, m *mesh.Mesh, findings []finding.Finding) (followed int) {
	t.Helper()
	for _, f := range findings {
		if !strings.HasPrefix(f.Code, "near-miss") {
			continue
		}
		s := must(navmesh.Stitch(m, navmesh.Options{Gap: f.Details["gap"], Step: f.Details["step"]}))
		from, _ := s.Closest(vec(f.Position[0], f.Position[1], f.Position[2]))
		to, _ := s.Closest(vec(f.Also[0][0], f.Also[0][1], f.Also[0][2]))
		if _, length, ok := s.Path(nil, from, to); !ok || length > 2*f.Radius {
			t.Errorf("%s: the way across is then %v long (found: %v)", f.Message, length, ok)
		}
		followed++
	}
	return followed
}

func TestAdviceJoinsNearMisses(t *testing.T) {
	for _, offset := range []mesh.Vec{
		vec(0.3, 0, 0), vec(0, 1.5, 0), vec(0.0123, -0.7, 3), vec(-4, 1, 2), vec(0.45, 0, 7),
	} {
		m := meshOf(field(0, 0, 0, 3, 3), field(30+offset.X, offset.Y, offset.Z, 2, 2))
		findings := illustrated(t, m, Options{})
		if followAdvice(t, m, findings) != 1 || math.Abs(findings[0].Details["area"]-400) > 0.01 ||
			findings[0].Details["gap"] > 1.15*max(0, offset.X) ||
			findings[0].Details["step"] > 1.15*math.Abs(offset.Y) {
			t.Errorf("offset %v: %+v", offset, findings)
		}
	}
}

func TestNearMissesAreRankedByStake(t *testing.T) {
	m := meshOf(field(0, 0, 0, 5, 5), field(50.1, 0, 0, 1, 1), field(-30.4, 0, 0, 3, 3))
	if findings := illustrated(t, m, Options{}); followAdvice(t, m, findings) != 2 || findings[0].Details["area"] < 899 {
		t.Errorf("%+v", findings)
	}
	m = meshOf(field(0, 0, 0, 1, 80), field(10.2, 0, 0, 1, 80), field(0, 0, 800, 2, 1))
	findings := illustrated(t, m, Options{})
	if followAdvice(t, m, findings) != 1 || findings[0].Code != "near-miss-detour" ||
		findings[0].Details["detour"] < 1550 {
		t.Errorf("%+v", findings)
	}
}

func TestStoredFaults(t *testing.T) {
	m, source := meshOf(field(0, 0, 0, 30, 30)), &model.Model{}
	for _, triangle := range m.Triangles() {
		var next model.Triangle
		for k, p := range triangle {
			next.Vertices[k].Position = [3]float64(position(p))
		}
		source.Triangles = append(source.Triangles, next)
	}
	for _, c := range []struct {
		want   string
		damage func(f *wm.File)
	}{
		{"", func(*wm.File) {}},
		{"wrong-plane", func(f *wm.File) { f.Triangles[5].Plane[3] = 2 }},
		{"wrong-plane", func(f *wm.File) { f.Triangles[5].Plane[1] = -1 }},
		{"wrong-plane", func(f *wm.File) { f.Triangles[5].Plane = [4]float32{} }},
		{"wrong-plane", func(f *wm.File) { f.Triangles[5].Plane[3] = float32(math.NaN()) }},
		{"wrong-sphere", func(f *wm.File) { f.Triangles[5].Sphere[0] += 9 }},
		{"tree-missing", func(f *wm.File) { f.Nodes[1].Triangles = f.Nodes[1].Triangles[1:] }},
		{"tree-extra", func(f *wm.File) { f.Nodes[1].Triangles = append(f.Nodes[1].Triangles, 1799) }},
		{"tree-box tree-extra", func(f *wm.File) { f.Nodes[1].Max[0]-- }},
		{"tree-zero-count", func(f *wm.File) { f.Nodes[0].Count = 0 }},
		{"tree-count", func(f *wm.File) { f.Nodes[0].Count = 7 }},
		{"tree-leaves", func(f *wm.File) { f.Leaves = 1 }},
	} {
		file := must(wm.Build(source))
		c.damage(file)
		if got := codes(illustrated(t, m, Options{Stored: file})); got != c.want {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}

func TestPoints(t *testing.T) {
	points, _, err := DecodePoints("p.csv",
		[]byte("id,x,y,z\na,5,0,5\nb,9,0,9\nhigh,5,8,5\nlow,5,-3,5\nout,-7,0,5\nroof,5,30,5\n"))
	if err != nil {
		t.Fatal(err)
	}
	points = append(points, Point{Name: "circle", Position: vec(-7, 0, 5), Radius: 8})
	findings := illustrated(t, meshOf(field(0, 0, 0, 3, 3), field(0, 30, 0, 1, 1)), Options{Points: points})
	got := codes(findings)
	if got != "point-off-ground point-floating point-buried point-cut-off island point-partly-off" {
		t.Fatal(got)
	}
	for i, want := range []string{"out is 7 from", "high is 8 above", "low is 3 below", "roof"} {
		if !strings.Contains(findings[i].Message, want) {
			t.Errorf("%q lacks %q", findings[i].Message, want)
		}
	}
}

func TestSpawnsFollowTheServer(t *testing.T) {
	const ordinary, bosses = "Z001_SUMMONMONSTER.WREGION", "bosses/z001_summonbossmonster.wregion"
	m := meshOf(field(0, 0, 0, 3, 3), field(0, 30, 0, 1, 1))
	for _, c := range []struct {
		file         string
		x, y, radius int
		want         string
	}{
		{ordinary, 15, 8, 0, "island"},
		{"boss/" + ordinary, 15, -8, 4, "island"},
		{ordinary, 5, 30, 0, "island"}, // it lands on the first floor, not on the roof
		{ordinary, -7, 0, 8, "island point-partly-off"},
		{ordinary, -7, 0, 0, "point-off-ground island"},
		{bosses, 15, 0, 4, "island"},
		{bosses, 15, 8, 4, "point-floating island"},
		{bosses, 15, -8, 0, "point-buried island"},
		{bosses, 5, 30, 4, "point-cut-off island"},
		{bosses, -7, 0, 8, "point-off-ground island"},
	} {
		data := wartest.Pack(2, 0, 1, 0, 1, 25, 0, 25, 0, 0, 1, 0, 1, c.x, c.y, 5, c.radius)
		points, _, err := DecodePoints(c.file, data)
		if got := codes(illustrated(t, m, Options{Points: points})); err != nil || got != c.want {
			t.Errorf("%+v: got %q, %v", c, got, err)
		}
	}
}

func fan(n int, peak float64) (triangles []mesh.Triangle) {
	rim := func(i int) mesh.Vec {
		sin, cos := math.Sincos(2 * math.Pi * float64(i%n) / float64(n))
		return vec(1000*sin, 0, 1000*cos)
	}
	for i := range n {
		triangles = append(triangles, mesh.Triangle{vec(0, peak, 0), rim(i), rim(i + 1)})
	}
	return triangles
}

func TestAwkwardShapes(t *testing.T) {
	cone := meshOf(fan(20_000, 0))
	if got := codes(must(Check(cone, Options{}))); got != "" {
		t.Errorf("a fan has %s", got)
	}
	if _, d, err := Diff(cone, meshOf(fan(20_000, 3)), 0); err != nil || d.Rise != 3 || d.Lost+d.Gained > 0 {
		t.Errorf("a raised fan: %v", err)
	}
	one := field(0, 0, 0, 1, 1)[:1]
	copies := meshOf(slices.Repeat(one, 10_000))
	if findings := must(Check(copies, Options{})); len(findings) != 1 || findings[0].Details["count"] != 9999 {
		t.Errorf("copies have %v", findings)
	}
	var tower []mesh.Triangle
	for i := range 200 {
		tower = append(tower, field(0, float64(i), 0, 1, 1)[0])
	}
	if _, _, err := Diff(copies, meshOf(tower), 0); err == nil {
		t.Error("a tower of 200 floors is within the limit")
	}
}

func TestShippedZones(t *testing.T) {
	for _, pattern := range []string{"Z037", "Z07?", "Z088", "Z1[02]4", "Z145"} {
		for _, name := range realdata.Glob(t, "zones/"+pattern+".WM") {
			file := must(wm.Decode(realdata.Read(t, "zones/"+filepath.Base(name))))
			triangles := make([]mesh.Triangle, len(file.Triangles))
			for i, stored := range file.Triangles {
				for k, v := range stored.Vertices {
					triangles[i][k] = widen(v.Position[:])
				}
			}
			m := meshOf(triangles)
			findings := illustrated(t, m, Options{Options: navmesh.Options{Gap: 0.1, Step: 5}, Stored: file})
			followAdvice(t, m, findings)
			if finding.Fails(findings, finding.Error) || len(findings) > 12 {
				t.Errorf("%s: %s", name, codes(findings))
			}
		}
	}
}

func TestSpawnFileWithoutItsExtension(t *testing.T) {
	data := append([]byte{1, 0, 0, 0}, make([]byte, 24)...)
	if points, _, err := DecodePoints("071.npc", data); len(points) != 1 || err != nil {
		t.Errorf("got %v, %v", points, err)
	}
	if _, _, err := DecodePoints("071", data); err == nil || !strings.Contains(err.Error(), "known by its extension") {
		t.Errorf("got %v", err)
	}
}
