package navmesh

import (
	"iter"

	"walkmap.example/walkmap/mesh"
)

// Strips yields the triangles that stitching laid over cracks. They face up, and overlap both banks a little.
func (s *Surface) Strips() iter.Seq[mesh.Triangle] {
	return func(yield func(mesh.Triangle) bool) {
		for _, f := range s.facets {
			if f.source == none && !yield(mesh.Triangle{s.world(f.at[0], f.height[0]), s.world(f.at[2], f.height[2]), s.world(f.at[1], f.height[1])}) {
				return
			}
		}
	}
}
