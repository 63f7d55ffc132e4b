package hub

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"runtime"
	"sync"
	"testing"
	"time"
)

// randomGraph has several components, loops and repeated edges, and by turns many ties, zeros or weights of all scales.
func randomGraph(r *rand.Rand, nodes int) Graph {
	weight := []func() float64{
		r.Float64,
		func() float64 { return float64(r.IntN(3)) },
		func() float64 { return float64(1+r.IntN(2)) + float64(r.IntN(2))*math.Sqrt2 },
		func() float64 { return math.Pow(10, 11*r.Float64()-3) },
	}[r.IntN(4)]
	edges, reach := make([]Edge, r.IntN(4*nodes)), 1+r.IntN(nodes)
	for i := range edges {
		a := r.IntN(nodes)
		edges[i] = Edge{int32(a), int32((a + r.IntN(reach+1)) % nodes), weight()}
	}
	return NewGraph(nodes, edges[:len(edges)/2], edges[len(edges)/2:])
}

// lattice is a square of nodes with uneven weights: a hard case, for it has no narrow places.
func lattice(side int32) Graph {
	r := rand.New(rand.NewPCG(1, 2))
	var edges []Edge
	for v := range side * side {
		if v%side > 0 {
			edges = append(edges, Edge{v, v - 1, 1 + r.Float64()})
		}
		if v >= side {
			edges = append(edges, Edge{v, v - side, 1 + r.Float64()})
		}
	}
	return NewGraph(int(side*side), edges)
}

func randomEnds(r *rand.Rand, nodes, count int) []End {
	ends := make([]End, count)
	for i := range ends {
		ends[i] = End{Node: r.Int32N(int32(nodes)), Offset: float64(r.IntN(3)) * r.Float64()}
	}
	return ends
}

// slowTotal relaxes every edge until nothing changes.
func slowTotal(g Graph, sources, targets []End) float64 {
	distances := newHubTable(g.nodes())
	for _, s := range sources {
		distances[s.Node] = min(distances[s.Node], s.Offset)
	}
	for changed := true; changed; {
		changed = false
		for v := range distances {
			for i := g.First[v]; i < g.First[v+1]; i++ {
				if d := distances[v] + g.Weight[i]; d < distances[g.To[i]] {
					distances[g.To[i]], changed = d, true
				}
			}
		}
	}
	total := math.Inf(1)
	for _, t := range targets {
		total = min(total, distances[t.Node]+t.Offset)
	}
	return total
}

// pathLength is infinite if an edge is missing.
func pathLength(g Graph, nodes []int32) (length float64) {
	for k, v := range nodes[1:] {
		least := math.Inf(1)
		for i := g.First[v]; i < g.First[v+1]; i++ {
			if g.To[i] == nodes[k] {
				least = min(least, g.Weight[i])
			}
		}
		length += least
	}
	return length
}

func mustBuild(tb testing.TB, g Graph) *Labels {
	tb.Helper()
	l, err := Build(g, NewMeter(Budget{}))
	if err != nil {
		tb.Fatal(err)
	}
	return l
}

