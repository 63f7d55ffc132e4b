package navmesh

import (
	"slices"

	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/mesh"
)

// Without takes areas off again. s must come from base by way of [Surface.With] and
// Without, and have just the areas gone and standing on it. The result is like
// base.With(standing...), but only the surroundings of those gone are made anew.
func (s *Surface) Without(base *Surface, gone, standing []Area) (*Surface, error) {
	if len(gone) == 0 {
		return s, nil
	}
	if s.tree != base.tree || int(base.firstLate) != len(base.polygons) || s.isCluttered() || len(standing) == 0 {
		return base.With(standing...)
	}
	_, touched, err := base.stampsOf(gone, s.replaced)
	if err != nil {
		return nil, err
	}
	back, bounds := s.replacedAround(base, touched)
	bounds = bounds.Grow(s.radius + 2*rounding)
	standing = slices.DeleteFunc(slices.Clone(standing), func(area Area) bool {
		box := boxtree.Around()
		for _, corner := range area.Corners {
			box = box.Union(boxtree.Around(s.scaled(plan(corner))))
		}
		return !box.Meets(bounds)
	})
	stamps, touched, err := base.stampsOf(standing, func(polygon int32) bool { return back[polygon] })
	if err != nil {
		return nil, err
	}
	draft := s.draft()
	draft.restore(base, back)
	return draft.cutLocally(stamps, touched)
}

func (s *Surface) formerOf(polygon int32) int32 {
	if polygon < s.firstLate {
		return polygon
	}
	return s.polygons[polygon].former
}

// replacedAround marks the polygons of base that s has replaced and that hang
// together with the given ones. No later polygon lies partly on them and partly off.
func (s *Surface) replacedAround(base *Surface, polygons []int32) (marked []bool, bounds boxtree.Box) {
	marked, bounds = make([]bool, len(base.polygons)), boxtree.Around()
	for len(polygons) > 0 {
		polygon := polygons[len(polygons)-1]
		if polygons = polygons[:len(polygons)-1]; marked[polygon] || !s.replaced(polygon) {
			continue
		}
		marked[polygon] = true
		for e := base.polygons[polygon].first; e < base.polygons[polygon].end; e++ {
			bounds = bounds.Union(boxtree.Around(base.edges[e].from))
			for other := range base.acrossOf(e) {
				polygons = append(polygons, base.edges[other].polygon)
			}
		}
	}
	return marked, bounds
}

// restore brings marked polygons of base back into a draft, in place of what replaced them.
func (s *Surface) restore(base *Surface, marked []bool) {
	for i := s.firstLate; int(i) < len(s.polygons); i++ {
		if p := &s.polygons[i]; marked[p.former] {
			p.end = p.first
		}
	}
	var restored []polygon
	for i, p := range base.polygons {
		if !marked[i] {
			continue
		}
		s.polygons[i], restored = p, append(restored, p)
		for e := p.first; e < p.end; e++ {
			s.edges[e] = base.edges[e]
			if s.edges[e].vertex = none; s.edges[e].beyond >= 0 {
				s.join(e, s.edges[e].across)
			}
		}
	}
	for _, p := range restored {
		s.findVertices(p.first, p.end, func(e int32) mesh.Vec { return base.positionOf(e) })
	}
}
