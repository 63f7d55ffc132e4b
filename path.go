package walkmap

import (
	"context"
	"errors"
	"fmt"
	"math"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/navmesh"
)

// MaxGoals is the limit on [Query.Goals].
const MaxGoals = 4096

// A Query asks for the shortest route between two points.
type Query struct {
	From Point `json:"from"`
	To   Point `json:"to"`
	Unit Unit  `json:"unit,omitzero"`
	// Snap moves a blocked end to the nearest ground, if that is on its storey and no further than this.
	// For an end with a height, distances are measured in space.
	Snap float64 `json:"snap,omitzero"`
	// Partial asks for a route to the reachable ground nearest to a blocked or unreachable goal.
	Partial bool `json:"partial,omitzero"`
	// FromPlace and ToPlace stand for From and To on a Warcraft III map: "start:1", "mine:3"
	// or a region's name. A route to a mine ends at its edge.
	FromPlace string `json:"from_place,omitzero"`
	ToPlace   string `json:"to_place,omitzero"`
	// Game asks for the way that Warcraft III is likely to send the unit, by a model
	// from published studies that has not been compared with the running game.
	Game bool `json:"game,omitzero"`
	// Speed, in length a second, asks for [Route.Seconds].
	Speed float64 `json:"speed,omitzero"`

	// Goals stand for To: the route leads to the one that is nearest to walk to.
	Goals []Point `json:"goals,omitzero"`
	// StopWithin ends the route where this much of the way is left, though not before its last link.
	// A goal that is blocked or cut off counts as reached from ground that is this near to it in space: see [Route.CutOff].
	StopWithin float64 `json:"stop_within,omitzero"`
	// MustReach refuses a goal that is cut off, however near StopWithin could get to it.
	MustReach bool `json:"must_reach,omitzero"`
	// MaxLength, unless 0, gives TooLong if the whole way to the goal is longer, or with links or costs dearer.
	MaxLength float64 `json:"max_length,omitzero"`
	// Budget, unless 0, gives CutShort once a search has expanded this many nodes.
	// Links, and several goals on a mesh, can take several searches.
	Budget int `json:"budget,omitzero"`
	// Follow adds a point wherever the slope of a mesh changes, so that the legs lie on the ground.
	Follow bool `json:"follow,omitzero"`
	// DistanceOnly leaves out the points.
	DistanceOnly bool `json:"distance_only,omitzero"`
	// Funnel chooses A* over polygons and the funnel algorithm, whose routes need not be the shortest.
	Funnel bool `json:"funnel,omitzero"`
	// NoLinks keeps the route off all links.
	NoLinks bool `json:"no_links,omitzero"`
}

// An engine is the ground as one kind of unit sees it. It falls into pieces,
// with routes between all places of a piece and to no other.
type engine interface {
	locate(p Point) (place, bool)
	// settle is like locate for a point that may move within reach. It also returns the point to measure that move from.
	settle(p Point, reach float64) (Point, place, bool)
	// withHeight gives a point without a height that of the floor which it means.
	withHeight(p Point) Point
	// nearest looks in the piece of within, or everywhere if that is nowhere.
	nearest(p Point, within place) (place, Nearest, bool)
	// route sets the points and length of r, or reports at once that there is no way.
	route(r *Route, from, to place) bool
}

// A place is on the ground, in the terms of the engine that found it. The zero value is nowhere.
type place struct {
	found bool
	cell  grid.Cell
	spot  navmesh.Place
}

// Path returns the shortest route. That there is none is no error, but a [Status].
func (w *World) Path(q Query) (Route, error) {
	var r Route
	err := w.PathInto(&r, q)
	r.scratch = scratch{} // copies of r must not share it
	return r, err
}

// PathInto is like [World.Path], but overwrites r and reuses its memory.
// Once warm it allocates nothing, except for links, several goals, and heights along the way.
func (w *World) PathInto(r *Route, q Query) error { return w.path(r, &q, nil) }

// PathContext is like [World.PathInto], but gives CutShort soon after ctx is done. It does not
// interrupt what [World.Prepare] would have built, since other queries wait for that too.
func (w *World) PathContext(ctx context.Context, r *Route, q Query) error {
	return w.path(r, &q, ctx.Done())
}

func (w *World) path(r *Route, q *Query, done <-chan struct{}) error {
	r.clear()
	if err := w.findPlaces(q); err != nil {
		return err
	}
	u, err := w.forUnit(q.Unit)
	if err != nil {
		return err
	}
	t := trip{unitWorld: u, q: *q, r: r, how: method{navmesh.Limits{MaxLength: q.MaxLength, Budget: q.Budget, Done: done}, q.Funnel}}
	if !q.NoLinks && !q.Game {
		t.jumps = u.jumps
	}
	r.Status, r.anyAngle = t.run(), u.unit.AnyAngle
	if r.Links == nil && w.costs == nil {
		r.Cost = 0
	}
	err = w.finishRoute(r, q)
	if r.Shortest != nil {
		r.Unproved = UnprovedGame
	}
	for ; r != nil && q.DistanceOnly; r = r.Shortest {
		r.Points = r.Points[:0]
	}
	return err
}

func (w *World) checkQuery(q *Query) error {
	anyAngle := q.Unit.AnyAngle || q.Unit.Radius != 0
	switch {
	case len(q.Goals) > MaxGoals:
		return format.OverLimit("", "a query takes up to %d goals, not %d", MaxGoals, len(q.Goals))
	case q.Goals != nil && (len(q.Goals) == 0 || q.ToPlace != ""):
		return errors.New("goals must not be empty, nor be given beside a named goal")
	case q.Follow && w.grid != nil:
		return errors.New("following the ground applies to meshes, and this is a grid")
	case q.Funnel && w.grid != nil && !anyAngle:
		return errors.New("on a grid, the funnel search needs any angle or a radius")
	case q.Game && (anyAngle || len(w.marks) > 0):
		return errors.New("the game's routing knows no radius, any angle, added obstacles or costs")
	}
	goals := q.Goals
	if goals == nil {
		goals = []Point{q.To}
	}
	return firstError(checkDistance("snap", q.Snap), checkDistance("the distance to stop within", q.StopWithin),
		checkLimits(q.MaxLength, q.Budget), w.checkPoint(q.From), w.checkPoints(goals...))
}

func checkDistance(name string, v float64) error {
	if !(v >= 0 && v <= math.MaxFloat64) {
		return fmt.Errorf("%s must be a finite distance of 0 or more, not %v", name, v)
	}
	return nil
}

func checkLimits(maxLength float64, budget int) error {
	if budget < 0 {
		return fmt.Errorf("the budget must be 0 or more, not %d", budget)
	}
	return checkDistance("the length limit", maxLength)
}

// firstError is cmp.Or without its costly comparison of interfaces.
func firstError(errs ...error) error {
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}
