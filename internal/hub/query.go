package hub

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
)

// An End is a node at which a path may begin or end, with what that adds to its length.
type End struct {
	Node   int32
	Offset float64 // finite and not negative
}

// A Meeting is the best way from some sources to some targets.
type Meeting struct {
	Total          float64 // both offsets and the distance between the two nodes
	Source, Target int     // positions in the lists
	rank           uint32
	from, to       int32
}

// A table holds for each hub, by rank, the least distance from a source. Such floats sort like their bits, so
// the lowest bits can name the source, and an integer maximum of the inverted bits keeps the best without a branch.
// An empty place is 0, which reads back as NaN and so loses every comparison.
type table struct{ places []uint64 }

// Meet finds the source and the target with the least total, to about 1e-12 of it. It reports false if no
// total is below bound, which may be infinite. Its time goes with the number of ends, not of pairs.
func (l *Labels) Meet(sources, targets []End, bound float64) (Meeting, bool) {
	// Writing to the table costs more than reading it.
	swapped := len(sources) > len(targets)
	if swapped {
		sources, targets = targets, sources
	}
	if len(sources) == 0 {
		return Meeting{}, false
	}
	t := l.tables.Get().(*table)
	mask := uint64(1)<<bits.Len(uint(len(sources)-1)) - 1
	written := 0
	for i, s := range sources {
		if s.Offset < bound {
			written += len(l.labels[s.Node])
			t.write(l.labels[s.Node], s.Offset, mask, uint64(i))
		}
	}
	m := Meeting{Total: bound, Target: -1}
	for i, end := range targets {
		if rest := m.Total - end.Offset; rest > 0 {
			if distance, rank := t.read(l.labels[end.Node], rest); distance < rest {
				m.Total, m.Target, m.rank = distance+end.Offset, i, rank
			}
		}
	}
	m.Source = int(^t.places[m.rank] & mask)
	t.erase(l.labels, sources, written)
	l.tables.Put(t)
	if m.Target < 0 {
		return Meeting{}, false
	}
	m.from, m.to = sources[m.Source].Node, targets[m.Target].Node
	if swapped {
		m.Source, m.Target, m.from, m.to = m.Target, m.Source, m.to, m.from
	}
	return m, true
}

// The two hot loops are not inlined, so that they have the registers to themselves.
//
//go:noinline
func (t *table) write(label []entry, offset float64, mask, source uint64) {
	places, tag := t.places, mask^source
	for i := range label {
		e := &label[i]
		place := &places[e.rank]
		*place = max(*place, ^(math.Float64bits(offset+e.distance)|mask)|tag)
	}
}

// read returns the least distance from a source to the label's node and the hub on that way, if it is below bound.
//
//go:noinline
func (t *table) read(label []entry, bound float64) (least float64, rank uint32) {
	places := t.places
	for i := range label {
		e := &label[i]
		if distance := math.Float64frombits(^places[e.rank]) + e.distance; distance < bound {
			bound, rank = distance, e.rank
		}
	}
	return bound, rank
}

// erase empties the table. Most of what was written is among the first ranks, which are cleared in one sweep.
func (t *table) erase(labels [][]entry, sources []End, written int) {
	swept := min(4*written, len(t.places))
	clear(t.places[:swept])
	if swept == len(t.places) {
		return
	}
	for _, s := range sources {
		label := labels[s.Node]
		for i := len(label) - 1; i >= 0 && int(label[i].rank) >= swept; i-- {
			t.places[label[i].rank] = 0
		}
	}
}

// Path returns the nodes of a meeting's path, from its source to its target. They overwrite dst.
func (l *Labels) Path(dst []int32, m Meeting) []int32 {
	nodes := l.climb(dst[:0], m.from, m.rank)
	hub := len(nodes) - 1
	nodes = l.climb(nodes[:hub], m.to, m.rank)
	slices.Reverse(nodes[hub:])
	return nodes
}

// climb appends the nodes from one to its hub of the given rank.
func (l *Labels) climb(nodes []int32, from int32, rank uint32) []int32 {
	slot, _ := slices.BinarySearchFunc(l.labels[from], rank, func(e entry, rank uint32) int { return cmp.Compare(e.rank, rank) })
	for at := linkTo(from, slot); ; {
		nodes = append(nodes, at.node())
		next := l.labels[at.node()][at.slot()].next
		if next == at {
			return nodes
		}
		at = next
	}
}
