package check

import (
	"fmt"
	"math"
	"slices"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/warcraft"
)

const (
	// nudge is the distance, in world units, under which an object has not moved. Scripts round positions.
	nudge = 1
	// sameObject is the furthest that an object or a mine is taken to have moved, rather than to be another.
	sameObject = 1024
	// maxPaired is the limit on the objects of one map among which moves are looked for.
	maxPaired = 2000
)

func objectsOf(m *warcraft.Map, test func(*warcraft.Object) bool) (objects []*warcraft.Object) {
	for i := range m.Objects {
		if test(&m.Objects[i]) {
			objects = append(objects, &m.Objects[i])
		}
	}
	return objects
}

// lacking returns those of some objects that have no twin of their type on their spot among the others.
func lacking(objects, others []*warcraft.Object) (rest []*warcraft.Object) {
	type key struct {
		id   string
		x, y float64
	}
	keyOf := func(o *warcraft.Object) key { return key{o.Type, math.Round(o.Position[0]), math.Round(o.Position[1])} }
	present := map[key]int{}
	for _, o := range others {
		present[keyOf(o)]++
	}
	for _, o := range objects {
		present[keyOf(o)]--
		if present[keyOf(o)] < 0 {
			rest = append(rest, o)
		}
	}
	return rest
}

// changedObjects reports the creeps or shops that were moved, added or removed.
func (c *checker) changedObjects(before *warcraft.Map, noun string, test func(*warcraft.Object) bool) {
	old, now := objectsOf(before, test), objectsOf(c.Map, test)
	gone := lacking(old, now)
	var moved, added, removed group
	for i, o := range lacking(now, old) {
		nearest, least := -1, float64(sameObject)
		for j, was := range gone[:min(len(gone), maxPaired)] {
			if d := apart(was.Position, o.Position); i < maxPaired && was.Type == o.Type && d <= least {
				nearest, least = j, d
			}
		}
		if nearest < 0 {
			added.add(o.Label(), o.Position, nil)
			continue
		}
		gone = slices.Delete(gone, nearest, nearest+1)
		if least >= nudge {
			moved.add(fmt.Sprintf("%s by %.0f", o.Label(), least), o.Position, nil)
		}
	}
	for _, o := range gone {
		removed.add(o.Label(), o.Position, nil)
	}
	c.report(moved, noun+"-moved", finding.Warning, "%s moved", count(len(moved.names), noun))
	c.report(added, noun+"-added", finding.Warning, "%s added", count(len(added.names), noun))
	c.report(removed, noun+"-removed", finding.Warning, "%s removed", count(len(removed.names), noun))
}

// changedMineWalks compares the walks from each start to the mines that are among its nearest on either map.
func (c *checker) changedMineWalks(old *checker) []DistanceChange {
	changes := []DistanceChange{}
	for _, from := range c.Starts {
		oldFrom, err := old.Place(from.Name)
		if err != nil {
			continue
		}
		nearNow, nearBefore := c.nearestMines(from), old.nearestMines(oldFrom)
		var changed group
		for _, mine := range c.Mines[:min(len(c.Mines), maxPaired)] {
			oldMine, found := nearestPlace(old.Mines, mine.Position)
			if !found || !lists(nearNow, mine) && !lists(nearBefore, oldMine) {
				continue
			}
			d := c.compareDistance(old, [2]warcraft.Place{oldFrom, oldMine}, [2]warcraft.Place{from, mine})
			if d.texts[0] != d.texts[1] {
				changes = append(changes, d.DistanceChange)
				changed.add(fmt.Sprintf("to %s was %s and is %s", mine.Name, d.texts[0], d.texts[1]), mine.Position, nil)
			}
		}
		if changed.names != nil {
			c.add("mine-walk-changed", finding.Warning, changed.places,
				"the walk from %s %s", from.Name, names(changed.names)).Subject = from.Name
		}
	}
	return changes
}

func lists(distances []Distance, p warcraft.Place) bool {
	return slices.ContainsFunc(distances, func(d Distance) bool { return d.To == p.Name })
}

func nearestPlace(places []warcraft.Place, to warcraft.Point) (nearest warcraft.Place, found bool) {
	least := float64(sameObject)
	for _, p := range places {
		if d := apart(p.Position, to); d <= least {
			nearest, least, found = p, d, true
		}
	}
	return nearest, found
}
