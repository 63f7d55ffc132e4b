package navmesh

import (
	"errors"
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/mesh"
)

func TestTheRuleOfJoining(t *testing.T) {
	base, apart := slab(0, 20, 0, 20, 0, 0), math.Inf(1)
	tilted := []mesh.Triangle{
		{xyz(20, 0, 0), xyz(20, 20, 20), xyz(40, 20, 20)}, {xyz(20, 0, 0), xyz(40, 20, 20), xyz(40, 0, 0)},
	}
	narrowing := []mesh.Triangle{
		{xyz(20, 0, 0), xyz(20.4, 0, 20), xyz(40, 0, 20)}, {xyz(20, 0, 0), xyz(40, 0, 20), xyz(40, 0, 0)},
	}
	for _, c := range []struct {
		name  string
		other []mesh.Triangle
		opts  Options
		to    mesh.Vec
		want  float64
	}{
		{"a T-junction", slab(20, 40, 5, 18, 0, 0), Options{}, xyz(30, 0, 15), 20},
		{"a step", slab(20, 40, 5, 18, 5, 5), zoneRule, xyz(30, 0, 15), 20},
		{"a step with no rule", slab(20, 40, 5, 18, 0.1, 0.1), Options{}, xyz(30, 0, 15), apart},
		{"a cliff", slab(20, 40, 5, 18, 5.01, 5.01), zoneRule, xyz(30, 0, 15), apart},
		{"a seam", slab(20.1, 40, 5, 18, 3, 3), zoneRule, xyz(30, 0, 15), 20},
		{"a seam with no rule", slab(20.001, 40, 5, 18, 0, 0), Options{}, xyz(30, 0, 15), apart},
		{"a seam at a cliff", slab(20.05, 40, 5, 18, 9, 9), zoneRule, xyz(30, 0, 15), apart},
		{"a ditch", slab(20.11, 40, 5, 18, 0, 0), zoneRule, xyz(30, 0, 15), apart},
		{"a shared corner", slab(20, 40, 20, 40, 0, 0), zoneRule, xyz(30, 0, 30), apart},
		{"a corner against an edge", []mesh.Triangle{{xyz(20, 0, 10), xyz(40, 0, 30), xyz(40, 0, 0)}},
			zoneRule, xyz(30, 0, 15), apart},
		{"an overlap", slab(15, 40, 5, 18, -2, -2), zoneRule, xyz(30, 0, 15), 20},
		{"a roof", slab(15, 40, 5, 18, 8, 8), zoneRule, xyz(30, 0, 15), apart},
		{"an edge that rises out of reach", tilted, zoneRule, xyz(30, 0, 15), 2 * math.Hypot(10, 10)},
		{"a crack that widens", narrowing, zoneRule, xyz(30, 0, 15), 2 * math.Hypot(10, 10)},
	} {
		s := stitched(t, newMesh(t, base, c.other), c.opts)
		if _, got := lengthOf(t, s, xyz(10, 0, 15), c.to); got != c.want && !near(got, c.want, 0.05) {
			t.Errorf("%s: length %v, want %v", c.name, got, c.want)
		}
	}
}

// Every triangle of a rough sheet is shrunk and shaken, so that none touches another.
func TestAShatteredSheetIsMadeWhole(t *testing.T) {
	for seed := range 20 {
		random := seeded(seed)
		var triangles []mesh.Triangle
		for i := range 64 {
			x, z := float64(i%8*10), float64(i/8*10)
			for _, tri := range slab(x, x+10, z, z+10, x/4, (x+10)/4) {
				for k := range tri {
					tri[k] = xyz(tri[k].X+0.04*random.Float64(), tri[k].Y+random.Float64(),
						tri[k].Z+0.04*random.Float64())
				}
				triangles = append(triangles, tri)
			}
		}
		s := stitched(t, newMesh(t, triangles), zoneRule)
		if s.Pieces() != 1 {
			t.Errorf("seed %d: %d pieces", seed, s.Pieces())
		}
		for from := range s.Outline() {
			if min(from.X, from.Z, 80-from.X, 80-from.Z) > 0.2 {
				t.Fatalf("seed %d: a hole is left at %v", seed, from)
			}
		}
	}
}

func TestTheSidesOfASharpTipAreNoSeam(t *testing.T) {
	fan := []mesh.Triangle{{{}, xyz(90, 0, 5), xyz(90, 0, 0)}, {{}, xyz(90, 0, 0), xyz(90, 0, -5)}}
	s := stitched(t, newMesh(t, fan), zoneRule)
	for from, to := range s.Seams() {
		t.Errorf("a seam from %v to %v", from, to)
	}
}

