package linkroute

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/grid"
)

// cheapest is the slow twin: Bellman and Ford's algorithm over every walk between the cells that matter.
func cheapest(g *grid.Grid, links []Link, starts, goals []grid.Cell) float64 {
	costs := map[grid.Cell]float64{}
	for _, c := range starts {
		costs[c] = 0
	}
	costTo := func(to grid.Cell) float64 {
		least := math.Inf(1)
		for from, cost := range costs {
			if _, length, ok := g.Path(nil, from, to); ok {
				least = min(least, cost+length)
			}
		}
		return least
	}
	for range links {
		for _, l := range links {
			costs[l.To] = min(costTo(l.To), costTo(l.From)+l.Cost)
		}
	}
	least := math.Inf(1)
	for _, c := range goals {
		least = min(least, costTo(c))
	}
	return least
}

func TestPathAgainstTheSlowTwin(t *testing.T) {
	random, linked, none := rand.New(rand.NewPCG(1, 2)), 0, 0
	for round := range 600 {
		cells := make([]uint8, 24*24)
		for i := range cells {
			cells[i] = uint8(random.IntN(100))
		}
		g := grid.New(24, 24, cells, func(v uint8) bool { return v >= 38 })
		draw := func(n int) (cells []grid.Cell) {
			for range n {
				c, _ := g.Random(random, grid.AnyPiece)
				cells = append(cells, c)
			}
			return cells
		}
		var links []Link
		for ends := range slices.Chunk(draw(2*random.IntN(6)), 2) {
			links = append(links, Link{ends[0], ends[1], float64(random.IntN(3))})
		}
		starts, goals := draw(1+round%3), draw(1+round%2)
		route, ok := New(g, links).Path(starts, goals)
		want := cheapest(g, links, starts, goals)
		if ok == math.IsInf(want, 1) || ok && math.Abs(route.Cost-want) > 1e-9 {
			t.Fatalf("round %d: %+v, %v; want %v", round, route, ok, want)
		}
		if !ok {
			none++
			continue
		}
		linked += len(route.Walks) - 1
		if all := route.Cells(); !slices.Contains(starts, all[0]) || !slices.Contains(goals, all[len(all)-1]) {
			t.Fatalf("round %d: %+v has the wrong ends", round, route)
		}
	}
	if linked < 50 || none < 20 {
		t.Errorf("only %d links were taken, and %d routes missing", linked, none)
	}
}
