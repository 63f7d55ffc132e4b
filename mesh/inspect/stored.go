package inspect

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
)

// What the game's own tools leave is passed over: planes up to 0.14 off, and triangles that graze a leaf.
const (
	planeSlack = 0.25
	leafSlack  = 0.01
)

func widen(v []float32) mesh.Vec {
	return mesh.Vec{X: float64(v[0]), Y: float64(v[1]), Z: float64(v[2])}
}

func dot(a, b mesh.Vec) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// checkPlanes leaves the spheres' radii alone, since shipped zones have many that are too small.
func (c *checker) checkPlanes() {
	var planes, spheres group
	slack := planeSlack + 4*c.grain
	for i, t := range c.mesh.Triangles() {
		stored := &c.Stored.Triangles[i]
		normal, width := floors.Shape(t)
		facing, off := widen(stored.Plane[:]), 0.0
		for _, p := range t {
			off = max(off, math.Abs(dot(facing, p)-float64(stored.Plane[3])))
		}
		length := math.Sqrt(dot(facing, facing))
		if width > slack && !(dot(facing, normal) > 0 && off <= slack*length && !math.IsInf(length, 0)) {
			planes = append(planes, c.spotOn(i, floors.Outline(t).Area()))
		}
		if !(floors.Distance(widen(stored.Sphere[:]), floors.Middle(t)) <= slack) {
			spheres = append(spheres, c.spotOn(i, 0))
		}
	}
	c.report(planes, "wrong-plane", finding.Error, "triangle",
		"with a stored plane that does not fit, so the game gets heights wrong")
	c.report(spheres, "wrong-sphere", finding.Note, "triangle", "with a stored sphere that is off centre")
}

// A treeCheck collects the faults of a stored quadtree.
type treeCheck struct {
	*checker
	boxes, missing, extra, skipped, counts group
	mark                                   []int32 // by triangle: 1 + the last node that had it
	leaves                                 int
}

func (c *checker) checkTree() {
	t := &treeCheck{checker: c, mark: make([]int32, len(c.Stored.Triangles))}
	root := &c.Stored.Nodes[0]
	for i, floor := range c.floors.Triangles {
		if slices.ContainsFunc(floor[:],
			func(p mesh.Vec) bool { return !holds(root, p.X, p.Z) || !(p.Y <= float64(root.Max[1])) }) {
			t.missing = append(t.missing, spot{
				floors.Middle(floor), 0, fmt.Sprintf("triangle %d reaches out of the root", c.indices[i]),
				c.showTriangles("the floor", c.indices[i]),
			})
		}
	}
	t.branch(0)
	c.report(t.boxes, "tree-box", finding.Error, "node",
		"with a box that its children do not fill, so the game finds no ground there")
	c.report(t.missing, "tree-missing", finding.Error, "place",
		"where the stored tree lacks a floor, so the game finds no ground there")
	c.report(t.skipped, "tree-zero-count", finding.Error, "node",
		"with triangles but a count of 0, so the client cannot click there")
	c.report(t.extra, "tree-extra", finding.Note, "node", "listing a triangle that lies elsewhere")
	c.report(t.counts, "tree-count", finding.Note, "node", "with a wrong count")
	if stored := int(c.Stored.Leaves); stored != t.leaves {
		c.add(finding.Finding{
			Code:    "tree-leaves",
			Rank:    finding.Warning,
			Message: fmt.Sprintf("the tree says that it has %d leaves, but has %d", stored, t.leaves),
		})
	}
}

func holds(n *wm.Node, x, z float64) bool {
	return float64(n.Min[0]) <= x && x <= float64(n.Max[0]) && float64(n.Min[2]) <= z && z <= float64(n.Max[2])
}

// spotIn keeps to the mesh's bounds, since a damaged box may hold any number.
func (t *treeCheck) spotIn(index int32, label string, triangles ...int) spot {
	low, high := t.mesh.Bounds()
	n, at := &t.Stored.Nodes[index], floors.Lerp(low, high, 0.5)
	middle := floors.Lerp(widen(n.Min[:]), widen(n.Max[:]), 0.5)
	if floors.Distance(middle, at) <= floors.Distance(low, high) {
		at = middle
	}
	return spot{at: at, label: fmt.Sprint("node ", index, label), show: func() []finding.Shape {
		return []finding.Shape{t.box(index), t.triangles("the triangle", triangles...)}
	}}
}

