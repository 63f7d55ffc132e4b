package crowd

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/geom/planar"
	"walkmap.example/walkmap/internal/polymesh"
)

type vec = geom.Vec

// An ID names an agent: its slot, and above that how many agents have had the slot. 0 names none.
type ID int64

const slotBits = 20

// MaxAgents is the limit on the agents in a crowd.
const MaxAgents = 100_000

func (id ID) slot() int32 { return int32(id & (1<<slotBits - 1)) }

// Params describe an agent. The root package says what they mean, checks them and fills in their defaults.
type Params struct {
	Unit                                engine.Unit // whose ground it keeps to
	Radius, Height, Speed, Acceleration float64
	Snap                                float64
	Priority                            int16
	Layer, Ignores                      uint32 // one bit, and any number of bits
}

// A State says what an agent is doing.
type State uint8

// The states, which the root package describes.
const (
	Idle State = iota
	Planning
	Moving
	OnLink
	Arrived
	Blocked
	Unreachable
	Stranded
)

// An EventKind says what happened to an agent.
type EventKind uint8

// The kinds of event, which the root package describes.
const (
	EventArrived EventKind = iota
	EventBlocked
	EventUnreachable
	EventEnteredLink
	EventLeftLink
	EventLostTarget
	EventDisplaced
	EventStranded
)

// An Event is something that happened to an agent.
type Event struct {
	Agent ID
	Kind  EventKind
	Link  engine.Link // for the events of links
}

// An order is the kind of thing that an agent was told to do.
type order uint8

const (
	stand order = iota
	goTo
	follow
	steer
)

// The fields that every tick reads come first: a large crowd's speed is that of memory.
type agent struct {
	id         ID
	live       bool
	state      State
	order      order
	events     uint8 // a bit for each EventKind of this tick
	pressing   bool  // others in its way are to give way
	awake      bool  // a neighbour has touched it
	sharesGoal bool  // its pile has had other members

	ground   *ground
	spot     polymesh.Spot
	position vec // the spot in world units; on a link, where it hangs
	velocity vec

	wish        vec     // the velocity that it would have if it were alone, or the one with which it gives way
	course      vec     // the direction of its route; zero unless it travels
	claim       claim   // its own, or that of whoever pushes it
	rival       claim   // the greatest claim nearby that wants to press
	impatience  float64 // from 0 to 1; it rises while the agent is held up
	counterflow float64 // from 0 to 1: how much traffic comes the other way

	request request
	pile    *pile
	rest    rest
	Params

	goal     engine.Point // for follow, where the target was when the route was planned
	within   float64
	route    route
	corridor corridor
	floor    polymesh.Facet // the last that it stood on, if no other is above or below that
	progress progress

	escape  escape
	ticket  uint64 // when it set out; the earlier has the right of way
	target  ID
	heading vec // the velocity to steer by
	guide   Guide
	flight  flight
}

// hasGoal reports whether a is on its way to a point or an agent, or has got there.
func (a *agent) hasGoal() bool { return a.order == goTo || a.order == follow }

// onGround reports whether a stands on a polygon, where others meet it.
func (a *agent) onGround() bool { return a.live && a.state != OnLink && a.state != Stranded }

// atRest reports whether a has come as near to its goal as it will.
func (a *agent) atRest() bool { return a.state == Arrived || a.state == Unreachable }

func (a *agent) report(kind EventKind) { a.events |= 1 << kind }

func (a *agent) point() engine.Point {
	return a.ground.PointOf(vecAt(a.position, a.spot.Height))
}

// standAt puts a on a spot of its ground.
func (a *agent) standAt(spot polymesh.Spot) {
	a.spot, a.position = spot, a.ground.inWorld(spot.At)
}

// heightAt returns that of the ground at a spot near a.
func (a *agent) heightAt(spot polymesh.Spot) float64 {
	f := &a.floor
	inside := func(k int) bool { return planar.Turn(f.At[k], f.At[(k+1)%3], spot.At) > 0 }
	if inside(0) && inside(1) && inside(2) {
		return f.HeightAt(spot.At)
	}
	var height float64
	height, a.floor = a.ground.polygons.Height(spot)
	return height
}

// horizon returns how many seconds ahead a avoids others. It is also the unit of its patience.
func (a *agent) horizon(dt float64) float64 {
	const (
		radii = 4 // two bodies' lengths, in which there is room to step aside
		ticks = 4
	)
	return max(radii*a.Radius/a.Speed, a.Speed/a.Acceleration, ticks*dt)
}

func direction(v vec) vec {
	if length := v.Length(); length > 0 {
		return v.Scale(1 / length)
	}
	return vec{}
}

// clamp shortens v to a length.
func clamp(v vec, length float64) vec {
	if squared := v.Dot(v); squared > length*length {
		return v.Scale(length / v.Length())
	}
	return v
}
