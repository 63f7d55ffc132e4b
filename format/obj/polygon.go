package obj

import (
	"math"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/geom"
)

// maxCuttingSteps bounds the work on one file, since ear clipping is cubic at
// worst. It is about a second's worth, enough for a face of 10,000 concave corners.
const maxCuttingSteps = 200_000_000

// maxFan keeps a large face from becoming a fan of needles, which is the hardest shape for whatever reads it.
const maxFan = 256

// A cutter cuts polygons into triangles by ear clipping (Meisters, "Polygons
// Have Ears", 1975). A convex polygon of up to maxFan corners becomes a fan around its first.
type cutter struct {
	budget         int
	points         []geom.Vec // anticlockwise
	previous, next []int      // the corners that are left, as a ring
	dents          []int      // corners that were not convex at first; only those can spoil an ear
	triangles      [][3]int
}

// cut returns len(polygon)-2 triples of corners that keep the polygon's
// winding, valid until the next call. It fails only when the budget is spent.
func (c *cutter) cut(polygon []model.Vertex) (triangles [][3]int, ok bool) {
	c.triangles = c.triangles[:0]
	if len(polygon) == 3 {
		c.triangles = append(c.triangles, [3]int{0, 1, 2})
		return c.triangles, true
	}
	c.start(polygon)
	at := 1
	for left, tried := len(polygon), 0; left > 3; {
		c.budget -= 1 + len(c.dents)
		if c.budget < 0 {
			return nil, false
		}
		// A polygon that crosses itself or has no area may have no ear: then any corner goes.
		if tried < left && !c.isEar(at) {
			at, tried = c.next[at], tried+1
			continue
		}
		before, after := c.previous[at], c.next[at]
		c.triangles = append(c.triangles, [3]int{before, at, after})
		c.next[before], c.previous[after], c.next[at] = after, before, absent
		at, left, tried = after, left-1, 0
		if len(polygon) > maxFan {
			at = c.next[at]
		}
	}
	c.triangles = append(c.triangles, [3]int{c.previous[at], at, c.next[at]})
	return c.triangles, true
}

func (c *cutter) start(polygon []model.Vertex) {
	c.points, c.previous, c.next, c.dents = c.points[:0], c.previous[:0], c.next[:0], c.dents[:0]
	u, v := facingAxes(polygon)
	for i := range polygon {
		c.points = append(c.points, geom.Vec{X: polygon[i].Position[u], Y: polygon[i].Position[v]})
		c.previous = append(c.previous, (i+len(polygon)-1)%len(polygon))
		c.next = append(c.next, (i+1)%len(polygon))
	}
	for i := range polygon {
		if !c.isConvex(i) {
			c.dents = append(c.dents, i)
		}
	}
}

// facingAxes returns the two axes in whose plane the polygon is largest, ordered so that it runs anticlockwise.
func facingAxes(polygon []model.Vertex) (u, v int) {
	u, v = 0, 1
	largest, origin := 0.0, polygon[0].Position
	for i := range 3 {
		j, area := (i+1)%3, 0.0
		for k := 2; k < len(polygon); k++ {
			a, b := polygon[k-1].Position, polygon[k].Position
			area += (a[i]-origin[i])*(b[j]-origin[j]) - (a[j]-origin[j])*(b[i]-origin[i])
		}
		if math.Abs(area) > largest {
			largest, u, v = math.Abs(area), i, j
			if area < 0 {
				u, v = j, i
			}
		}
	}
	return u, v
}

func (c *cutter) isConvex(i int) bool {
	return geom.Orient(c.points[c.previous[i]], c.points[i], c.points[c.next[i]]) > 0
}

func (c *cutter) isEar(i int) bool {
	a, b, d := c.points[c.previous[i]], c.points[i], c.points[c.next[i]]
	if a == b || b == d || a == d { // a repeated corner or a spike, which covers nothing
		return true
	}
	if !c.isConvex(i) {
		return false
	}
	for _, dent := range c.dents {
		// Corners coincide where a cut leads to a hole.
		if p := c.points[dent]; c.next[dent] != absent && p != a && p != b && p != d &&
			geom.Orient(d, a, p) >= 0 && geom.Orient(a, b, p) >= 0 && geom.Orient(b, d, p) >= 0 {
			return false
		}
	}
	return true
}
