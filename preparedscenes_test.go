package walkmap_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/warcraft"
)

// A preparedScene is a small world with one kind of source, and what it is prepared for.
type preparedScene struct {
	name    string
	world   *walkmap.World
	units   []walkmap.Unit
	changes walkmap.Changes
}

func plank(x0, x1, z0, z1, y0, y1 float64) []mesh.Triangle {
	a, b := mesh.Vec{X: x0, Y: y0, Z: z0}, mesh.Vec{X: x0, Y: y0, Z: z1}
	c, d := mesh.Vec{X: x1, Y: y1, Z: z1}, mesh.Vec{X: x1, Y: y1, Z: z0}
	return []mesh.Triangle{{a, b, c}, {a, c, d}}
}

// courtyard is a ring of floors with a crack and a step, a ramp that lifts off it to a balcony, and an island.
func courtyard() []mesh.Triangle {
	return slices.Concat(
		plank(0, 30, 0, 10, 0, 0), plank(0, 10, 10, 20, 0, 0), plank(20, 30, 10, 20, 0.25, 0.25),
		plank(0, 30, 20.05, 30, 0, 0), plank(5, 20, 2, 6, 0, 8), plank(20, 28, 2, 25, 8, 8), plank(40, 45, 0, 5, 1, 2))
}

// preparedScenes has a scene for each encoding of the source, and uses every stored option.
func preparedScenes(tb testing.TB, mode walkmap.IndexMode) []preparedScene {
	tb.Helper()
	index := walkmap.IndexOptions{Mode: mode}
	saved := func(w *walkmap.World, extension string) []byte {
		var file bytes.Buffer
		must(w.Encode(&file, extension))
		return file.Bytes()
	}
	floors := must(walkmap.NewMesh(courtyard(), walkmap.Options{Gap: new(0.1), Step: new(0.5), Index: index}))
	var tiles bytes.Buffer
	must(floors.EncodeDetour(context.Background(), &tiles, walkmap.DetourOptions{}))
	camp := wartest.NewScene(32, 32).Fill(14, 0, 16, 24, wartest.Cliff).Plant("LTlt", 8, 20, 270).
		Plant("B000", 22, 20, 270).Plant("LTbr", 22, 28, 270).Build("sloc", 4, 4, 0).Build("sloc", 28, 4, 1)
	folder := tb.TempDir()
	if err := os.CopyFS(folder, camp.Folder()); err != nil {
		tb.Fatal(err)
	}
	table := "type,footprint,dead,facing\nB000,XXb./XXXX,none,90\nWall.tga,4x2,,\n"
	objects := warcraft.Options{
		Without: []string{"LTbr"}, Dead: []string{"trees"},
		Footprints: must(warcraft.ReadFootprints(strings.NewReader(table), nil)),
	}
	round, square := []walkmap.Unit{{Radius: 1}, {}}, []walkmap.Unit{{Size: 2}, {Move: walkmap.Fly}, {Radius: 20}}
	return []preparedScene{
		{name: "zone", units: round, world: load(tb, saved(floors, ".WM"), walkmap.Options{MaxSlope: 40, Index: index})},
		{name: "model", units: round, world: floors, changes: walkmap.Changes{
			Obstacles: []walkmap.Obstacle{{ID: "well", Shape: walkmap.Circle(walkmap.XZ(5, 15), 2)}},
			Links:     []walkmap.Link{{From: walkmap.XYZ(28, 0, 8), To: walkmap.XZ(42, 2), Cost: 3}},
		}},
		{name: "baked", units: round[:1], world: load(tb, saved(floors, ".glb"), walkmap.Options{
			Height: 4, Person: true, Import: walkmap.ImportOptions{Scale: 2, Mirror: true}, Index: index,
		})},
		{name: "tiles", units: round, world: load(tb, tiles.Bytes(), walkmap.Options{Index: index})},
		{name: "movingai", units: []walkmap.Unit{{}, {AnyAngle: true}}, world: must(walkmap.NewGrid(20, 12,
			func(x, y int) bool { return x%6 != 3 || (y+x)%12 < 3 }, walkmap.Options{Index: index}))},
		{name: "archive", units: square, world: load(tb, camp.Archive(), walkmap.Options{Objects: objects, Index: index})},
		{name: "folder", units: square[:1], world: must(walkmap.Open(folder,
			walkmap.Options{Objects: warcraft.Options{NoObjects: true}, Index: index}))},
		{name: "pathing", units: square[:1], world: must(walkmap.Open(filepath.Join(folder, "war3map.wpm"),
			walkmap.Options{Cells: true, Index: index}))},
	}
}

