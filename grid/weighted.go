package grid

import "sync"

var floods = sync.Pool{New: func() any { return new(flood) }}

func (g *Grid) searchWeighted(r *Result, from Cell, goals []Cell, o *Options) {
	f := floods.Get().(*flood)
	defer f.release()
	if cells := g.Width() * g.Height(); cells > len(f.states) {
		f.costs, f.states = make([]float64, cells), make([]state, cells)
	}
	f.free, f.weight, f.least, f.aimed, f.target = g.free, o.Cost, o.LeastCost, true, from
	f.limit = o.limit() * roundingMargin
	piece := g.Piece(from)
	for _, goal := range goals {
		if g.Piece(goal) == piece {
			f.offer(goal, 0, isGoal)
		}
	}
	finished := o.run(f.advance)
	switch start := f.index(from); {
	case f.invalid:
		r.Outcome = Invalid
	case !finished:
		r.Outcome = CutShort
	case f.states[start]&settled == 0 || f.costs[start] > o.limit():
		r.Outcome = TooLong
	default:
		r.found(f.trace(r.Points), goals)
		r.Cost = f.costs[start]
	}
}

// release returns f to the pool, with its states cleared and without its grid.
func (f *flood) release() {
	for _, i := range f.touched {
		f.states[i] = 0
	}
	*f = flood{costs: f.costs, states: f.states, touched: f.touched[:0], frontier: frontier{heap: f.frontier.heap[:0]}}
	floods.Put(f)
}

// trace lists the route from the target to a goal.
func (f *flood) trace(dst []Cell) []Cell {
	at, step := f.target, -1
	points := append(dst[:0], at)
	for f.states[f.index(at)]&isGoal == 0 {
		// Among equally cheap routes rounding picks a zigzag, so go straight on where that costs no more.
		if step < 0 || !f.asCheap(at, step) {
			step = int(f.states[f.index(at)] & stepMask)
		}
		at = Cell{at.X + neighbours[step].X, at.Y + neighbours[step].Y}
		points = extend(points, at)
	}
	return points
}

// sameCost is the factor within which two costs count as equal: some tens of roundings,
// by which sums of the same steps in another order differ.
const sameCost = 1 + 1e-14

// asCheap reports whether a step from c lies on a cheapest route.
func (f *flood) asCheap(c Cell, step int) bool {
	next := Cell{c.X + neighbours[step].X, c.Y + neighbours[step].Y}
	if f.free.steps(c.X, c.Y)>>step&1 == 0 || f.states[f.index(next)] == 0 {
		return false
	}
	here, there := f.costs[f.index(c)], f.costs[f.index(next)]
	return there < here && there+stepCost(step, f.weigh(c), f.weigh(next)) <= here*sameCost
}
