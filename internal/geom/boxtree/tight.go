package boxtree

import (
	"cmp"
	"math"
	"slices"
	"unsafe"

	"walkmap.example/walkmap/internal/geom"
)

// Corners appends the corners of a convex shape, two or more.
type Corners func(dst []geom.Vec, item int32) []geom.Vec

// A Tight is a read-only tree with closer bounds, for long thin shapes. The boxes
// of those overlap, as in a fan, so that a plain tree offers most of them for any place.
type Tight struct {
	nodes  []node
	bounds []turnedBox // by node
	hubs   []hub       // by node
}

// A turnedBox is a box with X measured along an axis, and Y to the left of it.
type turnedBox struct {
	axis geom.Vec
	Box
}

// A hub is a corner that all shapes of a node share. The zero hub is none.
type hub struct {
	at          geom.Vec
	right, left geom.Vec // unit directions, less than half a turn apart, between which the shapes lie
	shortest    float64  // the least distance to another corner
}

// NewTight builds a tree over count shapes.
func NewTight(count int, corners Corners) *Tight {
	shapes := hubsFirst(count, corners)
	boxes := make([]Box, count)
	for i, shape := range shapes {
		boxes[i] = Around(shape...)
	}
	nodes := build(boxes, entriesByHub(shapes, boxes)).nodes
	t := &Tight{nodes, make([]turnedBox, len(nodes)), make([]hub, len(nodes))}
	inOrder, first := make([][]geom.Vec, 0, count), make([]int32, len(nodes)+1)
	for i, n := range nodes {
		if n.item >= 0 {
			inOrder = append(inOrder, shapes[n.item])
		}
		first[i+1] = int32(len(inOrder))
	}
	for i, n := range nodes {
		own := inOrder[first[i]:first[n.skip]]
		t.bounds[i], t.hubs[i] = turnedAround(own), hubOf(own)
	}
	return t
}

// hubsFirst returns the shapes, each starting at the corner that most others share.
func hubsFirst(count int, corners Corners) [][]geom.Vec {
	shapes, uses := make([][]geom.Vec, count), make(map[geom.Vec]int32, count)
	for i := range shapes {
		shapes[i] = corners(make([]geom.Vec, 0, 3), int32(i))
		for _, p := range shapes[i] {
			uses[p]++
		}
	}
	for i, shape := range shapes {
		most := slices.Index(shape, slices.MaxFunc(shape, func(p, q geom.Vec) int { return cmp.Compare(uses[p], uses[q]) }))
		shapes[i] = slices.Concat(shape[most:], shape[:most])
	}
	return shapes
}

// entriesByHub sets each large fan aside, in the order of its directions, so that it gets branches of its own.
func entriesByHub(shapes [][]geom.Vec, boxes []Box) []entry {
	const largeFan = 256
	spokes, whole := map[geom.Vec]int{}, Around()
	for i, shape := range shapes {
		spokes[shape[0]]++
		whole = whole.Union(boxes[i])
	}
	entries, aside, width := make([]entry, len(shapes)), map[geom.Vec]float64{}, whole.Size().Length()
	for i, shape := range shapes {
		centre := boxes[i].Centre()
		if at := shape[0]; spokes[at] >= largeFan {
			if _, known := aside[at]; !known {
				aside[at] = whole.Max.X + 8*width*float64(len(aside)+1)
			}
			d := shape[1].Sub(at)
			centre = geom.Vec{X: aside[at] + width*math.Atan2(d.Y, d.X)}
		}
		entries[i] = entry{[2]float64{centre.X, centre.Y}, int32(i)}
	}
	return entries
}

// turnedAround returns a box along the longest side of any of the shapes.
func turnedAround(shapes [][]geom.Vec) turnedBox {
	longest := geom.Vec{X: 1e-100}
	for _, shape := range shapes {
		for k, p := range shape[1:] {
			if side := p.Sub(shape[k]); side.Dot(side) > longest.Dot(longest) {
				longest = side
			}
		}
	}
	b := turnedBox{longest.Scale(1 / longest.Length()), Around()}
	for _, shape := range shapes {
		for _, p := range shape {
			p = b.turn(p)
			b.Box = b.Union(Box{p, p})
		}
	}
	b.Box = b.Grow(0x1p-44 * (b.Min.Length() + b.Max.Length())) // well above what turning rounds off
	return b
}

