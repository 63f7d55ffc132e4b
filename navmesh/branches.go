package navmesh

import (
	"cmp"
	"math"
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
	return slices.ContainsFunc(q.scratch, func(i int32) bool { return leg.leavesBy(q.stitched.ends(q.branchings[i])) })
}

// markBranches adds to a route the points that tell which branches it takes.
func (q *search) markBranches(route []mesh.Vec) []mesh.Vec {
	for i := len(route) - 1; i > 0 && len(q.forks) > 0; i-- {
		if !q.mayBranch(q.scaled(plan(route[i-1])), q.scaled(plan(route[i]))) {
			continue
		}
		marks := q.branchMarks(route[i-1], route[i])
		if i > 1 && len(marks) > 0 && plan(marks[0]).Distance(plan(route[i-1]))*q.scale <= 2*q.tolerance {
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
	defer func() { p.Surface = nil }()
	p.leg, p.passages = q.traceLeg(from, to)
	forks, marks := q.forksOn(&p.leg), q.branchPoints[:0]
	if len(forks) == 0 || p.passages == nil {
		return nil
	}
	p.points, p.fixed = append(p.points[:0], from), 1
	p.followLeg()
	ground := append(p.points, to)
	along := func(v mesh.Vec) float64 { return p.leg.along(q.scaled(plan(v))) }
	clear, marked := 2*p.leg.margin, math.Inf(-1)
	for _, e := range forks {
		a, b := q.ends(e)
		at := min(max(p.leg.crossing(a, b), 0), p.leg.length)
		next := slices.IndexFunc(ground, func(v mesh.Vec) bool {
			on := q.scaled(plan(v))
			return along(v) > at+clear && geom.NearestOnSegment(a, b, on).Distance(on) > clear
		})
		if next < 1 || at < marked+clear {
			continue
		}
		if len(marks) > 0 && along(marks[len(marks)-1]) > at-clear {
			marks = marks[:len(marks)-1]
		}
		before, after := ground[next-1], ground[next]
		share := max(0, (at-along(before))/(along(after)-along(before)))
		on := plan(from).Lerp(plan(to), at/p.leg.length)
		fork := mesh.Vec{X: on.X, Y: before.Y + share*(after.Y-before.Y), Z: on.Y}
		if at > clear || math.Abs(fork.Y-from.Y) > q.rise(q.tolerance) {
			marks = append(marks, fork)
		}
		if along(after) < p.leg.length-clear {
			marks = append(marks, after)
		}
		marked = at
	}
	q.branchPoints = marks
	return marks
}

// forksOn returns the edges with several branches that the last trace could leave by, in their order along it.
func (q *search) forksOn(leg *stroke) []int32 {
	q.scratch = q.scratch[:0]
	for _, step := range q.steps {
		for e := q.polygons[step.polygon].first; e < q.polygons[step.polygon].end; e++ {
			if q.branches(e) > 1 && leg.leavesBy(q.ends(e)) {
				q.scratch = append(q.scratch, e)
			}
		}
	}
	slices.SortFunc(q.scratch, func(a, b int32) int { return cmp.Compare(leg.crossing(q.ends(a)), leg.crossing(q.ends(b))) })
	return q.scratch
}

// leavesBy reports whether a stroke meets an edge and ends outside it.
func (l *stroke) leavesBy(a, b geom.Vec) bool {
	_, _, meets := l.clip(a, b)
	return meets && planar.Turn(a, b, l.to) < 0
}
