package simplify

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
)

// straighten judges the edge that would replace the outline through a star's
// centre, against the original outline between its ends. It returns the cost as a height.
func (s *surface) straighten(st *star) (cost float64, ok bool) {
	start, end := st.ring[len(st.ring)-1], st.ring[0]
	a, b := s.vertices[start].point, s.vertices[end].point
	st.moves = geom.Orient(a.Vec, b.Vec, s.vertices[st.centre].Vec) != 0
	// An edge that is there already would close a hole of three sides, or end an island of one face.
	if st.moves && s.opts.EdgeError == 0 || s.outline[[2]int32{end, start}] {
		return 0, false
	}
	if lone := st.edges[0]; len(st.edges) == 1 && s.twin(following(lone)) == none {
		return 0, false
	} else if len(st.edges) == 1 && s.group(s.twin(following(lone))/3) != s.group(lone/3) {
		return 0, false
	}
	s.traceChain(st)
	var farthest float64
	onSeam := false
	for _, id := range st.chain[1 : len(st.chain)-1] {
		v := &s.vertices[id]
		shift, rise := offEdge(a, b, v.point)
		if shift > s.opts.EdgeError || rise > v.slack {
			return 0, false
		}
		farthest, cost, onSeam = max(farthest, shift), max(cost, rise), onSeam || v.onSeam
	}
	st.moves = st.moves || farthest > 0
	if !st.moves {
		return cost, true
	}
	if limit := s.opts.MaxError; limit > 0 && limit < math.Inf(1) {
		farthest *= limit / s.opts.EdgeError
	}
	return max(cost, farthest), !onSeam
}

func (s *surface) traceChain(st *star) {
	v := s.vertices[st.centre].previous
	for s.vertices[v].removed {
		v = s.vertices[v].previous
	}
	st.chain = append(st.chain[:0], v)
	// The first vertex may lie on several outlines, so its own link is of no use.
	for v = st.centre; v != st.chain[0]; v = s.vertices[v].previous {
		st.chain = append(st.chain, v)
	}
	slices.Reverse(st.chain[1:])
	for v = st.centre; v == st.centre || s.vertices[v].removed; {
		v = s.vertices[v].next
		st.chain = append(st.chain, v)
	}
}

// offEdge returns how far p is from the edge ab, across and in height. Beyond the edge's ends it is infinitely far.
func offEdge(a, b, p point) (shift, rise float64) {
	share := geom.Along(a.Vec, b.Vec, p.Vec)
	if share == 0 || share == 1 {
		return math.Inf(1), 0
	}
	foot := a.towards(b, share)
	if geom.Orient(a.Vec, b.Vec, p.Vec) != 0 {
		shift = max(foot.Distance(p.Vec), math.SmallestNonzeroFloat64)
	}
	return shift, math.Abs(foot.height - p.height)
}

// leavesRoom reports whether the new edge of an open star keeps clear of all other outline.
// Two outlines are nearest at a vertex of one of them, so vertices are all that it looks at.
func (s *surface) leavesRoom(st *star) bool {
	if !st.moves {
		return true
	}
	swept := s.points([3]int32{st.chain[0], st.ring[0], st.centre})
	a, b := swept[0].Vec, swept[1].Vec
	if geom.Orient(a, b, swept[2].Vec) < 0 {
		swept[0], swept[1] = swept[1], swept[0]
	}
	seamWidth := 2 * s.opts.Gap
	reach := s.opts.EdgeError + seamWidth
	for _, i := range s.near(&swept, reach) {
		for _, id := range s.originals[i].vertices {
			v := &s.vertices[id]
			if v.next == none {
				continue
			}
			distance := geom.NearestOnSegment(a, b, v.Vec).Distance(v.Vec)
			if distance > reach || slices.Contains(st.chain, id) {
				continue
			}
			// What was too far off to be joined must stay so.
			before := s.distanceToChain(st.chain, v.Vec)
			if swept.holds(v.Vec) || !v.removed && distance < max(before/2, min(0.999*before, seamWidth)) {
				return false
			}
		}
	}
	return true
}

func (s *surface) distanceToChain(chain []int32, p geom.Vec) float64 {
	least := math.Inf(1)
	for k, v := range chain[1:] {
		least = min(least, geom.NearestOnSegment(s.vertices[chain[k]].Vec, s.vertices[v].Vec, p).Distance(p))
	}
	return least
}

// replaceOutline records the new edge of an open star.
func (s *surface) replaceOutline(st *star) {
	start, end := st.chain[0], st.ring[0]
	delete(s.outline, [2]int32{start, st.centre})
	delete(s.outline, [2]int32{st.centre, end})
	s.outline[[2]int32{start, end}] = true
	for _, id := range st.chain[1 : len(st.chain)-1] {
		v := &s.vertices[id]
		v.shift, v.rise = offEdge(s.vertices[start].point, s.vertices[end].point, v.point)
	}
}
