package walkmap

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/text/jsontext"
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
	// Via are checkpoints that the route passes in order. Each leg is the shortest from where the last has ended.
	Via []Point `json:"via,omitzero"`
	// StopWithin ends the route where this much of the way is left, though not before its last link.
	// A goal that is blocked or cut off counts as reached from ground that is this near to it in space:
	// see [Route.CutOff].
	StopWithin float64 `json:"stop_within,omitzero"`
	// MustReach refuses a goal that is cut off, however near StopWithin could get to it.
	MustReach bool `json:"must_reach,omitzero"`
	// MaxLength, unless 0, gives TooLong if the whole way to the goal is longer, or with links or costs
	// if it costs more.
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

// scratches are the working memory of [World.Path].
var scratches = sync.Pool{New: func() any { return new(engine.Route) }}

// Path returns the shortest route. That there is none is no error, but a [Status].
func (w *World) Path(q Query) (Route, error) {
	scratch := scratches.Get().(*engine.Route)
	defer scratches.Put(scratch)
	r := Route{scratch: scratch}
	err := w.path(&r, &q, nil)
	r.scratch = nil // copies of r must not share it
	return r, err
}

// PathInto is like [World.Path], but overwrites r and reuses its memory.
// Once warm it allocates nothing, except for links, several goals, checkpoints, and heights along the way.
func (w *World) PathInto(r *Route, q Query) error { return w.path(r, &q, nil) }

// PathContext is like [World.PathInto], but gives CutShort soon after ctx is done. It does not
// interrupt what [World.Prepare] would have built, since other queries wait for that too.
func (w *World) PathContext(ctx context.Context, r *Route, q Query) error {
	return w.path(r, &q, ctx.Done())
}

func (w *World) path(r *Route, q *Query, done <-chan struct{}) error {
	r.clear()
	if len(q.Via) > 0 {
		return w.pathVia(r, *q, done)
	}
	if err := w.findPlaces(q); err != nil {
		return err
	}
	planner, err := w.planner(q.Unit)
	if err != nil {
		return err
	}
	if r.scratch == nil {
		r.scratch = new(engine.Route)
	}
	found := r.scratch
	status := planner.Plan(found, &engine.Query{
		From:       q.From.internal(),
		To:         q.To.internal(),
		Goals:      internalPoints(q.Goals),
		Snap:       q.Snap,
		StopWithin: q.StopWithin,
		Limits:     engine.Limits{MaxCost: q.MaxLength, Budget: q.Budget, Done: done, Funnel: q.Funnel},
		Partial:    q.Partial,
		MustReach:  q.MustReach,
		Follow:     q.Follow,
		NoLinks:    !q.takesLinks(),
	})
	r.anyAngle = planner.Unit().AnyAngle
	if q.Game {
		return w.routeLikeGame(r, status, q)
	}
	r.set(found, status, q)
	for _, use := range found.Links {
		r.Links = append(r.Links, LinkUse{At: use.At, Link: use.Link, ID: w.ground.Links[use.Link].ID})
	}
	if r.Links != nil || w.ground.Costs != nil {
		r.Cost = found.Cost
	}
	return nil
}

func (q *Query) takesLinks() bool { return !q.NoLinks && !q.Game }

// findPlaces checks a query, and replaces its named ends.
func (w *World) findPlaces(q *Query) (err error) {
	if q.FromPlace != "" {
		q.From, err = w.Named(q.FromPlace)
	}
	if q.ToPlace != "" && err == nil {
		q.To, err = w.Named(q.ToPlace)
	}
	if err != nil {
		return err
	}
	if err := w.checkQuery(q); err != nil {
		return err
	}
	return w.findEnds(q)
}

