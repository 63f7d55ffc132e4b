package planar

import (
	"iter"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/container/unionfind"
)

// maxTriangles bounds the size of a polygon, since whoever enters one looks at all its edges.
const maxTriangles = 62

// ConvexPolygons joins triangles across free edges for as long as the result is
// convex (Hertel and Mehlhorn, 1983), longest edge first. It yields the
// half-edges of each polygon in anticlockwise order, valid until the next.
// Polygons that lie near each other come near each other, which is kind to the cache.
func (t *Triangulation) ConvexPolygons() iter.Seq[[]int32] {
	next, prev := make([]int32, len(t.Origin)), make([]int32, len(t.Origin))
	var free []uint64
	for e := range int32(len(t.Origin)) {
		next[e], prev[e] = Next(e), Prev(e)
		switch {
		case t.Origin[e] == None:
			next[e] = None
		case t.Tag[e] == 0 && e < t.Twin[e]:
			// Positive floats sort as their bits do.
			free = append(free, uint64(math.Float32bits(float32(t.From(e).Distance(t.To(e)))))<<32|uint64(e))
		}
	}
	slices.Sort(free)
	groups := unionfind.New(len(t.Origin) / 3)
	convex := func(in, out int32) bool {
		a, b := t.To(in).Sub(t.From(in)), t.To(out).Sub(t.From(out))
		return a.Cross(b) > 0 || a.Cross(b) == 0 && a.Dot(b) > 0
	}
	for _, key := range slices.Backward(free) {
		e := int32(key & math.MaxInt32)
		twin := t.Twin[e]
		if groups.Size(e/3)+groups.Size(twin/3) <= maxTriangles &&
			convex(prev[e], next[twin]) && convex(prev[twin], next[e]) {
			groups.Union(e/3, twin/3)
			next[prev[e]], prev[next[twin]] = next[twin], prev[e]
			next[prev[twin]], prev[next[e]] = next[e], prev[twin]
			next[e], next[twin] = None, None
		}
	}
	return t.rings(next)
}

func (t *Triangulation) rings(next []int32) iter.Seq[[]int32] {
	var firsts []uint64
	done := make([]bool, len(next))
	for first := range int32(len(next)) {
		if next[first] != None && !done[first] {
			firsts = append(firsts, ZOrder(t.From(first))<<32|uint64(first))
			for e := first; !done[e]; e = next[e] {
				done[e] = true
			}
		}
	}
	slices.Sort(firsts)
	return func(yield func([]int32) bool) {
		var ring []int32
		for _, key := range firsts {
			ring = append(ring[:0], int32(key&math.MaxInt32))
			for e := next[ring[0]]; e != ring[0]; e = next[e] {
				ring = append(ring, e)
			}
			if !yield(ring) {
				return
			}
		}
	}
}
