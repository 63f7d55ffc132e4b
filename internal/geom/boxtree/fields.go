package boxtree

import "walkmap.example/walkmap/internal/flat"

// Fields stores t, or reads it in place. It was built from that many boxes.
func (t *Tree) Fields(c *flat.Codec, items int) {
	flat.Slice(c, &t.nodes)
	if c.Reading() {
		c.Check(isTree(t.nodes, items), "a tree of boxes is broken")
	}
}

// Fields stores t, or reads it in place. It was built from that many shapes.
func (t *Tight) Fields(c *flat.Codec, items int) {
	flat.Slice(c, &t.nodes)
	flat.Slice(c, &t.bounds)
	flat.Slice(c, &t.hubs)
	if c.Reading() {
		complete := len(t.bounds) == len(t.nodes) && len(t.hubs) == len(t.nodes)
		c.Check(complete && isTree(t.nodes, items), "a tree of shapes is broken")
	}
}

// isTree reports whether nodes have the shape that [build] gives to that many items, which depends on nothing else.
func isTree(nodes []node, items int) bool {
	if items == 0 {
		return len(nodes) == 0
	}
	var subtree func(self, count int) bool
	subtree = func(self, count int) bool {
		end := int(nodes[self].skip)
		if nodes[self].item != -1 || end <= self+1 || end > len(nodes) {
			return false
		}
		if count > leafItems {
			second := int(nodes[self+1].skip)
			return subtree(self+1, count/2) && second < end &&
				subtree(second, count-count/2) && int(nodes[second].skip) == end
		}
		for i := self + 1; i < end; i++ {
			if leaf := &nodes[i]; leaf.item < 0 || int(leaf.item) >= items || int(leaf.skip) != i+1 {
				return false
			}
		}
		return end == self+1+count
	}
	return len(nodes) > 0 && int(nodes[0].skip) == len(nodes) && subtree(0, items)
}
