// Package gameroute models how Warcraft III finds its way, after published studies of version 1.27.
// It has not been compared with the running game.
//
// The game plans on aligned blocks of 2 x 2 cells, of which only wholly free ones count. A unit follows
// that plan with short searches on single cells, so it uses a gap without a free block only if one of
// those happens upon it.
package gameroute

import (
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
)

// lookAhead is how far along the plan each short search aims, in cells: 640 world units.
const lookAhead = 20

// A Router routes one size and movement type on one map. It is safe for concurrent use.
type Router struct {
	fine, coarse *grid.Grid
	size, blocks int // the unit's side in cells and in blocks
}

// New returns a router for a unit of size x size cells that may stand where free says so.
// fine is the map as that unit sees it.
func New(pathing *wpm.File, free func(wpm.Flags) bool, size int, fine *grid.Grid) *Router {
	var closed [256]uint8
	onLand := free(wpm.NoFloat)
	for i := range closed {
		// The plans of land units also avoid cells that forbid flying.
		if f := wpm.Flags(i); !free(f) || onLand && !f.Flyable() {
			closed[i] = 1
		}
	}
	width, height := pathing.Width/2, pathing.Height/2
	blocks := make([]uint8, width*height)
	for y := range 2 * height {
		for x, f := range pathing.Cells[y*pathing.Width:][:2*width] {
			blocks[y/2*width+x/2] |= closed[f]
		}
	}
	r := &Router{fine: fine, size: size, blocks: (size + 1) / 2}
	r.coarse = grid.New(width, height, blocks, func(closed uint8) bool { return closed == 0 }).ForSize(r.blocks)
	return r
}

// cellOf returns where the unit stands when the plan has it on a block.
func (r *Router) cellOf(block grid.Cell) grid.Cell {
	shift := r.size/2 - r.blocks/2*2
	return grid.Cell{X: 2*block.X + shift, Y: 2*block.Y + shift}
}

// blockOf undoes cellOf, and maps the other cells to a block that covers them.
func (r *Router) blockOf(c grid.Cell) grid.Cell {
	shift := r.size/2 - r.blocks/2*2 - min(r.size/2, 1)
	return grid.Cell{X: (c.X - shift) >> 1, Y: (c.Y - shift) >> 1}
}

// Planned returns the cells that plans can lead over, as a grid of single cells.
func (r *Router) Planned() *grid.Grid {
	width, height := r.fine.Width(), r.fine.Height()
	cells := make([]uint8, width*height)
	for y := range height {
		for x := range width {
			if r.coarse.Free(r.blockOf(grid.Cell{X: x, Y: y})) {
				cells[y*width+x] = 1
			}
		}
	}
	return grid.New(width, height, cells, func(free uint8) bool { return free == 1 })
}

// Path returns the way that the game is likely to send the unit, as its ends and turns, and the length
// in cells. If arrives is false, the way ends where the unit gives up. The start must be free.
func (r *Router) Path(from, to grid.Cell) (points []grid.Cell, length float64, arrives bool) {
	walked, plan := []grid.Cell{from}, r.plan(from, to)
	for next := 0; ; {
		at, last := walked[len(walked)-1], next == len(plan)
		if last || distance(at, to) < lookAhead {
			if steps, found := searchNear(r.fine, at, to); found || last {
				points, length = turns(append(walked, steps...))
				return points, length, found
			}
		}
		for next < len(plan)-1 && distance(at, plan[next]) < lookAhead {
			next++
		}
		steps, found := searchNear(r.fine, at, plan[next])
		if !found { // the game would ask again from nearer by
			corners, _, _ := r.fine.Path(nil, at, plan[next])
			steps = EveryCell(corners)
		}
		walked = append(walked, steps...)
		next++
	}
}

// plan returns the cells of the route on blocks, which ends as near to the goal as blocks lead.
func (r *Router) plan(from, to grid.Cell) []grid.Cell {
	first, ok := r.blockNear(from)
	if !ok {
		return nil
	}
	last, ok := r.blockNear(to)
	if !ok || !r.coarse.Connected(first, last) {
		last, _ = r.coarse.Nearest(r.blockOf(to), r.coarse.Piece(first))
	}
	corners, _, _ := r.coarse.Path(nil, first, last)
	plan := append([]grid.Cell{first}, EveryCell(corners)...)
	for i, block := range plan {
		plan[i] = r.cellOf(block)
	}
	return plan
}

// blockNear returns the first free block that a unit comes to from a cell.
func (r *Router) blockNear(c grid.Cell) (grid.Cell, bool) {
	isBlock := func(c grid.Cell) bool { return r.cellOf(r.blockOf(c)) == c && r.coarse.Free(r.blockOf(c)) }
	if !r.fine.Free(c) {
		return grid.Cell{}, false
	}
	steps, found := search(r.fine, c, isBlock, func(grid.Cell) int { return 0 })
	if len(steps) > 0 {
		c = steps[len(steps)-1]
	}
	return r.blockOf(c), found
}

func distance(a, b grid.Cell) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }

func direction(from, to grid.Cell) image.Point {
	return image.Pt(min(1, max(-1, to.X-from.X)), min(1, max(-1, to.Y-from.Y)))
}

// EveryCell returns the cells of a route after its first.
func EveryCell(corners []grid.Cell) (cells []grid.Cell) {
	for i := 1; i < len(corners); i++ {
		for c := corners[i-1]; c != corners[i]; {
			c = grid.Cell(image.Point(c).Add(direction(c, corners[i])))
			cells = append(cells, c)
		}
	}
	return cells
}

// turns reduces a walk to its ends and turns, leaving out every loop.
func turns(walk []grid.Cell) (points []grid.Cell, length float64) {
	lastVisit := make(map[grid.Cell]int, len(walk))
	for i, c := range walk {
		lastVisit[c] = i
	}
	for i := 0; i < len(walk); i = lastVisit[walk[i]] + 1 {
		n := len(points)
		if n > 0 {
			length += distance(points[n-1], walk[i])
		}
		if n > 1 && direction(points[n-2], points[n-1]) == direction(points[n-1], walk[i]) {
			points = points[:n-1]
		}
		points = append(points, walk[i])
	}
	return slices.Clip(points), length
}
