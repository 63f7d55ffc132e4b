package grid

import "iter"

// Rects yields rectangles that cover each free cell once. They are the longest runs of free cells
// in each row, merged with the equal runs of the next rows. So no two lie side by side:
// they meet only along their top and bottom edges.
func (g *Grid) Rects() iter.Seq[Rect] {
	return func(yield func(Rect) bool) {
		var open, next []Rect // those that reach the row before, and this row, from left to right
		for y := range g.Height() + 1 {
			next = next[:0]
			if y < g.Height() {
				runs, _ := g.pieces.row(y)
				for _, r := range runs {
					next = append(next, Rect{Cell{int(r.from), y}, Cell{int(r.to), y + 1}})
				}
			}
			i := 0
			for _, r := range open {
				for i < len(next) && next[i].Min.X < r.Min.X {
					i++
				}
				if i < len(next) && next[i].Min.X == r.Min.X && next[i].Max.X == r.Max.X {
					next[i].Min.Y = r.Min.Y
				} else if !yield(r) {
					return
				}
			}
			open, next = next, open
		}
	}
}
