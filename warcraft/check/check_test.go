package check

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

const cliff, open = wartest.Cliff, wartest.Ground

func load(tb testing.TB, s *wartest.Scene) *warcraft.Map {
	tb.Helper()
	m, err := warcraft.Load(warcraft.Folder(s.Folder()), warcraft.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// brief lists findings as "rank code x,y" in cells.
func brief(findings []finding.Finding) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines,
			fmt.Sprintf("%s %s %v,%v", f.Rank, f.Code, math.Floor(f.Position[0]/32), math.Floor(f.Position[1]/32)))
	}
	return strings.Join(lines, "; ")
}

// plain is a faultless map: two starts with a mine each.
func plain() *wartest.Scene {
	return wartest.NewScene(160, 120).Build("sloc", 40, 40, 0).Build("sloc", 120, 40, 1).Build("ngol",
		16, 40, 27).Build("ngol", 144, 40, 27)
}

// walled puts a ring of cliff, two cells thick, around a square.
func walled(s *wartest.Scene, x, y, side int) *wartest.Scene {
	return s.Fill(x-2, y-2, x+side+2, y+side+2, cliff).Fill(x, y, x+side, y+side, open)
}

func creep(s *wartest.Scene, x, y, owner int) *wartest.Scene {
	s.Units = append(s.Units, w3.Unit{Placement: wartest.At("ngno", x, y, 10), Owner: owner})
	return s
}

func TestFindings(t *testing.T) {
	wall := func() *wartest.Scene { return plain().Fill(78, 0, 82, 110, cliff) }
	island := func() *wartest.Scene { return walled(plain(), 56, 70, 48).Build("ngol", 80, 106, 27) }
	mirrored := func() *wartest.Scene { return plain().Fill(0, 70, 60, 120, cliff).Fill(100, 70, 160, 120, cliff) }
	flier := creep(plain().Fill(60, 80, 100, 120, cliff), 70, 100, 24)
	flier.Units[4].Type = "nrdk"
	scripted := func(call string) *wartest.Scene {
		s := plain().Plant("LTlt", 40, 40, 0)
		s.Extra["war3map.j"] = []byte("function main takes nothing returns nothing\n" + call + "\nendfunction")
		return s
	}
	poor := mirrored()
	poor.Units[3].Gold = 100
	for _, test := range []struct {
		scene *wartest.Scene
		want  string
	}{
		{plain(), ""},
		{plain().Plant("LTlt", 40, 40, 0), "error start-blocked 40,40"},
		{plain().Build("htow", 40, 40, 0), "warning uneven-distance 120,40"},
		{plain().Fill(78, 0, 82, 120, cliff), "warning start-unreachable 120,40"},
		{plain().Fill(78, 0, 82, 120, cliff).Fill(78, 40, 82, 42, open),
			"warning start-small-only 120,40; warning narrow-gap 80,41"},
		{plain().Fill(46, 46, 47, 47, wartest.Rough), "warning no-hall-at-start 40,40"},
		{plain().Build("ngol", 80, 100, 27).Fill(40, 64, 120, 120, wartest.Rough), "warning no-hall-at-mine 80,100"},
		{wall().Fill(78, 40, 82, 42, open), "warning narrow-gap 80,41"},
		{wall().Fill(78, 41, 82, 43, open), "warning ignored-gap 79,42"},
		{wall().Fill(78, 41, 82, 45, open), "warning ignored-gap 78,42"},
		{wall().Fill(78, 40, 82, 44, open), ""},
		{wall().Fill(78, 92, 82, 94, open), "note narrow-gap 80,93"},
		{wall().Fill(78, 40, 82, 42, open).Plant("B000", 80, 40, 0),
			"warning footprint-unknown 80,40; note narrow-gap 80,41"},
		{plain().Plant("Dofw", 80, 40, 0), "note footprint-unknown 80,40"},
		{island().Build("ngad", 80, 20, 27), "note mine-unreachable 80,106"},
		{island().Fill(80, 68, 84, 70, open).Plant("LTrc", 82, 68, 0), "note mine-unreachable 80,106"},
		{walled(plain(), 70, 90, 14), "warning pocket 77,97"},
		{creep(walled(plain(), 70, 90, 14), 77, 97, 24).Build("ngad", 80, 20, 27),
			"note unit-unreachable 77,97; note pocket 77,97"},
		{flier, ""},
		{plain().Fill(10, 100, 150, 106, cliff).Fill(12, 102, 147, 104, open), "note pocket 79,103"},
		{wartest.NewScene(80, 80).Build("sloc", 40, 40, 0).Plant("LTlt", 40, 40, 0), "note start-blocked 40,40"},
		{scripted("call Custom()"), "note start-blocked 40,40"},
		{scripted("call MeleeStartingUnits()"), "error start-blocked 40,40"},
		{creep(island(), 90, 90, 24), "warning mine-unreachable 80,106; note guard-unreachable 90,90"},
		{island().Fill(80, 68, 84, 70, open).Plant("LTlt", 82, 68, 0), "note mine-behind-trees 80,106"},
		{island().Fill(80, 68, 82, 70, open), "warning mine-small-only 80,106; warning narrow-gap 81,69"},
		{walled(plain(), 80, 90, 4), "note pocket 82,92"},
		{plain().Fill(60, 80, 100, 120, cliff).Fill(80, 100, 84, 104, open), "note pocket-remote 82,102"},
		{walled(plain(), 80, 90, 4).Fill(80, 88, 84, 90, open).Plant("LTlt", 82, 88, 0), "note pocket-in-trees 82,92"},
		{creep(creep(plain().Fill(60, 80, 100, 120, cliff), 70, 100, 24), 90, 100, 27),
			"warning unit-unreachable 70,100; note passive-unreachable 90,100"},
		{plain().Build("nwgt", 80, 80, 27), "note way-gates 80,80"},
		{mirrored(), ""},
		{mirrored().Fill(60, 0, 78, 20, cliff), "note asymmetric-ground 90,8"},
		{mirrored().Fill(60, 0, 78, 30, cliff), "warning asymmetric-ground 90,13"},
		{poor, "warning asymmetric-place 144,40"},
	} {
		if got := brief(illustrated(t, load(t, test.scene), Options{})); got != test.want {
			t.Errorf("got %q, want %q", got, test.want)
		}
	}
}

