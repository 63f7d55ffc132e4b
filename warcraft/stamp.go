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
	next := *m
	next.Objects = slices.Clone(m.Objects)
	for i := range next.Objects {
		if o := &next.Objects[i]; o.Kind == kind {
			o.Area, o.Footprint = image.Rectangle{}, Exact
		}
	}
	next.stamp()
	return &next
}

var groups = map[string][]Kind{
	"trees": {Tree}, "blockers": {Blocker}, "gates": {Gate}, "mines": {Mine},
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
		return slices.Contains(kinds, o.Kind) || slices.Contains(ids, o.Type) || slices.Contains(ids, o.base)
	}, nil
}

// Has reports whether any object belongs to a type or group, as named in [Options].
func (m *Map) Has(name string) bool {
	selected, err := selector([]string{name})
	return err == nil && slices.ContainsFunc(m.Objects, func(o Object) bool { return selected(&o) })
}

// stamp derives the pathing from the objects' areas.
func (m *Map) stamp() {
	m.Pathing, m.blockers = m.Stored, sync.OnceValue(m.bucketObjects)
	if !slices.ContainsFunc(m.Objects, func(o Object) bool { return !o.Area.Empty() }) {
		return
	}
	stamped := *m.Stored
	stamped.Cells = slices.Clone(stamped.Cells)
	for i := range m.Objects {
		o := &m.Objects[i]
		area := o.Area.Intersect(m.bounds())
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				stamped.Cells[y*stamped.Width+x] |= o.Flags(image.Pt(x, y))
			}
		}
	}
	m.Pathing = &stamped
}

// Flags returns what the object adds to a cell.
func (o *Object) Flags(cell image.Point) wpm.Flags {
	if !cell.In(o.Area) {
		return 0
	}
	return o.shape().at(cell.Sub(o.Area.Min), o.turns)
}
