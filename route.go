package walkmap

import (
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/jsontext"
	"walkmap.example/walkmap/mesh"
)

// A Status says how a query for a route came out.
type Status string

// The outcomes of a query. If both ends are blocked, it is StartBlocked.
const (
	OK           Status = "ok"
	Partial      Status = "partial" // the route ends as near to the goal as it can
	Unreachable  Status = "unreachable"
	StartBlocked Status = "start-blocked"
	GoalBlocked  Status = "goal-blocked"
)

// A Route is the answer to a [Query].
type Route struct {
	Status Status `json:"status"`
	// Length is measured as seen from above, in the units of the coordinates.
	Length float64 `json:"length"`
	// Points are the ends and the turns: cell centres on a grid, and X,Y,Z on a mesh.
	Points []Point `json:"points"`
	// Nearest is set unless the status is OK or there is no ground at all. It is the
	// ground nearest to the blocked end, or else the reachable ground nearest to the goal.
	Nearest Nearest `json:"nearest,omitzero"`
	// Seconds is the time at [Query.Speed].
	Seconds float64 `json:"seconds,omitzero"`
	// Shortest is set beside the answer to [Query.Game].
	Shortest *Route `json:"shortest,omitzero"`

	cells []grid.Cell // the engines' own points, kept for reuse
	vecs  []mesh.Vec
}

// Nearest is a point of the ground, and how far it is, seen from above, from the point asked for.
type Nearest struct {
	Point    Point   `json:"point"`
	Distance float64 `json:"distance"`
}

// AppendJSON appends what [encoding/json] would write for r, without reflection or allocation.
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
		b = append(jsontext.AppendNumber(append(b, `,"distance":`...), r.Nearest.Distance), '}')
	}
	if r.Seconds != 0 {
		b = jsontext.AppendNumber(append(b, `,"seconds":`...), r.Seconds)
	}
	if r.Shortest != nil {
		b = r.Shortest.AppendJSON(append(b, `,"shortest":`...))
	}
	return append(b, '}')
}
