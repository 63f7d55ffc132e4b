package grid

import "slices"

// A leg is a diagonal stretch and then a straight one; either may be empty. Between any two connected cells there
// is a shortest route made of legs that meet at jump points: the one that jump point search finds. This file
// lists ahead of time where the first leg of such a route can end, and where its last leg can begin.

// A comb is the shape of a scan from a cell: along a spine, and from each cell on that along two teeth.
type comb struct {
	spine Cell
	teeth [2]tooth
	// The spine sees the subgoals on it that have one of these walls; at the others it also ends.
	seesWalls, endsAtWalls uint8
}

// A tooth sees the first subgoal in its direction that has one of some walls.
type tooth struct {
	direction Cell
	walls     uint8
}

// firstLegs is the comb for the legs that leave a cell along diagonals[h].
func firstLegs(h heading) comb {
	next := h.turned(1)
	teeth := [2]tooth{{headings[h], wallsBehind(h)}, {headings[next], wallsBehind(next)}}
	return comb{diagonals[h], teeth, wallsBeside(h), wallsBeside(h)}
}

// lastLegs is the comb for the legs that arrive at a cell against heading h. It follows them backward.
func lastLegs(h heading) comb {
	previous := h.turned(3)
	teeth := [2]tooth{{diagonals[previous], wallsBeside(previous)}, {diagonals[h], wallsBeside(h)}}
	return comb{headings[h], teeth, 0b1111, wallsBehind(h.turned(2))}
}

// A sighting is a subgoal seen from a cell of a spine, the end of the spine, or both. From the top,
// its bits hold the cell's offset in its bucket, the stage, whether it is the last, and the subgoal.
type sighting uint32

const (
	bucketCells = 16

	offsetShift = 28
	stageShift  = 26
	isLast      = 1 << 25
	noSubgoal   = isLast - 1
)

// A stage orders the sightings of one cell.
type stage sighting

const (
	onSpine stage = iota << stageShift
	firstTooth
	secondTooth
	leaving
)

// sightlines holds what one comb sees from every cell. The cells of a spine share their sightings, each
// from its own offset on, so a scan is one short read, and most cells take no memory at all.
type sightlines struct {
	// line numbers the lines along the spine, and along counts the cells of each in that direction.
	line, along layout
	lines       int
	buckets     int     // in a line
	first       []int32 // the sightings of bucket b begin at first[b]
	sightings   []sighting
}

// layOut returns sightlines without their arrays.
func layOut(free *bitmap, c comb) sightlines {
	d, w, h := c.spine, free.width, free.height
	s := sightlines{line: layout{0, d.Y, -d.X}, along: layout{0, d.X, 0}}
	if d.X == 0 || d.Y != 0 && h < w { // diagonals are counted on the shorter axis, which bounds the empty buckets
		s.along = layout{0, 0, d.Y}
	}
	s.lines = s.line.startAtZero(w, h)
	s.buckets = (s.along.startAtZero(w, h) + bucketCells - 1) / bucketCells
	return s
}

// starts returns the length of s.first.
func (s *sightlines) starts() int { return s.lines*s.buckets + 2 }

// newSightlines returns sightlines with their buckets counted, but not filled yet.
func newSightlines(free *bitmap, subgoals []subgoal, c comb) sightlines {
	s := layOut(free, c)
	s.first = make([]int32, s.starts())
	c.eachSighting(free, subgoals, func(at Cell, _ sighting) {
		bucket, _ := s.locate(at)
		s.first[bucket+2]++
	})
	for b := 2; b < len(s.first); b++ {
		s.first[b] += s.first[b-1]
	}
	return s
}

// startAtZero shifts v so that its least index on a grid is 0, and returns a number above the greatest.
func (v *layout) startAtZero(width, height int) int {
	x, y := v.perX*max(width-1, 0), v.perY*max(height-1, 0)
	v.origin = max(-x, 0) + max(-y, 0)
	return v.origin + max(x, 0) + max(y, 0) + 1
}

func (s *sightlines) bytes() int { return 4 * (len(s.first) + int(s.first[len(s.first)-1])) }

func (s *sightlines) fill(free *bitmap, subgoals []subgoal, c comb) {
	s.sightings = make([]sighting, s.first[len(s.first)-1])
	c.eachSighting(free, subgoals, func(at Cell, seen sighting) {
		bucket, offset := s.locate(at)
		s.sightings[s.first[bucket+1]] = offset | seen
		s.first[bucket+1]++
	})
	for b := range len(s.first) - 1 {
		if from, to := s.first[b], s.first[b+1]; to-from > 1 {
			slices.Sort(s.sightings[from:to])
		}
	}
}

func (s *sightlines) locate(c Cell) (bucket int, offset sighting) {
	along := uint(s.along.index(c.X, c.Y))
	return s.line.index(c.X, c.Y)*s.buckets + int(along/bucketCells), sighting(along%bucketCells) << offsetShift
}

// eachSighting works from the subgoals back along the teeth, so it never visits a cell that sees nothing.
func (c comb) eachSighting(free *bitmap, subgoals []subgoal, visit func(Cell, sighting)) {
	free.eachDeadEnd(c.spine, func(at Cell) { visit(at, sighting(leaving)|isLast|noSubgoal) })
	for i, s := range subgoals {
		if s.walls&c.endsAtWalls != 0 {
			visit(s.cell(), sighting(onSpine)|isLast|sighting(i))
		} else if s.walls&c.seesWalls != 0 {
			visit(s.cell(), sighting(onSpine)|sighting(i))
		}
	}
	for k, t := range c.teeth {
		hides, back := newBitmap(free.width, free.height), Cell{-t.direction.X, -t.direction.Y}
		for _, s := range subgoals {
			if s.walls&t.walls != 0 {
				hides.fill(s.cell().Rect(), true)
			}
		}
		for i, s := range subgoals {
			if s.walls&t.walls == 0 {
				continue
			}
			for at := s.cell(); free.canStep(at, back); {
				at = Cell{at.X + back.X, at.Y + back.Y}
				visit(at, sighting([...]stage{firstTooth, secondTooth}[k])|sighting(i))
				if hides.has(hides.index(at.X, at.Y)) {
					break
				}
			}
		}
	}
}

// A scan reads what one comb sees from one free cell. It waits for memory twice, in begin and in fetchHead.
// A query takes each of those steps for all its scans together, so that the waits overlap.
type scan struct {
	lines   *sightlines
	at, end int32 // the sightings of the cell's bucket
	offset  sighting
	head    sighting // the first from the bucket on; there is one, since every spine has a last
}

func (s *scan) begin(lines *sightlines, c Cell) {
	bucket, offset := lines.locate(c)
	s.lines, s.offset, s.at, s.end = lines, offset, lines.first[bucket], lines.first[bucket+1]
}

func (s *scan) fetchHead() { s.head = s.lines.sightings[s.at] }

// appendSeen appends the subgoals in sight, leaving out the earlier stages of the scan's own cell.
func (s *scan) appendSeen(seen []int32, from stage) []int32 {
	sightings, i, least := s.lines.sightings, s.at, s.offset|sighting(from)
	for next := s.head; i < s.end && next < least; next = sightings[i] {
		i++
	}
	for _, next := range sightings[i:] {
		if next&noSubgoal != noSubgoal {
			seen = append(seen, int32(next&noSubgoal))
		}
		if next&isLast != 0 {
			break
		}
	}
	return seen
}
