package crowd

import (
	"math"
	"slices"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/polymesh"
)

// A worker is the memory of one thread.
type worker struct {
	*Crowd
	run func() // made once, so that starting the thread allocates nothing

	close, nearest []neighbour
	planes         []halfPlane // of walls, then of contacts, then of velocity obstacles
	walls          int         // how many of planes are of walls
	polygons       []int32
	entries        []int32
	crossings      []crossing
	unfinished     []int32 // the slots that [Crowd.finishTick] has to see to
	corner         corner  // that the present agent heads for
	query          engine.Query
	found          engine.Route
}

// visit takes the agent in a slot through a tick, and notes if it has anything to report.
func (w *worker) visit(slot int) {
	a := &w.agents[slot]
	if a.onGround() {
		w.update(a, &w.bodies[slot])
	}
	a.awake = false
	if a.events != 0 || a.state == OnLink {
		w.unfinished = append(w.unfinished, int32(slot))
	}
}

func (w *worker) update(a *agent, self *body) {
	dt := w.dt
	if a.Speed == 0 {
		a.velocity, a.wish, a.pressing = vec{}, vec{}, false
		if a.awake { // to wake any that it was put on
			w.findNeighbours(self, 0, 0)
		}
		return
	}
	var to aim
	if a.hasGoal() {
		to = w.aimOf(a)
	}
	if a.atRest() {
		a.stir(&to)
	}
	travels := a.state == Moving || a.state == Blocked
	if !travels && !a.rest.returning && !a.awake && self.isStill() {
		a.rival, a.pressing = 0, false
		return
	}
	w.findNeighbours(self, max(2*a.Speed*dt, a.pressReach(dt)), a.sight(dt))
	var wish vec
	w.corner = corner{}
	if a.order == steer {
		wish = clamp(a.heading, a.Speed)
	} else if travels || a.rest.returning {
		wish = w.pursue(a, self, &to)
	}
	if a.state == OnLink {
		return
	}
	a.course = vec{}
	if travels {
		a.course = direction(wish)
	}
	if velocity := w.chooseVelocity(a, self, wish); !w.thread(a) {
		w.advance(a, velocity)
	}
	a.losePatience(wish, dt/a.horizon(dt))
	if a.course != (vec{}) {
		a.watchProgress(dt)
	}
}

// sight returns the widest gap across which a heeds another agent.
func (a *agent) sight(dt float64) float64 {
	const (
		closing  = 1.5 // times its own speed
		maxRadii = 16
	)
	return min(closing*a.Speed*a.horizon(dt), maxRadii*a.Radius+2*a.Speed*dt)
}

// pressReach returns the widest gap across which a gives way.
func (a *agent) pressReach(dt float64) float64 { return max(touch*a.Radius, 2*a.Speed*dt) }

// pursue returns the velocity with which a would follow its route if it were alone. It may end the journey instead.
func (w *worker) pursue(a *agent, self *body, to *aim) vec {
	if !a.route.exists() {
		a.request.want(atOnce)
		return vec{}
	}
	next, ok := w.nextCorner(a, w.dt)
	if !ok {
		a.dropRoute()
		return vec{}
	}
	if next.isEnd && a.route.atLink() {
		if a.ground.inWorld(next.at).Distance(a.position) <= max(a.Radius, a.Speed*w.dt) {
			w.takeOff(a)
		}
		return a.round(next).Scale(a.Speed)
	}
	w.corner = next
	to.inSight = next.isEnd || a.isNearEnd(next, to.reach)
	if w.settles(a, self, to) {
		a.settle(to)
		return vec{}
	}
	toward, left := to.at.Sub(a.position), to.distance-inside*to.reach
	switch {
	case !next.isEnd:
		toward, left = a.round(next), math.Inf(1)
	case a.inFormation(to):
		place, _ := a.placeInFormation(to)
		toward = place.Sub(a.position)
		left = toward.Length()
	}
	wish := direction(toward).Scale(a.approachSpeed(left, w.dt))
	if next.isEnd && w.nearPeer(self, to) && to.distance > a.pileRadius(to) {
		return w.circle(a, self, to, wish)
	}
	return wish
}

