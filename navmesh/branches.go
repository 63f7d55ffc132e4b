package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// Seen from above, the branches of a fork are the same way. A unit that follows a route in short strides
// can tell them apart only by height, and the height of a straight leg says little about the ground under it.
// So a route gets a point where it takes a branch, and another where the first flat stretch of that branch ends.

// findBranchings lists the edges of a stitched surface that lead to more than one.
func (s *Surface) findBranchings() {
	var boxes []boxtree.Box
	for e := range int32(len(s.edges)) {
		if s.branches(e) > 1 {
			s.branchings, boxes = append(s.branchings, e), append(boxes, boxtree.Around(s.ends(e)))
		}
	}
	s.branchingTree = boxtree.New(boxes)
}

// branches returns how many edges lie across e.
func (s *Surface) branches(e int32) int {
	switch edge := &s.edges[e]; edge.beyond {
	case none:
		return 0
	case forked:
		return len(s.forks[edge.across])
	}
	return 1
}

// mayBranch reports whether a leg leaves through a fork, on any storey.
func (q *search) mayBranch(from, to geom.Vec) bool {
	leg := newStroke(from, to, q.tolerance+rounding)
	q.scratch = q.branchingTree.OnSegment(q.scratch[:0], from, to, leg.margin)
	return slices.ContainsFunc(q.scratch, func(i int32) bool {
		a, b := q.stitched.ends(q.branchings[i])
		_, _, meets := leg.clip(a, b)
		return meets && planar.Turn(a, b, to) < 0
	})
}

// markBranches adds to a route the points that tell which branches it takes.
func (q *search) markBranches(route []mesh.Vec) []mesh.Vec {
	for i := len(route) - 1; i > 0 && len(q.forks) > 0; i-- {
		if !q.mayBranch(q.scaled(plan(route[i-1])), q.scaled(plan(route[i]))) {
			continue
		}
		marks := q.branchMarks(route[i-1], route[i])
		if i > 1 && len(marks) > 0 && plan(marks[0]).Distance(plan(route[i-1]))*q.scale <= q.tolerance {
			route[i-1].Y, marks = marks[0].Y, marks[1:] // it bends on the fork itself
		}
		route = slices.Insert(route, i, marks...)
	}
	return route
}

// branchMarks returns the points to add to one leg. They are valid until the next call.
func (q *search) branchMarks(from, to mesh.Vec) []mesh.Vec {
	p := &q.profile
	p.Surface, p.start, p.end = q.Surface, from, to
	p.leg, p.passages = q.traceLeg(from, to)
	marks, clear := q.branchPoints[:0], 2*p.leg.margin
	marked := -1.0 // how far along the leg the last mark is
	for i, in := range p.passages {
		if in.entry == none || q.edges[in.entry].beyond != forked || q.branches(q.forks[q.edges[in.entry].across][0]) == 1 {
			continue
		}
		// The heights from here on, up to the next fork.
		end := i + 1
		for end < len(p.passages) && (q.edges[p.passages[end].entry].beyond != forked || p.passages[end].low <= in.low+clear) {
			end++
		}
		all := p.passages
		on := plan(from).Lerp(plan(to), in.low/p.leg.length)
		start := slices.IndexFunc(all[i:], func(a passage) bool { return a.high > in.low+clear })
		if start < 0 || i+start >= end || in.low < marked-clear {
			continue
		}
		polygon := all[i+start].polygon
		fork := mesh.Vec{X: on.X, Y: q.heightAt(polygon, q.nearestIn(polygon, p.leg.pointAt(in.low))), Z: on.Y}
		p.points, p.fixed, p.passages = append(p.points[:0], fork), 1, all[i:end]
		p.followLeg()
		p.passages = all
		if in.low <= marked+clear && len(marks) > 0 {
			marks = marks[:len(marks)-1]
		}
		if in.low > clear || fork.Y != from.Y {
			marks = append(marks, fork)
		}
		marked = in.low
		for _, next := range p.points[1:] {
			if along := p.leg.along(q.scaled(plan(next))); along > in.low+clear {
				if along < p.leg.length-clear {
					marks, marked = append(marks, next), along
				}
				break
			}
		}
	}
	p.Surface, q.branchPoints = nil, marks
	return marks
}