func TestSurvey(t *testing.T) {
	_, survey, _ := Map(load(t, plain()), Options{})
	first := survey.Starts[0]
	if !reflect.DeepEqual(first.Starts, []Distance{{"start:2", 80 * 32}}) ||
		!reflect.DeepEqual(first.Mines, []Distance{{"mine:1", 19 * 32}, {"mine:2", 99 * 32}}) ||
		survey.Spreads[0] != (Spread{"nearest mine", 608, 608, "start:1", "start:1"}) {
		t.Errorf("%+v", survey)
	}
}

// Pieces are the slow twin: where the narrow grid joins two rooms of the wide one, a passage must be found.
func TestPassagesAgainstPieces(t *testing.T) {
	random, joins := rand.New(rand.NewPCG(5, 6)), 0
	for round := range 150 {
		s := wartest.NewScene(80, 80)
		for range 14 {
			x, y, long := random.IntN(80), random.IntN(80), 10+random.IntN(40)
			s.Fill(x, y, x+long, y+2, cliff).Fill(y, x, y+2, x+long, cliff)
		}
		m := load(t, s)
		narrow, wide := newGround(m, 2), walk.Grid(m.Pathing, wpm.Flags.Walkable, 4)
		rooms := slices.DeleteFunc(patches(wide), func(p patch) bool {
			return p.cells < minRoom || !narrow.reached(p.middle)
		})
		found := passages(narrow, wide)
		joined := slices.ContainsFunc(found, func(p passage) bool { return p.room > 0 })
		if joined != (len(rooms) > 1) {
			t.Fatalf("round %d: %d rooms, but passages %+v", round, len(rooms), found)
		}
		joins += len(rooms) / 2
		for _, p := range found {
			_, direct, _ := narrow.Path(nil, p.from, p.to)
			_, around, ok := wide.Path(nil, p.from, p.to)
			if ok && around < direct+minDetour || !narrow.Free(p.middle) {
				t.Fatalf("round %d: %+v saves nothing", round, p)
			}
		}
	}
	if joins < 20 {
		t.Errorf("only %d scenes have several rooms", joins)
	}
}

const ruleHeader = "rule,from,to,size,move,within\n"

