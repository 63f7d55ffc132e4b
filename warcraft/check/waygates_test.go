package check

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

// split has a start and a mine on each side of a wall without a gap.
func split() *wartest.Scene { return plain().Fill(78, 0, 82, 120, cliff) }

func without(findings []finding.Finding, codes ...string) []finding.Finding {
	return slices.DeleteFunc(findings, func(f finding.Finding) bool { return slices.Contains(codes, f.Code) })
}

func TestRulesTakeWayGatesInTheirDirection(t *testing.T) {
	m := load(t, split().WayGate(110, 40, 50, 40))
	for row, want := range map[string]string{
		"separate,start:2,start:1":       "error rule-leak 110,40",
		"separate,start:2,mine:1,4":      "error rule-leak 110,40",
		"separate,starts,starts":         "error rule-leak 110,40",
		"separate,start:1,start:2":       "",
		"separate,start:2,start:1,,,639": "",
		"connect,start:2,start:1,,,640":  "",
		"connect,start:2,mines":          "",
		"connect,start:1,start:2":        "error rule-no-route 120,40",
		"connect,starts,starts":          "error rule-no-route 120,40",
	} {
		rules, err := ReadRules(strings.NewReader(ruleHeader + row))
		if err != nil {
			t.Fatal(row, err)
		}
		findings := illustrated(t, m, Options{Rules: rules})
		findings = slices.DeleteFunc(findings, func(f finding.Finding) bool { return f.Rank < finding.Error })
		if got := brief(findings); got != want {
			t.Errorf("%s: got %q, want %q", row, got, want)
		}
	}
}

func TestFindingsTakeWayGates(t *testing.T) {
	island := func() *wartest.Scene {
		return creep(walled(plain(), 56, 70, 48).Build("ngol", 80, 106, 27), 90, 90, 24)
	}
	gap := func() *wartest.Scene { return split().Fill(78, 40, 82, 42, open) }
	for name, test := range map[string]struct {
		scene *wartest.Scene
		want  string
	}{
		"both ways":    {split().WayGate(50, 70, 110, 70).WayGate(110, 70, 50, 70), ""},
		"no way back":  {split().WayGate(50, 70, 110, 70), "warning start-unreachable 120,40"},
		"no way there": {split().WayGate(110, 70, 50, 70), "warning start-unreachable 120,40"},
		"to an island": {island().WayGate(80, 20, 70, 80), ""},
		"from it": {island().WayGate(70, 80, 80, 20),
			"warning mine-unreachable 80,106; note guard-unreachable 90,90"},
		"into a cliff":  {plain().Fill(60, 80, 100, 120, cliff).WayGate(80, 20, 80, 100), "warning way-gates 80,20"},
		"round the gap": {gap().WayGate(74, 44, 86, 44).WayGate(86, 36, 74, 36), ""},
		"one way round": {gap().WayGate(60, 44, 86, 44), "warning start-small-only 120,40; warning narrow-gap 80,41"},
	} {
		findings := illustrated(t, load(t, test.scene), Options{})
		if got := brief(without(findings, "footprint-unknown", "uneven-distance")); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestDistancesTakeWayGates(t *testing.T) {
	// Three mines are nearer to start:1 in a straight line than the one behind the gate.
	s := plain().Build("ngol", 40, 70, 27).Build("ngol", 40, 10, 27).WayGate(42, 40, 135, 40)
	_, survey, _ := Map(load(t, s), Options{})
	got := []Distance{survey.Starts[0].Starts[0], survey.Starts[1].Starts[0], survey.Starts[0].Mines[0]}
	want := []Distance{{"start:2", 17 * 32}, {"start:1", 80 * 32}, {"mine:2", 6 * 32}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestDiffTakesWayGates(t *testing.T) {
	before := load(t, split().WayGate(110, 40, 100, 40))
	findings, changes, _ := Diff(before, load(t, split().WayGate(110, 40, 50, 40)), Options{})
	if got := brief(findings); got != "warning distance-changed 120,40; warning mine-walk-changed 16,40; "+
		"warning way-gate-changed 110,40" {
		t.Errorf("got %q", got)
	}
	if want := []DistanceChange{{"start:2", "start:1", nil, new(640.0)}}; !reflect.DeepEqual(changes.Distances, want) {
		t.Errorf("got %+v", changes.Distances)
	}
	if findings, _, _ := Diff(before, before, Options{}); len(findings) > 0 {
		t.Errorf("a map differs from itself: %s", brief(findings))
	}
}

func TestUnreadObjectsFailChecksAndComparisons(t *testing.T) {
	s := plain()
	s.Extra["war3map.doo"] = wartest.Pack("W3do", 14, 11, 0)
	m := load(t, s)
	checked, _, _ := Map(m, Options{})
	compared, _, _ := Diff(m, m, Options{})
	if !finding.Fails(checked, finding.Error) || !finding.Fails(compared, finding.Error) {
		t.Errorf("check gives %q, and diff %q", brief(checked), brief(compared))
	}
}
