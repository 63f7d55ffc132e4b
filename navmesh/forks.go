package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
)

// Among many forks the mirror images multiply, so doubling back is bounded. Beyond the bounds,
// a route doubles back only at the ends of forks: it is still found, but is marked as not proved.
const (
	maxDoublings = 256     // between two corners; the slivers of real zones need up to a hundred or so
	maxImages    = 1 << 16 // in one search
)

// A forkSearch is the part of a search's memory that forks need.
type forkSearch struct {
	crossings    []crossing
	lastCrossing map[crossingKey]int32
	images       int         // roots that are mirror images
	skipped      boxtree.Box // holds the forks at which a bound kept a route from doubling back
	leastSkipped float64     // a lower bound on the cost of such routes
}

// A crossing is an interval that has entered a fork.
type crossing struct {
	interval
	earlier int32 // with the same key, or none
}

// A crossingKey is shared by all the intervals that come to one edge from one point.
type crossingKey struct {
	from  geom.Vec
	entry int32
}

// leaveByFork sends an interval into every branch of a fork. From under a ramp, the way on
// to it doubles back at the fork; the shortest such way is that of light in a mirror.
func (q *search) leaveByFork(r, e int32, w wedge) {
	branches := q.Across(e)
	for _, ahead := range branches {
		q.enterFork(interval{w, r, ahead})
	}
	siblings := q.Siblings(e)
	if len(siblings) == 1 {
		return
	}
	a, b := q.Ends(e)
	source := q.roots[r]
	if q.forks.images == maxImages || q.doublings(r) == maxDoublings {
		turn := crossingPoint(a, b, source.at, q.goal)
		q.forks.leastSkipped = min(q.forks.leastSkipped, source.cost+source.at.Distance(turn)+turn.Distance(q.goal))
		q.forks.skipped = q.forks.skipped.Union(boxtree.Around(a, b))
		return
	}
	image, slack := imageOf(a, b, source.at)
	through := func(ray geom.Vec) geom.Vec {
		return planar.Round(a.Lerp(b, shareOfEdge(a.Sub(source.at), b.Sub(source.at), ray))).Sub(image)
	}
	span := wedge{Right: b.Sub(image), Left: a.Sub(image)}
	reflected := wedge{Right: through(w.Left), Left: through(w.Right)}
	part, ok := span.Within(reflected)
	if !ok || reflected.Right.Cross(reflected.Left) <= 0 {
		return
	}
	q.roots = append(q.roots, root{image, source.cost + slack, r, none, e})
	q.forks.images = q.forks.images + 1
	for _, back := range siblings {
		if back != e {
			q.enterFork(interval{part, int32(len(q.roots) - 1), back})
		}
	}
}

func (q *search) doublings(r int32) (count int) {
	for ; q.roots[r].mirror != none; r = q.roots[r].parent {
		count++
	}
	return count
}

// enterFork lets an interval in unless one from the same point has covered it. Branches meet
// again, and the intervals would otherwise double at every bridge that they pass.
func (q *search) enterFork(b interval) {
	r := &q.roots[b.root]
	same := crossingKey{r.at, b.entry}
	last, found := q.forks.lastCrossing[same]
	if !found {
		last = none
	}
	for i := last; i != none; i = q.forks.crossings[i].earlier {
		if c := &q.forks.crossings[i]; q.roots[c.root].cost <= r.cost && c.Holds(b.Right) && c.Holds(b.Left) {
			return
		}
	}
	if q.forks.lastCrossing == nil {
		q.forks.lastCrossing = map[crossingKey]int32{}
	}
	q.forks.lastCrossing[same] = int32(len(q.forks.crossings))
	q.forks.crossings = append(q.forks.crossings, crossing{b, last})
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
