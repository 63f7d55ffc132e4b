package navmesh

import (
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/mesh"
)

// Polygons are often long and thin, so many of their boxes hold any one point.
// The mesh finds a triangle much faster, and from there it is a step or two.

func (s *Surface) findHints() {
	s.hints = nones(len(s.alone))
	last := int32(none) // files list neighbours together
	sweep := s.tree.Sweep(s.appendCorners)
	for i := range s.facets {
		f := &s.facets[i]
		if f.source == none || s.alone[f.source] == none {
			continue
		}
		centre := planar.Round(f.at[0].Add(f.at[1]).Add(f.at[2]).Scale(1.0 / 3))
		found := s.stepTo(last, centre, 0)
		if found == none {
			for _, polygon := range sweep.OnSegment(centre, centre, 0) {
				if s.wayTo(polygon, centre, 0) == polygon {
					found = polygon
				}
			}
		}
		if s.hints[f.source] = found; found != none {
			last = found
		}
	}
}

// byHint finds the place at p in the usual case: one floor, and no wall very near.
func (s *Surface) byHint(p mesh.Vec) (Place, bool) {
	floor, found := s.mesh.ClosestNear(p)
	if !found {
		return Place{}, false
	}
	at := s.snap(p)
	polygon := s.stepTo(s.hints[floor.Triangle], at, s.tolerance+rounding)
	return Place{mesh.Vec{X: p.X, Y: floor.Height, Z: p.Z}, s, at, polygon}, polygon != none
}

// stepTo goes from a polygon to the one that holds p, or gives up with none.
func (s *Surface) stepTo(polygon int32, p geom.Vec, margin float64) int32 {
	const maxSteps = 16
	for range maxSteps {
		if polygon == none || s.replaced(polygon) {
			break
		}
		next := s.wayTo(polygon, p, margin)
		if next == polygon {
			return polygon
		}
		polygon = next
	}
	return none
}

// wayTo returns the polygon if it holds p a margin clear of its edges, or else a neighbour on the side of p, or none.
func (s *Surface) wayTo(polygon int32, p geom.Vec, margin float64) int32 {
	edges, way := s.edgesOf(polygon), polygon
	e := &edges[len(edges)-1]
	for i := range edges {
		along := edges[i].from.Sub(e.from)
		switch turn := along.Cross(p.Sub(e.from)); {
		case e.beyond >= 0 && turn < 0:
			return e.beyond
		case turn < 0 || turn*turn < margin*margin*along.Dot(along):
			way = none
		}
		e = &edges[i]
	}
	return way
}
