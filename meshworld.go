package walkmap

import (
	"errors"
	"fmt"
	"math"
	"sync"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/wm"
	"walkmap.example/walkmap/internal/container/memo"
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
	indexes  *indexer
	surface  func() (*meshSurface, error)
	surfaces memo.Cache[surfaceKey, *meshSurface] // for radii and costs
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
	return &World{indexes: indexes, notes: facingNotes(triangles), mesh: &meshWorld{Mesh: indexed, seams: seams, maxSlope: opts.MaxSlope, indexes: indexes, surface: sync.OnceValues(func() (*meshSurface, error) {
		surface, err := navmesh.Stitch(indexed, seams)
		return (&meshSurface{Surface: surface}).indexed(indexes, Unit{}), err
	})}}, nil
}

// A meshSurface is the engine of a mesh, and of any-angle routes on a grid.
type meshSurface struct {
	*navmesh.Surface
	flat      *gridLayer // the cells, if the surface was made of a grid
	leastCost float64    // the lowest factor, or 0 without costs
	index     *lazyIndex[navmesh.Index]
	narrowed  bool // the index is of a surface from which obstacles have since taken ground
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
	if s.flat != nil && at.found {
		at.spot = s.inOwnCell(at.spot, p)
	}
	return at, at.found
}

func (s *meshSurface) settle(p Point, reach float64) (Point, place, bool) {
	at, free := s.locate(p)
	if p.axes != xyz || free && (reach == 0 || at.spot.Y == p.Y) {
		return p, at, free
	}
	settled, offEdge := s.Settle(p.vec(), reach)
	if offEdge {
		return p, place{}, false
	}
	return pointAt(settled), at, free
}

func (s *meshSurface) withHeight(p Point) Point {
	if p.axes == xyz || s.flat != nil {
		return p
	}
	x, z := p.Ground()
	// Just under the sky is a height, and means the highest floor.
	if top, _ := s.Settle(mesh.Vec{X: x, Y: mesh.MaxCoordinate - 1, Z: z}, 0); top.Y < mesh.MaxCoordinate-1 {
		return pointAt(top)
	}
	return p
}

func (s *meshSurface) nearest(p Point, within place) (place, Nearest, bool) {
	piece := navmesh.AnyPiece
	if within.found {
		piece = s.Piece(within.spot)
	}
	spot, otherStorey, ok := s.Snap(p.vec(), piece)
	point := s.pointOf(spot.Vec)
	return place{found: ok, spot: spot}, Nearest{point, distanceInSpace(p, point), otherStorey}, ok
}

func (s *meshSurface) route(r *Route, from, to place) bool {
	found := s.searchOne(r, from, to, method{})
	s.setRoute(r, found)
	return found.Outcome == navmesh.Found
}

func (s *meshSurface) setRoute(r *Route, found navmesh.Route) {
	r.Length, r.Cost, r.Points = found.Length, found.Cost, r.Points[:0]
	for _, v := range found.Points {
		r.Points = append(r.Points, s.pointOf(v))
	}
}
