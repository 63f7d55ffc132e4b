package crowd

import "math"

// An agent's velocity obeys two kinds of half-plane.
//
// The firm ones hold for one tick: it may cover at most half of the gap to each neighbour, which is its buffered
// Voronoi cell (Zhou, Wang, Bandyopadhyay and Schwager, 2017), and may not reach past a wall. Standing still
// obeys them all, so they never conflict, and agents that are apart stay apart whatever else happens.
//
// The others look ahead, and make the motion smooth. They are those of optimal reciprocal collision avoidance
// (van den Berg, Guy, Lin and Manocha, "Reciprocal n-Body Collision Avoidance", 2011), and give way in a crush.

// addContacts adds the firm half-planes for the neighbours that a tick of dt could reach.
func (w *worker) addContacts(self *body, dt float64) {
	for i := range w.close {
		n := &w.close[i]
		// Of a wide gap, the other can use no more than its stride.
		room := max(0, n.gap/2, n.gap-n.speed*dt)
		if room < self.speed*dt && !n.overlaps(self) {
			w.planes = append(w.planes, halfPlane{n.toward, room / dt})
		}
	}
}

// addVelocityObstacles adds the half-planes that keep an agent clear of its nearest neighbours for a time.
func (w *worker) addVelocityObstacles(self *body, horizon float64) {
	const comfort = 0.15 // of the smaller radius: the room that two leave between them if they can
	for i := range w.nearest {
		n := &w.nearest[i]
		if n.gap <= 0 {
			continue
		}
		share := responsibility(self, n)
		if share == 0 {
			continue
		}
		if plane, near := headway(self, n); near {
			w.planes = append(w.planes, plane)
		}
		distance := n.gap + self.radius + n.radius
		radius := distance - n.gap + min(comfort*min(self.radius, n.radius), n.gap/2)
		outward, margin := velocityObstacle(self, n, distance, radius, horizon)
		limit := share*margin - self.velocity.Dot(outward)
		if limit < self.speed {
			w.planes = append(w.planes, halfPlane{outward.Scale(-1), limit})
		}
	}
}

// velocityObstacle returns an outward normal of the relative velocities that
// collide within the horizon, and how far along it the present one is clear of them.
func velocityObstacle(self *body, n *neighbour, distance, radius, horizon float64) (outward vec, margin float64) {
	// keepRight settles a meeting that is nearly head on: both pass on the same hand.
	const keepRight = 0.15
	relative, wished := self.velocity.Sub(n.velocity), self.wish.Sub(n.wish)
	sine := radius / distance
	cosine := math.Sqrt(1 - sine*sine)
	fromTip := relative.Sub(n.toward.Scale(distance / horizon))
	side := n.toward.Cross(relative)
	if isInTheWay(self, n, wished, distance, radius, horizon) {
		// The paper would have them slow down here, face to face. Only the sides of the cone lead past.
		course := relative.Add(wished.Scale(0.5))
		side = n.toward.Cross(course) - keepRight*sine*course.Length()
	} else if length := fromTip.Length(); fromTip.Dot(n.toward) < -sine*length {
		return fromTip.Scale(1 / length), length - radius/horizon
	}
	outward = n.toward.Left().Scale(math.Copysign(cosine, side)).Sub(n.toward.Scale(sine))
	return outward, relative.Dot(outward)
}

// isInTheWay reports whether two agents that do not go the same way would collide if each had its wish.
func isInTheWay(self *body, n *neighbour, wished vec, distance, radius, horizon float64) bool {
	const sameWay = 0.5 // a cosine
	closing, aside := wished.Dot(n.toward), wished.Cross(n.toward)*distance
	if closing*horizon < distance-radius || aside*aside > radius*radius*wished.Dot(wished) {
		return false
	}
	return self.wish.Dot(n.wish) <= sameWay*self.wish.Length()*n.wish.Length()
}

// responsibility returns the share of the avoiding that falls to self.
func responsibility(self *body, other *neighbour) float64 {
	switch {
	case other.isStill() || !other.meets(self) || self.target == other.slot || self.priority < other.priority:
		return 1
	case other.target == self.slot || self.priority > other.priority:
		return 0
	case self.course.Dot(other.course) < oncoming || self.course == vec{} || other.course == vec{}:
		return 0.5
	case leads(self, other):
		return 0
	}
	return 1
}

// separation returns the velocity that takes an agent out of those that it overlaps, if there are any.
func (w *worker) separation(self *body, horizon float64) (away vec, overlaps bool) {
	const least = 0.1 // of its speed, so that the last bit of an overlap does not take for ever
	depth := 0.0
	for i := range w.close {
		if n := &w.close[i]; n.overlaps(self) {
			away = away.Add(n.toward.Scale(n.gap))
			depth = max(depth, -n.gap)
		}
	}
	return direction(away).Scale(min(self.speed, least*self.speed+4*depth/horizon)), depth > 0
}
