package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// polygons are a surface as crowds and flow fields read it.
type polygons struct{ *Surface }

func (s polygons) Mesh() *polymesh.Mesh { return s.poly }

func (s polygons) Height(at polymesh.Spot) (height float64, sole polymesh.Facet) {
	if s.poly.IsLevel() {
		return at.Height, sole
	}
	floor, found := s.mesh.Closest(s.poly.World(at.At, at.Height))
	if !found || !s.alone[floor.Triangle] {
		return s.poly.HeightAt(at.Polygon, at.At), sole
	}
	for k, corner := range s.mesh.Triangle(floor.Triangle) { // a floor runs clockwise
		sole.At[2-k], sole.Height[2-k] = s.poly.Scaled(corner), corner.Y
	}
	return floor.Height, sole
}

func (s polygons) Trace(dst []int32, from polymesh.Spot, to mesh.Vec) ([]int32, polymesh.Spot, bool) {
	q := s.borrowSearch()
	defer q.release()
	line := newStroke(from.At, s.poly.Scaled(to), s.poly.Tolerance+rounding)
	q.trace(from.Polygon, &line, anyCost)
	last := q.anyArrival(&line, to.Y)
	if last == none {
		return dst, from, false
	}
	first := len(dst)
	for i := last; q.nodes[i].parent != none; i = q.nodes[i].parent {
		dst = append(dst, q.nodes[i].entry)
	}
	slices.Reverse(dst[first:])
	polygon := q.nodes[last].polygon
	return dst, polymesh.Spot{Polygon: polygon, At: s.poly.NearestIn(polygon, line.to), Height: to.Y}, true
}

func (s polygons) MarkBranches(route []mesh.Vec) []mesh.Vec {
	if len(s.whole.branchings.edges) == 0 {
		return route
	}
	q := s.borrowSearch()
	defer q.release()
	return q.markBranches(route)
}

// anyArrival is like [search.arrival], but looks up no heights unless the trace has met a fork.
func (q *search) anyArrival(l *stroke, height float64) int32 {
	byFork := func(node polygonNode) bool { return node.entry != none && q.Edge(node.entry).IsFork() }
	if slices.ContainsFunc(q.nodes, byFork) {
		return q.arrival(l, height)
	}
	holdsEnd := func(node polygonNode) bool { return q.IsNear(node.polygon, l.to, l.margin) }
	return int32(slices.IndexFunc(q.nodes, holdsEnd))
}
