package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// A tangle of forks is a hall of mirrors, so doubling back is bounded. Beyond the bounds,
// a route doubles back only at the ends of forks: it is still found, but is marked as not proved.
const (
	maxDoublings = 8       // between two corners
	maxImages    = 1 << 16 // in one search
)

// addForks links pairs of edges that do not match one to one. Stepping back
// and forth over an edge costs nothing, so whatever is linked by way of others is linked outright.
func (s *Surface) addForks(links [][2]int32) {
	first := len(s.forks)
	for _, link := range links {
		for i, e := range link {
			edge := &s.edges[e]
			if edge.beyond != forked {
				edge.across, edge.beyond, s.forks = int32(len(s.forks)), forked, append(s.forks, nil)
			}
			s.forks[edge.across] = append(s.forks[edge.across], link[1-i])
		}
	}
	for fork := first; fork < len(s.forks); fork++ {
		for i := 0; i < len(s.forks[fork]); i++ {
			for back := range s.acrossOf(s.forks[fork][i]) {
				for ahead := range s.acrossOf(back) {
					if !slices.Contains(s.forks[fork], ahead) {
						s.forks[fork] = append(s.forks[fork], ahead)
					}
				}
			}
		}
	}
}

// A crossing is a beam that has entered a fork.
type crossing struct {
	beam
	earlier int32 // of the same light, or none
}

// A light is all the beams that come to one edge from one point.
type light struct {
	from  geom.Vec
	entry int32
}

// leaveByFork sends a beam into every branch of a fork. From under a ramp, the way on
// to it doubles back at the fork; the shortest such way is that of light in a mirror.
func (q *search) leaveByFork(r, e int32, w wedge) {
	branches := q.forks[q.edges[e].across]
	for _, ahead := range branches {
		q.enterFork(beam{w, r, ahead})
	}
	siblings := q.forks[q.edges[branches[0]].across]
	if len(siblings) == 1 {
		return
	}
	a, b := q.ends(e)
	source := q.roots[r]
	if q.images == maxImages || q.doublings(r) == maxDoublings {
		turn := crossingPoint(a, b, source.at, q.goal)
		q.leastSkipped = min(q.leastSkipped, source.cost+source.at.Distance(turn)+turn.Distance(q.goal))
		q.skipped = q.skipped.Union(boxtree.Around(a, b))
		return
	}
	image, slack := imageOf(a, b, source.at)
	through := func(ray geom.Vec) geom.Vec {
		return planar.Round(a.Lerp(b, shareOfEdge(a.Sub(source.at), b.Sub(source.at), ray))).Sub(image)
	}
	span, lit := wedge{b.Sub(image), a.Sub(image)}, wedge{through(w.left), through(w.right)}
	part, ok := span.within(lit)
	if !ok || lit.right.Cross(lit.left) <= 0 {
		return
	}
	q.roots, q.images = append(q.roots, root{image, source.cost + slack, r, none, e}), q.images+1
	for _, back := range siblings {
		if back != e {
			q.enterFork(beam{part, int32(len(q.roots) - 1), back})
		}
	}
}

func (q *search) doublings(r int32) (count int) {
	for ; q.roots[r].mirror != none; r = q.roots[r].parent {
		count++
	}
	return count
}

// enterFork lets a beam in unless the same light has been there. Branches meet
// again, and the beams would otherwise double at every bridge that they pass.
func (q *search) enterFork(b beam) {
	r := &q.roots[b.root]
	same := light{r.at, b.entry}
	last, found := q.lastCrossing[same]
	if !found {
		last = none
	}
	for i := last; i != none; i = q.crossings[i].earlier {
		if c := &q.crossings[i]; q.roots[c.root].cost <= r.cost && c.holds(b.right) && c.holds(b.left) {
			return
		}
	}
	q.lastCrossing[same], q.crossings = int32(len(q.crossings)), append(q.crossings, crossing{b, last})
	q.pending = append(q.pending, b)
}

// imageOf mirrors p, which lies left of the line from a to b, to a lattice point right of it.
// The slack makes up for rounding, so that doubling back never seems a short cut.
func imageOf(a, b, p geom.Vec) (image geom.Vec, slack float64) {
	image, slack = planar.Round(mirrored(a, b, p)), 1
	// The image of a point that hugs the line may be rounded back across it.
	for planar.Turn(a, b, image) >= 0 {
		outward := planar.Round(a.Sub(b).Left().Scale(1 / a.Distance(b)))
		image, slack = image.Add(outward), slack+outward.Length()
	}
	return image, slack
}

func mirrored(a, b, p geom.Vec) geom.Vec {
	d := b.Sub(a)
	return p.Sub(d.Left().Scale(2 * d.Cross(p.Sub(a)) / d.Dot(d)))
}