func TestRules(t *testing.T) {
	s := wartest.Valley().Fill(78, 88, 82, 96, cliff)
	s.Extra["war3map.w3r"] = wartest.Regions(w3.Region{
		Name: "On the wall", Left: 2400, Bottom: 1280, Right: 2700, Top: 1400,
	})
	m := load(t, s)
	for row, want := range map[string]string{
		"connect,starts,mines":                  "",
		"separate,start 1,start 2,3":            "",
		"separate,start 1,start 2,,,2000":       "",
		"connect,start:1,start:2,4,fly":         "",
		"connect,starts,on the wall,4":          "",
		`Separate,"1280,1280",3840 1280`:        "error rule-leak 79,62",
		"connect,starts,starts,3":               "error rule-no-route 120,40",
		"connect,start:1,start:2,2,walk,2600.5": "error rule-too-far 120,40",
		"separate,start:1,2560 1280":            "error rule-unusable 80,40",
		"separate,start:1,nowhere":              "error rule-unusable 0,0",
	} {
		rules, err := ReadRules(strings.NewReader(ruleHeader + row))
		if err != nil {
			t.Fatal(row, err)
		}
		findings := illustrated(t, m, Options{Rules: rules})
		findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Rank < finding.Error })
		if got := brief(findings); got != want {
			t.Errorf("%s: got %q, want %q", row, got, want)
		} else if strings.Contains(want, "leak") &&
			(findings[0].Details["width_cells"] != 2 || len(findings[0].Route) < 3) {
			t.Errorf("%s: %+v", row, findings[0])
		}
	}
	for _, row := range []string{
		"join,a,b", "connect,a", "connect,1280,1280,2", "connect,a,b,2.5",
		"connect,a,b,0", "connect,a,b,2,swim", "connect,a,b,,,-1",
	} {
		if _, err := ReadRules(strings.NewReader(ruleHeader + row)); !errors.Is(err, format.ErrMalformed) ||
			!strings.Contains(err.Error(), "line 2") {
			t.Errorf("%s: %v", row, err)
		}
	}
}

func TestRulesMustNotBeEmpty(t *testing.T) {
	if _, err := ReadRules(strings.NewReader(ruleHeader)); !errors.Is(err, format.ErrMalformed) {
		t.Error(err)
	}
}

func TestNarrowestPointOfADiagonalPinch(t *testing.T) {
	p := &wartest.NewScene(60, 60).Fill(0, 31, 29, 60, cliff).Fill(31, 0, 60, 29, cliff).Pathing
	route, _, _ := walk.Grid(p, wpm.Flags.Walkable, 1).Path(nil, grid.Cell{}, grid.Cell{X: 59, Y: 59})
	at, width := narrowestPoint(p, wpm.Flags.Walkable, route)
	if width > 3 || cellsApart(at, grid.Cell{X: 30, Y: 30}) > 2 {
		t.Errorf("%d wide at %v", width, at)
	}
}

func TestDiff(t *testing.T) {
	before := load(t, wartest.Valley())
	moved, grown := wartest.Valley(), wartest.NewScene(164, 96)
	moved.Units[2].Gold++
	for _, test := range []struct {
		after *wartest.Scene
		want  string
		cells int
	}{
		{wartest.Valley(), "", 0},
		{wartest.Valley().Fill(78, 61, 82, 63, cliff),
			"warning distance-changed 40,40; warning mine-walk-changed 144,40; " +
				"warning mine-walk-changed 16,40; note cells-changed 76,60", 8},
		{wartest.Valley().Plant("LTlt", 100, 84, 0), "note cells-changed 100,84", 16},
		{wartest.Valley().Fill(10, 80, 11, 81, wartest.Rough), "note covered-cells-changed 10,80", 0},
		{moved, "warning place-removed 16,40; warning place-added 16,40", 0},
	} {
		findings, changes, err := Diff(before, load(t, test.after), Options{})
		got := brief(findings)
		if err != nil || got != test.want || changes.ChangedCells != test.cells ||
			changes.Layers[0] != (LayerChange{"walkable", 0, test.cells}) {
			t.Errorf("got %q, %+v, %v; want %q", got, changes, err, test.want)
		}
	}
	// Four columns are added in the west, so the old cells stay where they are in the world.
	grown.Extra["war3map.w3e"] = wartest.Terrain(11, w3.Terrain{
		Columns: 42, Rows: 25, Origin: [2]float64{-128, 0}, Corners: make([]w3.Corner, 42*25),
	})
	findings, changes, _ := Diff(load(t, wartest.NewScene(160, 96).Fill(0, 0, 1, 1, cliff)),
		load(t, grown.Fill(4, 0, 5, 1, cliff)), Options{})
	if findings[0].Code != "bounds-changed" || changes.ChangedCells != 4*96 {
		t.Errorf("%s, %+v", brief(findings), changes)
	}
}