func TestInteriorDetailIsDropped(t *testing.T) {
	var triangles []mesh.Triangle
	for i := range 900 {
		x, z := float64(i%30), float64(i/30)
		triangles = append(triangles, slab(x, x+1, z, z+1, math.Sin(x), math.Sin(x+1))...)
	}
	s := stitched(t, newMesh(t, triangles, triangles), Options{})
	if s.Polygons() != 1 || len(s.Polygon(nil, 0)) != 4 || s.PieceArea(0) != 900 {
		t.Errorf("%d polygons with area %v, want one square of 900", s.Polygons(), s.PieceArea(0))
	}
	if p := place(t, s, xyz(7, 0, 3.5)); !near(p.Y, math.Sin(7), 1e-9) {
		t.Errorf("height %v, want %v", p.Y, math.Sin(7))
	}
}

func TestPlacesKeepToTheirFloor(t *testing.T) {
	m := newMesh(t, slab(0, 30, 0, 10, 0, 0), slab(10, 15, 0, 10, 20, 20), slab(15.05, 20, 0, 10, 20, 20))
	s := stitched(t, m, zoneRule)
	for _, x := range []float64{10, 12, 15.02, 20} { // the edges of the deck, its middle and its seam
		top, _ := s.Top(x, 5)
		if low := place(t, s, xyz(x, 8, 5)); top.Y != 20 || s.Piece(top) != 1 || low.Y != 0 || s.Piece(low) != 0 {
			t.Errorf("at x = %v: top %v in piece %d, low %v in piece %d",
				x, top.Vec, s.Piece(top), low.Vec, s.Piece(low))
		}
	}
	if p, _ := s.Nearest(xyz(2, 0, 5), 1); p.Vec != xyz(10, 20, 5) {
		t.Errorf("the nearest point of the deck is %v", p.Vec)
	}
	if p, _ := s.Nearest(xyz(12, 18, -7), AnyPiece); p.Vec != xyz(12, 20, 0) {
		t.Errorf("the nearest ground is %v", p.Vec)
	}
	for _, p := range []mesh.Vec{xyz(-1, 0, 5), xyz(1e300, 0, 5), xyz(math.NaN(), 0, 5), xyz(5, math.NaN(), 5)} {
		if _, ok := s.Closest(p); ok {
			t.Errorf("there is ground at %v", p)
		}
	}
}

func TestNearestMatchesEveryTriangle(t *testing.T) {
	for seed := range 30 {
		random := seeded(seed)
		triangles := heap(random, 20)
		s := stitched(t, newMesh(t, triangles), Options{})
		for range 50 {
			p := xyz(20*random.Float64()-6, 0, 20*random.Float64()-6)
			want := math.Inf(1)
			for i := range s.poly.Triangles {
				f := s.poly.Facet(int32(i))
				want = min(want, f.Distance(s.poly.Scaled(p))/s.poly.Scale)
			}
			if got, ok := s.Nearest(p, AnyPiece); !ok || !near(plan(got.Vec).Distance(plan(p)), want, 1e-4) {
				t.Fatalf("seed %d: the nearest ground to %v is %v, want %v away", seed, p, got.Vec, want)
			}
		}
	}
}

// Comparing every pair of these would be over the limit.
func TestThinTrianglesAreStitchedWithoutComparingAll(t *testing.T) {
	const n = 12_000
	rim := func(i int) mesh.Vec {
		x, z := math.Sincos(math.Pi * float64(i) / n)
		return xyz(100*x, 0, 100*z)
	}
	var star, rimFan []mesh.Triangle
	for i := range n {
		star = append(star, mesh.Triangle{{}, rim(2 * i), rim(2*i + 1)})
	}
	for i := range 2*n - 2 {
		rimFan = append(rimFan, mesh.Triangle{rim(0), rim(i + 1), rim(i + 2)})
	}
	for name, c := range map[string]struct {
		triangles []mesh.Triangle
		pieces    int
		area      float64
	}{"star": {star, n, math.Pi * 5000}, "fan from the rim": {rimFan, 1, math.Pi * 10000}} {
		s, area := stitched(t, newMesh(t, c.triangles), Options{}), 0.0
		for piece := range s.Pieces() {
			area += s.PieceArea(piece)
		}
		if s.Pieces() != c.pieces || !near(area, c.area, c.area*1e-4) {
			t.Errorf("%s: %d pieces of area %v, want %d of %v", name, s.Pieces(), area, c.pieces, c.area)
		}
	}
}

