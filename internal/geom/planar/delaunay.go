package planar

import (
	"math/bits"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
)

// delaunay triangulates distinct points inside a frame, whose four corners become the last vertices.
func delaunay(points []geom.Vec) Triangulation {
	frame, n := boxtree.Around(points...).Grow(8), int32(len(points))
	size := 3 * (2*len(points) + 2)
	t := Triangulation{
		Points: append(points[:n:n],
			frame.Min, geom.Vec{X: frame.Max.X, Y: frame.Min.Y}, frame.Max, geom.Vec{X: frame.Min.X, Y: frame.Max.Y}),
		Out:    append(make([]int32, n, n+4), 0, 1, 2, 5),
		Origin: append(make([]int32, 0, size), n, n+1, n+2, n, n+2, n+3),
		Twin:   append(make([]int32, 0, size), None, None, 3, 2, None, None),
		Tag:    make([]int32, size),
	}
	var stack []int32
	near := int32(0)
	for _, v := range insertionOrder(points, frame) {
		stack = t.relax(t.insert(stack, v, t.walk(near, points[v])))
		near = t.Out[v]
	}
	return t
}

// insertionOrder lists the points in ever denser random rounds, each along a
// space-filling curve. That keeps both the walks and the flips few (Amenta,
// Choi and Rote, "Incremental Constructions con BRIO", 2003).
func insertionOrder(points []geom.Vec, frame boxtree.Box) []int32 {
	scale := (1<<15 - 1) / max(frame.Size().X, frame.Size().Y)
	keys := make([]uint64, len(points))
	for i, p := range points {
		hash := uint64(i+1) * 0x9E3779B97F4A7C15
		hash = (hash ^ hash>>31) * 0xBF58476D1CE4E5B9
		round := uint64(7 - min(bits.LeadingZeros64(hash)/3, 7))
		p = p.Sub(frame.Min).Scale(scale)
		keys[i] = round<<61 | curve(p)<<31 | uint64(i)
	}
	slices.Sort(keys)
	order := make([]int32, len(keys))
	for i, key := range keys {
		order[i] = int32(key & (1<<31 - 1))
	}
	return order
}

// curve returns how far along a Z-order curve a point of 16-bit coordinates lies.
func curve(p geom.Vec) uint64 { return spreadBits(p.X)<<1 | spreadBits(p.Y) }

// spreadBits puts a zero between the bits of a 16-bit number.
func spreadBits(value float64) uint64 {
	x := uint64(value)
	x = (x | x<<8) & 0x00FF00FF
	x = (x | x<<4) & 0x0F0F0F0F
	x = (x | x<<2) & 0x33333333
	return (x | x<<1) & 0x55555555
}

// walk goes from half-edge e to the triangle that holds p, and returns one of its half-edges.
func (t *Triangulation) walk(e int32, p geom.Vec) int32 {
	if Turn(t.From(e), t.To(e), p) < 0 {
		e = t.Twin[e]
	}
	for coin := uint32(1); ; {
		first, second := Next(e), Prev(e)
		coin = coin*1664525 + 1013904223
		if coin>>31 == 1 { // a fixed preference could go round in circles
			first, second = second, first
		}
		switch {
		case Turn(t.From(first), t.To(first), p) < 0:
			e = t.Twin[first]
		case Turn(t.From(second), t.To(second), p) < 0:
			e = t.Twin[second]
		default:
			return e
		}
	}
}

