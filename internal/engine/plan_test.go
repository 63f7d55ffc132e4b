package engine

import (
	"testing"

	"walkmap.example/walkmap/grid"
)

// A line is ground along the X axis that counts what it is asked. A method that it lacks panics.
type line struct {
	Ground
	searches, components int
	open                 bool // every route is straight
}

func (l *line) Settle(p Point, _ float64) (Point, Place, bool) {
	return p, Place{Cell: grid.Cell{X: int(p.X)}}, true
}

func (l *line) Point(at Place) Point { return on(float64(at.Cell.X)) }

func (l *line) Component(Place) int {
	l.components++
	return 0
}

func (l *line) Straight(*Route, Point, Point, float64) bool { return l.open }

func (l *line) LookUp(*Route, Place, Place) bool { return false }

func (l *line) Search(r *Route, from Place, goals []Place, _ Limits) (int, Status) {
	l.searches++
	r.Points = append(r.Points[:0], l.Point(from), l.Point(goals[0]))
	r.Length = Distance(r.Points[0], r.Points[1])
	r.Cost = r.Length
	return 0, OK
}

func on(x float64) Point { return Point{X: x, Axes: XY} }

func TestAPlainQueryGoesStraightToTheSearch(t *testing.T) {
	ground := new(line)
	planner := Planner{Ground: ground, changes: new(Changes)}
	var r Route
	status := planner.Plan(&r, &Query{From: on(2), To: on(9)})
	if status != OK || r.Length != 7 || ground.searches != 1 || ground.components != 0 {
		t.Errorf("status %d and length %v took %+v", status, r.Length, ground)
	}
}

func TestAStraightRouteCostsNoSearch(t *testing.T) {
	ground := &line{open: true}
	planner := Planner{Ground: ground, changes: new(Changes)}
	if status := planner.Plan(new(Route), &Query{From: on(2), To: on(9)}); status != OK || ground.searches != 0 {
		t.Errorf("status %d took %+v", status, ground)
	}
}

func TestUselessLinksCostNoSearch(t *testing.T) {
	links := []Link{{From: on(50), To: on(990), Cost: 1}}
	for x := 1.0; x < 20; x++ { // nearer than the useful one, but they lead away
		links = append(links, Link{From: on(x), To: on(-1000 * x), Cost: 1})
	}
	ground := new(line)
	planner := Planner{Ground: ground, changes: &Changes{Links: links}}
	planner.links = planner.placeLinks()
	planner.graph = planner.newLinkGraph()
	var r Route
	status := planner.Plan(&r, &Query{From: on(0), To: on(1000)})
	if status != OK || r.Cost != 61 || len(r.Links) != 1 || ground.searches != 2 {
		t.Errorf("status %d and cost %v by %v took %d searches", status, r.Cost, r.Links, ground.searches)
	}
}
