package navmesh

import (
	"cmp"
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// Seen from above, the branches of a fork are the same way. A unit that follows a route in short strides
// can tell them apart only by height, and the height of a straight leg says little about the ground under it.
// So a route gets a point where it takes a branch, and another where the first flat stretch of that branch ends.

// branchings are the edges of the whole ground that lead to more than one. Carving adds none.
type branchings struct {
	edges []int32
	tree  *boxtree.Tree
}

func (s *Surface) findBranchings() {
	var boxes []boxtree.Box
	for e := range s.poly.AllEdges() {
		if len(s.poly.Across(e)) > 1 {
			s.branchings.edges = append(s.branchings.edges, e)
			boxes = append(boxes, boxtree.Around(s.poly.Ends(e)))
		}
	}
	s.branchings.tree = boxtree.New(boxes)
}

// mayBranch reports whether a leg leaves through a fork, on any storey.
func (q *search) mayBranch(from, to geom.Vec) bool {
	leg := newStroke(from, to, q.Tolerance+rounding)
	whole := q.surface.whole
	q.scratch = whole.branchings.tree.OnSegment(q.scratch[:0], from, to, leg.margin)
	return slices.ContainsFunc(q.scratch, func(i int32) bool {
		return leg.leavesBy(whole.poly.Ends(whole.branchings.edges[i]))
	})
}

// markBranches adds to a route the points that tell which branches it takes.
func (q *search) markBranches(route []mesh.Vec) []mesh.Vec {
	for i := len(route) - 1; i > 0 && len(q.surface.whole.branchings.edges) > 0; i-- {
		if !q.mayBranch(q.Scaled(route[i-1]), q.Scaled(route[i])) {
			continue
		}
		marks := q.branchMarks(route[i-1], route[i])
		if i > 1 && len(marks) > 0 && plan(marks[0]).Distance(plan(route[i-1]))*q.Scale <= 2*q.Tolerance {
			route[i-1].Y, marks = marks[0].Y, marks[1:] // it bends on the fork itself
		}
		route = slices.Insert(route, i, marks...)
	}
	return route
}

// branchMarks returns the points to add to one leg. They are valid until the next call.
func (q *search) branchMarks(from, to mesh.Vec) []mesh.Vec {
	p := &q.profile
	p.Mesh, p.start, p.end = q.Mesh, from, to
	defer func() { p.Mesh = nil }()
	p.leg, p.passages = q.traceLeg(from, to)
	forks, marks := q.forksOn(&p.leg), q.branchPoints[:0]
	if len(forks) == 0 || p.passages == nil {
		return nil
	}
	p.points = append(p.points[:0], from)
	p.fixed = 1
	p.followLeg()
	ground := append(p.points, to)
	along := func(v mesh.Vec) float64 { return p.leg.along(q.Scaled(v)) }
	apart := 2 * p.leg.margin // nearer points are one to a stroke of this width
	marked := math.Inf(-1)
	for _, e := range forks {
		a, b := q.Ends(e)
		at := min(max(p.leg.crossing(a, b), 0), p.leg.length)
		next := slices.IndexFunc(ground, func(v mesh.Vec) bool {
			on := q.Scaled(v)
			return along(v) > at+apart && geom.NearestOnSegment(a, b, on).Distance(on) > apart
		})
		if next < 1 || at < marked+apart {
			continue
		}
		if len(marks) > 0 && along(marks[len(marks)-1]) > at-apart {
			marks = marks[:len(marks)-1]
		}
		before, after := ground[next-1], ground[next]
		share := max(0, (at-along(before))/(along(after)-along(before)))
		on := plan(from).Lerp(plan(to), at/p.leg.length)
		fork := mesh.Vec{X: on.X, Y: before.Y + share*(after.Y-before.Y), Z: on.Y}
		if at > apart || math.Abs(fork.Y-from.Y) > q.Rise(q.Tolerance) {
			marks = append(marks, fork)
		}
		if along(after) < p.leg.length-apart {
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
	for _, node := range q.nodes {
		for e := range q.Sides(node.polygon) {
			if len(q.Across(e)) > 1 && leg.leavesBy(q.Ends(e)) {
				q.scratch = append(q.scratch, e)
			}
		}
	}
	slices.SortFunc(q.scratch, func(a, b int32) int {
		return cmp.Compare(leg.crossing(q.Ends(a)), leg.crossing(q.Ends(b)))
	})
	return q.scratch
}
