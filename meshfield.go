package walkmap

import (
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/flow"
)

// spread computes the field of a unit that moves at any angle.
func (f *Field) spread(planner *engine.Planner, goals []Point, limits engine.Limits) (err error) {
	var points []engine.Point
	for _, p := range goals {
		points = append(points, f.groundsOf(p)...)
	}
	f.unit = planner.Unit()
	f.flow, err = flow.New(planner, points, limits, MaxFieldBytes)
	if err == nil {
		f.Status = statuses[f.flow.Status]
	}
	return err
}

// groundsOf returns a point, or for a named place the points at which the unit has reached it.
func (f *Field) groundsOf(p Point) (points []engine.Point) {
	if !f.world.isNamed(p) {
		return []engine.Point{p.internal()}
	}
	for _, cell := range f.stands.Of(p.withPlace()) {
		points = append(points, f.world.grid.Centre(cell))
	}
	return points
}

func (f *Field) atAnyAngle(p Point) Flow {
	best := Flow{Status: StartBlocked, Next: p}
	for _, from := range f.groundsOf(p) {
		switch found, status := f.flow.At(from); {
		case status == engine.OK && (best.Status != OK || found.Distance < best.Distance):
			best = Flow{Status: OK, Distance: found.Distance, Next: publicPoint(found.Next)}
			if found.Link != nil {
				best.Link = new(found.Link.Link)
			}
		case best.Status == StartBlocked:
			best.Status = statuses[status]
		}
	}
	if best.Status == OK && f.flow.Ground().HasCosts() {
		best.Unproved = UnprovedCosts
	}
	return best
}
