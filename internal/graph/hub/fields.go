package hub

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/flat"
)

// Fields stores the labels of a graph of that many nodes, whose weights are above 0.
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
	for slot, e := range label {
		if int(e.rank) >= len(l.labels) || slot > 0 && e.rank <= label[slot-1].rank ||
			!(e.distance >= 0 && e.distance < math.MaxFloat32) ||
			int(e.next.node()) >= len(l.labels) || e.next.slot() >= len(l.labels[e.next.node()]) {
			return false
		}
		next := &l.labels[e.next.node()][e.next.slot()]
		if next != &label[slot] && (next.rank != e.rank || !(next.distance < e.distance)) {
			return false
		}
	}
	return len(label) <= maxLabel
}
