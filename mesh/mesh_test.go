package mesh

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

func build(tb testing.TB, triangles []Triangle) *Mesh {
	tb.Helper()
	m, err := New(triangles, Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func between(a, b Vec, share float64) Vec {
	return Vec{a.X + (b.X-a.X)*share, a.Y + (b.Y-a.Y)*share, a.Z + (b.Z-a.Z)*share}
}

// terrain covers the square from at to at + n*side.
func terrain(random *rand.Rand, n int, at Vec, side, jitter float64) (triangles []Triangle) {
	points := make([]Vec, (n+1)*(n+1))
	for i := range points {
		x, z := float64(i%(n+1))+jitter*random.Float64(), float64(i/(n+1))+jitter*random.Float64()
		points[i] = Vec{at.X + x*side, at.Y + random.Float64()*side, at.Z + z*side}
	}
	for i := range n * n {
		k := i + i/n
		triangles = append(triangles, Triangle{points[k], points[k+n+1], points[k+1]},
			Triangle{points[k+1], points[k+n+1], points[k+n+2]})
	}
	return triangles
}

func fan(n int) (triangles []Triangle) {
	rim := func(i int) Vec {
		z, x := math.Sincos(2 * math.Pi * float64(i%n) / float64(n))
		return Vec{1000 * x, 0, 1000 * z}
	}
	for i := range n {
		triangles = append(triangles, Triangle{{0, 5, 0}, rim(i + 1), rim(i)})
	}
	return triangles
}

func shapes(n int) map[string][]Triangle {
	random := rand.New(rand.NewPCG(1, 2))
	point := func() Vec { return Vec{random.NormFloat64() * 50, random.NormFloat64(), random.NormFloat64() * 50} }
	var soup, slivers []Triangle
	for range n {
		a, b := point(), point()
		soup = append(soup, Triangle{a, b, point()})
		sliver := between(a, b, random.Float64())
		slivers = append(slivers, Triangle{a, b, {sliver.X, 7, sliver.Z}})
	}
	side := int(math.Sqrt(float64(n) / 2))
	return map[string][]Triangle{
		"regular": terrain(random, side, Vec{}, 1, 0),
		"storeys": slices.Concat(terrain(random, side, Vec{}, 3, 0.4), terrain(random, side/2, Vec{5, 20, 5}, 4, 0.4)),
		"distant": terrain(random, side, Vec{9e8, 0, -9e8}, 1e-3, 0.4),
		"outlier": slices.Concat(terrain(random, side, Vec{}, 0.01, 0.4), terrain(random, 1, Vec{9e8, 0, 9e8}, 1, 0)),
		"spike":   append(terrain(random, side, Vec{}, 1, 0.4), Triangle{{0, 0, 0}, {0, 0, 1}, {9e8, 0, 9e8}}),
		"copies":  slices.Repeat([]Triangle{{{0, 0, 0}, {0, 1, 1}, {1, 2, 0}}}, n),
		"fan":     fan(n), "soup": soup, "slivers": slivers,
	}
}

// probe returns a corner, a point on an edge, or a point in or near a triangle.
func probe(random *rand.Rand, triangles []Triangle) Vec {
	t, k := triangles[random.IntN(len(triangles))], random.IntN(3)
	onEdge := between(t[k], t[(k+1)%3], random.Float64())
	return [...]Vec{t[k], onEdge, between(onEdge, t[(k+2)%3], 2*random.Float64()-1)}[random.IntN(3)]
}

func slowFloors(triangles []Triangle, x, z float64) (floors []Floor) {
	for i, t := range triangles {
		if t.holds(geom.Vec{X: x, Y: z}) && t.FacesUp() {
			floors = append(floors, Floor{i, t.HeightAt(x, z)})
		}
	}
	return floors
}

func TestLookupsMatchAScanOfAllTriangles(t *testing.T) {
	all := shapes(800)
	all["dense copies"], all["dense fan"] = slices.Concat(all["copies"],
		all["soup"], all["copies"]), fan(8*denseEntries)
	for name, triangles := range all {
		m, random := build(t, triangles), rand.New(rand.NewPCG(3, 4))
		for range 1500 {
			p := probe(random, triangles)
			want := slowFloors(triangles, p.X, p.Z)
			top, found := m.Top(p.X, p.Z)
			closest, foundClosest := m.Closest(p)
			floors := m.AppendFloors(nil, p.X, p.Z)
			if found != (len(want) > 0) || foundClosest != found || found != (len(floors) > 0) {
				t.Fatalf("%s at %v: found %v, %v and %v, want %v", name, p, found, foundClosest, floors, want)
			}
			if found && (!slices.Contains(want, top) || !slices.Contains(want, closest) || floors[0] != top) {
				t.Fatalf("%s at %v: got %v, %v and %v, want among %v", name, p, top, closest, floors, want)
			}
			reach := random.Float64() * float64(random.IntN(2))
			near := m.AppendInBox(nil, p.X-reach, p.Z, p.X, p.Z+reach)
			for _, f := range want {
				b := triangles[f.Triangle].box()
				listed := slices.ContainsFunc(floors, func(g Floor) bool { return math.Abs(g.Height-f.Height) < 1e-3 })
				if f.Height > top.Height || math.Abs(f.Height-p.Y) < math.Abs(closest.Height-p.Y)-1e-12 || !listed ||
					f.Height < b.min.Y || f.Height > b.max.Y || !slices.Contains(near, f.Triangle) {
					t.Fatalf("%s at %v: %v is missed or out of range: %v, %v, %v", name, p, f, top, closest, floors)
				}
			}
		}
	}
}

func TestSharedEdgesAreOneFloorAtTheEdgesHeight(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	triangles := terrain(random, 20, Vec{1e4, 300, -1e4}, 50, 0.4)
	m := build(t, triangles)
	for i := 0; i < len(triangles); i += 2 {
		p := between(triangles[i][1], triangles[i][2], random.Float64())
		if floors := m.AppendFloors(nil, p.X, p.Z); len(floors) != 1 || math.Abs(floors[0].Height-p.Y) > 1e-9 {
			t.Fatalf("at %v: floors %v", p, floors)
		}
	}
}

func TestLookupsInFansAndCopiesTryFewTriangles(t *testing.T) {
	for _, name := range []string{"fan", "copies"} {
		triangles, random := shapes(50_000)[name], rand.New(rand.NewPCG(1, 2))
		m := build(t, triangles)
		for range 200 {
			spoke := triangles[random.IntN(len(triangles))]
			p := between(spoke[0], between(spoke[1], spoke[2], 0.5), math.Pow(10, -6*random.Float64()))
			if entries, _ := m.floors.at(p.X, p.Z); len(entries) > denseEntries {
				if tried := len(m.dense().at(nil, p.X, p.Z)); tried == 0 || tried > 8 {
					t.Fatalf("%s at %v: %d triangles are tried", name, p, tried)
				}
			}
		}
	}
}

func (g *grid) size() int {
	size := len(g.cells) + len(g.entries)
	for _, finer := range g.finer {
		size += finer.size()
	}
	return size
}

func TestAwkwardShapesKeepTheIndexSmall(t *testing.T) {
	for name, triangles := range shapes(50_000) {
		m := build(t, triangles)
		if size := m.floors.size(); size > 20*len(triangles) {
			t.Errorf("%s: %d cells and entries for %d triangles", name, size, len(triangles))
		}
		if entries, _ := m.floors.at(1, 0.5); (name == "outlier" || name == "spike") && len(entries) > splitEntries {
			t.Errorf("%s: a lookup reads %d entries", name, len(entries))
		}
	}
}

func TestFloorsFaceUpWithinTheSlope(t *testing.T) {
	ramp := func(rise float64) Triangle { return Triangle{{0, 0, 0}, {0, 0, 1}, {1, rise, 0}} }
	triangles := []Triangle{
		ramp(0), ramp(1), ramp(1.01), {{0, 0, 0}, {1, 0, 0}, {0, 0, 1}}, {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}},
	}
	for slope, floors := range map[float64]int{0: 3, 45: 2, 10: 1} {
		m, err := New(triangles, Options{MaxSlope: slope})
		if err != nil {
			t.Fatal(err)
		}
		for i := range triangles {
			if m.IsFloor(i) != (i < floors) {
				t.Errorf("slope %v: IsFloor(%d) = %v", slope, i, m.IsFloor(i))
			}
		}
	}
}

func TestBadNumbers(t *testing.T) {
	m := build(t, fan(8))
	for _, bad := range []float64{math.NaN(), math.Inf(1), -1e300} {
		if _, err := New([]Triangle{{{}, {Y: bad}, {}}}, Options{}); err == nil {
			t.Errorf("New accepts the coordinate %v", bad)
		}
		if _, err := New(nil, Options{MaxSlope: bad}); err == nil {
			t.Errorf("New accepts the slope %v", bad)
		}
		_, top := m.Top(bad, 0)
		_, hit := m.Ray(Vec{0, bad, 0}, Vec{0, 1, 0}, math.Inf(1))
		if top || hit || len(m.AppendInBox(nil, bad, 0, bad, 1)) > 0 {
			t.Errorf("something is found at %v", bad)
		}
	}
	if _, found := build(t, nil).Top(0, 0); found {
		t.Error("an empty mesh has a floor")
	}
}

func zone(tb testing.TB) (triangles []Triangle) {
	f, err := wm.Decode(realdata.Read(tb, "zones/Z001.WM"))
	if err != nil {
		tb.Fatal(err)
	}
	triangles = make([]Triangle, len(f.Triangles))
	for i := range triangles {
		for k, v := range f.Triangles[i].Vertices {
			triangles[i][k] = Vec{float64(v.Position[0]), float64(v.Position[1]), float64(v.Position[2])}
		}
	}
	return triangles
}

func BenchmarkNew(b *testing.B) {
	triangles := zone(b)
	for b.Loop() {
		build(b, triangles)
	}
}

// pointsOn returns points on the ground, uniform by area.
func pointsOn(triangles []Triangle) []Vec {
	upTo, total := make([]float64, len(triangles)), 0.0
	for i, t := range triangles {
		total += max(t[1].sub(t[0]).cross(t[2].sub(t[0])).Y, 0)
		upTo[i] = total
	}
	random, points := rand.New(rand.NewPCG(7, 8)), make([]Vec, 1<<16)
	for i := range points {
		k, _ := slices.BinarySearch(upTo, total*random.Float64())
		t := triangles[k]
		points[i] = between(between(t[0], t[1], random.Float64()), t[2], 1-math.Sqrt(random.Float64()))
	}
	return points
}

func BenchmarkTop(b *testing.B) {
	m := build(b, zone(b))
	points := pointsOn(m.Triangles())
	for i := 0; b.Loop(); i++ {
		p := &points[i&(len(points)-1)]
		m.Top(p.X, p.Z)
	}
}
