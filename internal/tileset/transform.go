package tileset

import "walkmap.example/walkmap/format/detour"

// Scale multiplies all the lengths of a set.
func Scale(set *detour.Set, factor float64) {
	scale := func(values ...*float32) {
		for _, v := range values {
			*v = float32(float64(*v) * factor)
		}
	}
	eachPosition(set, func(p *detour.Vec) { scale(&p[0], &p[1], &p[2]) })
	scale(&set.TileWidth, &set.TileDepth)
	for i := range set.Tiles {
		t := &set.Tiles[i]
		scale(&t.Agent.Height, &t.Agent.Radius, &t.Agent.Climb)
		for k := range t.Connections {
			scale(&t.Connections[k].Radius)
		}
	}
}

// Mirror negates Z in a valid set. Its polygons still face up.
func Mirror(set *detour.Set) {
	eachPosition(set, func(p *detour.Vec) { p[2] = 0 - p[2] }) // 0-x, unlike -x, is never -0
	for i := range set.Tiles {
		t := &set.Tiles[i]
		t.Z = -1 - t.Z
		for k := range t.Polygons {
			reverse(t, &t.Polygons[k])
		}
	}
}

// reverse gives a mirrored polygon its winding back.
func reverse(t *detour.Tile, p *detour.Polygon) {
	old, count := *p, p.Corners
	for k := range count {
		p.Vertices[k], p.Neighbours[k] = old.Vertices[(count-k)%count], old.Neighbours[count-1-k]
		if p.Neighbours[k] == detour.Portal|detour.PlusZ || p.Neighbours[k] == detour.Portal|detour.MinusZ {
			p.Neighbours[k] ^= detour.PlusZ ^ detour.MinusZ
		}
	}
	triangles := t.DetailTriangles[p.Detail.FirstTriangle:][:p.Detail.Triangles]
	for i, triangle := range triangles {
		for k, index := range triangle.Corners {
			if index < count {
				index = (count - index) % count
			}
			triangles[i].Corners[(3-k)%3] = index
		}
		triangles[i].Edges = triangle.Edges&0b11<<4 | triangle.Edges&0b1100 | triangle.Edges>>4&0b11
	}
}

func eachPosition(set *detour.Set, change func(*detour.Vec)) {
	change(&set.Origin)
	for i := range set.Tiles {
		t := &set.Tiles[i]
		for _, list := range [][]detour.Vec{t.Vertices, t.DetailVertices} {
			for k := range list {
				change(&list[k])
			}
		}
		for k := range t.Connections {
			change(&t.Connections[k].From)
			change(&t.Connections[k].To)
		}
	}
}
