package mesh

import "unsafe"

// A single is a triangle in float32, which is how game files store them.
type single [3]struct{ x, y, z float32 }

// toSingles returns nil if rounding would change any of the triangles.
func toSingles(triangles []Triangle) []single {
	if len(triangles) == 0 {
		return nil
	}
	singles := make([]single, len(triangles))
	for i := range triangles {
		for k, p := range &triangles[i] {
			s := &singles[i][k]
			s.x, s.y, s.z = float32(p.X), float32(p.Y), float32(p.Z)
			if (Vec{float64(s.x), float64(s.y), float64(s.z)}) != p {
				return nil
			}
		}
	}
	return singles
}

func (s *single) triangle() Triangle {
	return Triangle{
		{float64(s[0].x), float64(s[0].y), float64(s[0].z)},
		{float64(s[1].x), float64(s[1].y), float64(s[1].z)},
		{float64(s[2].x), float64(s[2].y), float64(s[2].z)},
	}
}

func (m *Mesh) widen() []Triangle {
	triangles := make([]Triangle, m.Len())
	for i := range triangles {
		triangles[i] = m.Triangle(i)
	}
	m.lateBytes.Add(int64(len(triangles)) * int64(unsafe.Sizeof(Triangle{})))
	return triangles
}

func (m *Mesh) floorAt(triangle int32, x, z float64) (height float64, ok bool) {
	if m.singles == nil {
		return m.triangles[triangle].floorAt(x, z)
	}
	// This is [Triangle.floorAt] for a point well clear of the edges, which needs neither exact tests nor clamping.
	s := &m.singles[triangle]
	w, doubt := weights(
		float64(s[0].x)-x, float64(s[0].z)-z,
		float64(s[1].x)-x, float64(s[1].z)-z,
		float64(s[2].x)-x, float64(s[2].z)-z)
	switch least := min(w.X, w.Y, w.Z); {
	case least < -doubt:
		return 0, false
	case least > wellAboveDoubt*doubt:
		return blend(w, float64(s[0].y), float64(s[1].y), float64(s[2].y)), true
	}
	exact := s.triangle()
	return exact.floorAt(x, z)
}
