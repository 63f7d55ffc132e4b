package bake

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// floors are a tile's share of a [Result].
type floors struct {
	parts  []part
	inside float64
}

// A part is a triangle of ground on a plate. It waits on the lattice, in less than half the memory.
type part struct {
	corners [3][2]int32
	face    int32
	alone   bool
}

func (c *cut) addFloor(patch int32, at [3]geom.Vec) {
	p := part{face: c.faces[patch].number, alone: !c.faces[patch].stacked}
	for k := range at {
		p.corners[k] = [2]int32{int32(at[k].X), int32(at[k].Y)}
	}
	c.floors.parts = append(c.floors.parts, p)
}

// collectFloors returns the triangles of all tiles, and fills in what a result says of them.
func (l *level) collectFloors(r *Result, tiles []*floors) []mesh.Triangle {
	count := 0
	for _, tile := range tiles {
		count += len(tile.parts)
	}
	triangles := make([]mesh.Triangle, 0, count)
	r.Sources, r.Alone = make([]int32, 0, count), make([]bool, 0, count)
	for _, tile := range tiles {
		r.Inside += tile.inside
		for _, p := range tile.parts {
			var t mesh.Triangle
			f := l.Facet(p.face)
			for k, at := range p.corners {
				t[(3-k)%3] = l.positionOn(p.face, &f, geom.Vec{X: float64(at[0]), Y: float64(at[1])})
			}
			if t.FacesUp() {
				triangles = append(triangles, t)
				r.Sources, r.Alone = append(r.Sources, l.faces[p.face].source), append(r.Alone, p.alone)
			}
		}
		tile.parts = nil
	}
	return triangles
}

// positionOn returns a point of a plate in the world. At a corner, that is the file's own.
func (l *level) positionOn(face int32, f *polymesh.Facet, at geom.Vec) mesh.Vec {
	if k := slices.Index(f.At[:], at); k >= 0 && int(face) < l.mesh.Len() {
		return l.mesh.Triangle(int(face))[(3-k)%3]
	}
	return l.World(at, f.HeightAt(at))
}
