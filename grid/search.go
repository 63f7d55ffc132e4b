package grid

import (
	"math"
	"slices"
)

// Options limit and weight a search. The zero value does neither.
type Options struct {
	// MaxLength, unless 0, is the greatest length of interest, or with Cost the greatest cost.
	// The search does not look beyond it.
	MaxLength float64
	// Budget, unless 0, is the number of nodes that may be expanded:
	// jump points for a plain route, cells for a weighted one or a field.
	Budget int
	// Done ends the search soon after it is closed, like that of a context.
	Done <-chan struct{}

	// Cost, unless nil, gives a multiplier for each free cell. A step then costs its length times the
	// mean multiplier of its two cells. Multipliers must be above 0, at least LeastCost, and at most
	// [math.MaxFloat32]; to forbid cells, block them with [Grid.With].
	Cost func(Cell) float64
	// LeastCost is a promise that no multiplier is below it. 0 is always right,
	// but the nearer it is to the usual multiplier, the fewer cells a route has to look at.
	LeastCost float64
}

func (o *Options) valid() bool {
	return o.MaxLength >= 0 && o.Budget >= 0 && o.LeastCost >= 0 && o.LeastCost <= math.MaxFloat32
}

func (o *Options) limit() float64 {
	if o.MaxLength == 0 {
		return math.Inf(1)
	}
	return o.MaxLength
}

// roundingMargin widens the limit while searching, so that rounding cannot lose a route
// that just meets it. The length as reported has the last word.
const roundingMargin = 1 + 1e-12

// slice is the number of nodes that are expanded between two looks at Done.
const slice = 256

// run calls advance until that reports the end of the search. It returns false if it must give up first.
func (o *Options) run(advance func(nodes int) bool) bool {
	left := o.Budget
	if left == 0 {
		left = math.MaxInt
	}
	for ; left > 0; left -= slice {
		select {
		case <-o.Done:
			return false
		default:
		}
		if advance(min(left, slice)) {
			return true
		}
	}
	return false
}

// An Outcome says how a search ended.
type Outcome uint8

// The outcomes of a search.
const (
	Unreachable Outcome = iota // the start is blocked, or no free goal is connected to it
	Found
	TooLong  // there are routes, but none within MaxLength
	CutShort // Budget or Done ended the search
	Invalid  // an option or a multiplier is out of its range, or not a number
)

// String returns the outcome in words, such as "cut short".
func (o Outcome) String() string {
	if o > Invalid {
		return "unknown"
	}
	return [...]string{"unreachable", "found", "too long", "cut short", "invalid"}[o]
}

// A Result is the answer of [Grid.Search]. Unless the outcome is Found, it has no points.
type Result struct {
	Outcome Outcome
	Points  []Cell  // the ends and the turns
	Length  float64 // in cells
	Cost    float64 // equal to Length without Options.Cost
	Goal    int     // the position among the goals of the one reached, or -1
}

// Search is [Grid.Path] with options and any number of goals. In one search it finds the route to the
// goal that is nearest, or with a Cost cheapest, to reach. The route is exactly the shortest or cheapest.
// Goals that are blocked or not connected to from are passed over. dst must not share memory with goals.
func (g *Grid) Search(dst []Cell, from Cell, goals []Cell, o Options) Result {
	r := Result{Points: dst[:0], Goal: -1}
	piece := g.Piece(from)
	switch {
	case !o.valid():
		r.Outcome = Invalid
	case piece < 0 || !slices.ContainsFunc(goals, func(c Cell) bool { return g.Piece(c) == piece }):
		r.Outcome = Unreachable
	case o.Cost != nil:
		g.searchWeighted(&r, from, goals, &o)
	default:
		g.searchPlain(&r, from, goals, &o)
	}
	return r
}

func (r *Result) found(points, goals []Cell) {
	length := routeLength(points)
	*r = Result{Found, points, length, length, slices.Index(goals, points[len(points)-1])}
}

func (g *Grid) searchPlain(r *Result, from Cell, goals []Cell, o *Options) {
	bound := int64(unlimited)
	if limit := o.limit() * straightCost * roundingMargin; limit < unlimited/2 {
		bound = int64(limit) + 1
	}
	s := searchers.Get().(*searcher)
	defer s.release()
	s.begin(g, from, bound)
	piece := g.Piece(from)
	for _, goal := range goals {
		if g.Piece(goal) == piece {
			s.addSource(goal)
		}
	}
	if !o.run(s.advance) {
		r.Outcome = CutShort
		return
	}
	r.Outcome = TooLong
	if s.last == none {
		return
	}
	if points := s.trace(r.Points); routeLength(points) <= o.limit() {
		r.found(points, goals)
	}
}
