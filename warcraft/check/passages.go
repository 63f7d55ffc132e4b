package check

import (
	"cmp"
	"image"
	"math"
	"slices"

	"walkmap.example/walkmap/grid"
)

const (
	// minDetour is the shortest detour, in cells, that makes a passage worth a look.
	minDetour = 24
	// minRoom is the smallest part of the wide grid, in cells, that is a room and not a bulge of a passage.
	minRoom = 100
	// samePassage is the distance, in cells, within which two passages count as one.
	samePassage = 12
)

// A passage is a way on a narrow grid between two cells of a wide grid, which the wide grid lacks.
type passage struct {
	middle   grid.Cell
	from, to grid.Cell
	through  float64 // the length on the narrow grid
	around   float64 // the length on the wide grid; infinite if there is no way
	room     int     // if there is none, the cells on the smaller side
}

func (p passage) detour() float64 { return p.around - p.through }

// passages returns where the narrow grid has a way that saves much over the wide one, the greatest saving first.
//
// Every cell that only the narrow grid has is claimed by the nearest cell of the wide grid. Along a wall,
// neighbours are claimed by neighbours. Only inside a passage do claims from far apart meet, so only there
// is a search needed.
func passages(narrow *ground, wide *grid.Grid) []passage {
	var found []passage
	settled := map[[2]image.Point]bool{}
	meetings(narrow, wide, func(middle, from, to grid.Cell) {
		key := [2]image.Point{image.Point(from).Div(4), image.Point(to).Div(4)}
		if settled[key] {
			return
		}
		p := passage{middle: middle, from: from, to: to, around: math.Inf(1)}
		switch _, around, ok := wide.Path(nil, from, to); {
		case !ok:
			p.room = min(wide.PieceSize(wide.Piece(from)), wide.PieceSize(wide.Piece(to)))
		case around < minDetour+cellsApart(from, to):
			return
		default:
			p.around = around
		}
		// The shortest way on the narrow grid may use another passage, which is not this one's merit.
		_, in, _ := narrow.Path(nil, from, middle)
		_, out, _ := narrow.Path(nil, middle, to)
		p.through = in + out
		if p.detour() >= minDetour {
			found, settled[key] = append(found, p), true
		}
	})
	slices.SortStableFunc(found, func(a, b passage) int {
		return cmp.Or(cmp.Compare(b.detour(), a.detour()), b.room-a.room, cmp.Compare(a.through, b.through))
	})
	return distinct(found, func(p passage) grid.Cell { return p.middle })
}

// distinct drops each item that lies near an earlier one, and all beyond maxPlaces.
func distinct[T any](items []T, where func(T) grid.Cell) (kept []T) {
	for _, item := range items {
		if len(kept) < maxPlaces &&
			!slices.ContainsFunc(kept, func(k T) bool { return cellsApart(where(k), where(item)) < samePassage }) {
			kept = append(kept, item)
		}
	}
	return kept
}

var sides = [4]image.Point{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// meetings spreads claims from the rooms of the wide grid, and reports
// neighbouring cells whose claimants are not next to each other.
func meetings(narrow *ground, wide *grid.Grid, meet func(middle, from, to grid.Cell)) {
	width := narrow.Width()
	index := func(c grid.Cell) int32 { return int32(c.Y*width + c.X) }
	cell := func(i int32) grid.Cell { return grid.Cell{X: int(i) % width, Y: int(i) / width} }
	claimant := make([]int32, width*narrow.Height()) // its index, plus 1
	var queue []int32
	for y := range narrow.Height() {
		for x := range width {
			c := grid.Cell{X: x, Y: y}
			if !wide.Free(c) || !narrow.Free(c) || wide.PieceSize(wide.Piece(c)) < minRoom || !narrow.reached(c) {
				continue
			}
			claimant[index(c)] = index(c) + 1
			if slices.ContainsFunc(sides[:], func(side image.Point) bool { return !wide.Free(step(c, side)) }) {
				queue = append(queue, index(c))
			}
		}
	}
	for next := 0; next < len(queue); next++ {
		c, own := cell(queue[next]), claimant[queue[next]]
		for _, side := range sides {
			switch beside := step(c, side); {
			case !narrow.Free(beside):
			case claimant[index(beside)] == 0:
				claimant[index(beside)], queue = own, append(queue, index(beside))
			case claimant[index(beside)] > own:
				from, to := cell(own-1), cell(claimant[index(beside)]-1)
				adjacent := cellsApart(from, to) < 2 &&
					(wide.Free(grid.Cell{X: from.X, Y: to.Y}) || wide.Free(grid.Cell{X: to.X, Y: from.Y}))
				if !adjacent {
					meet(c, from, to)
				}
			}
		}
	}
}
