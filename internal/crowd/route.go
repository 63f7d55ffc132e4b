package crowd

import (
	"math"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/mesh"
)

// A route is the waypoints of a plan. The corridor takes them in one by one, as the agent comes in sight of them.
type route struct {
	points  []mesh.Vec
	links   []engine.LinkUse
	next    int     // the first point that the corridor has not taken in; 0 if there is no route
	link    int     // the first of links that is still ahead
	end     vec     // the last point, seen from above
	partial bool    // it ends as near to the goal as the ground allows
	missed  float64 // how far from the goal it ends
}

func (r *route) exists() bool { return r.next > 0 }

func (r *route) atLink() bool { return r.link < len(r.links) && r.links[r.link].At == r.next-1 }

// atEnd reports whether the corridor reaches the last point.
func (r *route) atEnd() bool { return r.next == len(r.points) }

// setRoute starts a on a route that was planned from where it stands.
func (a *agent) setRoute(found *engine.Route, partial bool) {
	r := &a.route
	r.points, r.links = r.points[:0], append(r.links[:0], found.Links...)
	for _, p := range found.Points {
		r.points = append(r.points, p.Vec())
	}
	r.next, r.link, r.partial = 1, 0, partial
	r.end = found.Points[len(found.Points)-1].Plan()
	r.missed = r.end.Distance(a.goal.Plan())
	if partial {
		r.missed = max(r.missed, found.Nearest.Distance) // which counts the height
	}
	a.corridor.reset(a.spot)
}

// lengthen adds the next leg of the route to the corridor. It reports false if a wall is in the way.
func (w *worker) lengthen(a *agent) (ok bool) {
	w.entries, a.corridor.end, ok = a.ground.polygons.Trace(w.entries[:0], a.corridor.end, a.route.points[a.route.next])
	for _, entry := range w.entries {
		a.corridor.extend(a.ground.mesh, a.spot.Polygon, entry)
	}
	a.route.next++
	return ok
}

// nextCorner returns the point to head for. It reports false if the route is cut.
func (w *worker) nextCorner(a *agent, dt float64) (corner, bool) {
	// On a long leg the funnel passes many portals, only to find the same corner again.
	const (
		strides = 4 // to a far corner, for each tick that it is kept
		maxKeep = 8
	)
	c := &a.corridor
	if c.keep > 0 {
		c.keep--
		return c.corner, true
	}
	for {
		next := c.nextCorner(a.spot.At)
		if !next.isEnd || a.route.atEnd() || a.route.atLink() {
			stride := a.Speed * dt * a.ground.mesh.Scale
			c.corner, c.keep = next, int(min(next.at.Distance(a.spot.At)/(strides*stride), maxKeep))
			return next, true
		}
		if a.ground.HasCosts() && !a.mayCut(dt) {
			return corner{at: next.at}, true
		}
		if !w.lengthen(a) {
			return next, false
		}
	}
}

// mayCut reports whether a is beside or past the corridor's end. With
// costs it must come that far, since the straight way on may be dearer.
func (a *agent) mayCut(dt float64) bool {
	const radii = 3
	toward := a.ground.inWorld(a.corridor.end.At).Sub(a.position)
	if a.route.next < 2 || toward.Length() < radii*a.Radius+a.Speed*dt {
		return true
	}
	from, to := a.route.points[a.route.next-2], a.route.points[a.route.next-1]
	return toward.Dot(vec{X: to.X - from.X, Y: to.Z - from.Z}) < 0
}

// round returns the direction in which to pass a corner with a little room to spare.
func (a *agent) round(next corner) vec {
	const (
		room    = 0.4  // radii
		maxSine = 0.35 // more would press an agent against the far side of a narrow gap
	)
	toward := a.ground.inWorld(next.at).Sub(a.position)
	distance := toward.Length()
	if distance == 0 {
		return vec{}
	}
	sine := min(room*a.Radius/distance, maxSine) * next.side
	return toward.Scale(math.Sqrt(1 - sine*sine)).Sub(toward.Left().Scale(sine)).Scale(1 / distance)
}

// approachSpeed returns the speed from which a stops gently after a distance.
func (a *agent) approachSpeed(distance, dt float64) float64 {
	// Braking with half its acceleration leaves the other half for steering.
	return min(a.Speed, math.Sqrt(a.Acceleration*distance), distance/dt)
}
