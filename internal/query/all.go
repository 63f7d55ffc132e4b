package query

import "walkmap.example/walkmap"

// All lists every query, by the name of its command.
var All = []*Query{
	Info,
	define("at", "Tell whether a point is walkable, and how high it is.", func(c *Call, q AtQuery) (walkmap.Spot, error) {
		if q.GameRule {
			return c.world.GameAt(q.Point)
		}
		return c.world.At(q.Point)
	}),
	define("path", "Find the shortest route.", func(c *Call, q walkmap.Query) (*walkmap.Route, error) {
		return &c.route, c.world.PathInto(&c.route, q)
	}),
	define("check", "Find faults in the map.", func(c *Call, q walkmap.CheckOptions) (walkmap.Report, error) {
		return c.world.Check(q)
	}),
	define("diff", "Compare the map with an earlier version.", func(c *Call, q DiffQuery) (walkmap.Difference, error) {
		before, err := c.Other(q.Before)
		if err != nil {
			return walkmap.Difference{}, within("before", err)
		}
		return c.world.Diff(before, q.CheckOptions)
	}),
}

// Info is the query that needs no request.
var Info = define("info", "Describe the map.", func(c *Call, _ InfoQuery) (walkmap.Info, error) { return c.world.Info(), nil })

// The requests for which the library has no type, because it takes plain arguments.
type (
	// An InfoQuery is empty.
	InfoQuery struct{}

	// An AtQuery is for [walkmap.World.At], or with GameRule for [walkmap.World.GameAt].
	AtQuery struct {
		Point    walkmap.Point `json:"point"`
		GameRule bool          `json:"game_rule,omitzero"`
	}

	// A DiffQuery names the earlier version for [walkmap.World.Diff].
	DiffQuery struct {
		Before string `json:"before"`
		walkmap.CheckOptions
	}
)
