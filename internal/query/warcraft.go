package query

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/mapfile"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/maze"
	"walkmap.example/walkmap/warcraft/review"
)

// The requests and results that are for Warcraft III maps alone.
type (
	// A ReviewQuery says who walks. Without members it is a Footman.
	ReviewQuery struct {
		Size  int     `json:"size,omitzero"`  // in cells; 0 means 2
		Speed float64 `json:"speed,omitzero"` // 0 means 270
	}

	// A MazeRoute is the route that towers and walls are tried on.
	MazeRoute struct {
		From walkmap.Point `json:"from"`
		To   walkmap.Point `json:"to"`
		Size int           `json:"size,omitzero"` // of the unit, in cells; 0 means 2
		Move walkmap.Move  `json:"move,omitzero"`
	}

	// A SpotsQuery asks what one more tower does to a route, wherever it can stand.
	SpotsQuery struct {
		MazeRoute
		Via   []walkmap.Point `json:"via,omitzero"`   // checkpoints, in order
		Tower string          `json:"tower,omitzero"` // an id or a name; by default hwtw
	}

	// A SealQuery asks for the fewest buildings that close a choke on a route.
	SealQuery struct {
		MazeRoute
		At     walkmap.Point `json:"at"`
		Within float64       `json:"within,omitzero"` // how far from there the wall may reach; 0 means 768
		With   []Stock       `json:"with,omitzero"`   // by default any number of farms
	}

	// A Stock is a kind of building that a wall may use.
	Stock struct {
		Type string `json:"type"`          // an id or a name
		Most int    `json:"most,omitzero"` // 0 means any number
	}

	// An Outcome is ok, or else unreachable if there is no route to begin with.
	Outcome struct {
		Status  walkmap.Status `json:"status"`
		Message string         `json:"message,omitzero"` // which part has no route
	}

	// A SpotList is the answer to a SpotsQuery.
	SpotList struct {
		Outcome
		*maze.Survey
	}

	// A Sealing is the answer to a SealQuery.
	Sealing struct {
		Outcome
		*maze.Wall
	}

	// A FitQuery has buildings to try, in order.
	FitQuery struct {
		Buildings []walkmap.Placement `json:"buildings"`
	}

	// A FitList has one answer for each building of a FitQuery.
	FitList struct {
		Buildings []warcraft.Fit `json:"buildings"`
	}

	// A BuildingList has the types that can be placed.
	BuildingList struct {
		Types []warcraft.BuildingType `json:"types"`
	}
)

// OutcomeOf makes the lack of a route an answer, as it is for path. It returns any other error.
func OutcomeOf(err error) (Outcome, error) {
	if errors.Is(err, maze.ErrNoRoute) {
		return Outcome{walkmap.Unreachable, err.Error()}, nil
	}
	return Outcome{Status: walkmap.OK}, err
}

func (q MazeRoute) unit() walkmap.Unit { return walkmap.Unit{Size: cmp.Or(q.Size, 2), Move: q.Move} }

func reviewMap(c *Call, q ReviewQuery) (r *review.Review, err error) {
	err = c.heavy(func() (err error) {
		r, err = c.view.World.Review(review.Options{Size: q.Size, Speed: q.Speed})
		return err
	})
	return r, err
}

// maxSpotCells keeps the spots within [MaxAnswerBytes]. The game's largest map has 1920 x 1920 cells.
const maxSpotCells = 2048 * 2048

func spots(c *Call, q SpotsQuery) (list SpotList, err error) {
	if cells := c.view.World.Pathing(); cells != nil && len(cells.Cells) > maxSpotCells {
		return list, fmt.Errorf("the map is %w of %d cells for spots", ErrTooLarge, maxSpotCells)
	}
	checkpoints := slices.Concat([]walkmap.Point{q.From}, q.Via, []walkmap.Point{q.To})
	list.Outcome, err = OutcomeOf(c.heavy(func() (err error) {
		list.Survey, err = c.view.World.Spots(c.Context, cmp.Or(q.Tower, "hwtw"), q.unit(), checkpoints...)
		return err
	}))
	if err != nil || list.Survey == nil {
		return list, err
	}
	const spotBytes = 48 // about, in JSON
	return list, c.pauseOrStop(len(list.Spots) * spotBytes)
}

func seal(c *Call, q SealQuery) (sealing Sealing, err error) {
	m := c.view.World.Warcraft()
	switch {
	case m == nil:
		return sealing, mapfile.ErrNotWarcraft
	case len(q.With) > maze.MaxKinds:
		return sealing, fmt.Errorf("with is %w of %d kinds of building", ErrTooLarge, maze.MaxKinds)
	case q.With == nil:
		q.With = []Stock{{Type: "hhou"}}
	}
	choke := walkmap.SealQuery{From: q.From, To: q.To, At: q.At, Within: q.Within, Unit: q.unit()}
	sealing.Outcome, err = OutcomeOf(c.heavy(func() (err error) {
		for i, stock := range q.With {
			blueprint, err := m.Blueprint(stock.Type)
			if err != nil {
				return within(fmt.Sprintf("with[%d]", i), err)
			}
			choke.With = append(choke.With, maze.Stock{Blueprint: blueprint, Most: stock.Most})
		}
		sealing.Wall, err = c.view.World.Seal(choke)
		return err
	}))
	return sealing, err
}

func fit(c *Call, q FitQuery) (list FitList, err error) {
	if err := c.slow(); err != nil {
		return list, err
	}
	list.Buildings, err = c.view.World.Fit(q.Buildings...)
	return list, err
}

func buildings(c *Call, _ InfoQuery) (BuildingList, error) {
	m := c.view.World.Warcraft()
	if m == nil {
		return BuildingList{}, mapfile.ErrNotWarcraft
	}
	if err := c.slow(); err != nil {
		return BuildingList{}, err
	}
	return BuildingList{m.BuildingTypes()}, nil
}
