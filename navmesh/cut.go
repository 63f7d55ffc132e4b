package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// A stamp gives a new cost to the ground that its loop winds round, on some polygons.
type stamp struct {
	loop    []geom.Vec
	cost    float32
	targets []target
}

// A target is a polygon that a stamp applies to.
type target struct {
	polygon int32
	beyond  branchPath // the way from there to the wall that the stamp is for
}

// A cut lays stamps over some polygons of a surface. Those polygons are patches
// with their own numbers, and the stamps follow the surface's last polygon.
type cut struct {
	quilt
	old      *Surface
	stamps   []stamp
	polygons []int32 // ascending
	edges    []int32 // by segment: its edge; the segments of the stamps follow
	origins  []int32 // by cell: its polygon
	starts   []int32 // by triangle: its first cell
}

// cutAll makes every polygon anew.
func (s *Surface) cutAll(stamps []stamp) (*Surface, error) {
	var all []int32
	for polygon := range int32(len(s.polygons)) {
		if !s.replaced(polygon) {
			all = append(all, polygon)
		}
	}
	c, err := newCut(s, stamps, all)
	if err != nil {
		return nil, err
	}
	result := &Surface{ground: s.ground, radius: s.radius}
	c.sew(result, c.position)
	result.finish()
	return result, nil
}

// isCluttered reports whether cuts have added more polygons than there were, most of them since replaced.
func (s *Surface) isCluttered() bool { return len(s.polygons) > 2*int(s.firstLate) }

// draft returns a copy of s that may be changed until it is finished.
func (s *Surface) draft() *Surface {
	const room = 256
	return &Surface{
		ground: s.ground, radius: s.radius, forks: slices.Clip(s.forks), tree: s.tree, firstLate: s.firstLate, hints: s.hints, searches: s.searches,
		polygons: withRoom(s.polygons, room), edges: withRoom(s.edges, 4*room), vertices: withRoom(s.vertices, 4*room),
	}
}

// cutLocally replaces the touched polygons of a draft, and finishes it.
func (s *Surface) cutLocally(stamps []stamp, touched []int32) (*Surface, error) {
	if len(stamps) == 0 {
		s.finish()
		return s, nil
	}
	c, err := newCut(s, stamps, s.withWholeForks(touched))
	if err != nil {
		return nil, err
	}
	if !c.sew(s, c.position) { // rare enough to be allowed to be slow
		return s.cutAll(stamps)
	}
	for _, polygon := range c.polygons {
		s.polygons[polygon].end = s.polygons[polygon].first
	}
	s.finish()
	return s, nil
}

func withRoom[T any](items []T, room int) []T {
	roomy := make([]T, len(items)+room)
	copy(roomy, items)
	return roomy[:len(items)]
}

// withWholeForks adds every polygon that shares a fork with one of the given, and sorts them.
func (s *Surface) withWholeForks(polygons []int32) []int32 {
	slices.Sort(polygons)
	polygons = slices.Compact(polygons)
	for i := 0; i < len(polygons); i++ {
		for _, e := range s.edgesOf(polygons[i]) {
			if e.beyond != forked {
				continue
			}
			for _, other := range s.forks[e.across] {
				if neighbour := s.edges[other].polygon; !slices.Contains(polygons, neighbour) {
					polygons = append(polygons, neighbour)
				}
			}
		}
	}
	slices.Sort(polygons)
	return polygons
}