func TestStitchRefusesWhatItCannotDo(t *testing.T) {
	if _, err := Stitch(newMesh(t, slab(0, 1, 0, 1, 0, 0)), Options{Gap: math.NaN()}); err == nil {
		t.Error("a gap of NaN was accepted")
	}
	var tower, stray, star []mesh.Triangle
	rim := func(i int) mesh.Vec { return xyz(100*math.Sin(float64(i)/4000), 0, 100*math.Cos(float64(i)/4000)) }
	for i := range 10000 {
		star = append(star, mesh.Triangle{{}, rim(2 * i), rim(2*i + 1)})
	}
	for i := range 600 {
		y := float64(i)
		tower = append(tower, slab(0, 1, 0, 1, y, y)...)
		stray = append(stray, slab(y, y+1, 0, 1, 0, 0)...)
	}
	stray = append(stray, slab(9e8, 1e9, 0, 1e6, 0, 0)...)
	for name, triangles := range map[string][]mesh.Triangle{"tower": tower, "star": star, "stray": stray} {
		if _, err := Stitch(newMesh(t, triangles), Options{Gap: 0.1}); !errors.Is(err, format.ErrOverLimit) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	empty := stitched(t, newMesh(t), Options{})
	if _, ok := empty.Nearest(mesh.Vec{}, AnyPiece); ok || empty.Pieces() != 0 {
		t.Error("an empty mesh has ground")
	}
}

// jumble makes a triangle of every nine bytes, on a grid so coarse that every kind of coincidence is common.
func jumble(data []byte) []mesh.Triangle {
	coordinate := func(b byte) float64 {
		return float64(b&7)*3 + float64(b>>6)*[...]float64{0, 0, 0, 0, 1e-6, 1e-3, 0.03, 0.7}[b>>3&7]
	}
	var triangles []mesh.Triangle
	for ; len(data) >= 9; data = data[9:] {
		var tri mesh.Triangle
		for k := range tri {
			tri[k] = xyz(coordinate(data[3*k]), coordinate(data[3*k+1]), coordinate(data[3*k+2]))
		}
		triangles = append(triangles, tri)
	}
	return triangles
}

func randomBytes(seed, count int) []byte {
	random, data := seeded(seed), make([]byte, count)
	for i := range data {
		data[i] = byte(random.Uint32())
	}
	return data
}

func FuzzStitch(f *testing.F) {
	for seed := range 200 {
		f.Add(randomBytes(seed, 9*(2+seed%30)), seed%2 == 0)
	}
	f.Fuzz(func(t *testing.T, data []byte, loose bool) {
		triangles := jumble(data[:min(len(data), 9*40)])
		opts := Options{}
		if loose {
			opts = zoneRule
		}
		s, err := Stitch(newMesh(t, triangles), opts)
		if err != nil || s.Pieces() == 0 {
			return
		}
		random := seeded(len(triangles))
		switch p := pointOn(random, append(triangles, slab(0, 9, 0, 9, 0, 0)...)); len(triangles) % 3 {
		case 1:
			s = erode(t, s, 0.25)
		case 2:
			s = with(t, s, obstacle(p.X, p.X+3, 3, 9))
		}
		if checkSound(t, s); s.Pieces() == 0 {
			return
		}
		for range 10 {
			from, _ := s.Nearest(pointOn(random, triangles), AnyPiece)
			to, _ := s.Nearest(pointOn(random, triangles), s.Piece(from))
			checkBothWays(t, s, from, to)
		}
	})
}

// Every square has a junction on one side, which rounding has put a hair off it.
func TestJunctionsAreWeldedWithoutStrips(t *testing.T) {
	var triangles []mesh.Triangle
	sin, cos := math.Sincos(0.4)
	at := func(x, z float64) mesh.Vec {
		return xyz(float64(float32(100+cos*x-sin*z)), 0, float64(float32(100+sin*x+cos*z)))
	}
	for i := range 100 {
		x, z := float64(i%10*3), float64(i/10*3)
		a, b, c, d := at(x, z), at(x, z+3), at(x+3, z+3), at(x+3, z)
		triangles = append(triangles, mesh.Triangle{a, c, d}, mesh.Triangle{a, at(x, z+1), c},
			mesh.Triangle{at(x, z+1), at(x, z+2), c}, mesh.Triangle{at(x, z+2), b, c})
	}
	s := stitched(t, newMesh(t, triangles), Options{})
	strips := len(slices.Collect(s.Strips()))
	if strips > 0 || len(s.seams) != 270 || s.Pieces() != 1 || !near(s.PieceArea(0), 900, 0.01) {
		t.Errorf("%d strips, %d seams and the areas %v", strips, len(s.seams), s.poly.Areas())
	}
}
