package grid

import (
	"slices"

	"walkmap.example/walkmap/internal/flat"
	"walkmap.example/walkmap/internal/graph/hub"
)

// Fields stores the index of g in a prepared file, or makes the zero Index use such a file in place.
// Only walkmap itself can call it.
func (x *Index) Fields(c *flat.Codec, g *Grid) {
	free := g.free.words
	flat.Slice(c, &free)
	c.Check(slices.Equal(free, g.free.words), "the index is for other cells")
	if c.Reading() {
		x.grid, x.labels, x.owner = g, &hub.Labels{}, c.Owner()
		g.free.eachSubgoal(func(s subgoal) { x.subgoals = append(x.subgoals, s) })
		for h := range heading(4) {
			x.sight[h], x.sight[4+h] = layOut(&g.free, firstLegs(h)), layOut(&g.free, lastLegs(h))
		}
	}
	for i := range x.sight {
		x.sight[i].fields(c, len(x.subgoals))
	}
	flat.Slice(c, &x.firstLeg)
	flat.Slice(c, &x.legs)
	c.Check(len(x.firstLeg) == len(x.subgoals)+1 && flat.AreStarts(x.firstLeg, len(x.legs)), "the legs are broken")
	if x.labels != nil {
		x.labels.Fields(c, len(x.subgoals))
	}
}

func (s *sightlines) fields(c *flat.Codec, subgoals int) {
	// One more at the end stops any scan, whatever the others are.
	var sightings []sighting
	if s.first != nil {
		sightings = append(slices.Clip(s.sightings[:s.first[len(s.first)-1]]), isLast|noSubgoal)
	}
	flat.Slice(c, &s.first)
	flat.Slice(c, &sightings)
	if !c.Reading() {
		return
	}
	s.sightings = sightings
	isStray := func(seen sighting) bool { return seen&noSubgoal != noSubgoal && int(seen&noSubgoal) >= subgoals }
	c.Check(len(s.first) == s.starts() && flat.AreStarts(s.first, len(sightings)-1) &&
		!slices.ContainsFunc(sightings, isStray), "the sightlines are broken")
}
