package crowd

import (
	"errors"

	"walkmap.example/walkmap/internal/engine"
)

// order starts a on another kind of order, or on the same with another goal.
func (c *Crowd) order(a *agent, kind order) {
	if a.order == stand || a.atRest() {
		a.ticket = c.newTicket(a)
	}
	c.leavePile(a)
	a.order, a.guide = kind, nil
	a.request.wanted, a.request.attempt = never, 0
	a.dropRoute()
	if a.onGround() {
		a.resume()
	}
}

func (c *Crowd) joinPile(a *agent, key pileKey) {
	p := c.piles[key]
	if p == nil && len(c.sparePiles) > 0 {
		p, c.sparePiles = c.sparePiles[len(c.sparePiles)-1], c.sparePiles[:len(c.sparePiles)-1]
	} else if p == nil {
		p = new(pile)
	}
	if p.members == 0 {
		*p = pile{key: key, founder: a.id}
	} else if founder := c.find(p.founder); founder != nil && founder.pile == p {
		founder.sharesGoal = true
	}
	a.sharesGoal = p.members > 0
	p.members++
	a.pile, c.piles[key] = p, p
}

func (c *Crowd) leavePile(a *agent) {
	p := a.pile
	if p == nil {
		return
	}
	a.pile, a.sharesGoal = nil, false
	p.members--
	p.leavers++
	if p.members == 0 {
		delete(c.piles, p.key)
		c.sparePiles = append(c.sparePiles, p)
	}
}

// MoveTo sends an agent to within a distance of a point. The guide, which may be nil, must lead there on its ground.
func (c *Crowd) MoveTo(id ID, goal engine.Point, within float64, guide Guide) error {
	a, err := c.get(id)
	if err != nil || a.order == goTo && a.goal == goal && a.within == within { // a game may repeat it in every tick
		return err
	}
	c.order(a, goTo)
	a.goal, a.within, a.guide = goal, within, guide
	c.joinPile(a, pileKey{goal: goal})
	return nil
}

// Follow sends an agent after another, until the gap between them is within a distance.
func (c *Crowd) Follow(id, target ID, within float64) error {
	a, err := c.get(id)
	if err != nil {
		return err
	}
	other, err := c.get(target)
	switch {
	case err != nil:
		return err
	case other == a:
		return errors.New("an agent cannot follow itself")
	case a.order == follow && a.target == target && a.within == within:
		return nil
	}
	c.order(a, follow)
	a.goal, a.within, a.target = other.point(), within, target
	c.joinPile(a, pileKey{target: target})
	return nil
}

// Steer sends an agent along a velocity. With a zero one it stands.
func (c *Crowd) Steer(id ID, velocity vec) error {
	a, err := c.get(id)
	if err != nil {
		return err
	}
	a.heading = velocity
	if velocity == (vec{}) {
		c.order(a, stand)
	} else {
		c.order(a, steer)
	}
	return nil
}

// Unit returns the unit whose ground an agent keeps to, and where the agent is.
func (c *Crowd) Unit(id ID) (engine.Unit, engine.Point, error) {
	a, err := c.get(id)
	if err != nil {
		return engine.Unit{}, engine.Point{}, err
	}
	return a.Unit, a.point(), nil
}
