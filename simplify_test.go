package walkmap

import (
	"math/rand/v2"
	"path/filepath"
	"testing"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

// Every triangle's middle is looked up before and after: pieces must correspond one to one.
func TestSimplifyKeepsThePiecesOfRealZones(t *testing.T) {
	for _, name := range realdata.Glob(t, "zones/*.WM") {
		before, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if len(before.mesh.Triangles()) > 45_000 {
			continue // for time; the zones with the most seams are smaller
		}
		for _, edgeError := range []float64{0, 5} {
			after, _, err := before.Simplify(SimplifyOptions{MaxError: new(5.0), EdgeError: edgeError})
			if err != nil {
				t.Fatal(err)
			}
			if split, merged := splitPieces(t, before, after), splitPieces(t, after, before); split+merged > 0 {
				t.Errorf("%s, edge error %v: %d pieces are split and %d merged",
					filepath.Base(name), edgeError, split, merged)
			}
		}
	}
}

// tiles returns rough squares that share no vertex. Neighbours meet in Ts, overlap,
// or leave cracks, and their heights differ by about the step.
func tiles(seed uint64) *model.Model {
	random, m := rand.New(rand.NewPCG(seed, 1)), &model.Model{}
	for tile := range 9 {
		cells, size := 3+random.IntN(5), []float64{30, 29.95, 29.7, 31.5}[random.IntN(4)]
		base, points := 5.5*float64(random.IntN(3)), make([]model.Vertex, (cells+1)*(cells+1))
		for i := range points {
			x, z := float64(i%(cells+1))/float64(cells), float64(i/(cells+1))/float64(cells)
			points[i].Position = [3]float64{
				30*float64(tile%3) + size*x + 0.2*z*(1-z), base + 0.7*random.Float64(), 30*float64(tile/3) + size*z,
			}
		}
		for i := range cells * cells {
			k := i + i/cells
			m.Triangles = append(m.Triangles,
				model.Triangle{Vertices: [3]model.Vertex{points[k], points[k+cells+1], points[k+1]}},
				model.Triangle{Vertices: [3]model.Vertex{points[k+1], points[k+cells+1], points[k+cells+2]}})
		}
	}
	return m
}

func TestSimplifyKeepsStitchedSeams(t *testing.T) {
	for seed := range uint64(40) {
		before, err := newWorld(mapfile.FromModel(tiles(seed)), Options{Gap: new(0.1), Step: new(5.0)})
		if err != nil {
			t.Fatal(err)
		}
		after, r, err := before.Simplify(SimplifyOptions{MaxError: new(3.0), EdgeError: float64(seed % 2)})
		if err != nil {
			t.Fatal(err)
		}
		split, merged := splitPieces(t, before, after), splitPieces(t, after, before)
		if split+merged > 0 || r.After >= r.Before {
			t.Errorf("seed %d: %d pieces are split and %d merged in %+v", seed, split, merged, r)
		}
	}
}

// splitPieces counts the pieces of a whose ground lies in more than one piece of b.
func splitPieces(t *testing.T, a, b *World) int {
	from, errA := a.Surface()
	to, errB := b.Surface()
	if errA != nil || errB != nil {
		t.Fatal(errA, errB)
	}
	becomes, split := map[int]int{}, map[int]bool{}
	for i, c := range a.mesh.Triangles() {
		middle := mesh.Vec{
			X: (c[0].X + c[1].X + c[2].X) / 3, Y: (c[0].Y + c[1].Y + c[2].Y) / 3, Z: (c[0].Z + c[1].Z + c[2].Z) / 3,
		}
		here, inA := from.Closest(middle)
		there, inB := to.Closest(middle)
		if !a.mesh.IsFloor(i) || !inA || !inB {
			continue
		}
		if piece, seen := becomes[from.Piece(here)]; !seen {
			becomes[from.Piece(here)] = to.Piece(there)
		} else if piece != to.Piece(there) {
			split[from.Piece(here)] = true
		}
	}
	return len(split)
}

func BenchmarkSimplify(b *testing.B) {
	world, err := Load(realdata.Read(b, "zones/Z001.WM"))
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, _, err := world.Simplify(SimplifyOptions{MaxError: new(5.0)}); err != nil {
			b.Fatal(err)
		}
	}
}
