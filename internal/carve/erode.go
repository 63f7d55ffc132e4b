package carve

import (
	"context"
	"math"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/assemble"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

const (
	// TileSize is a number of polygons whose erosion stays in a core's own cache.
	TileSize = 256
	// MaxRoundingEdges bounds the time and the memory of an erosion, by the edges of all that it cuts away.
	MaxRoundingEdges = 1 << 22
)

// Erode returns where the centre of a round unit can be. The radius is in lattice units.
//
// The nearest bit of edge to any point is either straight across a wall or a
// corner. So it cuts away a strip along each wall, and a sector round each corner.
func Erode(ctx context.Context, m *polymesh.Mesh, radius float64, tileSize int) (*polymesh.Mesh, error) {
	polygons := slices.Collect(m.Polygons())
	polygons = slices.DeleteFunc(polygons, func(polygon int32) bool { return isSpeck(m, polygon, radius) })
	if roundingEdges(m, polygons) > MaxRoundingEdges {
		return nil, format.OverLimit("", "the ground has too many walls and corners: "+
			"rounding them takes more than the limit of %d edges", MaxRoundingEdges)
	}
	boxes := make([]boxtree.Box, len(polygons))
	whole := boxtree.Around()
	for i, polygon := range polygons {
		boxes[i] = m.Bounds(polygon)
		whole = whole.Union(boxes[i])
	}
	draft := polymesh.NewDraft(m.Ground, m.Radius+radius)
	// A unit that is wider than the ground fits nowhere. Its cutters would all cross each other.
	// Either side of the ground may have been rounded.
	if 2*radius > min(whole.Size().X, whole.Size().Y)+2*rounding {
		return draft.Finish(), nil
	}
	tiles := assemble.Split(boxes, radius+2*rounding, tileSize)
	err := assemble.Build(ctx, draft, tiles, func(tile assemble.Tile) (*assemble.Cells, error) {
		c, e := &cut{old: m}, eroder{Mesh: m, radius: radius, window: tile.Window.Grow(rounding)}
		for _, i := range tile.Items {
			if boxes[i].Meets(e.window) && !isCramped(m, polygons[i], radius) {
				c.polygons = append(c.polygons, polygons[i])
			}
			for wall := range m.Sides(polygons[i]) {
				if m.IsWall(wall) {
					e.addWall(wall)
				}
			}
			if ctx.Err() != nil {
				return nil, context.Cause(ctx)
			}
		}
		if len(c.polygons) == 0 { // and an arrangement needs some segment
			return &assemble.Cells{}, nil
		}
		c.cutters = slices.DeleteFunc(e.cutters, func(cutter cutter) bool {
			return !slices.ContainsFunc(cutter.targets, func(t target) bool { return !isCramped(m, t.polygon, radius) })
		})
		return &c.Cells, c.run(ctx, tile.Borders)
	})
	if err != nil {
		return nil, err
	}
	return draft.Finish(), nil
}

// roundingEdges returns about how many edges the strips and sectors of an erosion have.
func roundingEdges(m *polymesh.Mesh, polygons []int32) (count int) {
	for _, polygon := range polygons {
		for e := range m.Sides(polygon) {
			if !m.IsWall(e) {
				continue
			}
			count += 4
			if v := m.Vertex(m.Edge(e).Vertex); v.Kind == polymesh.Corner {
				a, b := m.Ends(e)
				in, out := a.Sub(m.Edge(v.Before).From()), b.Sub(a)
				count += 2 + int(math.Round(math.Atan2(math.Abs(in.Cross(out)), in.Dot(out))/arcStep))
			}
		}
	}
	return count
}

// An eroder collects the cutters that reach into a window.
type eroder struct {
	*polymesh.Mesh
	radius  float64
	window  boxtree.Box
	cutters []cutter
}

// addWall adds the strip along a wall, and the sectors at its ends that no other wall has.
func (r *eroder) addWall(wall int32) {
	a, b := r.Ends(wall)
	normal := planar.Unit(b.Sub(a)).Left()
	strip := onLattice([]geom.Vec{a, b, b.Add(normal.Scale(r.radius)), a.Add(normal.Scale(r.radius))})
	// Spreading only away from the wall keeps a strip from doubling back under a ramp.
	r.add(wall, strip, func(e int32) bool {
		from, to := r.Ends(e)
		return to.Sub(from).Dot(b.Sub(a)) < 0 && planar.MeetsConvex(strip, from, to)
	})
	switch v := r.Vertex(r.Edge(wall).Vertex); v.Kind {
	case polymesh.Corner:
		r.addSector(wall, a, planar.Wedge{Right: normal, Left: planar.Unit(a.Sub(r.Edge(v.Before).From())).Left()})
	case polymesh.Branch:
		r.addSector(wall, a, planar.Wedge{Right: normal, Left: normal.Scale(-1)})
	}
	if r.Vertex(r.Edge(r.Next(wall)).Vertex).Kind == polymesh.Branch {
		r.addSector(wall, b, planar.Wedge{Right: normal.Scale(-1), Left: normal})
	}
}

// addSector adds the cutter between two directions at an end of a wall. It turns
// round that end, away from the wall, and no further than it must: floors may spiral there.
func (r *eroder) addSector(wall int32, at geom.Vec, span planar.Wedge) {
	if r.window.Distance(at) > r.radius+rounding {
		return
	}
	loop := onLattice(appendArc(append(make([]geom.Vec, 0, 8), at), at, span.Right, span.Left, r.radius))
	if planar.TwiceArea(loop) <= 0 {
		return
	}
	anticlockwise := at == r.Edge(wall).From()
	r.add(wall, loop, func(e int32) bool {
		switch from, to := r.Ends(e); at {
		case to:
			_, next := r.Ends(r.Next(e))
			return anticlockwise && !planar.Wedge{Right: next.Sub(at), Left: from.Sub(at)}.Holds(span.Left)
		case from:
			before := r.Edge(r.Prev(e)).From()
			return !anticlockwise && !planar.Wedge{Right: to.Sub(at), Left: before.Sub(at)}.Holds(span.Right)
		default:
			return planar.Turn(from, to, at) > 0 && planar.MeetsConvex(loop, from, to)
		}
	})
}

// add blocks a loop on the polygon of a wall, and on those reached from it through the edges that are open.
func (r *eroder) add(wall int32, loop []geom.Vec, open func(e int32) bool) {
	if !boxtree.Around(loop...).Meets(r.window) {
		return
	}
	targets := append(make([]target, 0, 4), target{polygon: polymesh.PolygonOf(wall)})
	for i := 0; i < len(targets); i++ {
		here := targets[i]
		for e := range r.Sides(here.polygon) {
			if r.IsWall(e) || !open(e) {
				continue
			}
			beyond := extend(r.Mesh, here.beyond, e)
			for _, other := range r.Across(e) {
				if next := (target{polymesh.PolygonOf(other), beyond}); isNews(targets, next) {
					targets = append(targets, next)
				}
			}
		}
	}
	r.cutters = append(r.cutters, cutter{loop, blocked, targets})
}

// isNews reports whether a target adds to the others. A few ways to one polygon will do, in a tangle too.
func isNews(targets []target, t target) bool {
	const maxWays = 4
	ways := 0
	for _, other := range targets {
		if other.polygon != t.polygon {
			continue
		}
		ways++
		if other.beyond == t.beyond || other.beyond == 0 || ways == maxWays && t.beyond != 0 {
			return false
		}
	}
	return true
}
