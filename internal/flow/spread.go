package flow

import (
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/container/minheap"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// The field spreads from the goals as in Dijkstra's algorithm. Its queue holds sites, which become
// roots, and windows: the part of an edge that a root sees. A window is dropped once an end of its edge has a
// cheaper way to all of it (Xin and Wang, "Improving Chen and Han's Algorithm on the Discrete Geodesic Problem", 2009).

// tie is the difference in cost, in lattice units, that rounding cannot explain.
const tie = 1e-3

type wedge = planar.Wedge

// A window is about to be pushed across the polygon behind its edge.
type window struct {
	wedge
	root, entry int32
}

// A site is a point that becomes a root once its cost is final.
type site struct {
	root
	polygon int32 // one that holds it
	vertex  int32 // none unless it is one
	done    bool
}

type spread struct {
	*Field
	open    minheap.Heap // windows by index, and sites as the complement of theirs
	windows []window
	spare   []int32 // indexes of windows that are done
	sites   []site  // first those of the links

	siteOfVertex []int32           // one more than its index, or 0
	borders      map[int32]border  // by edge
	exits        map[int32][]int32 // by polygon: the links that end in it
	scratch      []int32
}

// New returns the field for a unit whose ground is a [meshground.Surface]. Goals off the ground are left out.
func New(p *engine.Planner, goals []engine.Point, limits engine.Limits, maxBytes int) (*Field, error) {
	ground := p.Ground.(*meshground.Surface)
	f := &Field{ground: ground, polygons: ground.Polymesh(), links: p.Links(), settled: math.Inf(1)}
	f.mesh = f.polygons.Mesh()
	if limits.MaxCost > 0 {
		f.settled = limits.MaxCost * f.mesh.Scale
	}
	s := spread{Field: f, borders: map[int32]border{}, exits: map[int32][]int32{}}
	for i := range f.links {
		s.addSite(f.links[i].From.OnPolygon(), none)
		s.sites[i].link = int32(i)
		exit := f.links[i].To.OnPolygon().Polygon
		s.exits[exit] = append(s.exits[exit], int32(i))
	}
	for _, goal := range goals {
		if place, free := ground.Locate(goal); free {
			i := s.addSite(place.OnPolygon(), none)
			s.sites[i].cost, s.sites[i].goal = 0, int32(len(f.goals))
			s.open.Push(0, ^i)
			f.goals = append(f.goals, ground.Point(place))
		}
	}
	if len(f.goals) == 0 {
		f.Status = engine.GoalBlocked
	}
	if !s.run(limits, maxBytes) {
		return nil, format.OverLimit("", "the field would take more than %d bytes", maxBytes)
	}
	f.views, f.roots = slices.Clone(f.views), slices.Clone(f.roots) // without the room that they had to grow in
	return f, nil
}

// run reports false if the field gets too large.
func (s *spread) run(limits engine.Limits, maxBytes int) bool {
	const lookEvery = 256
	for expanded := 0; s.open.Len() > 0; expanded++ {
		cost, node := s.open.Pop()
		if cost > s.settled {
			break
		}
		if expanded%lookEvery == 0 && s.Bytes() > maxBytes {
			return false
		}
		if limits.Budget > 0 && expanded >= limits.Budget || expanded%lookEvery == 0 && isClosed(limits.Done) {
			s.Status, s.settled = engine.CutShort, cost-tie
			break
		}
		if node < 0 {
			s.settle(^node)
			continue
		}
		w := s.windows[node]
		s.spare = append(s.spare, node)
		if _, useful := s.leastCost(&w); useful {
			s.push(w)
		}
	}
	return true
}

func isClosed(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	default:
		return false
	}
}

func (s *spread) addSite(at polymesh.Spot, vertex int32) int32 {
	unreached := root{at: at.At, height: at.Height, cost: math.Inf(1), parent: none, link: none, mirror: none}
	s.sites = append(s.sites, site{root: unreached, polygon: at.Polygon, vertex: vertex})
	return int32(len(s.sites) - 1)
}

