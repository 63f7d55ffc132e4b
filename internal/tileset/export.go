package tileset

import (
	"context"
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A Mark is what a filter knows of a polygon.
type Mark struct {
	Flags uint16
	Area  uint8
}

// Walkable is the mark of plain ground, as in RecastDemo.
var Walkable = Mark{Flags: 1}

// ExportOptions say what a tile set holds beside the polygons.
type ExportOptions struct {
	Agent       detour.Agent
	Marks       []Mark // by facet, for a ground with patches; otherwise all is Walkable
	Connections []detour.Connection
	// TileEdges is how many edges the polygons of a tile should have at most. 0 means a number that suits Detour.
	TileEdges int
}

// An exporter cuts the polygons of a mesh, which are the sources of its faces, until Detour can hold them.
type exporter struct {
	rings
	*polymesh.Mesh
	ExportOptions
	grid    grid
	bridges int // connections that stand for the branches of forks
	clipped int // polygons that have lost some of their heights
}

// Export returns the tiles of a navigation mesh. The notes say what Detour could not hold.
func Export(ctx context.Context, m *polymesh.Mesh, opts ExportOptions) (*detour.Set, []string, error) {
	x := &exporter{Mesh: m, ExportOptions: opts}
	x.Connections = append([]detour.Connection(nil), opts.Connections...)
	x.addPolygons()
	if len(x.faces) == 0 {
		return nil, nil, format.Unsupported("", "there is no ground to write")
	}
	// Detour joins portals within twice the climb, and that must not reach the next storey.
	x.Agent.Climb = min(x.Agent.Climb, 0.49*max(x.Agent.Height, x.Agent.Climb))
	if err := x.cutAll(ctx, x.cutForDetail); err != nil {
		return nil, nil, err
	}
	x.grid = x.chooseGrid()
	for _, cut := range []func(ring []int32) bool{x.cutAtBorder, x.cutForCorners} {
		if err := x.cutAll(ctx, cut); err != nil {
			return nil, nil, err
		}
	}
	set, err := x.makeTiles(ctx)
	if err != nil {
		return nil, nil, err
	}
	return set, x.notes(x.addConnections(set)), nil
}

func (x *exporter) notes(lostConnections int) (notes []string) {
	note := func(count int, text string) {
		if count > 0 {
			notes = append(notes, fmt.Sprintf("%s: %d", text, count))
		}
	}
	note(x.bridges, "Detour's edges have one neighbour, so where a ramp leaves a floor that goes on beneath it, "+
		"an off-mesh connection leads to one of them. Such places")
	note(x.clipped, "polygons with more changes of slope than Detour holds, whose smallest triangles are left out")
	note(lostConnections, "links that are left out, because Detour takes none that end beyond the next tile")
	return notes
}

func (x *exporter) addPolygons() {
	vertices, firsts := map[int32]int32{}, map[int32]int32{}
	var corners []int32
	for polygon := range x.Polygons() {
		corners = corners[:0]
		for _, e := range x.Edges(polygon) {
			if _, known := vertices[e.Vertex]; !known {
				vertices[e.Vertex] = x.addVertex(vertex{e.From(), x.Vertex(e.Vertex).Position})
			}
			corners = append(corners, vertices[e.Vertex])
		}
		firsts[polygon] = x.addFace(polygon, corners)
	}
	halfEdge := func(e int32) int32 { return firsts[polymesh.PolygonOf(e)] + int32(polymesh.SideOf(e)) }
	for e := range x.AllEdges() {
		for _, other := range x.Across(e) {
			a, b := halfEdge(e), halfEdge(other)
			switch {
			case other < e:
			case x.edges[a].twin == none && x.edges[b].twin == none:
				x.join(a, b)
			default:
				x.bridge(e, other)
			}
		}
	}
}

// bridge joins two edges of a fork by an off-mesh connection. Its ends are clear of the fork, where heights tell
// the branches apart.
func (x *exporter) bridge(a, b int32) {
	end := func(e int32) detour.Vec {
		from, to := x.Ends(e)
		polygon := polymesh.PolygonOf(e)
		at := from.Lerp(to, 0.5).Lerp(x.Centre(polygon), 0.25)
		return narrow(x.World(at, x.HeightAt(polygon, at)))
	}
	mark := x.markOf(polymesh.PolygonOf(a))
	x.Connections = append(x.Connections, detour.Connection{
		From: end(a), To: end(b), Radius: float32(x.Tolerance / x.Scale),
		Flags: mark.Flags, Area: mark.Area, TwoWay: true,
	})
	x.bridges++
}

func (x *exporter) markOf(polygon int32) Mark {
	if x.Marks == nil {
		return Walkable
	}
	first, _ := x.FacetsOf(x.Polygon(polygon).Layer)
	return x.Marks[first]
}

func narrow(p mesh.Vec) detour.Vec { return detour.Vec{float32(p.X), float32(p.Y), float32(p.Z)} }

// cutAll offers each face to cut, and again its parts, until that reports false.
func (x *exporter) cutAll(ctx context.Context, cut func(ring []int32) bool) error {
	var ring []int32
	for f := int32(0); int(f) < len(x.faces); {
		if len(x.faces) > detour.MaxPolygons {
			return format.OverLimit("", "there would be more polygons than the limit of %d", detour.MaxPolygons)
		}
		if ring = x.ring(ring[:0], f); !cut(ring) {
			f++
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
	}
	return nil
}

func (x *exporter) boundsOf(ring []int32) boxtree.Box {
	bounds := boxtree.Around()
	for _, e := range ring {
		bounds = bounds.Union(boxtree.Around(x.from(e)))
	}
	return bounds
}

func (x *exporter) sourceOf(ring []int32) int32 { return x.faces[x.edges[ring[0]].face].source }

func (x *exporter) cutForCorners(ring []int32) bool {
	if len(ring) <= detour.MaxCorners {
		return false
	}
	i, j := x.halving(ring)
	x.cut(ring, i, j)
	return true
}

// cutForDetail halves a face whose heights take too many triangles.
func (x *exporter) cutForDetail(ring []int32) bool {
	const (
		mostCorners = mostDetail * 2 / 3 // later cuts can add some
		tolerances  = 64                 // smaller faces are not worth it
	)
	bounds, axis := x.boundsOf(ring), 0
	if bounds.Size().Y > bounds.Size().X {
		axis = 1
	}
	if max(bounds.Size().X, bounds.Size().Y) < tolerances*x.Tolerance || cornersOf(x.piecesOf(ring)) <= mostCorners {
		return false
	}
	middle := bounds.Centre()
	x.cutAlong(ring, axis, math.Floor(*coordinate(&middle, axis))+0.25) // off the lattice, and off the borders
	return true
}

// cutAlong divides a face by a line that passes through it, and on which one coordinate is constant.
func (x *exporter) cutAlong(ring []int32, axis int, place float64) {
	beyond := func(p geom.Vec) float64 { return *coordinate(&p, axis) - place }
	for _, e := range ring {
		from, to := x.from(e), x.to(e)
		if beyond(from)*beyond(to) >= 0 {
			continue
		}
		at := from.Lerp(to, beyond(from)/(beyond(from)-beyond(to)))
		*coordinate(&at, axis) = place
		v := x.addVertex(vertex{at, x.World(at, x.HeightAt(x.sourceOf(ring), at))})
		twin, rest := x.edges[e].twin, x.insert(e, v)
		if twin != none {
			x.join(e, x.insert(twin, v))
			x.join(rest, twin)
		}
	}
	ring = x.ring(nil, x.edges[ring[0]].face)
	var leaves, returns int // the corners at which the ring leaves the low side, and comes back
	for i, e := range ring {
		switch {
		case beyond(x.from(e)) == 0 && beyond(x.to(e)) > 0:
			leaves = i
		case beyond(x.from(e)) > 0 && beyond(x.to(e)) == 0:
			returns = (i + 1) % len(ring)
		}
	}
	x.cut(ring, leaves, returns)
}
