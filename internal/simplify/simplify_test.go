package simplify

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

type triangles = []mesh.Triangle

func reduce(tb testing.TB, before triangles, opts Options) (triangles, *Result) {
	tb.Helper()
	r, err := Reduce(before, opts)
	if err != nil {
		tb.Fatal(err)
	}
	after := make(triangles, len(r.Triangles))
	for i, corners := range r.Triangles {
		for k, c := range corners {
			after[i][k] = before[c.Triangle][c.Index]
		}
	}
	return after, r
}

// sheet covers the cells of an n x n grid for which keep holds.
func sheet(n int, at func(x, z float64) mesh.Vec, keep func(x, z int) bool) (out triangles) {
	points := make([]mesh.Vec, (n+1)*(n+1))
	for i := range points {
		points[i] = at(float64(i%(n+1)), float64(i/(n+1)))
	}
	for i := range n * n {
		if k := i + i/n; keep == nil || keep(i%n, i/n) {
			out = append(out, mesh.Triangle{points[k], points[k+n+1], points[k+1]},
				mesh.Triangle{points[k+1], points[k+n+1], points[k+n+2]})
		}
	}
	return out
}

func level(x, z float64) mesh.Vec { return mesh.Vec{X: x, Z: z} }

// hills has holes, islands and pinch points. With odd seeds its vertices lie on a lattice, so many are collinear.
func hills(seed uint64) triangles {
	random := rand.New(rand.NewPCG(seed, 1))
	jitter, holes := 0.4*float64(1-seed%2), 0.3*random.Float64()
	return sheet(12, func(x, z float64) mesh.Vec {
		return mesh.Vec{
			X: x + jitter*random.Float64(),
			Y: math.Sin(x/2)*math.Cos(z/3) + 0.2*random.Float64(),
			Z: z + jitter*random.Float64(),
		}
	}, func(int, int) bool { return random.Float64() > holes })
}

func plan(p mesh.Vec) geom.Vec { return geom.Vec{X: p.X, Y: p.Z} }

func area(polygon []geom.Vec) (sum float64) {
	for k, p := range polygon {
		sum += polygon[(k+1)%len(polygon)].Cross(p) / 2
	}
	return sum
}

func common(a, b mesh.Triangle) []geom.Vec {
	polygon := []geom.Vec{plan(a[0]), plan(a[1]), plan(a[2])}
	for k := range b {
		inside := func(p geom.Vec) float64 { return p.Sub(plan(b[k])).Cross(plan(b[(k+1)%3]).Sub(plan(b[k]))) }
		var kept []geom.Vec
		for i, p := range polygon {
			q := polygon[(i+1)%len(polygon)]
			if inside(p) >= 0 {
				kept = append(kept, p)
			}
			if inside(p)*inside(q) < 0 {
				kept = append(kept, p.Lerp(q, inside(p)/(inside(p)-inside(q))))
			}
		}
		polygon = kept
	}
	return polygon
}

// overlay clips every triangle of one single-storey mesh by every one of another.
func overlay(a, b triangles) (shared, worst float64) {
	for _, s := range a {
		for _, t := range b {
			if polygon := common(s, t); area(polygon) > 1e-10 {
				shared += area(polygon)
				for _, p := range polygon {
					worst = max(worst, math.Abs(s.HeightAt(p.X, p.Y)-t.HeightAt(p.X, p.Y)))
				}
			}
		}
	}
	return shared, worst
}

func totalArea(all triangles) (sum float64) {
	for _, t := range all {
		sum += math.Abs(area([]geom.Vec{plan(t[0]), plan(t[1]), plan(t[2])}))
	}
	return sum
}

// topology returns the edges with one face, and vertices - edges + faces, which counts pieces minus holes.
func topology(all triangles) (outline [][2]geom.Vec, euler int) {
	edges, vertices := map[[2]mesh.Vec]bool{}, map[mesh.Vec]bool{}
	for _, t := range all {
		for k := range t {
			edges[[2]mesh.Vec{t[k], t[(k+1)%3]}], vertices[t[k]] = true, true
		}
	}
	for e := range edges {
		if !edges[[2]mesh.Vec{e[1], e[0]}] {
			outline = append(outline, [2]geom.Vec{plan(e[0]), plan(e[1])})
		}
	}
	return outline, len(vertices) - (len(edges)+len(outline))/2 + len(all)
}

