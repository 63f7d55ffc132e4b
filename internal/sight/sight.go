// Package sight finds what first blocks a straight line: an obstacle in space, or a cell of a grid.
package sight

import (
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// Obstacles are those of a mesh's world, as upright prisms between their heights.
type Obstacles struct {
	list []*engine.Change
	tree *boxtree.Tree
}

// NewObstacles indexes the obstacles among some changes.
func NewObstacles(changes []*engine.Change) *Obstacles {
	o := new(Obstacles)
	var boxes []boxtree.Box
	for _, change := range changes {
		if change.Factor == 0 {
			o.list, boxes = append(o.list, change), append(boxes, boxtree.Around(change.Outline...))
		}
	}
	o.tree = boxtree.New(boxes)
	return o
}

// First returns the obstacle that a line enters first, or nil, and at what share of its length.
// It passes those with one of some IDs.
func (o *Obstacles) First(from, to mesh.Vec, pass []string) (first *engine.Change, share float64) {
	a, b := geom.Vec{X: from.X, Y: from.Z}, geom.Vec{X: to.X, Y: to.Z}
	var buffer [32]int32
	near := o.tree.OnSegment(buffer[:0], a, b, 0)
	slices.Sort(near) // of two as near, the older is named
	share = math.Inf(1)
	for _, i := range near {
		obstacle := o.list[i]
		low, high := between(from.Y, to.Y, obstacle.Area.Low, obstacle.Area.High)
		if low > high || obstacle.ID != "" && slices.Contains(pass, obstacle.ID) {
			continue
		}
		if at := enter(obstacle.Outline, a, b, low); at <= high && at < share {
			first, share = obstacle, at
		}
	}
	return first, share
}

// between returns from what share to what share of the way from a to b a value is within bounds.
func between(a, b, least, most float64) (low, high float64) {
	switch {
	case a != b:
		first, second := (least-a)/(b-a), (most-a)/(b-a)
		return max(0, min(first, second)), min(1, max(first, second))
	case a < least || a > most:
		return 1, 0
	}
	return 0, 1
}

// enter returns the first share, from low on, at which the line through a and b is inside an outline, or infinity.
func enter(outline []geom.Vec, a, b geom.Vec, low float64) float64 {
	upright := a == b
	if upright {
		b.X += 1 + math.Abs(a.X)
	}
	next, inside := math.Inf(1), false
	p := outline[len(outline)-1]
	for _, q := range outline {
		if (geom.Orient(a, b, p) > 0) != (geom.Orient(a, b, q) > 0) {
			at := p.Sub(a).Cross(q.Sub(p)) / b.Sub(a).Cross(q.Sub(p))
			if upright && at <= 0 || !upright && at <= low {
				inside = !inside
			} else if !upright {
				next = min(next, at)
			}
		}
		p = q
	}
	if inside {
		return low
	}
	return next
}

// FirstCell returns the first cell between two points that is not free, and at what share of the way the line
// enters it. The cells of the points themselves do not count. The line may touch a corner, but not pass between
// two blocked cells that share one. Its tests are exact, so both ends agree on whether they see each other.
func FirstCell(cells *grid.Grid, from, to geom.Vec) (hit grid.Cell, share float64, blocked bool) {
	at, last := cellOf(from), cellOf(to)
	step := grid.Cell{X: sign(last.X - at.X), Y: sign(last.Y - at.Y)}
	for at != last {
		// The corner of this cell that is ahead on both axes.
		corner := geom.Vec{X: float64(at.X + max(0, step.X)), Y: float64(at.Y + max(0, step.Y))}
		side := geom.Orient(from, to, corner) * step.X * step.Y
		acrossX, acrossY := grid.Cell{X: at.X + step.X, Y: at.Y}, grid.Cell{X: at.X, Y: at.Y + step.Y}
		switch {
		case at.Y == last.Y || at.X != last.X && side > 0:
			at, share = acrossX, (corner.X-from.X)/(to.X-from.X)
		case at.X == last.X || side < 0:
			at, share = acrossY, (corner.Y-from.Y)/(to.Y-from.Y)
		default:
			at, share = grid.Cell{X: acrossX.X, Y: acrossY.Y}, (corner.X-from.X)/(to.X-from.X)
			if !cells.Free(acrossX) && !cells.Free(acrossY) {
				return acrossX, share, true
			}
		}
		if at != last && !cells.Free(at) {
			return at, share, true
		}
	}
	return grid.Cell{}, 1, false
}

func cellOf(p geom.Vec) grid.Cell {
	const far = 1 << 29 // beyond every grid, and a difference is still within a 32-bit int
	index := func(v float64) int { return int(math.Floor(min(far, max(-far, v)))) }
	return grid.Cell{X: index(p.X), Y: index(p.Y)}
}

func sign(n int) int { return min(max(n, -1), 1) }
