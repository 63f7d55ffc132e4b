package walkmap

import (
	"math"
	"math/rand/v2"
	"testing"

	"walkmap.example/walkmap/mesh"
)

func TestSightInSpace(t *testing.T) {
	wall := []mesh.Triangle{{{X: 20, Z: -20}, {X: 20, Z: 30}, {X: 20, Y: 30, Z: 5}}}
	w := answer(floorOf(deck(0, 30, 0, 10, 0, 0), wall).With(Changes{
		Obstacles: []Obstacle{
			{ID: "fence", Shape: Shape{Box: []Point{XZ(5, 0), XZ(6, 10)}, Heights: []float64{0, 1}}},
			{ID: "tower", Shape: Circle(XZ(12, 5), 1)},
		},
		Costs: []Cost{{Shape: Box(XZ(0, 0), XZ(30, 10)), Factor: 2}},
	}))
	for name, c := range map[string]struct {
		q        SightQuery
		obstacle string
		distance float64
		clear    bool
	}{
		"over the fence":    {SightQuery{From: XZ(1, 5), To: XZ(9, 5), Eye: 1.5}, "", 8, true},
		"into the fence":    {SightQuery{From: XZ(1, 5), To: XZ(9, 5), Eye: 0.5}, "fence", 4, false},
		"down on the fence": {SightQuery{From: XYZ(5.5, 4, 5), To: XYZ(5.5, 0, 5)}, "fence", 3, false},
		"at the ground":     {SightQuery{From: XYZ(1, 3, 1), To: XYZ(1, 0, 5)}, "", 5, true},
		"at the tower":      {SightQuery{From: XZ(7, 5), To: XZ(25, 5), Eye: 2}, "tower", 4, false},
		"out of the tower":  {SightQuery{From: XZ(12, 5), To: XZ(7, 5), Eye: 2}, "tower", 0, false},
		"through it, a wall": {
			SightQuery{From: XZ(12, 5), To: XZ(25, 5), Eye: 2, Through: []string{"tower"}}, "", 8, false,
		},
	} {
		got := answer(w.Sight(c.q))
		named := got.Obstacle != nil && *got.Obstacle == c.obstacle
		if got.Clear != c.clear || math.Abs(got.Distance-c.distance) > 0.02 || named != (c.obstacle != "") ||
			(got.Triangle != nil) != (!c.clear && !named) {
			t.Errorf("%s: %+v", name, got)
		}
	}
	for _, q := range []SightQuery{{From: XZ(1, 1), To: XZ(2, 2)}, {From: XZ(-9, 1), Eye: 1}, {Eye: -1}, {Move: Fly}} {
		if _, err := w.Sight(q); err == nil {
			t.Errorf("%+v gives no error", q)
		}
	}
}

// firstInside tries a thousand points of a line, and returns the share of the first that is inside something, or 2.
func firstInside(from, to Point, inside func(Point) bool) float64 {
	for share := 0.0; share <= 1; share += 1e-3 {
		if inside(XYZ(from.X+share*(to.X-from.X), from.Y+share*(to.Y-from.Y), from.Z+share*(to.Z-from.Z))) {
			return share
		}
	}
	return 2
}

// checkSight allows for a corner that the line clips between two of the points tried.
func checkSight(t *testing.T, w *World, q SightQuery, inside func(Point) bool) (clipped bool) {
	t.Helper()
	got, length := answer(w.Sight(q)), distanceInSpace(q.From, q.To)
	share := firstInside(q.From, q.To, inside)
	if back := answer(w.Sight(SightQuery{From: q.To, To: q.From})); back.Clear != got.Clear {
		t.Fatalf("%+v: %+v, and back %+v", q, got, back)
	}
	if share <= 1 && (got.Clear || got.Distance > share*length+1e-9) {
		t.Fatalf("%+v: %+v, but it is blocked at %v", q, got, share*length)
	}
	return !got.Clear && got.Distance < (share-2e-3)*length
}

func TestSightAgreesWithPointsAlongIt(t *testing.T) {
	const lines = 400
	random, clipped := rand.New(rand.NewPCG(5, 5)), 0
	within := func(size float64) float64 { return size * random.Float64() }
	var changes Changes
	for range 12 {
		x, z, low := within(30), within(30), within(5)
		ell := Polygon(XZ(x, z), XZ(x+4, z), XZ(x+4, z+1), XZ(x+1, z+1), XZ(x+1, z+4), XZ(x, z+4))
		ell.Heights = []float64{low, low + 3}
		changes.Obstacles = append(changes.Obstacles, Obstacle{Shape: ell})
	}
	hall := answer(floorOf(deck(0, 30, 0, 30, -1, -1)).With(changes))
	inEll := func(p Point) bool {
		for _, o := range changes.Obstacles {
			x, z := p.X-o.Polygon[0].X, p.Z-o.Polygon[0].Z
			if min(x, z) > 0 && min(x, z) < 1 && max(x, z) < 4 && p.Y > o.Heights[0] && p.Y < o.Heights[1] {
				return true
			}
		}
		return false
	}
	free := func(x, y int) bool { return (x*x*7+y*13+x*y)%11 != 0 }
	board := answer(NewGrid(20, 20, free))
	for range lines {
		from, to := XYZ(within(30), within(8), within(30)), XYZ(within(30), within(8), within(30))
		if checkSight(t, hall, SightQuery{From: from, To: to}, inEll) {
			clipped++
		}
		from, to = XY(within(20), within(20)), XY(within(20), within(20))
		inCell := func(p Point) bool {
			same := func(end Point) bool { return int(end.X) == int(p.X) && int(end.Y) == int(p.Y) }
			return !same(from) && !same(to) && !free(int(p.X), int(p.Y))
		}
		if checkSight(t, board, SightQuery{From: from, To: to}, inCell) {
			clipped++
		}
	}
	if clipped > lines/25 {
		t.Errorf("%d lines end before anything is in the way", clipped)
	}
}

func TestSightAtTheCornersOfCells(t *testing.T) {
	w := answer(NewGrid(4, 4, func(x, y int) bool { return x != 2 || y != 1 }))
	diagonal := SightQuery{From: XY(0.5, 0.5), To: XY(3.5, 3.5)}
	if got := answer(w.Sight(diagonal)); !got.Clear {
		t.Errorf("past one corner: %+v", got)
	}
	w = answer(w.With(Changes{Obstacles: []Obstacle{{Shape: Cells([2]int{1, 2})}}}))
	if got := answer(w.Sight(diagonal)); got.Clear || got.Point != XY(2, 2) {
		t.Errorf("between two: %+v", got)
	}
	if got := answer(w.Sight(SightQuery{From: XY(0.5, 0.5), To: XY(-1e12, 1e12)})); got.Clear {
		t.Errorf("out of the grid: %+v", got)
	}
}
