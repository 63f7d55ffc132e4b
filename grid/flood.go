package grid

import "math"

// neighbours lists the eight steps: the headings, then the diagonal between each and the next.
// Step i^2 is the opposite of step i.
var neighbours = [8]Cell{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}

var stepLengths = [8]float64{1, 1, 1, 1, math.Sqrt2, math.Sqrt2, math.Sqrt2, math.Sqrt2}

// steps returns a bit for each of the neighbours that a route may go to from a cell.
func (b *bitmap) steps(x, y int) uint {
	bit := func(index int) uint { return uint(b.words[index>>6]>>(index&63)) & 1 }
	at, row := b.index(x, y), b.stride
	straight := bit(at+1) | bit(at+row)<<1 | bit(at-1)<<2 | bit(at-row)<<3
	diagonal := bit(at+row+1) | bit(at+row-1)<<1 | bit(at-row-1)<<2 | bit(at-row+1)<<3
	return straight | diagonal&straight&(straight>>1|straight<<3)<<4
}

// A state is what a flood knows of a cell, apart from its cost. Its low bits hold the step toward the goal.
type state uint8

const (
	stepMask state = 7
	seen     state = 8
	settled  state = 16 // the cost is final
	isGoal   state = 32
)

// A flood spreads cell by cell from the goals, in the order of cost: Dijkstra's algorithm,
// or A* if it has a target. Weights and fields need that, as jumps skip cells.
type flood struct {
	free     bitmap
	weight   func(Cell) float64 // may be nil
	least    float64
	limit    float64 // on the estimates of the cells to settle
	aimed    bool    // whether there is a target
	target   Cell
	costs    []float64 // by cell; meaningful where seen
	states   []state
	touched  []int32 // the cells seen, if aimed
	frontier frontier
	invalid  bool // a weight was out of range
}

// weigh returns the multiplier of a cell.
func (f *flood) weigh(c Cell) float64 {
	if f.weight == nil {
		return 1
	}
	weight := f.weight(c)
	if weight > 0 && weight >= f.least && weight <= math.MaxFloat32 {
		return weight
	}
	f.invalid = true
	return 1
}

func (f *flood) index(c Cell) int { return c.Y*f.free.width + c.X }

// offer queues c at a cost, unless it is known as cheaply.
func (f *flood) offer(c Cell, cost float64, m state) {
	i := f.index(c)
	if f.states[i] != 0 && f.costs[i] <= cost {
		return
	}
	estimate := cost
	if f.aimed {
		estimate += f.least * (1.0 / straightCost) * float64(octile(c.X-f.target.X, c.Y-f.target.Y))
	}
	if f.aimed && f.states[i] == 0 {
		f.touched = append(f.touched, int32(i))
	}
	f.costs[i], f.states[i] = cost, m|seen
	e := entry{estimate, uint16(c.X), uint16(c.Y)}
	if f.weight == nil {
		f.frontier.pushInOrder(e, int(m&stepMask)/4)
	} else {
		f.frontier.push(e)
	}
}

// advance settles up to limit cells, and reports whether the flood is over.
func (f *flood) advance(limit int) bool {
	for limit > 0 {
		e, ok := f.frontier.pop()
		if !ok || f.invalid || e.estimate > f.limit {
			return true
		}
		c := Cell{int(e.x), int(e.y)}
		i := f.index(c)
		if f.states[i]&settled != 0 {
			continue
		}
		f.states[i] |= settled
		if f.aimed && c == f.target {
			return true
		}
		f.spread(c, f.costs[i])
		limit--
	}
	return false
}

func (f *flood) spread(c Cell, cost float64) {
	steps, weight := f.free.steps(c.X, c.Y), f.weigh(c)
	for i, d := range &neighbours {
		if next := (Cell{c.X + d.X, c.Y + d.Y}); steps>>i&1 != 0 && f.states[f.index(next)]&settled == 0 {
			f.offer(next, cost+stepCost(i, weight, f.weigh(next)), state(i^2))
		}
	}
}

func stepCost(step int, a, b float64) float64 { return float64(stepLengths[step] * (a + b) / 2) }
