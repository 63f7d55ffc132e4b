package walkmap

import (
	"errors"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
)

// A Probe asks about the ground round a point.
type Probe struct {
	Point Point `json:"point"`
	Unit  Unit  `json:"unit,omitzero"`
	// Within, unless 0, is the greatest distance of interest. Beyond it the status is NotFound.
	Within float64 `json:"within,omitzero"`
}

// A Find is the answer to a [Probe]. Unless the status is OK, its point is the probe's.
type Find struct {
	Status Status `json:"status"`
	Nearest
}

// A Segment asks about the way from one point to another.
type Segment struct {
	From Point `json:"from"`
	To   Point `json:"to"`
	Unit Unit  `json:"unit,omitzero"`
}

// A Reach says whether a route exists.
type Reach struct {
	Status    Status `json:"status"` // OK, Unreachable, StartBlocked or GoalBlocked
	Reachable bool   `json:"reachable"`
}

// A Stop is where a move ended.
type Stop struct {
	Status Status `json:"status"` // OK, or StartBlocked with the start as the point
	Point  Point  `json:"point"`
	Hit    bool   `json:"hit"` // a wall was in the way
	// Normal points away from the last wall hit. It has length 1, on the two ground axes.
	Normal [2]float64 `json:"normal,omitzero"`
}

// A Hit is where a ray ended.
type Hit struct {
	Hit      bool    `json:"hit"`
	Point    Point   `json:"point"`
	Distance float64 `json:"distance"`       // in space, not seen from above
	Triangle int     `json:"triangle"`       // its index in the file, or -1
	Front    bool    `json:"front,omitzero"` // the ray came from the side that the triangle faces
}

// Nearest returns the ground nearest to a point on which the unit can stand. It keeps to the storey
// that the point means wherever that has such ground, and always with [Probe.Within].
// On cells, the answer is a cell's centre.
func (w *World) Nearest(q Probe) (Find, error) {
	planner, err := w.forProbe(&q)
	if err != nil {
		return Find{}, err
	}
	near, ok := planner.NearestGround(q.Point.internal())
	return q.answer(near, ok, NotFound), nil
}

// Wall returns the nearest point at which the unit's ground ends: for a unit with
// a size or a radius, how far it can move. Off the ground, the status is StartBlocked.
func (w *World) Wall(q Probe) (Find, error) {
	planner, err := w.forProbe(&q)
	if err != nil {
		return Find{}, err
	}
	near, ok := planner.Wall(q.Point.internal())
	return q.answer(near, ok, StartBlocked), nil
}

func (w *World) forProbe(q *Probe) (*engine.Planner, error) {
	if err := firstError(w.checkPoint(q.Point), checkDistance("within", q.Within)); err != nil {
		return nil, err
	}
	return w.planner(q.Unit)
}

func (q *Probe) answer(near engine.Nearest, ok bool, otherwise Status) Find {
	switch {
	case !ok:
		return Find{otherwise, Nearest{Point: q.Point}}
	case q.Within > 0 && (near.Distance > q.Within || near.OtherStorey):
		return Find{NotFound, Nearest{Point: q.Point}}
	}
	return Find{OK, publicNearest(near)}
}

// forSegment checks a segment, and replaces its named ends by those that a route would have.
func (w *World) forSegment(q *Segment) (*engine.Planner, error) {
	if err := w.checkPoints(q.From, q.To); err != nil {
		return nil, err
	}
	if q.From.named != 0 || q.To.named != 0 {
		route := Query{From: q.From, To: q.To, Unit: q.Unit}
		if err := w.findEnds(&route); err != nil {
			return nil, err
		}
		q.From, q.To = route.From, route.To
	}
	return w.planner(q.Unit)
}

// Reach says whether there is a route, links included, without searching for it.
func (w *World) Reach(q Segment) (Reach, error) {
	planner, err := w.forSegment(&q)
	if err != nil {
		return Reach{}, err
	}
	status := planner.Reach(q.From.internal(), q.To.internal())
	return Reach{statuses[status], status == engine.OK}, nil
}

// Walk goes in a straight line, seen from above, until it arrives or a wall stops it. It keeps to
// the floor that it starts on. On a grid, coordinates are continuous as for [Unit.AnyAngle].
func (w *World) Walk(q Segment) (Stop, error) { return w.move(&q, false) }

// Slide is like [World.Walk], but spends what is left of the move along the walls that it meets.
// It never goes further than asked, and ends on a valid start for the next move. Where a ramp lifts
// off a floor, both take the one that is nearest to the height of To, or without a height the upper.
func (w *World) Slide(q Segment) (Stop, error) { return w.move(&q, true) }

func (w *World) move(q *Segment, slide bool) (Stop, error) {
	planner, err := w.forSegment(q)
	if err != nil {
		return Stop{}, err
	}
	stop, free := planner.Move(q.From.internal(), q.To.internal(), slide)
	if !free {
		return Stop{Status: StartBlocked, Point: q.From}, nil
	}
	return Stop{OK, publicPoint(stop.Point), stop.Hit, stop.Normal}, nil
}

// Ray returns the first of a mesh's triangles on the line in space between two [XYZ] points.
// Walls, ceilings and both sides of each triangle count. Obstacles do not, and nor does the unit.
func (w *World) Ray(q Segment) (Hit, error) {
	if w.mesh == nil {
		return Hit{}, errors.New("rays apply to meshes, and this is a grid; a walk tests a line on the ground")
	}
	if err := w.checkPoints(q.From, q.To); err != nil {
		return Hit{}, err
	}
	from, to := q.From.internal(), q.To.internal()
	if !from.HasHeight() || !to.HasHeight() {
		return Hit{}, errors.New("a ray needs X,Y,Z at both ends")
	}
	along := mesh.Vec{X: to.X - from.X, Y: to.Y - from.Y, Z: to.Z - from.Z}
	length := engine.DistanceInSpace(from, to)
	if hit, ok := w.mesh.Ray(from.Vec(), along, length); ok {
		return Hit{true, pointAt(hit.Point), hit.Distance, hit.Triangle, hit.Front}, nil
	}
	return Hit{Point: q.To, Distance: length, Triangle: -1}, nil
}
