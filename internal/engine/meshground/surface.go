package meshground

import (
	"math/rand/v2"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

// A Surface is an [engine.Ground] of convex polygons.
type Surface struct {
	nav         *navmesh.Surface
	cells       Cells   // nil unless it was made of a grid
	eroded      bool    // it is for a unit with a radius
	leastFactor float64 // 0 without costs
	// index is that of base if there is one. Obstacles make no route shorter, so one that they leave free still holds.
	index *engine.LazyIndex[navmesh.Index]

	origin origin
	floor  *mesh.Mesh // what a level surface was stitched from

	// A carved surface is its base with the shapes of these changes laid on it.
	base      *Surface
	changes   []*engine.Change
	obstacles *obstacleBoxes // nil unless those are all that it lacks of the indexed surface
}

// Bytes returns the memory that s holds beside the surface that it was made from.
func (s *Surface) Bytes() int { return s.nav.Bytes() }

// Parts implements [engine.Ground].
func (s *Surface) Parts() []engine.Part {
	if s.base != nil {
		return []engine.Part{s.nav, s.base.nav}
	}
	return []engine.Part{s.nav}
}

// Point implements [engine.Ground].
func (s *Surface) Point(at engine.Place) engine.Point { return s.pointOf(at.Spot.Vec) }

func (s *Surface) pointOf(v mesh.Vec) engine.Point {
	if s.cells != nil {
		return engine.Point{X: v.X, Y: v.Z, Axes: engine.XY}
	}
	return engine.PointAt(v)
}

// Component implements [engine.Ground].
func (s *Surface) Component(at engine.Place) int { return s.nav.Piece(at.Spot) }

// ComponentArea implements [engine.Ground].
func (s *Surface) ComponentArea(component int) float64 { return s.nav.PieceArea(component) }

// LargestComponent implements [engine.Ground]. A surface numbers them from the largest.
func (s *Surface) LargestComponent() int { return 0 }

// Locate implements [engine.Ground].
func (s *Surface) Locate(p engine.Point) (at engine.Place, free bool) {
	if p.HasHeight() {
		at.Spot, free = s.nav.Closest(p.Vec())
	} else {
		plan := p.Plan()
		at.Spot, free = s.nav.Top(plan.X, plan.Y)
	}
	if s.cells != nil && free {
		at.Spot = s.inOwnCell(at.Spot, p)
	}
	return at, free
}

// inOwnCell decides a point where two free cells touch only at their corners: it belongs to the cell that it names.
func (s *Surface) inOwnCell(at navmesh.Place, p engine.Point) navmesh.Place {
	middle, pinched := s.cells.Pinch(p)
	if !pinched {
		return at
	}
	inside, free := s.nav.Top(middle.X, middle.Y)
	if !free {
		return at
	}
	// A walk stops a hair short of such a corner, but here the coordinates themselves name the cell.
	own := s.nav.Walk(inside, at.Vec).Place
	own.Vec = at.Vec
	return own
}

// Settle implements [engine.Ground].
func (s *Surface) Settle(p engine.Point, reach float64) (engine.Point, engine.Place, bool) {
	at, free := s.Locate(p)
	if !p.HasHeight() || free && (reach == 0 || at.Spot.Y == p.Y) {
		return p, at, free
	}
	settled, offEdge := navmesh.Internal.Settle(s.nav, p.Vec(), reach)
	if offEdge {
		return p, engine.Place{}, false
	}
	return engine.PointAt(settled), at, free
}

// WithHeight implements [engine.Ground].
func (s *Surface) WithHeight(p engine.Point) engine.Point {
	if p.HasHeight() || s.cells != nil {
		return p
	}
	// MaxCoordinate itself stands for no height. Just under it is one, and means the highest floor.
	const sky = mesh.MaxCoordinate - 1
	plan := p.Plan()
	top, _ := navmesh.Internal.Settle(s.nav, mesh.Vec{X: plan.X, Y: sky, Z: plan.Y}, 0)
	if top.Y < sky {
		return engine.PointAt(top)
	}
	return p
}

// Both packages must mean all components by the same number.
var _ = [1]struct{}{}[engine.AnyComponent-navmesh.AnyPiece]

// Nearest implements [engine.Ground].
func (s *Surface) Nearest(p engine.Point, component int) (engine.Place, engine.Nearest, bool) {
	spot, otherStorey, found := navmesh.Internal.Snap(s.nav, p.Vec(), component)
	point := s.pointOf(spot.Vec)
	near := engine.Nearest{Point: point, Distance: engine.DistanceInSpace(p, point), OtherStorey: otherStorey}
	return engine.Place{Spot: spot}, near, found
}

// Move implements [engine.Ground].
func (s *Surface) Move(from, to engine.Point, slide bool) (engine.Stop, bool) {
	start, free := s.Locate(from)
	if !free {
		return engine.Stop{}, false
	}
	var stop navmesh.Stop
	if slide {
		stop = s.nav.Slide(start.Spot, to.Vec())
	} else {
		stop = s.nav.Walk(start.Spot, to.Vec())
	}
	normal := [2]float64{stop.Normal.X, stop.Normal.Z}
	return engine.Stop{Point: s.pointOf(stop.Vec), Hit: stop.Hit, Normal: normal}, true
}

// Wall implements [engine.Ground].
func (s *Surface) Wall(p engine.Point) (engine.Nearest, bool) {
	at, free := s.Locate(p)
	if !free {
		return engine.Nearest{}, false
	}
	wall, distance := s.nav.NearestWall(at.Spot)
	return engine.Nearest{Point: s.pointOf(wall), Distance: distance}, true
}

// Random implements [engine.Ground].
func (s *Surface) Random(source *rand.Rand, component int, centre *engine.Point, radius float64) (engine.Point, bool) {
	if centre == nil {
		at, found := s.nav.Random(source, component)
		return s.pointOf(at.Vec), found
	}
	at, found := s.nav.RandomWithin(source, component, centre.Vec(), radius)
	return s.pointOf(at.Vec), found
}
