package simplify

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
)

// maxRing is the most neighbours that a vertex may have to be removed. Filling its hole costs their cube.
const maxRing = 24

// A star is the faces around one vertex.
type star struct {
	centre int32
	edges  []int32 // one for each face, leaving the centre, anticlockwise
	ring   []int32 // the neighbours, in the same order; on the outline there is one more than faces
	closed bool    // the centre is not on the outline
	chain  []int32 // if it is: the original outline from the last of the ring to the first
	moves  bool    // and whether that is other than a straight line
}

// gather fills st, and reports whether v's faces form one fan that goes round at most once.
func (s *surface) gather(st *star, v int32) bool {
	centre := &s.vertices[v]
	if centre.degree == 0 || centre.degree >= maxRing {
		return false
	}
	st.centre, st.edges, st.ring, st.closed = v, st.edges[:0], st.ring[:0], false
	first := centre.edge
	for s.twin(first) != none && !st.closed {
		first = following(s.twin(first))
		st.closed = first == centre.edge
	}
	for e := first; e != none && (e != first || len(st.edges) == 0); e = s.twin(preceding(e)) {
		st.edges, st.ring = append(st.edges, e), append(st.ring, s.to(e))
	}
	if !st.closed {
		st.ring = append(st.ring, s.from(preceding(st.edges[len(st.edges)-1])))
	}
	start := s.vertices[st.ring[0]].Vec
	for k := 2; k < len(st.ring); k++ {
		if geom.Orient(centre.Vec, s.vertices[st.ring[k-1]].Vec, start) >= 0 &&
			geom.Orient(centre.Vec, start, s.vertices[st.ring[k]].Vec) >= 0 {
			return false
		}
	}
	return len(st.edges) == int(centre.degree)
}

// A rim is what the hole of a star needs to know about one of its sides after the old faces are gone.
type rim struct {
	twin       int32
	start, end Corner
}

// remove replaces the star by the triangles that were last planned for its hole.
func (r *reducer) remove() {
	st := &r.star
	var rims [maxRing]rim
	rank := r.faces[st.edges[0]/3].rank
	for k, e := range st.edges {
		rims[k] = rim{r.twin(following(e)), r.corner(following(e)), r.corner(preceding(e))}
		f := &r.faces[e/3]
		f.gone, f.covers, rank = true, nil, min(rank, f.rank)
		for _, v := range f.vertices {
			r.vertices[v].degree--
		}
	}
	last := len(st.ring) - 1
	if !st.closed {
		rims[last] = rim{none, rims[last-1].end, rims[0].start}
		r.replaceOutline(st)
	}
	r.vertices[st.centre].removed = true
	r.left -= len(st.edges) - (len(st.ring) - 2)
	if len(st.ring) == 2 {
		r.exposeEdge(rims[0].twin)
		return
	}
	b := builder{r, &rims, max(r.patch.after, min(rank, r.patch.before)), 0}
	r.join(b.add(0, last), rims[last].twin)
	for _, e := range st.edges[:b.used] {
		r.faces[e/3].covers = r.patch.under(&r.faces[e/3])
	}
}

// exposeEdge makes an edge part of the outline, after the lone face beyond it was cut off.
func (r *reducer) exposeEdge(edge int32) {
	r.join(edge, none)
	r.vertices[r.from(edge)].edge, r.vertices[r.to(edge)].edge = edge, following(edge)
	f := &r.faces[edge/3]
	f.covers = slices.Concat(f.covers, r.patch.originals)
	slices.Sort(f.covers)
	f.covers = slices.Compact(f.covers)
}

// A builder turns the plan for a hole into faces, which take the numbers of the star's old ones.
type builder struct {
	*reducer
	rims *[maxRing]rim
	rank float64
	used int
}

// add fills the part of the hole from ring vertex i to j. It returns the edge from j to i.
func (b *builder) add(i, j int) int32 {
	index, k, ring := b.star.edges[b.used]/3, b.hole.parts[i][j].apex, b.star.ring
	b.used++
	f := &b.faces[index]
	*f = face{
		vertices: [3]int32{ring[i], ring[k], ring[j]},
		corners:  [3]Corner{b.rims[i].start, b.rims[k-1].end, b.rims[j-1].end},
		twins:    [3]int32{none, none, none},
		rank:     b.rank,
	}
	for side, v := range f.vertices {
		b.vertices[v].edge = 3*index + int32(side)
		b.vertices[v].degree++
	}
	b.join(3*index, b.beyond(i, k))
	b.join(3*index+1, b.beyond(k, j))
	return 3*index + 2
}

func (b *builder) beyond(i, j int) int32 {
	if j == i+1 {
		return b.rims[i].twin
	}
	return b.add(i, j)
}
