package gridground

import (
	"cmp"
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
)

var statuses = [...]engine.Status{
	grid.Found:       engine.OK,
	grid.Unreachable: engine.Unreachable,
	grid.TooLong:     engine.TooLong,
	grid.CutShort:    engine.CutShort,
	grid.Invalid:     engine.Unreachable,
}

// Index implements [engine.Ground].
func (l *Layer) Index() engine.Index { return l.index }

// Straight implements [engine.Ground]. A cell is found at once, so there is nothing to spare.
func (l *Layer) Straight(*engine.Route, engine.Point, engine.Point, float64) bool { return false }

// LookUp implements [engine.Ground].
func (l *Layer) LookUp(r *engine.Route, from, to engine.Place) bool {
	index := l.index.ForRoute()
	if index == nil {
		return false
	}
	cells, length, found := index.Path(r.Cells[:0], from.Cell, to.Cell)
	r.Cells = cells
	if !found || l.base != nil && !l.Cells.Allows(cells) {
		return false
	}
	l.SetRoute(r, cells, length, length)
	return true
}

// Search implements [engine.Ground].
func (l *Layer) Search(
	r *engine.Route, from engine.Place, goals []engine.Place, limits engine.Limits,
) (int, engine.Status) {
	if l.factor == nil && len(goals) == 1 && limits.None() {
		cells, length, found := l.Cells.Path(r.Cells[:0], from.Cell, goals[0].Cell)
		if !found {
			return 0, engine.Unreachable
		}
		l.SetRoute(r, cells, length, length)
		return 0, engine.OK
	}
	r.GoalCells = r.GoalCells[:0]
	for _, goal := range goals {
		r.GoalCells = append(r.GoalCells, goal.Cell)
	}
	found := l.Cells.Search(r.Cells, from.Cell, r.GoalCells, l.options(limits))
	l.SetRoute(r, found.Points, found.Length, found.Cost)
	return found.Goal, statuses[found.Outcome]
}

func (l *Layer) options(limits engine.Limits) grid.Options {
	o := grid.Options{Budget: limits.Budget, Done: limits.Done, Cost: l.factor, LeastCost: l.leastFactor}
	if limits.MaxCost > 0 {
		o.MaxLength = asLimit(limits.MaxCost / l.CellSize)
	}
	return o
}

// asLimit keeps a length from being 0, which would mean no limit.
func asLimit(length float64) float64 { return max(length, math.SmallestNonzeroFloat64) }

// SetRoute sets the points, length and cost of r from those in cells. It keeps the slice for reuse.
func (l *Layer) SetRoute(r *engine.Route, cells []grid.Cell, length, cost float64) {
	r.Cells, r.Length, r.Cost = cells, length*l.CellSize, cost*l.CellSize
	points := r.Points[:0]
	for _, c := range cells {
		points = append(points, l.Centre(c))
	}
	r.Points = points
}

// BackOff implements [engine.Ground]. It goes back by whole steps, so as to end on a cell's centre.
func (l *Layer) BackOff(from, to engine.Point, allowed float64, _ engine.Sphere) (engine.Point, float64) {
	a, b := l.Cell(from), l.Cell(to)
	dx, dy := cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)
	step := math.Hypot(float64(dx), float64(dy)) * l.CellSize
	steps := int(allowed/step + engine.LengthRounding)
	return l.Centre(grid.Cell{X: b.X + steps*dx, Y: b.Y + steps*dy}), float64(steps) * step
}

// Follow implements [engine.Ground]. A grid is level.
func (l *Layer) Follow(dst, walk []engine.Point) []engine.Point { return append(dst, walk...) }
