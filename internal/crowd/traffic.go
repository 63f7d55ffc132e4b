package crowd

import "math"

// Discs that all press forward lock like gravel in a funnel. Three habits of people keep a dense crowd fluid.
// Of two that go the same way, the one behind does all the avoiding. Each stops a little short
// of the next. And where traffic comes the other way all bear right, which sorts them into lanes.

// oncoming is the cosine between two courses below which they are opposed.
const oncoming = -0.4

// leads reports whether self goes first, of two that go the same way. Exactly one of them does.
func leads(self *body, other *neighbour) bool {
	const abreast = 0.02 // the draw decides between those that are nearer to level than this
	return other.toward.Dot(self.course.Add(other.course)) < abreast*(draw(uint64(self.slot))-draw(uint64(other.slot)))
}

// headway returns the half-plane that keeps self a little short of a neighbour. It reports false for a far one.
func headway(self *body, n *neighbour) (halfPlane, bool) {
	const radii = 0.5
	space := radii * min(self.radius, n.radius)
	closing := n.velocity.Dot(n.toward) + (n.gap-space)*self.speed/(2*self.radius)
	return halfPlane{n.toward, max(0, closing)}, n.gap < 3*space && !n.isStill()
}

// bearRight turns a wish to the right, the more so the longer oncoming traffic holds a up.
// Those further back cannot see that traffic, and learn of it from the agent ahead.
func (w *worker) bearRight(a *agent, wish vec) vec {
	const (
		ahead    = 0.3 // a cosine
		handedOn = 0.97
		rate     = 4   // in a horizon
		maxAngle = 1.5 // just short of a right angle
		least    = 0.01
	)
	seen, told, sight := 0.0, 0.0, a.sight(w.dt)
	for i := range w.nearest {
		switch n := &w.nearest[i]; {
		case n.toward.Dot(a.course) < ahead || n.course == (vec{}):
		case n.course.Dot(a.course) < oncoming && n.pile == a.pile && a.pile != nil: // it is not passing through
		case n.course.Dot(a.course) < oncoming:
			seen += max(0, 1-n.gap/sight)
		case n.gap < 2*a.Radius && n.course.Dot(n.toward) > 0:
			told = max(told, handedOn*n.counterflow)
		}
	}
	a.counterflow += (max(min(1, seen), told) - a.counterflow) * min(1, rate*w.dt/a.horizon(w.dt))
	if a.counterflow*a.impatience < least {
		return wish
	}
	right := turned(wish, -maxAngle*a.counterflow*a.impatience)
	// One that already has the wall on its right goes along that at full speed.
	if along := solve(w.planes[:w.walls], w.walls, right, a.Speed); along.Dot(wish) > 0 {
		return direction(along).Scale(wish.Length())
	}
	return wish
}

// turned returns v turned anticlockwise by an angle.
func turned(v vec, angle float64) vec {
	sine, cosine := math.Sincos(angle)
	return v.Scale(cosine).Add(v.Left().Scale(sine))
}
