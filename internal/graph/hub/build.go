package hub

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

const (
	pathsPerNode = 8   // sets the size of a sample: a larger one gives smaller labels, but takes longer
	roundShare   = 4   // a round ends when one in this many sampled paths is left
	maxBatch     = 256 // the most trees that are grown side by side
	leastRoom    = 8   // the entries that a label has room for at first
)

// Build labels a graph, on all cores. The labels depend only on the graph, and do not keep it.
// The only errors are [ErrOverBudget] and [ErrStopped], wrapped.
//
// It works in rounds: sample the paths that are still uncovered, pick hubs until most of the sample
// is covered, and enter those in the labels.
func Build(g Graph, m *Meter) (*Labels, error) {
	nodes := g.nodes()
	if err := m.Admit(nodes); err != nil {
		return nil, err
	}
	b := &builder{
		graph: g, meter: m, labels: make([][]entry, nodes), isHub: make([]bool, nodes),
		searchers: make([]*searcher, m.Workers()), toHub: newHubTable(nodes),
	}
	for _, v := range rand.New(rand.NewPCG(1, 1)).Perm(nodes) {
		b.waiting = append(b.waiting, int32(v))
	}
	for len(b.waiting) > 0 {
		if err := b.round(); err != nil {
			return nil, err
		}
	}
	l := &Labels{labels: b.labels, entries: b.entries}
	l.tables.New = func() any { return &table{buckets: make([]uint64, nodes)} }
	if err := m.Spend(l.Bytes()); err != nil {
		return nil, err
	}
	return l, nil
}

type builder struct {
	graph   Graph
	meter   *Meter
	labels  [][]entry
	entries int

	hubs    int
	isHub   []bool
	waiting []int32 // the other nodes, in the order in which they will be sampled
	sample  sample
	// firstMean is the mean size of a tree before there were hubs.
	firstMean float64

	searchers []*searcher // by worker
	trees     [maxBatch]tree
	toHub     hubTable
	refs      []entryRef
}

func (b *builder) round() error {
	if err := b.drawSample(); err != nil {
		return err
	}
	s := &b.sample
	if b.hubs == 0 {
		b.firstMean = float64(s.open) / float64(s.trees)
	}
	enough := s.open / roundShare
	if s.trees == len(b.waiting) {
		enough = 0 // the sample is complete, so another would tell nothing new
	}
	var batch []int32
	for s.open > enough {
		// The first hubs cover much of each other's trees, so growing many at once would be wasted.
		for batch = batch[:0]; s.open > enough && len(batch) < min(2+b.hubs/16, maxBatch); {
			batch = append(batch, s.pick())
		}
		if err := b.addHubs(batch); err != nil {
			return err
		}
		if b.forecast() > float64(b.meter.left) {
			return b.meter.tooLarge()
		}
	}
	if enough == 0 && s.trees == len(b.waiting) {
		b.waiting = nil
		return nil
	}
	b.waiting = slices.Concat(b.waiting[s.trees:], b.waiting[:s.trees])
	b.waiting = slices.DeleteFunc(b.waiting, func(v int32) bool { return b.isHub[v] })
	return nil
}

// forecast returns a low estimate of the bytes that the finished labels will take.
func (b *builder) forecast() float64 {
	bytes := float64(b.entries*entryBytes) * 1.1 // labels have some room to spare
	if bytes < float64(b.meter.left)/8 {
		return bytes // too early to tell
	}
	// On a map, hubs cut the ground into regions, and what a region adds to a label goes with its width:
	// the square root of the share of paths left. Maps differ, so a little less is counted on.
	left := min(float64(b.sample.open)/float64(b.sample.trees)/b.firstMean, 1)
	return bytes / (1 - 0.95*math.Sqrt(left))
}

func (b *builder) drawSample() error {
	s := &b.sample
	s.reset()
	for want := pathsPerNode * len(b.labels); s.open < want && s.trees < len(b.waiting); {
		count := 4
		if s.open > 0 {
			count = min(max((want-s.open)/(s.open/s.trees+1), 2), 2*s.trees, maxBatch)
		}
		trees, err := b.growAll(b.waiting[s.trees:min(s.trees+count, len(b.waiting))])
		if err != nil {
			return err
		}
		for _, t := range trees {
			s.add(t)
		}
	}
	s.seal(len(b.labels))
	return nil
}

// growAll returns the tree of each root. They are valid until the next call.
func (b *builder) growAll(roots []int32) ([]tree, error) {
	return b.trees[:len(roots)], b.meter.Each(len(roots), func(worker, i int) {
		if b.searchers[worker] == nil {
			b.searchers[worker] = newSearcher(len(b.labels))
		}
		b.trees[i] = b.searchers[worker].grow(b.trees[i], &b.graph, b.labels, roots[i])
	})
}

func (b *builder) addHubs(hubs []int32) error {
	trees, err := b.growAll(hubs)
	if err != nil {
		return err
	}
	firstRank := uint32(b.hubs)
	for i, t := range trees {
		if err := b.enter(hubs[i], t, firstRank); err != nil {
			return err
		}
		b.isHub[hubs[i]] = true
		b.hubs++
	}
	return nil
}

// enter adds a hub to the labels of the nodes in its tree. The tree was grown without knowing
// the hubs from firstRank on, so what those cover is left out now.
func (b *builder) enter(hub int32, t tree, firstRank uint32) error {
	const covered = ^entryRef(0)
	known := b.labels[hub]
	b.toHub.load(known)
	defer b.toHub.unload(known)
	b.refs = append(b.refs[:0], make([]entryRef, len(t))...)
	for i, br := range t {
		label := b.labels[br.node]
		if b.refs[br.parent] == covered || b.toHub.covers(label, firstRank, br.distance) {
			b.refs[i] = covered
			continue
		}
		if len(label) == maxLabel-1 {
			return fmt.Errorf("%w: a node needs %d hubs or more", ErrOverBudget, maxLabel)
		}
		if len(label) == cap(label) { // append would double it, and leave much of that unused
			label = append(slices.Grow([]entry(nil), len(label)+len(label)/4+leastRoom), label...)
		}
		b.refs[i] = refTo(br.node, len(label))
		b.labels[br.node] = append(label, entry{br.distance, uint32(b.hubs), b.refs[br.parent]})
		b.entries++
	}
	return nil
}
