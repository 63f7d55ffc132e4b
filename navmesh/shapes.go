package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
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
	chords := math.Ceil(angle/arcStep - 1e-9)
	for i := 0.0; i < chords; i++ {
		sin, cos := math.Sincos(angle * i / chords)
		dst = append(dst, centre.Add(from.Scale(cos).Add(from.Left().Scale(sin)).Scale(radius)))
	}
	return append(dst, centre.Add(to.Scale(radius)))
}

// grown returns a loop that winds round every point within radius of an anticlockwise polygon.
func grown(polygon []geom.Vec, radius float64) (loop []geom.Vec) {
	for i, p := range polygon {
		in := unit(polygon[(i+len(polygon)-1)%len(polygon)].Sub(p)).Left()
		out := unit(p.Sub(polygon[(i+1)%len(polygon)])).Left()
		if in.Cross(out) >= 0 {
			loop = appendArc(loop, p, in, out, radius)
		} else { // by way of the corner, so that the loop never winds backwards
			loop = append(loop, p.Add(in.Scale(radius)), p, p.Add(out.Scale(radius)))
		}
	}
	return loop
}

// keepLeft appends the part of a loop that lies left of the line from a to b.
func keepLeft(dst, loop []geom.Vec, a, b geom.Vec) []geom.Vec {
	for i, p := range loop {
		q := loop[(i+1)%len(loop)]
		atP, atQ := planar.Turn(a, b, p), planar.Turn(a, b, q)
		if atP >= 0 {
			dst = append(dst, p)
		}
		if atP*atQ < 0 {
			dst = append(dst, p.Lerp(q, atP/(atP-atQ)))
		}
	}
	return dst
}

// onLattice rounds a loop, in place if it need not be clipped to the lattice's reach.
func onLattice(loop []geom.Vec) []geom.Vec {
	const r = planar.Reach - 1
	if b := boxtree.Around(loop...); max(-b.Min.X, -b.Min.Y, b.Max.X, b.Max.Y) > r {
		frame := [5]geom.Vec{{X: -r, Y: -r}, {X: r, Y: -r}, {X: r, Y: r}, {X: -r, Y: r}, {X: -r, Y: -r}}
		for i := range 4 {
			loop = keepLeft(nil, loop, frame[i], frame[i+1])
		}
	}
	for i, p := range loop {
		loop[i] = planar.Round(geom.Vec{X: min(max(p.X, -r), r), Y: min(max(p.Y, -r), r)})
	}
	return loop
}

// clipTo returns the part of a loop that lies in a polygon, or within margin of each of its edges.
func (s *Surface) clipTo(polygon int32, loop []geom.Vec, margin float64) []geom.Vec {
	var part, spare []geom.Vec
	for e := s.polygons[polygon].first; e < s.polygons[polygon].end && len(loop) > 0; e++ {
		a, b := s.ends(e)
		out := unit(a.Sub(b)).Left().Scale(margin)
		part, spare = keepLeft(spare[:0], loop, a.Add(out), b.Add(out)), part
		loop = part
	}
	return loop
}

// twiceArea is positive for an anticlockwise loop.
func twiceArea(loop []geom.Vec) (sum float64) {
	for i := 2; i < len(loop); i++ {
		sum += planar.Turn(loop[0], loop[i-1], loop[i])
	}
	return sum
}

// segmentsMeet reports whether two closed segments share a point.
func segmentsMeet(a, b, c, d geom.Vec) bool {
	return planar.Turn(a, b, c)*planar.Turn(a, b, d) <= 0 && planar.Turn(c, d, a)*planar.Turn(c, d, b) <= 0 &&
		boxtree.Around(a, b).Meets(boxtree.Around(c, d))
}

// meetsConvex reports whether the segment from a to b meets a convex anticlockwise loop.
func meetsConvex(loop []geom.Vec, a, b geom.Vec) bool {
	left, right := false, false
	for i, p := range loop {
		if q := loop[(i+1)%len(loop)]; planar.Turn(p, q, a) < 0 && planar.Turn(p, q, b) < 0 {
			return false
		}
		turn := planar.Turn(a, b, p)
		left, right = left || turn >= 0, right || turn <= 0
	}
	return left && right
}
