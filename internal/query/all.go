package query

import (
	"fmt"
	"reflect"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
)

// MaxRandomPoints is the limit on the points in one answer. The library's own would make too much text.
const MaxRandomPoints = 100_000

// All lists every query, by the name of its command where it has one.
var All = []*Query{
	Info,
	define("at", "Tell whether a point is walkable, and how high it is.", at),
	define("path", "Find the shortest route.", route),
	define("reach", "Tell whether a route exists.", method((*walkmap.World).Reach)),
	define("nearest", "Find the nearest ground.", method((*walkmap.World).Nearest)),
	define("wall", "Find the nearest wall.", method((*walkmap.World).Wall)),
	define("walk", "Walk a straight line until a wall stops it.", method((*walkmap.World).Walk)),
	define("slide", "Move toward a point, sliding along walls.", method((*walkmap.World).Slide)),
	define("ray", "Cast a ray at the triangles of a mesh.", method((*walkmap.World).Ray)),
	define("random", "Draw random points of the ground.", random),
	define("field", "Tell the distance and the next step from a cell to the nearest of some goals.", flow),
	define("place", "Find a named place of a Warcraft III map.", place),
	define("links", "List the links, and those that a unit cannot use.", links),
	define("prepare", "Build now what a unit's first route would wait for.", prepare),
	define("check", "Find faults in the map.", method((*walkmap.World).Check)),
	define("diff", "Compare the map with an earlier version.", diff),
}

// Info is the query that needs no request.
var Info = define("info", "Describe the map.", func(c *Call, _ InfoQuery) (walkmap.Info, error) { return c.world.Info(), nil })

// Choices are the words that stand for the values of a type.
var Choices = map[reflect.Type][]any{
	reflect.TypeFor[walkmap.Kind]():      {walkmap.Grid, walkmap.Mesh},
	reflect.TypeFor[walkmap.IndexMode](): {walkmap.IndexAuto, walkmap.IndexOn, walkmap.IndexOff},
	reflect.TypeFor[walkmap.Move]():      {walkmap.Walk, walkmap.Fly, walkmap.Float, walkmap.Amphibious},
	reflect.TypeFor[finding.Rank]():      {finding.Note, finding.Warning, finding.Error},
	reflect.TypeFor[walkmap.Status](): {walkmap.OK, walkmap.Partial, walkmap.Unreachable, walkmap.StartBlocked, walkmap.GoalBlocked,
		walkmap.TooLong, walkmap.CutShort, walkmap.NotFound},
}

// The requests and results for which the library has no type, because it uses plain arguments.
type (
	// An InfoQuery is empty.
	InfoQuery struct{}

	// An AtQuery is for [walkmap.World.At], or with GameRule for [walkmap.World.GameAt].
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

	// A LinkList has in Dead the positions of the links that the unit cannot use.
	LinkList struct {
		Links []walkmap.Link `json:"links"`
		Dead  []int          `json:"dead"`
	}

	// A Readiness holds [walkmap.World.Notes].
	Readiness struct {
		Notes []string `json:"notes"`
	}

	// A DiffQuery names the earlier version for [walkmap.World.Diff].
	DiffQuery struct {
		Before MapName `json:"before"`
		walkmap.CheckOptions
	}

	// A MapName is for [Call.Other].
	MapName string
)

func method[Request, Result any](ask func(*walkmap.World, Request) (Result, error)) func(*Call, Request) (Result, error) {
	return func(c *Call, q Request) (Result, error) { return ask(c.world, q) }
}

func at(c *Call, q AtQuery) (walkmap.Spot, error) {
	if q.GameRule {
		return c.world.GameAt(q.Point)
	}
	return c.world.At(q.Point)
}

func route(c *Call, q walkmap.Query) (*walkmap.Route, error) {
	return &c.route, c.world.PathContext(c.Context, &c.route, q)
}

func random(c *Call, q walkmap.Draw) (walkmap.Sample, error) {
	if q.Count > MaxRandomPoints {
		return walkmap.Sample{}, fmt.Errorf("count is %w of %d", ErrTooLarge, MaxRandomPoints)
	}
	return c.world.Random(q)
}

func flow(c *Call, q FlowQuery) (walkmap.Flow, error) {
	field, err := c.Map.field(c.Context, c.world, q.FieldQuery)
	if err != nil {
		return walkmap.Flow{}, err
	}
	return field.At(q.From)
}

func place(c *Call, q PlaceQuery) (Place, error) {
	point, err := c.world.Place(q.Name)
	return Place{point}, err
}

func links(c *Call, q UnitQuery) (LinkList, error) {
	dead, err := c.world.DeadLinks(q.Unit)
	return LinkList{append([]walkmap.Link{}, c.world.Links()...), append([]int{}, dead...)}, err
}

func prepare(c *Call, q UnitQuery) (Readiness, error) {
	err := c.world.Prepare(q.Unit)
	return Readiness{append([]string{}, c.world.Notes()...)}, err
}

func diff(c *Call, q DiffQuery) (walkmap.Difference, error) {
	before, err := c.Other(q.Before)
	if err != nil {
		return walkmap.Difference{}, within("before", err)
	}
	return c.world.Diff(before, q.CheckOptions)
}
