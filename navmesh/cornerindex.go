package navmesh

import (
	"math"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/mesh"
)

// A cornerIndex finds the shortest routes of one surface without searching it.
//
// A shortest route bends only at corners, and touches each from the side. The
// index joins the corners that see each other so, and labels that graph. It also
// keeps each corner's cones of sight with the polygons that they enter, so a query reads
// its first and last corners from two lists.
type cornerIndex struct {
	surface   *Surface
	labels    *hub.Labels
	landmarks *hub.Landmarks
	corners   []bend              // by node
	apexes    []apex              // the corners by node, and then their mirror images
	cones     []cone              // polygon after polygon
	firstCone []int32             // by polygon
	doublings map[[2]int32][]bend // the bends on a link between two nodes that doubles back at forks
	skipped   boxtree.Box         // see forkSearch
}

// An apex is where cones start.
type apex struct {
	at       geom.Vec
	cost     float64 // from the corner to here
	node     int32
	nearFork bool // whoever sees it may also see a fork at which to double back
}

// A cone is a wedge from an apex in half the memory: directions on the lattice are whole numbers.
type cone struct{ apex, rightX, rightY, leftX, leftY int32 }

func (x *cornerIndex) bytes() int {
	return x.labels.Bytes() + x.landmarks.Bytes() + coneBytes*len(x.cones) + 72*len(x.apexes) + 4*len(x.firstCone)
}

// lookUp reports false if it has to leave the route to the search.
func (x *cornerIndex) lookUp(dst []mesh.Vec, from, to Place) (Route, bool) {
	s := x.surface
	if !s.joins(from, to) {
		return Route{Points: dst[:0]}, true
	}
	q := s.borrowSearch()
	defer q.release()
	q.bends = q.bends[:0]
	if !q.inSight(from, to) && !x.findBends(q, from, to) {
		return Route{}, false
	}
	return q.routeThrough(dst, from, to), true
}

// findBends sets q.bends to those of the shortest route. It leaves to the plain search
// the few routes that double back at a fork before their first corner or after their last,
// and those for which a link that the index lacks could matter.
func (x *cornerIndex) findBends(q *search, from, to Place) bool {
	nearForks := 0
	for i, p := range [2]Place{from, to} {
		var nearFork bool
		if q.corners[i], nearFork = x.appendSighted(q, q.corners[i][:0], p); nearFork {
			nearForks++
		}
	}
	sources, targets := q.corners[0], q.corners[1]
	x.landmarks.SetLeast(sources, targets)
	meeting, found := x.labels.Meet(sources, targets, math.Inf(1))
	if !found || !x.isDirect(sources[meeting.Source], from) || !x.isDirect(targets[meeting.Target], to) {
		return false
	}
	if x.skipped.Distance(from.at)+x.skipped.Distance(to.at) < meeting.Total {
		return false
	}
	if nearForks == 2 {
		q.look(from, to)
		if min(q.best, q.forks.leastSkipped) < meeting.Total {
			return false
		}
	}
	q.scratch = x.labels.Path(q.scratch, meeting)
	for i, node := range q.scratch {
		if i > 0 && x.apexes[node].nearFork {
			q.bends = append(q.bends, x.doublings[[2]int32{q.scratch[i-1], node}]...)
		}
		q.bends = append(q.bends, x.corners[node])
	}
	return true
}

func (x *cornerIndex) isDirect(end hub.End, p Place) bool {
	return end.Offset == x.corners[end.Node].at.Distance(p.at)
}

// appendSighted appends the corners that a route from p could turn first.
func (x *cornerIndex) appendSighted(q *search, dst []hub.End, p Place) (ends []hub.End, nearFork bool) {
	q.scratch = q.Touching(q.scratch[:0], p.polygon, p.at)
	for _, polygon := range q.scratch {
		for _, r := range x.cones[x.firstCone[polygon]:x.firstCone[polygon+1]] {
			apex := &x.apexes[r.apex]
			dx, dy := int64(p.at.X-apex.at.X), int64(p.at.Y-apex.at.Y)
			// One branch for both sides: each alone would be a coin toss.
			if (int64(r.rightX)*dy-int64(r.rightY)*dx)|(int64(r.leftY)*dx-int64(r.leftX)*dy) >= 0 {
				dst = append(dst, hub.End{Node: apex.node, Offset: apex.cost + apex.at.Distance(p.at)})
				nearFork = nearFork || apex.nearFork
			}
		}
	}
	return dst, nearFork
}
