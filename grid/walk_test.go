package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomPoint returns a point in or near w. On a coarse lattice, lines often meet corners and run along edges.
func (w world) randomPoint(r *rand.Rand, perCell int) Point {
	coordinate := func(cells int) float64 { return float64(r.IntN((cells+2)*perCell+1))/float64(perCell) - 1 }
	return Point{coordinate(w.width), coordinate(w.height)}
}

// touching returns the free cells that p lies in or on the edge of.
func (w world) touching(p Point) (cells []Cell) {
	const rounding = 1e-11
	for y := int(math.Ceil(p.Y-rounding)) - 1; y <= int(math.Floor(p.Y+rounding)); y++ {
		for x := int(math.Ceil(p.X-rounding)) - 1; x <= int(math.Floor(p.X+rounding)); x++ {
			if w.free(Cell{x, y}) {
				cells = append(cells, Cell{x, y})
			}
		}
	}
	return cells
}

// walk cuts a line at every grid line, and follows it for as long as each part
// has a free cell that can be stepped to from one of the part before.
func (w world) walk(from, to Point) (end Point, hit bool) {
	cuts := []float64{0, 1}
	for i := range max(w.width, w.height) + 1 {
		for _, t := range []float64{(float64(i) - from.X) / (to.X - from.X), (float64(i) - from.Y) / (to.Y - from.Y)} {
			if t > 0 && t < 1 {
				cuts = append(cuts, t)
			}
		}
	}
	slices.Sort(cuts)
	cuts = slices.Compact(cuts)
	at := func(t float64) Point { return Point{from.X + t*(to.X-from.X), from.Y + t*(to.Y-from.Y)} }
	before := w.touching(from)
	before = before[len(before)-1:] // a point where two cells only touch belongs to the later one
	for i, t := range cuts[1:] {
		before = slices.DeleteFunc(w.touching(at((cuts[i]+t)/2)), func(b Cell) bool {
			return !slices.ContainsFunc(before, func(a Cell) bool {
				return w.free(Cell{a.X, b.Y}) || w.free(Cell{b.X, a.Y})
			})
		})
		if len(before) == 0 {
			return at(cuts[i]), true
		}
	}
	return to, false
}

func apart(a, b Point) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func cellOf(p Point) Cell { return Cell{int(math.Floor(p.X)), int(math.Floor(p.Y))} }

func TestWalkAndSlide(t *testing.T) {
	eachWorld(t, 400, 16, func(r *rand.Rand, w world, g *Grid) {
		for range 200 {
			perCell := []int{1, 2, 4096}[r.IntN(3)]
			from, to := w.randomPoint(r, perCell), w.randomPoint(r, perCell)
			got, ok := g.Walk(from, to)
			if ok != (len(w.touching(from)) > 0) {
				t.Fatalf("%v: on the ground is %v", from, ok)
			}
			if !ok {
				continue
			}
			want, hit := w.walk(from, to)
			if got.Hit != hit || apart(got.At, want) > 2*skin || !slices.Contains(w.touching(got.At), got.Cell) {
				t.Fatalf("%v to %v: got %+v, want %v, %v", from, to, got, want, hit)
			}
			if hit {
				checkNormal(t, w, got, want, Point{to.X - from.X, to.Y - from.Y})
			}
			checkSlide(t, w, g, from, to, got)
		}
	})
}

func checkNormal(t *testing.T, w world, got Stop, wall, move Point) {
	t.Helper()
	n := got.Normal
	behind := func(side float64) bool {
		return !w.free(cellOf(Point{wall.X - n.X/2 + side*n.Y, wall.Y - n.Y/2 + side*n.X}))
	}
	if apart(n, Point{}) != 1 || n.X*move.X+n.Y*move.Y >= 0 ||
		!behind(1e-9) && !behind(-1e-9) || cellOf(got.At) != got.Cell {
		t.Fatalf("moving by %v: %+v does not face a wall", move, got)
	}
}

func checkSlide(t *testing.T, w world, g *Grid, from, to Point, first Stop) {
	t.Helper()
	want := to
	if n := first.Normal; first.Hit {
		into := (to.X-first.At.X)*n.X + (to.Y-first.At.Y)*n.Y
		want, _ = w.walk(first.At, Point{to.X - into*n.X, to.Y - into*n.Y})
	}
	got, _ := g.Slide(from, to)
	if apart(got.At, want) > 2*skin || got.Hit != first.Hit ||
		cellOf(got.At) != got.Cell || !g.Connected(got.Cell, first.Cell) {
		t.Fatalf("sliding from %v to %v: got %+v, want %v", from, to, got, want)
	}
}

func TestWalkOddNumbers(t *testing.T) {
	g, middle := openWorld(4, 4).grid(), Point{2, 2}
	for _, p := range []Point{{math.NaN(), 1}, {1, math.Inf(1)}, {math.Inf(-1), 1}} {
		_, from := g.Slide(p, middle)
		_, to := g.Slide(middle, p)
		if _, _, wall := g.NearestWall(p); from || to || wall {
			t.Errorf("%v was accepted", p)
		}
	}
	if got, _ := g.Slide(middle, Point{math.MaxFloat64, -1e300}); got.Cell != (Cell{3, 0}) {
		t.Errorf("a very long slide ends at %+v", got)
	}
}

func TestNearestWall(t *testing.T) {
	eachWorld(t, 200, 40, func(r *rand.Rand, w world, g *Grid) {
		cells := w.all()
		for range 50 {
			p := w.randomPoint(r, []int{1, 4096}[r.IntN(2)])
			wall, got, ok := g.NearestWall(p)
			want := min(p.X, p.Y, float64(w.width)-p.X, float64(w.height)-p.Y)
			for _, c := range cells {
				if m := c.Centre(); !w.free(c) {
					want = min(want, math.Hypot(max(math.Abs(p.X-m.X)-0.5, 0), max(math.Abs(p.Y-m.Y)-0.5, 0)))
				}
			}
			if ok != (len(w.touching(p)) > 0) || ok && (!near(got, want) || !near(apart(p, wall), want)) {
				t.Fatalf("%v: got %v at %v, %v; want %v", p, wall, got, ok, want)
			}
			if ok && !slices.ContainsFunc(neighbours[4:], func(d Cell) bool {
				return !w.free(cellOf(Point{wall.X + 1e-9*float64(d.X), wall.Y + 1e-9*float64(d.Y)}))
			}) {
				t.Fatalf("%v: %v is on no wall", p, wall)
			}
		}
	})
}