// offer gives a site the way by a root, if that is cheaper.
func (s *spread) offer(i, parent int32, cost float64) {
	to := &s.sites[i]
	if to.done || cost >= to.cost-tie {
		return
	}
	to.cost, to.parent, to.goal = cost, parent, s.roots[parent].goal
	if to.vertex == none || s.ground.HasCosts() || s.mesh.Vertex(to.vertex).Kind != polymesh.Plain {
		s.open.Push(cost, ^i)
	}
}

// offerVertex is like offer for the start of an edge.
func (s *spread) offerVertex(edge *polymesh.Edge, polygon, parent int32, cost float64) {
	if missing := int(edge.Vertex) + 1 - len(s.siteOfVertex); missing > 0 {
		s.siteOfVertex = append(s.siteOfVertex, make([]int32, missing)...)
	}
	if s.siteOfVertex[edge.Vertex] == 0 {
		at := polymesh.Spot{Polygon: polygon, At: edge.From(), Height: s.mesh.Vertex(edge.Vertex).Position.Y}
		s.siteOfVertex[edge.Vertex] = 1 + s.addSite(at, edge.Vertex)
	}
	s.offer(s.siteOfVertex[edge.Vertex]-1, parent, cost)
}

func (s *spread) costOfVertex(v int32) float64 {
	if int(v) >= len(s.siteOfVertex) || s.siteOfVertex[v] == 0 {
		return math.Inf(1)
	}
	return s.sites[s.siteOfVertex[v]-1].cost
}

// settle makes a root of a site, and looks from it into the polygons that hold it.
func (s *spread) settle(i int32) {
	here := s.sites[i]
	if here.done {
		return
	}
	s.sites[i].done = true
	var within wedge
	if here.vertex == none {
		s.scratch = s.mesh.Around(s.scratch[:0], here.polygon, here.at, 10*tie)
	} else {
		vertex := s.mesh.Vertex(here.vertex)
		s.scratch = s.mesh.Fan(s.scratch[:0], vertex.Edge)
		if !slices.ContainsFunc(s.scratch, s.isBorder) {
			var bends bool
			within, bends = s.shadow(vertex, here.at.Sub(s.roots[here.parent].at))
			if !bends {
				return
			}
		}
		for k, e := range s.scratch {
			s.scratch[k] = polymesh.PolygonOf(e)
		}
	}
	r := int32(len(s.roots))
	s.roots = append(s.roots, here.root)
	for _, polygon := range s.scratch {
		s.lookInto(polygon, none, r, within)
	}
}

// shadow returns the directions that a vertex hides from a line that comes to it, or the zero wedge for all.
func (s *spread) shadow(v *polymesh.Vertex, heading geom.Vec) (hidden wedge, hides bool) {
	if v.Kind != polymesh.Corner {
		return wedge{}, v.Kind == polymesh.Branch
	}
	at, after := s.mesh.Ends(v.Edge)
	first, last := after.Sub(at), s.mesh.Edge(v.Before).From().Sub(at) // the ground lies anticlockwise between these
	toFirst, toLast := heading.Cross(first), heading.Cross(last)
	switch {
	case toFirst == 0 && toLast == 0:
		return wedge{}, true
	case min(toFirst, toLast) >= 0:
		return wedge{Right: heading, Left: last}, true
	}
	return wedge{Right: first, Left: heading}, max(toFirst, toLast) <= 0
}

func (s *spread) push(w window) { s.lookInto(polymesh.PolygonOf(w.entry), w.entry, w.root, w.wedge) }

