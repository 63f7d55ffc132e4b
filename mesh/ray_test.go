package mesh

import (
	"math"
	"math/rand/v2"
	"testing"
)

func dot(a, b Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// slowRay meets each plane in turn and asks whether the point is inside all three edges.
func slowRay(triangles []Triangle, origin, unit Vec, reach float64) (nearest Hit, found bool) {
	for i, t := range triangles {
		normal := t[1].sub(t[0]).cross(t[2].sub(t[0]))
		d := dot(t[0].sub(origin), normal) / dot(unit, normal)
		p := Vec{origin.X + d*unit.X, origin.Y + d*unit.Y, origin.Z + d*unit.Z}
		inside := d >= 0 && d <= reach
		for k := range t {
			inside = inside && dot(t[(k+1)%3].sub(t[k]).cross(p.sub(t[k])), normal) >= 0
		}
		if inside {
			nearest, reach, found = Hit{i, d, p, dot(unit, normal) < 0}, d, true
		}
	}
	return nearest, found
}

func TestRayMatchesAScanOfAllTriangles(t *testing.T) {
	random, hits := rand.New(rand.NewPCG(1, 1)), 0
	for _, name := range []string{"storeys", "soup", "fan"} {
		triangles := shapes(300)[name]
		m := build(t, triangles)
		for range 2000 {
			origin := Vec{random.Float64() * 40, random.NormFloat64() * 10, random.Float64() * 40}
			d := Vec{random.NormFloat64() * float64(random.IntN(2)), random.NormFloat64(), random.NormFloat64()}
			length, reach := math.Sqrt(dot(d, d)), random.ExpFloat64()*40
			got, found := m.Ray(origin, d, reach)
			want, wanted := slowRay(triangles, origin, Vec{d.X / length, d.Y / length, d.Z / length}, reach)
			off := got.Point.sub(want.Point)
			if found != wanted || got.Triangle != want.Triangle || got.Front != want.Front ||
				math.Abs(got.Distance-want.Distance) > 1e-7 || dot(off, off) > 1e-14 {
				t.Fatalf("%s from %v along %v: got %v, want %v", name, origin, d, got, want)
			}
			if found {
				hits++
			}
		}
	}
	if hits < 1000 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestNoRayEscapesAClosedShape(t *testing.T) {
	triangles := fan(64)
	for _, top := range fan(64) {
		triangles = append(triangles, Triangle{{0, -700, 0}, top[2], top[1]})
	}
	m, random := build(t, triangles), rand.New(rand.NewPCG(2, 2))
	for i := range 20000 {
		origin := Vec{random.NormFloat64(), -100 * random.Float64(), random.NormFloat64()}
		if i%4 == 0 {
			origin = Vec{}
		}
		target := probe(random, triangles)
		if hit, found := m.Ray(origin, target.sub(origin), math.Inf(1)); !found || hit.Front {
			t.Fatalf("from %v to %v: %v, %v", origin, target, hit, found)
		}
	}
}

func BenchmarkRay(b *testing.B) {
	m := build(b, zone(b))
	points := pointsOn(m.Triangles())
	m.boxes()
	for i := 0; b.Loop(); i++ {
		p := points[i&(len(points)-1)]
		m.Ray(Vec{p.X - 200, p.Y + 20, p.Z + 100}, Vec{200, -20, -100}, math.Inf(1))
	}
}
