package crowd

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

// hair is a distance, in lattice units, that is far above the rounding of a float64 there and too small to see.
const hair = 1e-3

// A crossing leaves a polygon by one edge, and enters the next by another.
type crossing struct{ exit, entry int32 }

// stride moves from polygon to polygon, sliding along walls, and appends the crossings. It cannot leave the
// ground or the storey, since it only ever passes to a neighbour. At a fork it takes the branch that is in ahead.
// The height of the spot that it returns is still that of the start.
func (g *ground) stride(dst []crossing, from polymesh.Spot, by vec, ahead []portal) ([]crossing, polymesh.Spot) {
	const (
		maxCrossings = 1024
		maxWalls     = 4
		friction     = 0.999 // makes up for the hair, so that a slide is never longer than the stride
	)
	spot, to, walls := from, from.At.Add(by.Scale(g.mesh.Scale)), 0
	for range maxCrossings {
		exit, at := g.exit(spot, to)
		if exit == polymesh.None {
			spot.At = to
			break
		}
		spot.At = at
		if !g.mesh.IsWall(exit) {
			entry := g.branch(exit, spot, ahead)
			dst = append(dst, crossing{exit, entry})
			spot.Polygon = polymesh.PolygonOf(entry)
			continue
		}
		walls++
		a, b := g.mesh.Ends(exit)
		along := direction(b.Sub(a))
		left := friction * to.Sub(at).Dot(along)
		if walls > maxWalls || math.Abs(left) < 1 || left*along.Dot(by) <= 0 {
			break
		}
		to = at.Add(along.Scale(left)).Add(along.Left().Scale(hair))
	}
	return dst, spot
}

// exit returns the edge by which a line leaves its polygon and the point of it, or None if the line ends inside.
func (g *ground) exit(from polymesh.Spot, to vec) (exit int32, at vec) {
	edges, heading := g.mesh.Edges(from.Polygon), to.Sub(from.At)
	exit, least := int32(polymesh.None), math.Inf(1)
	for side, next := len(edges)-1, 0; next < len(edges); side, next = next, next+1 {
		a, b := edges[side].From(), edges[next].From()
		if planar.Turn(a, b, to) >= 0 {
			continue
		}
		// The line has the start of its exit on its right, and the end on its left. Rounding may leave no such edge.
		miss := max(0, heading.Cross(a.Sub(from.At)), -heading.Cross(b.Sub(from.At)))
		if miss > least || miss == least && edges[side].IsWall() {
			continue
		}
		exit, least = polymesh.EdgeOf(from.Polygon, side), miss
		inside := max(0, planar.Turn(a, b, from.At))
		at = geom.NearestOnSegment(a, b, from.At.Lerp(to, inside/(inside-planar.Turn(a, b, to))))
	}
	return exit, at
}

// branch returns the edge by which to go on from an exit. At a fork that no route decides, it keeps the height.
func (g *ground) branch(exit int32, at polymesh.Spot, ahead []portal) int32 {
	branches := g.mesh.Across(exit)
	if len(branches) == 1 {
		return branches[0]
	}
	for i := range ahead {
		if slices.Contains(branches, ahead[i].entry) {
			return ahead[i].entry
		}
	}
	best, least := branches[0], math.Inf(1)
	for _, entry := range branches {
		if off := math.Abs(g.mesh.HeightAt(polymesh.PolygonOf(entry), at.At) - at.Height); off < least {
			best, least = entry, off
		}
	}
	return best
}

// addWalls adds a half-plane for each wall within reach of a spot, which keeps a tick of dt short of it.
// It does not look past forks, where the walls of one branch are none for the other.
func (w *worker) addWalls(g *ground, spot polymesh.Spot, reach, dt float64) {
	const maxPolygons = 24 // the stride still slides along the walls of those that are left out
	reach *= g.mesh.Scale
	w.polygons = append(w.polygons[:0], spot.Polygon)
	for i := 0; i < len(w.polygons); i++ {
		edges := g.mesh.Edges(w.polygons[i])
		for side, next := len(edges)-1, 0; next < len(edges); side, next = next, next+1 {
			a, b := edges[side].From(), edges[next].From()
			along, inside := b.Sub(a), planar.Turn(a, b, spot.At)
			squared := along.Dot(along)
			if inside*inside > reach*reach*squared || inside < 0 && inside*inside > hair*hair*squared {
				continue
			}
			toward := geom.NearestOnSegment(a, b, spot.At).Sub(spot.At)
			switch edge := &edges[side]; {
			case toward.Dot(toward) > reach*reach || edge.IsFork():
			case edge.IsWall():
				distance := toward.Length()
				if distance < 1 {
					toward = along.Left().Scale(-1)
				}
				w.planes = append(w.planes, halfPlane{direction(toward), distance / g.mesh.Scale / dt})
			case len(w.polygons) < maxPolygons && !slices.Contains(w.polygons, polymesh.PolygonOf(edge.Across)):
				w.polygons = append(w.polygons, polymesh.PolygonOf(edge.Across))
			}
		}
	}
}
