package detour

import (
	"cmp"
	"math"
	"slices"
)

type box struct{ low, high Vec }

func emptyBox() box {
	const far = math.MaxFloat32
	return box{Vec{far, far, far}, Vec{-far, -far, -far}}
}

func (b *box) add(points ...Vec) {
	for _, p := range points {
		for axis, v := range p {
			b.low[axis], b.high[axis] = min(b.low[axis], v), max(b.high[axis], v)
		}
	}
}

func (t *Tile) bounds() box {
	b := emptyBox()
	b.add(t.Vertices...)
	b.add(t.DetailVertices...)
	if b == emptyBox() {
		return box{}
	}
	return b
}

// A node is dtBVNode. A leaf has the index of its polygon; any other has minus the number of nodes in its subtree.
type node struct {
	Low, High [3]uint16
	Index     int32
}

// A tree is the hierarchy of boxes by which Detour finds the polygons of a tile, depth first.
type tree struct {
	nodes []node
	steps float32 // in a unit of length
}

func newTree(t *Tile, bounds box) *tree {
	const across = 65_000 // a query adds a step or two, and must still fit 16 bits
	size := max(bounds.high[0]-bounds.low[0], bounds.high[1]-bounds.low[1], bounds.high[2]-bounds.low[2], 1e-9)
	tr, leaves := &tree{steps: across / size}, make([]node, len(t.Polygons))
	for i := range t.Polygons {
		p, b := &t.Polygons[i], emptyBox()
		for _, v := range p.Vertices[:p.Corners] {
			b.add(t.Vertices[v])
		}
		if d := p.Detail; d.Vertices > 0 {
			b.add(t.DetailVertices[d.FirstVertex:][:d.Vertices]...)
		}
		leaves[i].Index = int32(i)
		for axis, origin := range bounds.low {
			leaves[i].Low[axis] = uint16((b.low[axis] - origin) * tr.steps)
			leaves[i].High[axis] = uint16((b.high[axis]-origin)*tr.steps) + 1
		}
	}
	tr.add(leaves)
	return tr
}

// add appends the subtree of some leaves, which it halves along their longest axis.
func (tr *tree) add(leaves []node) {
	if len(leaves) <= 1 {
		tr.nodes = append(tr.nodes, leaves...)
		return
	}
	whole, longest := leaves[0], 0
	for axis := range whole.Low {
		for _, leaf := range leaves {
			whole.Low[axis] = min(whole.Low[axis], leaf.Low[axis])
			whole.High[axis] = max(whole.High[axis], leaf.High[axis])
		}
		if whole.High[axis]-whole.Low[axis] > whole.High[longest]-whole.Low[longest] {
			longest = axis
		}
	}
	whole.Index = int32(1 - 2*len(leaves))
	tr.nodes = append(tr.nodes, whole)
	slices.SortFunc(leaves, func(a, b node) int {
		return cmp.Or(cmp.Compare(a.Low[longest], b.Low[longest]), cmp.Compare(a.Index, b.Index))
	})
	tr.add(leaves[:len(leaves)/2])
	tr.add(leaves[len(leaves)/2:])
}
