package bake

import (
	"slices"

	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// floors are a tile's share of a [Result].
type floors struct {
	triangles []mesh.Triangle
	sources   []int32
	alone     []bool
	inside    float64
}

// floors returns the ground in the tile's window as triangles: whole faces, and what is left of the others.
func (c *cut) floors() floors {
	found := floors{inside: c.inside}
	add := func(patch int32, at [3]geom.Vec) {
		t := mesh.Triangle{c.positionOn(patch, at[0]), c.positionOn(patch, at[2]), c.positionOn(patch, at[1])}
		if f := &c.faces[patch]; t.FacesUp() {
			found.triangles = append(found.triangles, t)
			found.sources = append(found.sources, c.level.faces[f.number].source)
			found.alone = append(found.alone, !f.stacked)
		}
	}
	for patch := range c.faces {
		f := &c.faces[patch]
		f.trimmed = f.trimmed || !c.level.bears(f.number) || c.tile.Window.Union(f.Bounds()) != c.tile.Window
		if !f.trimmed {
			add(int32(patch), f.At)
		}
	}
	rest := assemble.Cells{Plan: c.Plan, Cells: slices.Clone(c.Cells.Cells), Links: slices.Clone(c.Links)}
	for i, s := range c.stands {
		rest.Cells[i].Kind = polymesh.Kind{Layer: polymesh.Layer(s.top)}
	}
	rest.Keep(func(cell int32) bool {
		return c.faces[c.stands[cell].top].trimmed && c.isInWindow(c.Cells.Cells[cell].Triangle)
	})
	for kind, at := range rest.Coarse() {
		add(int32(kind.Layer), at)
	}
	return found
}
