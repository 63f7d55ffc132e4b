package gridground

import (
	"math"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
)

// A Frame turns cells into the user's coordinates and back.
type Frame struct {
	Origin   geom.Vec // the outer corner of cell 0,0, for the centres of cells
	CellSize float64
}

// InCells is the frame whose coordinates count cells. It gives centres as whole numbers,
// but takes cell x to span x to x+1, as do continuous coordinates.
var InCells = Frame{geom.Vec{X: -0.5, Y: -0.5}, 1}

// Corner returns the outer corner of cell 0,0 in continuous coordinates.
func (f Frame) Corner() geom.Vec {
	if f == InCells {
		return geom.Vec{}
	}
	return f.Origin
}

// Cell returns the cell that holds p. It may lie outside the grid.
func (f Frame) Cell(p engine.Point) grid.Cell {
	const far = 1 << 30 // beyond every grid, and within a 32-bit int
	index := func(v float64) int { return int(math.Floor(min(far, max(-far, v/f.CellSize)))) }
	v := p.Plan().Sub(f.Corner())
	return grid.Cell{X: index(v.X), Y: index(v.Y)}
}

// Centre returns the point that stands for a cell.
func (f Frame) Centre(c grid.Cell) engine.Point {
	return engine.Point{
		X:    f.Origin.X + (float64(c.X)+0.5)*f.CellSize,
		Y:    f.Origin.Y + (float64(c.Y)+0.5)*f.CellSize,
		Axes: engine.XY,
	}
}

// CornerOf returns the corner of a cell that is towards cell 0,0, in continuous coordinates.
func (f Frame) CornerOf(c grid.Cell) geom.Vec {
	return f.fromCells(grid.Point{X: float64(c.X), Y: float64(c.Y)})
}

// toCells turns the user's continuous coordinates into the grid's.
func (f Frame) toCells(v geom.Vec) grid.Point {
	return grid.Point(v.Sub(f.Corner()).Scale(1 / f.CellSize))
}

func (f Frame) fromCells(p grid.Point) geom.Vec { return geom.Vec(p).Scale(f.CellSize).Add(f.Corner()) }
