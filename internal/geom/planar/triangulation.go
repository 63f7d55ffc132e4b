package planar

import "walkmap.example/walkmap/internal/geom"

// None stands for a missing half-edge, vertex or patch.
const None = -1

// A Triangulation is anticlockwise triangles glued along their edges. Triangle
// t owns the half-edges 3t, 3t+1 and 3t+2. Only neighbours have to agree with
// each other, so distant parts may lie above one another.
type Triangulation struct {
	Points []geom.Vec // by vertex
	Out    []int32    // by vertex: a half-edge that starts there
	Origin []int32    // by half-edge: its first vertex; None in a removed triangle
	Twin   []int32    // by half-edge: the one that runs the other way, or None
	Tag    []int32    // by half-edge: a number that stays with it; 0 if it is free to be flipped
}

// Next returns the half-edge that follows e in its triangle.
func Next(e int32) int32 {
	if e%3 == 2 {
		return e - 2
	}
	return e + 1
}

// Prev returns the half-edge that precedes e in its triangle.
func Prev(e int32) int32 {
	if e%3 == 0 {
		return e + 2
	}
	return e - 1
}

// From returns where half-edge e starts.
func (t *Triangulation) From(e int32) geom.Vec { return t.Points[t.Origin[e]] }

// To returns where half-edge e ends.
func (t *Triangulation) To(e int32) geom.Vec { return t.From(Next(e)) }

// Fan appends the half-edges that start where e does, in anticlockwise order.
// If they do not close a ring, the first has no twin.
func (t *Triangulation) Fan(dst []int32, e int32) []int32 {
	first := e
	for t.Twin[first] != None {
		first = Next(t.Twin[first])
		if first == e {
			break
		}
	}
	for e = first; e != None; {
		dst = append(dst, e)
		e = t.Twin[Prev(e)]
		if e == first {
			break
		}
	}
	return dst
}

func (t *Triangulation) glue(e, twin int32) {
	t.Twin[e] = twin
	if twin != None {
		t.Twin[twin] = e
	}
}

// canFlip reports whether the two triangles at e form a strictly convex quadrilateral.
func (t *Triangulation) canFlip(e int32) bool {
	c, d := t.From(Prev(e)), t.From(Prev(t.Twin[e]))
	return Turn(c, t.From(e), d) > 0 && Turn(d, t.To(e), c) > 0
}

// flip replaces the edge e by the other diagonal of its two triangles, which
// is then Prev(e). The four outer edges are then e, its old twin and the Next of each.
func (t *Triangulation) flip(e int32) {
	twin := t.Twin[e]
	a, b, c, d := t.Origin[e], t.Origin[twin], t.Origin[Prev(e)], t.Origin[Prev(twin)]
	t.Origin[e], t.Origin[twin] = d, c
	t.Tag[e], t.Tag[twin], t.Tag[Prev(e)], t.Tag[Prev(twin)] = t.Tag[Prev(twin)], t.Tag[Prev(e)], 0, 0
	t.glue(e, t.Twin[Prev(twin)])
	t.glue(twin, t.Twin[Prev(e)])
	t.glue(Prev(e), Prev(twin))
	t.Out[a], t.Out[b], t.Out[c], t.Out[d] = Next(twin), Next(e), twin, e
}

// relax flips the free edges on the stack, and those that this spoils, until
// they are Delaunay (Lawson, 1977). It returns the emptied stack for reuse.
func (t *Triangulation) relax(stack []int32) []int32 {
	for len(stack) > 0 {
		e := stack[len(stack)-1]
		stack = stack[:len(stack)-1]
		twin := t.Twin[e]
		if twin == None || t.Tag[e] != 0 || !surelyInCircle(t.From(e), t.To(e), t.From(Prev(e)), t.From(Prev(twin))) {
			continue
		}
		t.flip(e)
		stack = append(stack, e, Next(e), twin, Next(twin))
	}
	return stack
}
