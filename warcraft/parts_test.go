package warcraft

import (
	"reflect"
	"strings"
	"testing"

	"walkmap.example/walkmap/format/w3"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func TestEditor3GivesTheSameMap(t *testing.T) {
	want := load(t, wartest.Valley().WayGate(60, 80, 100, 80), Options{})
	for _, major := range []int{12, 13} {
		s, layout := wartest.Valley().WayGate(60, 80, 100, 80), wartest.Layout{Major: major, Minor: 11, Skins: true}
		regions, _ := w3.DecodeRegions(s.Extra["war3map.w3r"])
		s.Extra["war3map.doo"] = layout.Doodads(s.Doodads...)
		s.Extra["war3mapUnits.doo"] = layout.Units(s.Units...)
		s.Extra["war3map.w3r"] = wartest.RegionsOfVersion(7, regions...)
		s.Extra["war3map.w3i"] = wartest.Info39(7003, "Scene")
		facts := func(m *Map) []any { return []any{m.Name, m.Pathing, m.Starts, m.Mines, m.WayGates, problems(m)} }
		if got := load(t, s, Options{}); !reflect.DeepEqual(facts(got), facts(want)) {
			t.Errorf("version %d gives another map:\n%s", major, problems(got))
		}
	}
}

func TestPartsThatCannotBeRead(t *testing.T) {
	for _, test := range []struct {
		file    string
		content []byte
		want    string
	}{
		{"war3map.doo", wartest.Pack("W3do", 14, 11, 0), "error unsupported-part"},
		{"war3map.doo", wartest.Pack("W3do", 13, 11, 9), "error damaged-part"},
		{"war3mapUnits.doo", wartest.Pack("W3do", 10, 11, 0), "error unsupported-part"},
		{"war3map.w3r", wartest.RegionsOfVersion(8, w3.Region{}), "error unsupported-part"},
		{"war3map.w3b", wartest.Pack(4, 0, 0), "error unsupported-part"},
		{"war3mapSkin.w3u", wartest.Pack(2, 7), "error damaged-part"},
		{"war3map.w3d", wartest.Pack(4, 0, 0), "warning unsupported-part"},
		{"war3map.w3e", wartest.Pack("W3E!", 13), "warning unsupported-part"},
		{"war3map.w3i", wartest.Pack(40, wartest.Info39(7003, "Scene")[4:]), "warning unsupported-part"},
	} {
		s := wartest.Valley()
		s.Extra[test.file] = test.content
		m := load(t, s, Options{})
		costsObjects := strings.HasPrefix(test.want, "error")
		if !strings.Contains(problems(m), test.want+": "+test.file) || (len(m.Unread()) > 0) != costsObjects {
			t.Errorf("%s: want %s, got\n%sand unread %v", test.file, test.want, problems(m), m.Unread())
		}
	}
}
