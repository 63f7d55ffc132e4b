package walkmap

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/engine/meshground"
)

// A MoveClaim is a move that a client reports.
type MoveClaim struct {
	From Point `json:"from"` // the last position that was accepted
	To   Point `json:"to"`
	// Unit moves at any angle, on a grid too.
	Unit Unit `json:"unit,omitzero"`
	// Distance is the most that the unit can have walked, seen from above: its speed times the time.
	// Costs do not count.
	Distance float64 `json:"distance"`
	// Tolerance is how far each end may be beside, above or below the ground, and how much longer the move may be.
	// What float32 and three decimals round away is forgiven without it.
	Tolerance float64 `json:"tolerance,omitzero"`
	// Jump is how much higher still an end may be above the ground.
	Jump float64 `json:"jump,omitzero"`
	// LinksAllowed lets the move take links, whose costs then count toward the distance.
	LinksAllowed bool `json:"links_allowed,omitzero"`
}

// A Verdict is the answer to a [MoveClaim].
type Verdict struct {
	Allowed bool   `json:"allowed"`
	Reason  Reason `json:"reason,omitzero"`
	// Point is where the unit now is on the ground. For a move that is refused, it is the last good point
	// on the straight way there; with ReasonStartOffGround, the start. Check the next move from here.
	Point Point `json:"point"`
	// Length is that of the way to Point.
	Length float64 `json:"length"`
}

// A Reason says why a move is refused.
type Reason string

// The reasons for refusing a move. Of several, the first here is given.
const (
	ReasonStartOffGround Reason = "start-off-ground"
	ReasonOffGround      Reason = "off-ground"   // the unit cannot stand at the end
	ReasonWrongHeight    Reason = "wrong-height" // the end is in the air, or under the floor
	ReasonTooFar         Reason = "too-far"      // even in a straight line
	ReasonWall           Reason = "wall"         // the way round, or to that storey, is too long
	ReasonNoWay          Reason = "no-way"       // none leads there, as behind a shut gate
)

var reasons = [...]Reason{
	engine.NoFault:        "",
	engine.StartOffGround: ReasonStartOffGround,
	engine.OffGround:      ReasonOffGround,
	engine.WrongHeight:    ReasonWrongHeight,
	engine.TooFar:         ReasonTooFar,
	engine.WallInTheWay:   ReasonWall,
	engine.NoWay:          ReasonNoWay,
}

// CheckMove says whether a unit can have made a move: by any way within the distance, straight or round a corner.
func (w *World) CheckMove(q MoveClaim) (Verdict, error) {
	err := firstError(checkDistance("distance", q.Distance), checkDistance("tolerance", q.Tolerance),
		checkDistance("jump", q.Jump))
	if err != nil {
		return Verdict{}, err
	}
	ends := Segment{q.From, q.To, q.Unit}
	ends.Unit.AnyAngle = true
	planner, err := w.forSegment(&ends)
	if err != nil {
		return Verdict{}, err
	}
	ground := planner.Ground.(*meshground.Surface)
	if ground.HasCosts() {
		planner = planner.On(ground.WithoutCosts())
	}
	scratch := scratches.Get().(*engine.Route)
	defer scratches.Put(scratch)
	verdict := planner.Judge(scratch, &engine.Claim{
		From: ends.From.internal(), To: ends.To.internal(), Links: q.LinksAllowed, Rounding: ground.Tolerance(),
		Distance: min(q.Distance, MaxCoordinate), Tolerance: min(q.Tolerance, MaxCoordinate), Jump: q.Jump,
	})
	reason := reasons[verdict.Fault]
	return Verdict{reason == "", reason, publicPoint(verdict.Point), verdict.Length}, nil
}
