package meshground

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Polymesh returns the polygons of s.
func (s *Surface) Polymesh() polymesh.Surface { return s.nav.Polymesh() }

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
