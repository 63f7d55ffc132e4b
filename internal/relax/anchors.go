package relax

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// anchors returns [Result.Anchors]. Coordinates cannot tell storeys apart, so it starts at the walls
// and forks, whose edges in the relaxed mesh are known, and walks over both meshes side by side.
func (g *ground) anchors(relaxed *polymesh.Mesh, edges map[int32]int32) []int32 {
	holder := slices.Repeat([]int32{none}, len(g.sides)/3) // by triangle: the polygon that holds its centre
	var reached []int32
	enter := func(s, polygon int32) { // the polygon holds the middle of the side
		if polygon != none {
			holder[s/3] = relaxed.Reach(polygon, g.middle(s), g.centre(s/3))
		}
		if holder[s/3] != none {
			reached = append(reached, s/3)
		}
	}
	for s := range int32(len(g.sides)) {
		if g.sides[s].twin == none && holder[s/3] == none {
			enter(s, polymesh.PolygonOf(edges[s]))
		}
	}
	for i := 0; i < len(reached); i++ {
		t := reached[i]
		for s := 3 * t; s < 3*t+3; s++ {
			if twin := g.sides[s].twin; twin != none && holder[twin/3] == none {
				enter(twin, relaxed.Reach(holder[t], g.centre(t), g.middle(s)))
			}
		}
	}
	anchors := slices.Repeat([]int32{none}, len(g.firstEdge))
	for polygon := range g.Polygons() {
		for e := range g.Sides(polygon) {
			if t := g.sideOn(e) / 3; anchors[polygon] == none && holder[t] != none {
				anchors[polygon] = relaxed.Reach(holder[t], g.centre(t), g.Centre(polygon))
			}
		}
	}
	return anchors
}

func (g *ground) middle(s int32) geom.Vec { return g.from(s).Lerp(g.from(planar.Next(s)), 0.5) }

func (g *ground) centre(t int32) geom.Vec {
	return g.from(3 * t).Add(g.from(3*t + 1)).Add(g.from(3*t + 2)).Scale(1.0 / 3)
}
