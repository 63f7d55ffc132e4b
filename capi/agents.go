package main

// #include "bridge.h"
import "C"

import "walkmap.example/walkmap"

func (a *arguments) agent(theirs *C.walkmap_agent) walkmap.Agent {
	agent := readStruct(a, &agentLayout, theirs)
	if agent.reserved != 0 {
		a.refuse(agentLayout.errLaterMember())
	}
	return walkmap.Agent{
		Radius:       float64(agent.radius),
		Speed:        float64(agent.speed),
		Acceleration: float64(agent.acceleration),
		Height:       float64(agent.height),
		Clearance:    float64(agent.clearance),
		Snap:         float64(agent.snap),
		Move:         a.move(agent.move),
		Include:      a.filter(agent.include),
		Exclude:      a.filter(agent.exclude),
		Priority:     int(agent.priority),
		Layer:        int(agent.layer),
		Ignores:      uint32(agent.ignores),
	}
}

//export walkmap_crowd_add
func walkmap_crowd_add(
	handle C.walkmap_crowd, at *C.const_point, agent *C.const_agent, added *C.walkmap_agent_id,
) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		args := arguments{world: c.world, err: required("id", added)}
		p, a := args.point("at", at), args.agent(agent)
		if args.err != nil {
			return args.err
		}
		id, err := c.Add(p, a)
		*added = C.walkmap_agent_id(id)
		return err
	})
}

//export walkmap_crowd_update
func walkmap_crowd_update(handle C.walkmap_crowd, id C.walkmap_agent_id, agent *C.const_agent) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		args := arguments{world: c.world}
		a := args.agent(agent)
		if args.err != nil {
			return args.err
		}
		return c.Update(walkmap.AgentID(id), a)
	})
}

//export walkmap_crowd_teleport
func walkmap_crowd_teleport(handle C.walkmap_crowd, id C.walkmap_agent_id, to *C.const_point) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		args := arguments{world: c.world}
		p := args.point("to", to)
		if args.err != nil {
			return args.err
		}
		return c.Teleport(walkmap.AgentID(id), p)
	})
}

//export walkmap_crowd_remove
func walkmap_crowd_remove(handle C.walkmap_crowd, id C.walkmap_agent_id) C.int32_t {
	return withCrowd(handle, func(c *crowd) error { return c.Remove(walkmap.AgentID(id)) })
}

//export walkmap_crowd_move_to
func walkmap_crowd_move_to(
	handle C.walkmap_crowd, id C.walkmap_agent_id, goal *C.const_point, within C.double,
) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		args := arguments{world: c.world}
		p := args.point("goal", goal)
		if args.err != nil {
			return args.err
		}
		return c.MoveTo(walkmap.AgentID(id), p, float64(within))
	})
}

//export walkmap_crowd_move_along
func walkmap_crowd_move_along(
	handle C.walkmap_crowd, id C.walkmap_agent_id, goals *C.const_point, count C.size_t, within C.double,
) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		args := arguments{world: c.world}
		points := args.points("goals", goals, count, walkmap.MaxGoals)
		if args.err != nil {
			return args.err
		}
		return c.MoveToNearest(walkmap.AgentID(id), points, float64(within))
	})
}

//export walkmap_crowd_follow
func walkmap_crowd_follow(handle C.walkmap_crowd, id, target C.walkmap_agent_id, within C.double) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		return c.Follow(walkmap.AgentID(id), walkmap.AgentID(target), float64(within))
	})
}

//export walkmap_crowd_steer
func walkmap_crowd_steer(handle C.walkmap_crowd, id C.walkmap_agent_id, first, second C.double) C.int32_t {
	return withCrowd(handle, func(c *crowd) error {
		return c.Steer(walkmap.AgentID(id), [2]float64{float64(first), float64(second)})
	})
}

//export walkmap_crowd_stop
func walkmap_crowd_stop(handle C.walkmap_crowd, id C.walkmap_agent_id) C.int32_t {
	return withCrowd(handle, func(c *crowd) error { return c.Stop(walkmap.AgentID(id)) })
}
