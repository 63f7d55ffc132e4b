package crowd

import "math"

// A halfPlane is the velocities whose part along a normal of length 1 is at most a limit.
type halfPlane struct {
	normal vec
	limit  float64
}

// slack is by how much of its speed an agent may break a limit through rounding.
const slack = 1e-9

// solve returns the velocity nearest to wish that is within a speed and the half-planes, by incremental linear
// programming. The planes come in order of importance: one that the earlier ones leave no room for is
// dropped, and so overwritten. The first firm planes all allow standing still, which is the answer if one has to go.
func solve(planes []halfPlane, firm int, wish vec, speed float64) vec {
	best, kept := clamp(wish, speed), 0
	for i, plane := range planes {
		if best.Dot(plane.normal) > plane.limit+slack*speed {
			onEdge, ok := solveOnEdge(plane, planes[:kept], wish, speed)
			if !ok && i < firm {
				return vec{}
			}
			if !ok {
				continue
			}
			best = onEdge
		}
		planes[kept] = plane
		kept++
	}
	return best
}

// solveOnEdge is like solve for the velocities on the edge of one half-plane. It reports false if none will do.
func solveOnEdge(edge halfPlane, planes []halfPlane, wish vec, speed float64) (vec, bool) {
	if math.Abs(edge.limit) > speed {
		return vec{}, false
	}
	foot, along := edge.normal.Scale(edge.limit), edge.normal.Left()
	high := math.Sqrt(speed*speed - edge.limit*edge.limit)
	low := -high
	for _, plane := range planes {
		rate, room := along.Dot(plane.normal), plane.limit+slack*speed-foot.Dot(plane.normal)
		switch {
		case rate*high > room && rate*low > room:
			return vec{}, false
		case rate*high > room:
			high = room / rate
		case rate*low > room:
			low = room / rate
		}
	}
	return foot.Add(along.Scale(min(max(wish.Dot(along), low), high))), true
}
