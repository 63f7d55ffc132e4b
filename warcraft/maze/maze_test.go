package maze

import (
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

func load(s *wartest.Scene, placed ...warcraft.Placement) (*warcraft.Map, error) {
	return warcraft.Load(warcraft.Folder(s.Folder()), warcraft.Options{Place: placed})
}

func at(x, y float64) warcraft.Place {
	return warcraft.Place{Position: warcraft.Point{32*x + 16, 32*y + 16}}
}

// lengthOn is that of the route through some points, or infinity.
func lengthOn(m *warcraft.Map, size int, points ...warcraft.Place) (sum float64) {
	g := walk.Grid(m.Pathing, wpm.Flags.Walkable, size)
	for i := 1; i < len(points); i++ {
		_, length, exists := g.Path(nil, m.Cell(points[i-1].Position), m.Cell(points[i].Position))
		if !exists {
			return math.Inf(1)
		}
		sum += 32 * length
	}
	return sum
}

// Loading the map with the tower placed is the slow twin.
func TestSpotsAgainstPlacing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var spots, searches, blocking, longer int
	for round := range 16 {
		s, size := wartest.NewScene(32, 24), 1+round%3
		for range 5 {
			x, y := random.IntN(32), random.IntN(24)
			s.Fill(x, y, x+2, y+10, wartest.Cliff)
		}
		m, _ := load(s)
		name, route := []string{"hwtw", "ncb0", "halt", "ncbc"}[round%4],
			[]warcraft.Place{at(2, 2), at(16, 20), at(29, 3)}
		tower, _ := m.Blueprint(name)
		survey, err := Spots(t.Context(), m, tower, Unit{Size: size}, route)
		if math.IsInf(lengthOn(m, size, route...), 1) != errors.Is(err, ErrNoRoute) {
			t.Fatalf("round %d: %v", round, err)
		} else if err != nil {
			continue
		}
		spots, searches = spots+len(survey.Spots), searches+survey.searches
		for _, spot := range survey.Spots {
			built, err := load(s, warcraft.Placement{Type: name, Position: spot.Position})
			if err != nil {
				t.Fatal(err)
			}
			want := lengthOn(built, size, route...) - survey.Length
			if spot.Blocks != math.IsInf(want, 1) || !spot.Blocks && math.Abs(spot.Longer-want) > 0.06 {
				t.Fatalf("round %d: %+v, want %v longer", round, spot, want)
			}
			if spot.Blocks {
				blocking++
			} else if spot.Longer > 0 {
				longer++
			}
		}
	}
	if blocking == 0 || longer == 0 || searches >= spots*3/4 {
		t.Errorf("%d spots took %d searches; %d block and %d lengthen", spots, searches, blocking, longer)
	}
}

// fewestByTrial tries all sets of up to most buildings, and returns most+1 if none closes the way.
func fewestByTrial(w *walker, g *grid.Grid, sites []warcraft.Object, most int, from, to grid.Cell) int {
	if !g.Connected(from, to) {
		return 0
	}
	fewest := most + 1
	for i := 0; i < len(sites) && fewest > 1; i++ {
		rest := slices.DeleteFunc(slices.Clone(sites[i+1:]), func(o warcraft.Object) bool {
			return o.Area.Overlaps(sites[i].Area)
		})
		fewest = min(fewest, 1+fewestByTrial(w, g.With(w.stops(&sites[i])...), rest, fewest-2, from, to))
	}
	return fewest
}

