package query

import (
	"cmp"
	"errors"
	"fmt"

	"walkmap.example/walkmap"
)

// TickSeconds is the length of a tick in a run of a crowd.
const TickSeconds = 1.0 / 20

// The limits on one run of a crowd.
const (
	maxRunAgents    = 10_000
	maxRunTicks     = 72_000 // an hour
	maxRunSteps     = 5_000_000
	maxRunPositions = 500_000
)

// The request and the result of a run of a crowd.
type (
	// A CrowdQuery asks how some groups move. It keeps no state: equal requests give equal positions.
	CrowdQuery struct {
		Groups []Group `json:"groups"`
		// Unit needs a radius, which is also that of an agent's body.
		Unit  walkmap.Unit `json:"unit,omitzero"`
		Speed float64      `json:"speed"`
		// Acceleration and Snap are those of each agent.
		Acceleration float64 `json:"acceleration,omitzero"`
		Snap         float64 `json:"snap,omitzero"`
		StopWithin   float64 `json:"stop_within,omitzero"`
		// Ticks is how long to run, at 20 a second. 0 means 1200.
		Ticks int `json:"ticks,omitzero"`
		// Every asks for a frame at tick 0 and each such tick. With 0 there is one of the end.
		Every int `json:"every,omitzero"`
		// Since leaves out the frames before this tick, for a client that has them.
		Since int `json:"since,omitzero"`
	}

	// A Group is agents that start round one point.
	Group struct {
		From walkmap.Point `json:"from"`
		// To is their goal. Without one they stand.
		To    *walkmap.Point `json:"to,omitzero"`
		Count int            `json:"count,omitzero"` // 0 counts as 1
	}

	// A CrowdRun is the answer to a CrowdQuery.
	CrowdRun struct {
		Frames []Frame `json:"frames"`
	}

	// A Frame is a crowd at one tick.
	Frame struct {
		Tick int `json:"tick"`
		// Positions are those of the first group's agents, then of the second's, and so on.
		Positions []walkmap.Point `json:"positions"`
		// States counts for each group the agents in each state.
		States []map[walkmap.AgentState]int `json:"states"`
	}
)

func (g Group) size() int { return max(1, g.Count) }

// check returns about how long the answer will be.
func (q *CrowdQuery) check() (answerBytes int, err error) {
	agents := 0
	for i, g := range q.Groups {
		if g.Count < 0 {
			return 0, fmt.Errorf("groups[%d].count: it must be 1 or more, not %d", i, g.Count)
		}
		agents = min(agents+min(g.size(), maxRunAgents+1), maxRunAgents+1)
	}
	switch {
	case agents == 0:
		return 0, errors.New("a crowd needs a group")
	case !(q.Unit.Radius > 0 && q.Speed > 0) || q.Unit.Size != 0:
		return 0, errors.New("a crowd needs a speed above 0, and a unit with a radius above 0 and no size")
	case q.Ticks < 0 || q.Every < 0 || q.Since < 0 || q.Since > q.Ticks:
		return 0, errors.New("ticks, every and since must be 0 or more, and since no more than ticks")
	case agents > maxRunAgents || q.Ticks > maxRunTicks || agents*q.Ticks > maxRunSteps:
		return 0, fmt.Errorf("the run is %w of %d agents, %d ticks, or %d of both multiplied",
			ErrTooLarge, maxRunAgents, maxRunTicks, maxRunSteps)
	}
	frames := 1
	if q.Every > 0 {
		frames += (q.Ticks - q.Since) / q.Every
	}
	if frames*agents > maxRunPositions {
		return 0, fmt.Errorf("the frames are %w of %d positions: raise every or since", ErrTooLarge, maxRunPositions)
	}
	const positionBytes, countBytes = 60, 24 // in JSON
	return frames * (agents*positionBytes + len(q.Groups)*countBytes), nil
}

func (q *CrowdQuery) reports(tick int) bool {
	if q.Every == 0 {
		return tick == q.Ticks
	}
	return tick >= q.Since && tick%q.Every == 0
}

func simulate(c *Call, q CrowdQuery) (CrowdRun, error) {
	q.Ticks = cmp.Or(q.Ticks, 1200)
	answerBytes, err := q.check()
	if err != nil {
		return CrowdRun{}, err
	}
	if err := c.slow(); err != nil {
		return CrowdRun{}, err
	}
	crowd, err := gather(c, &q)
	if err != nil {
		return CrowdRun{}, err
	}
	run := CrowdRun{Frames: []Frame{}}
	for tick := 0; ; tick++ {
		if err := c.pauseOrStop(answerBytes); err != nil {
			return CrowdRun{}, err
		}
		if q.reports(tick) {
			run.Frames = append(run.Frames, frameOf(tick, crowd.AppendAgents(nil), q.Groups))
		}
		if tick == q.Ticks {
			return run, nil
		}
		if _, err := crowd.Step(TickSeconds); err != nil {
			return CrowdRun{}, err
		}
	}
}

func frameOf(tick int, agents []walkmap.AgentView, groups []Group) Frame {
	frame := Frame{Tick: tick, Positions: make([]walkmap.Point, len(agents))}
	for i := range agents {
		frame.Positions[i] = agents[i].Position
	}
	for _, g := range groups {
		frame.States = append(frame.States, CountStates(agents[:g.size()]))
		agents = agents[g.size():]
	}
	return frame
}

// CountStates tells how many agents are in each state.
func CountStates(agents []walkmap.AgentView) map[walkmap.AgentState]int {
	counts := map[walkmap.AgentState]int{}
	for i := range agents {
		counts[agents[i].State]++
	}
	return counts
}
