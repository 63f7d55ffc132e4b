package query

import (
	"fmt"
	"math"

	"walkmap.example/walkmap"
)

// spacing is the distance between neighbours at the start, in radii. Bodies touch at 2.
const spacing = 2.6

// maxGatherSteps bounds the search for room, which each group on one spot makes longer for the next.
const maxGatherSteps = 10 * maxRunAgents

// A gathering puts groups on the ground, clear of each other.
type gathering struct {
	*Call
	query *CrowdQuery
	crowd *walkmap.Crowd
	agent walkmap.Agent
	taken occupancy
	steps int
}

// gather returns the crowd of a query, with every agent sent to its goal.
func gather(c *Call, q *CrowdQuery) (*walkmap.Crowd, error) {
	crowd, err := c.view.World.NewCrowd(walkmap.CrowdOptions{Threads: 1}) // a request has one core
	if err != nil {
		return nil, err
	}
	u := q.Unit
	g := gathering{Call: c, query: q, crowd: crowd, taken: newOccupancy(u.Radius), agent: walkmap.Agent{
		Radius: u.Radius, Speed: q.Speed, Acceleration: q.Acceleration, Snap: q.Snap,
		Move: u.Move, Include: u.Include, Exclude: u.Exclude,
	}}
	for i, group := range q.Groups {
		if err := g.addGroup(group); err != nil {
			return nil, within(fmt.Sprintf("groups[%d]", i), err)
		}
	}
	return crowd, nil
}

// addGroup spreads the agents breadth first from the group's point. Each step is a move
// along the ground, so the group stays on its storey and on its side of every wall.
func (g *gathering) addGroup(group Group) error {
	first, err := g.add(group.From, group.To)
	if err != nil {
		return err
	}
	seen, added := newOccupancy(g.agent.Radius), 1
	seen.take(first)
	for queue := []walkmap.Point{first}; added < group.size(); queue = queue[1:] {
		if len(queue) == 0 {
			return fmt.Errorf("there is room for only %d of its %d agents", added, group.size())
		}
		g.steps++
		if g.steps > maxGatherSteps {
			return fmt.Errorf("the search for room is %w of %d steps: start the groups further apart",
				ErrTooLarge, maxGatherSteps)
		}
		if err := g.pauseOrStop(0); err != nil {
			return err
		}
		for _, target := range hexagon(queue[0], spacing*g.agent.Radius) {
			stop, err := g.view.World.Slide(walkmap.Segment{From: queue[0], To: target, Unit: g.query.Unit})
			if err != nil {
				return err
			}
			if !seen.isFree(stop.Point) {
				continue
			}
			seen.take(stop.Point)
			queue = append(queue, stop.Point)
			if added == group.size() || !g.taken.isFree(stop.Point) {
				continue
			}
			if _, err := g.add(stop.Point, group.To); err != nil {
				return err
			}
			added++
		}
	}
	return nil
}

// add returns where the new agent stands.
func (g *gathering) add(at walkmap.Point, goal *walkmap.Point) (walkmap.Point, error) {
	id, err := g.crowd.Add(at, g.agent)
	if err != nil {
		return at, err
	}
	if goal != nil {
		if err := g.crowd.MoveTo(id, *goal, g.query.StopWithin); err != nil {
			return at, err
		}
	}
	view, err := g.crowd.Agent(id)
	g.taken.take(view.Position)
	return view.Position, err
}

// hexagon returns six points round one, at its height.
func hexagon(middle walkmap.Point, radius float64) (corners [6]walkmap.Point) {
	x, z := middle.Ground()
	for i := range corners {
		sin, cos := math.Sincos(float64(i) * math.Pi / 3)
		corners[i] = walkmap.XYZ(x+radius*cos, middle.Y, z+radius*sin)
		if !hasHeight(middle) {
			corners[i] = walkmap.XY(x+radius*cos, z+radius*sin)
		}
	}
	return corners
}

func hasHeight(p walkmap.Point) bool { return p != walkmap.XY(p.Ground()) }

// An occupancy holds the middles of bodies, by squares as wide as two of them must be apart.
type occupancy struct {
	apart, height float64
	squares       map[[2]int64][]walkmap.Point
}

func newOccupancy(radius float64) occupancy {
	const apart, height = 2.1, 4 // in radii: a little more than touching, and the usual body
	return occupancy{apart * radius, height * radius, map[[2]int64][]walkmap.Point{}}
}

func (o occupancy) square(p walkmap.Point) [2]int64 {
	x, z := p.Ground()
	return [2]int64{int64(math.Floor(x / o.apart)), int64(math.Floor(z / o.apart))}
}

func (o occupancy) take(p walkmap.Point) { o.squares[o.square(p)] = append(o.squares[o.square(p)], p) }

func (o occupancy) isFree(p walkmap.Point) bool {
	x, z := p.Ground()
	middle := o.square(p)
	for i := range int64(9) {
		for _, other := range o.squares[[2]int64{middle[0] + i%3 - 1, middle[1] + i/3 - 1}] {
			otherX, otherZ := other.Ground()
			if math.Hypot(x-otherX, z-otherZ) < o.apart && (!hasHeight(p) || math.Abs(p.Y-other.Y) < o.height) {
				return false
			}
		}
	}
	return true
}
