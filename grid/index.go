package grid

import (
	"math"
	"sync"

	"walkmap.example/walkmap/internal/hub"
)

// A Budget limits [Grid.BuildIndex]. Its fields are Time, a duration by the clock; Bytes, the memory that
// the index may hold; and Done, a channel like that of a context. Each sets no limit if it is zero.
type Budget = hub.Budget

// The errors of [Grid.BuildIndex] wrap one of these.
var (
	ErrOverBudget = hub.ErrOverBudget
	ErrStopped    = hub.ErrStopped // Done was closed
)

// An Index finds routes on one grid without searching: it holds hub labels for the corners of the walls.
// It never changes, and any number of goroutines may use it at once.
type Index struct {
	grid     *Grid
	subgoals subgoals
	labels   *hub.Labels
}

// BuildIndex prepares an index, on all cores. Its cost goes with the number of corners and of equally good ways between
// them, not with the area: open ground strewn with small obstacles is the worst case. Equal grids give equal indexes.
func (g *Grid) BuildIndex(budget Budget) (*Index, error) {
	meter := hub.NewMeter(budget)
	s, count := markSubgoals(&g.free)
	if err := meter.Admit(count); err != nil {
		return nil, err
	}
	s.prepare(count)
	if err := meter.Spend(s.bytes()); err != nil {
		return nil, err
	}
	graph, err := s.graph(meter)
	if err != nil {
		return nil, err
	}
	labels, err := hub.Build(graph, meter)
	if err != nil {
		return nil, err
	}
	return &Index{g, s, labels}, nil
}

// graph joins the subgoals that have each other in sight.
func (s *subgoals) graph(meter *hub.Meter) (hub.Graph, error) {
	const chunk = 256
	edges := make([][]hub.Edge, (len(s.cells)+chunk-1)/chunk)
	err := meter.Each(len(edges), func(_, i int) {
		var ends []hub.End
		for v := i * chunk; v < min((i+1)*chunk, len(s.cells)); v++ {
			ends = s.inSight(ends[:0], s.cells[v].cell())
			for _, end := range ends {
				if int(end.Node) > v {
					edges[i] = append(edges[i], hub.Edge{A: int32(v), B: end.Node, Weight: end.Offset})
				}
			}
		}
	})
	return hub.NewGraph(len(s.cells), edges...), err
}

// Bytes returns about how much memory the index holds beside its grid.
func (x *Index) Bytes() int { return x.subgoals.bytes() + x.labels.Bytes() }

// A lookup is the memory of one query.
type lookup struct {
	sources, targets []hub.End
	nodes            []int32
}

var lookups = sync.Pool{New: func() any { return new(lookup) }}

// Route is like [Grid.Route] and gives the very same length. Of equally short routes it may choose another,
// but always the same one.
func (x *Index) Route(dst []Cell, from, to Cell) (points []Cell, length float64, ok bool) {
	g := x.grid
	if !g.Free(from) || !g.Free(to) {
		return dst[:0], 0, false
	}
	points = append(dst[:0], from)
	// If this one route of the least possible length is blocked, any other of that length can be bent round a subgoal.
	if turn := elbow(from, to); g.lineIsFree(from, turn) && g.lineIsFree(turn, to) {
		points = extend(extend(points, turn), to)
		return points, routeLength(points), true
	}
	l := lookups.Get().(*lookup)
	defer lookups.Put(l)
	l.sources, l.targets = x.subgoals.ends(l.sources, from), x.subgoals.ends(l.targets, to)
	meeting, ok := x.labels.Meet(l.sources, l.targets, math.Inf(1))
	if !ok {
		return points[:0], 0, false
	}
	l.nodes = x.labels.Path(l.nodes, meeting)
	for _, node := range l.nodes {
		points = extendInSight(points, x.subgoals.cells[node].cell())
	}
	points = extendInSight(points, to)
	return points, routeLength(points), true
}

// ends returns the subgoals through which routes leave c. They overwrite dst.
func (s *subgoals) ends(dst []hub.End, c Cell) []hub.End {
	if at := s.free.index(c.X, c.Y); s.marks.has(at) {
		return append(dst[:0], hub.End{Node: s.number(at)})
	}
	return s.inSight(dst[:0], c)
}

// extendInSight extends a route to a cell that its end has in sight. The diagonal and the straight
// steps are then free in either order, so it takes the order that saves a turn.
func extendInSight(points []Cell, to Cell) []Cell {
	from := points[len(points)-1]
	turn := elbow(from, to)
	if len(points) > 1 && direction(points[len(points)-2], from) == direction(turn, to) {
		turn = elbow(to, from)
	}
	return extend(extend(points, turn), to)
}
