package mesh

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestTheSoleFloorIsTheOnlyOne(t *testing.T) {
	const lookups = 4000
	random := rand.New(rand.NewPCG(3, 4))
	triangles := slices.Concat(terrain(random, 20, Vec{}, 10, 0.4), terrain(random, 5, Vec{X: 180, Y: 30}, 10, 0.4))
	for i := range triangles {
		for k, p := range triangles[i] {
			triangles[i][k] = Vec{float64(float32(p.X)), float64(float32(p.Y)), float64(float32(p.Z))}
		}
	}
	m, answered := build(t, slices.Clone(triangles)), 0
	for i := range lookups {
		p := Vec{X: 240*random.Float64() - 5, Z: 210*random.Float64() - 5}
		if near := triangles[random.IntN(len(triangles))]; i%8 == 0 {
			p = between(near[0], near[1], float64(random.IntN(3))/2)
		}
		var want []int
		for k := range triangles {
			if m.IsFloor(k) && triangles[k].holds(p.plan()) {
				want = append(want, k)
			}
		}
		floor, found, sure := m.soleFloor(p.X, p.Z)
		switch {
		case !sure || !found && want == nil:
		case found && slices.Equal(want, []int{floor.Triangle}) && floor.Height == triangles[want[0]].HeightAt(p.X, p.Z):
			answered++
		default:
			t.Fatalf("at %v: got %v, %v, want the triangles %v", p, floor, found, want)
		}
	}
	if answered < lookups/2 {
		t.Errorf("only %d of %d points took the fast path", answered, lookups)
	}
}
