package inspect

import (
	"fmt"
	"math"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/container/distinct"
	"walkmap.example/walkmap/internal/floors"
	"walkmap.example/walkmap/mesh"
)

// maxCavitySteps bounds the search for the solids round inverted ones. Those left over are reported.
const maxCavitySteps = 1 << 25

// A solid is a closed, consistently wound set of triangles.
type solid struct {
	triangles    []int
	largest      int // the triangle
	low, high    mesh.Vec
	area, volume float64 // the volume is negative if the triangles face inwards
}

// checkSolids finds solids that face inwards: their top is no ground, and their bottom is.
// The inner wall of a hollow solid rightly faces inwards, and so does the back of a two-sided one.
func (c *checker) checkSolids() {
	triangles := c.mesh.Triangles()
	solids := closedSolids(triangles)
	var inverted group
	steps := maxCavitySteps
	for i := range solids {
		s := &solids[i]
		if -s.volume <= s.area*c.grain { // a two-sided sheet has no volume but rounding
			continue
		}
		if !s.isCavity(triangles, solids, &steps) {
			label := fmt.Sprintf("the one with triangle %d", s.largest)
			show := c.showTriangles("the solid", s.triangles...)
			inverted = append(inverted, spot{floors.Middle(triangles[s.largest]), -s.volume, label, show})
		}
	}
	c.report(inverted, "inside-out", finding.Warning, "closed solid",
		"turned inside out, with ground on the bottom and none on top; unless that is a room, reverse the faces "+
			"(convert --flip reverses all)")
	c.detail(inverted, "volume", inverted.total())
}

// closedSolids returns the connected sets of triangles that have no open edge.
func closedSolids(triangles []mesh.Triangle) (solids []solid) {
	across := pairEdges(triangles)
	seen := make([]bool, len(triangles))
	for first := range triangles {
		if seen[first] {
			continue
		}
		seen[first] = true
		members, closed := []int{first}, true
		for n := 0; n < len(members); n++ {
			for _, next := range across[3*members[n]:][:3] {
				if next == unpaired {
					closed = false
				} else if !seen[next] {
					seen[next] = true
					members = append(members, next)
				}
			}
		}
		if closed {
			solids = append(solids, measureSolid(triangles, members))
		}
	}
	return solids
}

const unpaired = -1

// pairEdges returns the triangle across each edge, three to a triangle. Where more than two meet, an edge takes
// the latest free one that runs against it. That keeps touching solids apart, since files list one after the other.
func pairEdges(triangles []mesh.Triangle) []int {
	var vertices distinct.List[mesh.Vec]
	across, free := make([]int, 3*len(triangles)), map[[2]int32][]int{}
	for i, t := range triangles {
		corners := [3]int32{vertices.Index(t[0]), vertices.Index(t[1]), vertices.Index(t[2])}
		for k, from := range corners {
			edge, to := 3*i+k, corners[(k+1)%3]
			along, against := [2]int32{from, to}, [2]int32{to, from}
			switch waiting := free[against]; {
			case from == to: // as at the pole of a sphere
				across[edge] = i
			case len(waiting) == 0:
				across[edge] = unpaired
				free[along] = append(free[along], edge)
			default:
				twin := waiting[len(waiting)-1]
				across[edge], across[twin] = twin/3, i
				free[against] = waiting[:len(waiting)-1]
				if len(waiting) == 1 {
					delete(free, against)
				}
			}
		}
	}
	return across
}

func measureSolid(triangles []mesh.Triangle, members []int) solid {
	origin := triangles[members[0]][0] // near the solid, so that its distance from 0 costs no precision
	s := solid{triangles: members, low: origin, high: origin}
	largestArea := -1.0
	for _, i := range members {
		normal, _ := floors.Shape(triangles[i])
		area := length(normal) / 2
		s.area += area
		s.volume += dot(normal, minus(triangles[i][0], origin)) / 6
		if area > largestArea {
			s.largest, largestArea = i, area
		}
		for _, p := range triangles[i] {
			s.low = mesh.Vec{X: min(s.low.X, p.X), Y: min(s.low.Y, p.Y), Z: min(s.low.Z, p.Z)}
			s.high = mesh.Vec{X: max(s.high.X, p.X), Y: max(s.high.Y, p.Y), Z: max(s.high.Z, p.Z)}
		}
	}
	return s
}

// isCavity reports whether the inverted solid s is carved out of another.
func (s *solid) isCavity(triangles []mesh.Triangle, solids []solid, steps *int) bool {
	// The probe lies a little inside s, since on its surface it could be on another's too.
	t := triangles[s.largest]
	normal, _ := floors.Shape(t)
	middle, depth := floors.Middle(t), -s.volume/s.area/100/length(normal)
	probe := mesh.Vec{X: middle.X + depth*normal.X, Y: middle.Y + depth*normal.Y, Z: middle.Z + depth*normal.Z}
	winding := 0.0
	for i := 0; i < len(solids) && *steps > 0; i++ {
		*steps--
		if other := &solids[i]; other != s && notAbove(other.low, s.low) && notAbove(s.high, other.high) {
			*steps -= len(other.triangles)
			winding += other.winding(triangles, probe)
		}
	}
	return winding > 0.5
}

// winding is 1 inside a solid, -1 inside an inverted one, and 0 outside. It adds up
// solid angles as in Van Oosterom and Strackee, "The Solid Angle of a Plane Triangle" (1983).
func (s *solid) winding(triangles []mesh.Triangle, p mesh.Vec) float64 {
	angle := 0.0
	for _, i := range s.triangles {
		t := triangles[i]
		a, b, c := minus(t[0], p), minus(t[1], p), minus(t[2], p)
		la, lb, lc := length(a), length(b), length(c)
		normal, _ := floors.Shape(t)
		angle += 2 * math.Atan2(dot(a, normal), la*lb*lc+dot(a, b)*lc+dot(b, c)*la+dot(c, a)*lb)
	}
	return angle / (4 * math.Pi)
}

func minus(a, b mesh.Vec) mesh.Vec { return mesh.Vec{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z} }
func length(v mesh.Vec) float64    { return math.Sqrt(dot(v, v)) }
func notAbove(a, b mesh.Vec) bool  { return a.X <= b.X && a.Y <= b.Y && a.Z <= b.Z }