func (w *World) checkQuery(q *Query) error {
	anyAngle := q.Unit.AnyAngle || q.Unit.Radius != 0
	switch {
	case !(q.Speed == 0 || q.Speed >= 1/MaxCoordinate && q.Speed <= MaxCoordinate):
		return fmt.Errorf("speed must be finite and above 0, not %v", q.Speed)
	case len(q.Goals) > MaxGoals:
		return format.OverLimit("", "a query takes up to %d goals, not %d", MaxGoals, len(q.Goals))
	case q.Goals != nil && (len(q.Goals) == 0 || q.ToPlace != ""):
		return errors.New("goals must not be empty, nor be given beside a named goal")
	case q.Follow && w.grid != nil:
		return errors.New("following the ground applies to meshes, and this is a grid")
	case q.Funnel && w.grid != nil && !anyAngle:
		return errors.New("on a grid, the funnel search needs any angle or a radius")
	case q.Game && (anyAngle || w.ground.Costs != nil):
		return errors.New("the game's routing knows no radius, any angle or costs")
	}
	goals := q.Goals
	if goals == nil {
		goals = []Point{q.To}
	}
	return firstError(checkDistance("snap", q.Snap), checkDistance("the distance to stop within", q.StopWithin),
		checkLimits(q.MaxLength, q.Budget), w.checkPoint(q.From), w.checkPoints(goals...))
}

func checkLimits(maxLength float64, budget int) error {
	if budget < 0 {
		return fmt.Errorf("the budget must be 0 or more, not %d", budget)
	}
	return checkDistance("the length limit", maxLength)
}

// A Status says how a query came out.
type Status string

// The outcomes of a query. If both ends are blocked, it is StartBlocked.
const (
	OK           Status = "ok"
	Partial      Status = "partial" // the route ends as near to the goal as it can
	Unreachable  Status = "unreachable"
	StartBlocked Status = "start-blocked"
	GoalBlocked  Status = "goal-blocked"
	TooLong      Status = "too-long"  // there is a way, but not within the length limit
	CutShort     Status = "cut-short" // the budget ran out, or the context was done
	NotFound     Status = "not-found" // there is no such ground or wall; never the status of a route
)

var statuses = [...]Status{
	engine.OK:           OK,
	engine.Partial:      Partial,
	engine.Unreachable:  Unreachable,
	engine.StartBlocked: StartBlocked,
	engine.GoalBlocked:  GoalBlocked,
	engine.TooLong:      TooLong,
	engine.CutShort:     CutShort,
	engine.NotFound:     NotFound,
}

// A Doubt says why a route is not proved to be the best, or within the bound that is stated for it.
type Doubt string

// The reasons for doubt.
const (
	UnprovedForks  Doubt = "forks"  // the search reached its bound in a tangle of stacked floors
	UnprovedCosts  Doubt = "costs"  // costs at any angle: as a rule within 1% of the cheapest, but with no proof
	UnprovedFunnel Doubt = "funnel" // see [Query.Funnel]
	UnprovedGame   Doubt = "game"   // see [Query.Game]
)

var doubts = [...]Doubt{
	engine.Proved:         "",
	engine.UnprovedForks:  UnprovedForks,
	engine.UnprovedCosts:  UnprovedCosts,
	engine.UnprovedFunnel: UnprovedFunnel,
}

// A Route is the answer to a [Query].
type Route struct {
	Status Status `json:"status"`
	// Length is measured as seen from above, in the units of the coordinates. Links do not count.
	Length float64 `json:"length"`
	// Points are the ends and the turns: cell centres on a grid, and X,Y,Z on a mesh.
	// Where a ramp lifts off a floor, two more points tell which of them the route takes.
	Points []Point `json:"points"`
	// Nearest is set if an end is blocked or out of reach, and there is any ground. It is the
	// ground nearest to the blocked end, or else the reachable ground nearest to the goal.
	Nearest Nearest `json:"nearest,omitzero"`
	// Seconds is the time at [Query.Speed].
	Seconds float64 `json:"seconds,omitzero"`
	// Shortest is set beside the answer to [Query.Game].
	Shortest *Route `json:"shortest,omitzero"`
	// Cost is set if the route takes a link or the world has costs. It is for the whole way to the goal.
	Cost float64 `json:"cost,omitzero"`
	// Goal is the position in [Query.Goals] of the one that the route heads for.
	Goal *int `json:"goal,omitzero"`
	// Links are the legs that are not walked, in order.
	Links []LinkUse `json:"links,omitzero"`
	// CutOff says that the route ends within [Query.StopWithin] of a goal to which no way leads, as behind a shut gate.
	CutOff bool `json:"cut_off,omitzero"`
	// Unproved is set if there may be a better route. With TooLong, there may be one within the limit.
	Unproved Doubt `json:"unproved,omitzero"`
	// Legs is set for [Query.Via]. It has the length of each leg that arrives, so the first that is missing failed.
	Legs []float64 `json:"legs,omitzero"`

	anyAngle bool
	scratch  *engine.Route // the working memory of a query, kept for reuse
}

