package mesh

// A single is a triangle in float32, which is how game files store them.
type single [3]struct{ x, y, z float32 }

// load fills t in place: returning a Triangle would copy it once more.
func (s *single) load(t *Triangle) {
	t[0].X, t[0].Y, t[0].Z = float64(s[0].x), float64(s[0].y), float64(s[0].z)
	t[1].X, t[1].Y, t[1].Z = float64(s[1].x), float64(s[1].y), float64(s[1].z)
	t[2].X, t[2].Y, t[2].Z = float64(s[2].x), float64(s[2].y), float64(s[2].z)
}

// toSingles returns nil if rounding would change any of the triangles.
func toSingles(triangles []Triangle) []single {
	singles := make([]single, len(triangles))
	var back Triangle
	for i := range triangles {
		for k, p := range &triangles[i] {
			s := &singles[i][k]
			s.x, s.y, s.z = float32(p.X), float32(p.Y), float32(p.Z)
		}
		if singles[i].load(&back); back != triangles[i] {
			return nil
		}
	}
	return singles
}

func (m *Mesh) floorAt(triangle int32, x, z float64) (height float64, ok bool) {
	if m.singles == nil {
		return m.triangles[triangle].floorAt(x, z)
	}
	var t Triangle
	m.singles[triangle].load(&t)
	return t.floorAt(x, z)
}
