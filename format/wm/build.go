package wm

import (
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/triple"
)

// The layout of the game's own trees, as inferred from its zones.
const (
	rootMargin = 10  // around the triangles, on all sides
	leafSide   = 256 // the longest side that a leaf may have
)

// maxBuiltDepth is reached at 131,072 units a side; beyond twice that, leaves grow.
// The tree is complete, so its size follows the extent of the mesh, not its triangles.
const maxBuiltDepth = 10

// Build makes a .WM of the triangles of m, in their order: it rounds positions to
// float32, and adds planes, spheres and a quadtree laid out like the game's own.
// If m has no normals at all, each vertex gets that of its triangle.
func Build(m *model.Model) (*File, error) {
	if err := m.Validate(); err != nil {
		return nil, err
	}
	f := &File{Triangles: make([]Triangle, len(m.Triangles))}
	hasNormals := m.HasNormals()
	for i, t := range m.Triangles {
		f.Triangles[i] = buildTriangle(t, hasNormals)
	}
	b := treeBuilder{file: f, plans: make([][3]geom.Vec, len(f.Triangles))}
	all := make([]int32, len(f.Triangles))
	for i := range all {
		all[i], b.plans[i] = int32(i), f.Triangles[i].plan()
	}
	root := f.rootBox()
	depth := 0
	for side := max(root.Max[0]-root.Min[0], root.Max[2]-root.Min[2]); side > leafSide &&
		depth < maxBuiltDepth; side /= 2 {
		depth++
	}
	f.Leaves = 1 << (2 * depth)
	f.Nodes = make([]Node, 0, (4*f.Leaves-1)/3)
	b.add(root, all, depth)
	if b.listed > MaxListed {
		return nil, format.OverLimit("quadtree", "its leaves would list more than %d triangles: is the scale right?",
			MaxListed)
	}
	return f, nil
}

func buildTriangle(from model.Triangle, hasNormals bool) Triangle {
	t := Triangle{Texture: from.Texture}
	var centre [3]float64
	for k, v := range from.Vertices {
		t.Vertices[k] = Vertex{Position: triple.Narrow(v.Position), Normal: v.Normal, UV: v.UV, UV2: v.UV2}
		from.Vertices[k].Position = triple.Widen(t.Vertices[k].Position)
		for axis, x := range from.Vertices[k].Position {
			centre[axis] += x / 3
		}
	}
	normal := triple.Narrow(from.Normal())
	copy(t.Plane[:], normal[:])
	// Taking d from the rounded normal and the centre leaves the least error at the corners.
	t.Plane[3] = float32(float64(normal[0])*centre[0] + float64(normal[1])*centre[1] + float64(normal[2])*centre[2])
	stored := triple.Narrow(centre)
	copy(t.Sphere[:], stored[:])
	for k, v := range from.Vertices {
		x, y, z := v.Position[0]-float64(stored[0]), v.Position[1]-float64(stored[1]), v.Position[2]-float64(stored[2])
		t.Sphere[3] = max(t.Sphere[3], float32(math.Sqrt(x*x+y*y+z*z)))
		if !hasNormals {
			t.Vertices[k].Normal = normal
		}
	}
	return t
}

func (f *File) rootBox() (root Node) {
	for i := range f.Triangles {
		for k, v := range &f.Triangles[i].Vertices {
			if i == 0 && k == 0 {
				root.Min, root.Max = v.Position, v.Position
			}
			for axis, x := range v.Position {
				root.Min[axis], root.Max[axis] = min(root.Min[axis], x), max(root.Max[axis], x)
			}
		}
	}
	for axis := range 3 {
		root.Min[axis] -= rootMargin
		root.Max[axis] += rootMargin
	}
	return root
}

type treeBuilder struct {
	file   *File
	plans  [][3]geom.Vec
	listed int
}

// add appends the branch with n's box, depth first, and returns its index.
func (b *treeBuilder) add(n Node, candidates []int32, depth int) int32 {
	var inside []int32
	for _, i := range candidates {
		if touches(&b.plans[i], &n) {
			inside = append(inside, i)
		}
	}
	index := int32(len(b.file.Nodes))
	n.Count, n.Children = int32(len(inside)), [4]int32{NoChild, NoChild, NoChild, NoChild}
	if depth == 0 && len(inside) > 0 {
		n.HasList, n.Triangles = 1, inside
		b.listed += len(inside)
	}
	b.file.Nodes = append(b.file.Nodes, n)
	if depth > 0 && b.listed <= MaxListed {
		for k, quarter := range n.quarters() {
			child := b.add(quarter, inside, depth-1)
			b.file.Nodes[index].Children[k] = child
		}
	}
	return index
}

// quarters returns the boxes of n's children, which go round from low X and Z.
func (n *Node) quarters() (boxes [4]Node) {
	// This form of the middle, in float32, gives the game's boxes to the bit.
	x := n.Min[0] + float32((n.Max[0]-n.Min[0])*0.5)
	z := n.Min[2] + float32((n.Max[2]-n.Min[2])*0.5)
	for k := range boxes {
		boxes[k] = Node{Min: n.Min, Max: n.Max}
	}
	boxes[0].Max[0], boxes[0].Max[2] = x, z
	boxes[1].Min[0], boxes[1].Max[2] = x, z
	boxes[2].Min[0], boxes[2].Min[2] = x, z
	boxes[3].Max[0], boxes[3].Min[2] = x, z
	return boxes
}

// touches reports exactly whether t meets n's box seen from above: whether no side of either separates them.
func touches(t *[3]geom.Vec, n *Node) bool {
	low := geom.Vec{X: float64(n.Min[0]), Y: float64(n.Min[2])}
	high := geom.Vec{X: float64(n.Max[0]), Y: float64(n.Max[2])}
	a, b, c := t[0], t[1], t[2]
	switch {
	case a.X < low.X && b.X < low.X && c.X < low.X, a.X > high.X && b.X > high.X && c.X > high.X,
		a.Y < low.Y && b.Y < low.Y && c.Y < low.Y, a.Y > high.Y && b.Y > high.Y && c.Y > high.Y:
		return false
	case low.X <= a.X && a.X <= high.X && low.Y <= a.Y && a.Y <= high.Y:
		return true
	case geom.Orient(a, b, c) < 0:
		b, c = c, b
	}
	return reachesLeft(a, b, low, high) && reachesLeft(b, c, low, high) && reachesLeft(c, a, low, high)
}

// reachesLeft reports whether a corner of the box is on or left of the line from a to b.
func reachesLeft(a, b, low, high geom.Vec) bool {
	corner := low
	if b.Y < a.Y {
		corner.X = high.X
	}
	if b.X > a.X {
		corner.Y = high.Y
	}
	return geom.Orient(a, b, corner) >= 0
}
