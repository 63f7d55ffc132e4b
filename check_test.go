package walkmap_test

import (
	"context"
	"errors"
	"slices"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/mesh/inspect"
	"walkmap.example/walkmap/render"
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

func TestCheckOfABakedLevelStopsWithItsContext(t *testing.T) {
	w := load(t, []byte(twoSquares), walkmap.Options{Height: 2})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := w.CheckContext(ctx, walkmap.CheckOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	if report := must(w.Check(walkmap.CheckOptions{})); !hasCode(report.Findings, "step-too-high") {
		t.Errorf("the next check finds %v", report.Findings)
	}
}

func TestPictureTintsWhatAFindingIsAbout(t *testing.T) {
	walled := wartest.NewScene(80, 80).Build("sloc", 12, 12, 0).
		Fill(40, 40, 76, 76, wartest.Cliff).Fill(44, 44, 72, 72, 0)
	for name, c := range map[string]struct {
		world           *walkmap.World
		inside, outside render.Point
	}{
		"an island": {load(t, []byte(twoSquares+"v -9 0 0\nv -9 0 10\nf 9 10 2 1\n")),
			render.Point{X: 19, Y: 1}, render.Point{X: 9, Y: 1}},
		"a pocket": {loadScene(t, walled), render.Point{X: 46 * 32, Y: 46 * 32}, render.Point{X: 42 * 32, Y: 46 * 32}},
	} {
		report := must(c.world.Check(walkmap.CheckOptions{Illustrate: true}))
		plain := must(c.world.Render(walkmap.View{Pixels: 200}))
		marked := must(c.world.Render(walkmap.View{Pixels: 200, Findings: report.Findings}))
		differs := func(at render.Point) bool {
			x, y := plain.Pixel(at)
			return plain.At(int(x), int(y)) != marked.At(int(x), int(y))
		}
		if !differs(c.inside) || differs(c.outside) {
			t.Errorf("%s: tinted inside: %v, outside: %v", name, differs(c.inside), differs(c.outside))
		}
	}
}

func TestPictureHasNoMarkForTheWholeMap(t *testing.T) {
	w := loadScene(t, wartest.Valley())
	report := must(w.Check(walkmap.CheckOptions{Rules: []check.Rule{{From: "start:1", To: "nowhere"}}}))
	whole := report.Findings[:1]
	plain, marked := must(w.Render(walkmap.View{Pixels: 200})), must(w.Render(walkmap.View{Pixels: 200, Findings: whole}))
	if whole[0].Code != "rule-unusable" || !slices.Equal(plain.Pix, marked.Pix) {
		t.Errorf("%v is marked", whole)
	}
}
