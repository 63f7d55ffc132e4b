package engine

import (
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/mesh"
)

// A Status says how a query came out.
type Status uint8

// The outcomes of a query. The root package says what they mean.
const (
	OK Status = iota
	Partial
	Unreachable
	StartBlocked
	GoalBlocked
	TooLong
	CutShort
	NotFound
)

// A Doubt says why a route is not proved to be the best.
type Doubt uint8

// The reasons for doubt.
const (
	Proved Doubt = iota
	UnprovedForks
	UnprovedCosts
	UnprovedFunnel
)

// NoGoal is the [Route.Goal] of a route that heads for none.
const NoGoal = -1

// A Route is the answer to a [Query], with the working memory that the next query reuses.
type Route struct {
	Length, Cost float64
	Points       []Point
	Nearest      Nearest
	Goal         int // a position in [Query.Goals]
	Links        []LinkUse
	CutOff       bool
	Unproved     Doubt

	// For the searches of a ground.
	Cells, GoalCells []grid.Cell
	Vecs             []mesh.Vec
	Order            []int

	reachable []int // the components that the start leads to
	places    []Place
	targets   []target // one for each of places
}

// A LinkUse says that a route gets from Points[At] to Points[At+1] by a link of its world.
type LinkUse struct{ At, Link int }

// Clear drops the answer, and keeps the memory.
func (r *Route) Clear() {
	r.Length, r.Cost, r.Points = 0, 0, r.Points[:0]
	r.Nearest, r.Goal, r.Links = Nearest{}, NoGoal, r.Links[:0]
	r.CutOff, r.Unproved = false, Proved
}
