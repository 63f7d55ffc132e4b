package navmesh

import (
	"errors"
	"path/filepath"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

func buildIndex(tb testing.TB, s *Surface) *Index {
	tb.Helper()
	x, err := s.BuildIndex(Budget{})
	if err != nil {
		tb.Fatal(err)
	}
	return x
}

// checkIndexed reports whether the index answered without a search.
func checkIndexed(t *testing.T, x *Index, from, to Place, tolerance float64) bool {
	t.Helper()
	points, got, ok := x.Path(nil, from, to)
	if _, want, wantOK := x.surface.Path(nil, from, to); ok != wantOK || !near(got, want, tolerance) {
		t.Fatalf("%v to %v: %v with length %v, want length %v", from.Vec, to.Vec, points, got, want)
	}
	_, answered := x.corners.lookUp(nil, from, to)
	return answered
}

func TestTheIndexMatchesThePlainSearch(t *testing.T) {
	for seed := range 120 {
		random := seeded(seed)
		triangles := anyScene(random, seed, 12, 7)
		s := stitched(t, newMesh(t, triangles), Options{Step: storeyStep})
		switch seed % 4 {
		case 1:
			s = erode(t, s, 0.1)
		case 2:
			s = with(t, s, obstacle(2.5, 4, 3, 3.5))
		}
		x := buildIndex(t, s)
		for range 60 {
			from, _ := s.Random(random, AnyPiece)
			to, _ := s.Nearest(xyz(float64(random.IntN(12)), 6, float64(random.IntN(24))/2), s.Piece(from))
			there, back := checkIndexed(t, x, from, to, 1e-4), checkIndexed(t, x, to, from, 1e-4)
			if len(forksOf(s)) == 0 && (!there || !back) {
				t.Fatalf("seed %d, %v to %v: the index left the route to the search", seed, from.Vec, to.Vec)
			}
		}
	}
}

func TestTheIndexMatchesThePlainSearchOnRealZones(t *testing.T) {
	for _, file := range realdata.Glob(t, "zones/Z0[03][67].WM") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			s := stitched(t, readZone(t, file), zoneRule)
			x := buildIndex(t, s)
			for _, ends := range placePairs(s, 300) {
				checkIndexed(t, x, ends[0], ends[1], 0.01)
			}
		})
	}
}

func TestAnIndexAnswersWhereNoObstacleIsInTheWay(t *testing.T) {
	answered, refused := 0, 0
	for seed := range 30 {
		random := seeded(seed)
		base := stitched(t, newMesh(t, anyScene(random, seed, 12, 7)), Options{Step: storeyStep})
		x, s := buildIndex(t, base), with(t, base, obstacle(2.5, 4, 3, 3.5))
		for range 60 {
			from, _ := s.Random(random, 0)
			to, _ := s.Random(random, 0)
			got, ok := x.ShortestOn(s, nil, from, to)
			if !ok {
				refused++
				continue
			}
			answered++
			if want := s.Shortest(nil, from, to, Limits{}); !near(got.Length, want.Length, 1e-4) {
				t.Fatalf("seed %d: got %v, want %v", seed, got, want)
			}
		}
	}
	if refused == 0 || answered < refused {
		t.Errorf("%d routes were answered and %d refused", answered, refused)
	}
}

func TestAnIndexKeepsToItsBudget(t *testing.T) {
	s := stitched(t, newMesh(t, tiles(seeded(1), 30)), Options{})
	if _, err := s.BuildIndex(Budget{Bytes: 1000}); !errors.Is(err, ErrOverBudget) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkIndexZone(b *testing.B) {
	s := stitched(b, readZone(b, realdata.Glob(b, "zones/Z001.WM")[0]), zoneRule)
	var x *Index
	b.Run("build", func(b *testing.B) {
		for b.Loop() {
			x = buildIndex(b, s)
		}
		b.ReportMetric(float64(x.Bytes())/1e6, "MB")
	})
	b.Run("route", func(b *testing.B) {
		if x == nil {
			x = buildIndex(b, s)
		}
		pairs := placePairs(s, 500)
		var points []mesh.Vec
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			points, _, _ = x.Path(points[:0], pairs[i%len(pairs)][0], pairs[i%len(pairs)][1])
		}
	})
}
