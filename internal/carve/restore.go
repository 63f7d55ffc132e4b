package carve

import (
	"context"
	"maps"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/polymesh"
)

// Without takes areas off again. Base must be a mesh as it was built, and m must come from it by way of With and
// Without, and have just the areas gone and standing on it. Only the surroundings of those gone are made anew.
func Without(ctx context.Context, m, base *polymesh.Mesh, gone, standing []Area) (*polymesh.Mesh, error) {
	_, touched, err := cuttersOf(base, gone, func(int32) bool { return true })
	if err != nil {
		return nil, err
	}
	lost, bounds := carvedAround(m, base, touched)
	if len(lost) == 0 {
		return m, nil
	}
	m = restore(m, base, lost, bounds)
	bounds = bounds.Grow(m.Radius + 2*rounding)
	var near []Area
	for _, area := range standing {
		box := boxtree.Around()
		for _, corner := range area.Corners {
			box = box.Union(boxtree.Around(m.Scaled(corner)))
		}
		if box.Meets(bounds) {
			near = append(near, area)
		}
	}
	cutters, touched, err := cuttersOf(m, near, func(polygon int32) bool { return lost[m.Polygon(polygon).Origin] })
	if err != nil {
		return nil, err
	}
	return cutLocally(ctx, m, cutters, touched)
}

// intact returns the number in m of a polygon of base, or none if it has been carved.
func intact(m, base *polymesh.Mesh, original int32) int32 {
	isIt := func(polygon int32) bool {
		return m.Has(polygon) && m.Polygon(polygon).Origin == original && !m.Polygon(polygon).Carved
	}
	if isIt(original) { // an edit moves few polygons
		return original
	}
	var buffer [32]int32
	near := m.InBox(buffer[:0], boxtree.Around(base.Centre(original)))
	if i := slices.IndexFunc(near, isIt); i >= 0 {
		return near[i]
	}
	return none
}

// carvedAround returns the polygons of base that have been carved in m, and that hang
// together with the given ones. No polygon of m lies partly on them and partly off.
func carvedAround(m, base *polymesh.Mesh, queue []int32) (lost map[int32]bool, bounds boxtree.Box) {
	lost, bounds = map[int32]bool{}, boxtree.Around()
	for i := 0; i < len(queue); i++ {
		polygon := queue[i]
		if lost[polygon] || intact(m, base, polygon) != none {
			continue
		}
		lost[polygon], bounds = true, bounds.Union(base.Bounds(polygon))
		for e := range base.Sides(polygon) {
			for _, other := range base.Across(e) {
				queue = append(queue, polymesh.PolygonOf(other))
			}
		}
	}
	return lost, bounds
}

// restore returns m with some polygons of base back in place of what was carved from them.
func restore(m, base *polymesh.Mesh, lost map[int32]bool, bounds boxtree.Box) *polymesh.Mesh {
	draft := m.Edit()
	for _, polygon := range m.InBox(nil, bounds.Grow(rounding)) {
		if lost[m.Polygon(polygon).Origin] {
			draft.Remove(polygon)
		}
	}
	originals, restored := slices.Sorted(maps.Keys(lost)), map[int32]int32{}
	var corners []geom.Vec
	var positions []int32
	for _, original := range originals {
		positions = positions[:0]
		for e := range base.Sides(original) {
			positions = append(positions, draft.AddPosition(base.Position(e)))
		}
		corners = base.AppendCorners(corners[:0], original)
		restored[original] = draft.Add(*base.Polygon(original), corners, positions)
	}
	inDraft := func(e int32) int32 {
		polygon, isNew := restored[polymesh.PolygonOf(e)]
		if !isNew {
			polygon = intact(m, base, polymesh.PolygonOf(e))
		}
		return polymesh.EdgeOf(polygon, polymesh.SideOf(e))
	}
	var forks [][2]int32
	for _, original := range originals {
		for e := range base.Sides(original) {
			for _, other := range base.Across(e) {
				if base.Edge(e).IsFork() {
					forks = append(forks, [2]int32{inDraft(e), inDraft(other)})
				} else {
					draft.Join(inDraft(e), inDraft(other))
				}
			}
		}
	}
	draft.Fork(forks)
	return draft.Finish()
}
