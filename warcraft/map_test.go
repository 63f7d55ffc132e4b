package warcraft

import (
	"bytes"
	"errors"
	"image"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func load(t *testing.T, s *wartest.Scene, options Options) *Map {
	t.Helper()
	files, err := Archive(s.Archive())
	if err != nil {
		t.Fatal(err)
	}
	m, err := Load(files, options)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// blocked returns the box around the cells that only objects make unwalkable, and their number.
func blocked(m *Map) (box image.Rectangle, cells int) {
	for i, flags := range m.Pathing.Cells {
		if x, y := i%m.Pathing.Width, i/m.Pathing.Width; !flags.Walkable() && m.Stored.Cells[i].Walkable() {
			box, cells = box.Union(image.Rect(x, y, x+1, y+1)), cells+1
		}
	}
	return box, cells
}

func problems(m *Map) (text string) {
	for _, p := range m.Problems() {
		text += p.Rank.String() + " " + p.Code + ": " + p.Message + "\n"
	}
	return text
}

// ell is 4 x 2 cells, with only its north-west cell red.
var ell = wartest.Pack([2]byte{}, byte(2), [9]byte{}, uint16(4),
	uint16(2), byte(24), byte(0x20), "\x00\x00\xFF", [21]byte{})

func custom(s *wartest.Scene, file, id, base string, fields ...w3.Field) *wartest.Scene {
	s.Extra[file] = wartest.Types(3, strings.HasSuffix(file, "d"), w3.Type{ID: id, Base: base, Fields: fields})
	return s
}

func TestStamping(t *testing.T) {
	scene := func() *wartest.Scene { return wartest.NewScene(40, 40) }
	turned := func(degrees float64) *wartest.Scene {
		s := custom(scene(), "war3map.w3b", "B000", "LTlt", w3.Field{Name: "bfxr", Number: -1}).Plant("B000",
			20, 20, degrees)
		s.Extra["Paths/Ell.tga"] = ell
		return custom(s, "war3mapSkin.w3b", "B000", "LTlt", w3.Field{Name: "bptx", Text: `paths\ELL.tga`})
	}
	deadGate, imported := scene().Plant("LTg1", 20, 20, 0), scene().Plant("LTlt", 20, 20, 0)
	deadGate.Doodads[0].Life = 0
	imported.Extra["PathTextures/4x4Default.tga"] = ell
	for name, test := range map[string]struct {
		scene   *wartest.Scene
		options Options
		box     image.Rectangle
		cells   int
	}{
		"tree":           {scene().Plant("LTlt", 20, 20, 33), Options{}, image.Rect(18, 18, 22, 22), 16},
		"snapped tree":   {scene().Plant("LTlt", 21, 23, 270), Options{}, image.Rect(18, 20, 22, 24), 16},
		"small blocker":  {scene().Plant("YTpb", 20, 21, 270), Options{}, image.Rect(20, 20, 22, 22), 4},
		"over the edge":  {scene().Plant("LTlt", 0, 40, 270), Options{}, image.Rect(0, 38, 2, 40), 4},
		"doodad":         {scene().Plant("LOxx", 20, 20, 270), Options{}, image.Rectangle{}, 0},
		"facing south":   {turned(270), Options{}, image.Rect(18, 21, 19, 22), 1},
		"facing east":    {turned(0), Options{}, image.Rect(20, 18, 21, 19), 1},
		"facing north":   {turned(90), Options{}, image.Rect(21, 20, 22, 21), 1},
		"facing west":    {turned(-180), Options{}, image.Rect(21, 21, 22, 22), 1},
		"odd angle":      {turned(45), Options{}, image.Rect(18, 21, 19, 22), 1},
		"imported stock": {imported, Options{}, image.Rect(18, 21, 19, 22), 1},
		"forced facing":  {scene().Plant("LTg3", 20, 20, 270), Options{}, image.Rect(18, 10, 22, 30), 80},
		"placed dead":    {deadGate, Options{}, image.Rect(10, 18, 30, 22), 16},
		"opened": {scene().Plant("LTg1", 20, 20, 0),
			Options{Dead: []string{"gates"}}, image.Rect(10, 18, 30, 22), 16},
		"mine": {scene().Build("ngol", 20, 20, 27), Options{}, image.Rect(16, 16, 24, 24), 64},
		"custom mine": {custom(scene(), "war3map.w3u", "n000", "ngol").Build("n000", 20, 20, 27),
			Options{}, image.Rect(16, 16, 24, 24), 64},
		"no texture": {custom(scene(), "war3map.w3b", "LTlt", "LTlt",
			w3.Field{Name: "bptx", Text: " "}).Plant("LTlt", 20, 20, 0), Options{}, image.Rectangle{}, 0},
		"no objects":     {turned(0), Options{NoObjects: true}, image.Rectangle{}, 0},
		"without a base": {turned(0), Options{Without: []string{"LTlt"}}, image.Rectangle{}, 0},
		"without trees": {turned(0).Build("hhou", 8, 8, 0),
			Options{Without: []string{"Trees"}}, image.Rect(6, 6, 10, 10), 16},
	} {
		if box, cells := blocked(load(t, test.scene, test.options)); box != test.box || cells != test.cells {
			t.Errorf("%s: %d cells in %v, want %d in %v", name, cells, box, test.cells, test.box)
		}
	}
}

func TestSnapping(t *testing.T) {
	for _, test := range [][3]int{
		{-70, 4, -4}, {-70, 2, -4}, {-32, 2, -2}, {96, 6, 0}, {0, 1, 0}, {70, 3, 2}, {-70, 3, -5},
	} {
		if got := firstCell(float64(test[0]), 0, test[1]); got != test[2] {
			t.Errorf("%d cells at %d begin at %d, want %d", test[1], test[0], got, test[2])
		}
	}
}

func TestProblemsAreReported(t *testing.T) {
	with := func(name string, content []byte) *wartest.Scene {
		s := wartest.Valley()
		s.Extra[name] = content
		return s
	}
	badTexture := custom(with("a.tga", ell[:20]), "war3map.w3b", "LTlt", "LTlt", w3.Field{Name: "bptx", Text: "a.tga"})
	for want, scene := range map[string]*wartest.Scene{
		"approximate footprint: 1 LT08 (Wide Wooden Bridge)": wartest.Valley().Plant("LT08", 30, 70, 0),
		"warning footprint-unknown: left out, as their footprint is unknown: 1 B000, 1 hzzz": wartest.Valley().Plant(
			"B000", 4, 4, 0).Build("hzzz", 8, 8, 0),
		"error damaged-part: war3mapUnits.doo: byte": with(
			"war3mapUnits.doo", []byte("W3do")),
		"error damaged-part: a.tga":                          badTexture,
		"warning origin-guessed":                             with("war3map.w3e", nil),
		"note missing-part: the map has no war3mapUnits.doo": with("war3mapUnits.doo", nil),
		"approximate footprint: 1 LTlt (Summer Tree Wall)": custom(wartest.Valley(), "war3map.w3b",
			"LTlt", "LTlt", w3.Field{Name: "bptx", Text: `Imported\4x4Default.tga`}),
		`error damaged-part: Units\UnitData.slk: the table is cut short`: with("Units/UnitData.slk", []byte("ID")),
		"warning start-twice: start:2":                                   wartest.Valley().Build("sloc", 4, 4, 1),
		"error size-mismatch: the pathing map has 160 x 96 cells, but the terrain calls for 8 x 4": with("war3map.w3e",
			wartest.NewScene(8, 4).Folder()["war3map.w3e"].Data),
	} {
		if got := problems(load(t, scene, Options{})); !strings.Contains(got, want) {
			t.Errorf("got\n%swant %s", got, want)
		}
	}
	for want, content := range map[string][]byte{
		"has no pathing file": nil, "the pathing file is damaged": []byte("MP3W"),
	} {
		_, err := Load(Folder(with("war3map.wpm", content).Folder()), Options{})
		if !errors.Is(err, format.ErrMalformed) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestObjectsStayPutWithoutTerrain(t *testing.T) {
	s := wartest.Valley() // its origin is 0,0, so it is not centred
	s.Extra["war3map.w3e"] = []byte("junk")
	m := load(t, s, Options{})
	if !m.OriginGuessed || !reflect.DeepEqual(m.Pathing, load(t, wartest.Valley(), Options{}).Pathing) {
		t.Errorf("the origin is %v", m.Origin)
	}
}

func TestFolderInAnyCase(t *testing.T) {
	shouted := fstest.MapFS{}
	for name, file := range wartest.Valley().Folder() {
		shouted[strings.ToUpper(name)] = file
	}
	m, err := Load(Folder(shouted), Options{})
	if err != nil || !reflect.DeepEqual(m.Pathing, load(t, wartest.Valley(), Options{}).Pathing) {
		t.Fatal("the folder differs from the archive", err)
	}
	if name, _, _, _ := m.PathingFile(); name != "WAR3MAP.WPM" {
		t.Errorf("an edit would go to %s", name)
	}
}

func TestHeight(t *testing.T) {
	s := wartest.NewScene(4, 4)
	s.Extra["war3map.w3e"] = wartest.Terrain(12, w3.Terrain{Columns: 2, Rows: 2, Origin: Point{-128, 256},
		Corners: []w3.Corner{{Level: 2}, {Level: 2, Height: 40}, {Level: 3, Height: 128}, {Level: 3, Height: 168}}})
	m := load(t, s.Fill(0, 0, 1, 1, wartest.Cliff), Options{})
	for p, want := range map[Point]float64{{-128, 256}: 0, {-96, 256}: 10, {-64, 320}: 84, {0, 384}: 168} {
		if got, ok := m.Height(p); !ok || got != want {
			t.Errorf("at %v: %v, want %v", p, got, want)
		}
	}
	if _, ok := m.Height(Point{1, 300}); ok || m.Obstructions(m.Cell(Point{-120, 260}))[0].What != "cliff" {
		t.Error("wrong beyond the edge, or on the cliff")
	}
}

func TestObstaclesExplainEveryCell(t *testing.T) {
	random, s := rand.New(rand.NewPCG(1, 2)), wartest.NewScene(48, 40).Fill(5, 5, 20, 9, wartest.Water)
	for range 40 {
		s.Plant([]string{"LTlt", "YTab", "LTg3", "OTip", "XTmx"}[random.IntN(5)],
			random.IntN(60)-6, random.IntN(52)-6, 90*float64(random.IntN(4)))
	}
	m := load(t, s, Options{})
	for i, want := range m.Pathing.Cells {
		got := wartest.Ground & m.Stored.Cells[i]
		for _, o := range m.Obstructions(grid.Cell{X: i % 48, Y: i / 48}) {
			got |= o.Flags
		}
		if got != want {
			t.Fatalf("cell %d: the obstacles give %02X, the pathing is %02X", i, got, want)
		}
	}
}

func TestPlaces(t *testing.T) {
	s := wartest.Valley().Build("htow", 40, 40, 0).Build("nwgt", 60, 80, 27).Build("nwgt", 100, 80, 27)
	s.Units[len(s.Units)-1].GateTarget = 9
	s.Extra["war3map.w3r"] = wartest.Regions(w3.Region{
		Name: "North |cffff0000Exit|r\x1b", Number: 9, Left: 64, Bottom: 2816, Right: 128, Top: 2880,
	})
	m := load(t, s, Options{})
	exit, err := m.Place("north_exit")
	if err != nil || exit.Area != image.Rect(2, 88, 4, 90) ||
		m.WayGates[0].Target != nil || *m.WayGates[1].Target != exit {
		t.Errorf("region %+v, %v; gates %+v", exit, err, m.WayGates)
	}
	if _, err := m.Place("start:3"); err == nil {
		t.Error("found a third start")
	}
	for size := 1; size <= 4; size++ {
		g := grid.New(160, 96, m.Pathing.Cells, wpm.Flags.Walkable).ForSize(size)
		// From the hall's west wall at x = 34 to the mine's east wall at x = 20.
		if _, length, _ := m.Path(g, size, m.Starts[0], m.Mines[0]); length != float64(CellSize*(14-size)) {
			t.Errorf("size %d walks %v", size, length)
		}
		shortest := 1e9
		for _, edge := range m.Stands(g, size, m.Mines[0]) {
			_, length, _ := g.Path(nil, edge, m.Cell(m.Starts[1].Position))
			shortest = min(shortest, length*CellSize)
		}
		if route, length, _ := m.Path(g, size, m.Mines[0], m.Starts[1]); length-shortest > 1e-6 ||
			route[len(route)-1] != m.Cell(m.Starts[1].Position) {
			t.Errorf("size %d: %v along %v, want %v", size, length, route, shortest)
		}
	}
}

func TestStartsOfAMapWithoutUnits(t *testing.T) {
	s := wartest.NewScene(8, 8)
	s.Extra["war3mapUnits.doo"], s.Extra["war3map.w3i"] = nil, wartest.Info("TRIGSTR_001",
		w3.Player{Number: 4, X: 64, Y: 32})
	s.Extra["war3map.wts"] = []byte("STRING 1\n{\nIsle\n}\n")
	m := load(t, s, Options{})
	if m.Name != "Isle" || !slices.Equal(m.Starts, []Place{{Name: "start:5", Kind: Start, Position: Point{64, 32}}}) {
		t.Errorf("%q, %+v", m.Name, m.Starts)
	}
}

const footprintTable = "My footprints\r\n\r\nType;Footprint;Dead;Facing;Note\r\n" +
	"LT05;XXXX/X...;none;0,0;a bridge\r\nhars;6x2\r\nMyWall.tga;ell.TGA\r\n"

func TestUserFootprints(t *testing.T) {
	footprints, err := ReadFootprints(strings.NewReader(footprintTable), fstest.MapFS{"Ell.tga": {Data: ell}})
	if err != nil {
		t.Fatal(err)
	}
	scene := func() *wartest.Scene { return wartest.NewScene(40, 40) }
	for want, s := range map[image.Rectangle]*wartest.Scene{
		image.Rect(20, 18, 22, 22): scene().Plant("LT05", 20, 20, 270),
		image.Rect(18, 20, 24, 22): scene().Build("hars", 20, 20, 0),
		image.Rect(18, 21, 19, 22): custom(scene(), "war3map.w3b",
			"B000", "LTlt", w3.Field{Name: "bptx", Text: `PathTextures\myWall.tga`}).Plant("B000", 20, 20, 0),
	} {
		m := load(t, s, Options{Footprints: footprints})
		if box, _ := blocked(m); box != want || problems(m) != "" {
			t.Errorf("%v, want %v; %s", box, want, problems(m))
		}
	}
	for _, rows := range []string{
		"LT05,", "LT05,XX/X", "LT05,absent.tga", "LT05,4x4\nLT05,2x2",
		"LT,4x4", "LT05x,4x4", "LT05,4x4,,west", "LT05,4x4,,,extra",
	} {
		if _, err := ReadFootprints(strings.NewReader("type,footprint,dead,facing\n"+rows),
			nil); !errors.Is(err, format.ErrMalformed) {
			t.Errorf("%q: %v", rows, err)
		}
	}
}

func TestRealMaps(t *testing.T) {
	for _, name := range realdata.Glob(t, "warcraft/[fm]*/*") {
		files := Folder(os.DirFS(name))
		data, err := os.ReadFile(name)
		if err == nil {
			if files, err = Archive(data); err != nil {
				t.Fatal(name, err)
			}
		}
		m, err := Load(files, Options{})
		if strings.HasSuffix(name, "sectorShiftTest.w3x") || strings.HasSuffix(name, "wavTest.w3x") {
			if err == nil || !strings.Contains(err.Error(), "no pathing file") {
				t.Errorf("%s: %v", name, err)
			}
		} else if err != nil || strings.Contains(problems(m), "damaged-part") ||
			strings.Contains(problems(m), "unsupported-part") || len(m.Starts) == 0 {
			t.Errorf("%s: %v, or a damaged part, or no start", name, err)
		} else if info, err := decodeFile(files, infoFile, w3.DecodeInfo); err == nil &&
			info.Origin != nil && *info.Origin != m.Origin {
			t.Errorf("%s: the camera bounds imply the origin %v, not %v", name, *info.Origin, m.Origin)
		}
	}
}

func FuzzFootprints(f *testing.F) {
	for n := range len(footprintTable) + 1 {
		f.Add([]byte(footprintTable[:n]))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		footprints, err := ReadFootprints(bytes.NewReader(data), fstest.MapFS{"Ell.tga": {Data: ell}})
		if err == nil {
			load(t, wartest.NewScene(8, 8).Plant("LT05", 4, 4, 0), Options{Footprints: footprints})
		}
	})
}