func newCut(s *Surface, stamps []stamp, polygons []int32) (*cut, error) {
	c := &cut{old: s, stamps: stamps, polygons: polygons}
	var segments []planar.Segment
	for _, polygon := range polygons {
		for e := s.polygons[polygon].first; e < s.polygons[polygon].end; e++ {
			from, to := s.ends(e)
			segments, c.edges = append(segments, planar.Segment{From: from, To: to, Patch: polygon}), append(c.edges, e)
			if beyond := s.edges[e].beyond; beyond >= 0 && !c.includes(beyond) {
				c.exitEdges++
			}
		}
	}
	for i, stamp := range stamps {
		for k, p := range stamp.loop {
			segments = append(segments, planar.Segment{From: p, To: stamp.loop[(k+1)%len(stamp.loop)], Patch: int32(len(s.polygons) + i)})
		}
	}
	var err error
	if c.plan, err = planar.Arrange(segments); err != nil {
		return nil, overLimit(err)
	}
	for t := range c.plan.Triangles() {
		c.starts = append(c.starts, int32(len(c.cells)))
		c.addCells(t)
	}
	c.starts = append(c.starts, int32(len(c.cells)))
	for side := range int32(3 * len(c.cells)) {
		c.linkSide(side)
	}
	return c, nil
}

func (c *cut) includes(polygon int32) bool {
	_, found := slices.BinarySearch(c.polygons, polygon)
	return found
}

// addCells adds a cell for each polygon above a triangle, unless a stamp blocks it there.
func (c *cut) addCells(triangle int32) {
	covers, firstStamp := c.plan.Covers(triangle), int32(len(c.old.polygons))
	for _, polygon := range covers {
		if polygon >= firstStamp {
			continue
		}
		k := c.stamped(polygon, covers)
		if !k.blocked() {
			c.cells, c.origins = append(c.cells, cell{triangle, c.old.formerOf(polygon), k}), append(c.origins, polygon)
		}
	}
}

// stamped returns the kind of a polygon under some patches. The latest stamp wins, but not over one that blocks.
func (c *cut) stamped(polygon int32, covers []int32) kind {
	k, firstStamp := c.old.polygons[polygon].kind, int32(len(c.old.polygons))
	latest := int32(none)
	var blocked []branchPath
	for _, patch := range covers {
		if patch < firstStamp {
			continue
		}
		stamp := &c.stamps[patch-firstStamp]
		for _, t := range stamp.targets {
			switch stamped := (kind{k.layer, stamp.cost}); {
			case t.polygon != polygon:
			case t.beyond != 0:
				blocked = append(blocked, t.beyond)
			case stamped.blocked():
				return stamped
			case patch > latest:
				k, latest = stamped, patch
			}
		}
	}
	if blockAllBranches(blocked) {
		k.cost = float32(math.Inf(1))
	}
	return k
}

// linkSide links a side to what lay beyond it in the old surface, if that is still there.
func (c *cut) linkSide(side int32) {
	c.linkThrough(side, c.origins[side/3], 0)
}

// linkThrough goes on from a polygon at a side. Rounding may have flattened a sliver
// on to that very side; it then passes through the sliver to what lies beyond.
func (c *cut) linkThrough(side, polygon int32, slivers int) {
	const maxSlivers = 8
	e, ends := c.planEdge(side), false
	for segment := range c.plan.Along(e) {
		if int(segment) >= len(c.edges) || c.old.edges[c.edges[segment]].polygon != polygon {
			continue
		}
		ends = true
		for other := range c.old.acrossOf(c.edges[segment]) {
			if neighbour := c.old.edges[other].polygon; !c.includes(neighbour) {
				c.exits = append(c.exits, [2]int32{side, other})
			} else if slivers < maxSlivers {
				c.linkThrough(side, neighbour, slivers+1)
			}
		}
	}
	twin := c.plan.Twin[e]
	for beyond := c.starts[twin/3]; beyond < c.starts[twin/3+1] && !ends && e < twin; beyond++ {
		if link := [2]int32{side, 3*beyond + twin%3}; c.origins[beyond] == polygon && !slices.Contains(c.links[max(0, len(c.links)-maxSlivers):], link) {
			c.links = append(c.links, link)
		}
	}
}

// position returns the start of a cell's side in the world.
func (c *cut) position(side int32) mesh.Vec {
	at, polygon := c.plan.From(c.planEdge(side)), c.origins[side/3]
	for _, e := range c.old.edgesOf(polygon) {
		if e.from == at {
			return c.old.vertices[e.vertex].position
		}
	}
	return c.old.world(at, c.old.heightAt(polygon, at))
}
