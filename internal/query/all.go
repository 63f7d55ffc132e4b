package query

import (
	"reflect"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
)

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
	define("field", "Tell the distance and the next step from a point to the nearest of some goals.", flow),
	define("place", "Find a named place of a Warcraft III map.", place),
	define("links", "List the links, and those that a unit cannot use.", links),
	define("jumps", "Find drop-down and jump links on a baked level.", jumps),
	define("prepare", "Build now what a unit's first route would wait for.", prepare),
	define("check", "Find faults in the map.", check),
	define("diff", "Compare the map with an earlier version.", diff),
	define("move", "Check a move that a client reports.", checkMove),
	define("sight", "Tell whether one point can be seen from another.", method((*walkmap.World).Sight)),
	define("simulate", "Run a crowd: move groups of agents to their goals, and tell where they are on the way.", simulate),
	define("review", "Measure the camps, walks and bases of a Warcraft III melee map.", reviewMap),
	define("spots", "Tell what one more tower does to a route, wherever it can stand.", spots),
	define("seal", "Find the fewest buildings that close a choke.", seal),
	define("buildings", "List the types of building that can be placed on a Warcraft III map.", buildings),
	define("fit", "Tell where the game would put buildings, and why one cannot stand there.", fit),
}

// Info is the query that needs no request.
var Info = define("info", "Describe the map.", func(c *Call, _ InfoQuery) (walkmap.Info, error) {
	return c.view.World.Info(), nil
})

// Choices are the words that stand for the values of a type.
var Choices = map[reflect.Type][]any{
	reflect.TypeFor[walkmap.Kind]():      {walkmap.Grid, walkmap.Mesh},
	reflect.TypeFor[walkmap.IndexMode](): {walkmap.IndexAuto, walkmap.IndexOn, walkmap.IndexOff},
	reflect.TypeFor[walkmap.Move]():      {walkmap.Walk, walkmap.Fly, walkmap.Float, walkmap.Amphibious},
	reflect.TypeFor[finding.Rank]():      {finding.Note, finding.Warning, finding.Error},
	reflect.TypeFor[walkmap.AgentState](): {walkmap.StateIdle, walkmap.StatePlanning, walkmap.StateMoving,
		walkmap.StateOnLink, walkmap.StateArrived, walkmap.StateBlocked,
		walkmap.StateUnreachable, walkmap.StateStranded},
	reflect.TypeFor[walkmap.EventKind](): {walkmap.EventArrived, walkmap.EventBlocked, walkmap.EventUnreachable,
		walkmap.EventEnteredLink, walkmap.EventLeftLink, walkmap.EventLostTarget, walkmap.EventDisplaced,
		walkmap.EventStranded},
	reflect.TypeFor[walkmap.Reason](): {walkmap.ReasonStartOffGround, walkmap.ReasonOffGround,
		walkmap.ReasonWrongHeight, walkmap.ReasonTooFar, walkmap.ReasonWall, walkmap.ReasonNoWay},
	reflect.TypeFor[walkmap.Status](): {walkmap.OK, walkmap.Partial,
		walkmap.Unreachable, walkmap.StartBlocked, walkmap.GoalBlocked,
		walkmap.TooLong, walkmap.CutShort, walkmap.NotFound},
}