func farthest(from, to [][2]geom.Vec) (worst float64) {
	for _, e := range from {
		for _, share := range []float64{0, 0.3, 0.5} {
			p, least := e[0].Lerp(e[1], share), math.Inf(1)
			for _, other := range to {
				least = min(least, geom.NearestOnSegment(other[0], other[1], p).Distance(p))
			}
			worst = max(worst, least)
		}
	}
	return worst
}

func TestBoundsHoldAgainstAFullOverlay(t *testing.T) {
	const rounding = 1e-9
	for seed := range uint64(90) {
		before := hills(seed)
		opts := Options{
			MaxError: []float64{0.1, 0.3, 1, 9, math.Inf(1)}[seed%5], EdgeError: []float64{0, 0.3, 2}[seed%3],
		}
		after, r := reduce(t, before, opts)
		shared, worst := overlay(before, after)
		if worst > r.Error+rounding || r.Error > opts.MaxError+rounding ||
			opts.EdgeError == 0 && worst < r.Error-rounding {
			t.Errorf("seed %d: the true error is %v, the reported one %v and the limit %v",
				seed, worst, r.Error, opts.MaxError)
		}
		if opts.EdgeError == 0 && math.Abs(shared-totalArea(before))+math.Abs(shared-totalArea(after)) > 1e-6 {
			t.Errorf("seed %d: the ground has changed", seed)
		}
		self, _ := overlay(after, after)
		if math.Abs(self-totalArea(after)) > 1e-6 ||
			slices.ContainsFunc(after, func(t mesh.Triangle) bool { return !t.FacesUp() }) {
			t.Errorf("seed %d: triangles overlap or are flipped", seed)
		}
		oldOutline, oldEuler := topology(before)
		newOutline, newEuler := topology(after)
		moved := max(farthest(oldOutline, newOutline), farthest(newOutline, oldOutline))
		if moved > r.EdgeError+rounding || r.EdgeError > opts.EdgeError || oldEuler != newEuler {
			t.Errorf("seed %d: the outline moved by %v, reported as %v; pieces minus holes went from %d to %d",
				seed, moved, r.EdgeError, oldEuler, newEuler)
		}
		if _, again := reduce(t, before, opts); len(after) >= len(before) || !reflect.DeepEqual(r, again) {
			t.Errorf("seed %d: %d of %d triangles are left, or a second run differs", seed, len(after), len(before))
		}
	}
}

func TestLevelGroundBecomesTwoTriangles(t *testing.T) {
	var shares []float64
	after, r := reduce(t, sheet(100, level, nil), Options{Progress: func(done float64) {
		shares = append(shares, done)
	}})
	if len(after) != 2 || r.Error != 0 || len(shares) < 3 || !slices.IsSorted(shares) || shares[len(shares)-1] != 1 {
		t.Errorf("%d triangles, error %v, progress %v", len(after), r.Error, shares)
	}
}

func TestATargetStopsTheWork(t *testing.T) {
	few, rough := reduce(t, hills(2), Options{MaxError: math.Inf(1), Target: 170})
	many, fine := reduce(t, hills(2), Options{MaxError: math.Inf(1), Target: 220})
	if (len(few)+1)/2 != 85 || (len(many)+1)/2 != 110 || fine.Error >= rough.Error {
		t.Errorf("%d triangles at %v and %d at %v", len(few), rough.Error, len(many), fine.Error)
	}
}

func TestWallsAndGroupBordersStay(t *testing.T) {
	wall := mesh.Triangle{level(2, 2), level(3, 2), {X: 2, Y: 9, Z: 2}}
	before := append(sheet(10, level, nil), wall)
	groups := make([]int32, len(before))
	for i := 140; i < 200; i++ {
		groups[i] = 1
	}
	after, r := reduce(t, before, Options{Groups: groups})
	var second triangles
	for i, corners := range r.Triangles {
		if groups[corners[0].Triangle]+groups[corners[1].Triangle]+groups[corners[2].Triangle] > 0 {
			second = append(second, after[i])
		}
	}
	shared, _ := overlay(second, before[140:200])
	if math.Abs(shared-30) > 1e-9 || totalArea(second) != 30 || len(after) > 40 {
		t.Errorf("of %d triangles, group 1 covers %v, and %v of its own ground", len(after), totalArea(second), shared)
	}
	floors := after[:len(after)-1]
	if after[len(floors)] != wall ||
		!slices.ContainsFunc(floors, func(t mesh.Triangle) bool { return slices.Contains(t[:], wall[0]) }) {
		t.Error("the wall is gone, or stands on no vertex")
	}
	if after, _ := reduce(t, before, Options{FloorsOnly: true}); len(after) != 2 {
		t.Errorf("%d triangles are left without the wall", len(after))
	}
}

