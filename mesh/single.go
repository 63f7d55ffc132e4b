package mesh

import (
	"math"
	"math/bits"
	"slices"
	"unsafe"
)

// A single is a position in float32, which is how game files store them.
type single struct{ x, y, z float32 }

func (s *single) vec() Vec { return Vec{float64(s.x), float64(s.y), float64(s.z)} }

// singles are triangles that share their corners, in a quarter of the memory of [Triangle] values.
type singles struct {
	corners [][3]int32 // by triangle
	points  []single   // in the order of their first use
}

// toSingles returns the zero value if rounding would change any of the triangles.
func toSingles(triangles []Triangle) singles {
	// Files list neighbours together, so a table of the latest points finds nearly all repeats, and stays in the cache.
	tableBits := min(15, 6+bits.Len(uint(len(triangles))))
	latest := make([]int32, 1<<tableBits)
	s := singles{make([][3]int32, len(triangles)), make([]single, 0, len(triangles))}
	for i := range triangles {
		for k, p := range &triangles[i] {
			point := single{float32(p.X), float32(p.Y), float32(p.Z)}
			if point.vec() != p {
				return singles{}
			}
			key := point.bits()
			slot := &latest[hash(key)>>(64-tableBits)]
			if len(s.points) == 0 || s.points[*slot].bits() != key {
				*slot = int32(len(s.points))
				s.points = append(s.points, point)
			}
			s.corners[i][k] = *slot
		}
	}
	s.points = slices.Clone(s.points)
	return s
}

// bits tells 0 from -0.
func (s *single) bits() [3]uint32 {
	return [3]uint32{math.Float32bits(s.x), math.Float32bits(s.y), math.Float32bits(s.z)}
}

// hash is Fibonacci hashing, whose top bits are the good ones.
func hash(key [3]uint32) (h uint64) {
	for _, word := range key {
		h = (h ^ uint64(word)) * 0x9e3779b97f4a7c15
	}
	return h
}

func (s *singles) isUsed() bool { return len(s.corners) > 0 }

func (s *singles) bytes() int {
	return len(s.corners)*int(unsafe.Sizeof([3]int32{})) + len(s.points)*int(unsafe.Sizeof(single{}))
}

func (s *singles) of(triangle int) (a, b, c *single) {
	corners := &s.corners[triangle]
	return &s.points[corners[0]], &s.points[corners[1]], &s.points[corners[2]]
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
	t := m.Triangle(int(triangle))
	return t.floorAt(x, z)
}
