package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestCellsAndPieces(t *testing.T) {
	eachWorld(t, 150, 170, func(_ *rand.Rand, w world, g *Grid) { checkCells(t, w, g) })
}

func TestOutsideIsBlocked(t *testing.T) {
	for _, w := range []world{openWorld(0, 0), openWorld(0, 70), openWorld(70, 0), openWorld(64, 64)} {
		g := w.grid()
		checkCells(t, w, g)
		checkCells(t, w.forSize(2),
			g.ForSize(2).With(Change{Rect{Cell{math.MinInt, math.MinInt}, Cell{math.MaxInt, math.MaxInt}}, true}))
		for _, c := range []Cell{{-1, 0}, {0, -1}, {w.width, 0}, {0, w.height}, {math.MinInt, math.MaxInt}} {
			if _, _, ok := g.Path(nil, c, c); ok || g.Free(c) || g.Piece(c) != -1 || g.Connected(c, c) {
				t.Errorf("%v is free in %d x %d", c, w.width, w.height)
			}
		}
		if g.PieceSize(-1) != 0 || g.PieceSize(1) != 0 {
			t.Error("a piece that does not exist has cells")
		}
	}
}

func TestNewRefusesWrongSizes(t *testing.T) {
	for _, size := range [][3]int{{2, 2, 3}, {-1, -1, 1}, {MaxSide + 1, 0, 0}} {
		func() {
			defer func() {
				if recover() == nil {
					t.Errorf("%v was accepted", size)
				}
			}()
			world{size[0], size[1], make([]byte, size[2])}.grid()
		}()
	}
}

func TestForSize(t *testing.T) {
	eachWorld(t, 100, 140, func(r *rand.Rand, w world, g *Grid) {
		for _, n := range []int{1, 2, 3, 4 + r.IntN(8)} {
			g = g.ForSize(n)
			checkCells(t, w.forSize(n), g)
		}
		checkCells(t, w, g.ForSize(-3))
	})
	w := openWorld(140, 135)
	w.apply(Change{Rect: Cell{3, 2}.Rect()})
	for _, n := range []int{63, 64, 65, 129, 135, 136} {
		checkCells(t, w.forSize(n), w.grid().ForSize(n))
	}
	if g := w.grid().ForSize(math.MaxInt).With(Change{Rect: Cell{}.Rect()}); g.Count() != 0 {
		t.Errorf("the largest unit fits on %d cells", g.Count())
	}
}

func TestChanges(t *testing.T) {
	eachWorld(t, 60, 140, func(r *rand.Rand, w world, g *Grid) {
		size := max(1, r.IntN(6))
		g = g.ForSize(size)
		for range 4 {
			before, old := w.forSize(size), g
			changes := make([]Change, r.IntN(4))
			for i := range changes {
				changes[i] = w.randomChange(r)
				w.apply(changes[i])
			}
			g = g.With(changes...)
			after := w.forSize(size)
			checkCells(t, before, old)
			checkCells(t, after, g)
			checkRoutes(t, before, old, w.randomCells(r, 5), w.randomCell(r))
			checkRoutes(t, after, g, w.randomCells(r, 20), w.randomCell(r))
			if !sameStops(g, after.grid()) || !sameStops(old, before.grid()) {
				t.Fatalf("after %v, the stops differ from those of a new grid", changes)
			}
		}
		checkCells(t, w, g.ForSize(1))
	})
}

func sameStops(a, b *Grid) bool {
	return slices.EqualFunc(a.stops.bits, b.stops.bits, func(p, q *page) bool { return *p == *q })
}

func TestNearest(t *testing.T) {
	eachWorld(t, 150, 100, func(r *rand.Rand, w world, g *Grid) {
		labels, sizes := w.pieces()
		cells := w.all()
		for range 30 {
			reach := []int{1, 20, 100000}[r.IntN(3)]
			c := Cell{r.IntN(w.width+2*reach) - reach, r.IntN(w.height+2*reach) - reach}
			piece := []int{AnyPiece, r.IntN(len(sizes) + 1)}[r.IntN(2)]
			want, best := Cell{}, int64(math.MaxInt64)
			for i, other := range cells {
				if d := square(other.X-c.X) + square(other.Y-c.Y); d < best &&
					labels[i] >= 0 && (piece == AnyPiece || labels[i] == piece) {
					want, best = other, d
				}
			}
			if got, ok := g.Nearest(c, piece); got != want || ok != (best < math.MaxInt64) {
				t.Fatalf("nearest to %v in piece %d: got %v, %v; want %v", c, piece, got, ok, want)
			}
		}
	})
	if got, _ := openWorld(9, 7).grid().Nearest(Cell{math.MaxInt, math.MinInt}, AnyPiece); got != (Cell{8, 0}) {
		t.Errorf("nearest to the farthest cell: got %v", got)
	}
}

