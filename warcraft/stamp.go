package warcraft

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"slices"
	"strings"
	"sync"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
)

// MaxStampedCells is the limit on the cells of all footprints of a map together.
const MaxStampedCells = 1 << 28

// bucketSide is that of the squares, in cells, by which objects are looked up.
const bucketSide = 16

// With returns the map with other objects left out or dead. The footprints stay as they were loaded.
func (m *Map) With(options Options) (*Map, error) {
	without, err := selector(options.Without)
	if err != nil {
		return nil, err
	}
	dead, err := selector(options.Dead)
	if err != nil {
		return nil, err
	}
	next := *m
	next.Objects = slices.Clone(m.Objects)
	total := 0
	for i := range next.Objects {
		o := &next.Objects[i]
		o.Dead, o.Area, o.Footprint = o.placedDead || dead(o), image.Rectangle{}, Exact
		if !options.NoObjects && !without(o) {
			o.Area, o.Footprint = m.cover(o, o.shape()), o.shape().accuracy
		}
		if total += o.Area.Dx() * o.Area.Dy(); total > MaxStampedCells {
			return nil, format.OverLimit("", "the objects' footprints have more than %d cells together", MaxStampedCells)
		}
	}
	next.stamp()
	return &next, nil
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
			return nil, fmt.Errorf("%q is neither a type id of four characters nor one of %s", name, strings.Join(slices.Sorted(maps.Keys(groups)), ", "))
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

func (m *Map) bucketObjects() map[image.Point][]int32 {
	buckets := map[image.Point][]int32{}
	for i := range m.Objects {
		area := m.Objects[i].Area.Intersect(m.bounds())
		for y := area.Min.Y / bucketSide; y*bucketSide < area.Max.Y; y++ {
			for x := area.Min.X / bucketSide; x*bucketSide < area.Max.X; x++ {
				buckets[image.Pt(x, y)] = append(buckets[image.Pt(x, y)], int32(i))
			}
		}
	}
	return buckets
}

// An Obstacle is one reason why something is forbidden on a cell.
type Obstacle struct {
	// What is "boundary", "cliff", "deep water", "terrain or doodad", or an object's kind.
	What   string    `json:"what"`
	Object *Object   `json:"object,omitempty"`
	Flags  wpm.Flags `json:"-"`
	// Forbids lists those of "walk", "fly" and "build" that it forbids.
	Forbids []string `json:"forbids"`
}

func (o Obstacle) String() string {
	if o.Object == nil {
		return o.What
	}
	return fmt.Sprintf("%s %s at %.0f,%.0f", o.What, o.Object.Label(), o.Object.Position[0], o.Object.Position[1])
}

// Label names an object's type in a form that is safe to print.
func (o *Object) Label() string {
	id := strings.Trim(fmt.Sprintf("%+q", o.Type), `"`)
	if o.Name != "" {
		return id + " (" + o.Name + ")"
	}
	return id
}

// Obstacles returns what forbids walking, flying or building on a cell: the terrain first, then objects.
func (m *Map) Obstacles(c grid.Cell) (obstacles []Obstacle) {
	cell := image.Point(c)
	if !cell.In(m.bounds()) {
		return nil
	}
	add := func(o Obstacle) {
		for i, flag := range []wpm.Flags{wpm.NoWalk, wpm.NoFly, wpm.NoBuild} {
			if o.Flags&flag != 0 {
				o.Forbids = append(o.Forbids, []string{"walk", "fly", "build"}[i])
			}
		}
		if o.Forbids != nil {
			obstacles = append(obstacles, o)
		}
	}
	stored := m.Stored.Cells[c.Y*m.Stored.Width+c.X]
	add(Obstacle{What: m.terrainAt(c, stored), Flags: stored})
	if m.Pathing != m.Stored {
		for _, i := range m.blockers()[cell.Div(bucketSide)] {
			o := &m.Objects[i]
			add(Obstacle{What: string(o.Kind), Object: o, Flags: o.Flags(cell)})
		}
	}
	return obstacles
}

func (m *Map) terrainAt(c grid.Cell, stored wpm.Flags) string {
	corners, _, _, known := m.tile(m.Center(c))
	switch {
	case known && corners[0].Boundary:
		return "boundary"
	case stored.Floatable() && !stored.Walkable():
		return "deep water"
	case !stored.Walkable() && slices.ContainsFunc(corners[:], func(c w3.Corner) bool { return c.Level != corners[0].Level }):
		return "cliff"
	}
	return "terrain or doodad"
}

func (m *Map) footprintProblems() (problems []finding.Finding) {
	for _, doubt := range []struct {
		accuracy Accuracy
		rank     finding.Rank
		message  string
	}{
		{Unknown, finding.Warning, "left out, as their footprint is unknown: "},
		{Approximate, finding.Note, "stamped with an approximate footprint: "},
	} {
		f := finding.Finding{Code: "footprint-" + string(doubt.accuracy), Rank: doubt.rank, Radius: 4 * CellSize}
		counts := map[string]int{}
		for i := range m.Objects {
			if o := &m.Objects[i]; o.Footprint == doubt.accuracy {
				// The first of each type stands for the rest.
				if counts[o.Label()]++; counts[o.Label()] == 1 {
					f.Also = append(f.Also, []float64{math.Round(o.Position[0]), math.Round(o.Position[1])})
				}
			}
		}
		if len(counts) > 0 {
			f.Message, f.Position, f.Also = doubt.message+tally(counts), f.Also[0], f.Also[1:]
			problems = append(problems, f)
		}
	}
	return problems
}

// tally lists the most frequent labels with their counts.
func tally(counts map[string]int) string {
	const shown = 8
	labels := slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Or(counts[b]-counts[a], strings.Compare(a, b)) })
	for i, label := range labels {
		labels[i] = fmt.Sprintf("%d %s", counts[label], label)
	}
	if len(labels) > shown+1 {
		labels = append(labels[:shown], fmt.Sprintf("and %d more types", len(labels)-shown))
	}
	return strings.Join(labels, ", ")
}
