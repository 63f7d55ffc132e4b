package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A vertex is where polygons meet that are joined around it. Two pieces of
// ground that only touch at a point have a vertex each, so no route passes there.
type vertex struct {
	position mesh.Vec
	edge     int32 // one that starts here; at the edge of the ground, the wall that does
	before   int32 // at the edge of the ground: the wall that ends here
	kind     vertexKind
}

type vertexKind uint8

const (
	plainVertex vertexKind = iota // no shortest route bends here
	corner                        // the ground spans half a turn or more between two walls
	tangle                        // forks meet here, or the ground winds round more than once: a route may bend any way
)

// fan appends the edges that start at the same vertex as e.
func (s *Surface) fan(dst []int32, e int32) []int32 {
	first := len(dst)
	dst = append(dst, e)
	add := func(e int32) {
		if !slices.Contains(dst[first:], e) {
			dst = append(dst, e)
		}
	}
	for i := first; i < len(dst); i++ {
		for other := range s.acrossOf(s.prev(dst[i])) {
			add(other)
		}
		for other := range s.acrossOf(dst[i]) {
			add(s.next(other))
		}
	}
	return dst
}

// findVertices gives a vertex to the edges from first to end that lack one, and to the other edges that share one with them.
func (s *Surface) findVertices(first, end int32, position func(edge int32) mesh.Vec) {
	var fan []int32
	for e := first; e < end; e++ {
		if s.edges[e].vertex != none {
			continue
		}
		fan = s.fan(fan[:0], e)
		v := s.classify(fan)
		v.position = position(e)
		for _, member := range fan {
			s.edges[member].vertex = int32(len(s.vertices))
		}
		s.vertices = append(s.vertices, v)
	}
}

func (s *Surface) classify(fan []int32) vertex {
	v := vertex{edge: fan[0], before: none}
	for _, e := range fan {
		if s.edges[e].beyond == forked || s.edges[s.prev(e)].beyond == forked {
			return vertex{edge: e, before: none, kind: tangle}
		}
		if s.isWall(e) {
			v.edge = e
		}
		if s.isWall(s.prev(e)) {
			v.before = s.prev(e)
		}
	}
	centre, first := s.ends(v.edge)
	windings := 0
	for _, e := range fan {
		_, to := s.ends(e)
		if side := planar.Turn(centre, to, first); side == 0 && to.Sub(centre).Dot(first.Sub(centre)) > 0 ||
			side > 0 && planar.Turn(centre, s.edges[s.prev(e)].from, first) < 0 {
			windings++
		}
	}
	switch {
	case windings > 1:
		v.kind = tangle
	case v.before != none && planar.Turn(s.edges[v.before].from, centre, first) <= 0:
		v.kind = corner
	}
	return v
}

// A wedge is the directions from right anticlockwise to left, less than half a turn.
type wedge struct{ right, left geom.Vec }

func (w wedge) holds(direction geom.Vec) bool {
	return w.right.Cross(direction) >= 0 && w.left.Cross(direction) <= 0
}

// shadow returns the directions in which a route that reaches v along heading
// can go on and stay taut: those that v hides. All is true if any may do, and
// ok is false if none does.
func (s *Surface) shadow(v *vertex, heading geom.Vec) (w wedge, all, ok bool) {
	if v.kind != corner {
		return wedge{}, true, v.kind == tangle
	}
	at, after := s.ends(v.edge)
	back, ahead := s.edges[v.before].from.Sub(at), after.Sub(at)
	switch sideBack, sideAhead := heading.Cross(back), heading.Cross(ahead); {
	case sideBack == 0 && sideAhead == 0:
		return wedge{}, true, true
	case sideBack >= 0 && sideAhead >= 0:
		return wedge{heading, back}, false, true
	case sideBack <= 0 && sideAhead <= 0:
		return wedge{ahead, heading}, false, true
	}
	return wedge{}, false, false
}