func TestDiffWithBarePathingLeavesOutObjects(t *testing.T) {
	whole := load(t, wartest.Valley())
	for want, s := range []*wartest.Scene{wartest.Valley(), wartest.Valley().Fill(0, 0, 1, 1, cliff)} {
		bare, _ := warcraft.Load(warcraft.Loose(s.Folder()["war3map.wpm"].Data, nil), warcraft.Options{})
		for _, pair := range [][2]*warcraft.Map{{whole, bare}, {bare, whole}} {
			findings, changes, err := Diff(pair[0], pair[1], Options{})
			if err != nil || len(findings) != want || changes.ChangedCells != want {
				t.Errorf("%s, %+v, %v; want %d changed cells", brief(findings), changes, err, want)
			}
		}
	}
}

func TestALoneStartDoesNotLeakToItself(t *testing.T) {
	m := load(t, wartest.NewScene(40, 40).Build("sloc", 20, 20, 0))
	for _, from := range []string{"starts", "start:1"} {
		findings, _, err := Map(m, Options{Rules: []Rule{{Separate: true, From: from, To: "starts"}}})
		if err != nil || len(findings) > 0 {
			t.Errorf("from %s: %s, %v", from, brief(findings), err)
		}
	}
}

func FuzzRules(f *testing.F) {
	text := ruleHeader + "separate,starts,\"64,64\",3,walk,900\n"
	for n := range len(text) + 1 {
		f.Add(text[:n])
	}
	m := load(f, wartest.NewScene(16, 16).Build("sloc", 8, 8, 0))
	f.Fuzz(func(t *testing.T, text string) {
		rules, _ := ReadRules(strings.NewReader(text))
		if _, _, err := Map(m, Options{Rules: rules}); err != nil {
			t.Fatal(err)
		}
	})
}

// FuzzMap checks a map with one part replaced by arbitrary bytes.
func FuzzMap(f *testing.F) {
	scene := func() *wartest.Scene {
		return wartest.NewScene(24, 20).Plant("LTlt", 4, 4, 0).Build("sloc", 8, 8, 0).Build("sloc",
			2, 8, 1).Build("ngol", 16, 12, 27)
	}
	names := []string{"war3map.wpm", "war3map.w3e", "war3map.doo", "war3mapUnits.doo", "war3map.w3i"}
	for i, name := range names {
		f.Add(uint(i), scene().Folder()[name].Data)
	}
	f.Add(uint(0), wartest.Pack("MP3W", 0, 0, 0))
	intact := load(f, scene())
	f.Fuzz(func(t *testing.T, i uint, data []byte) {
		s := scene()
		s.Extra[names[i%uint(len(names))]] = data
		if m, err := warcraft.Load(warcraft.Folder(s.Folder()), warcraft.Options{}); err == nil {
			_, _, _ = Diff(intact, m, Options{})
			if _, _, err := Map(m, Options{Illustrate: true}); err != nil {
				t.Fatal(err)
			}
		}
	})
}

// BenchmarkCheck loads and checks a map for two players, one for eight, and one of the largest size.
func BenchmarkCheck(b *testing.B) {
	for _, pattern := range []string{"maps/EchoIsles*", "maps/4v4_FullScale*", "folders/mcfc"} {
		b.Run(strings.TrimSuffix(pattern, "*"), func(b *testing.B) {
			name := realdata.Glob(b, "warcraft/"+pattern)[0]
			for b.Loop() {
				files := warcraft.Folder(os.DirFS(name))
				if data, err := os.ReadFile(name); err == nil {
					files, _ = warcraft.Archive(data)
				}
				m, err := warcraft.Load(files, warcraft.Options{})
				if err == nil {
					_, _, err = Map(m, Options{})
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