// A LinkUse says that a route gets from Points[At] to Points[At+1] by a link.
type LinkUse struct {
	At   int    `json:"at"`
	Link int    `json:"link"` // the position in [World.Links]
	ID   string `json:"id,omitzero"`
}

func (r *Route) clear() {
	r.Status, r.Length, r.Points, r.Nearest = "", 0, r.Points[:0], Nearest{}
	r.Seconds, r.Shortest, r.Cost, r.Goal, r.Links = 0, nil, 0, nil, nil
	r.CutOff, r.Unproved, r.Legs = false, "", nil
	if r.Points == nil {
		r.Points = []Point{} // [] in JSON, not null
	}
}

// set fills a cleared route with the planner's answer, but for its cost and links.
func (r *Route) set(found *engine.Route, status engine.Status, q *Query) {
	r.Status, r.Length, r.Nearest = statuses[status], found.Length, publicNearest(found.Nearest)
	r.CutOff, r.Unproved = found.CutOff, doubts[found.Unproved]
	if found.Goal != engine.NoGoal {
		r.Goal = new(found.Goal)
	}
	if q.Speed > 0 {
		r.Seconds = r.Length / q.Speed
	}
	if q.DistanceOnly {
		return
	}
	points := slices.Grow(r.Points, len(found.Points))[:len(found.Points)]
	for i := range points {
		from, to := &found.Points[i], &points[i]
		to.X, to.Y, to.Z, to.axes, to.named = from.X, from.Y, from.Z, from.Axes, 0
	}
	r.Points = points
}

// Nearest is a point of the ground, and how far it is from the point asked for: in space
// if that has a height, or else seen from above. A wall's distance is always seen from above.
type Nearest struct {
	Point    Point   `json:"point"`
	Distance float64 `json:"distance"`
	// OtherStorey says that the storey of the point asked for has no such ground, and that this is above or below it.
	OtherStorey bool `json:"other_storey,omitzero"`
}

func publicNearest(n engine.Nearest) Nearest {
	return Nearest{publicPoint(n.Point), n.Distance, n.OtherStorey}
}

// AppendJSON appends what [encoding/json] would write for r, without reflection or allocation but for links.
func (r *Route) AppendJSON(b []byte) []byte {
	b = append(append(b, `{"status":"`...), r.Status...)
	b = jsontext.AppendNumber(append(b, `","length":`...), r.Length)
	b = append(b, `,"points":[`...)
	for i, p := range r.Points {
		if i > 0 {
			b = append(b, ',')
		}
		b = p.appendJSON(b)
	}
	b = append(b, ']')
	if r.Nearest != (Nearest{}) {
		b = r.Nearest.Point.appendJSON(append(b, `,"nearest":{"point":`...))
		b = jsontext.AppendNumber(append(b, `,"distance":`...), r.Nearest.Distance)
		if r.Nearest.OtherStorey {
			b = append(b, `,"other_storey":true`...)
		}
		b = append(b, '}')
	}
	if r.Seconds != 0 {
		b = jsontext.AppendNumber(append(b, `,"seconds":`...), r.Seconds)
	}
	if r.Shortest != nil {
		b = r.Shortest.AppendJSON(append(b, `,"shortest":`...))
	}
	if r.Cost != 0 {
		b = jsontext.AppendNumber(append(b, `,"cost":`...), r.Cost)
	}
	if r.Goal != nil {
		b = jsontext.AppendNumber(append(b, `,"goal":`...), float64(*r.Goal))
	}
	if r.Links != nil {
		links, _ := json.Marshal(r.Links) // plain values
		b = append(append(b, `,"links":`...), links...)
	}
	if r.CutOff {
		b = append(b, `,"cut_off":true`...)
	}
	if r.Unproved != "" {
		b = append(append(append(b, `,"unproved":"`...), r.Unproved...), '"')
	}
	if r.Legs != nil {
		legs, _ := json.Marshal(r.Legs) // finite numbers
		b = append(append(b, `,"legs":`...), legs...)
	}
	return append(b, '}')
}
