// Package boxtree finds which of many boxes lie at a place.
package boxtree

import (
	"math"
	"sync"
	"unsafe"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/parallel"
)

// A Tree is a read-only hierarchy of bounding boxes. Its queries give the
// indices of the boxes that it was built from. The zero Tree is empty.
type Tree struct {
	nodes []node // depth first, so a walk needs no stack
}

type node struct {
	Box
	item int32 // -1 in an inner node
	skip int32 // the first node that is not below this one
}

type entry struct {
	centre [2]float64
	item   int32
}

// New builds a tree over boxes.
func New(boxes []Box) *Tree {
	entries := make([]entry, len(boxes))
	for i, b := range boxes {
		c := b.Centre()
		entries[i] = entry{[2]float64{c.X, c.Y}, int32(i)}
	}
	return build(boxes, entries)
}

func build(boxes []Box, entries []entry) *Tree {
	if len(boxes) == 0 {
		return &Tree{}
	}
	t := &Tree{make([]node, nodesFor(len(boxes)))}
	t.fill(0, boxes, entries)
	return t
}

const leafItems = 6

func nodesFor(items int) int {
	if items <= leafItems {
		return 1 + items
	}
	return 1 + nodesFor(items/2) + nodesFor(items-items/2)
}

// fill makes the subtree that starts at node self.
func (t *Tree) fill(self int32, boxes []Box, entries []entry) {
	const worthACore = 1 << 15
	if len(entries) <= leafItems {
		whole, next := Around(), self+1
		for _, e := range entries {
			t.nodes[next] = node{boxes[e.item], e.item, next + 1}
			whole, next = whole.Union(boxes[e.item]), next+1
		}
		t.nodes[self] = node{whole, -1, next}
		return
	}
	half, first := split(entries), self+1
	var second int32
	if len(entries) >= worthACore {
		second = first + int32(nodesFor(half))
		t.fillBoth(first, second, boxes, entries[:half], entries[half:])
	} else {
		t.fill(first, boxes, entries[:half])
		second = t.nodes[first].skip
		t.fill(second, boxes, entries[half:])
	}
	t.nodes[self] = node{t.nodes[first].Union(t.nodes[second].Box), -1, t.nodes[second].skip}
}

func (t *Tree) fillBoth(first, second int32, boxes []Box, low, high []entry) {
	var other sync.WaitGroup
	var relay parallel.Relay
	other.Go(func() { relay.Run(func() { t.fill(first, boxes, low) }) })
	t.fill(second, boxes, high)
	other.Wait()
	relay.Raise()
}

// split moves the lower half of the entries, along their longer axis, to the front and returns its size.
func split(entries []entry) int {
	spread := Around()
	for _, e := range entries {
		c := geom.Vec{X: e.centre[0], Y: e.centre[1]}
		spread = spread.Union(Box{c, c})
	}
	axis := 0
	if size := spread.Size(); size.Y > size.X {
		axis = 1
	}
	half := len(entries) / 2
	for low, high, seed := 0, len(entries)-1, uint32(1); low < high; {
		seed = seed*1664525 + 1013904223 // a scattered pivot keeps regular input from taking quadratic time
		pivot, i, j := entries[low+int(seed>>8)%(high-low+1)].centre[axis], low, high
		for i <= j {
			for entries[i].centre[axis] < pivot {
				i++
			}
			for entries[j].centre[axis] > pivot {
				j--
			}
			if i <= j {
				entries[i], entries[j] = entries[j], entries[i]
				i, j = i+1, j-1
			}
		}
		if j < half {
			low = i
		}
		if half < i {
			high = j
		}
	}
	return half
}

// InBox appends the boxes that meet b.
func (t *Tree) InBox(dst []int32, b Box) []int32 {
	for i := 0; i < len(t.nodes); {
		n := &t.nodes[i]
		if !n.Meets(b) {
			i = int(n.skip)
			continue
		}
		if i++; n.item >= 0 {
			dst = append(dst, n.item)
		}
	}
	return dst
}

// OnSegment appends the boxes that, grown by margin, meet the segment from a to b.
func (t *Tree) OnSegment(dst []int32, a, b geom.Vec, margin float64) []int32 {
	bounds, d := Around(a, b).Grow(margin), b.Sub(a)
	weight := geom.Vec{X: math.Abs(d.Y), Y: math.Abs(d.X)}
	slack := margin * (weight.X + weight.Y)
	for i := 0; i < len(t.nodes); {
		n := &t.nodes[i]
		if !n.Meets(bounds) || math.Abs(d.Cross(n.Centre().Sub(a))) > n.Size().Dot(weight)/2+slack {
			i = int(n.skip)
			continue
		}
		if i++; n.item >= 0 {
			dst = append(dst, n.item)
		}
	}
	return dst
}

// Near offers the boxes within reach of p to visit, near ones first as a rule.
// Visit returns the reach from then on, so that the search narrows as it finds things.
func (t *Tree) Near(p geom.Vec, reach float64, visit func(item int32) float64) {
	if len(t.nodes) > 0 {
		t.near(0, p, reach, visit)
	}
}

func (t *Tree) near(i int32, p geom.Vec, reach float64, visit func(item int32) float64) float64 {
	if t.nodes[i].Distance(p) > reach {
		return reach
	}
	first := i + 1
	if t.nodes[first].item >= 0 {
		for _, leaf := range t.nodes[first:t.nodes[i].skip] {
			if leaf.Distance(p) <= reach {
				reach = visit(leaf.item)
			}
		}
		return reach
	}
	second := t.nodes[first].skip
	if t.nodes[second].Distance(p) < t.nodes[first].Distance(p) {
		first, second = second, first
	}
	return t.near(second, p, t.near(first, p, reach, visit), visit)
}

// Bytes returns the memory of t, which may be nil.
func (t *Tree) Bytes() int {
	if t == nil {
		return 0
	}
	return cap(t.nodes) * int(unsafe.Sizeof(node{}))
}
