package walkmap

import (
	"fmt"
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/navmesh"
)

// A Query asks for the shortest route between two points.
type Query struct {
	From Point `json:"from"`
	To   Point `json:"to"`
	Unit Unit  `json:"unit,omitzero"`
	// Snap moves a blocked end to the nearest ground, if that is no further than this.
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
}

// An engine is the ground as one kind of unit sees it. It falls into pieces,
// with routes between all places of a piece and to no other.
type engine interface {
	locate(p Point) (place, bool)
	// nearest looks in the piece of within, or everywhere if that is nowhere.
	nearest(p Point, within place) (place, Point, bool)
	// route sets the points and length of r, or reports at once that there is no way.
	route(r *Route, from, to place) bool
	// sampler draws points of the largest piece, uniformly by area. It reports false if there is no ground.
	sampler(random *rand.Rand) (sample func() Point, ok bool)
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
	r.cells, r.vecs = nil, nil // copies of r must not share them
	return r, err
}

// PathInto is like [World.Path], but overwrites r and reuses its memory. Once warm, it allocates nothing.
func (w *World) PathInto(r *Route, q Query) error {
	r.Status, r.Length, r.Points, r.Nearest = "", 0, r.Points[:0], Nearest{}
	r.Seconds, r.Shortest = 0, nil
	if r.Points == nil {
		r.Points = []Point{} // [] in JSON, not null
	}
	if err := w.findPlaces(&q); err != nil {
		return err
	}
	if err := w.checkQuery(&q); err != nil {
		return err
	}
	e, err := w.engine(q.Unit)
	if err != nil {
		return err
	}
	r.Status = r.find(e, &q)
	return w.finishRoute(r, &q)
}

func (w *World) checkQuery(q *Query) error {
	if !(q.Snap >= 0 && q.Snap <= math.MaxFloat64) {
		return fmt.Errorf("snap must be a finite distance of 0 or more, not %v", q.Snap)
	}
	if err := w.checkPoint(q.From); err != nil {
		return err
	}
	return w.checkPoint(q.To)
}

func (r *Route) find(e engine, q *Query) Status {
	from, ok := e.locate(q.From)
	if !ok {
		if from, ok = r.snap(e, q.From, q.Snap); !ok {
			return StartBlocked
		}
	}
	to, ok := e.locate(q.To)
	if !ok {
		if to, ok = r.snap(e, q.To, q.Snap); !ok && !q.Partial {
			return GoalBlocked
		}
	}
	if ok && e.route(r, from, to) {
		return OK
	}
	near := r.approach(e, q.To, from)
	// A goal that was snapped across a wall may have reachable ground within the distance too.
	if _, free := e.locate(q.To); !free && near.found && q.Snap > 0 && r.Nearest.Distance <= q.Snap && e.route(r, from, near) {
		r.Nearest = Nearest{}
		return OK
	}
	if q.Partial && near.found && e.route(r, from, near) {
		return Partial
	}
	return Unreachable
}

// snap moves a blocked end to ground within reach. Failing that, it leaves r.Nearest set.
func (r *Route) snap(e engine, p Point, reach float64) (place, bool) {
	near := r.approach(e, p, place{})
	if !near.found || reach == 0 || r.Nearest.Distance > reach {
		return place{}, false
	}
	r.Nearest = Nearest{}
	return near, true
}

// approach finds the ground nearest to p, and records it in r.Nearest.
func (r *Route) approach(e engine, p Point, within place) place {
	near, at, ok := e.nearest(p, within)
	if ok {
		px, py := p.Ground()
		x, y := at.Ground()
		r.Nearest = Nearest{at, math.Hypot(x-px, y-py)}
	}
	return near
}

// RandomPoints returns n points with routes between them all: they are spread
// evenly over the largest piece of the unit's ground. Equal seeds give equal points.
func (w *World) RandomPoints(u Unit, n int, seed uint64) ([]Point, error) {
	e, err := w.engine(u)
	if err != nil {
		return nil, err
	}
	sample, ok := e.sampler(rand.New(rand.NewPCG(seed, 0)))
	if !ok {
		return nil, fmt.Errorf("there is no ground to %v on", u.Move)
	}
	var points []Point
	for range n {
		points = append(points, sample())
	}
	return points, nil
}
