package navmesh

import (
	"math"

	"walkmap.example/walkmap/mesh"
)

// meansNoGround reports whether p, whose nearest ground has the given height, rather lies on a floor that baking
// has taken away, such as a bed under a low ceiling. It is then blocked, and not sent to another storey.
func (s *Surface) meansNoGround(p mesh.Vec, height float64) bool {
	if s.baking == nil || !hasHeight(p) || math.Abs(height-p.Y) <= s.poly.Step {
		return false
	}
	raw, found := s.baking.raw.Closest(p)
	return found && math.Abs(raw.Height-p.Y) <= s.poly.Step && math.Abs(raw.Height-height) > s.poly.Step
}
