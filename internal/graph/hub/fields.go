package hub

import (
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
	const labelsAtOnce = 512
	for first := 0; first < nodes; first += labelsAtOnce {
		end := min(first+labelsAtOnce, nodes)
		for _, label := range l.labels[first:end] {
			c.Check(isSorted(label, nodes), "a label is out of order")
		}
		flat.Checked(c, entries[starts[first]:starts[end]])
	}
}

// isSorted leaves out where the entries lead. To follow them all would take long, so [Labels.Path] trusts none.
func isSorted(label []entry, nodes int) bool {
	least := uint32(0)
	for i := range label {
		e := &label[i]
		if e.rank < least || e.rank >= uint32(nodes) || !(e.distance >= 0) {
			return false
		}
		least = e.rank + 1
	}
	return len(label) <= maxLabel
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
