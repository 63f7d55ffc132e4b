package meshground

import (
	"context"

	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Bake takes the mesh as raw geometry, and makes its surface now. It must come before any other use of m.
func (m *Map) Bake(opts navmesh.BakeOptions) (*navmesh.Surface, error) {
	m.baking = &opts
	baked, err := m.Stitched(context.Background())
	m.baked = baked
	return baked, err
}

// Navmesh returns the polygons of s.
func (s *Surface) Navmesh() *navmesh.Surface { return s.nav }

// FloorMesh returns the triangles that give heights: the mesh, or what baking has left of it.
func (m *Map) FloorMesh() *mesh.Mesh {
	if m.baked != nil {
		return m.baked.Floors()
	}
	return m.mesh
}

// SourceOf returns the mesh's triangle that one of [Map.FloorMesh] is part of.
func (m *Map) SourceOf(floor int) int {
	if m.baked != nil {
		return m.baked.SourceOf(floor)
	}
	return floor
}
