package wm

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/triple"
)

// ClientHeadroom is how far above a character the game's client puts the ceiling of [File.GameHeight].
const ClientHeadroom = 20

// GameHeight finds the ground at (x, z) by the game's rule: descend the stored
// tree to one leaf, and take the first triangle listed there that faces up,
// holds the point and is not above ceiling. The height comes from the stored plane.
// On stacked floors that is the lowest index, not the highest floor.
//
// The game's server has no ceiling: pass +Inf. Unlike the game's, the inside
// test is exact, so there are no cracks between triangles. f must be as
// [Decode] or [Build] returns it.
func (f *File) GameHeight(x, z, ceiling float64) (height float64, triangle int, ok bool) {
	leaf := f.leafAt(float32(x), float32(z))
	if leaf == nil {
		return 0, 0, false
	}
	ceiling = min(ceiling, float64(f.Nodes[0].Max[1]))
	for _, i := range leaf.Triangles {
		t := &f.Triangles[i]
		normal := triple.Widen([3]float32(t.Plane[:3]))
		if normal[1] <= 0 {
			continue
		}
		y := (float64(t.Plane[3]) - normal[0]*x - normal[2]*z) / normal[1]
		if y <= ceiling && holds(t.plan(), geom.Vec{X: x, Y: z}) {
			return y, int(i), true
		}
	}
	return 0, 0, false
}

func (f *File) leafAt(x, z float32) *Node {
	n := &f.Nodes[0]
descend:
	for !n.IsLeaf() {
		for _, i := range n.Children {
			if i == NoChild {
				continue
			}
			if child := &f.Nodes[i]; child.Min[0] <= x && x <= child.Max[0] && child.Min[2] <= z && z <= child.Max[2] {
				n = child
				continue descend
			}
		}
		return nil
	}
	return n
}

// plan returns the corners seen from above.
func (t *Triangle) plan() (corners [3]geom.Vec) {
	for k := range corners {
		p := &t.Vertices[k].Position
		corners[k] = geom.Vec{X: float64(p[0]), Y: float64(p[2])}
	}
	return corners
}

func holds(t [3]geom.Vec, p geom.Vec) bool {
	turn := geom.Orient(t[0], t[1], t[2])
	return turn != 0 && geom.Orient(t[0], t[1], p) != -turn &&
		geom.Orient(t[1], t[2], p) != -turn && geom.Orient(t[2], t[0], p) != -turn
}
