package grid

// A Field tells for each cell how far the nearest goal is and which way to go, so that one search
// serves any number of units. It takes nine bytes a cell, never changes, and may be shared by goroutines.
type Field struct {
	width, height int
	costs         []float64
	states        []state
}

// Field computes the distances to the nearest of the goals; blocked goals are passed over.
// With Options.Cost they are costs. With Options.MaxLength the field ends at that distance.
//
// The field is never nil. After CutShort it covers the cells nearest to the goals, and is right there.
// After Unreachable (no goal is free) or Invalid it covers none.
func (g *Grid) Field(goals []Cell, o Options) (*Field, Outcome) {
	if !o.valid() {
		return &Field{}, Invalid
	}
	cells := g.Width() * g.Height()
	f := flood{
		free:   g.free,
		weight: o.Cost,
		least:  o.LeastCost,
		limit:  o.limit(),
		costs:  make([]float64, cells),
		states: make([]state, cells),
	}
	outcome := Unreachable
	for _, goal := range goals {
		if g.Free(goal) {
			f.offer(goal, 0, isGoal)
			outcome = Found
		}
	}
	if outcome == Found && !o.run(f.advance) {
		outcome = CutShort
	}
	if f.invalid {
		return &Field{}, Invalid
	}
	return &Field{g.Width(), g.Height(), f.costs, f.states}, outcome
}

func (f *Field) covers(c Cell) bool {
	return uint(c.X) < uint(f.width) && uint(c.Y) < uint(f.height) && f.states[c.Y*f.width+c.X]&settled != 0
}

// Distance returns the length, or the cost, of the best route from c to a goal.
// It reports false if the field does not cover c.
func (f *Field) Distance(c Cell) (float64, bool) {
	if !f.covers(c) {
		return 0, false
	}
	return f.costs[c.Y*f.width+c.X], true
}

// Next returns the neighbour of c on a best route to a goal, or c itself if it is a goal.
// It reports false if the field does not cover c.
func (f *Field) Next(c Cell) (Cell, bool) {
	if !f.covers(c) {
		return c, false
	}
	m := f.states[c.Y*f.width+c.X]
	if m&isGoal != 0 {
		return c, true
	}
	step := neighbours[m&stepMask]
	return Cell{c.X + step.X, c.Y + step.Y}, true
}
