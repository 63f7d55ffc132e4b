package walkmap

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"

	"walkmap.example/walkmap/internal/crowd"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/internal/limit"
	"walkmap.example/walkmap/render"
)

// Limits on a [Crowd].
const (
	MaxAgents      = crowd.MaxAgents
	MaxClearances  = crowd.MaxGrounds // at one time; one counts again for each [Agent.Move] and filter
	MaxStepSeconds = 60
	MaxThreads     = 256
)

// DefaultPlanBudget is [CrowdOptions.PlanBudget] unless that is set.
const DefaultPlanBudget = crowd.DefaultBudget

// Errors of a [Crowd], for [errors.Is].
var (
	ErrNoAgent   = crowd.ErrNoAgent   // the ID names no agent, or one that was removed
	ErrOffGround = crowd.ErrOffGround // there is no ground for the agent within [Agent.Snap]
)

// CrowdOptions say how a crowd works. The zero value suits most.
type CrowdOptions struct {
	// Threads is how many a step may use. 0 means one for each core. It changes no position.
	Threads int `json:"threads,omitzero"`
	// PlanBudget is about how many nodes the searches of one step may expand. Agents whose turn has not come wait.
	PlanBudget int `json:"plan_budget,omitzero"`
}

// A Crowd is agents that walk a world together without overlapping. The same calls give the same positions.
// It is not safe for concurrent use, but any number of crowds may share a world.
type Crowd struct {
	world  *World
	crowd  *crowd.Crowd
	events []CrowdEvent
}

// NewCrowd returns a crowd without agents. It takes routes from an index only under [IndexOn]:
// one that is built in the background would make positions depend on when it is ready.
func (w *World) NewCrowd(o CrowdOptions) (*Crowd, error) {
	switch {
	case o.Threads < 0 || o.Threads > MaxThreads:
		return nil, limit.OutOfRange(o.Threads, MaxThreads,
			"threads must be from 0 to %d, not %d", MaxThreads, o.Threads)
	case o.PlanBudget < 0:
		return nil, fmt.Errorf("the plan budget must be 0 or more, not %d", o.PlanBudget)
	}
	return &Crowd{world: w, crowd: crowd.New(w.ground, crowd.Options{
		Threads: cmp.Or(o.Threads, runtime.GOMAXPROCS(0)),
		Budget:  min(cmp.Or(o.PlanBudget, DefaultPlanBudget), math.MaxInt32/2),
		Indexed: w.opts.Index.Mode == IndexOn,
	})}, nil
}

// World returns the world that the crowd is in.
func (c *Crowd) World() *World { return c.world }

// SetWorld moves the crowd to another world of the same map, from [World.With]. Agents plan again over
// the next steps. One whose ground is gone is moved to the nearest: see [EventDisplaced].
func (c *Crowd) SetWorld(w *World) error {
	if w == nil || w.loaded != c.world.loaded {
		return errors.New("a crowd can only move to a world that comes from the same loaded map, with no new buildings")
	}
	if err := c.crowd.SetWorld(w.ground); err != nil {
		return err
	}
	c.world = w
	return nil
}

// Len returns the number of agents.
func (c *Crowd) Len() int { return c.crowd.Len() }

// Add returns a new agent that stands at a point. The first with its clearance waits for
// [World.Prepare]. If it overlaps others, they walk apart in the next steps.
func (c *Crowd) Add(at Point, a Agent) (AgentID, error) {
	params, err := a.internal()
	if err != nil {
		return 0, err
	}
	point, err := c.ground(at, at, params.Unit)
	if err != nil {
		return 0, err
	}
	id, err := c.crowd.Add(point, params)
	return AgentID(id), err
}

// ground returns a point as it is, or for a named place where a unit would stand there, coming from a point.
func (c *Crowd) ground(from, at Point, u engine.Unit) (engine.Point, error) {
	if err := c.world.checkPoint(at); err != nil || !c.world.isNamed(at) {
		return at.internal(), err
	}
	q := Query{From: from, To: at, Unit: publicUnit(u)}
	err := c.world.findEnds(&q)
	return q.To.internal(), err
}

// groundFor is like ground for an agent that is in the crowd.
func (c *Crowd) groundFor(id AgentID, at Point) (engine.Point, error) {
	u, from, err := c.crowd.Unit(crowd.ID(id))
	if err != nil {
		return engine.Point{}, err
	}
	return c.ground(publicPoint(from), at, u)
}

// Update changes what an agent is like, such as its speed. It keeps its order.
func (c *Crowd) Update(id AgentID, a Agent) error {
	params, err := a.internal()
	if err != nil {
		return err
	}
	return c.crowd.SetParams(crowd.ID(id), params)
}

// Remove takes an agent away. Those that follow it stop.
func (c *Crowd) Remove(id AgentID) error { return c.crowd.Remove(crowd.ID(id)) }

