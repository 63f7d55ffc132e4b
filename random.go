package walkmap

import (
	"errors"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/limit"
)

// MaxRandomPoints is the limit on the points of one [Draw].
const MaxRandomPoints = 2_000_000

// A Draw asks for random points of the ground, uniform by area. On cells, they are centres.
type Draw struct {
	Count int    `json:"count,omitzero"` // 0 counts as 1
	Seed  uint64 `json:"seed,omitzero"`  // equal draws give equal points
	Unit  Unit   `json:"unit,omitzero"`
	// Around and Within keep the points in a circle, seen from above.
	Around *Point  `json:"around,omitzero"`
	Within float64 `json:"within,omitzero"`
	// From keeps to the ground that can be reached from there, links included.
	From *Point `json:"from,omitzero"`
	// LargestPiece keeps to the largest connected piece of ground, so that routes join all the points.
	LargestPiece bool `json:"largest_piece,omitzero"`
}

// A Sample is the answer to a [Draw].
type Sample struct {
	Status Status  `json:"status"` // OK, NotFound or StartBlocked
	Points []Point `json:"points"`
}

// Random returns random points on which the unit can stand.
func (w *World) Random(q Draw) (Sample, error) {
	if err := w.checkDraw(&q); err != nil {
		return Sample{}, err
	}
	planner, err := w.planner(q.Unit)
	if err != nil {
		return Sample{}, err
	}
	request := engine.Draw{Count: max(1, q.Count), Seed: q.Seed, Within: q.Within, LargestComponent: q.LargestPiece}
	if q.Around != nil {
		request.Around = new(q.Around.internal())
	}
	if q.From != nil {
		from, err := w.mainStand(*q.From, q.Unit)
		if err != nil {
			return Sample{}, err
		}
		request.From = &from
	}
	points := make([]Point, 0, request.Count)
	status := planner.Sample(&request, func(p engine.Point) { points = append(points, publicPoint(p)) })
	if status != engine.OK {
		points = []Point{}
	}
	return Sample{statuses[status], points}, nil
}

func (w *World) checkDraw(q *Draw) (err error) {
	switch {
	case q.Count < 0 || q.Count > MaxRandomPoints:
		return limit.OutOfRange(q.Count, MaxRandomPoints,
			"count must be from 1 to %d, not %d", MaxRandomPoints, q.Count)
	case (q.Around == nil) != (q.Within == 0):
		return errors.New("a circle needs both around and a distance above 0 for within")
	case q.LargestPiece && q.From != nil:
		return errors.New("from and largest piece each choose the ground; give one of them")
	}
	for _, p := range []*Point{q.Around, q.From} {
		if p != nil {
			err = firstError(err, w.checkPoint(*p))
		}
	}
	return firstError(err, checkDistance("within", q.Within))
}
