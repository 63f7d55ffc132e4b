package check

import (
	"slices"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/format/wpm"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

func TestEvennessIsJudgedByTeams(t *testing.T) {
	// The starts stand in two pairs, each with a mine at a given distance to its west.
	scene := func(far ...int) *wartest.Scene {
		s := wartest.NewScene(320, 160)
		for i := range 4 {
			x, y := 60+200*(i/2), 50+60*(i%2)
			s.Build("sloc", x, y, i).Build("ngol", x-24-10*far[i], y, 27)
		}
		return s
	}
	for _, test := range []struct {
		scene *wartest.Scene
		want  finding.Rank
	}{{scene(0, 1, 1, 0), finding.Note}, {scene(0, 0, 1, 1), finding.Warning}} {
		findings, survey, _ := Map(load(t, test.scene), Options{})
		i := slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Subject == "nearest mine" })
		if i < 0 || findings[i].Rank != test.want || !slices.Equal(survey.Teams[0], []string{"start:1", "start:2"}) {
			t.Errorf("got %s with the teams %v, want a %v", brief(findings), survey.Teams, test.want)
		}
	}
	square := plain().Build("sloc", 40, 119, 2).Build("sloc", 120, 119, 3)
	if _, survey, _ := Map(load(t, square), Options{}); survey.Teams != nil {
		t.Errorf("the corners of a square fall into %v", survey.Teams)
	}
}

func TestDiffTellsOfCreepsAndShops(t *testing.T) {
	before := creep(creep(creep(plain(), 10, 100, 24), 80, 100, 24), 150, 100, 24).Build("ntav", 80, 80, 27)
	after := creep(creep(plain(), 80, 100, 24), 14, 100, 24).Build("ngme", 80, 80, 27)
	findings, _, _ := Diff(load(t, before), load(t, after), Options{})
	want := "warning creep-moved 14,100; warning creep-removed 150,100; " +
		"warning shop-added 80,80; warning shop-removed 80,80"
	if got := brief(findings); got != want || findings[0].Message != "1 creep moved: ngno (Gnoll) by 128" {
		t.Errorf("got %q: %v", got, findings)
	}
}

func TestSealedPocketsAreGoneAndNothingElse(t *testing.T) {
	s := walled(walled(walled(plain(), 10, 90, 4), 30, 90, 12), 60, 90, 40).Fill(120, 80, 150, 110, cliff)
	s.Fill(130, 80, 134, 100, open).Plant("LTrc", 132, 82, 0)
	m := load(t, creep(walled(s, 70, 10, 6), 73, 13, 24))
	filling, err := Pockets(m, Options{}, 500)
	if err != nil || filling.Pockets != 2 || filling.Spared != 3 {
		t.Fatalf("%d pockets and %d spared, %v", filling.Pockets, filling.Spared, err)
	}
	sealed, _, _ := m.Edit(warcraft.Edit{Set: wpm.NoWalk, At: filling.Cells})
	was, is := newGround(m, 2), newGround(sealed, 2)
	if is.Pieces() != was.Pieces()-2 || was.Count()-is.Count() != 3*3+11*11 {
		t.Errorf("%d pieces of %d cells became %d of %d", was.Pieces(), was.Count(), is.Pieces(), is.Count())
	}
}

func TestBaselinesOfTheFirstReleaseStillHold(t *testing.T) {
	baseline, err := finding.DecodeBaseline([]byte(`{"version": 1, "accepted": [
		{"code":"footprint-unknown","rank":"warning","places":[[2560,640]]},
		{"code":"pocket","rank":"warning","places":[[2640,2960]]}]}`))
	findings, _, _ := Map(load(t, walled(plain(), 80, 90, 4).Plant("LT08", 80, 20, 0)), Options{})
	if err != nil || len(findings) != 2 || len(baseline.Filter("", findings)) != 0 {
		t.Errorf("%v; of %s, some are left", err, brief(findings))
	}
}
