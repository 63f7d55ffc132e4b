package walkmap

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// A meshWorld is triangles, and the surface that they are stitched into when a route first needs it.
type meshWorld struct {
	*mesh.Mesh
	zone     *wm.File            // the source, if it was a .WM
	model    func() *model.Model // the triangles with their normals, UVs and textures
	seams    navmesh.Options
	maxSlope float64
	surface  func() (*meshSurface, error)
}

// newMeshWorld takes the gap and step from seams unless opts has them.
func newMeshWorld(triangles []mesh.Triangle, seams navmesh.Options, opts Options) (*World, error) {
	if opts.Gap != nil {
		seams.Gap = *opts.Gap
	}
	if opts.Step != nil {
		seams.Step = *opts.Step
	}
	switch {
	case opts.Cells:
		return nil, errors.New("cells apply to grids, and this is a mesh")
	case !(seams.Gap >= 0 && seams.Step >= 0) || math.IsInf(seams.Gap+seams.Step, 0):
		return nil, fmt.Errorf("gap and step must be finite and 0 or more, not %v and %v", seams.Gap, seams.Step)
	}
	indexed, err := mesh.New(triangles, mesh.Options{MaxSlope: opts.MaxSlope})
	if err != nil {
		return nil, err
	}
	indexes, err := newIndexer(opts.Index)
	if err != nil {
		return nil, err
	}
	return &World{indexes: indexes, notes: facingNotes(triangles), mesh: &meshWorld{Mesh: indexed, seams: seams, maxSlope: opts.MaxSlope, surface: sync.OnceValues(func() (*meshSurface, error) {
		surface, err := navmesh.Stitch(indexed, seams)
		return &meshSurface{surface, triangles}, err
	})}}, nil
}

// A meshSurface is the engine of a mesh.
type meshSurface struct {
	*navmesh.Surface
	triangles []mesh.Triangle
}

// vec puts a point without a height above every floor.
func (p Point) vec() mesh.Vec {
	if p.axes == xyz {
		return mesh.Vec{X: p.X, Y: p.Y, Z: p.Z}
	}
	x, z := p.Ground()
	return mesh.Vec{X: x, Y: mesh.MaxCoordinate, Z: z}
}

func pointAt(v mesh.Vec) Point { return XYZ(v.X, v.Y, v.Z) }

func (s *meshSurface) locate(p Point) (at place, ok bool) {
	if p.axes == xyz {
		at.spot, at.found = s.Closest(p.vec())
	} else {
		at.spot, at.found = s.Top(p.Ground())
	}
	return at, at.found
}

func (s *meshSurface) nearest(p Point, within place) (place, Point, bool) {
	piece := navmesh.AnyPiece
	if within.found {
		piece = s.Piece(within.spot)
	}
	spot, ok := s.Nearest(p.vec(), piece)
	return place{found: ok, spot: spot}, pointAt(spot.Vec), ok
}

func (s *meshSurface) route(r *Route, from, to place) bool {
	vecs, length, ok := s.Route(r.vecs[:0], from.spot, to.spot)
	if ok {
		r.vecs, r.Length = vecs, length
		for _, v := range vecs {
			r.Points = append(r.Points, pointAt(v))
		}
	}
	return ok
}

func (s *meshSurface) sampler(random *rand.Rand) (func() Point, bool) {
	upTo, total := make([]float64, len(s.triangles)), 0.0
	for i, t := range s.triangles {
		if s.PieceOfTriangle(i) == 0 {
			total += math.Abs((t[1].X-t[0].X)*(t[2].Z-t[0].Z) - (t[1].Z-t[0].Z)*(t[2].X-t[0].X))
		}
		upTo[i] = total
	}
	return func() Point {
		i, _ := slices.BinarySearch(upTo, (1-random.Float64())*total)
		t, u, v := s.triangles[i], random.Float64(), random.Float64()
		if u+v > 1 {
			u, v = 1-u, 1-v
		}
		blend := func(a, b, c float64) float64 { return a + u*(b-a) + v*(c-a) }
		return XYZ(blend(t[0].X, t[1].X, t[2].X), blend(t[0].Y, t[1].Y, t[2].Y), blend(t[0].Z, t[1].Z, t[2].Z))
	}, total > 0
}
