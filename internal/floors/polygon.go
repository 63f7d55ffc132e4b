// Package floors lays triangles over each other as seen from above, and cuts
// them into cells that have the same floors throughout. Y is up.
package floors

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// Plan returns p as seen from above.
func Plan(p mesh.Vec) geom.Vec { return geom.Vec{X: p.X, Y: p.Z} }

// On returns the point of t's plane above p.
func On(t mesh.Triangle, p geom.Vec) mesh.Vec {
	for _, corner := range t {
		if Plan(corner) == p {
			return corner
		}
	}
	return mesh.Vec{X: p.X, Y: t.HeightAt(p.X, p.Y), Z: p.Y}
}

// Lerp returns the point at a share of the way from a to b.
func Lerp(a, b mesh.Vec, share float64) mesh.Vec {
	return mesh.Vec{X: a.X + share*(b.X-a.X), Y: a.Y + share*(b.Y-a.Y), Z: a.Z + share*(b.Z-a.Z)}
}

// Middle returns the mean of t's corners.
func Middle(t mesh.Triangle) mesh.Vec { return Lerp(Lerp(t[0], t[1], 0.5), t[2], 1.0/3) }

// Distance returns the distance from a to b in space.
func Distance(a, b mesh.Vec) float64 { return math.Hypot(Plan(a).Distance(Plan(b)), a.Y-b.Y) }

// Shape returns a triangle's normal, as long as twice its area in space, and its least width.
func Shape(t mesh.Triangle) (normal mesh.Vec, width float64) {
	ux, uy, uz, vx, vy, vz := t[1].X-t[0].X, t[1].Y-t[0].Y, t[1].Z-t[0].Z, t[2].X-t[0].X, t[2].Y-t[0].Y, t[2].Z-t[0].Z
	normal = mesh.Vec{X: uy*vz - uz*vy, Y: uz*vx - ux*vz, Z: ux*vy - uy*vx}
	if longest := max(Distance(t[0], t[1]), Distance(t[1], t[2]), Distance(t[2], t[0])); longest > 0 {
		width = Distance(normal, mesh.Vec{}) / longest
	}
	return normal, width
}

// Grain returns the length below which things in m differ only by rounding to single precision.
func Grain(m *mesh.Mesh) float64 {
	low, high := m.Bounds()
	// A small mesh far from the origin was not stored in single precision, and must keep its detail.
	const largestShare = 1e-5
	reach := max(-low.X, -low.Y, -low.Z, high.X, high.Y, high.Z)
	return min(geom.SingleRounding*reach, largestShare*Distance(low, high))
}

// A Polygon is convex, and runs clockwise as a floor does.
type Polygon []geom.Vec

// Outline returns t as seen from above.
func Outline(t mesh.Triangle) Polygon { return Polygon{Plan(t[0]), Plan(t[1]), Plan(t[2])} }

// Area returns the area of p.
func (p Polygon) Area() (area float64) {
	for i := 2; i < len(p); i++ {
		area += p[i].Sub(p[0]).Cross(p[i-1].Sub(p[0])) / 2
	}
	return area
}

// Centre returns the mean of p's corners.
func (p Polygon) Centre() (centre geom.Vec) {
	for _, corner := range p {
		centre = centre.Add(corner)
	}
	return centre.Scale(1 / float64(len(p)))
}

// Thinner reports whether p is a sliver of less than about the given width.
func (p Polygon) Thinner(width float64) bool {
	return 2*p.Area() <= width*boxtree.Around(p...).Size().Length()
}

// span returns the least and the greatest value of a linear measure on p.
func (p Polygon) span(measure func(geom.Vec) float64) (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, corner := range p {
		value := measure(corner)
		low, high = min(low, value), max(high, value)
	}
	return low, high
}

// split returns the parts of p where a linear measure is below and above 0. Within slack it counts as 0.
func (p Polygon) split(measure func(geom.Vec) float64, slack float64) (below, above Polygon) {
	for i, a := range p {
		b := p[(i+1)%len(p)]
		atA, atB := measure(a), measure(b)
		if atA <= slack {
			below = append(below, a)
		}
		if atA >= -slack {
			above = append(above, a)
		}
		if min(atA, atB) < -slack && max(atA, atB) > slack {
			cut := a.Lerp(b, atA/(atA-atB))
			below, above = append(below, cut), append(above, cut)
		}
	}
	return below, above
}

// Cut splits each of the parts that a linear measure changes sign on, by more than slack.
func Cut(parts []Polygon, measure func(geom.Vec) float64, slack float64) []Polygon {
	for i, part := range parts {
		if low, high := part.span(measure); low < -slack && high > slack {
			below, above := part.split(measure, slack)
			parts = append(parts, above)
			parts[i] = below
		}
	}
	return parts
}

// A side is the line along an edge of a polygon.
type side struct{ from, inward geom.Vec }

func sideOf(a, b geom.Vec) side { return side{a, a.Sub(b).Left().Scale(1 / a.Distance(b))} }

// depth returns how far p lies on the inner side.
func (s side) depth(p geom.Vec) float64 { return p.Sub(s.from).Dot(s.inward) }
