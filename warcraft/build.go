package warcraft

import (
	"fmt"
	"image"
	"iter"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/grid"
)

// A Blueprint is a type of building, ready to be tried in many places.
type Blueprint struct {
	object    Object
	prevented wpm.Flags
}

// Label names the type in a form that is safe to print.
func (b *Blueprint) Label() string { return b.object.Label() }

// Blueprint finds a building by id or name, as [Map.UnitType] does.
func (m *Map) Blueprint(name string) (*Blueprint, error) { return m.typeReader().blueprint(name) }

func (l *loader) blueprint(name string) (*Blueprint, error) {
	id, t, err := l.findUnitType(name)
	if err != nil {
		return nil, err
	}
	t.facing = 270
	b := &Blueprint{l.object(w3.Placement{Type: id}, t), t.prevented}
	switch b.object.alive {
	case noShape:
		return nil, fmt.Errorf("%s is no building: it has no footprint", b.Label())
	case unknownShape:
		return nil, fmt.Errorf("the footprint of %s is unknown", b.Label())
	}
	return b, nil
}

// snap returns the building where the game puts one that is asked for at p.
func (m *Map) snap(b *Blueprint, p Point) Object {
	o := b.object
	o.Position = p
	o.Area, o.Footprint = m.cover(&o, o.alive), o.alive.accuracy
	twice := o.Area.Min.Add(o.Area.Max)
	o.Position = Point{m.Origin[0] + float64(twice.X)*CellSize/2, m.Origin[1] + float64(twice.Y)*CellSize/2}
	return o
}

// misfit returns the first cell that keeps a building from standing, and false if there is none.
func (m *Map) misfit(o *Object, prevented wpm.Flags) (image.Point, bool) {
	for y := o.Area.Min.Y; y < o.Area.Max.Y; y++ {
		for x := o.Area.Min.X; x < o.Area.Max.X; x++ {
			cell := image.Pt(x, y)
			if o.Flags(cell) != 0 && (!cell.In(m.bounds()) || m.Pathing.Cells[y*m.Pathing.Width+x]&prevented != 0) {
				return cell, true
			}
		}
	}
	return image.Point{}, false
}

// Sites yields the building in each place where it can stand with its middle in an area of cells, row by row.
func (m *Map) Sites(b *Blueprint, area image.Rectangle) iter.Seq[Object] {
	const step = 64 / CellSize
	area = area.Intersect(m.bounds())
	return func(yield func(Object) bool) {
		seen := map[image.Point]bool{} // the game rounds toward 0, so two steps can lead to one place there
		for y := area.Min.Y - step; y < area.Max.Y+step; y += step {
			for x := area.Min.X - step; x < area.Max.X+step; x += step {
				o := m.snap(b, m.Centre(grid.Cell{X: x, Y: y}))
				if _, blocked := m.misfit(&o, b.prevented); blocked || seen[o.Area.Min] {
					continue
				}
				seen[o.Area.Min] = true
				if image.Point(m.Cell(o.Position)).In(area) && !yield(o) {
					return
				}
			}
		}
	}
}

// MaxPlacements is the limit on [Options.Place].
const MaxPlacements = 10_000

// A Placement asks for a building.
type Placement struct {
	Type     string `json:"type"`            // an id or a name
	Position Point  `json:"position"`        // it is snapped as by the game
	Place    string `json:"place,omitempty"` // a name for [Map.Place], which stands for Position
	Cells    bool   `json:"cells,omitempty"` // Position counts cells, with the middle of a cell on whole numbers
}

// build adds buildings to a stamped map, in order.
func (l *loader) build(wanted []Placement) error {
	if len(wanted) == 0 {
		return nil
	}
	if err := checkPlacements(len(wanted)); err != nil {
		return err
	}
	l.ownPathing()
	blueprints := map[string]*Blueprint{}
	for _, p := range wanted {
		if _, err := l.place(p, blueprints); err != nil {
			return err
		}
	}
	return nil
}

func checkPlacements(count int) error {
	if count > MaxPlacements {
		return format.OverLimit("", "up to %d buildings can be placed, not %d", MaxPlacements, count)
	}
	return nil
}

// place adds one building. If that cannot stand where it is put, it comes back with the error.
func (l *loader) place(p Placement, blueprints map[string]*Blueprint) (Object, error) {
	position, err := l.positionOf(p)
	if err == nil && blueprints[p.Type] == nil {
		blueprints[p.Type], err = l.blueprint(p.Type)
	}
	if err != nil {
		return Object{Position: position}, err
	}
	b := blueprints[p.Type]
	o := l.snap(b, position)
	if cell, blocked := l.misfit(&o, b.prevented); blocked {
		return o, fmt.Errorf("%s cannot stand at %.0f,%.0f: %s", o.Label(), o.Position[0], o.Position[1],
			l.whyNot(grid.Cell(cell), b.prevented))
	}
	l.Objects = append(l.Objects, o)
	l.stampObject(&o)
	for i, start := range l.Starts {
		if core := l.core(&o); image.Point(l.Cell(start.Position)).In(core) {
			l.Starts[i].Area = core
		}
	}
	return o, nil
}

func (m *Map) positionOf(p Placement) (Point, error) {
	switch {
	case p.Place != "":
		place, err := m.Place(p.Place)
		return place.Position, err
	case !Circle(p.Position, 0).valid():
		return Point{}, fmt.Errorf("%v is no place for a building", p.Position)
	case p.Cells:
		return Point{m.Origin[0] + (p.Position[0]+0.5)*CellSize, m.Origin[1] + (p.Position[1]+0.5)*CellSize}, nil
	}
	return p.Position, nil
}

func (m *Map) whyNot(c grid.Cell, prevented wpm.Flags) string {
	if !image.Point(c).In(m.bounds()) {
		return "it would reach beyond the map's edge"
	}
	at, why := m.Centre(c), "the ground"
	for _, o := range m.Obstructions(c) {
		if o.Flags&prevented != 0 {
			why = o.String()
		}
	}
	return fmt.Sprintf("%s forbids it on the cell at %.0f,%.0f", why, at[0], at[1])
}

// A Patch sets and clears flags on some cells after the objects are stamped, as an added obstacle or opening does.
type Patch struct {
	Area       image.Rectangle
	Set, Clear wpm.Flags
}

// With returns the map with further patches, made in order. Its stored pathing stays as it is.
func (m *Map) With(patches ...Patch) *Map {
	if len(patches) == 0 {
		return m
	}
	next := *m
	next.patches = slices.Concat(m.patches, patches)
	next.stamp()
	return &next
}
