package walkmap

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"hash/crc32"
	"slices"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/remodel"
	"walkmap.example/walkmap/navmesh"
	"walkmap.example/walkmap/warcraft"
)

// storedOptions are the options of a prepared file, which docs/formats/prepared.md lists. They are stored data:
// a member is never dropped, and one that is added must be left out where it has its earlier meaning.
type storedOptions struct {
	Cells      bool                 `json:"cells,omitzero"`
	Height     float64              `json:"height,omitzero"`
	Person     bool                 `json:"person,omitzero"`
	MaxSlope   float64              `json:"max_slope,omitzero"`
	Gap        *float64             `json:"gap,omitzero"`
	Step       *float64             `json:"step,omitzero"`
	NoObjects  bool                 `json:"no_objects,omitzero"`
	Without    []string             `json:"without,omitempty"`
	Dead       []string             `json:"dead,omitempty"`
	Footprints *warcraft.Footprints `json:"footprints,omitzero"`
	Place      []warcraft.Placement `json:"place,omitempty"`
	// Stamped is the CRC-32 of a Warcraft III map's cells with its objects, which also depend on the game data.
	Stamped uint32 `json:"stamped,omitzero"`
	// Import has been applied to the stored source already.
	Import  ImportOptions `json:"import,omitzero"`
	Changes []Changes     `json:"changes,omitempty"`
}

func storeOptions(o *Options) *storedOptions {
	s := &storedOptions{
		Cells: o.Cells, MaxSlope: o.MaxSlope, Gap: o.Gap, Step: o.Step, Import: o.Import,
		Height: o.Height, Person: o.Person,
		NoObjects: o.Objects.NoObjects, Without: o.Objects.Without, Dead: o.Objects.Dead,
		Footprints: o.Objects.Footprints, Place: o.Objects.Place,
	}
	s.Import.Scale = o.Import.transform().Scale
	return s
}

// decodeOptions refuses a member that it does not know, since the world would be another without it.
func decodeOptions(text []byte) (*storedOptions, error) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	s := &storedOptions{}
	if err := decoder.Decode(s); err != nil {
		return nil, format.Unsupported("the stored options", "%v; they may need a later release of walkmap", err)
	}
	return s, nil
}

// under fills in what the given options leave open, and reports whether the result builds the same ground as s.
func (s *storedOptions) under(given Options, sourceFormat string) (o Options, same bool, err error) {
	o = given
	o.Cells, o.MaxSlope = o.Cells || s.Cells, cmp.Or(o.MaxSlope, s.MaxSlope)
	o.Height, o.Person = cmp.Or(o.Height, s.Height), o.Person || s.Person
	gap, step := s.seamsFor(o.height())
	o.Gap, o.Step = cmp.Or(o.Gap, gap), cmp.Or(o.Step, step)
	objects := &o.Objects
	objects.NoObjects, objects.Footprints = objects.NoObjects || s.NoObjects, cmp.Or(objects.Footprints, s.Footprints)
	objects.Without, objects.Dead = firstList(objects.Without, s.Without), firstList(objects.Dead, s.Dead)
	objects.Place = firstList(objects.Place, s.Place)
	if o.Import, err = s.importUnder(given.Import, sourceFormat); err != nil {
		return o, false, err
	}
	merged := storeOptions(&o)
	merged.Stamped = s.Stamped                                            // it is compared once the map is loaded
	merged.Changes, merged.Import.KeepAxes = s.Changes, s.Import.KeepAxes // neither decides what is built
	before, _ := json.Marshal(s)                                          // it was decoded from JSON
	after, _ := json.Marshal(merged)                                      // if that fails, they differ
	return o, bytes.Equal(before, after), nil
}

// seamsFor returns the stored gap and step, but for those that only followed from another height.
func (s *storedOptions) seamsFor(height float64) (gap, step *float64) {
	earlier := Options{Height: s.Height, Person: s.Person}
	chosen := func(stored *float64, usual float64) *float64 {
		if stored != nil && *stored == usual && height != earlier.height() {
			return nil
		}
		return stored
	}
	usual := earlier.defaultSeams(navmesh.Options{})
	return chosen(s.Gap, usual.Gap), chosen(s.Step, usual.Step)
}

func firstList[T any](given, stored []T) []T {
	if len(given) > 0 {
		return given
	}
	return stored
}

// importUnder allows the stored options again, and new ones that need nothing that preparing has dropped.
func (s *storedOptions) importUnder(given ImportOptions, sourceFormat string) (ImportOptions, error) {
	o := s.Import
	switch {
	case len(given.Only)+len(given.Except) > 0 &&
		(!slices.Equal(given.Only, o.Only) || !slices.Equal(given.Except, o.Except)):
		return o, errors.New("a prepared file has no names to pick by; pick when preparing it")
	case given.KeepAxes && !o.KeepAxes && sourceFormat == "gltf":
		return o, errors.New("this was prepared with Z negated; to keep the axes, prepare it again from the glTF")
	case given.transform() == remodel.Transform{} || given.transform() == o.transform():
	case o.transform() != remodel.Transform{} || len(s.Changes) > 0:
		return o, errors.New("this was prepared with another scale, axes or winding; prepare it again from its source")
	default:
		o.Scale, o.ZUp, o.Mirror, o.Flip = given.Scale, given.ZUp, given.Mirror, given.Flip
	}
	o.KeepAxes = o.KeepAxes || given.KeepAxes
	return o, nil
}

// stampedSum returns [storedOptions.Stamped] for a map, which may be nil.
func stampedSum(m *warcraft.Map) uint32 {
	if m == nil || m.Bare && len(m.Objects) == 0 {
		return 0
	}
	sum := crc32.NewIEEE()
	_ = wpm.Encode(sum, m.Pathing) // a sum takes everything
	return sum.Sum32()
}
