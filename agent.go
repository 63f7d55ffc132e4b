package walkmap

import (
	"cmp"
	"fmt"
	"math"

	"walkmap.example/walkmap/internal/crowd"
)

// An AgentID names an agent of a [Crowd]. It is never 0, and never names another after the agent is removed.
type AgentID int64

// An Agent says what a member of a crowd is like. Only the radius and the speed have no default.
type Agent struct {
	// Radius is that of its body, which no other enters.
	Radius float64 `json:"radius"`
	// Speed is the most that it covers in a second, seen from above. With 0 nothing moves it.
	Speed float64 `json:"speed"`
	// Acceleration is the most by which it chooses to change its velocity in a second.
	// Only a wall or a body stops it faster. 0 means four times the speed.
	Acceleration float64 `json:"acceleration,omitzero"`
	// Height is that of its body. It ignores agents that are wholly above or below it. 0 means four times the radius.
	Height float64 `json:"height,omitzero"`
	// Clearance is how far its centre keeps from walls, as [Unit.Radius]. 0 means its radius.
	// Each value needs a navigation mesh of its own, so let agents of like size share one.
	Clearance float64 `json:"clearance,omitzero"`
	// Snap is how far a start or a goal may be from ground that it fits on. 0 means four times the clearance.
	Snap float64 `json:"snap,omitzero"`
	// Move picks the layer of a Warcraft III map.
	Move Move `json:"move,omitzero"`
	// Include and Exclude filter the polygons of a Detour mesh, as for a [Unit].
	Include uint16 `json:"include,omitzero"`
	Exclude uint16 `json:"exclude,omitzero"`
	// Priority, from -32768 to 32767, says who gives way: the lower. An agent that stands is moved only by one that is
	// going somewhere, and has at least its priority.
	Priority int `json:"priority,omitzero"`
	// Layer, from 0 to 31, is the group that it belongs to.
	Layer int `json:"layer,omitzero"`
	// Ignores has the bit 1<<n set for each layer n whose agents it walks through.
	// They still avoid it, unless they ignore it too.
	Ignores uint32 `json:"ignores,omitzero"`
}

func (a *Agent) internal() (crowd.Params, error) {
	const (
		least  = 1e-6
		layers = 32
	)
	for _, size := range [...]struct {
		name  string
		value float64
	}{
		{"radius", a.Radius}, {"speed", a.Speed}, {"acceleration", a.Acceleration},
		{"height", a.Height}, {"clearance", a.Clearance}, {"snap", a.Snap},
	} {
		if size.value != 0 && !(size.value >= least && size.value <= MaxCoordinate) {
			return crowd.Params{}, fmt.Errorf("an agent's %s must be from %g to %g, not %v",
				size.name, least, MaxCoordinate, size.value)
		}
	}
	switch {
	case a.Radius == 0:
		return crowd.Params{}, fmt.Errorf("an agent needs a radius of at least %g", least)
	case a.Priority < math.MinInt16 || a.Priority > math.MaxInt16:
		return crowd.Params{}, fmt.Errorf("an agent's priority must be from %d to %d, not %d",
			math.MinInt16, math.MaxInt16, a.Priority)
	case a.Layer < 0 || a.Layer >= layers:
		return crowd.Params{}, fmt.Errorf("an agent's layer must be from 0 to %d, not %d", layers-1, a.Layer)
	}
	clearance := cmp.Or(a.Clearance, a.Radius)
	return crowd.Params{
		Unit:   Unit{Move: a.Move, Radius: clearance, Include: a.Include, Exclude: a.Exclude}.internal(),
		Radius: a.Radius, Height: cmp.Or(a.Height, 4*a.Radius),
		Speed: a.Speed, Acceleration: cmp.Or(a.Acceleration, 4*a.Speed),
		Snap: cmp.Or(a.Snap, 4*clearance), Priority: int16(a.Priority), Layer: 1 << a.Layer, Ignores: a.Ignores,
	}, nil
}

// An AgentView is an agent as it is after a step.
type AgentView struct {
	ID       AgentID `json:"id"`
	Position Point   `json:"position"`
	// Velocity is on the two ground axes, in length a second.
	Velocity [2]float64 `json:"velocity"`
	State    AgentState `json:"state"`
	// Crowded says that it rests short of its goal, because others fill the room there.
	Crowded bool `json:"crowded,omitzero"`
}

func publicReport(r crowd.Report) AgentView {
	velocity := [2]float64{r.Velocity.X, r.Velocity.Y}
	return AgentView{AgentID(r.ID), publicPoint(r.Point), velocity, agentStates[r.State], r.Crowded}
}

// An AgentState says what an agent is doing.
type AgentState string

// The states of an agent.
const (
	StateIdle        AgentState = "idle"     // it has no order
	StatePlanning    AgentState = "planning" // it waits for a route
	StateMoving      AgentState = "moving"
	StateOnLink      AgentState = "on-link"
	StateArrived     AgentState = "arrived"     // it still gives way, and then goes back
	StateBlocked     AgentState = "blocked"     // others have held it up for seconds; it keeps trying
	StateUnreachable AgentState = "unreachable" // it is as near as the ground allows, until the world changes
	StateStranded    AgentState = "stranded"    // its storey has no ground left for it
)

var agentStates = [...]AgentState{
	crowd.Idle:        StateIdle,
	crowd.Planning:    StatePlanning,
	crowd.Moving:      StateMoving,
	crowd.OnLink:      StateOnLink,
	crowd.Arrived:     StateArrived,
	crowd.Blocked:     StateBlocked,
	crowd.Unreachable: StateUnreachable,
	crowd.Stranded:    StateStranded,
}

// A CrowdEvent is something that happened to an agent in a step.
type CrowdEvent struct {
	Agent AgentID   `json:"agent"`
	Kind  EventKind `json:"kind"`
	// Link is the ID of the link that it entered or left.
	Link string `json:"link,omitzero"`
}

// A EventKind says what happened.
type EventKind string

// The kinds of event.
const (
	EventArrived     EventKind = "arrived"
	EventBlocked     EventKind = "blocked"
	EventUnreachable EventKind = "unreachable"
	EventEnteredLink EventKind = "entered-link"
	EventLeftLink    EventKind = "left-link"
	EventLostTarget  EventKind = "lost-target" // the agent that it followed was removed
	EventDisplaced   EventKind = "displaced"   // an obstacle took its ground, and it was put beside that
	EventStranded    EventKind = "stranded"
)

var eventKinds = [...]EventKind{
	crowd.EventArrived:     EventArrived,
	crowd.EventBlocked:     EventBlocked,
	crowd.EventUnreachable: EventUnreachable,
	crowd.EventEnteredLink: EventEnteredLink,
	crowd.EventLeftLink:    EventLeftLink,
	crowd.EventLostTarget:  EventLostTarget,
	crowd.EventDisplaced:   EventDisplaced,
	crowd.EventStranded:    EventStranded,
}