func (b *turnedBox) turn(p geom.Vec) geom.Vec { return geom.Vec{X: b.axis.Dot(p), Y: b.axis.Cross(p)} }

// near reports whether the segment from p to q may come within margin of the box.
func (b *turnedBox) near(p, q geom.Vec, margin float64) bool {
	p, q = b.turn(p), b.turn(q)
	d := q.Sub(p)
	return b.Grow(margin).Meets(Around(p, q)) &&
		math.Abs(d.Cross(b.Centre().Sub(p))) <= b.Grow(margin).Size().Dot(geom.Vec{X: math.Abs(d.Y), Y: math.Abs(d.X)})/2
}

func hubOf(shapes [][]geom.Vec) hub {
	at := shapes[0][0]
	if slices.ContainsFunc(shapes, func(shape []geom.Vec) bool { return shape[0] != at }) {
		return hub{}
	}
	h, first := hub{at: at}, geom.Vec{}
	for _, shape := range shapes {
		for _, p := range shape {
			length := p.Distance(at)
			if length == 0 {
				continue
			}
			direction := p.Sub(at).Scale(1 / length)
			switch {
			case h.shortest == 0:
				h, first = hub{at, direction, direction, length}, direction
			case direction.Dot(first) < 0.1:
				return hub{}
			case h.right.Cross(direction) < 0:
				h.right = direction
			case h.left.Cross(direction) > 0:
				h.left = direction
			}
			h.shortest = min(h.shortest, length)
		}
	}
	return h
}

// leaves reports whether the segment from the hub to p is more than margin clear of the shapes by the time that either ends.
func (h *hub) leaves(p geom.Vec, margin float64) bool {
	d := p.Sub(h.at)
	sine := margin * max(1, d.Length()/h.shortest) // the least allowed, times the length of d
	clearOf := func(edge geom.Vec) bool { return edge.Dot(d) < 0 || math.Abs(edge.Cross(d)) > sine }
	return h.shortest > 0 && (h.right.Cross(d) < 0 || h.left.Cross(d) > 0) && clearOf(h.right) && clearOf(h.left)
}

// misses reports whether the segment from a to b passes more than margin to one side of the shapes.
// Near the hub, that tells more than any box.
func (h *hub) misses(a, b geom.Vec, margin float64) bool {
	a, b = a.Sub(h.at), b.Sub(h.at)
	margin += 0x1p-44 * (math.Abs(a.X) + math.Abs(a.Y) + math.Abs(b.X) + math.Abs(b.Y))
	return h.right.Cross(a) < -margin && h.right.Cross(b) < -margin || h.left.Cross(a) > margin && h.left.Cross(b) > margin
}

// Bytes returns the memory of t, which may be nil.
func (t *Tight) Bytes() int {
	if t == nil {
		return 0
	}
	return len(t.nodes) * int(unsafe.Sizeof(node{})+unsafe.Sizeof(turnedBox{})+unsafe.Sizeof(hub{}))
}

// At appends the shapes that may hold p.
func (t *Tight) At(dst []int32, p geom.Vec) []int32 { return t.onSegment(dst, p, p, 0, false) }

// OnSegment appends the shapes that may come within margin of the segment from a to b, along both axes.
func (t *Tight) OnSegment(dst []int32, a, b geom.Vec, margin float64) []int32 {
	return t.onSegment(dst, a, b, margin, false)
}

// With parting, onSegment may leave out those that share an end with it and go another way from there.
func (t *Tight) onSegment(dst []int32, a, b geom.Vec, margin float64, parting bool) []int32 {
	bounds, reach := Around(a, b).Grow(margin), math.Sqrt2*margin
	for i := 0; i < len(t.nodes); {
		n, h := &t.nodes[i], &t.hubs[i]
		if !n.Meets(bounds) || h.misses(a, b, reach) || !t.bounds[i].near(a, b, reach) ||
			parting && (h.at == a && h.leaves(b, 2*margin) || h.at == b && h.leaves(a, 2*margin)) {
			i = int(n.skip)
			continue
		}
		if i++; n.item >= 0 {
			dst = append(dst, n.item)
		}
	}
	return dst
}
