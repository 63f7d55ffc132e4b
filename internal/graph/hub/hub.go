// Package hub finds shortest paths in an undirected graph without searching it.
//
// Every node has a label: some other nodes, its hubs, with the distance to each. Any two connected
// nodes share a hub that lies on a shortest path between them, so a query only compares labels
// (E. Cohen, E. Halperin, H. Kaplan and U. Zwick, "Reachability and Distance Queries via 2-Hop
// Labels", SIAM J. Computing 32(5), 2003).
package hub

import "sync"

// A Graph lists each node's edges. Every edge is listed at both of its ends, with the same weight.
// Weights are finite and not negative. Loops and repeated edges do no harm.
type Graph struct {
	First  []int32 // the edges of node v are First[v] up to First[v+1]
	To     []int32
	Weight []float64
}

// An Edge joins two nodes, both ways.
type Edge struct {
	A, B   int32
	Weight float64
}

// NewGraph returns the graph with the edges of all the lists. Each needs to be given only once.
func NewGraph(nodes int, lists ...[]Edge) Graph {
	first := make([]int32, nodes+2)
	for _, edges := range lists {
		for _, e := range edges {
			first[e.A+2]++
			first[e.B+2]++
		}
	}
	for v := range nodes {
		first[v+2] += first[v+1]
	}
	g := Graph{first[:nodes+1], make([]int32, first[nodes+1]), make([]float64, first[nodes+1])}
	add := func(from, to int32, weight float64) {
		g.To[first[from+1]], g.Weight[first[from+1]] = to, weight
		first[from+1]++
	}
	for _, edges := range lists {
		for _, e := range edges {
			add(e.A, e.B, e.Weight)
			add(e.B, e.A, e.Weight)
		}
	}
	return g
}

func (g *Graph) nodes() int { return max(len(g.First)-1, 0) }

const (
	slotBits = 12
	maxLabel = 1 << slotBits
	// MaxNodes is the limit on the size of a graph.
	MaxNodes = 1 << (32 - slotBits)
)

// An entryRef names an entry by its node and its slot in that node's label.
type entryRef uint32

func refTo(node int32, slot int) entryRef { return entryRef(node)<<slotBits | entryRef(slot) }
func (r entryRef) node() int32            { return int32(r >> slotBits) }
func (r entryRef) slot() int              { return int(r & (maxLabel - 1)) }

// An entry is one hub of a label. Labels are sorted by rank.
type entry struct {
	distance float64
	rank     uint32   // of the hub; the most important is 0
	next     entryRef // the same hub's entry one edge nearer to it; at the hub, this entry
}

const entryBytes = 16

// Labels answer queries on one graph. They never change, and any number of goroutines may use them at once.
type Labels struct {
	labels  [][]entry
	entries int
	tables  sync.Pool
}

// Entries returns the number of hubs in all labels together.
func (l *Labels) Entries() int { return l.entries }

// Bytes returns about how much memory the labels hold.
func (l *Labels) Bytes() int {
	const sliceBytes = 24
	bytes := len(l.labels) * sliceBytes
	for _, label := range l.labels {
		bytes += cap(label) * entryBytes
	}
	return bytes
}
