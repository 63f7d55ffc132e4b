package crowd

import (
	"math"
	"math/bits"
	"slices"
	"sync/atomic"
)

// A body is what others know of an agent during a tick: how it was when the tick began.
// Agents read only bodies and write only themselves, so their order, and the number of threads, change nothing.
type body struct {
	position       vec
	radius         float64
	low, high      float64 // its feet and its head
	layer, ignores uint32
	velocity, wish vec
	course, goal   vec
	counterflow    float64
	speed          float64
	pile           *pile // only to compare
	claim, rival   claim
	slot, target   int32 // target is -1 unless it follows one
	priority       int16
	pressing       bool
	atRest         bool
	touched        uint32 // set by any neighbour that needs it awake in the next tick
}

func (b *body) wake() { atomic.StoreUint32(&b.touched, 1) }

// meets reports whether b has to keep clear of another body, once that is near enough as seen from above.
func (b *body) meets(other *body) bool {
	return b.ignores&other.layer == 0 && b.low < other.high && other.low < b.high
}

func (b *body) isStill() bool { return b.wish == vec{} && b.velocity == vec{} }

// A cellGrid sorts discs into square cells. It wraps round, so its size follows their number and not the map's.
type cellGrid struct {
	added     []disc
	discs     []disc  // by cell
	starts    []int32 // by cell, and one more
	perLength float64 // cells in a unit of length
	sideBits  int
	maxRadius float64
}

// A disc is the little of a body that tells whether it is near, so that many fit in the processor's cache.
type disc struct {
	centre     vec
	radius     float64
	slot, cell int32
}

func (g *cellGrid) column(x float64) int64 { return int64(math.Floor(x * g.perLength)) }

// sort takes in the discs that were added, in place of those before.
func (g *cellGrid) sort(cellSize float64) {
	g.perLength, g.sideBits, g.maxRadius = 1/cellSize, bits.Len(uint(len(g.added)))/2+1, 0
	cells, mask := 1<<(2*g.sideBits), int64(1)<<g.sideBits-1
	g.starts = slices.Grow(g.starts[:0], cells+1)[:cells+1]
	clear(g.starts)
	for i := range g.added {
		d := &g.added[i]
		d.cell = int32(g.column(d.centre.Y)&mask<<g.sideBits | g.column(d.centre.X)&mask)
		g.starts[d.cell]++
		g.maxRadius = max(g.maxRadius, d.radius)
	}
	for cell := range cells {
		g.starts[cell+1] += g.starts[cell]
	}
	g.discs = slices.Grow(g.discs[:0], len(g.added))[:len(g.added)]
	for _, d := range g.added {
		g.starts[d.cell]--
		g.discs[g.starts[d.cell]] = d
	}
	g.added = g.added[:0]
}

// near yields runs of discs that hold, once each, all whose edge is within reach of a point.
func (g *cellGrid) near(p vec, reach float64, yield func([]disc) bool) {
	reach += g.maxRadius
	side := int64(1) << g.sideBits
	// Past one turn of the grid it is the same cells again.
	span := func(x float64) (first, count int64) {
		if reach*g.perLength >= float64(side) {
			return 0, side
		}
		first = g.column(x - reach)
		return first & (side - 1), min(g.column(x+reach)-first+1, side)
	}
	column, columns := span(p.X)
	row, rows := span(p.Y)
	for i := range rows {
		starts := g.starts[(row+i)&(side-1)<<g.sideBits:]
		if !yield(g.discs[starts[column]:starts[min(column+columns, side)]]) {
			return
		}
		if wrapped := column + columns - side; wrapped > 0 && !yield(g.discs[starts[0]:starts[wrapped]]) {
			return
		}
	}
}

// A neighbour is a body as an agent sees it.
type neighbour struct {
	*body
	toward vec     // of length 1
	gap    float64 // between the two edges; negative if they overlap
}

const (
	// maxAvoided is how many of the nearest bodies an agent steers round. It keeps clear of all.
	maxAvoided = 8
	// maxOverlaps bounds the work for an agent that was put on a heap of others.
	maxOverlaps = 16
)

// findNeighbours lists in w.close the bodies within a gap of reach, and in w.nearest the nearest few within sight.
func (w *worker) findNeighbours(self *body, reach, sight float64) {
	w.close, w.nearest = w.close[:0], w.nearest[:0]
	sight = max(sight, reach)
	overlaps := 0
	w.grid.near(self.position, self.radius+sight, func(discs []disc) bool {
		for _, d := range discs {
			offset, within := d.centre.Sub(self.position), self.radius+d.radius+sight
			if offset.Dot(offset) >= within*within || d.slot == self.slot {
				continue
			}
			other := &w.bodies[d.slot]
			n := neighbourAt(self, other, offset)
			if n.overlaps(self) && other.meets(self) {
				other.wake()
			}
			if !self.meets(other) {
				continue
			}
			if n.gap < reach {
				w.close = append(w.close, n)
			}
			if w.keepNearest(n) {
				sight = max(reach, w.nearest[maxAvoided-1].gap)
			}
			if n.overlaps(self) {
				overlaps++
			}
			if overlaps == maxOverlaps {
				return false
			}
		}
		return true
	})
}

func neighbourAt(self, other *body, offset vec) neighbour {
	distance := offset.Length()
	n := neighbour{body: other, gap: distance - self.radius - other.radius}
	if distance > 0 {
		n.toward = offset.Scale(1 / distance)
	} else {
		n.toward = direction(scatter(other.slot).Sub(scatter(self.slot)))
	}
	return n
}

// scatter returns the ith point of a sunflower, which parts agents that are on the very same spot.
func scatter(i int32) vec {
	const goldenAngle = 2.399963229728653
	sine, cosine := math.Sincos(goldenAngle * float64(i))
	return vec{X: cosine, Y: sine}.Scale(math.Sqrt(float64(i)))
}

// overlaps reports whether two bodies are in each other by more than rounding.
func (n *neighbour) overlaps(self *body) bool {
	const share = 1e-3
	return n.gap < -share*min(self.radius, n.radius)
}

// keepNearest puts n in its place in w.nearest, and reports whether that is full.
func (w *worker) keepNearest(n neighbour) bool {
	if len(w.nearest) < maxAvoided {
		w.nearest = append(w.nearest, n)
	} else if n.gap >= w.nearest[maxAvoided-1].gap {
		return true
	}
	i := len(w.nearest) - 1
	for ; i > 0 && n.gap < w.nearest[i-1].gap; i-- {
		w.nearest[i] = w.nearest[i-1]
	}
	w.nearest[i] = n
	return len(w.nearest) == maxAvoided
}
