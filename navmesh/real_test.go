package navmesh

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

var zoneRule = Options{Gap: 0.1, Step: 5}

func readZone(tb testing.TB, file string) *mesh.Mesh {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	zone, err := wm.Decode(data)
	if err != nil {
		tb.Fatal(err)
	}
	triangles := make([]mesh.Triangle, len(zone.Triangles))
	for i, t := range zone.Triangles {
		for k, v := range t.Vertices {
			triangles[i][k] = mesh.Vec{X: float64(v.Position[0]), Y: float64(v.Position[1]), Z: float64(v.Position[2])}
		}
	}
	return newMesh(tb, triangles)
}

func TestRealZonesStitchIntoSoundSurfaces(t *testing.T) {
	leastShare := map[string]float64{"Z001.WM": 0.99, "Z006.WM": 0.99}
	for _, file := range realdata.Glob(t, "zones/*.WM") {
		t.Run(filepath.Base(file), func(t *testing.T) {
			s := stitched(t, readZone(t, file), zoneRule)
			whole := 0.0
			for _, area := range s.poly.Areas() {
				whole += area
			}
			t.Logf("%d seams, %d polygons, %d fork edges, %d pieces, largest %.2f%%",
				len(s.seams), s.Polygons(), len(forksOf(s)), s.Pieces(), 100*s.poly.Areas()[0]/whole)
			if share := s.poly.Areas()[0] / whole; share < leastShare[filepath.Base(file)] {
				t.Errorf("the largest piece has %.3f of the area", share)
			}
			for _, ends := range placePairs(s, 20) {
				_, there, ok := s.Path(nil, ends[0], ends[1])
				_, back, _ := s.Path(nil, ends[1], ends[0])
				if !ok || !near(there, back, 0.01) {
					t.Errorf("%v to %v: %v, %v there and %v back", ends[0].Vec, ends[1].Vec, ok, there, back)
				}
			}
		})
	}
}

// placePairs draws pairs of places in the largest piece.
func placePairs(s *Surface, n int) (pairs [][2]Place) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() Place {
		for {
			if p, _ := s.Closest(middleOf(s.mesh.Triangle(random.IntN(s.mesh.Len())))); s.Piece(p) == 0 {
				return p
			}
		}
	}
	for range n {
		pairs = append(pairs, [2]Place{draw(), draw()})
	}
	return pairs
}

func BenchmarkStitchZone(b *testing.B) {
	m := readZone(b, realdata.Glob(b, "zones/Z001.WM")[0])
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Stitch(m, zoneRule); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkRouteZone(b *testing.B) {
	s := stitched(b, readZone(b, realdata.Glob(b, "zones/Z001.WM")[0]), zoneRule)
	pairs := placePairs(s, 200)
	var points []mesh.Vec
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		points, _, _ = s.Path(points[:0], pairs[i%len(pairs)][0], pairs[i%len(pairs)][1])
	}
}

func BenchmarkErodeZone(b *testing.B) {
	s := stitched(b, readZone(b, realdata.Glob(b, "zones/Z001.WM")[0]), zoneRule)
	for _, radius := range []float64{4.5, 30, 200} {
		b.Run(fmt.Sprint(radius), func(b *testing.B) {
			for b.Loop() {
				eroded := erode(b, s, radius)
				b.ReportMetric(float64(eroded.Polygons()), "polygons")
				b.ReportMetric(float64(eroded.Pieces()), "pieces")
			}
		})
	}
}

func BenchmarkObstacleInZone(b *testing.B) {
	s := erode(b, stitched(b, readZone(b, realdata.Glob(b, "zones/Z001.WM")[0]), zoneRule), 4.5)
	pairs := placePairs(s, 100)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		p := pairs[i%len(pairs)][0]
		if _, err := s.With(obstacle(p.X-50, p.X+50, p.Z-50, p.Z+50)); err != nil {
			b.Fatal(err)
		}
	}
}
