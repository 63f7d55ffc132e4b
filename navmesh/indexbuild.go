package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/graph/hub"
)

// A Budget limits the time and the memory that an index may take. The zero value sets no limit.
type Budget = hub.Budget

// The reasons for which [Surface.BuildIndex] fails. They are the same as those of a grid's index.
var (
	ErrOverBudget = hub.ErrOverBudget
	ErrStopped    = hub.ErrStopped
)

const rayBytes = 20

// A view is what one corner sees.
type view struct {
	links    []hub.Edge       // to later corners
	bends    map[int32][]bend // on those links that have any, last first
	images   []lamp
	rays     []ray   // the lamp is 0 for the corner, and counts the images from 1
	polygons []int32 // by ray
	nearFork bool
	skipped  boxtree.Box
}

// BuildIndex prepares an index, on all cores. Its cost goes with the number of pairs of corners that see each other.
func (s *Surface) BuildIndex(budget Budget) (*Index, error) {
	x := &Index{surface: s, doublings: map[[2]int32][]bend{}, skipped: boxtree.Around()}
	node := nones(len(s.vertices))
	var vertices []int32
	for polygon := range int32(len(s.polygons)) {
		for _, e := range s.edgesOf(polygon) {
			if v := &s.vertices[e.vertex]; v.kind != plainVertex && node[e.vertex] == none {
				node[e.vertex], vertices = int32(len(vertices)), append(vertices, e.vertex)
				x.corners = append(x.corners, bend{e.from, v.position})
			}
		}
	}
	meter := hub.NewMeter(budget)
	if err := meter.Admit(len(vertices)); err != nil {
		return nil, err
	}
	views, err := x.views(vertices, node, meter)
	if err != nil {
		return nil, err
	}
	graph := x.join(views)
	x.fileRays(views)
	if x.labels, err = hub.Build(graph, meter); err != nil {
		return nil, err
	}
	x.landmarks = hub.NewLandmarks(graph)
	return x, nil
}

// views looks from the corners a batch at a time, so that an index that outgrows its budget is given up early.
func (x *Index) views(vertices, node []int32, meter *hub.Meter) ([]view, error) {
	const batch = 256
	views := make([]view, len(vertices))
	for first := 0; first < len(vertices); first += batch {
		some, rays := views[first:min(first+batch, len(vertices))], 0
		if err := meter.Each(len(some), func(_, i int) { some[i] = x.viewFrom(vertices[first+i], node) }); err != nil {
			return nil, err
		}
		for _, v := range some {
			rays += len(v.rays)
		}
		if err := meter.Spend(rays * rayBytes); err != nil {
			return nil, err
		}
	}
	return views, nil
}

func (x *Index) viewFrom(v int32, node []int32) view {
	q := x.surface.borrowSearch()
	defer q.release()
	q.lookFromCorner(v)
	// From a point that sees part of a fork, slide the line of sight along it:
	// it comes to rest on an end of the fork, or on a corner that sees the fork.
	seen := view{nearFork: len(q.roots) > 1 || q.vertices[v].kind == tangle, rays: make([]ray, len(q.lit)), polygons: make([]int32, len(q.lit))}
	seen.skipped = q.skipped
	for _, image := range q.roots[1:] {
		seen.images = append(seen.images, lamp{image.at, image.cost, node[v], true})
	}
	for i, l := range q.lit {
		seen.rays[i], seen.polygons[i] = ray{l.root, int32(l.right.X), int32(l.right.Y), int32(l.left.X), int32(l.left.Y)}, l.polygon
	}
	for _, other := range q.sighted {
		visit := &q.visits[other]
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

// join makes the graph of the corners, and a lamp of each.
func (x *Index) join(views []view) hub.Graph {
	links := make([][]hub.Edge, len(views))
	for node, v := range views {
		links[node], x.skipped = v.links, x.skipped.Union(v.skipped)
		x.lamps = append(x.lamps, lamp{at: x.corners[node].at, node: int32(node), nearFork: v.nearFork})
	}
	for from, v := range views {
		for to, bends := range v.bends {
			x.doublings[[2]int32{to, int32(from)}] = slices.Clone(bends)
			slices.Reverse(bends)
			x.doublings[[2]int32{int32(from), to}], x.lamps[to].nearFork = bends, true
		}
	}
	return hub.NewGraph(len(views), links...)
}

// fileRays sorts the rays by polygon, and lets go of the views.
func (x *Index) fileRays(views []view) {
	next := make([]int32, len(x.surface.polygons)+2)
	for _, v := range views {
		for _, polygon := range v.polygons {
			next[polygon+2]++
		}
	}
	for i := 2; i < len(next); i++ {
		next[i] += next[i-1]
	}
	x.rays, x.firstRay = make([]ray, next[len(next)-1]), next[:len(next)-1]
	for node, v := range views {
		for i, r := range v.rays {
			if r.lamp == 0 {
				r.lamp = int32(node)
			} else {
				r.lamp += int32(len(x.lamps)) - 1
			}
			x.rays[next[v.polygons[i]+1]] = r
			next[v.polygons[i]+1]++
		}
		x.lamps, views[node] = append(x.lamps, v.images...), view{}
	}
}
