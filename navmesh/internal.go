package navmesh

import (
	"context"

	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Internal is for walkmap's own engines. Its methods are no part of the API, and any release may change them.
var Internal internals

type internals struct{}

func (internals) Linked(m *mesh.Mesh, poly *polymesh.Mesh) *Surface { return linked(m, poly) }

func (internals) Polymesh(s *Surface) polymesh.Surface { return polygons{s} }

// Spot returns p as a point of its surface's polymesh.
func (internals) Spot(p Place) polymesh.Spot {
	poly := p.surface.poly
	return polymesh.Spot{Polygon: p.polygon, At: poly.NearestIn(p.polygon, poly.Scaled(p.Vec)), Height: p.Y}
}

func (internals) Settle(s *Surface, p mesh.Vec, reach float64) (settled mesh.Vec, offEdge bool) {
	return s.settle(p, reach)
}

func (internals) Snap(s *Surface, p mesh.Vec, piece int) (place Place, otherStorey, ok bool) {
	return s.snap(p, piece)
}

func (internals) MeansNoGround(s *Surface, p mesh.Vec, height float64) bool {
	return s.meansNoGround(p, height)
}

func (internals) Redraw(ctx context.Context, s *Surface, low, high mesh.Vec, areas []Area) (*Surface, error) {
	return s.redraw(ctx, low, high, areas...)
}

// AreaInSolids returns the area of the floors that baking left out because they are inside closed solids.
func (internals) AreaInSolids(s *Surface) float64 {
	if s.baking == nil {
		return 0
	}
	return s.baking.inside
}

func (internals) Straight(x *Index, from, to mesh.Vec) (start, goal mesh.Vec, sure bool) {
	return x.straight(from, to)
}
