package crowd

import (
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
	"walkmap.example/walkmap/mesh"
)

// A flight is an agent's way along a link. Meanwhile it meets nobody.
type flight struct {
	link     engine.Link
	from, to mesh.Vec
	flown    float64 // in the units of the link's cost
}

// takeOff starts a on the link at the end of its corridor.
func (w *worker) takeOff(a *agent) {
	r := &a.route
	to := r.points[r.next]
	if a.ground.mesh.IsLevel() {
		to.Y = a.spot.Height // a grid's points have none
	}
	a.flight = flight{link: w.world.Links[r.links[r.link].Link], from: vecAt(a.position, a.spot.Height), to: to}
	r.next++
	r.link++
	a.state, a.velocity, a.wish, a.pressing = OnLink, vec{}, vec{}, false
	a.report(EventEnteredLink)
}

// fly moves a along its link, which takes as long as walking its cost would. At the end it waits for room to land.
func (c *Crowd) fly(a *agent) {
	f := &a.flight
	f.flown = min(f.flown+a.Speed*c.dt, f.link.Cost)
	if f.link.Cost > 0 {
		share := f.flown / f.link.Cost
		at := vec{X: f.from.X, Y: f.from.Z}.Lerp(vec{X: f.to.X, Y: f.to.Z}, share)
		a.velocity = at.Sub(a.position).Scale(1 / c.dt)
		a.position, a.spot.Height = at, f.from.Y+share*(f.to.Y-f.from.Y)
	}
	if f.flown == f.link.Cost {
		c.land(a)
	}
}

// land puts a on the free spot that is nearest to the end of its link, if there is one.
func (c *Crowd) land(a *agent) {
	const (
		tries   = 48
		spacing = 0.8 // radii; the spots cover a disc of about six
	)
	g, w := a.ground, c.workers[0]
	place, _, free := g.planner.Snap(g.PointOf(a.flight.to), a.Snap)
	if !free {
		a.position, a.spot.Height = vec{X: a.flight.to.X, Y: a.flight.to.Z}, a.flight.to.Y
		a.strand()
		return
	}
	exit := place.OnPolygon()
	for i := range int32(tries) {
		var spot polymesh.Spot
		w.crossings, spot = g.stride(w.crossings[:0], exit, scatter(i).Scale(spacing*a.Radius), nil)
		spot.Height = a.heightAt(spot)
		self := body{position: g.inWorld(spot.At), radius: a.Radius, low: spot.Height, high: spot.Height + a.Height,
			layer: a.Layer, ignores: a.Ignores}
		if !c.hasRoom(&self) {
			continue
		}
		c.landed = append(c.landed, self)
		a.standAt(spot)
		a.corridor.reset(exit)
		for _, by := range w.crossings {
			a.corridor.cross(g.mesh, by)
		}
		a.velocity = vec{}
		a.resume()
		a.report(EventLeftLink)
		return
	}
}

// hasRoom reports whether a body is clear of where the others are now that they have moved.
func (c *Crowd) hasRoom(self *body) bool {
	hits := func(other *body, at vec) bool {
		return self.meets(other) && at.Distance(self.position) < self.radius+other.radius
	}
	free := !slices.ContainsFunc(c.landed, func(other body) bool { return hits(&other, other.position) })
	c.grid.near(self.position, self.radius+c.maxSpeed*c.dt, func(discs []disc) bool {
		for _, d := range discs {
			other := &c.agents[d.slot]
			free = free && (!other.onGround() || !hits(&c.bodies[d.slot], other.position))
		}
		return free
	})
	return free
}
