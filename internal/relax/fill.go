package relax

import (
	"math"

	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// holeTolerances is the perimeter up to which a hole is filled. A route loses far less than
// that: it passes most holes in the middle of a long leg, where a detour costs next to nothing.
const holeTolerances = 16

// A wall is a stretch of the outline as it stands. The ground is on its left.
type wall struct {
	side       int32   // none once it is covered
	prev, next int32   // none at a vertex where the ground branches
	detour     float64 // the length of the original walls that it stands for
	tolerance  float64
}

// An outline is the walls of a ground, from which ears are clipped in the order of their loss.
type outline struct {
	*ground
	walls []wall
	queue minheap.Heap // the walls at whose end there is an ear
}

func (o *outline) fill(tolerance float64) {
	for i := range o.walls {
		o.walls[i].tolerance = tolerance
	}
	o.findSmallHoles(holeTolerances * tolerance)
	for i := range o.walls {
		o.offer(int32(i))
	}
	for o.queue.Len() > 0 {
		queued, i := o.queue.Pop()
		if loss, ok := o.earAfter(i); ok && loss == queued {
			o.clip(i)
		}
	}
}

// corners returns how many tips of obstacles are left.
func (o *outline) corners() (count int) {
	for _, w := range o.walls {
		if w.side != none && (w.next == none || isTip(o.from(w.side), o.to(w.side), o.to(o.walls[w.next].side))) {
			count++
		}
	}
	return count
}

func (g *ground) outline() *outline {
	o := &outline{ground: g}
	wallOn := make([]int32, len(o.sides))
	var edges []int32
	for e := range o.AllEdges() {
		if s := o.sideOn(e); o.IsWall(e) {
			wallOn[s] = int32(len(o.walls))
			edges = append(edges, e)
			o.walls = append(o.walls, wall{side: s, prev: none, next: none, detour: o.from(s).Distance(o.to(s))})
		}
	}
	for i, e := range edges {
		if v := o.Vertex(o.Edge(e).Vertex); v.Kind != polymesh.Branch {
			prev := wallOn[o.sideOn(v.Before)]
			o.walls[i].prev = prev
			o.walls[prev].next = int32(i)
		}
	}
	return o
}

// findSmallHoles lifts the tolerance on loops of wall that are no longer than a perimeter.
func (o *outline) findSmallHoles(perimeter float64) {
	seen := make([]bool, len(o.walls))
	var loop []int32
	for first := range int32(len(o.walls)) {
		loop = loop[:0]
		i, length := first, 0.0
		for ; i != none && !seen[i] && o.walls[i].side != none; i = o.walls[i].next {
			seen[i] = true
			loop = append(loop, i)
			length += o.walls[i].detour
		}
		if i == first && length <= perimeter {
			for _, i := range loop {
				o.walls[i].tolerance = math.Inf(1)
			}
		}
	}
}

func (o *outline) offer(i int32) {
	if loss, ok := o.earAfter(i); ok {
		o.queue.Push(loss, i)
	}
}

// earAfter reports whether a chord may replace a wall and the next, and how much shorter it would be.
func (o *outline) earAfter(i int32) (loss float64, ok bool) {
	if i == none || o.walls[i].side == none || o.walls[i].next == none {
		return 0, false
	}
	in := &o.walls[i]
	out := &o.walls[in.next]
	a, tip, b := o.from(in.side), o.from(out.side), o.to(out.side)
	loss = in.detour + out.detour - a.Distance(b)
	if planar.Turn(a, tip, b) >= 0 || loss > in.tolerance {
		return 0, false
	}
	if o.closesHole(in) {
		return loss, math.IsInf(in.tolerance, 1)
	}
	// The ground must not come to wind round either end of the chord.
	if in.prev != none {
		before := o.from(o.walls[in.prev].side)
		if isTip(before, a, tip) && planar.Turn(before, a, b) >= 0 {
			return 0, false
		}
	}
	if out.next != none {
		after := o.to(o.walls[out.next].side)
		if isTip(tip, b, after) && planar.Turn(a, b, after) >= 0 {
			return 0, false
		}
	}
	return loss, true
}

// closesHole reports whether a wall is one of a loop of three.
func (o *outline) closesHole(w *wall) bool { return w.prev != none && w.prev == o.walls[w.next].next }

// isTip reports whether the obstacle spans less than half a turn where the walls from a to b and from b to c meet.
func isTip(a, b, c geom.Vec) bool {
	turn := planar.Turn(a, b, c)
	return turn < 0 || turn == 0 && a.Sub(b).Dot(c.Sub(b)) > 0
}

// clip glues a triangle on to wall i and the next. Its third side becomes wall i.
func (o *outline) clip(i int32) {
	in := &o.walls[i]
	out := &o.walls[in.next]
	first := o.addTriangle(o.sides[planar.Next(out.side)], o.sides[out.side], o.sides[in.side])
	o.join(first, out.side)
	o.join(first+1, in.side)
	out.side = none
	if o.closesHole(in) {
		last := &o.walls[in.prev]
		o.join(first+2, last.side)
		in.side, last.side = none, none
		return
	}
	in.side, in.next = first+2, out.next
	in.detour += out.detour
	if in.next != none {
		o.walls[in.next].prev = i
	}
	o.offer(i)
	o.offer(in.prev)
	// The ears beside those may have been held back by an end of the chord.
	o.offer(in.next)
	if in.prev != none {
		o.offer(o.walls[in.prev].prev)
	}
}
