package walkmap_test

import (
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/warcraft/check"
)

// twoSquares are 10 wide, and the second is 1 higher.
const twoSquares = "v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4\n" +
	"v 10 1 0\nv 10 1 10\nv 20 1 10\nv 20 1 0\nf 5 6 7 8\n"

func hasCode(findings []finding.Finding, code string) bool {
	return slices.ContainsFunc(findings, func(f finding.Finding) bool { return f.Code == code })
}

func TestCheckTakesTheStepPointsAndRules(t *testing.T) {
	points := walkmap.CheckOptions{Points: []inspect.Point{{Position: mesh.Vec{X: 50}}}}
	for step, island := range map[float64]bool{0: true, 1.5: false} {
		report := must(load(t, []byte(twoSquares), walkmap.Options{Step: &step}).Check(points))
		if hasCode(report.Findings, "island") != island || !hasCode(report.Findings, "point-off-ground") {
			t.Errorf("step %v: %v", step, report.Findings)
		}
	}
	for _, separate := range []bool{false, true} {
		rules := []check.Rule{{From: "start:1", To: "start:2", Separate: separate}}
		report := must(loadScene(t, wartest.Valley()).Check(walkmap.CheckOptions{Rules: rules}))
		if hasCode(report.Findings, "rule-leak") != separate || report.Survey == nil {
			t.Errorf("separate %v: %v", separate, report.Findings)
		}
	}
}

func TestDiffMeasuresFromBeforeToAfter(t *testing.T) {
	both, first := load(t, []byte(twoSquares)), load(t, []byte("v 0 0 0\nv 0 0 10\nv 10 0 10\nv 10 0 0\nf 1 2 3 4"))
	if d := must(first.Diff(both, walkmap.CheckOptions{})); !near(d.Ground.Lost, 100, 1e-6) || d.Ground.Gained != 0 {
		t.Errorf("got %+v", d.Ground)
	}
	before, after := loadScene(t, wartest.Valley()), loadScene(t, wartest.Valley().Fill(60, 60, 64, 63, wartest.Cliff))
	if d := must(after.Diff(before, walkmap.CheckOptions{})); d.ChangedCells != 12 || d.Layers[0].Lost != 12 {
		t.Errorf("got %+v", d.Comparison)
	}
	if d := must(before.Diff(before, walkmap.CheckOptions{})); len(d.Findings) > 0 {
		t.Errorf("a map differs from itself: %v", d.Findings)
	}
}

func TestCheckAndDiffRefuseWhatTheyCannotJudge(t *testing.T) {
	zone, valley := load(t, []byte(twoSquares)), loadScene(t, wartest.Valley())
	inCells := load(t, wartest.Valley().Archive(), walkmap.Options{Cells: true})
	plain := must(walkmap.NewGrid(2, 2, func(int, int) bool { return true }))
	for i, world := range []*walkmap.World{plain, inCells} {
		if _, err := world.Check(walkmap.CheckOptions{}); err == nil {
			t.Errorf("world %d was checked", i)
		}
	}
	for i, pair := range [][2]*walkmap.World{{zone, valley}, {valley, zone}, {plain, plain}, {inCells, valley}} {
		if _, err := pair[0].Diff(pair[1], walkmap.CheckOptions{}); err == nil {
			t.Errorf("pair %d was compared", i)
		}
	}
}
