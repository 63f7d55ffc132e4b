package floors

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// soup has whole coordinates, so that many edges meet and run along the axes.
func soup(random *rand.Rand, count int, height float64) (triangles []mesh.Triangle) {
	for len(triangles) < count {
		var t mesh.Triangle
		x, z := random.IntN(12), random.IntN(12)
		for k := range t {
			t[k] = mesh.Vec{
				X: float64(x + random.IntN(4)), Y: height * random.Float64(), Z: float64(z + random.IntN(4)),
			}
		}
		if t.FacesUp() {
			triangles = append(triangles, t)
		}
	}
	return triangles
}

func TestOverAgreesWithTryingAll(t *testing.T) {
	pt := New(soup(rand.New(rand.NewPCG(1, 1)), 500, 0))
	for i, outline := range pt.outlines {
		var want []int32
		for k := range pt.outlines {
			if !pt.keepsOut(pt.sides[i][:], pt.outlines[k]) && !pt.keepsOut(pt.sides[k][:], outline) {
				want = append(want, int32(k))
			}
		}
		if got := slices.Sorted(pt.Over(outline)); !slices.Equal(got, want) {
			t.Fatalf("over %d: got %v, want %v", i, got, want)
		}
	}
}

func walkable(t *testing.T, triangles []mesh.Triangle, rule navmesh.Options) (source, ground *mesh.Mesh) {
	t.Helper()
	var s *navmesh.Surface
	source, err := mesh.New(triangles, mesh.Options{})
	if err == nil {
		s, err = navmesh.Stitch(source, rule)
	}
	if err == nil {
		triangles, err = Walkable(source, s, rule.Step)
	}
	if err == nil {
		ground, err = mesh.New(triangles, mesh.Options{})
	}
	if err != nil {
		t.Fatal(err)
	}
	return source, ground
}

func TestWalkableKeepsTheTopOfEachStorey(t *testing.T) {
	for seed := range uint64(10) {
		random := rand.New(rand.NewPCG(seed, 2))
		source, ground := walkable(t, soup(random, 100, 6), navmesh.Options{Step: 1})
		for range 1000 {
			x, z := 15*random.Float64(), 15*random.Float64()
			var want []mesh.Floor
			above := math.Inf(1)
			for _, floor := range source.AppendFloors(nil, x, z) {
				if above-floor.Height > 1 {
					want = append(want, floor)
				}
				above = floor.Height
			}
			got := ground.AppendFloors(nil, x, z)
			if !slices.EqualFunc(got, want, func(a, b mesh.Floor) bool { return math.Abs(a.Height-b.Height) < 1e-4 }) {
				t.Fatalf("seed %d at %v,%v: got %v, want %v", seed, x, z, got, want)
			}
		}
	}
}

func TestWalkableClosesCracksAndJunctions(t *testing.T) {
	box := func(left, near, right, far float64) []mesh.Triangle {
		a := mesh.Vec{X: left, Z: near}
		b := mesh.Vec{X: left, Z: far}
		c := mesh.Vec{X: right, Z: far}
		d := mesh.Vec{X: right, Z: near}
		return []mesh.Triangle{{a, b, c}, {a, c, d}}
	}
	_, ground := walkable(t, slices.Concat(box(0, 0, 10, 10), box(10.25, 0, 20, 4),
		box(10.25, 4, 20, 10), box(15, 2, 18, 7)), navmesh.Options{Gap: 0.3})
	area, outline := 0.0, 0.0
	for _, triangle := range ground.Triangles() {
		area += Outline(triangle).Area()
	}
	for _, e := range OpenEdges(ground.Triangles()) {
		outline += Distance(e.From, e.To)
	}
	if math.Abs(area-200) > 0.001 || math.Abs(outline-60) > 0.001 {
		t.Errorf("area %v and outline %v, want 200 and 60", area, outline)
	}
}