// lookInto records what a root sees of a polygon, through an edge or from inside, and goes on through its far edges.
func (s *spread) lookInto(polygon, entry, r int32, within wedge) {
	from, edges := s.roots[r], s.mesh.Edges(polygon)
	seen, rate := view{Wedge: within, root: r}, float64(s.mesh.Polygon(polygon).Cost)
	if missing := int(polygon) + 1 - len(s.first); missing > 0 {
		s.first = append(s.first, make([]int32, missing)...)
	}
	seen.next = s.first[polygon]
	s.views = append(s.views, seen)
	s.first[polygon] = int32(len(s.views))
	for _, link := range s.exits[polygon] {
		if offset := s.links[link].To.OnPolygon().At.Sub(from.at); seen.sees(offset) {
			s.offer(link, r, from.cost+rate*offset.Length()+s.links[link].Cost*s.mesh.Scale)
		}
	}
	all := within == wedge{}
	for side := range edges {
		if offset := edges[side].From().Sub(from.at); all || within.Holds(offset) {
			s.offerVertex(&edges[side], polygon, r, from.cost+rate*offset.Length())
		}
	}
	for side, next := len(edges)-1, 0; next < len(edges); side, next = next, next+1 {
		e := polymesh.EdgeOf(polygon, side)
		if e == entry || edges[side].IsWall() {
			continue
		}
		part := wedge{Right: edges[side].From().Sub(from.at), Left: edges[next].From().Sub(from.at)}
		if part.Right.Cross(part.Left) <= 0 {
			if all && s.isBorder(e) { // the root is in line with it
				s.offerBorder(e, r, 0, 1)
			}
			continue
		}
		ok := true
		if !all {
			part, ok = part.Within(within)
		}
		if ok {
			s.leave(e, r, part)
		}
	}
}

// leave goes on through the part of an edge that a root sees.
func (s *spread) leave(e, r int32, part wedge) {
	rate := s.mesh.Polygon(polymesh.PolygonOf(e)).Cost
	a, b := s.mesh.Ends(e)
	from := s.roots[r]
	if s.isBorder(e) {
		right, left := a.Sub(from.at), b.Sub(from.at)
		s.offerBorder(e, r, shareOfEdge(right, left, part.Right), shareOfEdge(right, left, part.Left))
	}
	for _, entry := range s.mesh.Across(e) {
		if s.mesh.Polygon(polymesh.PolygonOf(entry)).Cost == rate {
			s.queue(window{part, r, entry})
		}
	}
	if !s.mesh.Edge(e).IsFork() {
		return
	}
	// To double back into another branch is to go straight on from the root's mirror image.
	along := planar.Unit(b.Sub(a))
	reflect := func(v geom.Vec) geom.Vec { return along.Scale(2 * v.Dot(along)).Sub(v) }
	image := root{cost: from.cost, parent: r, goal: from.goal, link: none, mirror: e}
	image.at = a.Add(reflect(from.at.Sub(a)))
	reflected := wedge{Right: reflect(part.Left), Left: reflect(part.Right)}
	for _, sibling := range s.mesh.Siblings(e) {
		if sibling == e || s.mesh.Polygon(polymesh.PolygonOf(sibling)).Cost != rate {
			continue
		}
		s.roots = append(s.roots, image)
		if !s.queue(window{reflected, int32(len(s.roots) - 1), sibling}) {
			s.roots = s.roots[:len(s.roots)-1]
		}
	}
}

// queue reports false if the window is of no use.
func (s *spread) queue(w window) bool {
	cost, useful := s.leastCost(&w)
	if !useful {
		return false
	}
	if len(s.spare) == 0 {
		s.spare, s.windows = append(s.spare, int32(len(s.windows))), append(s.windows, w)
	}
	i := s.spare[len(s.spare)-1]
	s.spare, s.windows[i] = s.spare[:len(s.spare)-1], w
	s.open.Push(cost, i)
	return true
}

// leastCost returns that of a window's nearest point. It reports false if an end of the edge beats all of the window.
func (s *spread) leastCost(w *window) (float64, bool) {
	from, rate := &s.roots[w.root], float64(s.mesh.Polygon(polymesh.PolygonOf(w.entry)).Cost)
	leftEnd, rightEnd := s.mesh.Edge(w.entry), s.mesh.Edge(s.mesh.Next(w.entry))
	a, b := rightEnd.From().Sub(from.at), leftEnd.From().Sub(from.at)
	right, left := a.Lerp(b, shareOfEdge(a, b, w.Right)), a.Lerp(b, shareOfEdge(a, b, w.Left))
	if s.costOfVertex(rightEnd.Vertex)+rate*a.Distance(left) < from.cost+rate*left.Length()-tie ||
		s.costOfVertex(leftEnd.Vertex)+rate*b.Distance(right) < from.cost+rate*right.Length()-tie {
		return 0, false
	}
	return from.cost + rate*geom.NearestOnSegment(right, left, geom.Vec{}).Length(), true
}
