package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/polymesh"
)

const coneBytes = 20

// A view is what one corner sees.
type view struct {
	links    []hub.Edge       // to later corners
	bends    map[int32][]bend // on those links that have any, last first
	images   []apex
	cones    []cone  // the apex is 0 for the corner, and counts the images from 1
	polygons []int32 // by cone
	nearFork bool
	skipped  boxtree.Box
}

// indexCorners works on all cores. Its cost goes with the number of pairs of corners that see each other.
func (s *Surface) indexCorners(meter *hub.Meter) (*cornerIndex, error) {
	x := &cornerIndex{surface: s, doublings: map[[2]int32][]bend{}, skipped: boxtree.Around()}
	node := map[int32]int32{} // by vertex
	var vertices []int32
	for e := range s.poly.AllEdges() {
		edge := s.poly.Edge(e)
		if v := s.poly.Vertex(edge.Vertex); v.Kind != polymesh.Plain && v.Edge == e {
			node[edge.Vertex], vertices = int32(len(vertices)), append(vertices, edge.Vertex)
			x.corners = append(x.corners, bend{at: edge.From(), position: v.Position})
		}
	}
	if err := meter.Admit(len(vertices)); err != nil {
		return nil, err
	}
	views, err := x.views(vertices, node, meter)
	if err != nil {
		return nil, err
	}
	graph := x.join(views)
	x.fileCones(views)
	if x.labels, err = hub.Build(graph, meter); err != nil {
		return nil, err
	}
	x.landmarks = hub.NewLandmarks(graph)
	return x, nil
}

// views looks from the corners a batch at a time, so that an index that outgrows its budget is given up early.
func (x *cornerIndex) views(vertices []int32, node map[int32]int32, meter *hub.Meter) ([]view, error) {
	const batch = 256
	views := make([]view, len(vertices))
	for first := 0; first < len(vertices); first += batch {
		some, cones := views[first:min(first+batch, len(vertices))], 0
		if err := meter.Each(len(some), func(_, i int) { some[i] = x.viewFrom(vertices[first+i], node) }); err != nil {
			return nil, err
		}
		for _, v := range some {
			cones += len(v.cones)
		}
		if err := meter.Spend(cones * coneBytes); err != nil {
			return nil, err
		}
	}
	return views, nil
}

func (x *cornerIndex) viewFrom(v int32, node map[int32]int32) view {
	q := x.surface.borrowSearch()
	defer q.release()
	q.lookFromCorner(v)
	// From a point that sees part of a fork, slide the line of sight along it:
	// it comes to rest on an end of the fork, or on a corner that sees the fork.
	seen := view{
		nearFork: len(q.roots) > 1 || q.Vertex(v).Kind == polymesh.Branch,
		cones:    make([]cone, len(q.view.polygons)),
		polygons: make([]int32, len(q.view.polygons)),
		skipped:  q.forks.skipped,
	}
	for _, image := range q.roots[1:] {
		seen.images = append(seen.images, apex{image.at, image.cost, node[v], true})
	}
	for i, l := range q.view.polygons {
		seen.cones[i] = cone{l.root, int32(l.Right.X), int32(l.Right.Y), int32(l.Left.X), int32(l.Left.Y)}
		seen.polygons[i] = l.polygon
	}
	for _, other := range q.view.corners {
		visit := q.visits.at(other)
		if node[other] <= node[v] || visit.taut > visit.least+tie {
			continue
		}
		seen.links = append(seen.links, hub.Edge{A: node[v], B: node[other], Weight: visit.taut})
		if visit.parent != 0 {
			if seen.bends == nil {
				seen.bends = map[int32][]bend{}
			}
			seen.bends[node[other]] = q.appendBends(nil, visit.parent, x.corners[node[other]].at)
		}
	}
	return seen
}

// join makes the graph of the corners, and an apex of each.
func (x *cornerIndex) join(views []view) hub.Graph {
	links := make([][]hub.Edge, len(views))
	for node, v := range views {
		links[node], x.skipped = v.links, x.skipped.Union(v.skipped)
		x.apexes = append(x.apexes, apex{at: x.corners[node].at, node: int32(node), nearFork: v.nearFork})
	}
	for from, v := range views {
		for to, bends := range v.bends {
			x.doublings[[2]int32{to, int32(from)}] = slices.Clone(bends)
			slices.Reverse(bends)
			x.doublings[[2]int32{int32(from), to}], x.apexes[to].nearFork = bends, true
		}
	}
	return hub.NewGraph(len(views), links...)
}

// fileCones sorts the cones by polygon, and lets go of the views.
func (x *cornerIndex) fileCones(views []view) {
	next := make([]int32, polymesh.PolygonAt(len(x.surface.poly.Tiles), 0)+2)
	for _, v := range views {
		for _, polygon := range v.polygons {
			next[polygon+2]++
		}
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	x.cones, x.firstCone = make([]cone, next[len(next)-1]), next[:len(next)-1]
	for node, v := range views {
		for i, r := range v.cones {
			if r.apex == 0 {
				r.apex = int32(node)
			} else {
				r.apex += int32(len(x.apexes)) - 1
			}
			x.cones[next[v.polygons[i]+1]] = r
			next[v.polygons[i]+1]++
		}
		x.apexes, views[node] = append(x.apexes, v.images...), view{}
	}
}
