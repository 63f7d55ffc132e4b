package hub

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
)

// Fields stores the labels of a graph of that many nodes.
// Or it makes the zero Labels use stored bytes in place; whoever holds them must then hold the codec's owner.
func (l *Labels) Fields(c *flat.Codec, nodes int) {
	entries, starts := slices.Concat(l.labels...), []int32{0}
	for _, label := range l.labels {
		starts = append(starts, starts[len(starts)-1]+int32(len(label)))
	}
	flat.Slice(c, &starts)
	flat.Slice(c, &entries)
	c.Check(len(starts) == nodes+1 && nodes <= MaxNodes && flat.AreStarts(starts, len(entries)),
		"the labels are for another graph")
	if !c.Reading() {
		return
	}
	l.labels, l.entries = make([][]entry, nodes), len(entries)
	for v := range l.labels {
		l.labels[v] = slices.Clip(entries[starts[v]:starts[v+1]])
	}
	l.tables.New = func() any { return &table{buckets: make([]uint64, nodes)} }
	for v := range int32(nodes) {
		c.Check(l.leadsToHubs(v), "a label does not lead to its hubs")
	}
}

// leadsToHubs reports whether a node's label is sorted, and each entry is a hub's own or names a nearer one.
func (l *Labels) leadsToHubs(node int32) bool {
	label := l.labels[node]
	for slot := range label {
		e := &label[slot]
		next := l.entryAt(e.next)
		if int(e.rank) >= len(l.labels) || slot > 0 && e.rank <= label[slot-1].rank || next == nil || next.rank != e.rank ||
			!(0 <= next.distance && next.distance <= e.distance && e.distance < math.MaxFloat32) ||
			next.distance == e.distance && !l.leavesLevel(e) {
			return false
		}
	}
	return len(label) <= maxLabel
}

// leavesLevel reports whether the edges of no length from an entry soon end, at its hub or at a nearer entry.
func (l *Labels) leavesLevel(e *entry) bool {
	const mostCoincident = 1024 // corners on one spot
	for range mostCoincident {
		next := l.entryAt(e.next)
		if next == nil || next == e || next.distance != e.distance {
			return true // the entries further on are checked in their turn
		}
		e = next
	}
	return false
}

// entryAt returns nil for an entry that is not there.
func (l *Labels) entryAt(r entryRef) *entry {
	if int(r.node()) >= len(l.labels) || r.slot() >= len(l.labels[r.node()]) {
		return nil
	}
	return &l.labels[r.node()][r.slot()]
}

// Fields is like [Labels.Fields]. Wrong distances could only hide the best route, so they are not checked.
func (m *Landmarks) Fields(c *flat.Codec, nodes int) {
	flat.Value(c, &m.rounding)
	flat.Slice(c, &m.distances)
	c.Check(len(m.distances) == nodes, "the landmarks are for another graph")
}
