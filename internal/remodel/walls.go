package remodel

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
)

// HasWallsOnFloors reports whether a mesh seems to be raw geometry: some upright triangle, not itself a floor,
// rises by more than a step from a floor that goes on at both its sides.
func HasWallsOnFloors(m *mesh.Mesh, step float64) bool {
	const (
		mostTries = 512 // a level has many such walls, and loading is not to wait for the search
		lean      = 0.1 // the most that the normal of an upright triangle points up or down
	)
	var floors [2][]mesh.Floor
	var upright []int32
	for i := range m.Len() {
		if across, up := normalOf(m.Triangle(i)); up*up < lean*lean*across.Dot(across) && !m.IsFloor(i) {
			upright = append(upright, int32(i))
		}
	}
	for n := 0; n < len(upright); n += 1 + len(upright)/mostTries {
		t := m.Triangle(int(upright[n]))
		low, high := min(t[0].Y, t[1].Y, t[2].Y), max(t[0].Y, t[1].Y, t[2].Y)
		normal, _ := normalOf(t)
		near := lean * (high - low)
		middle := geom.Vec{X: t[0].X + t[1].X + t[2].X, Y: t[0].Z + t[1].Z + t[2].Z}.Scale(1.0 / 3)
		for side, way := range [2]float64{-1, 1} {
			p := middle.Add(normal.Scale(way * near / normal.Length()))
			floors[side] = m.AppendFloors(floors[side][:0], p.X, p.Y)
		}
		for _, floor := range floors[0] {
			goesOn := func(other mesh.Floor) bool { return math.Abs(other.Height-floor.Height) <= near }
			standsOn := floor.Height >= low-near && floor.Height < high-max(step, 3*near)
			if standsOn && slices.ContainsFunc(floors[1], goesOn) {
				return true
			}
		}
	}
	return false
}

// normalOf returns the level and the upright part of a normal of t, which may point to either side.
func normalOf(t mesh.Triangle) (across geom.Vec, up float64) {
	u, v := geom.Vec{X: t[1].X - t[0].X, Y: t[1].Z - t[0].Z}, geom.Vec{X: t[2].X - t[0].X, Y: t[2].Z - t[0].Z}
	return u.Scale(t[2].Y - t[0].Y).Sub(v.Scale(t[1].Y - t[0].Y)).Left(), u.Cross(v)
}
