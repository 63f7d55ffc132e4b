package navmesh

import (
	"iter"
	"math"
	"slices"
	"sync"
	"unsafe"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

const none = planar.None

// A Surface is walkable ground as convex polygons. It is read-only and safe for concurrent use.
type Surface struct {
	*ground
	polygons  []polygon
	edges     []edge
	vertices  []vertex
	forks     [][]int32 // see edge.across
	areas     []float64 // by piece
	radius    float64   // by how much it is eroded, in lattice units
	leastCost float64
	byArea    func() *areaTable

	tree      *boxtree.Tree // of the polygons before firstLate
	lateTree  *boxtree.Tree // of the rest, which cuts have added since
	firstLate int32
	hints     []int32    // by triangle of the mesh: an early polygon on it, or none
	searches  *sync.Pool // shared with the surfaces cut from this one
}

// A polygon is convex and anticlockwise. One that a cut has replaced has no edges.
type polygon struct {
	first, end int32 // its edges
	kind
	area   float64 // in world units
	piece  int32
	former int32 // in a late polygon: an early one that the same cut replaced, joined to those that it lies on
	wayOut int32 // in a dead end: the neighbour that leads out of it; otherwise none
}

// An edge runs from its vertex to that of the polygon's next edge.
//
// Where a ramp lifts off a floor that goes on beneath it, one edge leads to
// both. Such edges, on either side, form a fork.
type edge struct {
	from    geom.Vec
	vertex  int32
	polygon int32
	across  int32 // the same edge of the neighbour; none at a wall; at a fork, an index of Surface.forks
	beyond  int32 // the neighbour; none at a wall; forked at a fork
}

const forked = -2

func (s *Surface) next(e int32) int32 {
	if p := &s.polygons[s.edges[e].polygon]; e+1 == p.end {
		return p.first
	}
	return e + 1
}

func (s *Surface) prev(e int32) int32 {
	if p := &s.polygons[s.edges[e].polygon]; e == p.first {
		return p.end - 1
	}
	return e - 1
}

func (s *Surface) ends(e int32) (from, to geom.Vec) { return s.edges[e].from, s.edges[s.next(e)].from }

func (s *Surface) isWall(e int32) bool { return s.edges[e].beyond == none }

// acrossOf yields the edges on the other side of e.
func (s *Surface) acrossOf(e int32) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		switch edge := &s.edges[e]; edge.beyond {
		case none:
		case forked:
			for _, other := range s.forks[edge.across] {
				if !yield(other) {
					return
				}
			}
		default:
			yield(edge.across)
		}
	}
}

func (s *Surface) join(a, b int32) {
	s.edges[a].across, s.edges[a].beyond = b, s.edges[b].polygon
	s.edges[b].across, s.edges[b].beyond = a, s.edges[a].polygon
}

func (s *Surface) edgesOf(polygon int32) []edge {
	return s.edges[s.polygons[polygon].first:s.polygons[polygon].end]
}

func (s *Surface) centre(polygon int32) geom.Vec {
	var sum geom.Vec
	for _, e := range s.edgesOf(polygon) {
		sum = sum.Add(e.from)
	}
	return sum.Scale(1 / float64(len(s.edgesOf(polygon))))
}

// finish prepares a surface whose polygons are complete. A draft keeps the tree of the surface that it copies.
func (s *Surface) finish() {
	if s.tree == nil {
		s.tree, s.firstLate = s.treeFrom(0), int32(len(s.polygons))
		s.findHints()
		s.searches = &sync.Pool{New: func() any { return new(search) }}
	}
	s.lateTree = s.treeFrom(s.firstLate)
	s.leastCost, s.byArea = math.Inf(1), sync.OnceValue(s.newAreaTable)
	for _, p := range s.polygons {
		if cost := float64(p.cost); cost < s.leastCost {
			s.leastCost = cost
		}
	}
	s.findPieces()
	s.findDeadEnds()
}

func (s *Surface) treeFrom(first int32) *boxtree.Tree {
	boxes := make([]boxtree.Box, len(s.polygons)-int(first))
	for i := range boxes {
		boxes[i] = boxtree.Around(s.edges[s.polygons[int(first)+i].first].from)
		for _, e := range s.edgesOf(first + int32(i)) {
			boxes[i] = boxes[i].Union(boxtree.Box{Min: e.from, Max: e.from})
		}
	}
	return boxtree.New(boxes)
}

// Bytes estimates the memory that s holds beside the surface that it was made from.
func (s *Surface) Bytes() int {
	const treeBytes = 64
	bytes := cap(s.polygons)*int(unsafe.Sizeof(polygon{})+treeBytes) + cap(s.edges)*int(unsafe.Sizeof(edge{})) + cap(s.vertices)*int(unsafe.Sizeof(vertex{}))
	bytes += 4 * len(s.hints)
	if s == s.stitched {
		bytes += cap(s.facets) * int(unsafe.Sizeof(facet{})+treeBytes)
		bytes += s.sliverTree.Bytes()
	}
	return bytes
}

// Polygons returns the number of convex polygons, as a bound for [Surface.Polygon].
func (s *Surface) Polygons() int { return len(s.polygons) }

// Polygon appends the corners of polygon i, in the order that makes it face up.
// Only its corners follow the ground. A polygon that a cut has replaced has none.
func (s *Surface) Polygon(dst []mesh.Vec, i int) []mesh.Vec {
	for _, e := range slices.Backward(s.edgesOf(int32(i))) {
		dst = append(dst, s.vertices[e.vertex].position)
	}
	return dst
}

// Outline yields the two ends of each straight stretch of the ground's edge.
func (s *Surface) Outline() iter.Seq2[mesh.Vec, mesh.Vec] {
	return func(yield func(from, to mesh.Vec) bool) {
		for _, p := range s.polygons {
			for e := p.first; e < p.end; e++ {
				if s.isWall(e) && !yield(s.positionOf(e), s.positionOf(s.next(e))) {
					return
				}
			}
		}
	}
}

func (s *Surface) positionOf(e int32) mesh.Vec { return s.vertices[s.edges[e].vertex].position }

// Seams yields the two ends of each stretch where stitching joined edges that are not identical.
func (s *Surface) Seams() iter.Seq2[mesh.Vec, mesh.Vec] {
	return func(yield func(from, to mesh.Vec) bool) {
		for _, seam := range s.seams {
			if !yield(seam[0], seam[1]) {
				return
			}
		}
	}
}
