package grid

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// A world is the slow and obviously right twin of a Grid.
type world struct {
	width, height int
	cells         []byte // 1 is free
}

func openWorld(width, height int) world {
	return world{width, height, slices.Repeat([]byte{1}, width*height)}
}

// drawn makes a world from rows in which '#' is blocked.
func drawn(rows ...string) world {
	w := openWorld(len(rows[0]), len(rows))
	for _, c := range w.all() {
		if rows[c.Y][c.X] == '#' {
			w.cells[w.index(c)] = 0
		}
	}
	return w
}

// randomWorld mixes noise, blocks and slanted walls. Its sides are often next to a multiple of a word or a band.
func randomWorld(r *rand.Rand, longest int) world {
	side := func() int {
		if n := 32*(1+r.IntN(5)) + r.IntN(3) - 1; n <= longest && r.IntN(3) == 0 {
			return n
		}
		return 1 + r.IntN(longest)
	}
	w := openWorld(side(), side())
	noise := []float64{0, 0, 0.002, 0.02, 0.1, 0.25, 0.4}[r.IntN(7)]
	for i := range w.cells {
		if r.Float64() < noise {
			w.cells[i] = 0
		}
	}
	for range r.IntN(12) {
		w.apply(w.randomChange(r))
	}
	for range r.IntN(4) {
		c, d := w.randomCell(r), neighbours[r.IntN(8)]
		for i := range r.IntN(longest) {
			w.apply(Change{Rect: Cell{c.X + i*d.X, c.Y + i*d.Y}.Rect()})
		}
	}
	return w
}

// eachWorld runs a test on seeded worlds.
func eachWorld(t *testing.T, count, longest int, test func(r *rand.Rand, w world, g *Grid)) {
	t.Helper()
	seed := 0
	defer func() {
		if t.Failed() {
			t.Logf("in the world of seed %d", seed)
		}
	}()
	for ; seed < count && !t.Failed(); seed++ {
		r := rand.New(rand.NewPCG(uint64(seed), uint64(longest)))
		w := randomWorld(r, longest)
		test(r, w, w.grid())
	}
}

func (w world) grid() *Grid {
	return New(w.width, w.height, w.cells, func(b byte) bool { return b == 1 })
}

func (w world) index(c Cell) int { return c.Y*w.width + c.X }

func (w world) free(c Cell) bool {
	return c.X >= 0 && c.Y >= 0 && c.X < w.width && c.Y < w.height && w.cells[w.index(c)] == 1
}

func (w world) all() []Cell {
	cells := make([]Cell, len(w.cells))
	for i := range cells {
		cells[i] = Cell{i % w.width, i / w.width}
	}
	return cells
}

func (w world) randomCell(r *rand.Rand) Cell { return Cell{r.IntN(w.width), r.IntN(w.height)} }

func (w world) randomCells(r *rand.Rand, count int) (cells []Cell) {
	for range count {
		cells = append(cells, w.randomCell(r))
	}
	return cells
}

func (w world) randomChange(r *rand.Rand) Change {
	corner := Cell{r.IntN(w.width+4) - 4, r.IntN(w.height+4) - 4}
	size := []Cell{{r.IntN(16), r.IntN(16)}, {r.IntN(2 * w.width), 1}, {1, r.IntN(2 * w.height)}}[r.IntN(3)]
	return Change{Rect{corner, Cell{corner.X + size.X, corner.Y + size.Y}}, r.IntN(3) == 0}
}

func (w world) apply(change Change) {
	for y := max(change.Rect.Min.Y, 0); y < min(change.Rect.Max.Y, w.height); y++ {
		for x := max(change.Rect.Min.X, 0); x < min(change.Rect.Max.X, w.width); x++ {
			w.cells[w.index(Cell{x, y})] = 0
			if change.Free {
				w.cells[w.index(Cell{x, y})] = 1
			}
		}
	}
}

func (w world) forSize(n int) world {
	sized := openWorld(w.width, w.height)
	for i, c := range w.all() {
		for k := 0; k < n*n && sized.cells[i] == 1; k++ {
			if !w.free(Cell{c.X - n/2 + k%n, c.Y - n/2 + k/n}) {
				sized.cells[i] = 0
			}
		}
	}
	return sized
}

func (w world) canStep(a, b Cell) bool {
	return w.free(a) && w.free(b) && w.free(Cell{a.X, b.Y}) && w.free(Cell{b.X, a.Y})
}

