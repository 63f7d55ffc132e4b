package query

import "walkmap.example/walkmap"

// The requests and results for which the library has no type, because it uses plain arguments.
type (
	// An InfoQuery is empty.
	InfoQuery struct{}

	// An AtQuery asks about a point. With GameRule, the floor of a .WM is picked as the game does.
	AtQuery struct {
		Point    walkmap.Point `json:"point"`
		GameRule bool          `json:"game_rule,omitzero"`
	}

	// A FlowQuery asks a field about one point.
	FlowQuery struct {
		From walkmap.Point `json:"from"`
		walkmap.FieldQuery
	}

	// A PlaceQuery holds a name such as "start:1".
	PlaceQuery struct {
		Name string `json:"name"`
	}

	// A Place is the answer to a PlaceQuery.
	Place struct {
		Point walkmap.Point `json:"point"`
	}

	// A UnitQuery asks only about a unit.
	UnitQuery struct {
		Unit walkmap.Unit `json:"unit,omitzero"`
	}

	// A LinkList has in Unusable the positions of the links that the unit cannot use.
	LinkList struct {
		Links    []walkmap.Link `json:"links"`
		Unusable []int          `json:"unusable"`
	}

	// A Readiness tells what was assumed, repaired or passed over in loading, and which indexes were over budget.
	Readiness struct {
		Notes []string `json:"notes"`
	}

	// A CheckQuery says what to look at in a map.
	CheckQuery struct {
		walkmap.CheckOptions
		// Points are places on a mesh that must be on the ground and reach each other.
		Points []CheckPoint `json:"points,omitzero"`
	}

	// A CheckPoint is a place where something should be able to stand.
	CheckPoint struct {
		ID    string        `json:"id,omitzero"`
		Point walkmap.Point `json:"point"`
		// Within lets ground anywhere this near count, as for a spawn circle.
		Within float64 `json:"within,omitzero"`
	}

	// A DiffQuery names the earlier version to compare with.
	DiffQuery struct {
		Before MapName `json:"before"`
		// Size is that of the unit whose distances are compared on a Warcraft III map. 0 means 2.
		Size int `json:"size,omitzero"`
	}

	// A MapName is for [Call.Other].
	MapName string
)

// Jumps are the links that were found along ledges, in the form that changes take.
type Jumps struct {
	Links []walkmap.Link `json:"links"`
}
