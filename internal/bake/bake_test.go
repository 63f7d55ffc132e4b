package bake

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/mesh"
)

var forPerson = Options{Height: 1.8, Step: 0.45, Gap: 0.05, MaxSlope: 45, TileSize: TileSize}

func meshOf(tb testing.TB, s town.Shape) *mesh.Mesh {
	tb.Helper()
	m, err := mesh.New(s, mesh.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestTilesDoNotShow(t *testing.T) {
	m := meshOf(t, town.Town(2))
	var areas [2][]float64
	for i, size := range [2]int{math.MaxInt, 150} {
		opts := forPerson
		opts.TileSize = size
		result, err := Bake(t.Context(), m, opts)
		if err != nil {
			t.Fatal(err)
		}
		if err := result.Mesh.Validate(); err != nil {
			t.Fatal(err)
		}
		// A speck of wall on a border would grow into a hole.
		eroded, err := carve.Erode(t.Context(), result.Mesh, 0.3*result.Mesh.Scale, carve.TileSize)
		if err != nil {
			t.Fatal(err)
		}
		areas[i] = eroded.Areas()
	}
	if !slices.EqualFunc(areas[0], areas[1], func(a, b float64) bool { return math.Abs(a-b) < 0.01 }) {
		t.Errorf("the pieces have the areas %v in one tile, and %v in many", areas[0], areas[1])
	}
}

func TestWhatIsBuriedIsNotCut(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	outside := slices.Concat(town.Floor(-5, 5, -5, 5, 0), town.Box(-2, 2, -2, 2, 0, 1.5))
	shape := outside
	for range 20 {
		shape = slices.Concat(shape, town.Rock(random, 0.5).Placed(2*random.Float64()-1, 0.5, 2*random.Float64()-1, 0))
	}
	l, err := newLevel(meshOf(t, shape), forPerson)
	if err == nil {
		err = l.examine(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}
	if cut := l.facesWhere(func(i int32) bool { return l.is(i, relevant) }); len(cut) > len(shape)/8 {
		t.Errorf("%d of %d faces are cut along, though only %d are in the open", len(cut), len(shape), len(outside))
	}
}

func TestRefusals(t *testing.T) {
	stopped, stop := context.WithCancel(t.Context())
	stop()
	if _, err := Bake(stopped, meshOf(t, town.House()), forPerson); !errors.Is(err, context.Canceled) {
		t.Errorf("a stopped bake gives %v", err)
	}
	var tower town.Shape
	for storey := range 600 {
		tower = append(tower, town.Floor(0, 4, 0, 4, 3*float64(storey))...)
	}
	stray := append(town.House(), town.Floor(1e7, 1e7+1, 0, 1, 0)...)
	for name, shape := range map[string]town.Shape{"a tower": tower, "a stray floor": stray} {
		if _, err := Bake(t.Context(), meshOf(t, shape), forPerson); !errors.Is(err, format.ErrOverLimit) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

// FuzzBake takes nine bytes for each triangle. So few values make many that touch, repeat or have no area.
func FuzzBake(f *testing.F) {
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 30 {
		data := make([]byte, 9*(i%16))
		for k := range data {
			data[k] = byte(random.IntN(4 << (i % 7)))
		}
		f.Add(data, byte(8*i+i%8), byte(random.IntN(256)), byte(random.IntN(256)))
	}
	f.Fuzz(func(t *testing.T, data []byte, scale, step, slope byte) {
		var shape town.Shape
		for ; len(data) >= 9 && len(shape) < 64; data = data[9:] {
			corner := func(k int) mesh.Vec {
				return mesh.Vec{X: float64(data[k]), Y: float64(data[k+1]) / float64(1+scale%16), Z: float64(data[k+2])}
			}
			shape = append(shape, mesh.Triangle{corner(0), corner(3), corner(6)})
		}
		height := math.Ldexp(1.8, int(scale/16)-4)
		opts := Options{
			Height: height, Step: height * float64(step) / 256, Gap: height * float64(step%4) / 16,
			MaxSlope: 90 * float64(1+int(slope)) / 256, TileSize: 16 << (scale % 8),
		}
		result, err := Bake(t.Context(), meshOf(t, shape.Placed(0, 0, 0, float64(slope%2)*31)), opts)
		if errors.Is(err, format.ErrOverLimit) {
			return
		}
		if err == nil {
			err = result.Mesh.Validate()
		}
		if err != nil {
			t.Fatal(err)
		}
		polygons, floors := 0.0, 0.0
		for _, area := range result.Mesh.Areas() {
			polygons += area
		}
		for _, f := range result.Floors.Triangles() {
			floors += ((f[2].X-f[0].X)*(f[1].Z-f[0].Z) - (f[1].X-f[0].X)*(f[2].Z-f[0].Z)) / 2
		}
		if math.Abs(polygons-floors) > 1e-3*(1+floors) {
			t.Errorf("the polygons have an area of %v, and the floors one of %v", polygons, floors)
		}
	})
}
