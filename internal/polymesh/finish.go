package polymesh

import (
	"slices"
	"sync"
)

// Finish returns the mesh. The draft must not be used afterwards. The work of an edit goes with what it touches.
func (d *Draft) Finish() *Mesh {
	unused := d.closeGaps()
	added := d.findVertices(unused)
	if d.from == nil {
		d.labelComponents()
	} else {
		d.relabelComponents(added)
	}
	m := d.Mesh
	for _, tile := range d.copied {
		t := m.Tiles[tile]
		t.findDeadEnds(tile)
		m.summaries[tile] = t.summarize()
	}
	m.summarize()
	m.ranks = sync.OnceValue(m.rank)
	return &m
}

// closeGaps drops the removed polygons, moves the last of each tile into their slots, and returns
// the vertices that they had.
func (d *Draft) closeGaps() (vertices []int32) {
	slices.Sort(d.removed)
	for _, polygon := range d.removed {
		c := &d.components[d.Polygon(polygon).Component]
		c.area -= d.Area(polygon)
		c.polygons--
		for side, e := range d.Edges(polygon) {
			vertices = append(vertices, e.Vertex)
			d.ownEdge(EdgeOf(polygon, side)).Across = None
		}
	}
	for _, polygon := range slices.Backward(d.removed) {
		t := d.Tiles[tileOf(polygon)]
		last := polygon - slotOf(polygon) + int32(len(t.Polygons)-1)
		if last != polygon {
			d.movePolygon(last, polygon)
		}
		t.Polygons = t.Polygons[:len(t.Polygons)-1]
	}
	for i, polygon := range d.removed {
		if i == 0 || tileOf(polygon) != tileOf(d.removed[i-1]) {
			d.Tiles[tileOf(polygon)].pack()
		}
	}
	slices.Sort(vertices)
	return slices.Compact(vertices)
}

// movePolygon gives a polygon another slot of its tile, and tells all that refer to it.
func (d *Draft) movePolygon(from, to int32) {
	for e := range d.Sides(from) {
		renumber := func(reference *int32) {
			if PolygonOf(*reference) == from {
				*reference = EdgeOf(to, SideOf(*reference))
			}
		}
		for _, other := range d.Across(e) {
			d.own(tileOf(PolygonOf(other)))
			back := d.Across(other)
			for i := range back {
				renumber(&back[i])
			}
		}
		if v := d.Edge(e).Vertex; v >= 0 {
			vertex := d.ownVertex(v)
			renumber(&vertex.Edge)
			renumber(&vertex.Before)
		}
	}
	*d.Polygon(to) = *d.Polygon(from)
}

// pack drops the edges and forks that no polygon has.
func (t *Tile) pack() {
	count := 0
	for _, p := range t.Polygons {
		count += int(p.Sides)
	}
	edges, forks := make([]Edge, 0, count), []int32(nil)
	for slot := range t.Polygons {
		p := &t.Polygons[slot]
		own := t.Edges[p.First : p.First+uint16(p.Sides)]
		p.First = uint16(len(edges))
		for _, e := range own {
			if e.IsFork() {
				list := t.Forks[forkIndex(e.Across):]
				e.Across = forkIndex(int32(len(forks)))
				forks = append(forks, list[:1+list[0]]...)
			}
			edges = append(edges, e)
		}
	}
	t.Edges, t.Forks = edges, forks
}

// findVertices gives vertices to the new polygons, and to the edges that share one with them.
// It uses the unused ones first, and drops those that are left. It returns the new polygons of an edit.
func (d *Draft) findVertices(unused []int32) (added []int32) {
	var fan []int32
	for _, tile := range slices.Clone(d.copied) {
		for slot, p := range d.Tiles[tile].Polygons {
			if p.Component != None {
				continue
			}
			polygon := tile<<polygonBits | int32(slot)
			if d.from != nil {
				added = append(added, polygon)
			}
			for e := range d.Sides(polygon) {
				position := ^d.Edge(e).Vertex
				if position < 0 {
					continue
				}
				var v int32
				if len(unused) > 0 {
					v, unused = unused[0], unused[1:]
				} else {
					v = d.newVertex(tile)
				}
				fan = d.Fan(fan[:0], e)
				vertex := d.classify(fan)
				vertex.Position = d.positions[position]
				d.setVertex(v, vertex, fan)
			}
		}
		if d.from == nil { // appending has left room that no edit will use, since edits copy
			d.Tiles[tile].Vertices = slices.Clone(d.Tiles[tile].Vertices)
		}
	}
	for _, v := range slices.Backward(unused) {
		t := d.own(v >> vertexBits)
		if last := v>>vertexBits<<vertexBits | int32(len(t.Vertices)-1); last != v {
			d.setVertex(v, *d.Vertex(last), d.Fan(fan[:0], d.Vertex(last).Edge))
		}
		t.Vertices = t.Vertices[:len(t.Vertices)-1]
	}
	return added
}

func (d *Draft) setVertex(v int32, vertex Vertex, fan []int32) {
	*d.ownVertex(v) = vertex
	for _, e := range fan {
		d.ownEdge(e).Vertex = v
	}
}

// newVertex makes room for a vertex, in the given tile if it can.
func (d *Draft) newVertex(tile int32) int32 {
	hasRoom := func(t *Tile) bool { return len(t.Vertices) < 1<<vertexBits }
	if !hasRoom(d.Tiles[tile]) {
		tile = int32(slices.IndexFunc(d.Tiles, hasRoom))
	}
	if tile == None {
		tile = d.newTile()
	}
	t := d.own(tile)
	t.Vertices = append(t.Vertices, Vertex{})
	return tile<<vertexBits | int32(len(t.Vertices)-1)
}
