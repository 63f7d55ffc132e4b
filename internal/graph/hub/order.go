package hub

import "walkmap.example/walkmap/internal/container/minheap"

// A sample is some trees of uncovered paths. It picks as the next hub the node that lies on most of them
// (D. Delling, A. Goldberg, T. Pajor and R. Werneck, "Robust Distance Queries on Massive Networks", ESA 2014).
type sample struct {
	paths []path // tree after tree, each in preorder
	open  int    // the number of paths that no pick covers
	trees int

	first, ending []int32 // the paths that end at node v are ending[first[v]:first[v+1]]
	candidates    minheap.Heap
	positions     []int32 // scratch for add
}

// A path leads from the root of its tree to a node.
type path struct {
	node   int32
	parent int32 // the path that is one edge shorter, or -1
	span   int32 // the number of paths that begin with this one, which all follow it
	open   int32 // how many of those are not covered
}

func (s *sample) reset() { s.paths, s.open, s.trees = s.paths[:0], 0, 0 }

func (s *sample) add(t tree) {
	s.trees++
	if len(t) == 0 {
		return
	}
	// For each branch, first the size of its subtree, and then the next free position within that.
	positions := append(s.positions[:0], make([]int32, len(t))...)
	for i := len(t) - 1; i > 0; i-- {
		positions[i]++
		positions[t[i].parent] += positions[i]
	}
	root, size := int32(len(s.paths)), int32(len(t))
	s.paths = append(s.paths, make([]path, size)...)
	s.paths[root], positions[0] = path{t[0].node, -1, size, size}, root+1
	s.positions = append(positions, make([]int32, len(t))...)
	positions, at := s.positions[:len(t)], s.positions[len(t):] // at is where each branch's path goes
	at[0] = root
	for i := 1; i < len(t); i++ {
		parent, span := t[i].parent, positions[i]
		at[i] = positions[parent]
		positions[parent] += span
		s.paths[at[i]], positions[i] = path{t[i].node, at[parent], span, span}, at[i]+1
	}
	s.open += len(t)
}

// seal readies the sample for picking.
func (s *sample) seal(nodes int) {
	s.first = append(s.first[:0], make([]int32, nodes+2)...)
	s.ending = append(s.ending[:0], make([]int32, len(s.paths))...)
	for _, p := range s.paths {
		s.first[p.node+2]++
	}
	for v := range nodes {
		s.first[v+2] += s.first[v+1]
	}
	for i, p := range s.paths {
		s.ending[s.first[p.node+1]] = int32(i)
		s.first[p.node+1]++
	}
	s.candidates.Clear()
	for v := range int32(nodes) {
		if s.first[v] < s.first[v+1] {
			s.candidates.Push(-s.score(v), v)
		}
	}
}

const (
	bestTreeDiscount = 16
	extraTrees       = 4 // keeps a node that is in few trees from winning by luck
)

// score estimates how many paths v would cover for each label that it would enter.
func (s *sample) score(v int32) float64 {
	var sum, most, trees int
	for _, i := range s.ending[s.first[v]:s.first[v+1]] {
		open := int(s.paths[i].open)
		sum += open
		most = max(most, open)
		trees += min(open, 1)
	}
	// Any node looks important in a tree whose root is close by, so its best tree hardly counts.
	return (float64(sum-most) + float64(most)/bestTreeDiscount) / (float64(trees) + extraTrees)
}

// pick returns the next hub, and covers the paths through it. There must be an open path.
func (s *sample) pick() int32 {
	for {
		// A score mostly falls, so it is only brought up to date at the top of the heap.
		key, v := s.candidates.Pop()
		if score := s.score(v); score < -key {
			s.candidates.Push(-score, v)
			continue
		}
		for _, i := range s.ending[s.first[v]:s.first[v+1]] {
			s.cover(i)
		}
		return v
	}
}

// cover closes the paths that begin with path i.
func (s *sample) cover(i int32) {
	p := s.paths[i]
	if p.open == 0 {
		return
	}
	s.open -= int(p.open)
	for up := p.parent; up >= 0; up = s.paths[up].parent {
		s.paths[up].open -= p.open
	}
	for end := i + p.span; i < end; {
		if below := &s.paths[i]; below.open == 0 {
			i += below.span
		} else {
			below.open = 0
			i++
		}
	}
}
