package warcraft

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"slices"
	"strings"
	"sync"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
)

// MaxStampedCells is the limit on the cells of all footprints of a map together.
const MaxStampedCells = 1 << 28

// placeObjects gives an area to each object that counts, and stamps them.
func (m *Map) placeObjects(options Options) error {
	without, withoutErr := selector(options.Without)
	dead, deadErr := selector(options.Dead)
	if err := cmp.Or(withoutErr, deadErr); err != nil {
		return err
	}
	total := 0
	for i := range m.Objects {
		o := &m.Objects[i]
		o.Dead, o.Area, o.Footprint = o.placedDead || dead(o), image.Rectangle{}, Exact
		if !options.NoObjects && !without(o) {
			o.Area, o.Footprint = m.cover(o, o.shape()), o.shape().accuracy
		}
		total += o.Area.Dx() * o.Area.Dy()
		if total > MaxStampedCells {
			return format.OverLimit("", "the objects' footprints have more than %d cells together", MaxStampedCells)
		}
	}
	m.stamp()
	return nil
}

// Without returns the map with one more kind of object left out.
func (m *Map) Without(kind Kind) *Map {
	return m.without(func(o *Object) bool { return o.Kind == kind })
}

// Cleared returns the map without all that players can destroy to get through: trees, gates, rocks and the like.
func (m *Map) Cleared() *Map {
	return m.without(func(o *Object) bool { return o.Kind.destructible() && o.Kind != Blocker && !o.bridge })
}

func (m *Map) without(leftOut func(*Object) bool) *Map {
	next := *m
	next.Objects = slices.Clone(m.Objects)
	for i := range next.Objects {
		if o := &next.Objects[i]; leftOut(o) {
			o.Area, o.Footprint = image.Rectangle{}, Exact
		}
	}
	next.stamp()
	return &next
}

// bridge stands for the destructibles that units walk on. No object has it as its kind.
const bridge Kind = "bridge"

var groups = map[string][]Kind{
	"trees": {Tree}, "blockers": {Blocker}, "gates": {Gate}, "mines": {Mine}, "bridges": {bridge},
	"destructibles": {Tree, Blocker, Gate, Destructible}, "buildings": {Building, Mine},
}

func selector(names []string) (func(*Object) bool, error) {
	var kinds []Kind
	var ids []string
	for _, name := range names {
		name = strings.TrimSpace(name)
		if group, ok := groups[strings.TrimSuffix(strings.ToLower(name), "s")+"s"]; ok {
			kinds = append(kinds, group...)
		} else if len(name) == 4 {
			ids = append(ids, name)
		} else {
			return nil, fmt.Errorf("%q is neither a type id of four characters nor one of %s",
				name, strings.Join(slices.Sorted(maps.Keys(groups)), ", "))
		}
	}
	return func(o *Object) bool {
		return slices.Contains(kinds, o.Kind) || o.bridge && slices.Contains(kinds, bridge) ||
			slices.Contains(ids, o.Type) || slices.Contains(ids, o.base)
	}, nil
}

// Has reports whether any object belongs to a type or group, as named in [Options].
func (m *Map) Has(name string) bool {
	selected, err := selector([]string{name})
	return err == nil && slices.ContainsFunc(m.Objects, func(o Object) bool { return selected(&o) })
}

// stamp derives the pathing from the objects' areas and the patches.
func (m *Map) stamp() {
	m.Pathing, m.blockers = m.Stored, sync.OnceValue(m.bucketObjects)
	for i := range m.Objects {
		if o := &m.Objects[i]; !o.Area.Empty() {
			m.ownPathing()
			m.stampObject(o)
		}
	}
	for _, patch := range m.patches {
		m.ownPathing()
		area := patch.Area.Intersect(m.bounds())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				cell := &m.Pathing.Cells[y*m.Pathing.Width+x]
				*cell = *cell&^patch.Clear | patch.Set
			}
		}
	}
}

// ownPathing parts the pathing from the stored one, so that it can be stamped.
func (m *Map) ownPathing() {
	if m.Pathing == m.Stored {
		m.Pathing = new(*m.Stored)
		m.Pathing.Cells = slices.Clone(m.Stored.Cells)
	}
}

func (m *Map) stampObject(o *Object) {
	area := o.Area.Intersect(m.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			m.Pathing.Cells[y*m.Pathing.Width+x] |= o.Flags(image.Pt(x, y))
		}
	}
}

// Flags returns what the object adds to a cell.
func (o *Object) Flags(cell image.Point) wpm.Flags {
	if !cell.In(o.Area) {
		return 0
	}
	return o.shape().at(cell.Sub(o.Area.Min), o.turns)
}
