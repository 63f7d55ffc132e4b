package grid

import (
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
)

func TestRoutesAreShortest(t *testing.T) {
	eachWorld(t, 1500, 14, func(r *rand.Rand, w world, g *Grid) { checkRoutes(t, w, g, w.all(), w.randomCell(r)) })
	eachWorld(t, 200, 170, func(r *rand.Rand, w world, g *Grid) {
		checkRoutes(t, w, g, w.randomCells(r, 60), w.randomCell(r))
	})
}

func TestCostsAreAConvergentOfRootTwo(t *testing.T) {
	p, q := big.NewInt(diagonalCost), big.NewInt(straightCost)
	pell := p.Sub(p.Mul(p, p), q.Lsh(q.Mul(q, q), 1))
	if pell.CmpAbs(big.NewInt(1)) != 0 || MaxSide*MaxSide >= straightCost {
		t.Errorf("p² - 2q² is %v", pell)
	}
}

func TestLongestRoutes(t *testing.T) {
	// A corridor that winds through a grid of the greatest width.
	const lanes = 40
	w := openWorld(MaxSide, 2*lanes-1)
	for i := range lanes - 1 {
		w.apply(Change{Rect: Rect{Cell{i % 2, 2*i + 1}, Cell{MaxSide - 1 + i%2, 2*i + 2}}})
	}
	if _, length, _ := w.grid().Path(nil, Cell{}, Cell{0, w.height - 1}); length != lanes*(MaxSide-1)+2*(lanes-1) {
		t.Errorf("the winding route is %v long", length)
	}
	if _, length, _ := openWorld(3, MaxSide).grid().Path(nil, Cell{},
		Cell{2, MaxSide - 1}); !near(length, MaxSide-3+2*math.Sqrt2) {
		t.Errorf("the route down the greatest height is %v long", length)
	}
}

func TestSlotsStartOver(t *testing.T) {
	var s searcher
	eachWorld(t, 30, 40, func(r *rand.Rand, w world, g *Grid) {
		from, ok := g.Random(r, AnyPiece)
		to, _ := g.Random(r, g.Piece(from))
		if !ok {
			return
		}
		for range 6 {
			s.firstSlot += 1 << 30
			s.begin(g, from, unlimited)
			s.addSource(to)
			s.advance(math.MaxInt)
			if got, want := routeLength(s.trace(nil)), w.distances([]Cell{to}, even)[w.index(from)]; !near(got, want) {
				t.Fatalf("got %v, want %v", got, want)
			}
		}
	})
}

