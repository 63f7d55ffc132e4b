package wm

import (
	"fmt"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom/triple"
)

// validate checks what the game trusts blindly. Planes, boxes and inner counts
// are left alone: wrong ones give wrong answers, but endanger no reader.
func (f *File) validate() error {
	if err := model.CheckCount(len(f.Triangles)); err != nil {
		return err
	}
	for i := range f.Triangles {
		for k := range 3 {
			if err := model.CheckPosition(triple.Widen(f.Triangles[i].Vertices[k].Position),
				"triangle", i); err != nil {
				return err
			}
		}
	}
	if len(f.Nodes) == 0 {
		return format.Malformed("quadtree", "it has no root")
	}
	listed := 0
	for i := range f.Nodes {
		if err := f.validateNode(i); err != nil {
			return err
		}
		listed += len(f.Nodes[i].Triangles)
	}
	if err := checkTreeSize(len(f.Nodes), listed); err != nil {
		return err
	}
	return f.validateBranch(0, 0, make([]bool, len(f.Nodes)))
}

func checkTreeSize(nodes, listed int) error {
	switch {
	case nodes > MaxNodes:
		return format.OverLimit("quadtree", "it has %d nodes; the limit is %d", nodes, MaxNodes)
	case listed > MaxListed:
		return format.OverLimit("quadtree", "it lists more triangles than the limit of %d", MaxListed)
	}
	return nil
}

func nodePlace(i int) string { return fmt.Sprintf("node %d", i) }

func (f *File) validateNode(i int) error {
	n := &f.Nodes[i]
	if n.HasList != 0 && int(n.Count) != len(n.Triangles) || n.HasList == 0 && len(n.Triangles) > 0 {
		return format.Malformed(nodePlace(i), "count %d and flag %d do not fit a list of %d",
			n.Count, n.HasList, len(n.Triangles))
	}
	for _, t := range n.Triangles {
		if t < 0 || int(t) >= len(f.Triangles) {
			return format.Malformed(nodePlace(i), "it lists triangle %d, but there are %d", t, len(f.Triangles))
		}
	}
	if n.IsLeaf() {
		return nil
	}
	for _, child := range n.Children {
		switch {
		case child < NoChild || int(child) >= len(f.Nodes):
			return format.Malformed(nodePlace(i), "its child is node %d, but there are %d", child, len(f.Nodes))
		case child == 0:
			return format.Malformed(nodePlace(i), "its child is the root, which makes a cycle")
		}
	}
	return nil
}

func (f *File) validateBranch(i, depth int, seen []bool) error {
	switch {
	case seen[i]:
		return format.Malformed(nodePlace(i), "it is reached twice: the tree has a cycle or a shared branch")
	case depth > MaxDepth:
		return format.OverLimit(nodePlace(i), "the tree is deeper than the limit of %d", MaxDepth)
	}
	seen[i] = true
	if f.Nodes[i].IsLeaf() {
		return nil
	}
	for _, child := range f.Nodes[i].Children {
		if child == NoChild {
			continue
		}
		if err := f.validateBranch(int(child), depth+1, seen); err != nil {
			return err
		}
	}
	return nil
}