// isNearEnd reports whether the walk that is left is no longer than reach.
func (a *agent) isNearEnd(next corner, reach float64) bool {
	at := a.ground.inWorld(next.at)
	left := a.position.Distance(at)
	if left > reach || a.route.link < len(a.route.links) {
		return false
	}
	for _, p := range a.route.points[a.route.next-1:] {
		left += at.Distance(vec{X: p.X, Y: p.Z})
		at = vec{X: p.X, Y: p.Z}
		if left > reach {
			return false
		}
	}
	return true
}

// chooseVelocity turns a wish into a velocity that heeds the neighbours, and leaves the firm half-planes in w.planes.
func (w *worker) chooseVelocity(a *agent, self *body, wish vec) vec {
	const leastHorizon = 0.3 // the share of it that is left to the most impatient
	a.wish, a.pressing = wish, false
	w.planes, w.walls = w.planes[:0], 0
	if len(w.nearest) == 0 {
		a.counterflow, a.rival = 0, 0
		return a.accelerate(wish, w.dt)
	}
	w.addWalls(a.ground, a.spot, a.Speed*w.dt, w.dt)
	w.walls = len(w.planes)
	w.addContacts(self, w.dt)
	firm := len(w.planes)

	w.negotiate(a, self)
	if a.pressing {
		w.wakePressed(a)
	} else if wish != (vec{}) {
		a.wish = w.bearRight(a, wish)
		w.addVelocityObstacles(self, a.horizon(w.dt)*max(leastHorizon, 1-a.impatience))
	}
	best := solve(w.planes, firm, a.wish, a.Speed)
	w.planes = w.planes[:firm]
	return solve(w.planes, firm, a.accelerate(best, w.dt), a.Speed)
}

// accelerate returns the velocity nearest to want that a can have after dt.
func (a *agent) accelerate(want vec, dt float64) vec {
	if change := want.Sub(a.velocity); change.Length() > a.Acceleration*dt {
		want = a.velocity.Add(clamp(change, a.Acceleration*dt))
	}
	return clamp(want, a.Speed)
}

// rounding is the share of its speed below which an agent's velocity counts as none.
const rounding = 1e-6

// keepsClear reports whether a velocity obeys the firm half-planes of the neighbours.
func (w *worker) keepsClear(a *agent, velocity vec) bool {
	return !slices.ContainsFunc(w.planes[w.walls:], func(plane halfPlane) bool {
		return velocity.Dot(plane.normal) > plane.limit+rounding*a.Speed
	})
}

// thread steps right on to the next corner if that is the end of a portal too narrow to steer through.
func (w *worker) thread(a *agent) bool {
	const narrow = 0.05 // radii
	g, c := a.ground, &a.corridor
	velocity := w.corner.at.Sub(a.spot.At).Scale(1 / (g.mesh.Scale * w.dt))
	if w.corner.side == 0 || velocity.Dot(velocity) > a.Speed*a.Speed || velocity.Dot(a.wish) < 0 {
		return false
	}
	passed := c.eye(w.corner.at, narrow*a.Radius*g.mesh.Scale)
	if passed == 0 || !w.keepsClear(a, velocity) {
		return false
	}
	beyond := polymesh.PolygonOf(c.portals[passed-1].entry)
	spot := polymesh.Spot{Polygon: beyond, At: w.corner.at, Height: a.spot.Height}
	spot.Height = a.heightAt(spot)
	c.portals = slices.Delete(c.portals, 0, passed)
	a.standAt(spot)
	a.velocity = velocity
	return true
}

// advance moves a over the ground. If a wall turns it toward a neighbour, it stays where it is.
func (w *worker) advance(a *agent, velocity vec) {
	a.velocity = vec{}
	if velocity.Length() < rounding*a.Speed {
		return
	}
	g, spot := a.ground, a.spot
	w.crossings, spot = g.stride(w.crossings[:0], spot, velocity.Scale(w.dt), a.corridor.portals)
	velocity = spot.At.Sub(a.spot.At).Scale(1 / (g.mesh.Scale * w.dt))
	if !w.keepsClear(a, velocity) {
		return
	}
	if a.route.exists() {
		for _, by := range w.crossings {
			a.corridor.cross(g.mesh, by)
		}
	}
	spot.Height = a.heightAt(spot)
	a.standAt(spot)
	a.velocity = velocity
}
