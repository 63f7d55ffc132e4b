package mesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// A Hit is where a ray meets a triangle.
type Hit struct {
	Triangle int     // index into [Mesh.Triangles]
	Distance float64 // from the ray's origin, in the mesh's units
	Point    Vec
	Front    bool // the ray came from the side that the triangle faces
}

// Ray returns the nearest hit within reach, which may be +Inf, of the ray from origin
// along direction, whose length does not matter. Walls and ceilings count, and
// both sides of each triangle. No ray slips through a shared edge or corner.
// A ray without a direction, or that is not finite, hits nothing.
//
// The first call builds an index, which takes longer than [New].
func (m *Mesh) Ray(origin, direction Vec, reach float64) (nearest Hit, found bool) {
	r, ok := newRay(origin, direction)
	if !ok || !(reach >= 0) || m.Len() == 0 {
		return Hit{}, false
	}
	tree := m.boxes()
	var space [64]int32 // the tree is balanced, so its depth is under 32
	for stack := append(space[:0], 0); len(stack) > 0; {
		at := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		switch n := &tree.nodes[at]; {
		case !r.meets(&n.box, reach):
		case n.count > 0:
			for _, i := range tree.order[n.start:][:n.count] {
				t := m.Triangle(int(i))
				distance, front, ok := r.hit(&t)
				if ok && distance <= reach && (!found || distance < reach || int(i) < nearest.Triangle) {
					nearest, reach, found = Hit{int(i), distance, r.at(distance), front}, distance, true
				}
			}
		case r.direction[n.axis] < 0: // the nearer child goes first, so that the other can often be skipped
			stack = append(stack, at+1, n.start)
		default:
			stack = append(stack, n.start, at+1)
		}
	}
	return nearest, found
}

func (a Vec) array() [3]float64 { return [3]float64{a.X, a.Y, a.Z} }

// A ray tests triangles in a sheared space in which it is an axis, so that a
// corner has one position for all of its triangles (Woop, Benthin and Wald,
// "Watertight Ray/Triangle Intersection", 2013).
type ray struct {
	origin, direction, inverse [3]float64
	u, v, along                int // axes; the ray runs mostly along the last
	shearU, shearV             float64
}

func newRay(origin, direction Vec) (r ray, ok bool) {
	longest := max(math.Abs(direction.X), math.Abs(direction.Y), math.Abs(direction.Z))
	farthest := max(math.Abs(origin.X), math.Abs(origin.Y), math.Abs(origin.Z))
	if !(longest > 0 && longest <= math.MaxFloat64 && farthest <= 1e100) {
		return r, false
	}
	d := Vec{direction.X / longest, direction.Y / longest, direction.Z / longest}
	length := math.Sqrt(d.X*d.X + d.Y*d.Y + d.Z*d.Z)
	r.origin = origin.array()
	for axis, part := range d.array() {
		r.direction[axis], r.inverse[axis] = part/length, length/part
		if math.Abs(part) == 1 {
			r.along = axis
		}
	}
	r.u, r.v = (r.along+1)%3, (r.along+2)%3
	if r.direction[r.along] < 0 {
		r.u, r.v = r.v, r.u
	}
	r.shearU, r.shearV = r.direction[r.u]/r.direction[r.along], r.direction[r.v]/r.direction[r.along]
	return r, true
}

func (r *ray) at(distance float64) Vec {
	o, d := &r.origin, &r.direction
	return Vec{o[0] + distance*d[0], o[1] + distance*d[1], o[2] + distance*d[2]}
}

// boxSlack widens a box, relative to its distance, by some hundred times the rounding of the shear in [ray.hit].
const boxSlack = 0x1p-44

// meets reports whether the ray may touch b within reach. It errs towards yes.
func (r *ray) meets(b *box, reach float64) bool {
	low, high := b.min.array(), b.max.array()
	enter, leave := 0.0, reach
	for axis, origin := range r.origin {
		from, to := low[axis]-origin, high[axis]-origin
		slack := boxSlack * (math.Abs(from) + math.Abs(to))
		near, far := (from-slack)*r.inverse[axis], (to+slack)*r.inverse[axis]
		if r.inverse[axis] < 0 {
			near, far = far, near
		}
		// A ray that lies in a side of the box gives NaN, which these comparisons pass over.
		if near > enter {
			enter = near
		}
		if far < leave {
			leave = far
		}
	}
	return enter <= leave && enter <= math.MaxFloat64
}

func (r *ray) hit(t *Triangle) (distance float64, front, ok bool) {
	// In the sheared space the question is that of the height of a floor at the origin.
	var sheared Triangle
	for k := range t {
		p := t[k].array()
		ahead := p[r.along] - r.origin[r.along]
		sheared[k] = Vec{
			X: p[r.u] - r.origin[r.u] - r.shearU*ahead,
			Y: ahead * r.inverse[r.along],
			Z: p[r.v] - r.origin[r.v] - r.shearV*ahead,
		}
	}
	turn := geom.Orient(sheared[0].plan(), sheared[1].plan(), sheared[2].plan())
	if turn > 0 {
		sheared[1], sheared[2] = sheared[2], sheared[1]
	}
	distance, ok = sheared.floorAt(0, 0)
	return distance, turn < 0, ok && turn != 0 && distance >= 0
}
