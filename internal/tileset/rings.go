package tileset

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const (
	none = polymesh.None
	// forked is in place of the twin of a half-edge that has several.
	forked = none - 1
)

// rings are anticlockwise faces made of half-edges, which can be cut up without losing their neighbours.
type rings struct {
	vertices []vertex
	edges    []halfEdge
	faces    []face
}

type vertex struct {
	at       geom.Vec // in lattice units
	position mesh.Vec
}

type halfEdge struct{ vertex, next, twin, face int32 }

type face struct {
	first  int32 // one of its half-edges, or none if it is gone
	source int32 // what it was cut from
}

func (r *rings) addVertex(v vertex) int32 {
	r.vertices = append(r.vertices, v)
	return int32(len(r.vertices) - 1)
}

// addFace adds a face with walls all round. Its half-edges are numbered in order, from the one that it returns.
func (r *rings) addFace(source int32, vertices []int32) int32 {
	first := int32(len(r.edges))
	for i, v := range vertices {
		r.edges = append(r.edges, halfEdge{v, first + int32((i+1)%len(vertices)), none, int32(len(r.faces))})
	}
	r.faces = append(r.faces, face{first, source})
	return first
}

func (r *rings) start(e int32) *vertex { return &r.vertices[r.edges[e].vertex] }
func (r *rings) from(e int32) geom.Vec { return r.start(e).at }
func (r *rings) to(e int32) geom.Vec   { return r.from(r.edges[e].next) }

func (r *rings) join(a, b int32) { r.edges[a].twin, r.edges[b].twin = b, a }

// ring appends the half-edges of a face in order.
func (r *rings) ring(dst []int32, f int32) []int32 {
	first := r.faces[f].first
	for e := first; e != none; {
		dst = append(dst, e)
		if e = r.edges[e].next; e == first {
			break
		}
	}
	return dst
}

// setRing makes a face of some half-edges in order. Without any, it is gone.
func (r *rings) setRing(f int32, ring []int32) {
	r.faces[f].first = none
	for i, e := range slices.Backward(ring) {
		r.edges[e].next, r.edges[e].face = ring[(i+1)%len(ring)], f
		r.faces[f].first = e
	}
}

// insert ends a half-edge at a vertex, and returns a new one for the rest. It leaves the twin alone.
func (r *rings) insert(e, v int32) int32 {
	rest := int32(len(r.edges))
	r.edges = append(r.edges, halfEdge{v, r.edges[e].next, none, r.edges[e].face})
	r.edges[e].next = rest
	return rest
}

// cut divides a ring by a diagonal between its corners i and j. The face keeps the part from i to j.
// The rest becomes the last face.
func (r *rings) cut(ring []int32, i, j int) {
	f, added, back := r.edges[ring[0]].face, int32(len(r.faces)), int32(len(r.edges))
	r.faces = append(r.faces, r.faces[f])
	r.edges = append(r.edges,
		halfEdge{vertex: r.edges[ring[j]].vertex, twin: back + 1},
		halfEdge{vertex: r.edges[ring[i]].vertex, twin: back})
	turned, count := slices.Concat(ring[i:], ring[:i]), (j-i+len(ring))%len(ring)
	r.setRing(f, append(turned[:count:count], back))
	r.setRing(added, append(turned[count:], back+1))
}

func (r *rings) twiceArea(ring []int32) (sum float64) {
	for i := 2; i < len(ring); i++ {
		sum += planar.Turn(r.from(ring[0]), r.from(ring[i-1]), r.from(ring[i]))
	}
	return sum
}

// corner returns corner i of a ring, with those before and after it.
func (r *rings) corner(ring []int32, i int) (before, at, after geom.Vec) {
	return r.from(ring[(i+len(ring)-1)%len(ring)]), r.from(ring[i]), r.to(ring[i])
}

// halving returns the diagonal that halves a convex ring and stays clearest of its edges.
func (r *rings) halving(ring []int32) (i, j int) {
	clearance := func(own, other int) float64 {
		before, at, after := r.corner(ring, own)
		along := planar.Unit(r.from(ring[other]).Sub(at))
		return min(planar.Unit(after.Sub(at)).Cross(along), along.Cross(planar.Unit(before.Sub(at))))
	}
	best, j := -1.0, len(ring)/2
	for a := range ring {
		b := (a + len(ring)/2) % len(ring)
		if least := min(clearance(a, b), clearance(b, a)); least > best {
			i, j, best = a, b, least
		}
	}
	return i, j
}
