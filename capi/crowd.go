package main

// #include "bridge.h"
import "C"

import (
	"slices"
	"sync"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

// A crowd is what a walkmap_crowd names.
type crowd struct {
	mutex sync.Mutex
	query.Crowd
	world  *world
	events []C.walkmap_crowd_event // of the last step
	views  []walkmap.AgentView     // reused
}

// withCrowd runs a call on a crowd in its turn.
func withCrowd(handle C.walkmap_crowd, call func(*crowd) error) code {
	return crowds.with(handle, func(c *crowd) error {
		c.mutex.Lock()
		defer c.mutex.Unlock()
		return call(c)
	})
}

//export walkmap_crowd_new
func walkmap_crowd_new(handle C.walkmap_world, options *C.const_crowd_options, made *C.walkmap_crowd) C.int32_t {
	return crowds.create(made, func() (*crowd, error) {
		w, err := worlds.find(handle)
		if err != nil {
			return nil, err
		}
		var o C.walkmap_crowd_options
		if options != nil {
			if o, err = crowdOptionsLayout.read(options); err != nil {
				return nil, err
			}
		}
		agents, err := w.World.NewCrowd(walkmap.CrowdOptions{Threads: int(o.threads), PlanBudget: int(o.plan_budget)})
		return &crowd{Crowd: query.Crowd{Crowd: agents, Map: &w.Map}, world: w}, err
	})
}

//export walkmap_crowd_close
func walkmap_crowd_close(handle C.walkmap_crowd) C.int32_t { return crowds.close(handle) }

//export walkmap_crowd_set_world
func walkmap_crowd_set_world(handle C.walkmap_crowd, other C.walkmap_world) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		w, err := worlds.find(other)
		if err != nil {
			return err
		}
		if err := c.SetWorld(w.World); err != nil {
			return err
		}
		c.Map, c.world = &w.Map, w
		return nil
	})
}

//export walkmap_crowd_step
func walkmap_crowd_step(handle C.walkmap_crowd, seconds C.double) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		events, err := c.Step(float64(seconds))
		if err != nil {
			return err
		}
		c.events = c.events[:0]
		for _, e := range events {
			c.events = append(c.events, C.walkmap_crowd_event{
				kind:  numberOf(eventKinds, e.Kind),
				agent: C.walkmap_agent_id(e.Agent),
				link:  c.linkNumber(e.Link),
			})
		}
		return nil
	})
}

func (c *crowd) linkNumber(id string) C.int32_t {
	if id == "" {
		return -1
	}
	return C.int32_t(slices.IndexFunc(c.World().Links(), func(l walkmap.Link) bool { return l.ID == id }))
}

//export walkmap_crowd_events
func walkmap_crowd_events(
	handle C.walkmap_crowd, events *C.walkmap_crowd_event, itemSize, capacity C.size_t, count *C.size_t,
) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		event := func(i int) C.walkmap_crowd_event { return c.events[i] }
		return eventLayout.writeList(events, itemSize, capacity, count, len(c.events), event)
	})
}

//export walkmap_crowd_agents
func walkmap_crowd_agents(
	handle C.walkmap_crowd, views *C.walkmap_agent_view, itemSize, capacity C.size_t, count *C.size_t,
) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		c.views = c.AppendAgents(c.views[:0])
		view := func(i int) C.walkmap_agent_view { return toAgentView(&c.views[i]) }
		return agentViewLayout.writeList(views, itemSize, capacity, count, len(c.views), view)
	})
}

//export walkmap_crowd_agent
func walkmap_crowd_agent(handle C.walkmap_crowd, id C.walkmap_agent_id, answer *C.walkmap_agent_view) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		view, err := c.Agent(walkmap.AgentID(id))
		if err != nil {
			return err
		}
		return agentViewLayout.write(answer, toAgentView(&view))
	})
}

func toAgentView(v *walkmap.AgentView) C.walkmap_agent_view {
	return C.walkmap_agent_view{
		state:    numberOf(states, v.State),
		id:       C.walkmap_agent_id(v.ID),
		position: toPoint(v.Position),
		velocity: toPair(v.Velocity),
		crowded:  truth(v.Crowded),
	}
}