// insert splits the triangle of e in three at vertex v, and appends the edges that may need flipping.
func (t *Triangulation) insert(stack []int32, v, e int32) []int32 {
	bc, ca, added := Next(e), Prev(e), int32(len(t.Origin))
	a, b, c := t.Origin[e], t.Origin[bc], t.Origin[ca]
	t.Origin = append(t.Origin, b, c, v, c, a, v)
	t.Twin = append(t.Twin, None, None, None, None, None, None)
	t.Origin[ca] = v
	t.glue(added, t.Twin[bc])
	t.glue(added+3, t.Twin[ca])
	t.glue(bc, added+2)
	t.glue(added+1, added+5)
	t.glue(added+4, ca)
	t.Out[a], t.Out[b], t.Out[c], t.Out[v] = e, added, added+3, ca
	for _, rim := range [3]int32{e, added, added + 3} {
		if Turn(t.From(rim), t.To(rim), t.Points[v]) == 0 { // v lies on this edge, so its triangle is flat
			stack = append(stack, Next(t.Twin[rim]))
			t.flip(rim)
		}
		stack = append(stack, rim)
	}
	return stack
}

// connect makes the first stretch of the way from vertex a to vertex b an edge,
// and returns it. It ends at b, or at a vertex that lies exactly in between.
// The edges in the way are flipped aside (Sloan, "A Fast Algorithm for
// Generating Constrained Delaunay Triangulations", 1993).
// It takes its steps from the budget, and returns None if that runs out.
func (t *Triangulation) connect(a, b int32, budget *int64) int32 {
	from, to := t.Points[a], t.Points[b]
	e := t.Out[a]
	for turns := 0; Turn(from, t.To(e), to) < 0 || Turn(from, t.From(Prev(e)), to) >= 0; turns++ {
		// Going round the hub of a fan for each spoke would take too long.
		if turns == manyEdges && t.hasFewerEdges(b, a) {
			for at := b; at != a; at = t.Origin[Next(e)] {
				e = t.connect(at, a, budget)
				if e == None {
					return None
				}
			}
			return t.Twin[e]
		}
		e = t.Twin[Prev(e)]
	}
	if Turn(from, t.To(e), to) == 0 {
		return e
	}
	var inTheWay [][2]int32 // as pairs of vertices, since flips renumber half-edges
	for e = Next(e); ; {
		inTheWay = append(inTheWay, [2]int32{t.Origin[e], t.Origin[Next(e)]})
		e = t.Twin[e]
		side := Turn(from, to, t.From(Prev(e)))
		if side == 0 {
			b, to = t.Origin[Prev(e)], t.From(Prev(e))
			break
		}
		if side > 0 {
			e = Next(e)
		} else {
			e = Prev(e)
		}
	}
	for ; len(inTheWay) > 0; inTheWay = inTheWay[1:] {
		*budget--
		if *budget < 0 {
			return None
		}
		e = t.between(inTheWay[0][0], inTheWay[0][1])
		if t.canFlip(e) {
			t.flip(e)
			e = Prev(e)
		}
		if Crosses(from, to, t.From(e), t.To(e)) {
			inTheWay = append(inTheWay, [2]int32{t.Origin[e], t.Origin[Next(e)]})
		}
	}
	return t.between(a, b)
}

const manyEdges = 32

// hasFewerEdges compares two vertices inside the frame, in the time that the lesser takes to go round.
func (t *Triangulation) hasFewerEdges(a, b int32) bool {
	for e, other := t.Out[a], t.Out[b]; ; {
		e, other = t.round(e), t.round(other)
		if e == t.Out[a] || other == t.Out[b] {
			return other != t.Out[b]
		}
	}
}

// between returns the half-edge from a to b, which must exist and not lie on the frame.
// It looks from both ends, since either may be the hub of a fan.
func (t *Triangulation) between(a, b int32) int32 {
	for e, back := t.Out[a], t.Out[b]; ; e, back = t.round(e), t.round(back) {
		switch {
		case t.Origin[Next(e)] == b:
			return e
		case t.Origin[Next(back)] == a:
			return t.Twin[back]
		case t.round(e) == e && t.round(back) == back: // the edge joins two corners
			e = t.Fan(nil, e)[0]
		}
	}
}

// round returns the next half-edge that starts where e does.
// At a corner of the frame, which has no ring, it stops at the last.
func (t *Triangulation) round(e int32) int32 {
	if next := t.Twin[Prev(e)]; next != None {
		return next
	}
	return e
}
