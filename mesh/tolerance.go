package mesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// Tolerance returns how far a point may miss a floor, seen from above, and still count as on it. That is
// what a point on the floor's edge can lose by being stored as a float32 and printed to three decimals.
// It is less on a mesh that is too small, or too far from the origin, for such numbers to be of use.
func (m *Mesh) Tolerance() float64 { return m.tolerance }

func toleranceOf(floors rect) float64 {
	const (
		printed = 0.0005  // half of the third decimal
		stored  = 0x1p-24 // half of a float32's last place, relative to its size
		snapped = 0x1p-23 // four steps of the lattice that routes are found on, relative to the width
	)
	width := max(floors.maxX-floors.minX, floors.maxZ-floors.minZ, 0)
	reach := max(-floors.minX, -floors.minZ, floors.maxX, floors.maxZ)
	return min(math.Sqrt2*printed, width/1e3) + min(math.Sqrt2*stored*reach, width/1e4) + snapped*width
}

// heightTolerances is how far off a rounded point's height may be, in tolerances. It allows for slopes up to 80 degrees.
const heightTolerances = 8

// ClosestNear is like [Mesh.Closest], but forgives rounding. A floor that p misses by no more than
// [Mesh.Tolerance] counts if there is no other, or if p has its height and clearly not that of the other.
func (m *Mesh) ClosestNear(p Vec) (closest Floor, found bool) {
	closest, found = m.Closest(p)
	allowance := heightTolerances * m.tolerance
	if found && (math.Abs(closest.Height-p.Y) <= 2*allowance || p.Y > m.bounds.max.Y+allowance) {
		return closest, true
	}
	if math.IsNaN(p.X + p.Y + p.Z) {
		return Floor{}, false
	}
	least, target := math.Inf(1), max(m.bounds.min.Y, min(p.Y, m.bounds.max.Y))
	if found {
		least, target = allowance, p.Y
	}
	around := rect{p.X, p.Z, p.X, p.Z}.grow(m.tolerance)
	for _, i := range m.floors.appendIn(make([]int, 0, usualEntries), around) {
		t := m.Triangle(i)
		height, distance := t.nearestOnOutline(p.plan())
		if off := math.Abs(height - target); distance <= m.tolerance && off < least {
			closest, found, least = Floor{i, height}, true, off
		}
	}
	return closest, found
}

// nearestOnOutline returns the height of the point of t's outline that is nearest to p from above, and how far it is.
func (t *Triangle) nearestOnOutline(p geom.Vec) (height, distance float64) {
	height, distance = t[0].Y, math.Inf(1)
	for k, a := range t {
		b := t[(k+1)%3]
		share := geom.Along(a.plan(), b.plan(), p)
		if d := a.plan().Lerp(b.plan(), share).Distance(p); d < distance {
			height, distance = max(min(a.Y, b.Y), min(a.Y+share*(b.Y-a.Y), max(a.Y, b.Y))), d
		}
	}
	return height, distance
}