func TestFarSlotsServeLikeNearOnes(t *testing.T) {
	eachWorld(t, 30, 40, func(r *rand.Rand, w world, g *Grid) {
		from, ok := g.Random(r, AnyPiece)
		to, _ := g.Random(r, g.Piece(from))
		if !ok {
			return
		}
		var s searcher
		s.begin(g, from, unlimited)
		s.slots = s.slots[:r.IntN(len(s.slots))]
		s.addSource(to)
		s.advance(math.MaxInt)
		if got, want := routeLength(s.trace(nil)), w.distances([]Cell{to}, even)[w.index(from)]; !near(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

// randomOptions returns plain options or weighted ones, and the multipliers that they stand for.
func randomOptions(r *rand.Rand, w world) (Options, func(Cell) float64) {
	if r.IntN(2) == 0 {
		return Options{}, even
	}
	weights, patch := make([]float64, len(w.cells)), 1+r.IntN(9)
	for i := range weights {
		weights[i] = []float64{0.25, 1, 1, 3, 0.25 + 20*r.Float64()}[r.IntN(5)]
	}
	cost := func(c Cell) float64 { return weights[w.index(Cell{c.X / patch, c.Y / patch})] }
	return Options{Cost: cost, LeastCost: 0.25 * float64(r.IntN(2))}, cost
}

func TestSearchFindsTheBestGoal(t *testing.T) {
	eachWorld(t, 400, 70, func(r *rand.Rand, w world, g *Grid) {
		goals := w.randomCells(r, []int{0, 1, 2, 5, 40}[r.IntN(5)])
		o, cost := randomOptions(r, w)
		want := w.distances(goals, cost)
		for _, from := range append(w.randomCells(r, 15), goals[:min(1, len(goals))]...) {
			got, best := g.Search(nil, from, goals, o), want[w.index(from)]
			if math.IsInf(best, 1) {
				if got.Outcome != Unreachable || len(got.Points) != 0 || got.Goal != -1 {
					t.Fatalf("from %v: got %+v, want no route", from, got)
				}
				continue
			}
			if got.Outcome != Found || !near(got.Cost, best) ||
				!near(w.follow(t, got.Points, from, goals[got.Goal], cost), best) ||
				!near(w.follow(t, got.Points, from, goals[got.Goal], even), got.Length) {
				t.Fatalf("from %v: got %+v, want a cost of %v", from, got, best)
			}
			checkLimits(t, got, o, func(o Options) Result { return g.Search(nil, from, goals, o) })
		}
	})
}

// checkLimits repeats a search with limits around its result.
func checkLimits(t *testing.T, full Result, o Options, search func(Options) Result) {
	t.Helper()
	if full.Cost == 0 {
		return
	}
	for limit, want := range map[float64]Outcome{
		full.Cost: Found, math.Inf(1): Found, math.Nextafter(full.Cost, 0): TooLong, full.Cost / 2: TooLong,
	} {
		o.MaxLength = limit
		if got := search(o); got.Outcome != want ||
			want == Found && got.Cost != full.Cost || want != Found && len(got.Points) > 0 {
			t.Fatalf("limit %v on a cost of %v: got %+v", limit, full.Cost, got)
		}
	}
	o.MaxLength = 0
	for o.Budget = 1; ; o.Budget *= 7 {
		got := search(o)
		if got.Outcome == Found && slices.Equal(got.Points, full.Points) {
			return
		}
		if got.Outcome != CutShort || len(got.Points) > 0 || o.Budget > 1e6 {
			t.Fatalf("budget %d: got %+v, want %+v or nothing", o.Budget, got, full)
		}
	}
}

func TestSearchesThatEndEarly(t *testing.T) {
	g, goals := drawn("..#..", "..#..", ".....").grid(), []Cell{{4, 0}}
	closed := make(chan struct{})
	close(closed)
	flat := func(cost float64) func(Cell) float64 { return func(Cell) float64 { return cost } }
	for want, options := range map[Outcome][]Options{
		CutShort: {{Budget: 1}, {Done: closed}, {Budget: 1, Cost: even}, {Done: closed, Cost: even}},
		Invalid: {
			{MaxLength: -1}, {MaxLength: math.NaN()}, {Budget: -1}, {LeastCost: math.NaN()}, {Cost: even, LeastCost: 2},
			{Cost: flat(0)}, {Cost: flat(-1)}, {Cost: flat(math.NaN())}, {Cost: flat(math.Inf(1))},
		},
	} {
		for _, o := range options {
			_, field := g.Field(goals, o)
			if route := g.Search(nil, Cell{}, goals, o).Outcome; route != want || field != want {
				t.Errorf("%+v: the route is %v and the field %v, want %v", o, route, field, want)
			}
		}
	}
}

func TestDoneStopsARunningSearch(t *testing.T) {
	done, calls := make(chan struct{}), 0
	cost := func(Cell) float64 {
		calls++
		if calls == 100 {
			close(done)
		}
		return 1
	}
	got := openWorld(300, 300).grid().Search(nil, Cell{}, []Cell{{299, 299}}, Options{Done: done, Cost: cost})
	if got.Outcome != CutShort || calls > 9*slice {
		t.Errorf("%v after %d calls", got.Outcome, calls)
	}
}

func TestFields(t *testing.T) {
	eachWorld(t, 300, 70, func(r *rand.Rand, w world, g *Grid) {
		goals := w.randomCells(r, r.IntN(5))
		o, cost := randomOptions(r, w)
		o.MaxLength, o.Budget = []float64{0, 30 * r.Float64()}[r.IntN(2)], []int{0, 0, 300}[r.IntN(3)]
		want := w.distances(goals, cost)
		field, outcome := g.Field(goals, o)
		if (outcome == Unreachable) == slices.ContainsFunc(goals, w.free) || outcome == CutShort && o.Budget == 0 {
			t.Fatalf("the outcome is %v", outcome)
		}
		for i, c := range w.all() {
			got, ok := field.Distance(c)
			next, _ := field.Next(c)
			if covered := want[i] <= min(o.limit(), math.MaxFloat64); ok != covered && (ok || outcome != CutShort) {
				t.Fatalf("%v at %v: covered is %v", c, want[i], ok)
			}
			if ok && (!near(got, want[i]) || !w.canStep(c, next) || (next == c) != (got == 0) ||
				!near(got, want[w.index(next)]+priceOfStep(c, next, cost))) {
				t.Fatalf("%v: got %v by way of %v, want %v", c, got, next, want[i])
			}
		}
		if _, ok := field.Next(Cell{-1, w.height}); ok {
			t.Fatal("the field covers the outside")
		}
	})
}

func TestConcurrentUse(t *testing.T) {
	eachWorld(t, 10, 100, func(r *rand.Rand, w world, g *Grid) {
		starts, goals, change := w.randomCells(r, 30), w.randomCells(r, 1), w.randomChange(r)
		want := w.distances(goals, even)
		var group sync.WaitGroup
		for _, o := range []Options{{}, {}, {Cost: even}, {Cost: even}} {
			group.Go(func() {
				for _, from := range starts {
					g.With(change)
					got := g.Search(nil, from, goals, o)
					if got.Outcome == Found && !near(got.Length, want[w.index(from)]) {
						t.Errorf("from %v: got %v, want %v", from, got.Length, want[w.index(from)])
					}
				}
			})
		}
		group.Wait()
	})
}
