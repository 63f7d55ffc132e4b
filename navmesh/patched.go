package navmesh

import (
	"context"

	"walkmap.example/walkmap/internal/carve"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/internal/stitch"
	"walkmap.example/walkmap/mesh"
)

// linked returns the surface of polygons that came with their neighbours, as Detour's do, and whose
// facets are the triangles of m. It takes poly over.
func linked(m *mesh.Mesh, poly *polymesh.Mesh) *Surface {
	poly.Tolerance = max(m.Tolerance()*poly.Scale, rounding)
	src := &source{mesh: m, tileSize: stitch.TileSize, alone: make([]bool, m.Len()), firstStrip: m.Len()}
	s := (&Surface{source: src}).derive(poly)
	s.whole, s.built = s, s
	s.findBranchings()
	s.findPatchHints()
	return s
}

func (s *Surface) hasPatches() bool { return len(s.poly.Patches) > 0 }

// findPatchHints needs no search, and serves all storeys: a polygon's layer says which triangles it lies on.
func (s *Surface) findPatchHints() {
	s.hints = make([]int32, s.mesh.Len())
	for i := range s.hints {
		s.hints[i] = none
	}
	for polygon := range s.poly.Polygons() {
		for i, end := s.poly.FacetsOf(s.poly.Polygon(polygon).Layer); i < end; i++ {
			s.hints[i] = polygon
		}
	}
}

// onOtherPatch reports whether the steps from a triangle's hint have led off its patch, perhaps to another storey.
func (s *Surface) onOtherPatch(polygon int32, triangle int) bool {
	if !s.hasPatches() {
		return false
	}
	first, end := s.poly.FacetsOf(s.poly.Polygon(polygon).Layer)
	return triangle < int(first) || triangle >= int(end)
}

// repriced gives each patch the cost of its largest triangle. What that takes away still counts in choosing a storey.
func (s *Surface) repriced(ctx context.Context, costs []float32) (*Surface, error) {
	poly, err := carve.Reprice(ctx, s.whole.poly, func(l polymesh.Layer) float32 {
		return costs[s.poly.LargestFacet(l)]
	})
	if err != nil {
		return nil, err
	}
	repriced := s.derive(poly)
	repriced.built = repriced
	repriced.findPatchHints()
	return repriced, nil
}
