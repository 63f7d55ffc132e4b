package polymesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A Vertex is where polygons meet that are joined around it. Two bits of
// ground that only touch at a point have a vertex each, so no route passes there.
type Vertex struct {
	Position mesh.Vec
	Edge     int32 // one that starts here; at the edge of the ground, the wall that does
	Before   int32 // at the edge of the ground: the wall that ends here
	Kind     VertexKind
}

// A VertexKind says whether a shortest route can bend at a vertex.
type VertexKind uint8

// The kinds of vertex.
const (
	Plain  VertexKind = iota // no shortest route bends here
	Corner                   // the ground spans half a turn or more between two walls
	Branch                   // forks meet here, or the ground winds round more than once: a route may bend any way
)

// Fan appends the edges that start at the same vertex as e.
func (m *Mesh) Fan(dst []int32, e int32) []int32 {
	first := len(dst)
	dst = append(dst, e)
	// Without forks the fan is one chain, which needs no search for repeats.
	// The hub of a fan may have thousands of edges.
	next := m.Edge(m.Prev(e)).Across
	for ; next > None && next != e; next = m.Edge(m.Prev(next)).Across {
		dst = append(dst, next)
	}
	if next == e {
		return dst
	}
	back := m.Edge(e).Across
	for ; back > None && next == None; back = m.Edge(m.Next(back)).Across {
		dst = append(dst, m.Next(back))
	}
	if next == None && back == None {
		return dst
	}
	add := func(e int32) {
		if !slices.Contains(dst[first:], e) {
			dst = append(dst, e)
		}
	}
	for i := first; i < len(dst); i++ {
		for _, other := range m.Across(m.Prev(dst[i])) {
			add(other)
		}
		for _, other := range m.Across(dst[i]) {
			add(m.Next(other))
		}
	}
	return dst
}

// classify returns the vertex of a fan, without its position.
func (m *Mesh) classify(fan []int32) Vertex {
	v := Vertex{Edge: fan[0], Before: None}
	for _, e := range fan {
		out, in := m.Edge(e), m.Edge(m.Prev(e))
		if out.IsFork() || in.IsFork() {
			return Vertex{Edge: e, Before: None, Kind: Branch}
		}
		if out.IsWall() {
			v.Edge = e
		}
		if in.IsWall() {
			v.Before = m.Prev(e)
		}
	}
	centre, first := m.Ends(v.Edge)
	windings := 0
	for _, e := range fan {
		_, to := m.Ends(e)
		side := planar.Turn(centre, to, first)
		if side == 0 && to.Sub(centre).Dot(first.Sub(centre)) > 0 ||
			side > 0 && planar.Turn(centre, m.Edge(m.Prev(e)).From(), first) < 0 {
			windings++
		}
	}
	switch {
	case windings > 1:
		v.Kind = Branch
	case v.Before != None && planar.Turn(m.Edge(v.Before).From(), centre, first) <= 0:
		v.Kind = Corner
	}
	return v
}
