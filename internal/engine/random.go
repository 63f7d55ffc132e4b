package engine

import (
	"math/rand/v2"
	"slices"
)

// A Draw asks for random points of the ground, uniform by area. The root package says what its fields mean.
type Draw struct {
	Count            int
	Seed             uint64
	Around, From     *Point
	Within           float64
	LargestComponent bool
}

// Sample gives each point of a draw to add. Unless the status is OK, those that it gave do not count.
func (p *Planner) Sample(q *Draw, add func(Point)) Status {
	components := []int{AnyComponent}
	if q.LargestComponent {
		components[0] = p.LargestComponent()
	} else if q.From != nil {
		from, free := p.Locate(*q.From)
		if !free {
			return StartBlocked
		}
		components = p.graph.appendReachable(nil, p.Component(from))
	}
	source := rand.New(rand.NewPCG(q.Seed, 0))
	if q.Around != nil && len(components) > 1 {
		components = slices.DeleteFunc(components, func(component int) bool {
			_, inCircle := p.Random(source, component, q.Around, q.Within)
			return !inCircle
		})
	}
	for range q.Count {
		point, found := p.drawFrom(source, components, q)
		if !found {
			return NotFound
		}
		add(point)
	}
	return OK
}

func (p *Planner) drawFrom(source *rand.Rand, components []int, q *Draw) (Point, bool) {
	switch len(components) {
	case 0:
		return Point{}, false
	case 1:
		return p.Random(source, components[0], q.Around, q.Within)
	}
	if q.Around != nil {
		// How much of each component lies in the circle is unknown, so sample all of it and reject the rest.
		const maxRejections = 1000
		for range maxRejections {
			point, _ := p.Random(source, AnyComponent, q.Around, q.Within)
			at, free := p.Locate(point)
			if free && slices.Contains(components, p.Component(at)) {
				return point, true
			}
		}
	}
	// Reservoir sampling, weighted by area.
	chosen, total := components[0], 0.0
	for _, component := range components {
		area := p.ComponentArea(component)
		total += area
		if source.Float64()*total < area {
			chosen = component
		}
	}
	return p.Random(source, chosen, q.Around, q.Within)
}
