package walkmap_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/mesh"
)

// FuzzLoad takes any bytes through recognition and decoding to routes and back to a file.
func FuzzLoad(f *testing.F) {
	cells := must(walkmap.NewGrid(8, 4, func(x, y int) bool { return x != 3 || y == 0 }))
	floors := must(walkmap.NewMesh([]mesh.Triangle{{{}, {Z: 9}, {X: 9}}, {{Z: 9}, {X: 9, Y: 2, Z: 4}, {X: 9}}}))
	for extension, world := range map[string]*walkmap.World{
		".wpm": cells, ".png": cells, ".map": cells, ".WM": floors, ".obj": floors, ".glb": floors, ".gltf": floors,
	} {
		var file bytes.Buffer
		must(world.Encode(&file, extension))
		f.Add(file.Bytes())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		world, err := walkmap.Load(data)
		if err != nil {
			if _, ok := errors.AsType[*format.Error](err); !ok {
				t.Fatalf("not a format.Error: %v", err)
			}
			return
		}
		checkRoutesBothWays(t, world, walkmap.Unit{})
		if _, err := world.Render(walkmap.View{Pixels: 64}); err != nil {
			t.Log(err) // there may be nothing to draw
		}
		var file bytes.Buffer
		if _, err := world.Encode(&file, "."+world.Info().Format); err == nil {
			if _, err := walkmap.Load(file.Bytes()); err != nil {
				t.Fatalf("what was written does not load: %v", err)
			}
		}
	})
}

// FuzzRoutes takes any 36 bytes for a triangle, so that scales, slivers and overlaps are all arbitrary.
func FuzzRoutes(f *testing.F) {
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		var data []byte
		for range 9 * (2 + seed) {
			data = binary.LittleEndian.AppendUint32(data, math.Float32bits(float32(random.IntN(40))/2))
		}
		f.Add(data, uint8(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte, choices uint8) {
		numbers := make([][3][3]float32, min(len(data)/36, 30))
		must(binary.Decode(data, binary.LittleEndian, numbers))
		triangles := make([]mesh.Triangle, len(numbers))
		for i, corners := range numbers {
			for k, v := range corners {
				triangles[i][k] = mesh.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
			}
		}
		bit := func(n int) float64 { return float64(choices >> n & 1) }
		opts := walkmap.Options{Gap: new(0.1 * bit(0)), Step: new(5 * bit(1))}
		if bit(2) == 1 {
			opts.Index.Mode = walkmap.IndexOn
		}
		world, err := walkmap.NewMesh(triangles, opts)
		if err != nil {
			return
		}
		if bit(3) == 1 {
			world = must(world.With(
				walkmap.Changes{Obstacles: []walkmap.Obstacle{{Shape: walkmap.Circle(walkmap.XZ(9, 9), 2)}}}))
		}
		checkRoutesBothWays(t, world, walkmap.Unit{Radius: 0.25 * bit(4)})
	})
}

// checkRoutesBothWays holds Path to Reach, and each route to the one that leads back.
func checkRoutesBothWays(t *testing.T, world *walkmap.World, u walkmap.Unit) {
	sample, err := world.Random(walkmap.Draw{Count: 12, Unit: u})
	if err != nil {
		if !errors.Is(err, format.ErrOverLimit) {
			t.Fatal(err)
		}
		return
	}
	bounds := world.Info().Bounds
	rounding := 1e-5 * (bounds.Max.X - bounds.Min.X + bounds.Max.Y - bounds.Min.Y + bounds.Max.Z - bounds.Min.Z)
	for ends := range slices.Chunk(sample.Points, 2) {
		from, to := ends[0], ends[1]
		there := must(world.Path(walkmap.Query{From: from, To: to, Unit: u, Follow: world.Kind() == walkmap.Mesh}))
		back := must(world.Path(walkmap.Query{From: to, To: from, Unit: u}))
		reach := must(world.Reach(walkmap.Segment{From: from, To: to, Unit: u}))
		if reach.Status != there.Status || reach.Reachable != (back.Status == walkmap.OK) ||
			!near(there.Length, back.Length, rounding) {
			t.Fatalf("%v to %v is %s, but %s with length %v there and %s with %v back",
				from, to, reach.Status, there.Status, there.Length, back.Status, back.Length)
		}
		must(world.Slide(walkmap.Segment{From: from, To: to, Unit: u}))
		must(world.Wall(walkmap.Probe{Point: from, Unit: u}))
	}
}