func TestRectsCoverEachFreeCellOnce(t *testing.T) {
	eachWorld(t, 100, 100, func(_ *rand.Rand, w world, g *Grid) {
		area := 0
		for r := range g.Rects() {
			area += (r.Max.X - r.Min.X) * (r.Max.Y - r.Min.Y)
			w.apply(Change{Rect: r})
			if r.empty() || g.Free(Cell{r.Min.X - 1, r.Min.Y}) || g.Free(Cell{r.Max.X, r.Max.Y - 1}) {
				t.Fatalf("%v is not made of whole runs", r)
			}
		}
		if area != g.Count() || slices.Contains(w.cells, 1) {
			t.Fatalf("the rectangles hold %d cells of %d, or the wrong ones", area, g.Count())
		}
	})
	g := drawn("..#.", "..#.", "...#").grid()
	want := []Rect{{Cell{0, 0}, Cell{2, 2}}, {Cell{3, 0}, Cell{4, 2}}, {Cell{0, 2}, Cell{3, 3}}}
	if got := slices.Collect(g.Rects()); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for range g.Rects() {
		break // panics if the iterator goes on
	}
}

// checkUniform draws many times, and compares the counts with an even spread over the wanted cells.
func checkUniform(t *testing.T, w world, wanted func(Cell) bool, draw func() (Cell, bool)) {
	t.Helper()
	const each = 30
	cells := slices.DeleteFunc(w.all(), func(c Cell) bool { return !w.free(c) || !wanted(c) })
	if _, ok := draw(); ok != (len(cells) > 0) {
		t.Fatalf("drawing from %d cells reports %v", len(cells), ok)
	}
	counts := make([]float64, len(w.cells))
	for range each * len(cells) {
		c, ok := draw()
		if !ok || !w.free(c) || !wanted(c) {
			t.Fatalf("drew %v, %v", c, ok)
		}
		counts[w.index(c)]++
	}
	chiSquared, n := 0.0, float64(len(cells))
	for _, c := range cells {
		if counts[w.index(c)] == 0 {
			t.Fatalf("%v is never drawn", c)
		}
		chiSquared += math.Pow(counts[w.index(c)]-each, 2) / each
	}
	if chiSquared > n+6*math.Sqrt(2*n) {
		t.Fatalf("chi squared is %v for %v cells", chiSquared, n)
	}
}

func TestRandomIsUniform(t *testing.T) {
	eachWorld(t, 50, 70, func(r *rand.Rand, w world, g *Grid) {
		for _, piece := range []int{AnyPiece, r.IntN(g.Pieces() + 1)} {
			inPiece := func(c Cell) bool { return piece == AnyPiece || g.Piece(c) == piece }
			checkUniform(t, w, inPiece, func() (Cell, bool) { return g.Random(r, piece) })
			centre := Point{float64(r.IntN(2*w.width+20)-10) / 2, float64(r.IntN(2*w.height+20)-10) / 2}
			radius := float64(r.IntN(40)) / 2
			checkUniform(t, w, func(c Cell) bool {
				dx, dy := c.Centre().X-centre.X, c.Centre().Y-centre.Y
				return inPiece(c) && dx*dx+dy*dy <= radius*radius
			}, func() (Cell, bool) { return g.RandomWithin(r, piece, centre, radius) })
		}
	})
}

func TestRandomWithinOddNumbers(t *testing.T) {
	g, r := openWorld(5, 5).grid(), rand.New(rand.NewPCG(1, 2))
	for _, test := range []struct {
		centre Point
		radius float64
		want   bool
	}{
		{Point{2, 2}, -1, false}, {Point{2, 2}, math.NaN(), false}, {Point{math.NaN(), 2}, 9, false},
		{Point{math.Inf(1), 2}, math.Inf(1), false}, {Point{1e300, 2}, 9, false}, {Point{2, 2}, 0, false},
		{Point{2.5, 2.5}, 0, true}, {Point{2, 2}, math.Inf(1), true}, {Point{1e300, -1e300}, math.MaxFloat64, true},
	} {
		if c, ok := g.RandomWithin(r, AnyPiece, test.centre, test.radius); ok != test.want || ok && !g.Free(c) {
			t.Errorf("%+v: got %v, %v", test, c, ok)
		}
	}
}
