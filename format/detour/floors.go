package detour

import "walkmap.example/walkmap/format/model"

// Point returns a position by a number that counts the tile's vertices first, and then its detail vertices.
func (t *Tile) Point(i int) Vec {
	if i < len(t.Vertices) {
		return t.Vertices[i]
	}
	return t.DetailVertices[i-len(t.Vertices)]
}

// AppendFloors appends the triangles that give a polygon its heights, as numbers for [Tile.Point].
// They are the detail triangles that face up. Where those leave a hole, they are a fan of the polygon's own corners.
// A polygon whose flags are 0 passes no filter, and has none.
func (t *Tile) AppendFloors(dst [][3]int, p *Polygon) [][3]int {
	if p.Flags == 0 {
		return dst
	}
	first, covered, whole := len(dst), 0.0, 0.0
	for _, detail := range t.DetailTriangles[p.Detail.FirstTriangle:][:p.Detail.Triangles] {
		var corners [3]int
		for k, index := range detail.Corners {
			if index < p.Corners {
				corners[k] = int(p.Vertices[index])
			} else {
				corners[k] = len(t.Vertices) + int(p.Detail.FirstVertex) + int(index-p.Corners)
			}
		}
		if area := t.twiceArea(corners); area > 0 {
			dst = append(dst, corners)
			covered += area
		}
	}
	fan := func(k uint8) [3]int { return [3]int{int(p.Vertices[0]), int(p.Vertices[k-1]), int(p.Vertices[k])} }
	for k := uint8(2); k < p.Corners; k++ {
		whole += t.twiceArea(fan(k))
	}
	const enough = 0.95 // rounding takes a few hundredths from a thin polygon far from the origin
	if len(dst) > first && covered >= enough*whole {
		return dst
	}
	dst = dst[:first]
	for k := uint8(2); k < p.Corners; k++ {
		dst = append(dst, fan(k))
	}
	return dst
}

// twiceArea is seen from above, and positive for a triangle that faces up.
func (t *Tile) twiceArea(corners [3]int) float64 {
	a, b, c := t.Point(corners[0]), t.Point(corners[1]), t.Point(corners[2])
	from := func(p Vec, axis int) float64 { return float64(p[axis]) - float64(a[axis]) }
	return float64(from(b, 2)*from(c, 0)) - float64(from(b, 0)*from(c, 2)) // the conversions forbid fusing
}

// Floors yields the triangles of [Tile.AppendFloors] for all polygons in order, each with its polygon.
func (s *Set) Floors(yield func([3][3]float64, *Polygon) bool) {
	var floors [][3]int
	for i := range s.Tiles {
		t := &s.Tiles[i]
		for k := range t.Polygons {
			floors = t.AppendFloors(floors[:0], &t.Polygons[k])
			for _, corners := range floors {
				var triangle [3][3]float64
				for n, corner := range corners {
					p := t.Point(corner)
					triangle[n] = [3]float64{float64(p[0]), float64(p[1]), float64(p[2])}
				}
				if !yield(triangle, &t.Polygons[k]) {
					return
				}
			}
		}
	}
}

// Model returns the triangles of [Set.Floors], with their area as their texture index.
func (s *Set) Model() *model.Model {
	m := &model.Model{}
	for corners, p := range s.Floors {
		t := model.Triangle{Texture: int32(p.Area)}
		for k := range corners {
			t.Vertices[k].Position = corners[k]
		}
		m.Triangles = append(m.Triangles, t)
	}
	return m
}