func (s *preparedScene) file() []byte {
	var file bytes.Buffer
	must(s.world.EncodePrepared(context.Background(), &file, walkmap.Preparation{Units: s.units, Changes: s.changes}))
	return file.Bytes()
}

// ends returns points that are spread over a world's bounds, on the ground and off it.
func (s *preparedScene) ends(count int) (points []walkmap.Point) {
	bounds := s.world.Info().Bounds
	x0, y0 := bounds.Min.Ground()
	x1, y1 := bounds.Max.Ground()
	for i := range count {
		x, y := x0+(x1-x0)*float64(i*7%19)/19+0.3, y0+(y1-y0)*float64(i*5%13)/13+0.2
		if s.world.Kind() == walkmap.Mesh && i%2 == 0 {
			points = append(points, walkmap.XYZ(x, 0, y))
		} else {
			points = append(points, walkmap.XY(x, y))
		}
	}
	return points
}

// A transcript is answers and errors, one to a line.
type transcript []string

func (t *transcript) add(answer any, err error) {
	text, _ := json.Marshal(answer)
	*t = append(*t, fmt.Sprintf("%T %s %v", answer, text, err))
}

// askAll puts every kind of query to a world, with and without a change.
func askAll(w *walkmap.World, units []walkmap.Unit, points []walkmap.Point) (t transcript) {
	blocked, err := w.With(walkmap.Changes{Obstacles: []walkmap.Obstacle{{Shape: walkmap.Circle(points[1], 1.5)}}})
	t.add(nil, err)
	for i, to := range points[1:] {
		from := points[i]
		t.add(w.At(from))
		t.add(w.Ray(walkmap.Segment{From: from, To: to}))
		for _, u := range units {
			follow := i%3 == 0 && w.Kind() == walkmap.Mesh
			t.add(w.Path(walkmap.Query{From: from, To: to, Unit: u, Snap: 500, Partial: true, Follow: follow}))
			t.add(w.Reach(walkmap.Segment{From: from, To: to, Unit: u}))
			t.add(w.Slide(walkmap.Segment{From: from, To: to, Unit: u}))
			t.add(w.Nearest(walkmap.Probe{Point: from, Unit: u}))
			t.add(w.Wall(walkmap.Probe{Point: from, Unit: u}))
			t.add(w.Random(walkmap.Draw{Seed: uint64(i), Unit: u}))
			if blocked != nil {
				t.add(blocked.Path(walkmap.Query{From: from, To: to, Unit: u, Snap: 500}))
			}
		}
	}
	return t
}

// describeAll asks what needs the source itself.
func describeAll(w *walkmap.World) (t transcript) {
	info := w.Info()
	info.Prepared = nil
	t.add(info, nil)
	t.add(w.GameAt(walkmap.XZ(1, 1)))
	t.add(w.Check(walkmap.CheckOptions{}))
	t.add(w.Named("start:2"))
	for _, extension := range []string{".WM", ".obj", ".glb", ".wpm", ".map", ".w3x"} {
		var file bytes.Buffer
		t.add(w.Encode(&file, extension))
		t.add(file.Bytes(), nil)
	}
	if priced, err := w.With(walkmap.Changes{Costs: []walkmap.Cost{{Texture: new(0), Factor: 2}}}); err == nil {
		t.add(priced.Path(walkmap.Query{From: walkmap.XZ(1, 1), To: walkmap.XZ(9, 9)}))
	}
	return t
}

func checkSameAnswers(t *testing.T, got, want transcript) {
	t.Helper()
	for i := range min(len(got), len(want)) {
		if got[i] != want[i] {
			t.Fatalf("answer %d:\n got %.400s\nwant %.400s", i, got[i], want[i])
		}
	}
	if len(got) != len(want) {
		t.Fatalf("got %d answers, want %d", len(got), len(want))
	}
}