func checkQuery(t *testing.T, r *rand.Rand, g Graph, l *Labels) {
	t.Helper()
	most := []int{2, 4, 40}[r.IntN(3)]
	sources, targets := randomEnds(r, g.nodes(), r.IntN(most)), randomEnds(r, g.nodes(), 1+r.IntN(most))
	want := slowTotal(g, sources, targets)
	if most == 4 { // with promises, from useless to exact
		for i := range sources {
			sources[i].Least = float64(r.IntN(3)) / 2 * min(slowTotal(g, sources[i:i+1], targets), math.MaxFloat64)
		}
		for i := range targets {
			targets[i].Least = float64(r.IntN(3)) / 2 * min(slowTotal(g, sources, targets[i:i+1]), math.MaxFloat64)
		}
	}
	near := func(got float64) bool { return math.Abs(got-want) <= 1e-12*want+1e-300 }
	m, ok := l.Meet(sources, targets, math.Inf(1))
	if ok == math.IsInf(want, 1) || ok && !near(m.Total) {
		t.Errorf("%v to %v: got %v, %v; want %v", sources, targets, m, ok, want)
	}
	if !ok {
		return
	}
	nodes, from, to := l.Path(nil, m), sources[m.Source], targets[m.Target]
	if nodes[0] != from.Node || nodes[len(nodes)-1] != to.Node || !near(from.Offset+pathLength(g, nodes)+to.Offset) {
		t.Errorf("%v is no path of length %v from %v to %v", nodes, want, from, to)
	}
	_, below := l.Meet(sources, targets, want*0.999)
	if m, above := l.Meet(sources, targets, want*1.001+1e-9); below || !above || !near(m.Total) {
		t.Errorf("bounds around %v: found %v below and %v above", want, below, above)
	}
}

func TestPathsAreShortest(t *testing.T) {
	for seed := range uint64(300) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := randomGraph(r, 1+r.IntN([]int{6, 60, 400}[seed%3]))
		l := mustBuild(t, g)
		for range 60 {
			checkQuery(t, r, g, l)
			if t.Failed() {
				t.Fatalf("in the graph of seed %d", seed)
			}
		}
	}
}

func TestEmptyGraph(t *testing.T) {
	for _, g := range []Graph{{}, NewGraph(0)} {
		if _, ok := mustBuild(t, g).Meet(nil, nil, 1); ok {
			t.Error("found a path")
		}
	}
}

func TestLabelsDoNotDependOnTheCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	g := lattice(30)
	alone := mustBuild(t, g)
	runtime.GOMAXPROCS(5)
	if !reflect.DeepEqual(alone.labels, mustBuild(t, g).labels) {
		t.Error("one core and five give different labels")
	}
}

func TestConcurrentQueries(t *testing.T) {
	g := lattice(12)
	l := mustBuild(t, g)
	var all sync.WaitGroup
	for seed := range uint64(4) {
		all.Go(func() {
			r := rand.New(rand.NewPCG(seed, 0))
			for range 200 {
				checkQuery(t, r, g, l)
			}
		})
	}
	all.Wait()
}

func TestBudgets(t *testing.T) {
	g, closed := lattice(30), make(chan struct{})
	close(closed)
	bytes := mustBuild(t, g).Bytes()
	for _, test := range []struct {
		budget Budget
		want   error
	}{
		{Budget{Bytes: bytes, Time: time.Hour}, nil},
		{Budget{Bytes: bytes - 1}, ErrOverBudget},
		{Budget{Bytes: bytes / 10}, ErrOverBudget},
		{Budget{Time: -1}, ErrOverBudget},
		{Budget{Done: closed}, ErrStopped},
	} {
		if l, err := Build(g, NewMeter(test.budget)); !errors.Is(err, test.want) || (l == nil) != (err != nil) {
			t.Errorf("%+v: got %v, want %v", test.budget, err, test.want)
		}
	}
	if _, err := Build(NewGraph(MaxNodes+1), NewMeter(Budget{})); !errors.Is(err, ErrOverBudget) {
		t.Errorf("too many nodes: got %v", err)
	}
}

// A good order halves a chain again and again. A poor one gives labels that grow with its length.
func TestLabelsOfAChainAreLogarithmic(t *testing.T) {
	const nodes = 1 << 12
	var edges []Edge
	for v := range int32(nodes - 1) {
		edges = append(edges, Edge{v, v + 1, 1})
	}
	if mean := mustBuild(t, NewGraph(nodes, edges)).Entries() / nodes; mean > 12 {
		t.Errorf("a label has %d hubs on average", mean)
	}
}

func BenchmarkBuild(b *testing.B) {
	g := lattice(100)
	for b.Loop() {
		b.ReportMetric(float64(mustBuild(b, g).Entries())/float64(g.nodes()), "hubs/node")
	}
}
