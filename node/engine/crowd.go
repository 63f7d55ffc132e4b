//go:build wasip1

package main

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/query"
)

var (
	crowds = map[int32]*query.Crowd{}
	agents []walkmap.AgentView // reused
)

// newCrowd takes the options, and answers with a handle.
//
//go:wasmexport newCrowd
func newCrowd(world int32) int32 {
	return replyAbout(world, func(m *query.Map, out []byte) ([]byte, error) {
		var options walkmap.CrowdOptions
		if err := query.Decode(in, &options); err != nil {
			return nil, fmt.Errorf("options: %w", err)
		}
		crowd, err := m.World.NewCrowd(options)
		if err != nil {
			return nil, err
		}
		handle := newHandle()
		crowds[handle] = &query.Crowd{Crowd: crowd, Map: m}
		return strconv.AppendInt(out, int64(handle), 10), nil
	})
}

//go:wasmexport crowdCall
func crowdCall(handle int32) int32 {
	return replyAboutCrowd(handle, func(c *query.Crowd) (any, error) { return c.Call(in) })
}

//go:wasmexport crowdWorld
func crowdWorld(handle, world int32) int32 {
	return replyAboutCrowd(handle, func(c *query.Crowd) (any, error) {
		m := worlds[world]
		if m == nil {
			return nil, errClosed
		}
		if err := c.SetWorld(m.World); err != nil {
			return nil, err
		}
		c.Map = m
		return nil, nil
	})
}

//go:wasmexport crowdStep
func crowdStep(handle int32, seconds float64) int32 {
	return replyAboutCrowd(handle, func(c *query.Crowd) (any, error) { return c.Step(seconds) })
}

// crowdMotion answers with six float64 for each agent, and not with JSON, which would cost more than the step.
//
//go:wasmexport crowdMotion
func crowdMotion(handle int32) int32 {
	return reply(func(out []byte) ([]byte, error) {
		if crowds[handle] == nil {
			return nil, errCrowdClosed
		}
		agents = crowds[handle].AppendAgents(agents[:0])
		for _, a := range agents {
			p := a.Position
			for _, v := range [...]float64{float64(a.ID), p.X, p.Y, p.Z, a.Velocity[0], a.Velocity[1]} {
				out = binary.LittleEndian.AppendUint64(out, math.Float64bits(v))
			}
		}
		return out, nil
	})
}

var errCrowdClosed = errors.New("the crowd is closed")

func replyAboutCrowd(handle int32, answer func(*query.Crowd) (any, error)) int32 {
	return reply(func(out []byte) ([]byte, error) {
		if crowds[handle] == nil {
			return nil, errCrowdClosed
		}
		result, err := answer(crowds[handle])
		if err != nil {
			return nil, err
		}
		text, err := json.Marshal(result)
		return append(out, text...), err
	})
}
