package mesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// denseEntries is the number of entries beyond which a cell is not read through. No finer grid
// helps with the spokes of a fan or with copies of one triangle, so a [denseIndex] is asked instead.
const denseEntries = 1024

// A denseIndex holds the floors of the dense cells, without repeats.
type denseIndex struct {
	triangles []int32 // ascending
	tree      *boxtree.Tight
}

func (m *Mesh) newDenseIndex() *denseIndex {
	inDenseCell := make([]bool, m.Len())
	m.floors.markDense(inDenseCell)
	d, seen := &denseIndex{}, map[Triangle]bool{}
	for i, dense := range inDenseCell {
		if t := m.Triangle(i); dense && !seen[t] {
			seen[t] = true
			d.triangles = append(d.triangles, int32(i))
		}
	}
	d.tree = boxtree.NewTight(len(d.triangles), func(dst []geom.Vec, item int32) []geom.Vec {
		for _, p := range m.Triangle(int(d.triangles[item])) {
			dst = append(dst, p.plan())
		}
		return dst
	})
	m.lateBytes.Add(int64(4*cap(d.triangles) + d.tree.Bytes()))
	return d
}

func (g *grid) markDense(marks []bool) {
	for cell := range g.columns * g.rows {
		entries := g.entriesOf(cell)
		if finer := g.finer[cell]; finer != nil {
			finer.markDense(marks)
		} else if len(entries) > denseEntries {
			for _, e := range entries {
				marks[e.triangle] = true
			}
		}
	}
}

// at returns, in the buffer if they fit, the triangles that may hold (x, z), in their order.
func (d *denseIndex) at(buffer []int32, x, z float64) []int32 {
	items := d.tree.At(buffer[:0], geom.Vec{X: x, Y: z})
	slices.Sort(items)
	for i, item := range items {
		items[i] = d.triangles[item]
	}
	return items
}