func TestAPassageKeepsHalfItsWidth(t *testing.T) {
	// A corridor 1 wide bends by 0.9, so a straight outer wall would leave a tenth of it.
	at := func(x, z float64) mesh.Vec { return level(10*x, z/2+0.9*(1-math.Abs(x-1))) }
	after, _ := reduce(t, sheet(2, at, nil), Options{EdgeError: 5, Target: 3})
	m, _ := mesh.New(after, mesh.Options{})
	width := 0.0
	for z := -1.0; z < 3; z += 0.01 {
		if _, ok := m.Top(10, z); ok {
			width += 0.01
		}
	}
	if width < 0.5 || len(after) >= 8 {
		t.Errorf("%d triangles leave a width of %v", len(after), width)
	}
}

func TestStackedFloorsKeepTheirOrderAndTheirSideOfTheStep(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	lower := sheet(14, func(x, z float64) mesh.Vec {
		return mesh.Vec{X: x, Y: 2 * math.Sin(x/2) * math.Sin(z/2), Z: z}
	}, nil)
	upper := sheet(9, func(x, z float64) mesh.Vec {
		return mesh.Vec{X: x + 2.3, Y: 5 + random.Float64()/4, Z: z + 2.6}
	}, nil)
	before := slices.Concat(lower[:200], upper, lower[200:])
	after, _ := reduce(t, before, Options{MaxError: 3, Step: 5})
	old, _ := mesh.New(before, mesh.Options{})
	reduced, _ := mesh.New(after, mesh.Options{})
	for range 20000 {
		x, z := 2.3+9*random.Float64(), 2.6+9*random.Float64()
		a, b := old.AppendFloors(nil, x, z), reduced.AppendFloors(nil, x, z)
		if len(b) != 2 || a[0].Height-a[1].Height <= 5 != (b[0].Height-b[1].Height <= 5) ||
			a[0].Triangle < a[1].Triangle != (b[0].Triangle < b[1].Triangle) {
			t.Fatalf("at %v,%v the floors %v became %v", x, z, a, b)
		}
	}
	if len(after) > len(before)*3/4 {
		t.Errorf("%d of %d triangles are left", len(after), len(before))
	}
}

func TestAwkwardShapesEnd(t *testing.T) {
	rim := func(i int) mesh.Vec { return level(math.Cos(float64(i)/4000), math.Sin(float64(i)/4000)) }
	var fan triangles
	for i := range 20000 {
		fan = append(fan, mesh.Triangle{{}, rim(i + 1), rim(i)})
	}
	for name, before := range map[string]triangles{"fan": fan, "copies": slices.Repeat(fan[:1], 10000)} {
		if after, r := reduce(t, before, Options{MaxError: 1}); len(after) != len(before) || !r.CutShort {
			t.Errorf("%s: %d triangles are left, cut short: %v", name, len(after), r.CutShort)
		}
	}
}

// FuzzReduce draws triangles on a tiny lattice, where everything that can coincide does.
func FuzzReduce(f *testing.F) {
	random := rand.New(rand.NewPCG(5, 5))
	for range 200 {
		data := make([]byte, 1+3*random.IntN(8))
		for i := range data {
			data[i] = byte(random.Uint32())
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if len(data) == 0 || len(data) > 300 {
			return
		}
		before := sheet(7, level, func(x, z int) bool { return data[(7*x+z)%len(data)]%8 != 1 })
		at := func(b byte) mesh.Vec { return mesh.Vec{X: float64(b & 7), Y: float64(b >> 7), Z: float64(b >> 3 & 7)} }
		for i := 1; i+3 <= len(data); i += 3 {
			before = append(before, mesh.Triangle{at(data[i]), at(data[i+1]), at(data[i+2])})
		}
		opts := Options{MaxError: 0.5, EdgeError: float64(data[0] & 1), Step: 2, FloorsOnly: data[0]&2 != 0}
		after, _ := reduce(t, before, opts)
		old, _ := mesh.New(before, mesh.Options{})
		reduced, _ := mesh.New(after, mesh.Options{})
		for i := range 28 * 28 {
			x, z := float64(i%28)/4+0.11, float64(i/28)/4+0.07
			a, was := old.Top(x, z)
			b, is := reduced.Top(x, z)
			if was != is && opts.EdgeError == 0 || was && is && math.Abs(a.Height-b.Height) > 0.5+1e-9 {
				t.Fatalf("at %v,%v the ground went from %v, %v to %v, %v", x, z, a, was, b, is)
			}
		}
	})
}
