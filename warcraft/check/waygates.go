package check

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// wayGates reports the gates that no route takes, although units in the game may.
func (c *checker) wayGates() {
	var unused, idle group
	for i, gate := range c.WayGates {
		name := fmt.Sprint("way-gate:", i+1)
		if gate.Target == nil {
			idle.add(name+" (no target at the start)", gate.Position, c.showWayGate(gate))
		} else if _, usable := walk.Link(c.Map, c.ground(c.Size).Grid, gate); !usable {
			unused.add(name+" (no ground at an end)", gate.Position, c.showWayGate(gate))
		}
	}
	const message = "no rule, distance or other finding takes into account %s"
	c.report(unused, "way-gates", finding.Warning, message, count(len(unused.names), "Way Gate"))
	// Such a gate is scenery or left to triggers, which is no fault. But it may lead round a rule.
	rank := finding.Note
	if len(c.Rules) > 0 {
		rank = finding.Warning
	}
	c.report(idle, "way-gates", rank, message, count(len(idle.names), "Way Gate"))
}

func (c *checker) showWayGate(gate warcraft.WayGate) shapes {
	return func() []finding.Shape {
		searched := func(label string, p warcraft.Point) finding.Shape {
			return c.boxes(label, square(c.Cell(p), 2*linkroute.WayGateSnap+1))
		}
		all := []finding.Shape{searched("the Way Gate", gate.Position)}
		if gate.Target == nil {
			return all
		}
		jump := [][]float64{gate.Position[:], gate.Target.Position[:]}
		return append(all, searched("its target", gate.Target.Position),
			finding.Shape{Kind: finding.Segments, Label: "its target", Points: jump})
	}
}

func (c *checker) changedWayGates(before *warcraft.Map) {
	// Gates and regions can be renumbered and renamed, so only positions tell that two are the same.
	type ends struct {
		from, to warcraft.Point
		stored   bool
	}
	endsOf := func(m *warcraft.Map) (all []ends) {
		for _, gate := range m.WayGates {
			e := ends{from: gate.Position}
			if gate.Target != nil {
				e.to, e.stored = gate.Target.Position, true
			}
			all = append(all, e)
		}
		return all
	}
	const old, now = 1, 2
	seenIn, oldEnds, newEnds := map[ends]int{}, endsOf(before), endsOf(c.Map)
	for _, e := range oldEnds {
		seenIn[e] |= old
	}
	for _, e := range newEnds {
		seenIn[e] |= now
	}
	var places []warcraft.Point
	for _, e := range slices.Concat(newEnds, oldEnds) {
		if seenIn[e] != old|now && len(places) < maxPlaces && !slices.Contains(places, e.from) {
			places = append(places, e.from)
		}
	}
	if places != nil {
		c.add("way-gate-changed", finding.Warning, places,
			"%s added, removed or given another target", count(len(places), "Way Gate"))
	}
}
