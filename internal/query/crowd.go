package query

import (
	"context"
	"fmt"

	"walkmap.example/walkmap"
)

// A Crowd takes calls as JSON, for the shells that keep state. The server has none.
type Crowd struct {
	*walkmap.Crowd
	Map *Map // of the crowd's world; it keeps the fields that agents go along
}

// A crowdCall has the arguments of every method.
type crowdCall struct {
	Method   string          `json:"method"`
	ID       walkmap.AgentID `json:"id,omitzero"`
	Target   walkmap.AgentID `json:"target,omitzero"`
	Agent    walkmap.Agent   `json:"agent,omitzero"`
	Point    *walkmap.Point  `json:"point,omitzero"`
	Goals    []walkmap.Point `json:"goals,omitzero"`
	Within   float64         `json:"within,omitzero"`
	Velocity *[2]float64     `json:"velocity,omitzero"`
}

// Call runs the method that a request names, and returns its result, which may be nil.
func (c *Crowd) Call(request []byte) (any, error) {
	var q crowdCall
	if err := DecodeFor(c.Map.World, request, &q); err != nil {
		return nil, err
	}
	switch {
	case q.Method == "add" && q.Point != nil:
		return c.Add(*q.Point, q.Agent)
	case q.Method == "teleport" && q.Point != nil:
		return nil, c.Teleport(q.ID, *q.Point)
	case q.Method == "moveTo" && q.Point != nil:
		return nil, c.MoveTo(q.ID, *q.Point, q.Within)
	case q.Method == "steer" && q.Velocity != nil:
		return nil, c.Steer(q.ID, *q.Velocity)
	case q.Method == "update":
		return nil, c.Update(q.ID, q.Agent)
	case q.Method == "remove":
		return nil, c.Remove(q.ID)
	case q.Method == "moveAlong":
		return nil, c.MoveToNearest(q.ID, q.Goals, q.Within)
	case q.Method == "follow":
		return nil, c.Follow(q.ID, q.Target, q.Within)
	case q.Method == "agent":
		return c.Agent(q.ID)
	case q.Method == "agents":
		return c.AppendAgents([]walkmap.AgentView{}), nil
	}
	return nil, fmt.Errorf("%.40q lacks an argument, or is no method of a crowd", q.Method)
}

// MoveToNearest is [walkmap.Crowd.MoveAlong] with a field that the map keeps for all agents with these goals.
func (c *Crowd) MoveToNearest(id walkmap.AgentID, goals []walkmap.Point, within float64) error {
	unit, err := c.Unit(id)
	if err != nil {
		return err
	}
	call := Call{Context: context.Background(), Map: c.Map, view: c.Map}
	field, err := call.field(walkmap.FieldQuery{Goals: goals, Unit: unit})
	if err != nil {
		return err
	}
	return c.MoveAlong(id, field, within)
}
