package check

import (
	"fmt"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/graph/linkroute"
	"walkmap.example/walkmap/warcraft"
)

// withWayGates joins a unit's cells by the Way Gates that it can use.
func withWayGates(m *warcraft.Map, g *grid.Grid) *linkroute.Network {
	var links []linkroute.Link
	for _, gate := range m.WayGates {
		if link, usable := linkOf(m, g, gate); usable {
			links = append(links, link)
		}
	}
	return linkroute.New(g, links)
}

func linkOf(m *warcraft.Map, g *grid.Grid, gate warcraft.WayGate) (linkroute.Link, bool) {
	if gate.Target == nil {
		return linkroute.Link{}, false
	}
	from, enters := linkroute.Snap(g, m.Cell(gate.Position), linkroute.WayGateSnap)
	to, leaves := linkroute.Snap(g, m.Cell(gate.Target.Position), linkroute.WayGateSnap)
	return linkroute.Link{From: from, To: to}, enters && leaves
}

// wayGates reports the gates that no route takes, although units in the game may.
func (c *checker) wayGates() {
	var unused group
	for i, gate := range c.WayGates {
		name := fmt.Sprint("way-gate:", i+1)
		if gate.Target == nil {
			unused.add(name+" (no stored target)", gate.Position)
		} else if _, usable := linkOf(c.Map, c.ground(c.Size).Grid, gate); !usable {
			unused.add(name+" (no ground at an end)", gate.Position)
		}
	}
	c.report(unused, "way-gates", finding.Warning,
		"no rule, distance or other finding takes into account %s", count(len(unused.names), "Way Gate"))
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
