package check

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft"
	"walkmap.example/walkmap/warcraft/internal/walk"
)

// wayGates reports the gates that no route takes, although units in the game may.
func (c *checker) wayGates() {
	var unused, idle group
	for i, gate := range c.WayGates {
		name := fmt.Sprint("way-gate:", i+1)
		if gate.Target == nil {
			idle.add(name+" (no target at the start)", gate.Position)
		} else if _, usable := walk.Link(c.Map, c.ground(c.Size).Grid, gate); !usable {
			unused.add(name+" (no ground at an end)", gate.Position)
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
