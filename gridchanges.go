package walkmap

import (
	"iter"
	"slices"

	"walkmap.example/walkmap/grid"
)

// prepare gives u its cells, by redoing those of seed where their obstacles differ.
func (g *gridWorld) prepare(u, seed *unitWorld) error {
	plain, err := g.layer(u.unit)
	if u.explorer = plain; err != nil {
		return err
	}
	marks, move := u.overlay.marks, u.unit.Move
	if u.overlay.costs == nil && !slices.ContainsFunc(marks, func(m *mark) bool { return m.changes(move) }) {
		return nil
	}
	layer := &gridLayer{frame: g.frame, cells: plain.cells}
	if earlier, ok := seed.explorer.(*gridLayer); ok {
		layer.cells = earlier.cells
	}
	if changes := g.changesBetween(seed.overlay.marks, marks, move); len(changes) > 0 {
		layer.cells = layer.cells.With(changes...)
	}
	if costs := u.overlay.costs; costs != nil {
		layer.cost, layer.leastCost = costs.ofCells(g.pathing.Width), costs.least
	} else if !slices.ContainsFunc(marks, func(m *mark) bool { return m.open && m.changes(move) }) {
		layer.index, layer.narrowed = plain.index, true
	}
	u.explorer, u.bytes = layer, g.layerBytes()
	return nil
}

func (m *mark) changes(move Move) bool { return m.moves>>move&1 != 0 }

// changesBetween relies on marks only ever being removed, or added at the end.
func (g *gridWorld) changesBetween(before, after []*mark, move Move) (changes []grid.Change) {
	var gone []*mark
	kept := 0
	for _, m := range before {
		if kept < len(after) && after[kept] == m {
			kept++
		} else if m.changes(move) {
			gone = append(gone, m)
		}
	}
	for _, m := range gone {
		changes = g.appendUndo(changes, m, after[:kept], move)
	}
	for _, m := range after[kept:] {
		for i := 0; i < len(m.rects) && m.changes(move); i++ {
			changes = append(changes, grid.Change{Rect: m.rects[i], Free: m.open})
		}
	}
	return changes
}

// appendUndo puts back the map's own cells under a mark, and then the parts of other marks that lie there.
func (g *gridWorld) appendUndo(changes []grid.Change, gone *mark, others []*mark, move Move) []grid.Change {
	for _, r := range gone.rects {
		free := func(c grid.Cell) bool { return passes[move](g.pathing.Cells[c.Y*g.pathing.Width+c.X]) }
		for run, isFree := range runsOf(r, free) {
			changes = append(changes, grid.Change{Rect: run, Free: isFree})
		}
	}
	for _, m := range others {
		if !m.changes(move) || !asImage(m.bounds).Overlaps(asImage(gone.bounds)) {
			continue
		}
		for _, a := range m.rects {
			for _, b := range gone.rects {
				if both := asImage(a).Intersect(asImage(b)); !both.Empty() {
					changes = append(changes, grid.Change{Rect: asRect(both), Free: m.open})
				}
			}
		}
	}
	return changes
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
				if x = run.Max.X; !yield(run, v) {
					return
				}
			}
		}
	}
}

// byIndex returns the indexed route if there is one and no obstacle is in its way. Since
// obstacles make no route shorter, it is then still the shortest.
func (l *gridLayer) byIndex(dst []grid.Cell, from, to grid.Cell) ([]grid.Cell, float64, bool) {
	index := l.index.forRoute()
	if index == nil {
		return dst, 0, false
	}
	cells, length, ok := index.Path(dst, from, to)
	return cells, length, ok && (!l.narrowed || l.cells.Allows(cells))
}
