package check

import (
	"fmt"
	"image"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap/finding"
	"walkmap.example/walkmap/grid"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft"
)

// illustrated checks a map, and demands that illustrations change nothing else and give each place its shapes.
func illustrated(t *testing.T, m *warcraft.Map, options Options) []finding.Finding {
	t.Helper()
	plain, _, err := Map(m, options)
	options.Illustrate = true
	findings, _, _ := Map(m, options)
	if err != nil || len(findings) != len(plain) {
		t.Fatalf("%d findings without illustrations and %d with; %v", len(plain), len(findings), err)
	}
	for i, f := range findings {
		instances := f.Illustration.Instances
		f.Illustration = nil
		if !reflect.DeepEqual(f, plain[i]) {
			t.Errorf("%+v became %+v", plain[i], f)
		}
		places := len(f.Places())
		if f.Code == "uneven-distance" { // its two starts are one comparison
			places = 1
		}
		isWhole := warcraft.Point(f.Position) == m.Origin
		if isWhole != (len(instances) == 0) || !isWhole && len(instances) < places ||
			slices.ContainsFunc(instances, func(in finding.Instance) bool { return len(in.Shapes) == 0 }) {
			t.Errorf("%s has the places %v and the instances %v", f.Code, f.Places(), instances)
		}
	}
	return findings
}

// cellsOf returns the cells of the boxes with a label, and fails if two of one shape overlap.
func cellsOf(t *testing.T, m *warcraft.Map, in finding.Instance, label string) map[grid.Cell]bool {
	t.Helper()
	cells := map[grid.Cell]bool{}
	for _, shape := range in.Shapes {
		if shape.Kind != finding.Boxes || shape.Label != label {
			continue
		}
		for box := range slices.Chunk(shape.Points, 2) {
			low, high := m.Cell(warcraft.Point(box[0])), m.Cell(warcraft.Point(box[1]))
			for i := range (high.X - low.X) * (high.Y - low.Y) {
				cell := step(low, image.Pt(i%(high.X-low.X), i/(high.X-low.X)))
				if cells[cell] {
					t.Errorf("%s has %v twice", label, cell)
				}
				cells[cell] = true
			}
		}
	}
	return cells
}

func TestShapesShowTheFault(t *testing.T) {
	island := func() *wartest.Scene { return walled(plain(), 56, 70, 48).Build("ngol", 80, 106, 27) }
	lopsided := plain().Fill(0, 70, 60, 120, cliff).Fill(100, 70, 160, 120, cliff).Fill(60, 0, 78, 30, cliff)
	wooded := island().Fill(80, 68, 84, 70, open).Plant("LTlt", 82, 68, 0)
	for _, test := range []struct {
		scene       *wartest.Scene
		code, label string
		holds, in   image.Rectangle
	}{
		{walled(plain(), 70, 90, 14), "pocket", "the pocket", image.Rect(70, 90, 84, 104), image.Rect(70, 90, 84, 104)},
		{plain().Fill(78, 0, 82, 120, cliff), "start-unreachable", "the ground that is cut off",
			image.Rect(82, 0, 130, 120), image.Rect(82, 0, 160, 120)},
		{plain().Fill(46, 46, 47, 47, wartest.Rough), "no-hall-at-start", "what is in the way",
			image.Rect(46, 46, 47, 47), image.Rect(46, 46, 47, 47)},
		{plain().Fill(78, 0, 82, 110, cliff).Fill(78, 40, 82, 42, open), "narrow-gap", "the gap",
			image.Rect(78, 40, 82, 42), image.Rect(75, 39, 85, 43)},
		{wooded, "mine-behind-trees", "what is in the way", image.Rect(81, 67, 82, 69), image.Rect(78, 66, 86, 70)},
		{island().Fill(80, 68, 82, 70, open), "mine-small-only", "what is in the way",
			image.Rect(79, 68, 80, 70), image.Rect(70, 68, 92, 70)},
		{lopsided, "asymmetric-ground", "shut there", image.Rect(64, 0, 74, 26), image.Rect(60, 0, 78, 30)},
	} {
		m := load(t, test.scene)
		findings := illustrated(t, m, Options{})
		f := findings[slices.IndexFunc(findings, func(f finding.Finding) bool { return f.Code == test.code })]
		var box image.Rectangle
		held := 0
		for cell := range cellsOf(t, m, f.Illustration.Instances[0], test.label) {
			box = box.Union(square(cell, 1))
			if image.Point(cell).In(test.holds) {
				held++
			}
		}
		if !box.In(test.in) || held != test.holds.Dx()*test.holds.Dy() {
			t.Errorf("%s: %s spans %v, with %d cells of %v", test.code, test.label, box, held, test.holds)
		}
	}
}

// The slow twin puts a unit on each cell of the pocket.
func TestPocketsAreTheCellsThatAUnitCovers(t *testing.T) {
	random, pockets := rand.New(rand.NewPCG(7, 8)), 0
	for round := range 20 {
		s := wartest.NewScene(60, 60)
		for range 14 {
			x, y := random.IntN(60), random.IntN(60)
			s.Fill(x, y, x+30, y+2, cliff).Fill(y, x, y+2, x+30, cliff)
		}
		m, size := load(t, s), 1+round%4
		g := newGround(m, size)
		for _, f := range illustrated(t, m, Options{Size: size}) {
			if !strings.HasPrefix(f.Code, "pocket") {
				continue
			}
			for _, in := range f.Illustration.Instances {
				want, piece := map[grid.Cell]bool{}, g.Piece(m.Cell(warcraft.Point(in.Position)))
				for i := range 60 * 60 * size * size {
					if cell, k := (grid.Cell{X: i % 60, Y: i / 60 % 60}), i/3600; g.Piece(cell) == piece {
						want[step(cell, image.Pt(k%size-size/2, k/size-size/2))] = true
					}
				}
				if got := cellsOf(t, m, in, "the pocket"); !maps.Equal(got, want) {
					t.Fatalf("round %d: %d cells at %v, want %d", round, len(got), in.Position, len(want))
				}
				pockets++
			}
		}
	}
	if pockets < 20 {
		t.Errorf("only %d pockets", pockets)
	}
}

func TestUnevenDistanceShowsBothWalks(t *testing.T) {
	f := illustrated(t, load(t, plain().Build("htow", 40, 40, 0)), Options{})[0]
	for i, name := range []string{"longest", "shortest"} {
		shape, length := f.Illustration.Instances[0].Shapes[i], 0.0
		for k, p := range shape.Points[1:] {
			length += apart(warcraft.Point(p), warcraft.Point(shape.Points[k]))
		}
		if math.Abs(length-f.Details[name]) > 0.1 || !strings.HasPrefix(shape.Label, fmt.Sprintf("%.0f from", length)) {
			t.Errorf("%q is %v long, and the %s is %v", shape.Label, length, name, f.Details[name])
		}
	}
}
