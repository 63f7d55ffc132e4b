package navmesh

import (
	"context"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/boxtree"
	"walkmap.example/walkmap/internal/parallel"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// Polygons are often long and thin, so many of their boxes hold any one point.
// The mesh finds a triangle much faster, and from there it is a step or two.

func (s *Surface) findHints(ctx context.Context) error {
	const chunk = 8192
	if s.hasPatches() {
		s.findPatchHints()
		return nil
	}
	s.hints = make([]int32, len(s.alone))
	return parallel.Each(ctx, (len(s.hints)+chunk-1)/chunk, func(job int) error {
		var near []int32
		last := int32(none) // files list neighbours together
		// In a fan or a star all boxes overlap, and looking through them for each triangle would take too long.
		boxesLeft := 64 * chunk
		for i := job * chunk; i < min((job+1)*chunk, len(s.hints)); i++ {
			s.hints[i] = none
			if !s.alone[i] {
				continue
			}
			centre := s.poly.Snap(middleOf(s.mesh.Triangle(i)))
			found := s.stepTo(last, centre, 0)
			if found == none && boxesLeft > 0 {
				near = s.poly.InBox(near[:0], boxtree.Around(centre))
				boxesLeft -= len(near)
				for _, polygon := range near {
					if s.wayTo(polygon, centre, 0) == polygon {
						found = polygon
					}
				}
			}
			if found != none {
				s.hints[i], last = found, found
			}
		}
		return nil
	})
}

// byHint finds the place at p in the usual case: one floor, and no edge very near.
func (s *Surface) byHint(p mesh.Vec) (Place, bool) {
	floor, found := s.mesh.ClosestNear(p)
	if !found {
		return Place{}, false
	}
	at := s.poly.Snap(p)
	polygon := s.stepTo(s.hints[floor.Triangle], at, s.poly.Tolerance+rounding)
	found = polygon != none && !s.onOtherPatch(polygon, floor.Triangle)
	return Place{mesh.Vec{X: p.X, Y: floor.Height, Z: p.Z}, s, at, polygon}, found
}

// stepTo goes from a polygon to the one that holds p, or gives up with none.
func (s *Surface) stepTo(polygon int32, p geom.Vec, margin float64) int32 {
	const maxSteps = 16 // by then the boxes are faster
	for range maxSteps {
		if !s.poly.Has(polygon) {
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
	edges, way := s.poly.Edges(polygon), polygon
	e := &edges[len(edges)-1]
	from := e.From()
	for i := range edges {
		to := edges[i].From()
		along := to.Sub(from)
		switch turn := along.Cross(p.Sub(from)); {
		case e.Across >= 0 && turn < 0:
			return polymesh.PolygonOf(e.Across)
		case turn < 0 || turn*turn < margin*margin*along.Dot(along):
			way = none
		}
		e, from = &edges[i], to
	}
	return way
}
