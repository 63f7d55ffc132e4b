package hub

import (
	"math"

	"walkmap.example/walkmap/internal/container/minheap"
)

// tie is the factor within which two distances count as equal. Sums of the same weights in another order
// differ in their last bits, and graphs with many equally short paths would otherwise get far larger labels.
const tie = 1 + 0x1p-46

// A tree holds the shortest paths from a root that no hub covers yet, parents before their children.
type tree []branch

type branch struct {
	distance float64
	node     int32
	parent   int32 // a position in the tree; 0 for the root itself
}

// A searcher is the memory in which one worker grows trees.
type searcher struct {
	reached []branch // by node; the distance is infinite between searches
	touched []int32
	toHub   hubTable
	heap    minheap.Heap
}

func newSearcher(nodes int) *searcher {
	s := &searcher{reached: make([]branch, nodes), toHub: newHubTable(nodes)}
	for v := range s.reached {
		s.reached[v].distance = math.Inf(1)
	}
	return s
}

// grow runs Dijkstra's search from root, but not past nodes to which the labels already know a path as short
// (T. Akiba, Y. Iwata and Y. Yoshida, "Fast Exact Shortest-Path Distance Queries on Large Networks by
// Pruned Landmark Labeling", SIGMOD 2013). The tree overwrites t.
func (s *searcher) grow(t tree, graph *Graph, labels [][]entry, root int32) tree {
	t = t[:0]
	reached := s.reached
	s.toHub.load(labels[root])
	reached[root] = branch{node: root}
	s.touched = append(s.touched[:0], root)
	s.heap.Push(0, root)
	for s.heap.Len() > 0 {
		distance, v := s.heap.Pop()
		if distance > reached[v].distance || s.toHub.covers(labels[v], 0, distance) {
			continue
		}
		parent := int32(len(t))
		t = append(t, reached[v])
		from, to := graph.First[v], graph.First[v+1]
		weights := graph.Weight[from:to]
		for i, w := range graph.To[from:to] {
			if further, r := distance+weights[i], &reached[w]; further*tie < r.distance {
				if r.distance > math.MaxFloat64 {
					s.touched = append(s.touched, w)
				}
				*r = branch{further, w, parent}
				s.heap.Push(further, w)
			}
		}
	}
	for _, v := range s.touched {
		reached[v].distance = math.Inf(1)
	}
	s.toHub.unload(labels[root])
	return t
}

// A hubTable holds one node's label by rank, with infinity for the hubs that it lacks.
type hubTable []float64

func newHubTable(nodes int) hubTable {
	t := make(hubTable, nodes)
	for i := range t {
		t[i] = math.Inf(1)
	}
	return t
}

func (t hubTable) load(label []entry) {
	for _, e := range label {
		t[e.rank] = e.distance
	}
}

func (t hubTable) unload(label []entry) {
	for _, e := range label {
		t[e.rank] = math.Inf(1)
	}
}

// covers reports whether a hub of firstRank or later gives a path to the label's node that is no longer than distance.
func (t hubTable) covers(label []entry, firstRank uint32, distance float64) bool {
	distance *= tie
	// Backward, because the latest hubs are the nearest and the likeliest.
	for i := len(label) - 1; i >= 0 && label[i].rank >= firstRank; i-- {
		if t[label[i].rank]+label[i].distance <= distance {
			return true
		}
	}
	return false
}