func even(Cell) float64 { return 1 }

func priceOfStep(a, b Cell, cost func(Cell) float64) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) * (cost(a) + cost(b)) / 2
}

// distances improves cells until none can be improved. Those without a route stay infinite.
func (w world) distances(goals []Cell, cost func(Cell) float64) []float64 {
	best := slices.Repeat([]float64{math.Inf(1)}, len(w.cells))
	var todo []Cell
	for _, goal := range goals {
		if w.free(goal) {
			best[w.index(goal)], todo = 0, append(todo, goal)
		}
	}
	for ; len(todo) > 0; todo = todo[1:] {
		for k := range 9 {
			a := todo[0]
			if b := (Cell{a.X + k%3 - 1, a.Y + k/3 - 1}); w.canStep(a, b) {
				if d := best[w.index(a)] + priceOfStep(a, b, cost); d < best[w.index(b)]-1e-11 {
					best[w.index(b)], todo = d, append(todo, b)
				}
			}
		}
	}
	return best
}

// pieces labels the cells by flooding, and counts the cells of each label.
func (w world) pieces() (labels, sizes []int) {
	labels = slices.Repeat([]int{-1}, len(w.cells))
	for i, first := range w.all() {
		if !w.free(first) || labels[i] >= 0 {
			continue
		}
		labels[i] = len(sizes)
		found := []Cell{first}
		for n := 0; n < len(found); n++ {
			for k := range 9 {
				b := (Cell{found[n].X + k%3 - 1, found[n].Y + k/3 - 1})
				if w.canStep(found[n], b) && labels[w.index(b)] < 0 {
					labels[w.index(b)], found = len(sizes), append(found, b)
				}
			}
		}
		sizes = append(sizes, len(found))
	}
	return labels, sizes
}

// follow checks that points are the ends and turns of a legal route, and returns its cost.
func (w world) follow(t *testing.T, points []Cell, from, to Cell, cost func(Cell) float64) (total float64) {
	t.Helper()
	if len(points) == 0 || points[0] != from || points[len(points)-1] != to {
		t.Fatalf("%v does not lead from %v to %v", points, from, to)
	}
	var last Cell
	for i, end := range points[1:] {
		a := points[i]
		d := direction(a, end)
		if d == last || d == (Cell{}) {
			t.Fatalf("point %d of %v is no turn", i, points)
		}
		for last = d; a != end; {
			b := Cell{a.X + d.X, a.Y + d.Y}
			if !w.canStep(a, b) {
				t.Fatalf("%v steps from %v to %v", points, a, b)
			}
			total, a = total+priceOfStep(a, b, cost), b
		}
	}
	return total
}

func near(a, b float64) bool { return math.Abs(a-b) <= 1e-8 }

// checkCells compares the cells and pieces of g with those of w.
func checkCells(t *testing.T, w world, g *Grid) {
	t.Helper()
	labels, sizes := w.pieces()
	count := 0
	for piece, size := range sizes {
		count += size
		if g.PieceSize(piece) != size {
			t.Fatalf("piece %d has %d cells, want %d", piece, g.PieceSize(piece), size)
		}
	}
	if g.Width() != w.width || g.Height() != w.height || g.Count() != count || g.Pieces() != len(sizes) {
		t.Fatalf("%d cells in %d pieces, want %d in %d", g.Count(), g.Pieces(), count, len(sizes))
	}
	for i, c := range w.all() {
		if g.Free(c) != w.free(c) || g.Piece(c) != labels[i] {
			t.Fatalf("%v: free %v in piece %d, want piece %d", c, g.Free(c), g.Piece(c), labels[i])
		}
	}
}

// checkRoutes compares routes from some cells to one with the reference.
func checkRoutes(t *testing.T, w world, g *Grid, starts []Cell, to Cell) {
	t.Helper()
	want := w.distances([]Cell{to}, even)
	for _, from := range starts {
		points, length, ok := g.Path(nil, from, to)
		if best := want[w.index(from)]; ok == math.IsInf(best, 1) || ok && !near(length, best) {
			t.Fatalf("%v to %v: got %v, %v; want %v", from, to, length, ok, best)
		}
		if ok && !near(w.follow(t, points, from, to, even), length) {
			t.Fatalf("%v is not %v long", points, length)
		}
	}
}
