package gameroute

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func router(s *wartest.Scene, size int) *Router {
	p := &s.Pathing
	return New(p, wpm.Flags.Walkable, size, grid.New(p.Width, p.Height, p.Cells, wpm.Flags.Walkable).ForSize(size))
}

// The scene is a long wall that is open at its north end, with a gap on the straight way to the goal.
func TestGapsAreUsedOnlyWhenAlignedOrNear(t *testing.T) {
	for name, test := range map[string]struct {
		size, low, high, reach int
		flags                  wpm.Flags
		through                bool
	}{
		"one cell, far goal":    {1, 20, 21, 40, wartest.Ground, false},
		"one cell, near goal":   {1, 20, 21, 6, wartest.Ground, true},
		"two cells, aligned":    {2, 20, 22, 40, wartest.Ground, true},
		"two cells, unaligned":  {2, 21, 23, 40, wartest.Ground, false},
		"three cells":           {3, 20, 23, 40, wartest.Ground, false},
		"four cells, aligned":   {3, 20, 24, 40, wartest.Ground, true},
		"under an air blocker":  {2, 16, 26, 40, wartest.Ground | wpm.NoFly, false},
		"four cells, unaligned": {4, 19, 23, 40, wartest.Ground, false},
	} {
		r := router(wartest.NewScene(100, 120).Fill(49, 0, 51, 110, wartest.Cliff).Fill(49,
			test.low, 51, test.high, test.flags), test.size)
		from, to := grid.Cell{X: 50 - test.reach, Y: 21}, grid.Cell{X: 50 + test.reach, Y: 21}
		_, shortest, _ := r.fine.Path(nil, from, to)
		_, length, arrives := r.Path(from, to)
		if !arrives || shortest > float64(2*test.reach+2) ||
			test.through && length > 1.1*shortest || !test.through && length < 180 {
			t.Errorf("%s: the game walks %.1f (arrives: %v), the shortest is %.1f", name, length, arrives, shortest)
		}
	}
}

func TestUnitGivesUpBehindAnUnseenGap(t *testing.T) {
	r := router(wartest.NewScene(100, 120).Fill(49, 0, 51, 120, wartest.Cliff).Fill(49, 5, 51, 6, wartest.Ground), 1)
	points, _, arrives := r.Path(grid.Cell{X: 5, Y: 100}, grid.Cell{X: 95, Y: 100})
	if arrives || points[len(points)-1] != (grid.Cell{X: 48, Y: 100}) {
		t.Errorf("arrives: %v, along %v", arrives, points)
	}
}

func TestRoutesAreWalkable(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for round := range 200 {
		s := wartest.NewScene(60+round%2, 50+round%3)
		for range 25 {
			x, y := random.IntN(60), random.IntN(50)
			s.Fill(x, y, x+1+random.IntN(9), y+1+random.IntN(9), wartest.Cliff)
		}
		r := router(s, 1+round%5)
		from, _ := r.fine.Random(random, grid.AnyPiece)
		to, _ := r.fine.Random(random, grid.AnyPiece)
		points, length, arrives := r.Path(from, to)
		walked, at := 0.0, from
		for _, c := range EveryCell(points) {
			if !r.fine.Free(c) || !r.fine.Free(grid.Cell{X: c.X, Y: at.Y}) || !r.fine.Free(grid.Cell{X: at.X, Y: c.Y}) {
				t.Fatalf("round %d: steps from %v to %v", round, at, c)
			}
			walked, at = walked+distance(at, c), c
		}
		if points[0] != from || arrives != (at == to) ||
			math.Abs(walked-length) > 1e-6 || !slices.Contains(points, at) {
			t.Fatalf("round %d: %v to %v along %v, length %v", round, from, to, points, length)
		}
		if planned := r.Planned(); !arrives && planned.Connected(from, to) {
			t.Fatalf("round %d: gives up although a plan leads from %v to %v", round, from, to)
		}
	}
}
