package walkmap_test

import (
	"encoding/json"
	"image/color"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/render"
)

func loadScene(t *testing.T, scene *wartest.Scene) *walkmap.World {
	t.Helper()
	world, err := walkmap.Load(scene.Archive())
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func TestWarcraftAnswersEncodeLikeTheirTags(t *testing.T) {
	world := loadScene(t, wartest.Valley())
	route, _ := world.Path(walkmap.Query{FromPlace: "mine:1", ToPlace: "mine:2", Game: true, Speed: 270})
	if want, _ := json.Marshal(route); route.Shortest.Seconds == 0 || string(route.AppendJSON(nil)) != string(want) {
		t.Errorf("got %s, want %s", route.AppendJSON(nil), want)
	}
	spot, _ := world.At(walkmap.XY(512, 1280))
	if want, _ := json.Marshal(spot); len(spot.Obstructions) != 1 || string(spot.AppendJSON(nil)) != string(want) {
		t.Errorf("got %s, want %s", spot.AppendJSON(nil), want)
	}
}

func TestPicturesTellObjectsAndChangesFromTerrain(t *testing.T) {
	after := loadScene(t, wartest.Valley().Fill(60, 60, 64, 64, wartest.Cliff).Fill(78, 70, 82, 74, wartest.Ground))
	picture, err := after.Render(walkmap.View{Before: loadScene(t, wartest.Valley())})
	if err != nil {
		t.Fatal(err)
	}
	seen := map[color.RGBA]string{}
	for what, cell := range map[string][2]float64{
		"ground": {5, 5}, "cliff": {80, 5}, "gate": {80, 20}, "tree": {10, 80}, "closed": {62, 62}, "opened": {80, 72},
	} {
		x, y := picture.Pixel(render.Point{X: 32 * cell[0], Y: 32 * cell[1]})
		c := picture.RGBAAt(int(x), int(y))
		if other, taken := seen[c]; taken {
			t.Errorf("%s looks like %s", what, other)
		}
		seen[c] = what
	}
}
