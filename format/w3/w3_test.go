package w3_test

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"

	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

type sample struct {
	name   string
	data   []byte
	decode func([]byte) (any, error)
	want   any
}

func samples() []sample {
	place := w3.Placement{Type: "LTlt", X: -64, Y: 128.5, Facing: 1.5}
	regions := []w3.Region{{Name: "Exit", Number: 7, Left: -1, Bottom: -2, Right: 3, Top: 4}}
	info := &w3.Info{Name: "Isle", Skins: true, Origin: &[2]float64{}, Players: []w3.Player{{Number: 3, X: 5, Y: -6}}}
	info.Editor = 6115
	all := []sample{
		{"regions", wartest.Regions(regions...), func(d []byte) (any, error) { return w3.DecodeRegions(d) }, regions},
		{"info", wartest.Info(info.Name, info.Players...), func(d []byte) (any, error) {
			return w3.DecodeInfo(d)
		}, info},
	}
	two := []w3.Region{regions[0], regions[0]}
	all = append(all, sample{"regions 7", wartest.RegionsOfVersion(7, two...),
		func(d []byte) (any, error) { return w3.DecodeRegions(d) }, two})
	for _, editor := range []int{6116, 7003} {
		info := new(*info)
		info.Editor, info.Flags = editor, 0x7F7F7F7F
		all = append(all, sample{fmt.Sprint("info 39 ", editor), wartest.Info39(editor, info.Name, info.Players...),
			func(d []byte) (any, error) { return w3.DecodeInfo(d) }, info})
	}
	terrain := w3.Terrain{Columns: 2, Rows: 2, Origin: [2]float64{-128, 256}, Corners: []w3.Corner{
		{Height: 0.25, Level: 2, Ramp: true}, {Height: 130, Level: 3},
		{Height: -100, Level: 1, Water: true}, {Level: 2, Boundary: true}}}
	for _, version := range []int{11, 12} {
		all = append(all,
			sample{fmt.Sprint("terrain ", version), wartest.Terrain(version, terrain), func(d []byte) (any, error) {
				return w3.DecodeTerrain(d)
			}, &terrain})
	}
	types := []w3.Type{
		{ID: "LTlt", Base: "LTlt", Fields: []w3.Field{{Name: "bfxr", Number: -1}}},
		{ID: "B000", Base: "LTlt", Fields: []w3.Field{{Name: "bptx", Text: "a.tga"}}},
	}
	for version := 1; version <= 3; version++ {
		for _, levels := range []bool{false, true} {
			all = append(all, sample{fmt.Sprint("types ", version, levels),
				wartest.Types(version, levels, types...), func(d []byte) (any, error) {
					return w3.DecodeTypes(d, levels)
				}, types})
		}
	}
	for _, v := range [][3]int{{6, 7}, {7, 7}, {7, 9}, {7, 10}, {8, 9}, {8, 11}, {8, 11, 1},
		{12, 9, 1}, {12, 11, 1}, {13, 9, 1}, {13, 11, 1}} {
		layout := wartest.Layout{Major: v[0], Minor: v[1], Skins: v[2] == 1}
		doodad := w3.Doodad{Placement: place, Life: 100}
		unit := w3.Unit{Placement: place, Owner: 2, Gold: 12500, GateTarget: -1, Acquisition: 300,
			Drops: &w3.Drops{Table: -1, Sets: [][]w3.Choice{{{Type: "ratc", Chance: 60}, {Type: "YiI2", Chance: 40}}}}}
		if layout.Major > 6 {
			doodad.Life = 0
		}
		if layout.Minor > 7 {
			unit.GateTarget = 7
		}
		doodads, units := []w3.Doodad{doodad, doodad}, []w3.Unit{unit, unit, unit, unit}
		for _, hint := range []bool{false, true} {
			all = append(all,
				sample{fmt.Sprint("doodads ", v, hint), layout.Doodads(doodads...), func(d []byte) (any, error) {
					return w3.DecodeDoodads(d, hint)
				}, doodads},
				sample{fmt.Sprint("units ", v, hint), layout.Units(units...), func(d []byte) (any, error) {
					return w3.DecodeUnits(d, hint)
				}, units})
		}
	}
	return all
}

