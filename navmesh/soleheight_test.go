package navmesh

import (
	"path/filepath"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
)

// compareHeights returns for how many of some points the shortcut was sure.
func compareHeights(t *testing.T, s *Surface, points int) (sure int) {
	t.Helper()
	random := seeded(1)
	for range points {
		place, found := s.Random(random, AnyPiece)
		if !found {
			break
		}
		at := s.poly.NearestIn(place.polygon, place.at)
		if got, ok := s.soleHeight(place.polygon, at); ok {
			sure++
			if want := s.heightByFacets(place.polygon, at, sky); !near(got, want, 1e-9) {
				t.Errorf("at %v the height is %v, not %v", place.Vec, got, want)
			}
		}
	}
	return sure
}

func TestSoleHeightIsThatOfTheFacets(t *testing.T) {
	sure := 0
	for turn := range 12 {
		s := stitched(t, newMesh(t, anyScene(seeded(turn), turn, 6, 4)), Options{Gap: 0.01, Step: 0.3})
		sure += compareHeights(t, s, 300) + compareHeights(t, erode(t, s, 0.1), 300)
	}
	if sure < 100 {
		t.Errorf("the shortcut was taken only %d times", sure)
	}
}

func TestSoleHeightInARealZone(t *testing.T) {
	for _, file := range realdata.Glob(t, "zones/Z037.WM") {
		if sure := compareHeights(t, stitched(t, readZone(t, file), zoneRule), 4000); sure < 1000 {
			t.Errorf("%s: the shortcut was taken only %d times", filepath.Base(file), sure)
		}
	}
}
