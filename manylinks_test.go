package walkmap_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/testutil/tiletest"
)

// withJumps returns two storeys with connections between the middles of polygons that are near each other.
func withJumps(tb testing.TB, tiles, cells, perTile int) (*walkmap.World, func() walkmap.Point) {
	set := tiletest.Plan{Seed: 3, Tiles: tiles, Storeys: 2, Cells: []int{cells}}.Set()
	random := rand.New(rand.NewPCG(1, 1))
	middle := func(t *detour.Tile) detour.Vec { return t.DetailVertices[random.IntN(len(t.DetailVertices))] }
	for i := range set.Tiles {
		for t := &set.Tiles[i]; len(t.Connections) < perTile; {
			from, to := middle(t), middle(t)
			if math.Hypot(float64(from[0]-to[0]), float64(from[2]-to[2])) < 2.5*tiletest.TileSide/float64(cells) {
				t.Connections = append(t.Connections, detour.Connection{From: from, To: to, Radius: 1, Flags: 1})
			}
		}
	}
	return loadTiles(tb, encodeTiles(tb, set)), func() walkmap.Point {
		p := middle(&set.Tiles[random.IntN(len(set.Tiles))])
		return walkmap.XYZ(float64(p[0]), float64(p[1]), float64(p[2]))
	}
}

func costOfRoute(r walkmap.Route) float64 {
	if r.Status != walkmap.OK {
		return math.Inf(1)
	}
	return max(r.Cost, r.Length) // a route without links has no cost
}

func TestManyLinksGiveTheCheapestRoute(t *testing.T) {
	w, point := withJumps(t, 2, 4, 90)
	var teleports []walkmap.Link
	for range 3 {
		teleports = append(teleports, walkmap.Link{From: point(), To: point(), Cost: 1})
	}
	w, err := w.With(walkmap.Changes{Links: teleports})
	if err != nil {
		t.Fatal(err)
	}
	// Floyd and Warshall's algorithm over all the ends, with a search for each walk.
	numbers := map[walkmap.Point]int{}
	var ends []walkmap.Point
	for _, link := range w.Links() {
		for _, p := range []walkmap.Point{link.From, link.To} {
			if _, known := numbers[p]; !known {
				numbers[p] = len(ends)
				ends = append(ends, p)
			}
		}
	}
	costs := make([][]float64, len(ends))
	for i, from := range ends {
		for _, to := range ends {
			route, _ := w.Path(walkmap.Query{From: from, To: to, NoLinks: true})
			costs[i] = append(costs[i], costOfRoute(route))
		}
	}
	for _, link := range w.Links() {
		costs[numbers[link.From]][numbers[link.To]] = min(costs[numbers[link.From]][numbers[link.To]], link.Cost)
	}
	for k := range ends {
		for i := range ends {
			for j := range ends {
				costs[i][j] = min(costs[i][j], costs[i][k]+costs[k][j])
			}
		}
	}
	for i := range ends {
		j := (7*i + 40) % len(ends)
		route, _ := w.Path(walkmap.Query{From: ends[i], To: ends[j]})
		if got := costOfRoute(route); got != costs[i][j] && !(math.Abs(got-costs[i][j]) < 1e-3) {
			t.Errorf("from %v to %v: %v at %v, want %v", ends[i], ends[j], route.Status, got, costs[i][j])
		}
	}
}

func TestAMeshTakesMoreJumpsThanTeleports(t *testing.T) {
	w, _ := withJumps(t, 1, 4, 0)
	for _, c := range []struct {
		count   int
		cost    float64
		refused bool
	}{{walkmap.MaxLinks + 1, 4, true}, {walkmap.MaxJumpLinks, 5, false}, {walkmap.MaxJumpLinks + 1, 5, true}} {
		links := make([]walkmap.Link, c.count)
		for i := range links {
			links[i] = walkmap.Link{From: walkmap.XY(1, 1), To: walkmap.XY(4, 5), Cost: c.cost}
		}
		if _, err := w.With(walkmap.Changes{Links: links}); errors.Is(err, format.ErrOverLimit) != c.refused {
			t.Errorf("%d links of cost %v: %v", c.count, c.cost, err)
		}
	}
}

// BenchmarkManyLinks times journeys among 4,000 off-mesh connections.
func BenchmarkManyLinks(b *testing.B) {
	w, point := withJumps(b, 10, 10, 40)
	for b.Loop() {
		if _, err := w.Path(walkmap.Query{From: point(), To: point()}); err != nil {
			b.Fatal(err)
		}
	}
}
