package grid

import (
	"math"
	"slices"
	"sync"

	"walkmap.example/walkmap/internal/graph/hub"
)

// A Budget limits [Grid.BuildIndex]. Its fields are Time, a duration by the clock; Bytes, the memory that
// the index may hold; and Done, a channel like that of a context. Each sets no limit if it is zero.
type Budget = hub.Budget

// The errors of [Grid.BuildIndex] wrap one of these.
var (
	ErrOverBudget = hub.ErrOverBudget
	ErrStopped    = hub.ErrStopped // Done was closed
)

// An Index finds routes on one grid without searching. It holds hub labels for the graph of jump points
// (D. Harabor, T. Uras, P. Stuckey and S. Koenig, "Regarding Jump Point Search and Subgoal Graphs", IJCAI 2019).
// It never changes, and any number of goroutines may use it at once.
type Index struct {
	grid     *Grid
	subgoals []subgoal
	// sight has the first legs for each heading, and then the last legs.
	sight [8]sightlines
	// The legs from subgoal v lead to legs[firstLeg[v]:firstLeg[v+1]]. The labels take them both ways.
	firstLeg, legs []int32
	labels         *hub.Labels
	owner          any // keeps the arrays valid, if they lie in a prepared file
}

// BuildIndex prepares an index, on all cores. Its cost goes with the number of corners and of equally good ways between
// them, not with the area: open ground strewn with small obstacles is the worst case. Equal grids give equal indexes.
func (g *Grid) BuildIndex(budget Budget) (*Index, error) {
	meter, count := hub.NewMeter(budget), 0
	g.free.eachSubgoal(func(subgoal) { count++ })
	if err := meter.Admit(count); err != nil {
		return nil, err
	}
	x := &Index{grid: g, subgoals: make([]subgoal, 0, count)}
	g.free.eachSubgoal(func(s subgoal) { x.subgoals = append(x.subgoals, s) })
	if err := x.buildSightlines(meter); err != nil {
		return nil, err
	}
	edges := x.findLegs()
	err := meter.Spend(x.graphBytes())
	if err == nil {
		x.labels, err = hub.Build(hub.NewGraph(count, edges), meter)
	}
	if err != nil {
		return nil, err
	}
	return x, nil
}

func (x *Index) buildSightlines(meter *hub.Meter) error {
	var combs [len(x.sight)]comb
	for h := range heading(4) {
		combs[h], combs[4+h] = firstLegs(h), lastLegs(h)
	}
	free := &x.grid.free
	count := func(_, i int) { x.sight[i] = newSightlines(free, x.subgoals, combs[i]) }
	if err := meter.Each(len(combs), count); err != nil {
		return err
	}
	if err := meter.Spend(x.sightBytes()); err != nil {
		return err
	}
	return meter.Each(len(combs), func(_, i int) { x.sight[i].fill(free, x.subgoals, combs[i]) })
}

// findLegs joins each subgoal to the next ones on the routes that bend round its walls.
func (x *Index) findLegs() (edges []hub.Edge) {
	x.firstLeg = make([]int32, 1, len(x.subgoals)+1)
	for v, s := range x.subgoals {
		for h := range heading(4) {
			if s.walls&wallsBeside(h) != 0 {
				var ahead scan
				ahead.begin(&x.sight[h], s.cell())
				ahead.fetchHead()
				x.legs = ahead.appendSeen(x.legs, firstTooth)
			}
		}
		for _, w := range x.legs[x.firstLeg[v]:] {
			if int(w) > v || !x.hasLeg(w, int32(v)) {
				edges = append(edges, hub.Edge{A: int32(v), B: w, Weight: openDistance(s.cell(), x.subgoals[w].cell())})
			}
		}
		x.firstLeg = append(x.firstLeg, int32(len(x.legs)))
	}
	return edges
}

func (x *Index) hasLeg(from, to int32) bool {
	return slices.Contains(x.legs[x.firstLeg[from]:x.firstLeg[from+1]], to)
}

// openDistance returns the length of the shortest route on open ground.
func openDistance(a, b Cell) float64 {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return distance(max(dx, dy)-min(dx, dy), min(dx, dy))
}

// Bytes returns about how much memory the index holds beside its grid.
func (x *Index) Bytes() int { return x.sightBytes() + x.graphBytes() + x.labels.Bytes() }

func (x *Index) graphBytes() int { return 10*len(x.subgoals) + 4*cap(x.legs) }

func (x *Index) sightBytes() (bytes int) {
	for i := range x.sight {
		bytes += x.sight[i].bytes()
	}
	return bytes
}

// A lookup is the memory of one query.
type lookup struct {
	sources, targets []hub.End
	nodes            []int32
}

var lookups = sync.Pool{New: func() any { return new(lookup) }}

// Path is like [Grid.Path] and gives the very same length. Of equally short routes it may choose another,
// but always the same one.
func (x *Index) Path(dst []Cell, from, to Cell) (points []Cell, length float64, ok bool) {
	g := x.grid
	if !g.Free(from) || !g.Free(to) {
		return dst[:0], 0, false
	}
	points = append(dst[:0], from)
	// A route of one leg has no jump point. The straight stretch is the quicker to rule out.
	if turn := elbow(from, to); g.lineIsFree(to, turn) && g.lineIsFree(from, turn) {
		points = extend(extend(points, turn), to)
		return points, routeLength(points), true
	}
	var scans [len(x.sight)]scan
	for h := range 4 {
		scans[h].begin(&x.sight[h], from)
		scans[4+h].begin(&x.sight[4+h], to)
	}
	for i := range scans {
		scans[i].fetchHead()
	}
	l := lookups.Get().(*lookup)
	defer lookups.Put(l)
	l.sources, l.targets = x.ends(l, l.sources, scans[:4], from, to), x.ends(l, l.targets, scans[4:], to, from)
	meeting, ok := x.labels.Meet(l.sources, l.targets, math.Inf(1))
	if !ok {
		return points[:0], 0, false
	}
	l.nodes = x.labels.Path(l.nodes, meeting)
	for i, node := range l.nodes {
		next := x.subgoals[node].cell()
		turn := elbow(from, next)
		if i > 0 && turn != from && turn != next && !x.hasLeg(l.nodes[i-1], node) {
			turn = elbow(next, from)
		}
		points, from = extend(extend(points, turn), next), next
	}
	points = extend(extend(points, elbow(from, to)), to)
	return points, routeLength(points), true
}

// ends returns the subgoals that four scans see from c, with their distances. They overwrite dst.
func (x *Index) ends(l *lookup, dst []hub.End, scans []scan, c, far Cell) []hub.End {
	seen := l.nodes[:0]
	for i := range scans {
		seen = scans[i].appendSeen(seen, secondTooth) // the first is the second of the comb before
	}
	dst, l.nodes = dst[:0], seen
	for _, node := range seen {
		at := x.subgoals[node].cell()
		offset := openDistance(c, at)
		dst = append(dst, hub.End{Node: node, Offset: offset, Least: offset + openDistance(at, far)})
	}
	return dst
}
