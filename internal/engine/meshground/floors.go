package meshground

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// Floors returns the floors at p, highest first and in the buffer if they fit, and the one that p means.
// It looks at the triangles themselves, so it needs no surface.
func (m *Map) Floors(buffer []mesh.Floor, p engine.Point) (floors []mesh.Floor, meant mesh.Floor) {
	v := p.Vec()
	floors = m.FloorMesh().AppendFloors(buffer[:0], v.X, v.Z)
	if len(floors) == 0 || p.HasHeight() {
		floors = m.withNearMiss(floors, v)
	}
	for i, floor := range floors {
		if i == 0 || math.Abs(floor.Height-v.Y) < math.Abs(meant.Height-v.Y) {
			meant = floor
		}
	}
	return floors, meant
}

// IsGround reports whether the floor that [Map.Floors] gave for p is the one that it lies on.
func (m *Map) IsGround(p engine.Point, meant mesh.Floor) bool {
	return m.baked == nil || !navmesh.Internal.MeansNoGround(m.baked, p.Vec(), meant.Height)
}

// withNearMiss adds the floor that v means if v misses that by rounding.
func (m *Map) withNearMiss(floors []mesh.Floor, v mesh.Vec) []mesh.Floor {
	near, found := m.FloorMesh().ClosestNear(v)
	same := func(f mesh.Floor) bool { return math.Abs(f.Height-near.Height) <= m.FloorMesh().Tolerance() }
	if !found || slices.ContainsFunc(floors, same) {
		return floors
	}
	highestFirst := func(a, b mesh.Floor) int { return cmp.Compare(b.Height, a.Height) }
	at, _ := slices.BinarySearchFunc(floors, near, highestFirst)
	return slices.Insert(floors, at, near)
}
