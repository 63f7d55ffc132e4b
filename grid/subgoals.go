package grid

import "math/bits"

// subgoals are the free cells that lie diagonally off the convex corner of a wall. Between any two cells
// there is a shortest route that is as short as on open ground from each subgoal on it to the next
// (T. Uras, S. Koenig and C. Hernández, "Subgoal Graphs for Optimal Pathfinding in Eight-Neighbor Grids", ICAPS 2013).
type subgoals struct {
	free  bitmap
	marks bitmap
	// before counts the subgoals before each word of marks. They are numbered in that order.
	before []int32
	cells  []subgoal
	// rays is the grid once for each heading, laid out like stops, with walls and subgoals set.
	rays stops
}

type subgoal struct{ x, y uint16 }

func (s subgoal) cell() Cell { return Cell{int(s.x), int(s.y)} }

// markSubgoals finds and counts the subgoals, which is cheap however many there are.
func markSubgoals(free *bitmap) (s subgoals, count int) {
	s = subgoals{free: *free, marks: newBitmap(free.width, free.height), before: make([]int32, len(free.words))}
	for at := free.index(0, 0); at < free.index(0, free.height); at += 64 {
		here := free.lineAt(at)
		var corners uint64
		for _, beside := range [...]line{free.lineAt(at - free.stride), free.lineAt(at + free.stride)} {
			corners |= here.middle & beside.middle & (here.left&^beside.left | here.right&^beside.right)
		}
		s.marks.words[at>>6], s.before[at>>6] = corners, int32(count)
		count += bits.OnesCount64(corners)
	}
	return s, count
}

// prepare lists the subgoals and readies the rays.
func (s *subgoals) prepare(count int) {
	s.cells = make([]subgoal, 0, count)
	for y := range s.free.height {
		for i, word := range s.marks.row(y) {
			for ; word != 0; word &= word - 1 {
				s.cells = append(s.cells, subgoal{uint16(i*64 + bits.TrailingZeros64(word)), uint16(y)})
			}
		}
	}
	e := newStopEditor(s.free.width, s.free.height)
	for y := 0; y < padded(s.free.height); y += tileSide {
		for x := 0; x < s.free.stride; x += tileSide {
			var tile [tileSide]uint64
			for i := range tile {
				if tile[i] = ^uint64(0); y+i < s.free.height {
					word := s.free.index(x, y+i) >> 6
					tile[i] = ^s.free.words[word] | s.marks.words[word]
					e.storeLine(plusX, x, y+i, tile[i], tile[i])
				}
			}
			transpose(&tile)
			for i := range min(tileSide, s.free.width-x) {
				e.storeLine(plusY, x+i, y, tile[i], tile[i])
			}
		}
	}
	s.rays = e.result()
}

// number returns the number of the subgoal at a position in the bitmaps.
func (s *subgoals) number(index int) int32 {
	return s.before[index>>6] + int32(bits.OnesCount64(s.marks.words[index>>6]&(1<<(index&63)-1)))
}

func (s *subgoals) bytes() int {
	return 12*len(s.before) + 4*len(s.cells) + len(s.rays.bits)*len(page{})
}
