//go:build !race

// Under the race detector, pools drop what they hold.

package grid

import (
	"math/rand/v2"
	"testing"
)

func TestQueriesDoNotAllocate(t *testing.T) {
	g, r := drawn("..#..", "..#..", ".....").grid(), rand.New(rand.NewPCG(1, 2))
	x := mustIndex(t, g)
	var points []Cell
	for name, query := range map[string]func(){
		"Path":    func() { points, _, _ = g.Path(points, Cell{}, Cell{4, 0}) },
		"indexed": func() { points, _, _ = x.Path(points, Cell{}, Cell{4, 0}) },
		"Search": func() {
			points = g.Search(points, Cell{}, []Cell{{4, 0}, {4, 1}}, Options{Budget: 99}).Points
		},
		"weighted":     func() { points = g.Search(points, Cell{}, []Cell{{4, 0}}, Options{Cost: even}).Points },
		"Nearest":      func() { g.Nearest(Cell{2, 0}, 0) },
		"NearestWall":  func() { g.NearestWall(Point{1, 1}) },
		"Slide":        func() { g.Slide(Point{1, 1}, Point{4, 1.5}) },
		"Random":       func() { g.Random(r, 0) },
		"RandomWithin": func() { g.RandomWithin(r, 0, Point{2.5, 0.5}, 0.6) },
	} {
		if n := testing.AllocsPerRun(20, query); n != 0 {
			t.Errorf("%s allocates %v times", name, n)
		}
	}
}
