package mesh

import (
	"cmp"
	"slices"
	"unsafe"
)

const leafTriangles = 4

// A boxTree is a hierarchy of boxes around all triangles, for rays.
type boxTree struct {
	nodes []boxNode
	order []int32 // triangles, leaf after leaf
}

// A boxNode is a leaf with the triangles order[start:start+count], or has
// count 0 and two children, split along axis: the next node, and node start.
type boxNode struct {
	box
	start       int32
	count, axis uint8
}

// A treeBuilder keeps the triangles sorted along each axis, so that a split at the median needs no more sorting.
type treeBuilder struct {
	mesh      *Mesh
	centres   [3][]float64
	sorted    [3][]int32
	goesFirst []bool
	spare     []int32
	nodes     []boxNode
}

func (m *Mesh) newBoxTree() *boxTree {
	b := treeBuilder{mesh: m, goesFirst: make([]bool, m.Len())}
	for axis := range 3 {
		centres, sorted := make([]float64, m.Len()), make([]int32, m.Len())
		for i := range m.Len() {
			t := m.Triangle(i)
			centres[i] = t[0].array()[axis] + t[1].array()[axis] + t[2].array()[axis]
			sorted[i] = int32(i)
		}
		slices.SortFunc(sorted, func(i, j int32) int { return cmp.Compare(centres[i], centres[j]) })
		b.centres[axis], b.sorted[axis] = centres, sorted
	}
	b.add(0, m.Len())
	m.lateBytes.Add(int64(cap(b.nodes))*int64(unsafe.Sizeof(boxNode{})) + 4*int64(m.Len()))
	return &boxTree{b.nodes, b.sorted[0]}
}

func (b *treeBuilder) boxOf(triangle int32) box {
	t := b.mesh.Triangle(int(triangle))
	return t.box()
}

// add appends the branch for the triangles from start up to end, and returns its box.
func (b *treeBuilder) add(start, end int) box {
	at := len(b.nodes)
	b.nodes = append(b.nodes, boxNode{})
	var n boxNode
	if end-start <= leafTriangles {
		n = boxNode{b.boxOf(b.sorted[0][start]), int32(start), uint8(end - start), 0}
		for _, i := range b.sorted[0][start+1 : end] {
			n.box = n.union(b.boxOf(i))
		}
	} else {
		middle := (start + end) / 2
		n.axis = b.split(start, middle, end)
		n.box = b.add(start, middle)
		n.start = int32(len(b.nodes))
		n.box = n.union(b.add(middle, end))
	}
	b.nodes[at] = n
	return n.box
}

// split divides all three lists at the median of the axis along which the centres spread most.
func (b *treeBuilder) split(start, middle, end int) (axis uint8) {
	widest := 0.0
	for k, sorted := range b.sorted {
		if spread := b.centres[k][sorted[end-1]] - b.centres[k][sorted[start]]; spread > widest {
			axis, widest = uint8(k), spread
		}
	}
	for k := start; k < end; k++ {
		b.goesFirst[b.sorted[axis][k]] = k < middle
	}
	for _, sorted := range b.sorted {
		first, second := sorted[start:start], b.spare[:0]
		for _, i := range sorted[start:end] {
			if b.goesFirst[i] {
				first = append(first, i)
			} else {
				second = append(second, i)
			}
		}
		copy(sorted[middle:], second)
		b.spare = second
	}
	return axis
}
