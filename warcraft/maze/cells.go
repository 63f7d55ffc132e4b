package maze

import (
	"image"
	"iter"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/gameroute"
)

func cellsIn(r image.Rectangle) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		for y := r.Min.Y; y < r.Max.Y; y++ {
			for x := r.Min.X; x < r.Max.X; x++ {
				if !yield(image.Pt(x, y)) {
					return
				}
			}
		}
	}
}

// around yields a cell and its eight neighbours.
func around(p image.Point) iter.Seq[image.Point] {
	return cellsIn(image.Rect(p.X-1, p.Y-1, p.X+2, p.Y+2))
}

// everyCell returns all cells of a route, given its ends and turns.
func everyCell(corners []grid.Cell) []grid.Cell {
	return append([]grid.Cell{corners[0]}, gameroute.EveryCell(corners)...)
}
