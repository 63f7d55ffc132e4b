package floors

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Baked is [Walkable] for a baked surface, whose floors are one layer already. The floors at the two sides of
// a wall without thickness touch, and whoever read them would join them. So they are drawn back a little.
func Baked(s *navmesh.Surface, step float64) []mesh.Triangle {
	m := s.Floors()
	slit := slitTolerances * m.Tolerance()
	var ground []mesh.Triangle
	for i := range m.Len() {
		t := m.Triangle(i)
		left := Outline(t)
		for k := range t {
			if from, to := t[k], t[(k+1)%3]; isBarred(s, from, to, step) {
				edge := sideOf(Plan(from), Plan(to))
				_, left = left.split(func(p geom.Vec) float64 { return edge.depth(p) - slit }, 0)
			}
		}
		for k := 2; k < len(left); k++ {
			ground = append(ground, mesh.Triangle{On(t, left[0]), On(t, left[k-1]), On(t, left[k])})
		}
	}
	return conform(ground, Grain(m))
}

// slitTolerances is how far a floor is drawn back: clearly more than any rounding of a file.
const slitTolerances = 4

// isBarred reports whether there is ground within a step beyond an edge of a floor, but no way over to it.
func isBarred(s *navmesh.Surface, from, to mesh.Vec, step float64) bool {
	middle, aside := Lerp(from, to, 0.5), sideOf(Plan(from), Plan(to)).inward.Scale(2*s.Floors().Tolerance())
	start, onGround := s.Closest(mesh.Vec{X: middle.X + aside.X, Y: middle.Y, Z: middle.Z + aside.Y})
	beyond, found := s.Closest(mesh.Vec{X: middle.X - aside.X, Y: middle.Y, Z: middle.Z - aside.Y})
	return onGround && found && math.Abs(beyond.Y-middle.Y) <= step && s.Walk(start, beyond.Vec).Hit
}
