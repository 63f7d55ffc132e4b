package bake_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/testutil/town"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

var person = navmesh.BakeOptions{Height: 1.8, Step: 0.45, MaxSlope: 45, Gap: 0.05}

func bakeShape(tb testing.TB, s town.Shape, opts navmesh.BakeOptions) *navmesh.Surface {
	tb.Helper()
	m, err := mesh.New(s, mesh.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	baked, err := navmesh.Bake(m, opts)
	if err != nil {
		tb.Fatal(err)
	}
	return baked
}

// profile returns a corridor from z = 0 to 4, whose floor runs through some pairs of x and height.
func profile(points ...float64) (s town.Shape) {
	for i := 2; i < len(points); i += 2 {
		s = append(s, town.Ramp(points[i-2], points[i], 0, 4, points[i-1], points[i+1])...)
	}
	return s
}

func onFloor(things ...town.Shape) town.Shape {
	return append(profile(0, 0, 10, 0), slices.Concat(things...)...)
}

func door(width, height float64) town.Shape {
	return onFloor(town.Box(5, 5.2, -1, 2-width/2, 0, 3), town.Box(5, 5.2, 2+width/2, 5, 0, 3),
		town.Box(5, 5.2, -1, 5, height, 3))
}

// finely returns a slope from x = 4 in narrow strips.
func finely(run, rise float64) town.Shape {
	points := []float64{0, 0}
	for i := 0.0; i <= 20; i++ {
		points = append(points, 4+run*i/20, rise*i/20)
	}
	return profile(append(points, 10, rise)...)
}

func tiles(crack float64) (s town.Shape) {
	for i := range 40 {
		x, z := float64(i%10), float64(i/10)
		s = append(s, town.Floor(x, x+1-crack, z, z+1-crack, 0.01*float64(i%3))...)
	}
	return s
}

func rubble() (s town.Shape) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 40 {
		rock := town.Rock(random, 0.1+0.3*random.Float64())
		s = append(s, rock.Placed(4+2*random.Float64(), 0, 4*random.Float64(), 0)...)
	}
	return onFloor(s)
}

// slab is a closed solid that rises over the corridor from the ground beside it.
func slab() town.Shape {
	return town.Box(4, 6, -9, 5, 0, 1).Mapped(func(p mesh.Vec) mesh.Vec {
		hair := 2e-6 * p.Y * (p.X - 5)
		return mesh.Vec{X: p.X + hair, Y: p.Y + (p.Z+9)/3, Z: p.Z}
	})
}

// cobbles are steep all over, and have no floor under them.
func cobbles() (s town.Shape) {
	for i := range 5 * 40 {
		x, z := 5+0.1*float64(i%5), 0.1*float64(i/5)
		s = append(s, town.Floor(x, x+0.1, z, z+0.1, 0)...)
	}
	bumps := s.Mapped(func(p mesh.Vec) mesh.Vec {
		p.Y = 0.15 * float64(int(math.Round(10*(p.X+p.Z)))%2)
		return p
	})
	return slices.Concat(profile(0, 0, 5, 0), bumps, profile(5.5, 0, 10, 0))
}

// wedge is a ramp along Z, whose side rises from nothing to a height and leans a little.
func wedge(height float64) town.Shape {
	foot, top, end := mesh.Vec{X: 5, Z: 4}, mesh.Vec{X: 5.1, Y: height, Z: 4}, mesh.Vec{X: 10, Y: height, Z: 4}
	return slices.Concat(profile(0, 0, 5, 0), town.Shape{{{X: 5}, foot, top}},
		town.Quad(mesh.Vec{X: 5}, top, end, mesh.Vec{X: 10}))
}

const (
	cutOff = -1
	detour = -2
)

