package gridground

import (
	"iter"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
)

// changed returns base with some changes. It redoes the cells of previous, which may be nil, where those differ.
func (m *Map) changed(base *Layer, changes *engine.Changes, move engine.Move, previous *Layer) *Layer {
	affects := func(c *engine.Change) bool { return c.Affects(move) }
	opens := func(c *engine.Change) bool { return c.Open && c.Affects(move) }
	if changes.Costs == nil && !slices.ContainsFunc(changes.List, affects) {
		return base
	}
	if previous == nil {
		previous = base
	}
	layer := &Layer{Frame: m.Frame, Cells: previous.Cells, base: base, changes: changes.List}
	if edits := m.editsBetween(previous.changes, changes.List, move); len(edits) > 0 {
		layer.Cells = layer.Cells.With(edits...)
	}
	if changes.Costs != nil {
		layer.factor, layer.leastFactor = m.factors(changes.Costs), changes.Costs.Least
	} else if !slices.ContainsFunc(changes.List, opens) {
		layer.index = base.index
	}
	return layer
}

// editsBetween returns what turns the cells of one list of changes into those of a later one.
func (m *Map) editsBetween(before, after []*engine.Change, move engine.Move) (edits []grid.Change) {
	removed, kept, added := engine.Diff(before, after)
	for _, change := range removed {
		if change.Affects(move) {
			edits = m.appendUndo(edits, change, kept, move)
		}
	}
	for _, change := range added {
		if !change.Affects(move) {
			continue
		}
		for _, r := range change.Rects {
			edits = append(edits, grid.Change{Rect: r, Free: change.Open})
		}
	}
	return edits
}

// appendUndo puts back the map's own cells under a change, and then the parts of the kept ones that lie there.
func (m *Map) appendUndo(
	edits []grid.Change, removed *engine.Change, kept []*engine.Change, move engine.Move,
) []grid.Change {
	free := func(c grid.Cell) bool { return Passes[move](m.Pathing.Cells[c.Y*m.Pathing.Width+c.X]) }
	for _, r := range removed.Rects {
		for run, isFree := range runsOf(r, free) {
			edits = append(edits, grid.Change{Rect: run, Free: isFree})
		}
	}
	for _, change := range kept {
		if !change.Affects(move) || !asImage(change.Bounds).Overlaps(asImage(removed.Bounds)) {
			continue
		}
		for _, a := range change.Rects {
			for _, b := range removed.Rects {
				if both := asImage(a).Intersect(asImage(b)); !both.Empty() {
					edits = append(edits, grid.Change{Rect: asRect(both), Free: change.Open})
				}
			}
		}
	}
	return edits
}

// runsOf cuts each row of a rectangle into runs of cells with one value.
func runsOf[T comparable](r grid.Rect, value func(grid.Cell) T) iter.Seq2[grid.Rect, T] {
	return func(yield func(grid.Rect, T) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; {
				run := grid.Cell{X: x, Y: y}.Rect()
				v := value(run.Min)
				for run.Max.X < r.Max.X && value(grid.Cell{X: run.Max.X, Y: y}) == v {
					run.Max.X++
				}
				if !yield(run, v) {
					return
				}
				x = run.Max.X
			}
		}
	}
}
