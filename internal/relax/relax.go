// Package relax makes a simpler navigation mesh that has all the ground of another, and a little more.
// No route is longer there, so its shortest routes are lower bounds, and it has a small share of the corners.
//
// It glues triangles on to the walls: each cuts off the tip of an obstacle, and the last fills a small hole. What else
// lies at that spot does not matter, since polygons join only through their edges. So storeys stay apart.
package relax

import (
	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const none = polymesh.None

// A Result is a relaxed mesh, and how it lies on the original. It has no costs, and heights only at its vertices.
type Result struct {
	Mesh *polymesh.Mesh
	// Anchors hold for each polygon of the original the relaxed one that its centre lies in. A sliver may have none.
	Anchors   []int32
	Tolerance float64 // the one that was used
}

// Relax replaces stretches of wall by chords that are shorter by no more than a tolerance, in lattice units.
// It fills the holes that are no more than 16 tolerances round. While more than some corners are left,
// it doubles the tolerance, up to the greatest.
func Relax(m *polymesh.Mesh, tolerance, greatest float64, corners int) Result {
	g := triangulate(m)
	o := g.outline()
	o.fill(tolerance)
	for tolerance < greatest && o.corners() > corners {
		tolerance = min(2*tolerance, greatest)
		o.fill(tolerance)
	}
	draft := polymesh.NewDraft(m.Ground, m.Radius)
	triangles := assemble.Triangles{Count: len(g.sides) / 3, Links: g.links, From: g.from, Position: g.position}
	edges := triangles.AddTo(draft)
	relaxed := draft.Finish()
	return Result{relaxed, g.anchors(relaxed, edges), tolerance}
}

// A ground is the original mesh as triangles, and then those that are glued on.
type ground struct {
	*polymesh.Mesh
	sides     []side // three for each triangle
	links     [][2]int32
	firstEdge []int32 // by polygon: its place in sideOf
	sideOf    []int32 // for each edge of the original
}

// A side is a half-edge of a triangle.
type side struct {
	x, z   int32 // where it starts
	vertex int32
	twin   int32 // none at a wall or a fork
}

func (g *ground) from(s int32) geom.Vec {
	return geom.Vec{X: float64(g.sides[s].x), Y: float64(g.sides[s].z)}
}

func (g *ground) to(s int32) geom.Vec { return g.from(planar.Next(s)) }

func (g *ground) position(s int32) mesh.Vec { return g.Vertex(g.sides[s].vertex).Position }

// sideOn returns the side that is an edge of the original.
func (g *ground) sideOn(e int32) int32 {
	return g.sideOf[int(g.firstEdge[polymesh.PolygonOf(e)])+polymesh.SideOf(e)]
}

func (g *ground) join(a, b int32) {
	g.sides[a].twin, g.sides[b].twin = b, a
	g.links = append(g.links, [2]int32{a, b})
}

// addTriangle returns the first side of a new triangle that has walls all round.
func (g *ground) addTriangle(corners ...side) int32 {
	for _, c := range corners {
		c.twin = none
		g.sides = append(g.sides, c)
	}
	return int32(len(g.sides) - 3)
}

func triangulate(m *polymesh.Mesh) *ground {
	g := &ground{Mesh: m, firstEdge: make([]int32, polymesh.PolygonAt(len(m.Tiles), 0))}
	for polygon := range m.Polygons() {
		g.addPolygon(polygon)
	}
	for e := range m.AllEdges() {
		for _, other := range m.Across(e) {
			switch {
			case other < e:
			case m.Edge(e).IsFork():
				g.links = append(g.links, [2]int32{g.sideOn(e), g.sideOn(other)})
			default:
				g.join(g.sideOn(e), g.sideOn(other))
			}
		}
	}
	return g
}

// addPolygon clips ears off a convex polygon, some of whose corners may lie in line.
func (g *ground) addPolygon(polygon int32) {
	// A rim is an edge of what is left: one of the polygon's own, or the twin of a side that is there already.
	type rim struct {
		*polymesh.Edge
		own, twin int32
	}
	g.firstEdge[polygon] = int32(len(g.sideOf))
	ring, edges := make([]rim, 0, polymesh.MaxSides), g.Edges(polygon)
	for i := range edges {
		ring = append(ring, rim{&edges[i], int32(len(g.sideOf)), none})
		g.sideOf = append(g.sideOf, none)
	}
	corner := func(r rim) side { return side{x: r.X, z: r.Z, vertex: r.Vertex} }
	attach := func(r rim, s int32) {
		if r.twin == none {
			g.sideOf[r.own] = s
		} else {
			g.join(s, r.twin)
		}
	}
	for i := 0; ; i = (i + 1) % len(ring) {
		tip := (i + 1) % len(ring)
		a, b, c, beyond := ring[i], ring[tip], ring[(i+2)%len(ring)], ring[(i+3)%len(ring)]
		leavesArea := planar.Turn(a.From(), c.From(), beyond.From()) > 0
		if len(ring) > 3 && (planar.Turn(a.From(), b.From(), c.From()) == 0 || !leavesArea) {
			continue
		}
		first := g.addTriangle(corner(a), corner(b), corner(c))
		attach(a, first)
		attach(b, first+1)
		if len(ring) == 3 {
			attach(c, first+2)
			return
		}
		ring[i].twin = first + 2
		ring = append(ring[:tip], ring[tip+1:]...)
	}
}
