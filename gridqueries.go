package walkmap

import (
	"cmp"
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/geom"
)

func (l *gridLayer) piece(at place) int          { return l.cells.Piece(at.cell) }
func (l *gridLayer) pieceArea(piece int) float64 { return float64(l.cells.PieceSize(piece)) }
func (l *gridLayer) point(at place) Point        { return l.centre(at.cell) }

func (l *gridLayer) largestPiece() (largest int) {
	for piece := range l.cells.Pieces() {
		if l.cells.PieceSize(piece) > l.cells.PieceSize(largest) {
			largest = piece
		}
	}
	return largest
}

var gridStatus = [...]Status{grid.Unreachable: Unreachable, grid.Found: OK, grid.TooLong: TooLong, grid.CutShort: CutShort, grid.Invalid: Unreachable}

func (l *gridLayer) options(how method) grid.Options {
	o := grid.Options{Budget: how.Budget, Done: how.Done, Cost: l.cost, LeastCost: l.leastCost}
	if how.MaxLength > 0 {
		o.MaxLength = max(how.MaxLength/l.cellSize, math.SmallestNonzeroFloat64)
	}
	return o
}

func (l *gridLayer) search(r *Route, from place, goals []place, how method) (int, Status) {
	if l.cost == nil && len(goals) == 1 && how.unbounded() {
		return 0, r.plain(l, from, goals[0])
	}
	if l.cost == nil && len(goals) == 1 {
		if cells, length, ok := l.byIndex(r.cells[:0], from.cell, goals[0].cell); ok {
			l.setRoute(r, cells, length, length)
			return 0, r.within(how)
		}
	}
	r.goalCells = r.goalCells[:0]
	for _, goal := range goals {
		r.goalCells = append(r.goalCells, goal.cell)
	}
	found := l.cells.Search(r.cells, from.cell, r.goalCells, l.options(how))
	l.setRoute(r, found.Points, found.Length, found.Cost)
	return found.Goal, gridStatus[found.Outcome]
}

func (l *gridLayer) setRoute(r *Route, cells []grid.Cell, length, cost float64) {
	r.cells, r.Length, r.Cost = cells, length*l.cellSize, cost*l.cellSize
	for _, c := range cells {
		r.Points = append(r.Points, l.centre(c))
	}
}

// backOff goes back by whole steps, so as to end on a cell's centre.
func (l *gridLayer) backOff(from, to Point, allowed float64, _ sphere) (Point, float64) {
	a, b := l.cell(from), l.cell(to)
	dx, dy := cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)
	step := math.Hypot(float64(dx), float64(dy)) * l.cellSize
	steps := int(allowed/step + 1e-9)
	return l.centre(grid.Cell{X: b.X + steps*dx, Y: b.Y + steps*dy}), float64(steps) * step
}

func (l *gridLayer) move(from, to Point, slide bool) (Stop, bool) {
	move := l.cells.Walk
	if slide {
		move = l.cells.Slide
	}
	stop, ok := move(l.toCells(from.plan()), l.toCells(to.plan()))
	end := l.fromCells(stop.At)
	if slide {
		end = l.inCell(end, stop.Cell)
	}
	return Stop{Point: end, Hit: stop.Hit, Normal: [2]float64{stop.Normal.X, stop.Normal.Y}}, ok
}

func (l *gridLayer) wall(p Point) (Nearest, bool) {
	at, distance, ok := l.cells.NearestWall(l.toCells(p.plan()))
	return Nearest{Point: l.fromCells(at), Distance: distance * l.cellSize}, ok
}

// inCell keeps a point off the far edges of its cell where those are walls. An edge belongs to the cell beyond it,
// and so would a point that is rounded on to it by being stored as a float32 or printed to three decimals.
func (l *gridLayer) inCell(p Point, c grid.Cell) Point {
	far := l.fromCells(grid.Point{X: float64(c.X + 1), Y: float64(c.Y + 1)})
	margin := 0.001 + 0x1p-23*max(math.Abs(far.X), math.Abs(far.Y))
	if margin > l.cellSize/4 {
		return p
	}
	for _, step := range [3]grid.Cell{{X: 1}, {Y: 1}, {X: 1, Y: 1}} {
		nearX, nearY := step.X == 0 || p.X > far.X-margin, step.Y == 0 || p.Y > far.Y-margin
		if !nearX || !nearY || l.cells.Free(grid.Cell{X: c.X + step.X, Y: c.Y + step.Y}) {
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

func (l *gridLayer) random(source *rand.Rand, piece int, centre *Point, radius float64) (Point, bool) {
	if centre == nil {
		c, ok := l.cells.Random(source, piece)
		return l.centre(c), ok
	}
	// Measured from the origin of the centres, so that the points returned lie in the circle.
	at := grid.Point(centre.plan().Sub(geom.Vec{X: l.originX, Y: l.originY}).Scale(1 / l.cellSize))
	c, ok := l.cells.RandomWithin(source, piece, at, radius/l.cellSize)
	return l.centre(c), ok
}
