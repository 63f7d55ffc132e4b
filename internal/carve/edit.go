package carve

import (
	"context"
	"slices"

	"walkmap.example/walkmap/internal/polymesh"
)

// cutLocally returns m with the touched polygons made anew.
func cutLocally(ctx context.Context, m *polymesh.Mesh, cutters []cutter, touched []int32) (*polymesh.Mesh, error) {
	if len(cutters) == 0 {
		return m, nil
	}
	return replace(m, touched, func(polygons []int32) (*cut, error) {
		c := &cut{old: m, cutters: cutters, polygons: polygons, hasExits: true}
		return c, c.run(ctx, nil)
	})
}

// replace returns m with the cells of a cut in place of some polygons. If rounding
// bends an edge that must meet a polygon outside them, it takes in their neighbours too.
func replace(m *polymesh.Mesh, polygons []int32, cutOf func(polygons []int32) (*cut, error)) (*polymesh.Mesh, error) {
	for {
		polygons = withWholeForks(m, polygons)
		c, err := cutOf(polygons)
		if err != nil {
			return nil, err
		}
		draft := m.Edit()
		for _, polygon := range polygons {
			draft.Remove(polygon)
		}
		if c.AddTo(draft) {
			return draft.Finish(), nil
		}
		for _, polygon := range polygons {
			for e := range m.Sides(polygon) {
				for _, other := range m.Across(e) {
					polygons = append(polygons, polymesh.PolygonOf(other))
				}
			}
		}
	}
}

// withWholeForks adds every polygon that shares a fork with one of the given, and sorts them.
func withWholeForks(m *polymesh.Mesh, polygons []int32) []int32 {
	slices.Sort(polygons)
	polygons = slices.Compact(polygons)
	given, added := len(polygons), map[int32]bool{}
	for i := 0; i < len(polygons); i++ {
		for e := range m.Sides(polygons[i]) {
			if !m.Edge(e).IsFork() {
				continue
			}
			for _, other := range m.Across(e) {
				neighbour := polymesh.PolygonOf(other)
				if _, found := slices.BinarySearch(polygons[:given], neighbour); !found && !added[neighbour] {
					added[neighbour] = true
					polygons = append(polygons, neighbour)
				}
			}
		}
	}
	slices.Sort(polygons)
	return polygons
}