// Each scene is crossed from x = 1.5 to 8.5, at z = 2.5 unless it has a door.
var scenes = []struct {
	name   string
	shape  town.Shape
	length float64
}{
	{"a wall without thickness", onFloor(town.Sheet(5, -1, 5, 5, 0, 3)), cutOff},
	{"a wall that faces away", onFloor(town.Sheet(5, 5, 5, -1, 0, 3)), cutOff},
	{"a wire", onFloor(town.Shape{{{X: 5, Y: 1, Z: -1}, {X: 5, Y: 1, Z: 5}, {X: 5, Y: 1, Z: 2}}}), cutOff},
	{"a leaning wall", onFloor(town.Ramp(5, 5.001, -1, 5, 0, 3)), cutOff},
	{"a wall that tapers", onFloor(town.Shape{{{X: 5, Y: 0.9, Z: 4}, {X: 5, Z: 0}, {X: 5, Z: 4}}}), detour},
	{"a door 4% wider", door(0.624, 2), 7},
	{"a door 4% narrower", door(0.576, 2), cutOff},
	{"a door just high enough", door(1, 1.8), 7},
	{"a door too low", door(1, 1.77), cutOff},
	{"a kerb of just a step", onFloor(town.Cover(5, 5.3, -1, 5, 0, 0.45)), 7},
	{"a kerb too high", onFloor(town.Cover(5, 5.3, -1, 5, 0, 0.48)), cutOff},
	{"a kerb under a beam", onFloor(town.Box(5, 6, -1, 5, 0, 0.3), town.Box(4, 7, -1, 5, 2, 2.2)), cutOff},
	{"a sill under a beam", onFloor(town.Sheet(5, -1, 5, 5, 0, 0.3), town.Box(4, 7, -1, 5, 2, 2.2)), cutOff},
	{"a sill in the open", onFloor(town.Sheet(5, -1, 5, 5, 0, 0.3)), 7},
	{"a step up from under a ceiling", slices.Concat(profile(0, 0, 5, 0, 5, 0.3, 10, 0.3),
		town.Floor(3, 5, -1, 5, 2).Flipped()), cutOff},
	{"a bevelled step", profile(0, 0, 5, 0, 5, 0.2, 5.1, 0.4, 10, 0.4), 7},
	{"a ridge with no floor under it", profile(0, 0, 5, 0, 5.2, 0.4, 5.4, 0, 10, 0), 7},
	{"a ditch", profile(0, 0, 5, 0, 5.2, -0.4, 5.4, 0, 10, 0), 7},
	{"a deep ditch", profile(0, 0, 5, 0, 5.2, -0.6, 5.4, 0, 10, 0), cutOff},
	{"a low bank in narrow strips", finely(0.2, 0.4), 7},
	{"a cliff in narrow strips", finely(1, 1.2), cutOff},
	{"a slope in narrow strips", finely(2, 1.9), 7},
	{"a plinth before a high step", profile(0, 0, 5, 0, 5, 0.4, 5.03, 0.4, 5.03, 0.8, 10, 0.8), cutOff},
	{"two stairs", profile(0, 0, 5, 0, 5, 0.4, 5.2, 0.4, 5.2, 0.8, 10, 0.8), 7},
	{"the side of a ramp", wedge(1.2), detour},
	{"tiles that barely miss", tiles(0.03), 7},
	{"tiles far apart", tiles(0.08), cutOff},
	{"a tilted slab overhead, whose sides lean by a hair", onFloor(slab()), 7},
	{"rubble", rubble(), 7},
	{"cobbles up to the edge", cobbles(), 7},
	{"a floor laid twice, and its back", slices.Concat(onFloor(), onFloor().Flipped(), onFloor()), 7},
}

