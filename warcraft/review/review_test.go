package review

import (
	"image"
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

func load(tb testing.TB, s *wartest.Scene) *warcraft.Map {
	tb.Helper()
	m, err := warcraft.Load(warcraft.Folder(s.Folder()), warcraft.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func reviewed(tb testing.TB, m *warcraft.Map) *Review {
	tb.Helper()
	r, err := Map(m, Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func plain() *wartest.Scene {
	s := wartest.NewScene(240, 120).Build("sloc", 40, 40, 0).Build("sloc", 200, 40, 1)
	return s.Build("ngol", 16, 40, 27).Build("ngol", 224, 40, 27)
}

func TestCampsRoutesAndMeasures(t *testing.T) {
	s := plain().Build("ntav", 60, 100, 27)
	creep := func(id string, x, y int, acquisition float64) {
		s.Units = append(s.Units, w3.Unit{Placement: wartest.At(id, x, y, 10), Owner: 24, Acquisition: acquisition})
	}
	creep("ngno", 100, 52, 0) // near enough to the route
	creep("ngno", 140, 52, 200)
	creep("nogl", 30, 42, 0)
	for x := 70; x < 120; x += 18 { // a chain whose ends are far apart
		creep("nogl", x, 100, 0)
	}
	r := reviewed(t, load(t, s))
	var levels []int
	for _, camp := range r.Camps {
		levels = append(levels, camp.Level)
	}
	red := r.Camps[len(r.Camps)-1]
	if !slices.Equal(levels, []int{1, 1, 7, 21}) || red.Colour != "red" ||
		red.Position != (warcraft.Point{88 * 32, 3200}) ||
		!reflect.DeepEqual(red.Members, []Member{{"nogl", "Ogre Lord", 7, 3}}) || r.Camps[2].Start != "start:1" {
		t.Errorf("%+v", r.Camps)
	}
	if route := r.Routes[0]; route.Length != 160*32 || route.Seconds != 19 ||
		!slices.Equal(route.Wakes, []string{"camp:1"}) {
		t.Errorf("%+v", route)
	}
	var unequal []string
	places := map[string][]string{
		"nearest mine": {"mine:1", "mine:2"}, "second mine": {"mine:2", "mine:1"},
		"guard of the second mine": {"mine:2", "camp:3"},
		"nearest red camp":         {"camp:4", "camp:4"}, "nearest enemy": {"start:2", "start:1"}, "back door": {"", ""},
	}
	for _, m := range r.Measures {
		if want, listed := places[m.Of]; listed && !slices.Equal(m.Places, want) {
			t.Errorf("%s is about %q, want %q", m.Of, m.Places, want)
		}
		if m.Unequal {
			unequal = append(unequal, m.Of)
		}
	}
	if !slices.Equal(unequal, []string{"guard of the second mine", "nearest Tavern", "nearest red camp"}) ||
		r.Sites[2].Guard != red.Name {
		t.Errorf("unequal are %q; %+v", unequal, r.Sites[2])
	}
}

// A search for each pair is the slow twin of the joined fields.
func TestWalksAgainstSearches(t *testing.T) {
	random, gated := rand.New(rand.NewPCG(1, 2)), 0
	for range 12 {
		s := plain()
		for range 12 {
			x, y := 50+random.IntN(130), random.IntN(120)-30
			s.Fill(x, y, x+2, y+70, wartest.Cliff)
		}
		for range 3 {
			s.WayGate(random.IntN(240), random.IntN(120), random.IntN(240), random.IntN(120))
		}
		m := load(t, s)
		g := walk.Grid(m.Pathing, wpm.Flags.Walkable, 2)
		for i, site := range reviewed(t, m).Sites {
			for _, start := range m.Starts {
				want, exists := walk.Network(m, g).Path(m.Stands(g, 2, start), m.Stands(g, 2, m.Mines[i]))
				k := slices.IndexFunc(site.Walks, func(w Walk) bool { return w.From == start.Name })
				if exists != (k >= 0) || exists && math.Abs(site.Walks[k].Length-32*want.Cost) > 0.51 {
					t.Fatalf("%s to %s: %v, want %v", start.Name, site.Name, site.Walks, 32*want.Cost)
				}
				if exists {
					toEnd, _ := walk.Network(m, g).Path(m.Stands(g, 2, start), []grid.Cell{m.Cell(site.Walks[k].End)})
					if math.Abs(toEnd.Cost-want.Cost) > 1e-6 {
						t.Fatalf("%+v: the way to its end is %v", site.Walks[k], 32*toEnd.Cost)
					}
				}
				gated += len(want.Walks) / 2
			}
		}
	}
	if gated == 0 {
		t.Error("no walk took a Way Gate")
	}
}

// Felling every set of trees is the slow twin of the search for a back door.
func TestBackDoorAgainstEverySet(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(3, 4)), map[int]bool{}
	for round := range 15 {
		// The way round the wall is long. A strip of it, 12 cells high, is trees and gaps.
		s := wartest.NewScene(64, 160).Build("sloc", 10, 10, 0).Fill(24, 0, 40, 150, wartest.Cliff)
		s.Fill(24, 4, 40, 16, wartest.Ground)
		for i := range 12 {
			if x, y := 26+4*(i%4), 6+4*(i/4); i%4 == 1 || random.IntN(4) > 0 {
				s.Plant("LTlt", x, y+2*random.IntN(2)*(i%2^1), 270)
			}
		}
		m := load(t, s)
		treeless := walk.Grid(m.Stored, wpm.Flags.Walkable, 2)
		opens := func(felled func(i int) bool) bool {
			var standing []grid.Change
			for i, o := range m.Objects {
				if !felled(i) {
					standing = append(standing, grid.Change{Rect: grid.Rect{Min: grid.Cell(o.Area.Min),
						Max: grid.Cell(o.Area.Max)}})
				}
			}
			_, length, _ := treeless.With(standing...).Path(nil, grid.Cell{X: 10, Y: 10}, grid.Cell(image.Pt(50, 10)))
			return length < 100
		}
		fewest := len(m.Objects)
		for set := range uint(1) << len(m.Objects) {
			if n := bits.OnesCount(set); n < fewest && opens(func(i int) bool { return set>>i&1 != 0 }) {
				fewest = n
			}
		}
		door := reviewed(t, m).Bases[0].BackDoor
		if door == nil || len(door.Trees) != fewest ||
			!opens(func(i int) bool { return slices.Contains(door.Trees, m.Objects[i].Position) }) {
			t.Errorf("round %d: %+v, want %d trees", round, door, fewest)
		}
		counts[fewest] = true
	}
	if len(counts) < 2 {
		t.Errorf("the doors take only %v trees", counts)
	}
}

func BenchmarkLadderMap(b *testing.B) {
	data := realdata.Read(b, "warcraft/maps/4v4_FelrorCoast*")
	for b.Loop() {
		files, _ := warcraft.Archive(data)
		m, _ := warcraft.Load(files, warcraft.Options{})
		reviewed(b, m)
	}
}
