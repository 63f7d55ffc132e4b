package walkmap_test

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/mesh"
)

func loadHouse(t *testing.T, opts walkmap.Options) *walkmap.World {
	t.Helper()
	w, err := walkmap.Load(examples.House, opts)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func bakeLevel(t *testing.T, opts walkmap.Options, shapes ...town.Shape) *walkmap.World {
	t.Helper()
	w, err := walkmap.NewMesh(slices.Concat(shapes...), opts)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func routeOn(t *testing.T, w *walkmap.World, q walkmap.Query) walkmap.Route {
	t.Helper()
	route, err := w.Path(q)
	if err != nil {
		t.Fatal(err)
	}
	return route
}

var (
	forPerson = walkmap.Options{Person: true}
	// toTerrace passes the gate in the fence, the door and the stairs.
	toTerrace = walkmap.Query{From: walkmap.XYZ(3, 0, -9), To: walkmap.XYZ(3, 3.2, 2)}
)

func TestOnlyABakedLevelHasWalls(t *testing.T) {
	overFence := walkmap.Query{From: walkmap.XYZ(6, 0, -8), To: walkmap.XYZ(6, 0, -6)}
	plain, baked := loadHouse(t, walkmap.Options{}), loadHouse(t, forPerson)
	isTold := strings.Contains(strings.Join(plain.Notes(), ""), "--height")
	if got := routeOn(t, plain, overFence).Length; got != 2 || !isTold {
		t.Errorf("without a height the length is %v, with the notes %q", got, plain.Notes())
	}
	// Two tangents to the circle of 0.3 round the fence's end, and the arc between them.
	want := 2*math.Sqrt(5-0.09) + 0.6*(math.Atan2(2, 1)+math.Asin(0.3/math.Sqrt(5)))
	if got := routeOn(t, baked, overFence).Length; math.Abs(got-want) > 0.01 || len(baked.Notes()) > 0 {
		t.Errorf("for a person the length is %v, want %v; the notes are %q", got, want, baked.Notes())
	}
	ledge := bakeLevel(t, walkmap.Options{}, town.Floor(0, 5, 0, 5, 0), town.Cover(5, 9, 0, 5, 0, 2))
	if notes := ledge.Notes(); len(notes) > 0 {
		t.Errorf("a wall at the edge of its floor gets the notes %q", notes)
	}
}

func TestHeightsAreThoseOfBakedGround(t *testing.T) {
	w := loadHouse(t, forPerson)
	spot, err := w.At(walkmap.XYZ(0, 0, -2))
	if err != nil || !slices.Equal(spot.Heights, []float64{3.2, 0.2}) {
		t.Fatalf("in the house there is %+v, %v; the lawn under it is no floor", spot.MeshSpot, err)
	}
	if floor := w.Mesh().Triangle(spot.Triangle); floor[0].Y != 0.2 || floor.Slope() != 0 {
		t.Errorf("the answer names the triangle %v", floor)
	}
	if height, found := w.Height(walkmap.XY(0, -2)); !found || height != 3.2 {
		t.Errorf("the highest floor is at %v, %v", height, found)
	}
	follow := toTerrace
	follow.Follow = true
	points := routeOn(t, w, follow).Points
	for i, p := range points[1:] {
		rise, run := p.Y-points[i].Y, math.Hypot(p.X-points[i].X, p.Z-points[i].Z)
		if math.Abs(rise) > 1e-6 && (rise > 0.21 || run > 0.01) {
			t.Errorf("from %v to %v is neither level nor one step", points[i], p)
		}
	}
}

func TestCostsOnABakedLevel(t *testing.T) {
	ramp := slices.Concat(town.Floor(0, 4, 0, 4, 0), town.Ramp(4, 6, 0, 4, 0, 1), town.Floor(6, 10, 0, 4, 1))
	costs := []walkmap.Cost{{Slope: new(20.0), Factor: 3}}
	costly, err := bakeLevel(t, forPerson, ramp).With(walkmap.Changes{Costs: costs})
	if err != nil {
		t.Fatal(err)
	}
	got := routeOn(t, costly, walkmap.Query{From: walkmap.XY(1, 2), To: walkmap.XY(9, 2)})
	if math.Abs(got.Cost-12) > 1e-3 {
		t.Errorf("the cost is %v, want 12", got.Cost)
	}
}

func TestBakedGroundOutlastsItsFiles(t *testing.T) {
	baked := loadHouse(t, forPerson)
	want := routeOn(t, baked, toTerrace)
	surface, err := baked.Convert(walkmap.Conversion{Surface: true})
	if err != nil {
		t.Fatal(err)
	}
	for extension, c := range map[string]struct {
		world *walkmap.World
		opts  walkmap.Options
	}{".walkmap": {baked, walkmap.Options{}}, ".glb": {surface, walkmap.Options{Step: new(0.45)}}} {
		var file bytes.Buffer
		if _, err := c.world.Encode(&file, extension); err != nil {
			t.Fatal(err)
		}
		again, err := walkmap.Load(file.Bytes(), c.opts)
		if err != nil {
			t.Fatal(err)
		}
		q := toTerrace
		q.Unit.Radius = walkmap.PersonRadius
		if got := routeOn(t, again, q); got.Status != walkmap.OK || math.Abs(got.Length-want.Length) > 0.05 {
			t.Errorf("from a %s the route is %s and %v long, want %v", extension, got.Status, got.Length, want.Length)
		}
	}
}

func TestCheckTellsWhyGroundIsCutOff(t *testing.T) {
	hall := town.Floor(-10, 0, 0, 10, 0)
	beyond := func(x, y float64) town.Shape { return town.Floor(x, x+4, 0, 4, y) }
	door := func(width, height float64) town.Shape {
		return slices.Concat(beyond(0, 0), town.Sheet(0, 0, 0, 2, 0, 3), town.Sheet(0, 2+width, 0, 4, 0, 3),
			town.Sheet(0, 0, 0, 4, height, 3))
	}
	for _, c := range []struct {
		code, detail string
		value        float64
		rest         town.Shape
	}{
		{"too-narrow", "radius", 0.22, door(0.45, 2)},
		{"too-low", "height", 1.62, door(1, 1.625)},
		{"step-too-high", "step", 0.72, beyond(0, 0.715)},
		{"too-steep", "max_slope", 57, append(town.Ramp(0, 2, 0, 4, 0, 3), beyond(2, 3)...)},
		{"gap-too-wide", "gap", 0.13, beyond(0.125, 0)},
		{"cut-off", "count", 1, beyond(0, 5)},
	} {
		report, err := bakeLevel(t, forPerson, hall, c.rest).Check(walkmap.CheckOptions{})
		if err != nil || len(report.Findings) != 1 {
			t.Fatalf("%s: got %v, %v", c.code, report.Findings, err)
		}
		f := report.Findings[0]
		if f.Code != c.code || f.Details[c.detail] != c.value || math.Abs(f.Position[0]) > 2.5 {
			t.Errorf("got %+v, want %s with a %s of %v near x = 0", f, c.code, c.detail, c.value)
		}
	}
}

func TestJumps(t *testing.T) {
	high, low, level := town.Cover(0, 4, 0, 3, 0, 3), town.Floor(4, 9, 0, 3, 0), town.Floor(5, 9, 0, 3, 3)
	railing, awning := town.Sheet(4, 0, 4, 3, 3, 4), town.Ramp(4, 7, 0, 3, 2.5, 2).Flipped()
	bar := town.Box(4.4, 4.5, -1, 4, 4, 4.1)
	for name, c := range map[string]struct {
		rest      town.Shape
		search    walkmap.JumpSearch
		out, back bool
	}{
		"a drop":               {low, walkmap.JumpSearch{Drop: 3}, true, false},
		"a drop too deep":      {low, walkmap.JumpSearch{Drop: 2.9}, false, false},
		"a railing":            {slices.Concat(railing, low), walkmap.JumpSearch{Drop: 3}, false, false},
		"an awning":            {slices.Concat(awning, low), walkmap.JumpSearch{Drop: 3}, false, false},
		"a gap":                {level, walkmap.JumpSearch{Jump: 1}, true, true},
		"a gap too wide":       {level, walkmap.JumpSearch{Jump: 0.9}, false, false},
		"a gap, with no jump":  {level, walkmap.JumpSearch{Drop: 3}, false, false},
		"a bar across the gap": {slices.Concat(bar, level), walkmap.JumpSearch{Jump: 2}, false, false},
	} {
		w := bakeLevel(t, forPerson, high, c.rest)
		links, err := w.Jumps(t.Context(), c.search)
		if err == nil {
			w, err = w.With(walkmap.Changes{Links: links})
		}
		if err != nil {
			t.Fatal(err)
		}
		a, b := walkmap.XY(2, 1.5), walkmap.XY(8, 1.5)
		out, back := routeOn(t, w, walkmap.Query{From: a, To: b}), routeOn(t, w, walkmap.Query{From: b, To: a})
		if (out.Status == walkmap.OK) != c.out || (back.Status == walkmap.OK) != c.back || len(links) > 1 {
			t.Errorf("%s: the way out is %s and the way back %s, by the links %v", name, out.Status, back.Status, links)
		}
	}
}

func TestBakingRefusesSenselessOptions(t *testing.T) {
	floor := []mesh.Triangle(town.Floor(0, 5, 0, 5, 0))
	for want, opts := range map[string]walkmap.Options{
		"height must be finite": {Height: math.NaN()},
		"above 0, not -2":       {Height: -2},
		"less than the height":  {Height: 2, Step: new(2.0)},
	} {
		if _, err := walkmap.NewMesh(floor, opts); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got the error %v, want %q", err, want)
		}
	}
	if _, err := walkmap.Load(examples.Island, forPerson); err == nil {
		t.Error("a grid was baked")
	}
	if _, err := loadHouse(t, walkmap.Options{}).Jumps(t.Context(), walkmap.JumpSearch{Drop: 1}); err == nil {
		t.Error("jumps were sought without a height")
	}
	sky := town.Lathe(rand.New(rand.NewPCG(1, 1)), 8, 0, [2]float64{0, -9}, [2]float64{20, 0}, [2]float64{0, 40})
	if notes := bakeLevel(t, forPerson, floor, sky).Notes(); len(notes) != 1 || !strings.Contains(notes[0], "sky box") {
		t.Errorf("a level inside a solid gets the notes %q", notes)
	}
}
