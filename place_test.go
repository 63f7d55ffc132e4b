package walkmap_test

import (
	"bytes"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func loadWithBuildings(archive []byte, buildings []walkmap.Placement) (*walkmap.World, error) {
	var options walkmap.Options
	for _, b := range buildings {
		position := warcraft.Point{b.Position.X, b.Position.Y}
		options.Objects.Place = append(options.Objects.Place, warcraft.Placement{Type: b.Type, Position: position})
	}
	return walkmap.Load(archive, options)
}

func changed(t *testing.T, w *walkmap.World, steps ...walkmap.Changes) *walkmap.World {
	t.Helper()
	for _, step := range steps {
		var err error
		if w, err = w.With(step); err != nil {
			t.Fatal(err)
		}
	}
	return w
}

// Fit and With must agree with loading the map anew for each building.
func TestBuildingsAgainstLoading(t *testing.T) {
	archive := wartest.Valley().WayGate(30, 70, 130, 70).Archive()
	plain, _ := loadWithBuildings(archive, nil)
	before := slices.Clone(plain.Pathing().Cells)
	random := rand.New(rand.NewPCG(1, 2))
	others := walkmap.Changes{
		Remove:    []string{"way-gate:1"},
		Obstacles: []walkmap.Obstacle{{Shape: walkmap.Circle(walkmap.XY(2400, 2000), 150)}},
		Costs:     []walkmap.Cost{{Shape: walkmap.Circle(walkmap.XY(3000, 2400), 400), Factor: 3}},
	}
	for round := range 4 {
		var wanted, standing []walkmap.Placement
		for range 30 {
			position := walkmap.XY(2000+1100*random.Float64(), 1700+1400*random.Float64())
			kind := []string{"hhou", "Barracks", "hwtw", "hfoo", "none"}[random.IntN(5)]
			wanted = append(wanted, walkmap.Placement{Type: kind, Position: position})
		}
		fits, err := changed(t, plain, others).Fit(wanted...)
		if err != nil {
			t.Fatal(err)
		}
		for i, fit := range fits {
			_, err := loadWithBuildings(archive, append(slices.Clip(standing), wanted[i]))
			switch {
			case err == nil && fit.Refused == "":
				standing = append(standing, wanted[i])
			case err == nil || err.Error() != fit.Refused:
				t.Fatalf("round %d, %v: refused with %q, and on loading with %v", round, wanted[i], fit.Refused, err)
			}
		}
		loaded, _ := loadWithBuildings(archive, standing)
		want, half := changed(t, loaded, others), len(standing)/2
		got := changed(t, plain, walkmap.Changes{Place: standing[:half]}, others, walkmap.Changes{Place: standing[half:]})
		if half < 2 || !slices.Equal(got.Pathing().Cells, want.Pathing().Cells) {
			t.Fatalf("round %d: %d buildings give other cells than on loading", round, len(standing))
		}
		for _, u := range []walkmap.Unit{{Size: 2}, {Radius: 20}} {
			q := walkmap.Query{FromPlace: "start:1", ToPlace: "start:2", Unit: u}
			a, errA := got.Path(q)
			b, errB := want.Path(q)
			if errA != nil || errB != nil || !reflect.DeepEqual(a, b) {
				t.Errorf("round %d: got %v, %v, want %v, %v", round, a, errA, b, errB)
			}
		}
		if got.Bytes() < len(before) {
			t.Errorf("a world with %d cells of its own counts %d bytes", len(before), got.Bytes())
		}
	}
	if !slices.Equal(plain.Pathing().Cells, before) {
		t.Error("the first world has changed")
	}
}

func TestFitTellsTheFootprint(t *testing.T) {
	world := loadScene(t, wartest.Valley())
	fits, err := world.Fit(walkmap.Placement{Type: "farm", Position: walkmap.XY(1000, 2010)})
	want := []warcraft.Fit{{
		Type: "hhou", Name: "Farm", Position: warcraft.Point{960, 1984}, Footprint: warcraft.Exact,
		Bounds: [2]warcraft.Point{{896, 1920}, {1024, 2048}}, Rows: []string{"XXXX", "XXXX", "XXXX", "XXXX"},
	}}
	if err != nil || !reflect.DeepEqual(fits, want) {
		t.Errorf("got %+v, %v", fits, err)
	}
	for _, kind := range world.Warcraft().BuildingTypes() {
		fits, _ := world.Fit(walkmap.Placement{Type: kind.Type, Position: walkmap.XY(1500, 2200)})
		if rows := fits[0].Rows; len(rows) != kind.Cells[1] || len(rows[0]) != kind.Cells[0] {
			t.Errorf("%+v has the rows %q", kind, rows)
		}
	}
}

func TestBuildingsInPreparedFiles(t *testing.T) {
	world := loadScene(t, wartest.Valley())
	farm := walkmap.Changes{Place: []walkmap.Placement{{Type: "hhou", Position: walkmap.XY(1000, 2010)}}}
	_, err := world.EncodePrepared(t.Context(), io.Discard, walkmap.Preparation{Changes: farm})
	if err == nil || !strings.Contains(err.Error(), "as an option") {
		t.Errorf("buildings as stored changes: got %v", err)
	}
	built := changed(t, world, farm)
	var file bytes.Buffer
	if _, err := built.EncodePrepared(t.Context(), &file, walkmap.Preparation{}); err != nil {
		t.Fatal(err)
	}
	opened, err := walkmap.Load(file.Bytes())
	if err != nil || !slices.Equal(opened.Pathing().Cells, built.Pathing().Cells) {
		t.Fatalf("the building is lost: %v", err)
	}
	// What the file has stored of the ground must not hide a further building.
	second := walkmap.XY(1500, 2200)
	more := changed(t, opened, walkmap.Changes{Place: []walkmap.Placement{{Type: "hhou", Position: second}}})
	route, err := more.Path(walkmap.Query{From: second, ToPlace: "start:1"})
	if err != nil || route.Status != walkmap.StartBlocked {
		t.Errorf("a route from within a building: %v, %v", route, err)
	}
}
