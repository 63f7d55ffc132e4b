package gridground

import (
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// windowCells is about how many cells a whole build gets through in the time that the smallest window takes.
const windowCells = 256

// windows returns where the any-angle ground of a unit differs between two lists of changes.
// It reports false if building it all would be faster.
func (l *Layer) windows(u engine.Unit, before []*engine.Change) (windows []grid.Rect, ok bool) {
	removed, _, added := engine.Diff(before, l.changes)
	whole := asImage(grid.Rect{Max: grid.Cell{X: l.Cells.Width(), Y: l.Cells.Height()}})
	left := max(whole.Dx()*whole.Dy()/2, 16*windowCells)
	for _, change := range slices.Concat(removed, added) {
		if change.Rule.By != engine.ByShape {
			return nil, false
		}
		if len(change.Rects) == 0 || change.Factor == 0 && !change.Affects(u.Move) {
			continue
		}
		window := asImage(change.Bounds).Inset(-u.Size - l.cellsIn(u.Radius)).Intersect(whole)
		left -= windowCells + window.Dx()*window.Dy()
		if !window.Empty() {
			windows = append(windows, asRect(window))
		}
	}
	return windows, left >= 0
}

// cellsIn returns how many cells away a wall can matter to a radius.
func (l *Layer) cellsIn(radius float64) int {
	return int(min(math.Ceil(radius/l.CellSize), float64(l.Cells.Width()+l.Cells.Height())))
}

// drawing returns all that shapes the ground in a window: the blocked cells that are near enough, and the costs.
func (l *Layer) drawing(window grid.Rect, radius float64) meshground.Drawing {
	corner := func(x, y int) mesh.Vec {
		v := l.CornerOf(grid.Cell{X: x, Y: y})
		return mesh.Vec{X: v.X, Z: v.Y}
	}
	d := meshground.Drawing{Low: corner(window.Min.X, window.Min.Y), High: corner(window.Max.X, window.Max.Y)}
	costOf := func(c grid.Cell) float64 {
		switch {
		case !l.Cells.Free(c):
			return math.Inf(1)
		case l.factor != nil:
			return l.factor(c)
		}
		return 1
	}
	// The border of the grid is a wall too, for which one row of cells will do.
	bordered := asImage(grid.Rect{Max: grid.Cell{X: l.Cells.Width(), Y: l.Cells.Height()}}).Inset(-1)
	above := map[[2]int]int{} // by the columns of a run: the last area that had them
	for run, cost := range runsOf(asRect(asImage(window).Inset(-l.cellsIn(radius)).Intersect(bordered)), costOf) {
		if cost == 1 {
			continue
		}
		columns := [2]int{run.Min.X, run.Max.X}
		corners := []mesh.Vec{
			corner(run.Min.X, run.Min.Y), corner(run.Max.X, run.Min.Y),
			corner(run.Max.X, run.Max.Y), corner(run.Min.X, run.Max.Y),
		}
		if i, found := above[columns]; found && d.Areas[i].Cost == cost && d.Areas[i].Corners[3] == corners[0] {
			copy(d.Areas[i].Corners[2:], corners[2:])
			continue
		}
		above[columns] = len(d.Areas)
		d.Areas = append(d.Areas, navmesh.Area{Corners: corners, Cost: cost})
	}
	return d
}
