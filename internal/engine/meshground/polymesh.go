package meshground

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Polymesh returns the polygons of s.
func (s *Surface) Polymesh() polymesh.Surface { return navmesh.Internal.Polymesh(s.nav) }

// PointOf returns a point of the polygons in the form that the map's points have.
func (s *Surface) PointOf(v mesh.Vec) engine.Point { return s.pointOf(v) }

// HasCosts reports whether some ground may cost more or less than its length.
func (s *Surface) HasCosts() bool { return s.leastFactor > 0 }

// WithoutIndex returns the same ground, whose routes always come from the search.
func (s *Surface) WithoutIndex() *Surface {
	plain := *s
	plain.index = nil
	return &plain
}

// WithoutCosts returns the same ground, on which routes are the shortest whatever they cost.
func (s *Surface) WithoutCosts() *Surface {
	plain := s.WithoutIndex()
	plain.leastFactor = 0
	return plain
}

// Tolerance returns how far a point that was stored or printed may miss the ground, seen from above.
func (s *Surface) Tolerance() float64 {
	m := s.Polymesh().Mesh()
	return (m.Tolerance + polymesh.Rounding) / m.Scale
}
