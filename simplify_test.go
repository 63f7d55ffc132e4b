package walkmap

import (
	"path/filepath"
	"testing"

	"walkmap.example/walkmap/internal/realdata"
	"walkmap.example/walkmap/mesh"
)

// Every triangle's middle is looked up before and after: pieces must correspond one to one.
func TestSimplifyKeepsThePiecesOfRealZones(t *testing.T) {
	for _, name := range realdata.Glob(t, "zones/*.WM") {
		before, err := Open(name)
		if err != nil {
			t.Fatal(err)
		}
		if len(before.mesh.Triangles()) > 50_000 {
			continue // for time; the zones with the most seams are smaller
		}
		for _, edgeError := range []float64{0, 5} {
			after, _, err := before.Simplify(SimplifyOptions{MaxError: new(5.0), EdgeError: edgeError})
			if err != nil {
				t.Fatal(err)
			}
			if split, merged := splitPieces(t, before, after), splitPieces(t, after, before); split+merged > 0 {
				t.Errorf("%s, edge error %v: %d pieces are split and %d merged", filepath.Base(name), edgeError, split, merged)
			}
		}
	}
}

// splitPieces counts the pieces of a whose ground lies in more than one piece of b.
func splitPieces(t *testing.T, a, b *World) int {
	from, errA := a.mesh.surface()
	to, errB := b.mesh.surface()
	if errA != nil || errB != nil {
		t.Fatal(errA, errB)
	}
	becomes, split := map[int]int{}, map[int]bool{}
	for i, c := range a.mesh.Triangles() {
		middle := mesh.Vec{X: (c[0].X + c[1].X + c[2].X) / 3, Y: (c[0].Y + c[1].Y + c[2].Y) / 3, Z: (c[0].Z + c[1].Z + c[2].Z) / 3}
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
