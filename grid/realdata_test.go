package grid

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/movingai"
	"walkmap.example/walkmap/internal/realdata"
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

func scan(tb testing.TB, text string, fields ...any) {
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
		scan(tb, lines[i], &skip, &skip, &skip, &skip, &q.from.X, &q.from.Y, &q.to.X, &q.to.Y, &q.length)
		queries = append(queries, q)
	}
	return queries
}

func TestPublishedLengths(t *testing.T) {
	for _, file := range realdata.Glob(t, "movingai/*/*.map") {
		g := readMap(t, file)
		for _, q := range readScenario(t, file, 200) {
			// The files round to two decimals or six digits.
			if _, length, ok := g.Route(nil, q.from, q.to); !ok || math.Abs(length-q.length) > 0.0051 {
				t.Fatalf("%s: %v: got %v, %v", filepath.Base(file), q, length, ok)
			}
		}
	}
}

func BenchmarkRoute(b *testing.B) {
	for _, set := range []string{"warcraft", "dragonage", "starcraft", "other"} {
		b.Run(set, func(b *testing.B) {
			var grids []*Grid
			var queries [][]query
			count := 0
			for _, file := range realdata.Glob(b, "movingai/"+set+"/*.map") {
				all := readScenario(b, file, math.MaxInt)
				grids, queries, count = append(grids, readMap(b, file)), append(queries, all), count+len(all)
			}
			var points []Cell
			for b.Loop() {
				for i, g := range grids {
					for _, q := range queries[i] {
						points, _, _ = g.Route(points, q.from, q.to)
					}
				}
			}
			b.ReportMetric(b.Elapsed().Seconds()*1e6/float64(b.N*count), "µs/route")
		})
	}
}
