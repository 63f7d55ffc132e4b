package warcraft

import (
	"image"
	"io/fs"
	"maps"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"walkmap.example/walkmap/format/mpq"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

const unitTable = "ID\nC;X1;Y1;K\"unitID\"\nC;X2;K\"pathTex\"\nC;X1;Y2;K\"hnew\"\nC;X2;K\"PathTextures\\Ell.tga\"\nE\n"

func TestGameDataWinsOverTheCatalogue(t *testing.T) {
	game := []mpq.File{
		{Name: "Units/UnitData.slk", Content: []byte(unitTable)},
		{Name: "Units/HumanUnitStrings.txt", Content: []byte("[hnew]\nName=Well\n")},
		{Name: "PathTextures/Ell.tga", Content: ell}, {Name: "PathTextures/4x4Default.tga", Content: ell},
	}
	extracted, layered := fstest.MapFS{}, fstest.MapFS{}
	for _, f := range game {
		extracted[strings.ToLower(f.Name)] = &fstest.MapFile{Data: f.Content}
		layered["war3.w3mod/"+f.Name] = &fstest.MapFile{Data: f.Content}
	}
	patch, _ := mpq.Create(mpq.Wrapper{}, game[:2])
	old, _ := mpq.Create(mpq.Wrapper{}, append([]mpq.File{{Name: game[0].Name, Content: []byte("old")}}, game[2:]...))
	install := fstest.MapFS{"war3patch.mpq": {Data: patch}, "War3.mpq": {Data: old}}
	want, _ := decodeTexture(ell)
	for _, folder := range []fs.FS{extracted, layered, install} {
		data, err := ReadGameData(folder)
		if err != nil {
			t.Fatal(err)
		}
		s := wartest.NewScene(40, 40).Plant("LTlt", 4, 4, 270).Build("hnew", 10, 10, 0).Build("hhou", 20, 20, 0)
		m := load(t, s, Options{GameData: data})
		if o := m.Objects; !reflect.DeepEqual(o[0].alive, want) || !reflect.DeepEqual(o[1].alive, want) ||
			o[1].Label() != "hnew (Well)" || o[2].Area.Dx() != 4 || problems(m) != "" {
			t.Errorf("%+v; %s", o, problems(m))
		}
	}
	for want, folder := range map[string]fstest.MapFS{
		"CASC": {".build.info": {}}, "no game data": {"a.txt": {}}, "War3.mpq: no MPQ header": {"War3.mpq": {}},
		`Units\UnitData.slk: line 1`: {"Units/UnitData.slk": {Data: []byte("a,b")}},
	} {
		if _, err := ReadGameData(folder); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAMapsOwnTablesAreRead(t *testing.T) {
	s := wartest.NewScene(40, 40).Build("hnew", 10, 10, 0)
	s.Extra["Units/UnitData.slk"], s.Extra["PathTextures/Ell.tga"] = []byte(unitTable), ell
	if m := load(t, s, Options{}); m.Objects[0].Kind != Building || m.Objects[0].Area.Empty() || problems(m) != "" {
		t.Errorf("%+v; %s", m.Objects, problems(m))
	}
}

func TestDeadBridges(t *testing.T) {
	s := wartest.NewScene(80, 40).Plant("LT00", 20, 20, 0).Plant("LT01", 60, 20, 0).Plant("DTlv", 4, 4, 0)
	middle := 20*80 + 20
	if m := load(t, s, Options{}); !m.Pathing.Cells[middle].Walkable() {
		t.Error("a standing bridge stops units")
	}
	m := load(t, s, Options{Dead: []string{"bridges", "DTlv"}})
	if got := problems(m); m.Pathing.Cells[middle].Walkable() ||
		!strings.Contains(got, "still cross these destroyed bridges, whose footprint is unknown: 1 LT01") ||
		!strings.Contains(got, "keep their footprint when dead: 1 DTlv") {
		t.Errorf("the middle has the flags %v; %s", m.Pathing.Cells[middle], got)
	}
}

// The placement files of real maps are the twin of their scripts.
func TestScriptsPlaceWhatThePlacementFilesDo(t *testing.T) {
	for _, pattern := range []string{"FFA_DragonIsland*", "EchoIsles*", "Beta_TFT_304*"} {
		files, err := Archive(realdata.Read(t, "warcraft/maps/"+pattern))
		if err != nil {
			t.Fatal(err)
		}
		want, _ := Load(files, Options{})
		protected := fstest.MapFS{}
		if _, err := want.Unpack(func(name string, content []byte) error {
			if !strings.EqualFold(name, unitsFile) && name != regionsFile {
				protected[name] = &fstest.MapFile{Data: content}
			}
			return nil
		}); err != nil {
			t.Fatal(err)
		}
		got, _ := Load(Folder(protected), Options{})
		if !slices.Equal(got.Pathing.Cells, want.Pathing.Cells) || !maps.Equal(census(got), census(want)) ||
			!strings.Contains(problems(got), "note from-script") {
			t.Errorf("%s: got %v, want %v; %s", pattern, census(got), census(want), problems(got))
		}
	}
}

// census sums what does not depend on the order of a map's objects.
func census(m *Map) map[string]float64 {
	sums := map[string]float64{}
	for _, o := range m.Objects {
		if o.Creep != nil {
			sums["levels"] += float64(o.Creep.Level)
		}
	}
	for _, p := range slices.Concat(m.Mines, m.Starts) {
		sums[string(p.Kind)] += float64(p.Gold) + math.Abs(p.Position[0])
	}
	for _, gate := range m.WayGates {
		if gate.Target != nil {
			sums["gates"] += gate.Position[0] * gate.Target.Position[1]
		}
	}
	return sums
}

func TestAScriptStandsInForDamagedUnits(t *testing.T) {
	s := wartest.NewScene(40, 40).Plant("LTlt", 2, 2, 0)
	s.Extra[unitsFile] = []byte("junk")
	s.Extra["scripts/war3map.j"] = []byte(`function main takes nothing returns nothing
		call CreateUnit(Player(0), 'hhou', 640, 640, 270) call CreateUnit(Player(0), id, 0, 0, 0)
		call CreateDestructable('LTlt', 64, 64, 0, 1, 0) call CreateDestructable('LTlt', 256, 64, 0, 1, 0)
		endfunction`)
	m := load(t, s, Options{})
	if _, cells := blocked(m); cells != 3*16 || len(m.Unread()) > 0 ||
		!strings.Contains(problems(m), "lack them: 1 unit, 1 destructible") ||
		!strings.Contains(problems(m), "in 1 call") {
		t.Errorf("%d cells are blocked; %s", cells, problems(m))
	}
}

func TestProject(t *testing.T) {
	project := fstest.MapFS{
		"table/destructable.ini": {Data: []byte("[B000]\n_parent = \"LTlt\"\npathTex = \"Art\\\\Ell.tga\"\n")},
		"resource/Art/Ell.tga":   {Data: ell},
	}
	for name, file := range wartest.NewScene(40, 40).Plant("B000", 20, 20, 270).Folder() {
		project["map/"+name] = file
	}
	m, err := Load(Folder(project), Options{})
	if err != nil || !IsMapFolder(project) || m.Objects[0].Kind != Tree || m.Objects[0].Area.Dy() != 2 ||
		problems(m) != "" {
		t.Fatalf("%v, %+v", err, m)
	}
	if name, _, _, _ := m.PathingFile(); name != "map/war3map.wpm" {
		t.Errorf("the pathing is in %s", name)
	}
	if _, _, err := m.EncodeArchive(); err == nil {
		t.Error("it was packed without its object data")
	}
}

func TestAccentsMayBeSeparateCharacters(t *testing.T) {
	const composed, separate = "L\u00e4ufer", "La\u0308ufer"
	for stored, typed := range map[string]string{composed: separate, separate: composed} {
		m := load(t, custom(wartest.NewScene(8, 8), "war3map.w3u", "h000", "hfoo",
			w3.Field{Name: "unam", Text: stored}), Options{})
		if got, err := m.UnitType(typed); err != nil || got.ID != "h000" {
			t.Errorf("%+q is the type %v, %v", typed, got, err)
		}
		m.Regions = []Place{{Name: "region:" + stored}}
		if got, err := m.Place(typed); err != nil || got.Name != "region:"+stored {
			t.Errorf("%+q is the place %v, %v", typed, got, err)
		}
	}
}

func TestUnitTypes(t *testing.T) {
	s := custom(wartest.NewScene(8, 8), "war3map.w3u", "h000", "hfoo",
		w3.Field{Name: "unam", Text: "|cffff0000Grunt|r"}, w3.Field{Name: "umvt", Text: "amph"},
		w3.Field{Name: "umvs", Number: 99})
	m := load(t, s, Options{})
	for name, want := range map[string]UnitType{
		"footman": {"hfoo", "Footman", "walk", 31, 270}, "Paladin": {"Hpal", "Paladin", "walk", 32, 290},
		"hgry": {"hgry", "Gryphon Rider", "fly", 8, 320}, "Grunt": {"h000", "Grunt", "amphibious", 31, 99},
	} {
		if got, err := m.UnitType(name); err != nil || got != want {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
	for _, name := range []string{"", "HFOO", "LTlt"} {
		if got, err := m.UnitType(name); err == nil {
			t.Errorf("%q is %v", name, got)
		}
	}
}

func TestCreepsAndForces(t *testing.T) {
	s := wartest.NewScene(40, 40).Build("sloc", 2, 2, 0).Build("sloc", 4, 2, 1).Build("sloc", 6, 2, 2)
	s.Extra["war3map.w3i"] = wartest.InfoWithForces("Isle", 0b101, -1)
	creep := func(id string, random *w3.Random, drops *w3.Drops) {
		s.Units = append(s.Units, w3.Unit{Placement: wartest.At(id, 9, 9, 10), Owner: 24, Random: random, Drops: drops})
	}
	none := &w3.Drops{Table: -1}
	creep("ngno", nil, nil)
	creep("uDNR", &w3.Random{Level: 4}, &w3.Drops{Table: 7})
	creep("uDNR", &w3.Random{Choices: []w3.Choice{{Type: "ngno"}, {Type: "YYU1"}}}, none)
	creep("uDNR", &w3.Random{Choices: []w3.Choice{{Type: "ngno"}, {Type: "YYU5"}}}, none)
	m := load(t, s, Options{})
	for i, want := range []Creep{
		{1, 531, []string{"ratc (60%) or rde1 (40%)"}}, {4, 500, []string{"level 3 permanent"}}, {1, 500, nil},
		{-1, 500, nil},
	} {
		if got := m.Objects[i].Creep; !reflect.DeepEqual(*got, want) {
			t.Errorf("creep %d is %v, want %v", i, got, want)
		}
	}
	if want := [][]string{{"start:1", "start:3"}, {"start:2"}}; !reflect.DeepEqual(m.Teams, want) {
		t.Errorf("the teams are %v", m.Teams)
	}
}

func TestPlacedBuildings(t *testing.T) {
	s := wartest.Valley()
	m := load(t, s, Options{Place: []Placement{{Type: "Farm", Position: Point{350, 380}},
		{Type: "htow", Place: "start:1"}}})
	if farm := m.Objects[len(m.Objects)-2]; farm.Position != (Point{320, 320}) ||
		farm.Area != image.Rect(8, 8, 12, 12) ||
		m.Pathing.Cells[8*160+8].Walkable() || m.Starts[0].Area.Dx() != 12 || !m.Stored.Cells[8*160+8].Walkable() {
		t.Errorf("%+v, and the start %+v", farm, m.Starts[0])
	}
	for want, second := range map[string]Placement{
		"at 384,320: building hhou (Farm) at 320,320 forbids it": {Type: "hhou", Position: Point{384, 320}},
		"beyond the map's edge":                                  {Type: "hhou"}, "is no building": {Type: "hfoo"},
		"mine ngol (Gold Mine)": {Type: "hhou", Place: "mine:1"},
		"no place for a":        {Type: "hhou", Position: Point{math.NaN(), 0}},
	} {
		_, err := Load(Folder(s.Folder()), Options{Place: []Placement{{Type: "hhou", Position: Point{320, 320}},
			second}})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAFolderIsPacked(t *testing.T) {
	s := wartest.Valley()
	s.Extra[".git/config"], s.Extra["Art/Ell.tga"], s.Extra["empty.txt"] = []byte("x"), ell, []byte{}
	want, _ := Load(Folder(s.Folder()), Options{})
	data, notes, err := want.EncodeArchive()
	if err != nil || len(notes) != 2 {
		t.Fatal(err, notes)
	}
	files, _ := Archive(data)
	if got, err := Load(files, Options{}); err != nil || !reflect.DeepEqual(got.Objects, want.Objects) ||
		files.has(".git/config") {
		t.Fatal(err)
	}
	if _, err := exec.LookPath("smpq"); err != nil {
		t.Skip("StormLib's smpq is not installed")
	}
	extract := exec.Command("smpq", "-x", "packed.w3x")
	extract.Dir = t.TempDir()
	if err := os.WriteFile(filepath.Join(extract.Dir, "packed.w3x"), data, 0o666); err != nil {
		t.Fatal(err)
	}
	if out, err := extract.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for name, file := range s.Folder() {
		if got, err := os.ReadFile(filepath.Join(extract.Dir, name)); name[0] != '.' &&
			(err != nil || !slices.Equal(got, file.Data)) {
			t.Errorf("StormLib reads %s otherwise: %v", name, err)
		}
	}
}
