package walkmap

import (
	"errors"
	"math/rand/v2"
	"slices"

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
	u, err := w.forUnit(q.Unit)
	if err != nil {
		return Sample{}, err
	}
	if q.From != nil && w.isNamed(*q.From) {
		places, err := w.standFinder(q.Unit)
		if err != nil {
			return Sample{}, err
		}
		q.From = new(places.mainStand(*q.From))
	}
	pieces := []int{anyPiece}
	if q.LargestPiece {
		pieces[0] = u.largestPiece()
	} else if q.From != nil {
		from, ok := u.locate(*q.From)
		if !ok {
			return Sample{StartBlocked, []Point{}}, nil
		}
		pieces = pieces[:0]
		for _, at := range u.appendReach(nil, from, u.jumps) {
			pieces = append(pieces, u.piece(at))
		}
	}
	return u.sample(&q, pieces), nil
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

func (u *unitWorld) sample(q *Draw, pieces []int) Sample {
	source := rand.New(rand.NewPCG(q.Seed, 0))
	if q.Around != nil && len(pieces) > 1 {
		pieces = slices.DeleteFunc(pieces, func(piece int) bool {
			_, inCircle := u.random(source, piece, q.Around, q.Within)
			return !inCircle
		})
	}
	points := make([]Point, max(1, q.Count))
	for i := range points {
		var ok bool
		if points[i], ok = u.drawFrom(source, pieces, q); !ok {
			return Sample{NotFound, []Point{}}
		}
	}
	return Sample{OK, points}
}

func (u *unitWorld) drawFrom(source *rand.Rand, pieces []int, q *Draw) (Point, bool) {
	if len(pieces) == 0 {
		return Point{}, false
	}
	// How much of each piece lies in a circle is unknown, so throw at all of it until a point is in reach.
	const throws = 1000
	for i := 0; i < throws && q.Around != nil && len(pieces) > 1; i++ {
		p, _ := u.random(source, anyPiece, q.Around, q.Within)
		if at, ok := u.locate(p); ok && slices.Contains(pieces, u.piece(at)) {
			return p, true
		}
	}
	chosen, total := pieces[0], 0.0
	for i := 0; i < len(pieces) && len(pieces) > 1; i++ {
		area := u.pieceArea(pieces[i])
		if total += area; source.Float64()*total < area {
			chosen = pieces[i]
		}
	}
	return u.random(source, chosen, q.Around, q.Within)
}
