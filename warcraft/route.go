package warcraft

import (
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
)

// Stands returns the free cells on which a unit counts as being at a place: the place's own cell;
// those from which it touches a mine; or in a region, the most central cell of each separate part.
// The grid is the map as a unit of the given size sees it.
func (m *Map) Stands(g *grid.Grid, size int, p Place) []grid.Cell {
	middle := m.Cell(p.Position)
	switch {
	case p.Kind == Region:
		return centralCells(g, p.Area.Intersect(m.bounds()), middle)
	case p.Kind != Mine && g.Free(middle):
		return []grid.Cell{middle}
	case p.Area.Empty():
		return slices.DeleteFunc([]grid.Cell{middle}, func(c grid.Cell) bool { return !g.Free(c) })
	}
	low, high := p.Area.Min.Sub(image.Pt((size+1)/2, (size+1)/2)), p.Area.Max.Add(image.Pt(size/2, size/2))
	var edge []grid.Cell
	for x := low.X; x <= high.X; x++ {
		edge = append(edge, grid.Cell{X: x, Y: low.Y}, grid.Cell{X: x, Y: high.Y})
	}
	for y := low.Y + 1; y < high.Y; y++ {
		edge = append(edge, grid.Cell{X: low.X, Y: y}, grid.Cell{X: high.X, Y: y})
	}
	return slices.DeleteFunc(edge, func(c grid.Cell) bool { return !g.Free(c) })
}

func centralCells(g *grid.Grid, area image.Rectangle, middle grid.Cell) (cells []grid.Cell) {
	index := map[int]int{}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			c := grid.Cell{X: x, Y: y}
			if !g.Free(c) {
				continue
			}
			if i, seen := index[g.Piece(c)]; !seen {
				index[g.Piece(c)], cells = len(cells), append(cells, c)
			} else if openDistance(c, middle) < openDistance(cells[i], middle) {
				cells[i] = c
			}
		}
	}
	return cells
}

// openDistance is the length of a route with nothing in its way.
func openDistance(a, b grid.Cell) float64 {
	dx, dy := math.Abs(float64(a.X-b.X)), math.Abs(float64(a.Y-b.Y))
	return max(dx, dy) + (math.Sqrt2-1)*min(dx, dy)
}

// Path returns the shortest route between any of the [Map.Stands] of two places,
// as cells, and its length in world units. It reports false if there is none. It takes no Way Gate.
func (m *Map) Path(g *grid.Grid, size int, from, to Place) (route []grid.Cell, length float64, ok bool) {
	found, ok := linkroute.New(g, nil).Path(m.Stands(g, size, from), m.Stands(g, size, to))
	return found.Cells(), found.Cost * CellSize, ok
}
