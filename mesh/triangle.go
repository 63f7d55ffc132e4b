// Package mesh answers questions about triangles in space: which ground lies
// at a point, how high it is, and what a ray hits. Y is up. It knows no file format.
package mesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
)

// A Vec is a point or a direction in space. Y is up.
type Vec struct{ X, Y, Z float64 }

func (a Vec) sub(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

func (a Vec) cross(b Vec) Vec { return Vec{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X} }

func (a Vec) plan() geom.Vec { return geom.Vec{X: a.X, Y: a.Z} }

// A Triangle is three corners. It faces the way of (t[1]-t[0]) x (t[2]-t[0]).
type Triangle [3]Vec

// FacesUp reports whether t faces up, by however little. The answer is exact.
func (t Triangle) FacesUp() bool { return geom.Orient(t[0].plan(), t[1].plan(), t[2].plan()) < 0 }

// Slope returns the angle in degrees between the way t faces and straight up:
// 0 for level ground, 90 for a wall and 180 for a ceiling.
func (t Triangle) Slope() float64 {
	n := t[1].sub(t[0]).cross(t[2].sub(t[0]))
	return math.Atan2(math.Hypot(n.X, n.Z), n.Y) * (180 / math.Pi)
}

// HeightAt returns the height of t's plane at (x, z), kept between t's lowest
// and highest corner. Where t is too thin from above to have a usable plane,
// it is the height of the nearest edge.
func (t Triangle) HeightAt(x, z float64) float64 {
	w, doubt := t.weights(x, z)
	return t.height(w, doubt, x, z)
}

// weights returns the barycentric coordinates of (x, z), times twice the area
// seen from above, and a bound on the rounding error of each.
func (t *Triangle) weights(x, z float64) (w Vec, doubt float64) {
	return weights(t[0].X-x, t[0].Z-z, t[1].X-x, t[1].Z-z, t[2].X-x, t[2].Z-z)
}

// weights is [Triangle.weights] for corners that are given relative to the point.
func weights(ax, az, bx, bz, cx, cz float64) (w Vec, doubt float64) {
	// One bound for all three is cheaper than a tight one for each: |pq| + |rs| <= (p²+q²+r²+s²)/2.
	doubt = 0x1p-51 * (ax*ax + az*az + bx*bx + bz*bz + cx*cx + cz*cz)
	return Vec{bz*cx - bx*cz, cz*ax - cx*az, az*bx - ax*bz}, doubt
}

// wellAboveDoubt is how many times its rounding error a weight must be for a height to be blended from it.
// Rounding then moves the height by about a thousandth of the triangle's rise at most.
const wellAboveDoubt = 0x1p10

func blend(w Vec, a, b, c float64) float64 { return a + (w.Y*(b-a)+w.Z*(c-a))/(w.X+w.Y+w.Z) }

func (t *Triangle) height(w Vec, doubt, x, z float64) float64 {
	if math.Abs(w.X+w.Y+w.Z) <= wellAboveDoubt*doubt {
		y, _ := t.nearestOnOutline(geom.Vec{X: x, Y: z})
		return y
	}
	y := blend(w, t[0].Y, t[1].Y, t[2].Y)
	return max(min(t[0].Y, t[1].Y, t[2].Y), min(y, max(t[0].Y, t[1].Y, t[2].Y)))
}

// floorAt returns the height of t, which faces up, if (x, z) is in it or on its edge.
func (t *Triangle) floorAt(x, z float64) (height float64, ok bool) {
	w, doubt := t.weights(x, z)
	// One branch on the least weight is mispredicted less often than one on each.
	if least := min(w.X, w.Y, w.Z); least < -doubt || least <= doubt && !t.holds(geom.Vec{X: x, Y: z}) {
		return 0, false
	}
	return t.height(w, doubt, x, z), true
}

func (t *Triangle) holds(p geom.Vec) bool {
	a, b, c := t[0].plan(), t[1].plan(), t[2].plan()
	return geom.Orient(a, b, p) <= 0 && geom.Orient(b, c, p) <= 0 && geom.Orient(c, a, p) <= 0
}

// A box is the space between two corners.
type box struct{ min, max Vec }

func (t *Triangle) box() box {
	return box{
		Vec{min(t[0].X, t[1].X, t[2].X), min(t[0].Y, t[1].Y, t[2].Y), min(t[0].Z, t[1].Z, t[2].Z)},
		Vec{max(t[0].X, t[1].X, t[2].X), max(t[0].Y, t[1].Y, t[2].Y), max(t[0].Z, t[1].Z, t[2].Z)},
	}
}

func (a box) union(b box) box {
	return box{
		Vec{min(a.min.X, b.min.X), min(a.min.Y, b.min.Y), min(a.min.Z, b.min.Z)},
		Vec{max(a.max.X, b.max.X), max(a.max.Y, b.max.Y), max(a.max.Z, b.max.Z)},
	}
}
