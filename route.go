package walkmap

import (
	"encoding/json"

	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/text/jsontext"
	"walkmap.example/walkmap/mesh"
)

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

// A Doubt says why a route is not proved to be the best, or within the bound that is stated for it.
type Doubt string

// The reasons for doubt.
const (
	UnprovedForks  Doubt = "forks"  // the search reached its bound in a tangle of stacked floors
	UnprovedCosts  Doubt = "costs"  // costs at any angle: as a rule within 1% of the cheapest, but with no proof
	UnprovedFunnel Doubt = "funnel" // see [Query.Funnel]
	UnprovedGame   Doubt = "game"   // see [Query.Game]
)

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

	anyAngle bool
	scratch
}

// A scratch is the working memory of a query, kept for reuse.
type scratch struct {
	cells, goalCells []grid.Cell
	vecs             []mesh.Vec
	order            []int
	reach, targets   []place
	aims             []aim // by target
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
	r.CutOff, r.Unproved = false, ""
	if r.Points == nil {
		r.Points = []Point{} // [] in JSON, not null
	}
}

// Nearest is a point of the ground, and how far it is from the point asked for: in space
// if that has a height, or else seen from above. A wall's distance is always seen from above.
type Nearest struct {
	Point    Point   `json:"point"`
	Distance float64 `json:"distance"`
	// OtherStorey says that the storey of the point asked for has no such ground, and that this is above or below it.
	OtherStorey bool `json:"other_storey,omitzero"`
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
	return append(b, '}')
}
