package inspect

import (
	"math"
	"slices"
	"testing"

	"walkmap.example/walkmap/mesh"
)

// cube faces outwards.
func cube(x, y, z, side float64) (triangles []mesh.Triangle) {
	corner := func(bits int) mesh.Vec {
		return vec(x+side*float64(bits&1), y+side*float64(bits>>1&1), z+side*float64(bits>>2))
	}
	for _, f := range [][4]int{{0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		a, b, c, d := corner(f[0]), corner(f[1]), corner(f[2]), corner(f[3])
		triangles = append(triangles, mesh.Triangle{a, b, c}, mesh.Triangle{a, c, d})
	}
	return triangles
}

func inverted(triangles []mesh.Triangle) []mesh.Triangle { return turned(triangles, 0, len(triangles)) }

func TestInsideOutSolids(t *testing.T) {
	for name, c := range map[string]struct {
		mesh          *mesh.Mesh
		count, volume float64
	}{
		"right way out":       {meshOf(cube(0, 0, 0, 10)), 0, 0},
		"inside out":          {meshOf(inverted(cube(0, 0, 0, 10))), 1, 1000},
		"far away":            {meshOf(inverted(cube(1e6, 1e6, 1e6, 10))), 1, 1000},
		"two":                 {meshOf(inverted(cube(0, 0, 0, 10)), inverted(cube(10, 0, 0, 10))), 2, 2000},
		"beside a larger one": {meshOf(cube(20, 0, 0, 50), inverted(cube(0, 0, 0, 10))), 1, 1000},
		"sharing a face":      {meshOf(cube(10, 0, 0, 10), inverted(cube(0, 0, 0, 10))), 1, 1000},
		"on a floor's edges":  {meshOf(field(0, 0, 0, 3, 3), inverted(cube(10, 0, 10, 10))), 1, 1000},
		"open":                {meshOf(inverted(cube(0, 0, 0, 10))[:10]), 0, 0},
		"hollow":              {meshOf(cube(0, 0, 0, 30), inverted(cube(1, 1, 1, 28))), 0, 0},
		"in a hollow": {meshOf(cube(0, 0, 0, 30), inverted(cube(1, 1, 1, 28)),
			inverted(cube(5, 1, 5, 2))), 1, 8},
		"two-sided": {meshOf(cube(0, 0, 0, 10), inverted(cube(0, 0, 0, 10))), 0, 0},
	} {
		var count, volume float64
		for _, f := range illustrated(t, c.mesh, Options{}) {
			if f.Code == "inside-out" {
				count, volume = f.Details["count"], f.Details["volume"]
			}
		}
		if count != c.count || math.Abs(volume-c.volume) > 1e-6 {
			t.Errorf("%s: %v solids of volume %v, want %v of %v", name, count, volume, c.count, c.volume)
		}
	}
}

func TestSolidsAreFoundInAnyOrder(t *testing.T) {
	triangles := slices.Concat(inverted(cube(0, 0, 0, 10)), cube(20, 0, 0, 5))
	mixed := make([]mesh.Triangle, len(triangles))
	for i := range mixed {
		mixed[i] = triangles[7*i%len(triangles)]
	}
	solids := closedSolids(mixed)
	if len(solids) != 2 || math.Round(solids[0].volume) != -1000 || math.Round(solids[1].volume) != 125 {
		t.Errorf("got %+v", solids)
	}
}
