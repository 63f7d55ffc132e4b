package mesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// packed is the number of entries beyond which a cell is not read through. No finer grid
// helps with the spokes of a fan or with copies of one triangle, so a [crowd] is asked instead.
const packed = 1024

// A crowd indexes the floors of the packed cells, without repeats.
type crowd struct {
	triangles []int32 // ascending
	tree      *boxtree.Tight
}

func (m *Mesh) newCrowd() *crowd {
	inCrowd := make([]bool, len(m.triangles))
	m.floors.markPacked(inCrowd)
	c, seen := &crowd{}, map[Triangle]bool{}
	corners := func(dst []geom.Vec, item int32) []geom.Vec {
		for _, p := range &m.triangles[c.triangles[item]] {
			dst = append(dst, geom.Vec{X: p.X, Y: p.Z})
		}
		return dst
	}
	for i, t := range m.triangles {
		if inCrowd[i] && !seen[t] {
			seen[t], c.triangles = true, append(c.triangles, int32(i))
		}
	}
	c.tree = boxtree.NewTight(len(c.triangles), corners)
	return c
}

func (g *grid) markPacked(marks []bool) {
	for cell := range g.columns * g.rows {
		if finer := g.finer[cell]; finer != nil {
			finer.markPacked(marks)
		} else if entries := g.entries[g.starts[cell]:g.starts[cell+1]]; len(entries) > packed {
			for _, e := range entries {
				marks[e.triangle] = true
			}
		}
	}
}

// at returns, in the buffer if they fit, the triangles that may hold (x, z), in their order.
func (c *crowd) at(buffer []int32, x, z float64) []int32 {
	items := c.tree.At(buffer[:0], geom.Vec{X: x, Y: z})
	slices.Sort(items)
	for i, item := range items {
		items[i] = c.triangles[item]
	}
	return items
}
