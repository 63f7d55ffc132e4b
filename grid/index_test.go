package grid

import (
	"errors"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
)

func mustIndex(tb testing.TB, g *Grid) *Index {
	tb.Helper()
	x, err := g.BuildIndex(Budget{})
	if err != nil {
		tb.Fatal(err)
	}
	return x
}

func checkIndexedRoutes(t *testing.T, w world, x *Index, starts []Cell, to Cell) {
	t.Helper()
	want := w.distances([]Cell{to}, even)
	for _, from := range starts {
		points, length, ok := x.Path(nil, from, to)
		best := want[w.index(from)]
		if ok == math.IsInf(best, 1) || ok && !near(length, best) || !ok && len(points) > 0 {
			t.Fatalf("%v to %v: got %v, %v, %v; want %v", from, to, points, length, ok, best)
		}
		if ok && !near(w.follow(t, points, from, to, even), length) {
			t.Fatalf("%v is not %v long", points, length)
		}
	}
}

func TestIndexedRoutesAreShortest(t *testing.T) {
	eachWorld(t, 600, 24, func(r *rand.Rand, w world, g *Grid) {
		x := mustIndex(t, g)
		for _, to := range w.randomCells(r, 4) {
			checkIndexedRoutes(t, w, x, w.all(), to)
		}
	})
	eachWorld(t, 30, 130, func(r *rand.Rand, w world, g *Grid) {
		size := 1 + r.IntN(3)
		checkIndexedRoutes(t, w.forSize(size), mustIndex(t, g.ForSize(size)), w.randomCells(r, 1000), w.randomCell(r))
	})
}

func TestIndexOutsideTheGrid(t *testing.T) {
	for _, w := range []world{openWorld(0, 0), openWorld(0, 3), openWorld(3, 0), openWorld(2, 2)} {
		for _, c := range []Cell{{-1, 0}, {0, 3}, {math.MaxInt, math.MinInt}} {
			if _, _, ok := mustIndex(t, w.grid()).Path(nil, Cell{}, c); ok {
				t.Errorf("found a route to %v on %d x %d cells", c, w.width, w.height)
			}
		}
	}
}

func TestIndexBudgets(t *testing.T) {
	g, closed := drawn(".....", ".#.#.", ".....").grid(), make(chan struct{})
	close(closed)
	bytes := mustIndex(t, g).Bytes()
	for budget, want := range map[Budget]error{
		{Bytes: bytes}: nil, {Bytes: bytes - 1}: ErrOverBudget, {Bytes: 1}: ErrOverBudget,
		{Time: -1}: ErrOverBudget, {Done: closed}: ErrStopped,
	} {
		if _, err := g.BuildIndex(budget); !errors.Is(err, want) {
			t.Errorf("%+v: got %v, want %v", budget, err, want)
		}
	}
}

func (w world) allows(points []Cell) bool {
	for i, end := range points {
		at := points[max(i-1, 0)]
		for d := direction(at, end); at != end; at = (Cell{at.X + d.X, at.Y + d.Y}) {
			if !w.canStep(at, Cell{at.X + d.X, at.Y + d.Y}) {
				return false
			}
		}
		if !w.free(end) {
			return false
		}
	}
	return true
}

func TestAllows(t *testing.T) {
	answers := map[bool]int{}
	eachWorld(t, 200, 140, func(r *rand.Rand, w world, g *Grid) {
		routes := [][]Cell{{{-1, 0}, {0, 0}}, {{0, 0}, {math.MaxInt, 0}}}
		for range 20 {
			route, _, _ := g.Path(nil, w.randomCell(r), w.randomCell(r))
			routes = append(routes, route, w.randomCells(r, 2))
		}
		change := w.randomChange(r)
		w.apply(change)
		g = g.With(change)
		for _, route := range routes {
			want := w.allows(route)
			answers[want]++
			if g.Allows(route) != want {
				t.Fatalf("%v: want %v", route, want)
			}
		}
	})
	if answers[true] < 1000 || answers[false] < 1000 {
		t.Errorf("too few of one kind: %v", answers)
	}
}

func TestIndexAgreesOnRealMaps(t *testing.T) {
	for _, file := range realdata.Glob(t, "movingai/[dw]*/*.map") {
		g := readMap(t, file)
		x := mustIndex(t, g)
		for _, q := range readScenario(t, file, 300) {
			_, want, _ := g.Path(nil, q.from, q.to)
			if points, length, ok := x.Path(nil, q.from, q.to); !ok || length != want || !g.Allows(points) {
				t.Fatalf("%s: %v: got %v, %v; want %v", filepath.Base(file), q, points, length, want)
			}
		}
	}
}

func BenchmarkBuildIndex(b *testing.B) {
	for _, file := range realdata.Glob(b, "movingai/*/*.map") {
		b.Run(filepath.Base(filepath.Dir(file))+"/"+strings.TrimSuffix(filepath.Base(file), ".map"),
			func(b *testing.B) {
				g := readMap(b, file)
				for b.Loop() {
					if x, err := g.BuildIndex(Budget{Bytes: 150e6}); err == nil {
						b.ReportMetric(float64(x.Bytes())/1e6, "MB")
						b.ReportMetric(float64(len(x.subgoals)), "subgoals")
						b.ReportMetric(float64(x.labels.Entries())/float64(len(x.subgoals)), "hubs/subgoal")
					}
				}
			})
	}
}

// Every search starts by comparing pieces. Without them, only the labels can answer.
func TestTheIndexAnswersWithoutASearch(t *testing.T) {
	eachWorld(t, 20, 60, func(r *rand.Rand, w world, g *Grid) {
		x, unsearchable := mustIndex(t, g), *g
		unsearchable.pieces = pieces{}
		x.grid = &unsearchable
		checkIndexedRoutes(t, w, x, w.randomCells(r, 100), w.randomCell(r))
	})
}
