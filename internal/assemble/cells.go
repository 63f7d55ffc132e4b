package assemble

import (
	"iter"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Keep drops the cells that fail a test, with their links. It returns the new number of each cell, or none.
func (c *Cells) Keep(test func(cell int32) bool) []int32 {
	numbers, cells, links := nones(len(c.Cells)), c.Cells[:0], c.Links[:0]
	for old := range int32(len(numbers)) {
		if test(old) {
			numbers[old] = int32(len(cells))
			cells = append(cells, c.Cells[old])
		}
	}
	for _, link := range c.Links {
		if a, b := numbers[link[0]/3], numbers[link[1]/3]; a != none && b != none {
			links = append(links, [2]int32{3*a + link[0]%3, 3*b + link[1]%3})
		}
	}
	c.Cells, c.Links = cells, links
	return numbers
}

// Coarse yields the fewest triangles that cover the cells of each kind. It needs no Position or Names.
func (c *Cells) Coarse() iter.Seq2[polymesh.Kind, [3]geom.Vec] {
	return func(yield func(polymesh.Kind, [3]geom.Vec) bool) {
		f := c.fine()
		f.position = func(int32) mesh.Vec { return mesh.Vec{} }
		t := f.coarsen()
		for e := int32(0); int(e) < len(t.Origin); e += 3 {
			if t.Origin[e] != none && !yield(t.cells[e/3].Kind, [3]geom.Vec{t.From(e), t.From(e + 1), t.From(e + 2)}) {
				return
			}
		}
	}
}
