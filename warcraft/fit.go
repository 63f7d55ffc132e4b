package warcraft

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
)

// Build returns the map with more buildings, as if [Options.Place] had ended with them.
func (m *Map) Build(wanted ...Placement) (*Map, error) {
	l, err := m.builder(len(wanted))
	if err != nil {
		return nil, err
	}
	if err := l.build(wanted); err != nil {
		return nil, err
	}
	l.options.Place = slices.Concat(m.options.Place, wanted)
	l.problems, l.unread = m.problems, m.unread
	return l.With(m.patches...), nil
}

// builder returns a loader with a copy of m, without its patches, on which so many buildings may be placed.
func (m *Map) builder(count int) (*loader, error) {
	if err := checkPlacements(len(m.options.Place) + count); err != nil {
		return nil, err
	}
	l := m.typeReader()
	l.Objects, l.Starts, l.patches = slices.Clone(m.Objects), slices.Clone(m.Starts), nil
	l.stamp()
	l.ownPathing()
	return l, nil
}

// A Fit tells where the game puts a building, and whether it can stand there.
type Fit struct {
	Type     string `json:"type"`
	Name     string `json:"name,omitempty"`
	Position Point  `json:"position"` // as it is snapped
	// Bounds are the south-west and north-east corners of its footprint.
	Bounds [2]Point `json:"bounds"`
	// Rows are the cells of that from north to south: X stops walkers, b forbids something else, and . nothing.
	Rows      []string `json:"rows"`
	Footprint Accuracy `json:"footprint"`
	// Refused says why it cannot stand there, or is no building.
	Refused string `json:"refused,omitempty"`
}

// Fit tries buildings in order, each beside those before it that can stand.
func (m *Map) Fit(wanted ...Placement) ([]Fit, error) {
	l, err := m.builder(len(wanted))
	if err != nil {
		return nil, err
	}
	fits, blueprints := []Fit{}, map[string]*Blueprint{}
	cells, buckets := 0, l.blockers()
	for _, p := range wanted {
		o, refusal := l.place(p, blueprints)
		cells += o.Area.Dx() * o.Area.Dy()
		if cells > maxFitCells {
			return nil, format.OverLimit("", "the footprints have more than %d cells together", maxFitCells)
		}
		fit := Fit{
			Type: cmp.Or(o.Type, p.Type), Name: o.Name, Position: o.Position,
			Bounds: [2]Point{o.Position, o.Position}, Rows: o.rows(), Footprint: cmp.Or(o.Footprint, Unknown),
		}
		if !o.Area.Empty() {
			fit.Bounds = [2]Point{m.corner(o.Area.Min), m.corner(o.Area.Max)}
		}
		if refusal != nil {
			fit.Refused = refusal.Error()
		} else {
			l.addToBuckets(buckets, len(l.Objects)-1) // so that a later refusal can name it
		}
		fits = append(fits, fit)
	}
	return fits, nil
}

// maxFitCells bounds the text of [Fit.Rows]. It is enough for the most town halls that can be placed.
const maxFitCells = 1 << 22

func (m *Map) corner(cell image.Point) Point {
	return Point{m.Origin[0] + float64(cell.X)*CellSize, m.Origin[1] + float64(cell.Y)*CellSize}
}

func (o *Object) rows() []string {
	rows := []string{}
	for y := o.Area.Max.Y - 1; y >= o.Area.Min.Y; y-- {
		var row []byte
		for x := o.Area.Min.X; x < o.Area.Max.X; x++ {
			switch flags := o.Flags(image.Pt(x, y)); {
			case flags&wpm.NoWalk != 0:
				row = append(row, 'X')
			case flags != 0:
				row = append(row, 'b')
			default:
				row = append(row, '.')
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

// A BuildingType is a type that can be placed.
type BuildingType struct {
	Type  string `json:"type"`
	Name  string `json:"name"`
	Cells [2]int `json:"cells"`         // the width and height of its footprint
	Own   bool   `json:"own,omitempty"` // the map defines or changes it
}

// BuildingTypes lists those whose footprint is known: the map's own by id, and then the game's.
func (m *Map) BuildingTypes() []BuildingType {
	l, types := m.typeReader(), []BuildingType{}
	isOwn := func(id string) bool { _, own := l.units[id]; return own }
	stock := slices.DeleteFunc(slices.Clone(l.stock.ids), isOwn)
	for _, id := range append(slices.Sorted(maps.Keys(l.units)), stock...) {
		if t := l.unitType(id); !t.listed || t.kind == Unit {
			continue
		}
		if b, err := l.blueprint(id); err == nil {
			size := b.object.alive.turnedSize(b.object.turns)
			types = append(types, BuildingType{id, b.object.Name, [2]int{size.X, size.Y}, isOwn(id)})
		}
	}
	return types
}
