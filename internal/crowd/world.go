package crowd

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
)

// SetWorld moves the crowd to another world of the same map. After an error it is still in the old one.
func (c *Crowd) SetWorld(world *engine.World) error {
	if world == c.world {
		return nil
	}
	var grounds []*ground
	next := map[*ground]*ground{}
	for _, old := range c.grounds {
		if old.agents == 0 {
			continue
		}
		g, err := newGround(world, old.unit, c.indexed)
		if err != nil {
			return err
		}
		grounds, next[old] = append(grounds, g), g
	}
	sameLinks := slices.Equal(world.Links, c.world.Links)
	c.world, c.grounds = world, grounds
	for slot := range c.agents {
		if a := &c.agents[slot]; a.live {
			c.workers[0].migrate(a, next[a.ground], sameLinks)
		}
	}
	return nil
}

// migrate puts a on the same spot of a changed ground. It goes on along its route as far as that
// is still open, until its turn comes to plan again: the change may also have opened a shorter way.
func (w *worker) migrate(a *agent, g *ground, sameLinks bool) {
	old := a.ground.mesh
	a.setGround(g)
	a.guide = nil
	if a.hasGoal() && (a.state != Arrived || a.rest.returning) {
		a.request.want(whenFree)
	}
	if !sameLinks && a.route.link < len(a.route.links) {
		a.dropRoute()
	}
	switch {
	case a.state == OnLink:
	case a.state != Stranded && old.Shares(g.mesh, a.spot.Polygon) && a.corridor.sharedBy(old, g.mesh):
	case a.state == Stranded:
		a.displace()
	default:
		place, free := g.Locate(a.point())
		if !free {
			a.displace()
			return
		}
		a.standAt(place.OnPolygon())
		w.retrace(a)
	}
}

// retrace makes the corridor anew, on polygons that have other numbers or shapes.
func (w *worker) retrace(a *agent) {
	const maxLegs = 4 // a corridor reaches only a little beyond its first corner
	a.corridor.reset(a.spot)
	if !a.route.exists() {
		return
	}
	// The corridor ended at the waypoint before next. The agent is in sight of that, or of one shortly before.
	first := max(1, a.route.next-maxLegs)
	if a.route.link > 0 {
		first = max(first, a.route.links[a.route.link-1].At+1)
	}
	for next := a.route.next - 1; next >= first; next-- {
		a.route.next = next
		if w.lengthen(a) {
			return
		}
	}
	a.dropRoute()
}

// displace moves an agent whose ground is gone to the nearest on its storey, or else strands it.
func (a *agent) displace() {
	place, _, free := a.ground.planner.Snap(a.point(), math.MaxFloat64)
	if free {
		a.put(a.ground, place.OnPolygon())
		a.report(EventDisplaced)
	} else if a.state != Stranded {
		a.strand()
	}
}

func (a *agent) strand() {
	a.dropRoute()
	a.state, a.velocity = Stranded, vec{}
	a.report(EventStranded)
}
