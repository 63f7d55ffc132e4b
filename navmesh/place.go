package navmesh

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A Place is a point on a surface. It is good only for the surface that gave it.
type Place struct {
	mesh.Vec
	surface *Surface
	at      geom.Vec // a lattice point of the polygon: within rounding of Vec, except in the tip of a sliver
	polygon int32
}

// placeAt makes a Place of a caller's point. It keeps X and Z, unless they miss the polygon by more than rounding.
func (s *Surface) placeAt(polygon int32, p mesh.Vec, height float64) Place {
	at := s.poly.Scaled(p)
	on := s.poly.NearestIn(polygon, at)
	p.Y = height
	if on.Distance(at) > rounding {
		p = s.poly.World(on, height)
	}
	return Place{p, s, s.latticePoint(polygon, on), polygon}
}

// placeOnTop makes a Place of a point of a polygon. Of the floors that are merged there, it takes the highest.
func (s *Surface) placeOnTop(polygon int32, p geom.Vec) Place {
	return Place{s.poly.World(p, s.floorHeight(polygon, p, sky)), s, s.latticePoint(polygon, p), polygon}
}

// floorHeight returns the height of the mesh's own triangle where there is one, since rounding has not moved that.
func (s *Surface) floorHeight(polygon int32, p geom.Vec, near float64) float64 {
	if height, sure := s.soleHeight(polygon, p); sure {
		return height
	}
	return s.heightByFacets(polygon, p, near)
}

// soleHeight answers in the usual case: one floor, and no edge very near.
// The mesh finds a triangle many times as fast as the polygons find a facet.
func (s *Surface) soleHeight(polygon int32, p geom.Vec) (height float64, sure bool) {
	if s.baking != nil || s.poly.IsLevel() || s.poly.Polygon(polygon).Layer != polymesh.TopLayer {
		return 0, false
	}
	at := s.poly.World(p, 0)
	floor, found := s.mesh.Top(at.X, at.Z)
	if !found || !s.alone[floor.Triangle] {
		return 0, false
	}
	return floor.Height, s.poly.Depth(polygon, p) > s.poly.Gap+s.poly.Tolerance+rounding
}

func (s *Surface) heightByFacets(polygon int32, p geom.Vec, near float64) float64 {
	top := s.poly.HeightAt(polygon, p)
	for _, height := range [2]float64{min(near, top), top} {
		floor, found := s.mesh.Closest(s.poly.World(p, height))
		// Beside a cliff or a step, the triangle at p may be that of the other side.
		off := top - floor.Height
		if found && (math.Abs(off) <= s.poly.Rise(rounding) || off > 0 && off <= s.poly.Step && near < top) {
			return floor.Height
		}
	}
	return top
}

// placeIn makes a Place of a point on top of a polygon, for the caller to hand back later, perhaps rounded.
// Where another floor touches this one without joining it, it steps inward until the coordinates can
// only mean this one.
func (s *Surface) placeIn(polygon int32, p geom.Vec) Place {
	place, centre := s.placeOnTop(polygon, p), s.poly.Centre(polygon)
	if _, onCorner := s.cornerAt(polygon, p, rounding); onCorner { // see preferCorner
		return place
	}
	const furthest = 8 // tolerances; only a very sharp tip needs more
	for stride := 2.0; stride <= furthest && s.isAmbiguous(place); stride *= 2 {
		place = s.placeOnTop(polygon, p.Lerp(centre, min(1, stride*s.poly.Tolerance/p.Distance(centre))))
	}
	return place
}

// isAmbiguous reports whether rounding could move a place on to a floor of its height that it is not joined to.
func (s *Surface) isAmbiguous(place Place) bool {
	const tolerances = 1.5 // one within which a floor is found, and half of one for the caller's rounding
	at, reach := s.poly.Scaled(place.Vec), tolerances*s.poly.Tolerance
	if s.poly.Depth(place.polygon, at) > reach {
		return false
	}
	var buffers [2][16]int32
	joined := s.poly.Around(buffers[0][:0], place.polygon, at, 2*reach)
	return slices.ContainsFunc(s.poly.At(buffers[1][:0], at, reach), func(other int32) bool {
		return !slices.Contains(joined, other) &&
			math.Abs(s.poly.HeightAt(other, s.poly.NearestIn(other, at))-place.Y) <= s.poly.Rise(reach)
	})
}

// latticePoint returns a lattice point of a polygon near a point of it. The tip of a sliver may hold none.
func (s *Surface) latticePoint(polygon int32, p geom.Vec) geom.Vec {
	if at, ok := s.pointNear(polygon, planar.Round(p)); ok {
		return at
	}
	nearest := s.poly.Edges(polygon)[0].From()
	for _, e := range s.poly.Edges(polygon) {
		if e.From().Distance(p) < nearest.Distance(p) {
			nearest = e.From()
		}
	}
	centre := s.poly.Centre(polygon)
	for stride := 2.0 * rounding; stride < min(p.Distance(nearest), p.Distance(centre)); stride *= 2 {
		if at, ok := s.pointNear(polygon, planar.Round(p.Lerp(centre, stride/p.Distance(centre)))); ok {
			return at
		}
	}
	return nearest
}

// pointNear returns a lattice point of the polygon within rounding of the lattice point p.
func (s *Surface) pointNear(polygon int32, p geom.Vec) (geom.Vec, bool) {
	for reach := 0.0; reach <= rounding; reach++ {
		for x := -reach; x <= reach; x++ {
			for y := -reach; y <= reach; y++ {
				if q := p.Add(geom.Vec{X: x, Y: y}); max(x, -x, y, -y) == reach && s.poly.IsNear(polygon, q, 0) {
					return q, true
				}
			}
		}
	}
	return p, false
}
