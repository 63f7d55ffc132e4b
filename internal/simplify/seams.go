package simplify

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
)

// pairsPerTriangle bounds the search for seams. Zones need about 15.
const pairsPerTriangle = 100

// guardSeams finds the floors that touch or overlap without sharing an edge,
// and limits how far they may move so that the rule that joins them sees no change.
func (s *surface) guardSeams() {
	low, high := s.source.Bounds()
	rounding := geom.SingleRounding * max(-low.X, -low.Z, high.X, high.Z)
	reach := 1.5*s.opts.Gap + rounding
	budget := pairsPerTriangle * (len(s.originals) + 10_000)
	for i := range s.originals {
		if s.faces[i].gone {
			continue
		}
		if budget < 0 {
			s.cutShort = true
			for _, v := range s.originals[i].vertices {
				s.vertices[v].locked, s.vertices[v].onSeam = true, true
			}
			continue
		}
		t := s.points(s.originals[i].vertices)
		near := s.near(&t, reach)
		budget -= len(near)
		for _, j := range near {
			if j > i {
				s.guardPair(i, j, reach)
			}
		}
	}
}

// A span is the range of the differences in height between two triangles, where they meet.
type span struct{ low, high float64 }

func (s *span) add(difference float64) {
	s.low, s.high = min(s.low, difference), max(s.high, difference)
}

func (s *surface) guardPair(i, j int, reach float64) {
	a, b := &s.originals[i], &s.originals[j]
	differences, overlap := s.contact(a, b, reach)
	if differences.low > differences.high {
		return
	}
	least, most := max(differences.low, -differences.high, 0), max(differences.high, -differences.low)
	// Each may use half of the way to the step. If the step lies within the span, neither may move.
	doubt := s.opts.Gap * (a.gradient + b.gradient)
	slack := max(0, max(s.opts.Step-most, least-s.opts.Step)-doubt) / 2
	for _, o := range []*original{a, b} {
		o.slack = min(o.slack, slack)
		for _, id := range o.vertices {
			s.vertices[id].slack = min(s.vertices[id].slack, slack)
		}
	}
	s.pinSeam(a, b, overlap, reach)
	s.pinSeam(b, a, overlap, reach)
	// The game takes the first floor that it finds, so i must stay ahead of j unless they are at one height.
	if overlap && most > reach {
		middle := float64(i+j) / 2
		a.before, b.after = min(a.before, middle-0.25), max(b.after, middle+0.25)
	}
}

// pinSeam keeps a's outline where it is, wherever that runs over b or faces it across a crack.
func (s *surface) pinSeam(a, b *original, overlap bool, reach float64) {
	tb := s.points(b.vertices)
	for k, neighbour := range a.neighbours {
		if neighbour != none {
			continue
		}
		from, to := a.vertices[k], a.vertices[(k+1)%3]
		p, q := &s.vertices[from], &s.vertices[to]
		seam := overlap && (tb.holds(p.Lerp(q.Vec, 0.5)) ||
			!slices.Contains(b.vertices[:], from) && tb.holds(p.Vec) ||
			!slices.Contains(b.vertices[:], to) && tb.holds(q.Vec))
		for n, id := range b.vertices {
			v := &s.vertices[id]
			seam = seam || overlap && crosses(p.Vec, q.Vec, v.Vec, tb[(n+1)%3].Vec)
			if geom.NearestOnSegment(p.Vec, q.Vec, v.Vec).Distance(v.Vec) > reach || s.adjoins(from, to, id, reach) {
				continue
			}
			// A vertex just inside the edge is only the far side of a sliver.
			share := geom.Along(p.Vec, q.Vec, v.Vec)
			if overlap || v.next != none && (share == 0 || share == 1 || geom.Orient(p.Vec, q.Vec, v.Vec) <= 0) {
				seam, v.onSeam = true, true
			}
		}
		p.onSeam, q.onSeam = p.onSeam || seam, q.onSeam || seam
	}
}

// adjoins reports whether v is an end of an outline edge, or only a few tiny edges further along the outline.
func (s *surface) adjoins(from, to, v int32, reach float64) bool {
	const mostEdges = 8
	start, end := s.vertices[from].Vec, s.vertices[to].Vec
	for range mostEdges {
		if v == from || v == to {
			return true
		}
		if previous := s.vertices[from].previous; previous != none && s.vertices[previous].Distance(start) <= reach {
			from = previous
		}
		if next := s.vertices[to].next; next != none && s.vertices[next].Distance(end) <= reach {
			to = next
		}
	}
	return false
}

// contact compares a and b wherever a corner of one is within reach of the other,
// or their edges cross. The span is empty if they meet only by shared vertices and edges.
func (s *surface) contact(a, b *original, reach float64) (differences span, overlap bool) {
	differences = span{math.Inf(1), math.Inf(-1)}
	ta, tb := s.points(a.vertices), s.points(b.vertices)
	shared := false
	for k := range 3 {
		if slices.Contains(b.vertices[:], a.vertices[k]) {
			shared = true
		} else if height, ok := tb.heightNear(ta[k].Vec, reach); ok {
			differences.add(ta[k].height - height)
		}
		if slices.Contains(a.vertices[:], b.vertices[k]) {
			continue
		}
		if height, ok := ta.heightNear(tb[k].Vec, reach); ok {
			differences.add(height - tb[k].height)
		}
	}
	overlap = ta.overlaps(&tb)
	if overlap {
		for k := range 9 {
			p, q, u, v := ta[k/3], ta[(k/3+1)%3], tb[k%3], tb[(k+1)%3]
			if crosses(p.Vec, q.Vec, u.Vec, v.Vec) {
				differences.add(crossingGap(p, q, u, v))
			}
		}
	}
	if shared && (overlap || differences.low <= differences.high) {
		differences.add(0)
	}
	return differences, overlap
}

func crosses(a, b, p, q geom.Vec) bool { return parts(a, b, p, q) && parts(p, q, a, b) }
