package assemble

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Triangles is ground of one kind that needs no arrangement. Triangle t has the sides 3t, 3t+1 and 3t+2.
type Triangles struct {
	Count    int
	Links    [][2]int32 // pairs of sides that can be crossed
	From     func(side int32) geom.Vec
	Position func(side int32) mesh.Vec
}

// AddTo adds the triangles to a draft, with every wall as it is.
// It returns the draft's edge for each side that is a wall or part of a fork.
func (t *Triangles) AddTo(d *polymesh.Draft) map[int32]int32 {
	f := &fine{
		cells: make([]Cell, t.Count), links: t.Links, from: t.From, position: t.Position,
		line: func(int32) uint64 { return 0 },
	}
	for i := range f.cells {
		f.cells[i].Kind = polymesh.Kind{Layer: polymesh.TopLayer, Cost: 1}
	}
	for side := range int32(3 * t.Count) {
		f.pinned = append(f.pinned, side)
	}
	coarse := f.coarsen()
	coarse.merge(nil)
	edges := coarse.bySide(coarse.addTo(d))
	d.Fork(coarse.forksBetween(edges))
	return edges
}
