// Package flow is the flow field of a navigation mesh: the way from every point to the nearest of some goals.
//
// It is a shortest path map (Mitchell, Mount and Papadimitriou, "The Discrete Geodesic Problem", 1987). A root is a
// point whose own way is known: a goal, a corner, or the entrance of a link. Each polygon lists the roots that
// see into it, so a lookup only compares those. Without costs the result is exact.
package flow

import (
	"math"
	"unsafe"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

const none = polymesh.None

// A Field never changes. Its lengths are in lattice units.
type Field struct {
	Status engine.Status // OK, GoalBlocked or CutShort

	ground   *meshground.Surface
	polygons polymesh.Surface
	mesh     *polymesh.Mesh
	links    []engine.DirectedLink
	goals    []engine.Point

	roots   []root
	views   []view
	first   []int32 // by polygon: one more than its last view, or 0
	settled float64 // all costs up to this are final
}

// A root is where a straight stretch of the way to a goal ends.
type root struct {
	at     geom.Vec
	height float64
	cost   float64 // from here on
	parent int32   // the next root; none at a goal
	goal   int32
	link   int32 // the link that starts here, or none
	mirror int32 // the fork at which the way doubles back, if this is the parent's mirror image in it; or none
}

// A view is the directions in which a root sees into a polygon. The zero wedge stands for all.
type view struct {
	planar.Wedge
	root int32
	next int32 // one more than the polygon's view before, or 0
}

// sees allows for the rounding of roots that are no lattice points.
func (v *view) sees(offset geom.Vec) bool {
	within := func(side geom.Vec, cross float64) bool { return cross >= 0 || cross*cross <= side.Dot(side) }
	return within(v.Right, v.Right.Cross(offset)) && within(v.Left, offset.Cross(v.Left))
}

// Bytes returns the memory that f holds beside its ground.
func (f *Field) Bytes() int {
	return cap(f.roots)*int(unsafe.Sizeof(root{})) + cap(f.views)*int(unsafe.Sizeof(view{})) + 4*cap(f.first)
}

// Ground returns the surface that f lies on.
func (f *Field) Ground() *meshground.Surface { return f.ground }

// best returns the root to head for from a spot, and the cost of the whole way. That is infinite if there is none.
func (f *Field) best(at polymesh.Spot) (best int32, least float64) {
	best, least = none, math.Inf(1)
	if int(at.Polygon) >= len(f.first) {
		return best, least
	}
	rate := float64(f.mesh.Polygon(at.Polygon).Cost)
	for i := f.first[at.Polygon]; i != 0; i = f.views[i-1].next {
		v := &f.views[i-1]
		r := &f.roots[v.root]
		offset := at.At.Sub(r.at)
		if cost := r.cost + rate*offset.Length(); cost < least && v.sees(offset) {
			best, least = v.root, cost
		}
	}
	return best, least
}

// lookUp locates a point, and is otherwise like best.
func (f *Field) lookUp(p engine.Point) (from polymesh.Spot, next int32, cost float64, status engine.Status) {
	place, free := f.ground.Locate(p)
	if !free {
		return from, none, 0, engine.StartBlocked
	}
	from = place.OnPolygon()
	next, cost = f.best(from)
	switch {
	case next != none && cost <= f.settled:
		status = engine.OK
	case f.Status != engine.OK:
		status = f.Status
	case !math.IsInf(f.settled, 1):
		status = engine.TooLong
	default:
		status = engine.Unreachable
	}
	return from, next, cost, status
}

// Distance returns that of a point from its goal, in the user's units.
func (f *Field) Distance(p engine.Point) (float64, engine.Status) {
	_, _, cost, status := f.lookUp(p)
	return cost / f.mesh.Scale, status
}

// GoalOf returns the goal that is nearest to a point.
func (f *Field) GoalOf(p engine.Point) (engine.Point, engine.Status) {
	_, next, _, status := f.lookUp(p)
	if status != engine.OK {
		return engine.Point{}, status
	}
	return f.goals[f.roots[next].goal], status
}

// waypoint returns where the stretch from a point toward a root ends.
func (f *Field) waypoint(from geom.Vec, r *root) (geom.Vec, float64) {
	if r.mirror == none {
		return r.at, r.height
	}
	a, b := f.mesh.Ends(r.mirror)
	at := a.Lerp(b, shareOfEdge(a.Sub(r.at), b.Sub(r.at), from.Sub(r.at)))
	return at, f.mesh.HeightAt(polymesh.PolygonOf(r.mirror), at)
}

// A Flow is the way on from a point.
type Flow struct {
	Distance float64 // in the user's units
	Next     engine.Point
	Link     *engine.DirectedLink // set if Next is its far end
}

// At returns the flow at a point, or why there is none.
func (f *Field) At(p engine.Point) (Flow, engine.Status) {
	from, next, cost, status := f.lookUp(p)
	if status != engine.OK {
		return Flow{}, status
	}
	flow := Flow{Distance: cost / f.mesh.Scale}
	// A unit that has walked to a corner is there only within rounding, and must not be sent to it again.
	near := 2 * f.margin()
	for ; ; next = f.roots[next].parent {
		r := &f.roots[next]
		at, height := f.waypoint(from.At, r)
		switch {
		case at.Distance(from.At) > near:
			var buffer [8]mesh.Vec
			at = f.clearOfPinch(from.At, at, r)
			leg := append(buffer[:0], f.mesh.World(from.At, from.Height), f.mesh.World(at, height))
			flow.Next = f.ground.PointOf(f.firstAway(f.polygons.MarkBranches(leg), near))
		case r.link != none:
			flow.Link = &f.links[r.link]
			flow.Next = f.ground.Point(flow.Link.To.Place)
		case r.parent == none:
			flow.Next = f.goals[r.goal]
		default:
			continue
		}
		return flow, engine.OK
	}
}

// margin is further than rounding can move a point.
func (f *Field) margin() float64 { return 3 * (f.mesh.Tolerance + polymesh.Rounding) }

// clearOfPinch moves a corner a hair into its own floor, if another floor that touches it there would get the point.
func (f *Field) clearOfPinch(from, corner geom.Vec, r *root) geom.Vec {
	if f.mesh.Radius > 0 || r.parent == none || r.link != none || r.mirror != none {
		return corner
	}
	_, _, cost, status := f.lookUp(f.ground.PointOf(f.mesh.World(corner, r.height)))
	if status == engine.OK && math.Abs(cost-r.cost) <= f.margin() || f.ground.HasCosts() && status == engine.OK {
		return corner
	}
	outside := planar.Unit(corner.Sub(from)).Sub(planar.Unit(f.roots[r.parent].at.Sub(corner)))
	if outside == (geom.Vec{}) {
		return corner
	}
	return corner.Add(planar.Unit(outside).Scale(f.margin()))
}

// firstAway returns the first point of a leg that is not near its start.
func (f *Field) firstAway(leg []mesh.Vec, near float64) mesh.Vec {
	for _, p := range leg[1:] {
		if f.mesh.Scaled(p).Distance(f.mesh.Scaled(leg[0])) > near {
			return p
		}
	}
	return leg[len(leg)-1]
}

// Route overwrites the points and links of r with the whole way from a point.
// It reports false unless that ends at goal.
func (f *Field) Route(r *engine.Route, p, goal engine.Point) bool {
	from, next, _, status := f.lookUp(p)
	if status != engine.OK || f.goals[f.roots[next].goal] != goal {
		return false
	}
	r.Clear()
	at := from.At
	r.Vecs = append(r.Vecs[:0], f.mesh.World(at, from.Height))
	for ; next != none; next = f.roots[next].parent {
		here := &f.roots[next]
		var height float64
		at, height = f.waypoint(at, here)
		r.Vecs = append(r.Vecs, f.mesh.World(at, height))
		if here.link == none && here.parent != none {
			continue
		}
		r.Vecs = f.polygons.MarkBranches(r.Vecs)
		for _, v := range r.Vecs {
			r.Points = append(r.Points, f.ground.PointOf(v))
		}
		if here.link != none {
			link := &f.links[here.link]
			r.Links = append(r.Links, engine.LinkUse{At: len(r.Points) - 1, Link: link.Link})
			at, r.Vecs = link.To.OnPolygon().At, append(r.Vecs[:0], link.To.Spot.Vec)
		}
	}
	return true
}

// shareOfEdge returns how far from a to b, from 0 to 1, the ray from the origin meets their edge.
func shareOfEdge(a, b, ray geom.Vec) float64 {
	toA, toB := a.Cross(ray), ray.Cross(b)
	if toA+toB == 0 {
		return 0
	}
	return min(max(toA/(toA+toB), 0), 1)
}