func TestSealAgainstEverySet(t *testing.T) {
	random, counts := rand.New(rand.NewPCG(3, 4)), map[int]bool{}
	from, to := at(2, 20), at(61, 20)
	for round := range 24 {
		// Only a stretch of the corridor can be built on.
		s, size, width := wartest.NewScene(64, 40).Fill(0, 0, 64, 40, wartest.Cliff), 1+round%4, 8+2*random.IntN(5)
		s.Fill(0, 16, 64, 16+width, wartest.Rough).Fill(28, 16, 36, 16+width, wartest.Ground)
		for _, flags := range []wpm.Flags{wartest.Cliff, wartest.Rough} {
			x, y := 28+random.IntN(8), 16+random.IntN(width)
			s.Fill(x, y, x+1+random.IntN(2), y+1+random.IntN(2), flags)
		}
		m, _ := load(s)
		farm, _ := m.Blueprint("Farm")
		burrow, _ := m.Blueprint("otrb")
		wall, err := Seal(m, Choke{From: from, To: to, At: at(32, 20).Position}, Unit{Size: size},
			[]Stock{{farm, 0}, {burrow, 0}})
		if errors.Is(err, ErrNoRoute) {
			continue
		}
		w, _ := newWalker(m, Unit{Size: size})
		all := image.Rect(0, 0, 64, 40)
		sites := slices.AppendSeq(slices.Collect(m.Sites(farm, all)), m.Sites(burrow, all))
		want := fewestByTrial(w, w.ground, sites, 3, m.Cell(from.Position), m.Cell(to.Position))
		var placed []warcraft.Placement
		for _, b := range wall.Buildings {
			placed = append(placed, warcraft.Placement{Type: b.Type, Position: b.Position})
		}
		built, err := load(s, placed...)
		got := 4
		if wall.Sealed {
			got = min(4, len(placed))
		}
		if err != nil || got != want || wall.Unproved || wall.Sealed != math.IsInf(lengthOn(built, size, from, to), 1) {
			t.Errorf("round %d: %+v, %v; want %d buildings", round, wall, err, want)
		}
		counts[want] = true
	}
	if len(counts) < 3 {
		t.Errorf("the walls take only %v buildings", counts)
	}
}

func TestSealKeepsToItsCounts(t *testing.T) {
	m, _ := load(wartest.NewScene(64, 40).Fill(0, 0, 64, 10, wartest.Cliff).Fill(0, 30, 64, 40, wartest.Cliff))
	farm, _ := m.Blueprint("Farm")
	smith, _ := m.Blueprint("Blacksmith")
	for _, test := range []struct {
		stocks []Stock
		want   int
	}{
		{[]Stock{{farm, 0}}, 5}, {[]Stock{{farm, 4}}, 0},
		{[]Stock{{farm, 0}, {smith, 1}}, 4}, {[]Stock{{farm, 1}, {smith, 2}}, 3},
	} {
		wall, err := Seal(m, Choke{From: at(2, 20), To: at(61, 20), At: at(32, 20).Position}, Unit{}, test.stocks)
		if err != nil || len(wall.Buildings) != test.want || wall.Sealed != (wall.After == nil) {
			t.Errorf("%+v, %v; want %d buildings", wall, err, test.want)
		}
	}
}

// The route winds through 14 rows of towers in two lanes.
func BenchmarkSpotsOnMaul(b *testing.B) {
	var towers []warcraft.Placement
	for i, y := range []float64{4480, 4288, 3904, 3712, 3520, 3328, 3136, 2624, 1408, 1216, 832, 640, 448, 256} {
		for x := -704.0; x < 600; x += 128 {
			towers = append(towers, warcraft.Placement{Type: "hwtw", Position: warcraft.Point{x * float64(1-i%2*2), y}})
		}
	}
	folder := os.DirFS(realdata.Glob(b, "warcraft/folders/maul")[0])
	for b.Loop() {
		m, err := warcraft.Load(warcraft.Folder(folder), warcraft.Options{Place: towers})
		if err != nil {
			b.Fatal(err)
		}
		tower, _ := m.Blueprint("hwtw")
		if _, err := Spots(b.Context(), m, tower, Unit{}, []warcraft.Place{at(0, 152), at(0, -28)}); err != nil {
			b.Fatal(err)
		}
	}
}
