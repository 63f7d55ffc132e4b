// Package tileset turns Detour's tiles into a navigation mesh, and back.
//
// Nothing is stitched. Within a tile the polygons keep the neighbours that they name, and between
// tiles their portals are joined by Detour's own rule. Each polygon keeps its detail mesh, as a patch.
package tileset

import (
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/detour"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Linked is a navigation mesh whose facets are the triangles of [detour.Set.Floors], and what else its set has.
type Linked struct {
	Mesh          *polymesh.Mesh
	TriangleMarks []Mark
	Summary
}

// Faults are the places at which the navigation mesh has less than its tiles.
type Faults struct {
	Dropped  []mesh.Vec // polygons that face down, cross themselves, or have no area and no neighbour to join
	OneSided []mesh.Vec // edges that name a neighbour which does not name them
	// Open are the portals that lead to no tile at all. At the edge of a tile that is there, Recast leaves many.
	Open []mesh.Vec
}

type linker struct {
	rings
	*polymesh.Ground
	Faults
	set      *detour.Set
	marks    []Mark
	rounding float64 // how far the file's own numbers can put two points apart that are one, in lattice units
	portals  [2][]portal
	forks    [][2]int32
	cells    map[[2]int32]bool // that have a tile
}

// Link builds the navigation mesh of a valid set.
func Link(set *detour.Set) (*Linked, error) {
	l := newLinker(set)
	for i := range set.Tiles {
		l.addTile(int32(i))
	}
	l.Patches = append(l.Patches, int32(len(l.Triangles)))
	l.IndexFacets(nil)
	if err := l.joinPortals(); err != nil {
		return nil, err
	}
	l.mend()
	m, err := l.finish()
	summary := summarize(set)
	summary.Faults = l.Faults
	return &Linked{m, l.marks, summary}, err
}

func widen(p detour.Vec) mesh.Vec {
	return mesh.Vec{X: float64(p[0]), Y: float64(p[1]), Z: float64(p[2])}
}

func newLinker(set *detour.Set) *linker {
	g := &polymesh.Ground{Lattice: polymesh.Lattice{Scale: 1}}
	l := &linker{Ground: g, set: set, cells: map[[2]int32]bool{}}
	bounds, climb := boxtree.Around(), 0.0
	var vertices, points, polygons, corners, triangles int
	for i := range set.Tiles {
		t := &set.Tiles[i]
		for k := range len(t.Vertices) + len(t.DetailVertices) {
			bounds = bounds.Union(boxtree.Around(polymesh.Plan(widen(t.Point(k)))))
		}
		for k := range t.Polygons {
			corners += int(t.Polygons[k].Corners)
		}
		vertices += len(t.Vertices)
		points += len(t.Vertices) + len(t.DetailVertices)
		polygons += len(t.Polygons)
		triangles += len(t.DetailTriangles)
		climb = max(climb, float64(t.Agent.Climb))
		l.cells[[2]int32{t.X, t.Z}] = true
	}
	if points > 0 {
		// A vertex is its tile's corner plus a multiple of the cell size. Each step rounds, in both of two tiles.
		const lastPlaces = 4 * 0x1p-23
		reach := max(-bounds.Min.X, -bounds.Min.Y, bounds.Max.X, bounds.Max.Y)
		g.Lattice = polymesh.LatticeAround(bounds)
		l.rounding = min(max(lastPlaces*reach*g.Scale, polymesh.Rounding), planar.Reach>>12)
	}
	g.Tolerance, g.Gap = polymesh.Rounding, l.rounding
	g.Step = climb + g.Rise(polymesh.Rounding)
	withRoom := func(count int) int { return count + count/8 } // for cutting portals
	g.Points, g.Triangles = make([]polymesh.Point, 0, points), make([][3]int32, 0, triangles)
	g.Patches, l.marks = make([]int32, 0, polygons+1), make([]Mark, 0, triangles)
	l.vertices, l.edges = make([]vertex, 0, withRoom(vertices)), make([]halfEdge, 0, withRoom(corners))
	l.faces = make([]face, 0, withRoom(polygons))
	return l
}

func (l *linker) addTile(tile int32) {
	t := &l.set.Tiles[tile]
	firstVertex, firstPoint := int32(len(l.vertices)), int32(len(l.Points))
	for i := range len(t.Vertices) + len(t.DetailVertices) {
		position := widen(t.Point(i))
		at := l.Snap(position)
		l.addPoint(at, position.Y)
		if i < len(t.Vertices) {
			l.addVertex(vertex{at, position})
		}
	}
	welded := l.weldShortEdges(t, firstVertex)
	firstEdges := slices.Repeat([]int32{none}, len(t.Polygons))
	var floors [][3]int
	for i := range t.Polygons {
		p := &t.Polygons[i]
		if floors = t.AppendFloors(floors[:0], p); len(floors) == 0 {
			continue
		}
		var corners [detour.MaxCorners]int32
		for k, v := range p.Vertices[:p.Corners] {
			corners[(int(p.Corners)-k)%int(p.Corners)] = firstVertex + welded.Find(int32(v))
		}
		firstEdges[i] = l.addFace(int32(len(l.Patches)), corners[:p.Corners])
		l.addPatch(floors, firstPoint)
		for range floors {
			l.marks = append(l.marks, Mark{Flags: p.Flags, Area: p.Area})
		}
	}
	for i, first := range firstEdges {
		if first != none {
			l.addNeighbours(tile, i, firstEdges)
		}
	}
}

func (l *linker) addPoint(at geom.Vec, height float64) int32 {
	l.Points = append(l.Points, polymesh.Point{X: int32(at.X), Z: int32(at.Y), Height: height})
	return int32(len(l.Points) - 1)
}

func (l *linker) addPatch(floors [][3]int, firstPoint int32) {
	l.Patches = append(l.Patches, int32(len(l.Triangles)))
	for _, corners := range floors {
		facet := int32(len(l.Triangles))
		l.Triangles = append(l.Triangles,
			[3]int32{firstPoint + int32(corners[0]), firstPoint + int32(corners[2]), firstPoint + int32(corners[1])})
		// One that is flat on the lattice has no plane. A speck at its corner keeps its place in the numbering.
		if f := l.Facet(facet); planar.Turn(f.At[0], f.At[1], f.At[2]) <= 0 {
			l.Triangles[facet][1] = l.addPoint(f.At[0].Add(geom.Vec{X: 1}), f.Height[0])
			l.Triangles[facet][2] = l.addPoint(f.At[0].Add(geom.Vec{Y: 1}), f.Height[0])
		}
	}
}

// addNeighbours joins polygon i of a tile to the others there, and lists its portals.
func (l *linker) addNeighbours(tile int32, i int, firstEdges []int32) {
	t := &l.set.Tiles[tile]
	// A ring runs the other way round than Detour's polygon.
	edgeOf := func(polygon, k int) int32 { return firstEdges[polygon] + int32(int(t.Polygons[polygon].Corners)-1-k) }
	for k, neighbour := range t.Polygons[i].Neighbours[:t.Polygons[i].Corners] {
		e, other := edgeOf(i, k), int(neighbour)-1
		if neighbour >= detour.Portal {
			l.addPortal(tile, e, neighbour&0xff)
			continue
		}
		if neighbour == 0 || firstEdges[other] == none {
			continue
		}
		for n, back := range t.Polygons[other].Neighbours[:t.Polygons[other].Corners] {
			twin := edgeOf(other, n)
			isFree := l.edges[e].twin == none && l.edges[twin].twin == none
			if isFree && int(back)-1 == i && other != i && l.areReverses(e, twin) {
				l.join(e, twin)
			}
		}
		if l.edges[e].twin == none {
			l.OneSided = append(l.OneSided, l.middle(e))
		}
	}
}

func (l *linker) areReverses(a, b int32) bool { return l.from(a) == l.to(b) && l.to(a) == l.from(b) }

// middle returns that of a half-edge, in the world.
func (l *linker) middle(e int32) mesh.Vec {
	return l.World(l.from(e).Lerp(l.to(e), 0.5), (l.start(e).position.Y+l.start(l.edges[e].next).position.Y)/2)
}

// finish makes polygons of the faces, in an order that keeps neighbours together.
func (l *linker) finish() (*polymesh.Mesh, error) {
	order := make([]uint64, 0, len(l.faces))
	for i, f := range l.faces {
		if f.first != none {
			order = append(order, planar.ZOrder(l.from(f.first))<<32|uint64(i))
		}
	}
	slices.Sort(order)
	d := polymesh.NewDraft(l.Ground, 0)
	for i := range l.vertices {
		d.AddPosition(l.vertices[i].position)
	}
	edges := slices.Repeat([]int32{none}, len(l.edges))
	var ring, positions []int32
	var corners []geom.Vec
	for _, key := range order {
		if len(d.Tiles) == polymesh.MaxTiles {
			return nil, format.OverLimit("", "the polygons have more edges than a navigation mesh can number")
		}
		f := int32(uint32(key))
		ring, corners, positions = l.ring(ring[:0], f), corners[:0], positions[:0]
		for _, e := range ring {
			corners = append(corners, l.from(e))
			positions = append(positions, l.edges[e].vertex)
		}
		kind := polymesh.Kind{Layer: polymesh.Layer(l.faces[f].source), Cost: 1}
		polygon := d.Add(polymesh.Polygon{Kind: kind}, corners, positions)
		for side, e := range ring {
			edges[e] = polymesh.EdgeOf(polygon, side)
			// Of two vertices in one place, a portal may have moved only one.
			if twin := l.edges[e].twin; twin >= 0 && edges[twin] != none && l.areReverses(e, twin) {
				d.Join(edges[e], edges[twin])
			}
		}
	}
	var forks [][2]int32
	for _, link := range l.forks {
		if a, b := edges[link[0]], edges[link[1]]; a != none && b != none {
			forks = append(forks, [2]int32{a, b})
		}
	}
	d.Fork(forks)
	return d.Finish(), nil
}
