package walkmap

import (
	"errors"
	"math"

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
// that the point means wherever that has such ground, and always with [Probe.Within]. On cells, the answer is a cell's centre.
func (w *World) Nearest(q Probe) (Find, error) {
	u, err := w.forProbe(&q)
	if err != nil {
		return Find{}, err
	}
	meant, _, _ := u.settle(q.Point, math.Inf(1))
	_, near, ok := u.nearest(meant, place{})
	near.Distance = distanceInSpace(near.Point, q.Point)
	return q.answer(near, ok, NotFound), nil
}

// Wall returns the nearest point at which the unit's ground ends: for a unit with
// a size or a radius, how far it can move. Off the ground, the status is StartBlocked.
func (w *World) Wall(q Probe) (Find, error) {
	u, err := w.forProbe(&q)
	if err != nil {
		return Find{}, err
	}
	near, ok := u.wall(q.Point)
	return q.answer(near, ok, StartBlocked), nil
}

func (w *World) forProbe(q *Probe) (*unitWorld, error) {
	if err := firstError(w.checkPoint(q.Point), checkDistance("within", q.Within)); err != nil {
		return nil, err
	}
	return w.forUnit(q.Unit)
}

func (q *Probe) answer(near Nearest, ok bool, otherwise Status) Find {
	switch {
	case !ok:
		return Find{otherwise, Nearest{Point: q.Point}}
	case q.Within > 0 && (near.Distance > q.Within || near.OtherStorey):
		return Find{NotFound, Nearest{Point: q.Point}}
	}
	return Find{OK, near}
}

func (w *World) forSegment(q *Segment) (*unitWorld, error) {
	if err := w.findSegment(q); err != nil {
		return nil, err
	}
	return w.forUnit(q.Unit)
}

// Reach says whether there is a route, links included, without searching for it.
func (w *World) Reach(q Segment) (Reach, error) {
	u, err := w.forSegment(&q)
	if err != nil {
		return Reach{}, err
	}
	from, starts := u.locate(q.From)
	switch to, ends := u.locate(q.To); {
	case !starts:
		return Reach{Status: StartBlocked}, nil
	case !ends:
		return Reach{Status: GoalBlocked}, nil
	case u.piece(from) == u.piece(to) || len(u.jumps) > 0 && u.inAny(u.appendReach(nil, from, u.jumps), to):
		return Reach{OK, true}, nil
	}
	return Reach{Status: Unreachable}, nil
}

// Walk goes in a straight line, seen from above, until it arrives or a wall stops it. It keeps to
// the floor that it starts on. On a grid, coordinates are continuous as for [Unit.AnyAngle].
func (w *World) Walk(q Segment) (Stop, error) { return w.move(&q, false) }

// Slide is like [World.Walk], but spends what is left of the move along the walls that it meets.
// It never goes further than asked, and ends on a valid start for the next move. Where a ramp lifts
// off a floor, both take the one that is nearest to the height of To, or without a height the upper.
func (w *World) Slide(q Segment) (Stop, error) { return w.move(&q, true) }

func (w *World) move(q *Segment, slide bool) (Stop, error) {
	u, err := w.forSegment(q)
	if err != nil {
		return Stop{}, err
	}
	stop, ok := u.move(q.From, q.To, slide)
	if stop.Status = OK; !ok {
		stop = Stop{Status: StartBlocked, Point: q.From}
	}
	return stop, nil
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
	if q.From.axes != xyz || q.To.axes != xyz {
		return Hit{}, errors.New("a ray needs X,Y,Z at both ends")
	}
	along := mesh.Vec{X: q.To.X - q.From.X, Y: q.To.Y - q.From.Y, Z: q.To.Z - q.From.Z}
	length := math.Hypot(distance(q.From, q.To), along.Y)
	if hit, ok := w.mesh.Ray(q.From.vec(), along, length); ok {
		return Hit{true, pointAt(hit.Point), hit.Distance, hit.Triangle, hit.Front}, nil
	}
	return Hit{Point: q.To, Distance: length, Triangle: -1}, nil
}
