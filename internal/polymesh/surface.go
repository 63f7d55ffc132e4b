package polymesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// A Spot is a point of a polygon. It need not be a lattice point.
type Spot struct {
	Polygon int32
	At      geom.Vec // in lattice units
	Height  float64  // in world units
}

// A Surface is a mesh with what the navigation mesh over it adds, for those who cross its polygons themselves.
type Surface interface {
	Mesh() *Mesh
	// Height returns that of the ground at a spot, whose own height need only be near.
	// If the floor there has no other above or below it, Height returns that too, and otherwise the zero facet.
	Height(at Spot) (float64, Facet)
	// Trace appends the edges by which a straight line enters polygons, and returns the spot at which it ends.
	// Like the leg of a route, the line may touch walls. Trace reports false if one is in the way.
	Trace(dst []int32, from Spot, to mesh.Vec) (entries []int32, end Spot, ok bool)
	// MarkBranches adds to a route the points that tell which branches of forks it takes.
	MarkBranches(route []mesh.Vec) []mesh.Vec
}

// Shares reports whether a polygon of m has the same number, shape and neighbours in a mesh that is an edit away.
func (m *Mesh) Shares(other *Mesh, polygon int32) bool {
	tile := int(tileOf(polygon))
	return tile < len(other.Tiles) && m.Tiles[tile] == other.Tiles[tile]
}