func TestScenes(t *testing.T) {
	for _, scene := range scenes {
		for _, turn := range []struct{ degrees, away float64 }{{0, 0}, {37, 0}, {200, 40000}} {
			place := func(s town.Shape) town.Shape {
				return s.Placed(turn.away, turn.away/100, -turn.away, turn.degrees)
			}
			ground, err := bakeShape(t, place(scene.shape), person).Erode(0.3)
			if err != nil {
				t.Fatal(err)
			}
			z := 2.5
			if scene.name[2:6] == "door" {
				z = 2
			}
			ends := place(town.Shape{{{X: 1.5, Y: 1, Z: z}, {X: 8.5, Y: 1, Z: z}}})[0]
			from, hasStart := ground.Closest(ends[0])
			to, hasGoal := ground.Closest(ends[1])
			_, length, found := ground.Path(nil, from, to)
			switch {
			case !found:
				length = cutOff
			case length > 7.01:
				length = detour
			}
			if !hasStart || !hasGoal || math.Abs(length-scene.length) > 1e-3 {
				t.Errorf("%s, turned by %v: start %v, goal %v, length %v, want %v",
					scene.name, turn.degrees, hasStart, hasGoal, length, scene.length)
			}
		}
	}
}

func TestTheInsideOfASolidIsNoGround(t *testing.T) {
	box, room := town.Box(2, 8, 1, 3, 0, 3), town.Box(3, 7, 1.5, 2.5, 0, 2.5).Flipped()
	for name, c := range map[string]struct {
		things   town.Shape
		isGround bool
	}{
		"a box":                        {box, false},
		"a box with no bottom":         {town.Cover(2, 8, 1, 3, 0.02, 3), false},
		"boxes through each other":     {slices.Concat(box, town.Box(4, 6, 0, 4, 2, 5)), false},
		"a pillar in a room":           {slices.Concat(box.Flipped(), town.Box(4, 6, 1.5, 2.5, 0, 2.9)), false},
		"a box under a slab":           {slices.Concat(box, town.Box(0, 10, 0, 4, 2.9, 3.1)), false},
		"a room":                       {box.Flipped(), true},
		"a room in a box":              {slices.Concat(box, room), true},
		"a floor above":                {town.Floor(0, 10, 0, 4, 3), true},
		"a roof with no bottom, above": {town.Cover(2, 8, 1, 3, 2.5, 4), true},
	} {
		place, found := bakeShape(t, onFloor(c.things), person).Closest(mesh.Vec{X: 5, Z: 2})
		if isGround := found && place.Y == 0; isGround != c.isGround {
			t.Errorf("%s: the floor is ground: %v", name, isGround)
		}
	}
}

func TestNoRouteSlipsThroughACrackInAWall(t *testing.T) {
	for name, wall := range map[string]town.Shape{
		"sheets in line": slices.Concat(town.Sheet(5, -1, 5, 2, 0, 3), town.Sheet(5, 2.02, 5, 5, 0, 3)),
		"sheets in a T": slices.Concat(town.Sheet(5, -1, 5, 2, 0, 3), town.Sheet(4, 2, 6, 2, 0, 3),
			town.Sheet(5.5, 2, 5.5, 5, 0, 3)),
		"boxes that miss": slices.Concat(town.Box(5, 6, -1, 2, 0, 3), town.Box(5.2, 5.8, 2.02, 5, 0, 3)),
	} {
		for degrees := 0.0; degrees < 90; degrees += 7 {
			ground := bakeShape(t, onFloor(wall).Placed(0, 0, 0, degrees), person)
			ends := town.Shape{{{X: 1, Z: 1}, {X: 9, Z: 1}}}.Placed(0, 0, 0, degrees)[0]
			from, _ := ground.Closest(ends[0])
			to, _ := ground.Closest(ends[1])
			if a, b := ground.Piece(from), ground.Piece(to); a == b || min(a, b) < 0 {
				t.Errorf("%s, turned by %v: the two sides are the pieces %d and %d", name, degrees, a, b)
			}
		}
	}
}

func BenchmarkTown(b *testing.B) {
	level := town.Town(4)
	for b.Loop() {
		bakeShape(b, level, person)
	}
}
