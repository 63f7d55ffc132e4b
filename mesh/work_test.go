package mesh

import (
	"math/rand/v2"
	"testing"
)

// These shortcuts change no answer, so each test looks at the work that is spared.

func TestALookupTriesFewTriangles(t *testing.T) {
	const lookups = 1000
	random := rand.New(rand.NewPCG(1, 2))
	for name, c := range map[string]struct {
		triangles []Triangle
		most      float64
	}{
		"terrain": {terrain(random, 40, Vec{}, 10, 0.4), 2.5},
		"fan":     {fan(16 * denseEntries), denseEntries / 8},
	} {
		m, tried := build(t, c.triangles), 0
		for range lookups {
			triangle := c.triangles[random.IntN(len(c.triangles))]
			// Near the first corner, which is the hub of the fan.
			p := between(triangle[0], between(triangle[1], triangle[2], 0.5), 0.3*random.Float64()*random.Float64())
			if name == "terrain" {
				p = between(triangle[0], between(triangle[1], triangle[2], 0.5), 2.0/3)
			}
			tried += len(m.candidates(make([]int32, usualEntries), p.X, p.Z))
		}
		if mean := float64(tried) / lookups; mean < 1 || mean > c.most {
			t.Errorf("%s: a lookup tries %v triangles, want up to %v", name, mean, c.most)
		}
	}
}

// A triangle is moved into the ray after the tree is built. Only a search that ignores the boxes finds it.
func TestARayPassesOverFarBoxes(t *testing.T) {
	var row []Triangle
	for x := 0.0; x < 100; x++ {
		row = append(row, Triangle{{x, 0, 0}, {x, 0, 1}, {x + 1, 0, 0}})
	}
	m := build(t, row)
	m.boxes()
	first := int32(len(m.singles.points))
	m.singles.points = append(m.singles.points, single{0, 1, 0}, single{0, 1, 1}, single{1, 1, 0})
	m.singles.corners[99] = [3]int32{first, first + 1, first + 2}
	if hit, found := m.Ray(Vec{0.25, 2, 0.25}, Vec{Y: -1}, 5); !found || hit.Triangle != 0 {
		t.Errorf("got %+v, %v", hit, found)
	}
}