// Teleport puts an agent at a point. It goes on with its order from there.
func (c *Crowd) Teleport(id AgentID, to Point) error {
	point, err := c.groundFor(id, to)
	if err != nil {
		return err
	}
	return c.crowd.Teleport(crowd.ID(id), point)
}

// MoveTo sends an agent to a point, or to within a distance of it. Many that are sent
// to one point settle round it. Giving an agent the order that it has changes nothing.
func (c *Crowd) MoveTo(id AgentID, goal Point, within float64) error {
	point, err := c.groundFor(id, goal)
	if err := firstError(err, checkDistance("within", within)); err != nil {
		return err
	}
	return c.crowd.MoveTo(crowd.ID(id), point, within, nil)
}

// MoveAlong is like [Crowd.MoveTo] for the goal of a field that is nearest to the agent, and takes no search.
// The field must be of the crowd's world, and for the agent's [Crowd.Unit].
// If the world changes, the agent goes on to the same goal by searches of its own.
func (c *Crowd) MoveAlong(id AgentID, f *Field, within float64) error {
	u, from, err := c.crowd.Unit(crowd.ID(id))
	switch err := firstError(err, checkDistance("within", within)); {
	case err != nil:
		return err
	case f == nil || f.world != c.world:
		return errors.New("the field must be of the world that the crowd is in")
	case f.flow == nil || f.unit != c.world.ground.Map.Canonical(u):
		return fmt.Errorf("the field must be for a unit like the agent, with a radius of %v", u.Radius)
	}
	goal, status := f.flow.GoalOf(from)
	if status != engine.OK {
		return fmt.Errorf("the field has no way from where the agent is: %s", statuses[status])
	}
	return c.crowd.MoveTo(crowd.ID(id), goal, within, f.flow)
}

// Follow sends an agent after another until the gap between their edges
// is within a distance, and again whenever the other moves off. Many spread round it.
func (c *Crowd) Follow(id, target AgentID, within float64) error {
	if err := checkDistance("within", within); err != nil {
		return err
	}
	return c.crowd.Follow(crowd.ID(id), crowd.ID(target), within)
}

// Steer sends an agent along a velocity on the two ground axes, as a player's keys do.
// It keeps to its speed, avoids others and slides along walls.
func (c *Crowd) Steer(id AgentID, velocity [2]float64) error {
	if !XY(velocity[0], velocity[1]).inRange() {
		return fmt.Errorf("a velocity must be finite and within %g, not %v", MaxCoordinate, velocity)
	}
	return c.crowd.Steer(crowd.ID(id), geom.Vec{X: velocity[0], Y: velocity[1]})
}

// Stop ends an agent's order. It brakes, and then moves only to give way.
func (c *Crowd) Stop(id AgentID) error { return c.Steer(id, [2]float64{}) }

// Step advances the crowd by a time, and returns what happened. The next step overwrites that.
// Once warm it allocates nothing, except to plan in a world with links.
func (c *Crowd) Step(seconds float64) ([]CrowdEvent, error) {
	const least = 1e-6 // in less, a stride is lost in the rounding of a position
	if !(seconds == 0 || seconds >= least && seconds <= MaxStepSeconds) {
		return nil, limit.OutOfRange(seconds, MaxStepSeconds,
			"a step must be 0, or from %g to %d seconds, not %v", least, MaxStepSeconds, seconds)
	}
	c.events = c.events[:0]
	for _, e := range c.crowd.Step(seconds) {
		c.events = append(c.events, CrowdEvent{AgentID(e.Agent), eventKinds[e.Kind], e.Link.ID})
	}
	return c.events, nil
}

// Agent tells where an agent is and what it is doing.
func (c *Crowd) Agent(id AgentID) (AgentView, error) {
	report, err := c.crowd.Report(crowd.ID(id))
	if err != nil {
		return AgentView{}, err
	}
	return publicReport(report), nil
}

// Unit returns the unit whose ground an agent keeps to, for other queries such as [World.Field].
func (c *Crowd) Unit(id AgentID) (Unit, error) {
	u, _, err := c.crowd.Unit(crowd.ID(id))
	return publicUnit(u), err
}

func publicUnit(u engine.Unit) Unit {
	return Unit{Move: Move(u.Move), Radius: u.Radius, Include: u.Include, Exclude: u.Exclude}
}

// AppendAgents appends all agents.
// They are in the order of [Crowd.Add], except that a new one takes a removed one's place.
func (c *Crowd) AppendAgents(dst []AgentView) []AgentView {
	for report := range c.crowd.Reports {
		dst = append(dst, publicReport(report))
	}
	return dst
}

// Draw paints the agents on a picture from [World.Render], each in the colour of its trail in [View.Trails].
func (c *Crowd) Draw(p *render.Picture) {
	canvas, i := c.world.canvas(p), 0
	for report := range c.crowd.Reports {
		canvas.Agent(i, report.Point, report.Radius, report.Velocity)
		i++
	}
}
