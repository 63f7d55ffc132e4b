package walkmap_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func TestCheckpointsKeepTheirLinks(t *testing.T) {
	world, err := walkmap.Load(wartest.Valley().WayGate(60, 60, 100, 60).Archive())
	if err != nil {
		t.Fatal(err)
	}
	cell := func(x, y float64) walkmap.Point { return walkmap.XY(32*x+16, 32*y+16) }
	r, err := world.Path(walkmap.Query{From: cell(50, 50), Via: []walkmap.Point{cell(50, 60)},
		To: cell(105, 60), Speed: 32})
	if err != nil || r.Length != 800 || r.Cost != 800 || r.Seconds != 25 ||
		!slices.Equal(r.Legs, []float64{320, 480}) ||
		len(r.Points) != 5 || !reflect.DeepEqual(r.Links, []walkmap.LinkUse{{At: 2, ID: "way-gate:1"}}) {
		t.Errorf("%+v, %v", r, err)
	}
	if want, _ := json.Marshal(r); !bytes.Equal(r.AppendJSON(nil), want) {
		t.Errorf("got %s, want %s", r.AppendJSON(nil), want)
	}
}

func TestAFilePreparedWithOtherGameDataIsBuiltAgain(t *testing.T) {
	table := "ID\nC;X1;Y1;K\"id\"\nC;X2;K\"pathTex\"\nC;X1;Y2;K\"LTg3\"\nC;X2;K\"_\"\nE\n"
	game, err := warcraft.ReadGameData(fstest.MapFS{"Units/DestructableData.slk": {Data: []byte(table)}})
	if err != nil {
		t.Fatal(err)
	}
	gateless := walkmap.Options{Objects: warcraft.Options{GameData: game}}
	world, _ := walkmap.Load(wartest.Valley().Archive(), gateless)
	var file bytes.Buffer
	if _, err := world.EncodePrepared(t.Context(), &file, walkmap.Preparation{}); err != nil {
		t.Fatal(err)
	}
	for i, options := range []walkmap.Options{gateless, {}} {
		opened, err := walkmap.Load(file.Bytes(), options)
		if err != nil {
			t.Fatal(err)
		}
		r, _ := opened.Path(walkmap.Query{From: walkmap.XY(2400, 640), To: walkmap.XY(2720, 640)})
		if again := i == 1; slices.Contains(opened.Notes(), walkmap.NoteOtherGameData) != again ||
			r.Length > 320 != again {
			t.Errorf("case %d: length %v, and the notes %q", i, r.Length, opened.Notes())
		}
	}
}
