package grid

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

type query struct {
	from, to Cell
	length   float64
}

func readText(tb testing.TB, file string) string {
	tb.Helper()
	data, err := os.ReadFile(file)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func scanLine(tb testing.TB, text string, fields ...any) {
	tb.Helper()
	if _, err := fmt.Sscan(text, fields...); err != nil {
		tb.Fatalf("%q: %v", text, err)
	}
}

func decodeMap(tb testing.TB, text string) *movingai.File {
	tb.Helper()
	f, err := movingai.Decode([]byte(text))
	if err != nil {
		tb.Fatal(err)
	}
	return f
}

func readMap(tb testing.TB, file string) *Grid {
	tb.Helper()
	f := decodeMap(tb, readText(tb, file))
	return New(f.Width, f.Height, f.Cells, movingai.Passable)
}

// readScenario returns about count of a map's queries, spread evenly over them.
func readScenario(tb testing.TB, file string, count int) (queries []query) {
	tb.Helper()
	lines := strings.Split(strings.TrimSpace(readText(tb, file+".scen")), "\n")[1:]
	for i := 0; i < len(lines); i += max(1, len(lines)/count) {
		var q query
		var skip string
		scanLine(tb, lines[i], &skip, &skip, &skip, &skip, &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.length)
		queries = append(queries, q)
	}
	return queries
}

func TestPublishedLengths(t *testing.T) {
	for _, file := range realdata.Glob(t, "movingai/*/*.map") {
		g := readMap(t, file)
		for _, q := range readScenario(t, file, 200) {
			// The files round to two decimals or six digits.
			if _, length, ok := g.Path(nil, q.from, q.to); !ok || math.Abs(length-q.length) > 0.0051 {
				t.Fatalf("%s: %v: got %v, %v", filepath.Base(file), q, length, ok)
			}
		}
	}
}

// TestChangingGrids replays the scenarios of the dynamic track of the Grid-based Path Planning Competition.
func TestChangingGrids(t *testing.T) {
	for _, file := range realdata.Glob(t, "dynamic/*.scen") {
		header, commands, _ := strings.Cut(readText(t, file), "commands")
		var width, height, bucket, answers int
		var skip, patchFile string
		scanLine(t, header, &skip, &skip, &skip, &height, &skip, &width, &skip, &skip, &skip, &skip, &patchFile)
		patches := strings.Split(readText(t, filepath.Join(filepath.Dir(file), patchFile)), "\npatch ")[1:]
		g := openWorld(width, height).grid()
		for line := range strings.Lines(strings.TrimSpace(commands)) {
			if line[0] == 'P' {
				var patch int
				var corner Cell
				scanLine(t, line[1:], &bucket, &patch, &corner.X, &corner.Y)
				_, text, _ := strings.Cut(patches[patch], "\n")
				g = g.With(patchChanges(decodeMap(t, text), corner)...)
				continue
			}
			var q query
			scanLine(t, line[1:], &bucket, &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.length)
			if _, length, ok := g.Path(nil, q.from, q.to); !ok || !near(length, q.length) {
				t.Fatalf("%q: got %v, %v", line, length, ok)
			}
			answers++
		}
		t.Logf("%s: %d answers", filepath.Base(file), answers)
	}
}

func patchChanges(patch *movingai.File, corner Cell) (changes []Change) {
	for i, terrain := range patch.Cells {
		c := Cell{corner.X + i%patch.Width, corner.Y + i/patch.Width}
		changes = append(changes, Change{c.Rect(), movingai.Passable(terrain)})
	}
	return changes
}

// BenchmarkChange puts down a building of 16 x 16 cells on a grid of 512 x 512, and asks what it cut off.
func BenchmarkChange(b *testing.B) {
	for _, name := range []string{"battleground", "random512-10-0", "maze512-1-0"} {
		for _, size := range []int{1, 3} {
			b.Run(fmt.Sprintf("%s/size=%d", name, size), func(b *testing.B) {
				g := readMap(b, realdata.Glob(b, "movingai/*/"+name+".map")[0]).ForSize(size)
				r := rand.New(rand.NewPCG(1, 2))
				for b.Loop() {
					c := Cell{r.IntN(496), r.IntN(496)}
					building := Rect{c, Cell{c.X + 16, c.Y + 16}}
					g.With(Change{Rect: building}).Connected(building.Max, Cell{256, 256})
				}
			})
		}
	}
}

func BenchmarkNew(b *testing.B) {
	data := realdata.Read(b, "warcraft/folders/mcfc*/war3map.wpm")
	for b.Loop() {
		f, err := wpm.Decode(data)
		if err != nil {
			b.Fatal(err)
		}
		New(f.Width, f.Height, f.Cells, wpm.Flags.Walkable)
	}
}

func BenchmarkQueries(b *testing.B) {
	file := realdata.Glob(b, "movingai/warcraft/*.map")[0]
	g, queries, r := readMap(b, file), readScenario(b, file, 100), rand.New(rand.NewPCG(1, 2))
	var points []Cell
	for _, test := range []struct {
		name string
		run  func(q query)
	}{
		{"Nearest", func(q query) { g.Nearest(q.from, r.IntN(g.Pieces())) }},
		{"NearestWall", func(q query) { g.NearestWall(q.from.Centre()) }},
		{"Slide", func(q query) { g.Slide(q.from.Centre(), q.to.Centre()) }},
		{"Random", func(q query) { g.Random(r, g.Piece(q.from)) }},
		{"RandomWithin", func(q query) { g.RandomWithin(r, g.Piece(q.from), q.from.Centre(), 20) }},
		{"Weighted", func(q query) {
			points = g.Search(points, q.from, []Cell{q.to}, Options{Cost: even, LeastCost: 1}).Points
		}},
		{"Field", func(q query) { g.Field([]Cell{q.to}, Options{}) }},
	} {
		b.Run(test.name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				test.run(queries[i%len(queries)])
			}
		})
	}
}

type router func(dst []Cell, from, to Cell) ([]Cell, float64, bool)

func BenchmarkRoute(b *testing.B) {
	benchmarkSets(b, func(g *Grid) router { return g.Path })
}

func BenchmarkIndexedRoute(b *testing.B) {
	benchmarkSets(b, func(g *Grid) router {
		if x, err := g.BuildIndex(Budget{Bytes: 150e6}); err == nil {
			return x.Path
		}
		return g.Path
	})
}

func benchmarkSets(b *testing.B, prepare func(*Grid) router) {
	for _, set := range []string{"warcraft", "dragonage", "starcraft", "other"} {
		b.Run(set, func(b *testing.B) {
			var routers []router
			var queries [][]query
			count := 0
			for _, file := range realdata.Glob(b, "movingai/"+set+"/*.map") {
				all := readScenario(b, file, math.MaxInt)
				routers = append(routers, prepare(readMap(b, file)))
				queries = append(queries, all)
				count = count + len(all)
			}
			var points []Cell
			for b.Loop() {
				for i, route := range routers {
					for _, q := range queries[i] {
						points, _, _ = route(points, q.from, q.to)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*count), "µs/route")
		})
	}
}
