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
	// Least is a promise that no total through this end is below it, such as Offset plus the straight line
	// from the node to the far end of the route. 0 is always right, but a good one spares most labels.
	Least float64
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
// An empty bucket is 0, which reads back as NaN and so loses every comparison.
type table struct {
	buckets []uint64
	mask    uint64    // the bits that name the source
	written [][]entry // the labels to erase
	touched uint32    // keeps the loads of fetch from being compiled away
}

// Meet finds the source and the target with the least total, to about 1e-12 of it. It reports false if no
// total is below bound, which may be infinite. Its time goes with the number of ends, not of pairs.
func (l *Labels) Meet(sources, targets []End, bound float64) (Meeting, bool) {
	if len(sources) == 0 || len(targets) == 0 {
		return Meeting{}, false
	}
	t := l.tables.Get().(*table)
	t.mask, t.written = uint64(1)<<bits.Len(uint(len(sources)-1))-1, t.written[:0]
	m := Meeting{Total: bound, Target: -1}
	// The likeliest pair goes first: its total is seldom far off, and rules out many other ends.
	first, firstTarget := likeliest(sources), likeliest(targets)
	t.fetch(l.labels, targets[firstTarget:firstTarget+1], bound)
	t.write(l.labels[sources[first].Node], sources[first].Offset, first)
	t.read(l.labels[targets[firstTarget].Node], targets[firstTarget].Offset, firstTarget, &m)
	t.fetch(l.labels, sources, m.Total)
	t.fetch(l.labels, targets, m.Total)
	for i, s := range sources {
		if s.Least < m.Total && i != first {
			t.write(l.labels[s.Node], s.Offset, i)
		}
	}
	t.read(l.labels[targets[firstTarget].Node], targets[firstTarget].Offset, firstTarget, &m)
	for i, end := range targets {
		if end.Least < m.Total && i != firstTarget {
			t.read(l.labels[end.Node], end.Offset, i, &m)
		}
	}
	m.Source = int(^t.buckets[m.rank] & t.mask)
	t.erase()
	l.tables.Put(t)
	if m.Target < 0 {
		return Meeting{}, false
	}
	m.from, m.to = sources[m.Source].Node, targets[m.Target].Node
	return m, true
}

func likeliest(ends []End) (best int) {
	least := math.Inf(1)
	for i, e := range ends {
		if e.Least < least {
			best, least = i, e.Least
		}
	}
	return best
}

// fetch touches the labels that will be needed. Nothing waits for these loads, so their
// cache misses overlap; label after label, each would be met alone.
func (t *table) fetch(labels [][]entry, ends []End, bound float64) {
	const cacheLine = 64
	touched := t.touched
	for _, e := range ends {
		if label := labels[e.Node]; e.Least < bound {
			for i := 0; i < len(label); i += cacheLine / entryBytes {
				touched += label[i].rank
			}
		}
	}
	t.touched = touched
}

// write enters the label of a source.
func (t *table) write(label []entry, offset float64, source int) {
	t.written = append(t.written, label)
	buckets, mask, tag := t.buckets, t.mask, t.mask^uint64(source)
	for i := range label {
		e := &label[i]
		bucket := &buckets[e.rank]
		*bucket = max(*bucket, ^(math.Float64bits(offset+e.distance)|mask)|tag)
	}
}

// read improves m if the label of a target gives a lower total.
func (t *table) read(label []entry, offset float64, target int, m *Meeting) {
	buckets, bound := t.buckets, m.Total-offset
	for i := range label {
		e := &label[i]
		if distance := math.Float64frombits(^buckets[e.rank]) + e.distance; distance < bound {
			bound, m.Total, m.Target, m.rank = distance, distance+offset, target, e.rank
		}
	}
}

// erase empties the table. Most of what was written is among the first ranks, which are cleared in one sweep.
func (t *table) erase() {
	const sweptPerLabel = 256
	swept := min(sweptPerLabel*len(t.written), len(t.buckets))
	clear(t.buckets[:swept])
	if swept == len(t.buckets) {
		return
	}
	for _, label := range t.written {
		for i := len(label) - 1; i >= 0 && int(label[i].rank) >= swept; i-- {
			t.buckets[label[i].rank] = 0
		}
	}
}

// Path returns the nodes of a meeting's path, from its source to its target. They overwrite dst.
func (l *Labels) Path(dst []int32, m Meeting) []int32 {
	// Each step waits for memory, so both ends climb to the hub side by side. One that has arrived stays there.
	pairs := dst[:0]
	for a, b := l.find(m.from, m.rank), l.find(m.to, m.rank); ; {
		atA, atB := l.entryAt(a), l.entryAt(b)
		if atA == nil || atB == nil || len(pairs) > 2*len(l.labels) { // only in labels from a forged file
			break
		}
		pairs = append(pairs, a.node(), b.node())
		if atA.next == a && atB.next == b {
			break
		}
		a, b = atA.next, atB.next
	}
	nodes := pairs
	for i := 0; i < len(pairs); i += 2 {
		nodes = append(nodes, pairs[i])
	}
	for i := len(pairs) - 1; i > 0; i -= 2 {
		nodes = append(nodes, pairs[i])
	}
	return append(nodes[:0], slices.Compact(nodes[len(pairs):])...)
}

// find returns the entry that a node has for the hub of a rank.
func (l *Labels) find(node int32, rank uint32) entryRef {
	slot, _ := slices.BinarySearchFunc(l.labels[node], rank, func(e entry, rank uint32) int {
		return cmp.Compare(e.rank, rank)
	})
	return refTo(node, slot)
}