// box returns the edges of a node's box, as far as that lies within the mesh's bounds.
func (t *treeCheck) box(index int32) finding.Shape {
	n := &t.Stored.Nodes[index]
	low, high := t.mesh.Bounds()
	corner := func(bits int) mesh.Vec {
		along := func(axis int, least, most float64) float64 {
			v := float64([2]float32{n.Min[axis], n.Max[axis]}[bits>>axis&1])
			if !(v > least) { // also if it is not a number
				return least
			}
			return min(v, most)
		}
		return mesh.Vec{X: along(0, low.X, high.X), Y: along(1, low.Y, high.Y), Z: along(2, low.Z, high.Z)}
	}
	var ends []mesh.Vec
	for bits := range 8 {
		for axis := range 3 {
			if bits>>axis&1 == 0 {
				ends = append(ends, corner(bits), corner(bits|1<<axis))
			}
		}
	}
	return t.shape(finding.Segments, "the node's box", ends...)
}

// branch checks a node and those below it, and returns the triangles that their leaves list.
func (t *treeCheck) branch(index int32) (listed []int32) {
	n := &t.Stored.Nodes[index]
	if n.IsLeaf() {
		t.leaf(index)
		return n.Triangles
	}
	var children []*wm.Node
	for _, child := range n.Children {
		if child != wm.NoChild {
			children, listed = append(children, &t.Stored.Nodes[child]), append(listed, t.branch(child)...)
		}
	}
	listed = slices.DeleteFunc(listed, func(i int32) bool {
		seen := t.mark[i] == index+1
		t.mark[i] = index + 1
		return seen
	})
	if t.leavesOutGround(n, children) {
		t.boxes = append(t.boxes, t.spotIn(index, ""))
	}
	if off := int(n.Count) - len(listed); n.Count == 0 && len(listed) > 0 {
		t.skipped = append(t.skipped, t.spotIn(index, ""))
	} else if max(off, -off) > 2+len(listed)/100 { // triangles that graze a box may or may not be counted
		t.counts = append(t.counts, t.spotIn(index, fmt.Sprintf(" says %d and holds %d", n.Count, len(listed))))
	}
	return listed
}

// leavesOutGround cuts n's box along its children's sides, and looks for floors in the parts that no child holds.
func (t *treeCheck) leavesOutGround(n *wm.Node, children []*wm.Node) bool {
	var cuts [3][]float64
	for _, axis := range [2]int{0, 2} {
		cuts[axis] = []float64{float64(n.Min[axis]), float64(n.Max[axis])}
		for _, child := range children {
			for _, v := range [2]float32{child.Min[axis], child.Max[axis]} {
				if n.Min[axis] < v && v < n.Max[axis] {
					cuts[axis] = append(cuts[axis], float64(v))
				}
			}
		}
		slices.Sort(cuts[axis])
	}
	for i, right := range cuts[0][1:] {
		for k, top := range cuts[2][1:] {
			left, bottom := cuts[0][i], cuts[2][k]
			if !slices.ContainsFunc(children,
				func(child *wm.Node) bool { return holds(child, (left+right)/2, (bottom+top)/2) }) &&
				t.floorIn(left, bottom, right, top, func(int) bool { return true }) >= 0 {
				return true
			}
		}
	}
	return false
}

// floorIn returns a wanted triangle that is a floor and reaches well into a box, or -1.
func (t *treeCheck) floorIn(left, bottom, right, top float64, wanted func(triangle int) bool) int {
	slack := leafSlack + t.grain
	left, bottom, right, top = left+slack, bottom+slack, right-slack, top-slack
	if left < right && bottom < top {
		for i := range t.floors.Over(floors.Polygon{
			{X: left, Y: bottom}, {X: left, Y: top}, {X: right, Y: top}, {X: right, Y: bottom},
		}) {
			if wanted(t.indices[i]) {
				return t.indices[i]
			}
		}
	}
	return -1
}

func (t *treeCheck) leaf(index int32) {
	t.leaves++
	n, stray := &t.Stored.Nodes[index], int32(-1)
	low, high := widen(n.Min[:]), widen(n.Max[:])
	for _, i := range n.Triangles {
		t.mark[i] = index + 1
		p := &t.mesh.Triangles()[i]
		if max(low.X-max(p[0].X, p[1].X, p[2].X), min(p[0].X, p[1].X, p[2].X)-high.X,
			low.Z-max(p[0].Z, p[1].Z, p[2].Z), min(p[0].Z, p[1].Z, p[2].Z)-high.Z) > leafSlack+t.grain {
			stray = i
		}
	}
	if stray >= 0 {
		t.extra = append(t.extra, t.spotIn(index, fmt.Sprint(" lists triangle ", stray), int(stray)))
	}
	if i := t.floorIn(low.X, low.Z, high.X, high.Z, func(i int) bool { return t.mark[i] != index+1 }); i >= 0 {
		t.missing = append(t.missing, spot{
			floors.Middle(t.mesh.Triangles()[i]), 0, fmt.Sprintf("node %d lacks triangle %d", index, i),
			func() []finding.Shape { return []finding.Shape{t.triangles("the floor", i), t.box(index)} },
		})
	}
}
