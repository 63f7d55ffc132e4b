package gridground

import (
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
)

// A Layer is an [engine.Ground] of cells, with routes between their centres.
type Layer struct {
	Frame
	Cells *grid.Grid

	factor      func(grid.Cell) float64 // nil without costs
	leastFactor float64
	// index is that of base if there is one. Obstacles make no route shorter, so one that they leave free still holds.
	index *engine.LazyIndex[grid.Index]

	// A changed layer is its base, which is the map's own, with these changes.
	base    *Layer
	changes []*engine.Change
}

// Parts implements [engine.Ground].
func (l *Layer) Parts() []engine.Part {
	if l.base == nil || l.Cells == l.base.Cells {
		return nil
	}
	return []engine.Part{l.Cells}
}

// Point implements [engine.Ground].
func (l *Layer) Point(at engine.Place) engine.Point { return l.Centre(at.Cell) }

// Component implements [engine.Ground].
func (l *Layer) Component(at engine.Place) int { return l.Cells.Piece(at.Cell) }

// ComponentArea implements [engine.Ground].
func (l *Layer) ComponentArea(component int) float64 { return float64(l.Cells.PieceSize(component)) }

// LargestComponent implements [engine.Ground].
func (l *Layer) LargestComponent() (largest int) {
	for component := range l.Cells.Pieces() {
		if l.Cells.PieceSize(component) > l.Cells.PieceSize(largest) {
			largest = component
		}
	}
	return largest
}

// Locate implements [engine.Ground].
func (l *Layer) Locate(p engine.Point) (engine.Place, bool) {
	c := l.Cell(p)
	return engine.Place{Cell: c}, l.Cells.Free(c)
}

// Settle implements [engine.Ground]. A grid has one storey, so the point stays.
func (l *Layer) Settle(p engine.Point, _ float64) (engine.Point, engine.Place, bool) {
	c := l.Cell(p)
	return p, engine.Place{Cell: c}, l.Cells.Free(c)
}

// WithHeight implements [engine.Ground].
func (l *Layer) WithHeight(p engine.Point) engine.Point { return p }

// Both packages must mean all components by the same number.
var _ = [1]struct{}{}[engine.AnyComponent-grid.AnyPiece]

// Nearest implements [engine.Ground].
func (l *Layer) Nearest(p engine.Point, component int) (engine.Place, engine.Nearest, bool) {
	c, found := l.Cells.Nearest(l.Cell(p), component)
	centre := l.Centre(c)
	return engine.Place{Cell: c}, engine.Nearest{Point: centre, Distance: engine.Distance(p, centre)}, found
}

// Move implements [engine.Ground].
func (l *Layer) Move(from, to engine.Point, slide bool) (engine.Stop, bool) {
	move := l.Cells.Walk
	if slide {
		move = l.Cells.Slide
	}
	stop, free := move(l.toCells(from.Plan()), l.toCells(to.Plan()))
	end := l.fromCells(stop.At)
	if slide {
		end = l.inCell(end, stop.Cell)
	}
	normal := [2]float64{stop.Normal.X, stop.Normal.Y}
	return engine.Stop{Point: engine.FlatPoint(end), Hit: stop.Hit, Normal: normal}, free
}

// Wall implements [engine.Ground].
func (l *Layer) Wall(p engine.Point) (engine.Nearest, bool) {
	at, distance, free := l.Cells.NearestWall(l.toCells(p.Plan()))
	return engine.Nearest{Point: engine.FlatPoint(l.fromCells(at)), Distance: distance * l.CellSize}, free
}

// inCell keeps a point off the far edges of its cell where those are walls. An edge belongs to the cell beyond it,
// and so would a point that is rounded on to it by being stored as a float32 or printed to three decimals.
func (l *Layer) inCell(p geom.Vec, c grid.Cell) geom.Vec {
	const (
		printed = 0.001   // the third decimal
		stored  = 0x1p-23 // a float32's last place, relative to its size
	)
	far := l.CornerOf(grid.Cell{X: c.X + 1, Y: c.Y + 1})
	margin := printed + stored*max(math.Abs(far.X), math.Abs(far.Y))
	if margin > l.CellSize/4 { // such numbers cannot tell the cells apart anyway
		return p
	}
	for _, step := range [3]grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		nearX := step.X == 0 || p.X > far.X-margin
		nearY := step.Y == 0 || p.Y > far.Y-margin
		if !nearX || !nearY || l.Cells.Free(grid.Cell{X: c.X + step.X, Y: c.Y + step.Y}) {
			continue
		}
		if step.X == 1 {
			p.X = far.X - margin
		}
		if step.Y == 1 {
			p.Y = far.Y - margin
		}
	}
	return p
}

// Random implements [engine.Ground].
func (l *Layer) Random(source *rand.Rand, component int, centre *engine.Point, radius float64) (engine.Point, bool) {
	if centre == nil {
		c, found := l.Cells.Random(source, component)
		return l.Centre(c), found
	}
	// Measured from the origin of the centres, so that the points returned lie in the circle.
	at := grid.Point(centre.Plan().Sub(l.Origin).Scale(1 / l.CellSize))
	c, found := l.Cells.RandomWithin(source, component, at, radius/l.CellSize)
	return l.Centre(c), found
}
