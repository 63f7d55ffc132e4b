package carve

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// arcStep is the widest angle of one chord of a circle. Such a chord stays within 0.9% of the radius.
const arcStep = 2 * math.Pi / 24

// Circle returns corners on a circle, close enough that their polygon is within 1% of its radius.
func Circle(centre mesh.Vec, radius float64) []mesh.Vec {
	corners := make([]mesh.Vec, 24)
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * arcStep)
		corners[i] = mesh.Vec{X: centre.X + radius*cos, Y: centre.Y, Z: centre.Z + radius*sin}
	}
	return corners
}

// appendArc appends points on a circle, anticlockwise from one unit direction to another.
func appendArc(dst []geom.Vec, centre, from, to geom.Vec, radius float64) []geom.Vec {
	angle := math.Atan2(math.Abs(from.Cross(to)), from.Dot(to))
	const roundOff = 1e-9 // a right angle is six chords, not seven
	chords := math.Ceil(angle/arcStep - roundOff)
	for i := 0.0; i < chords; i++ {
		sin, cos := math.Sincos(angle * i / chords)
		dst = append(dst, centre.Add(from.Scale(cos).Add(from.Left().Scale(sin)).Scale(radius)))
	}
	return append(dst, centre.Add(to.Scale(radius)))
}

// grown returns a loop that winds round every point within radius of an anticlockwise polygon.
func grown(polygon []geom.Vec, radius float64) (loop []geom.Vec) {
	for i, p := range polygon {
		in := planar.Unit(polygon[(i+len(polygon)-1)%len(polygon)].Sub(p)).Left()
		out := planar.Unit(p.Sub(polygon[(i+1)%len(polygon)])).Left()
		if in.Cross(out) >= 0 {
			loop = appendArc(loop, p, in, out, radius)
		} else { // by way of the corner, so that the loop never winds backwards
			loop = append(loop, p.Add(in.Scale(radius)), p, p.Add(out.Scale(radius)))
		}
	}
	return loop
}

// onLattice rounds a loop, in place if it need not be clipped to the lattice's reach.
func onLattice(loop []geom.Vec) []geom.Vec {
	const r = planar.Reach - 1
	if b := boxtree.Around(loop...); max(-b.Min.X, -b.Min.Y, b.Max.X, b.Max.Y) > r {
		frame := [5]geom.Vec{{X: -r, Y: -r}, {X: r, Y: -r}, {X: r, Y: r}, {X: -r, Y: r}, {X: -r, Y: -r}}
		for i := range 4 {
			loop = planar.KeepLeft(nil, loop, frame[i], frame[i+1])
		}
	}
	for i, p := range loop {
		loop[i] = planar.Round(geom.Vec{X: min(max(p.X, -r), r), Y: min(max(p.Y, -r), r)})
	}
	return loop
}

// A clipper holds the memory for clipping loops.
type clipper struct{ part, spare []geom.Vec }

// clip returns the part of a loop that lies in a polygon, or within rounding of each of its edges.
// It is valid until the next call.
func (c *clipper) clip(m *polymesh.Mesh, polygon int32, loop []geom.Vec) []geom.Vec {
	for e := range m.Sides(polygon) {
		a, b := m.Ends(e)
		out := planar.Unit(a.Sub(b)).Left().Scale(rounding)
		c.part, c.spare = planar.KeepLeft(c.spare[:0], loop, a.Add(out), b.Add(out)), c.part
		loop = c.part
	}
	return loop
}
