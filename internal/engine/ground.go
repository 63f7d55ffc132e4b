// Package engine answers queries on any kind of ground.
//
// A [Map] is a grid or a mesh as it was loaded. A [World] adds obstacles, links and costs to it, and keeps a
// [Planner] for each kind of unit. The planner is written against [Ground], which packages gridground and
// meshground implement. Callers check their arguments first: coordinates are finite, and distances 0 or more.
package engine

import (
	"context"
	"math/rand/v2"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/navmesh"
)

// A Map makes the ground for units.
type Map interface {
	// Canonical gives one form to the units that move alike.
	Canonical(u Unit) Unit
	// Cover records in c which ground a shape covers.
	Cover(c *Change, s *Shape)
	// Ground builds the ground of a canonical unit in w, or stops with an error once ctx is done.
	// It may start from previous, which is nil or the same unit's ground in an earlier world.
	Ground(ctx context.Context, w *World, u Unit, previous Ground) (Ground, error)
	// Parts returns what the map keeps for all its worlds.
	Parts() []Part
}

// A Part is a block of memory that several grounds may share. Equal parts are counted once.
type Part interface{ Bytes() int }

// A Ground is where one kind of unit can stand. It never changes. It falls into
// connected components, with routes between all places of a component and to no other.
type Ground interface {
	// Locate reports false for a point that is off the ground.
	Locate(p Point) (Place, bool)
	// Settle is like Locate for a point that may move within reach. It also returns the point to measure from.
	Settle(p Point, reach float64) (Point, Place, bool)
	// WithHeight gives a point without a height that of the floor which it means.
	WithHeight(p Point) Point
	// Nearest returns the ground nearest to p in a component, which may be AnyComponent.
	Nearest(p Point, component int) (Place, Nearest, bool)
	Point(at Place) Point

	Component(at Place) int
	ComponentArea(component int) float64
	LargestComponent() int

	// Index returns the index that LookUp reads, so that it can be built ahead.
	Index() Index
	// Straight sets the points, length and cost of r, if the index is ready and can tell at once that the route is
	// a straight line. It is as if both ends had been settled within reach.
	Straight(r *Route, from, to Point, reach float64) bool
	// LookUp sets the points, length and cost of r to the best route, if the index is ready and has it.
	LookUp(r *Route, from, to Place) bool
	// Search sets the same for the best route to any goal, and says which that is.
	Search(r *Route, from Place, goals []Place, limits Limits) (goal int, s Status)
	// BackOff returns the point of a route's leg that is as far before its end as allowed, and how far that is.
	BackOff(from, to Point, allowed float64, stayIn Sphere) (Point, float64)
	// Follow appends the points of a walk, with one more wherever the slope changes.
	Follow(dst, walk []Point) []Point

	// Move goes in a straight line until a wall stops it, or slides along walls. It reports false off the ground.
	Move(from, to Point, slide bool) (Stop, bool)
	// Wall returns the nearest point at which the ground ends. It reports false off the ground.
	Wall(p Point) (Nearest, bool)
	// Random draws a point of a component, in the circle if there is a centre.
	Random(source *rand.Rand, component int, centre *Point, radius float64) (Point, bool)

	// Parts returns the memory that the ground keeps alive, but for what its map never drops.
	Parts() []Part
}

// AnyComponent stands for all connected components.
const AnyComponent = -1

// A Place is on the ground. Only the ground that found it reads it, and uses one of the fields.
type Place struct {
	Cell grid.Cell
	Spot navmesh.Place
}

// OnPolygon returns a place of a mesh as a point of its polymesh.
func (p Place) OnPolygon() polymesh.Spot { return navmesh.Internal.Spot(p.Spot) }

// Nearest is a point of the ground, and how far it is from the point asked for.
type Nearest struct {
	Point       Point
	Distance    float64
	OtherStorey bool // the storey of the point asked for has no such ground
}

func (n Nearest) snaps(reach float64) bool { return reach > 0 && n.Distance <= reach && !n.OtherStorey }

// A Stop is where a move ended.
type Stop struct {
	Point  Point
	Hit    bool
	Normal [2]float64
}

// Limits say how to search. The zero value finds the best route, whatever that takes.
type Limits struct {
	MaxCost float64 // 0 means any
	Budget  int     // of nodes to expand; 0 means any number
	Done    <-chan struct{}
	Funnel  bool // A* over polygons will do
}

// None reports whether l is the zero value.
func (l Limits) None() bool { return l == Limits{} }

// Exceeded reports whether a route of that cost is refused.
func (l Limits) Exceeded(cost float64) bool { return l.MaxCost > 0 && cost > l.MaxCost }
