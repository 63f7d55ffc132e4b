package carve

import (
	"context"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/polymesh"
)

// Reprice returns a new mesh with the polygons of m, each at the cost of its layer.
// Those of infinite cost are left out.
func Reprice(ctx context.Context, m *polymesh.Mesh, cost func(polymesh.Layer) float32) (*polymesh.Mesh, error) {
	draft := polymesh.NewDraft(m.Ground, m.Radius)
	copies := slices.Repeat([]int32{none}, int(polymesh.PolygonAt(len(m.Tiles), 0)))
	var corners []geom.Vec
	var positions []int32
	var forks [][2]int32
	for polygon := range m.Polygons() {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		kind := m.Polygon(polygon).Kind
		if kind.Cost = cost(kind.Layer); kind.Cost == blocked {
			continue
		}
		corners, positions = m.AppendCorners(corners[:0], polygon), positions[:0]
		for e := range m.Sides(polygon) {
			positions = append(positions, draft.AddPosition(m.Position(e)))
		}
		copies[polygon] = draft.Add(polymesh.Polygon{Kind: kind}, corners, positions)
		copyOf := func(e int32) int32 { return polymesh.EdgeOf(copies[polymesh.PolygonOf(e)], polymesh.SideOf(e)) }
		for e := range m.Sides(polygon) {
			for _, other := range m.Across(e) {
				switch {
				case copies[polymesh.PolygonOf(other)] == none:
				case m.Edge(e).IsFork():
					forks = append(forks, [2]int32{copyOf(e), copyOf(other)})
				default:
					draft.Join(copyOf(e), copyOf(other))
				}
			}
		}
	}
	draft.Fork(forks)
	return draft.Finish(), nil
}