func TestEveryVersionWholeAndCut(t *testing.T) {
	for _, s := range samples() {
		if got, err := s.decode(s.data); err != nil || !reflect.DeepEqual(got, s.want) {
			t.Errorf("%s: %+v, %v; want %+v", s.name, got, err, s.want)
		}
		for n := range s.data {
			if _, err := s.decode(s.data[:n]); !errors.Is(err, format.ErrMalformed) {
				t.Errorf("%s cut to %d bytes: %v", s.name, n, err)
			}
		}
	}
}

func TestOddFiles(t *testing.T) {
	unit := w3.Unit{Placement: w3.Placement{Type: "sloc"}}
	if units, err := w3.DecodeUnits(append(wartest.Modern.Units(unit), 0), false); len(units) != 1 {
		t.Errorf("with a stray byte: %v", err)
	}
	unit.X = math.NaN()
	if _, err := w3.DecodeUnits(wartest.Modern.Units(unit), true); !errors.Is(err, format.ErrMalformed) {
		t.Errorf("at NaN: %v", err)
	}
	if _, err := w3.DecodeTerrain(wartest.Pack("W3E!", 13)); !errors.Is(err, format.ErrUnsupported) {
		t.Errorf("terrain 13: %v", err)
	}
}

func TestUnknownVersionsAreUnsupported(t *testing.T) {
	for _, v := range [][2]int{{5, 9}, {9, 11}, {11, 11}, {14, 11}, {13, 12}} {
		data := wartest.Pack("W3do", v[0], v[1], 1, [50]byte{})
		_, doodadErr := w3.DecodeDoodads(data, true)
		_, unitErr := w3.DecodeUnits(data, true)
		if !errors.Is(doodadErr, format.ErrUnsupported) || !errors.Is(unitErr, format.ErrUnsupported) {
			t.Errorf("%v: %v and %v", v, doodadErr, unitErr)
		}
	}
	for _, version := range []int{6, 8} {
		_, err := w3.DecodeRegions(wartest.RegionsOfVersion(version, w3.Region{}))
		if !errors.Is(err, format.ErrUnsupported) {
			t.Errorf("regions %d: %v", version, err)
		}
	}
}

func TestRealFilesOfEditor3(t *testing.T) {
	doodads, err := w3.DecodeDoodads(realdata.Read(t, "warcraft/editor-3.0/war3map.doo"), false)
	if err != nil || len(doodads) != 2 {
		t.Errorf("%+v, %v", doodads, err)
	}
	units, err := w3.DecodeUnits(realdata.Read(t, "warcraft/editor-3.0/war3mapUnits.doo"), false)
	if err != nil || len(units) != 3 {
		t.Fatalf("%+v, %v", units, err)
	}
	for _, u := range units {
		if u.Owner < 0 || u.Owner > 27 {
			t.Errorf("%+v has no player as its owner", u)
		}
	}
}

func TestStrings(t *testing.T) {
	texts := w3.DecodeStrings([]byte("\uFEFFSTRING 3\r\n// note\r\n{\r\nTwo\r\nSTRING 4\r\n}\r\n"))
	for text, want := range map[string]string{"TRIGSTR_003": "Two\nSTRING 4", "TRIGSTR_4": "", "7": "7"} {
		if got := texts.Resolve(text); got != want {
			t.Errorf("%s: %q", text, got)
		}
	}
}

func FuzzDecoders(f *testing.F) {
	all := samples()
	for i, s := range all {
		f.Add(uint(i), s.data)
	}
	f.Fuzz(func(t *testing.T, i uint, data []byte) {
		w3.DecodeStrings(data)
		if _, err := all[i%uint(len(all))].decode(data); err != nil {
			if _, ok := errors.AsType[*format.Error](err); !ok {
				t.Fatalf("an error of no kind: %v", err)
			}
		}
	})
}
