package walkmap

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

// deck is a rectangle of ground whose height runs from y0 at x0 to y1 at x1.
func deck(x0, x1, z0, z1, y0, y1 float64) []mesh.Triangle {
	a, b := mesh.Vec{X: x0, Y: y0, Z: z0}, mesh.Vec{X: x0, Y: y0, Z: z1}
	c, d := mesh.Vec{X: x1, Y: y1, Z: z1}, mesh.Vec{X: x1, Y: y1, Z: z0}
	return []mesh.Triangle{{a, b, c}, {a, c, d}}
}

// turned turns triangles about the vertical, moves them and rounds them to float32, as an exporter would.
func turned(triangles []mesh.Triangle, angle, offset float64) []mesh.Triangle {
	sin, cos := math.Sincos(angle)
	for i := range triangles {
		for k, p := range triangles[i] {
			x, z := offset+cos*p.X-sin*p.Z, offset+sin*p.X+cos*p.Z
			triangles[i][k] = mesh.Vec{X: float64(float32(x)), Y: p.Y, Z: float64(float32(z))}
		}
	}
	return triangles
}

// warehouse draws two storeys of tiles with holes, and ramps that stand on the lower one.
func warehouse(t *testing.T, seed int) *World {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var triangles []mesh.Triangle
	for i := range 64 {
		x, z := float64(i%8*4), float64(i/8*4)
		if random.IntN(6) > 0 {
			triangles = append(triangles, deck(x, x+4, z, z+4, 0, 0)...)
		}
		if x >= 16 && random.IntN(5) > 0 {
			triangles = append(triangles, deck(x, x+4, z, z+4, 3, 3)...)
		}
	}
	for _, z := range []float64{1, 13, 25} {
		z += 3 * random.Float64()
		triangles = append(triangles, deck(5+5*random.Float64(), 16, z, z+2.5, 0, 3)...)
	}
	triangles = turned(triangles, float64(seed%3)*random.Float64(), float64(seed%2)*3000)
	world, err := NewMesh(triangles, Options{Step: new(float64(seed/2%2) * 0.4)})
	if err != nil {
		t.Fatal(err)
	}
	return world
}

func rounded(p Point) map[string]Point {
	single := func(v float64) float64 { return float64(float32(v)) }
	printed := func(v float64) float64 { return math.Round(v*1000) / 1000 }
	stored, shown := p, p
	stored.X, stored.Y, stored.Z = single(p.X), single(p.Y), single(p.Z)
	shown.X, shown.Y, shown.Z = printed(p.X), printed(p.Y), printed(p.Z)
	return map[string]Point{"exact": p, "float32": stored, "printed": shown}
}

func answer[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A lawyer holds one unit's answers to the laws. Heights may differ by a step, since floors that near are one.
type lawyer struct {
	*World
	unit          Unit
	across, climb float64
	broken        map[string][]string
}

func newLawyer(w *World, unit Unit) *lawyer {
	tolerance := w.mesh.Tolerance()
	return &lawyer{w, unit, 10 * tolerance, w.mesh.seams.Step + 100*tolerance, map[string][]string{}}
}

func (l *lawyer) demand(holds bool, law, format string, args ...any) bool {
	if !holds {
		l.broken[law] = append(l.broken[law], fmt.Sprintf(format, args...))
	}
	return holds
}

func (l *lawyer) isAt(a, b Point) bool {
	return distance(a, b) <= l.across && math.Abs(a.Y-b.Y) <= l.climb
}

func (l *lawyer) checkLegs(route []Point) {
	for i := 1; i < len(route); i++ {
		ends := rounded(route[i])
		for form, from := range rounded(route[i-1]) {
			stop := answer(l.Walk(Segment{from, ends[form], l.unit}))
			l.demand(stop.Status == OK && !stop.Hit && l.isAt(stop.Point, route[i]), "a leg passes Walk, "+form,
				"%v to %v: %v", from, ends[form], stop)
		}
	}
}

func (l *lawyer) checkSlides(route []Point, stride float64, form string) {
	at := route[0]
	for _, corner := range route[1:] {
		for share := 0.0; share < 1; {
			share = min(1, stride/distance(at, corner))
			to := XYZ(at.X+share*(corner.X-at.X), at.Y+share*(corner.Y-at.Y), at.Z+share*(corner.Z-at.Z))
			stop := answer(l.Slide(Segment{at, to, l.unit}))
			if !l.demand(stop.Status == OK && distance(stop.Point, to) <= l.across, "slides follow a route",
				"%v to %v: %v", at, to, stop) {
				return
			}
			at = rounded(stop.Point)[form]
		}
		// Floors that are each within a step of the next are one, however many there are.
		rest := answer(l.Path(Query{From: at, To: corner, Unit: l.unit}))
		if !l.demand(rest.Status == OK && rest.Length <= l.across, "slides keep to the route's floor",
			"stride %v on %v: at %v", stride, route, at) {
			return
		}
	}
}

// checkOwnPoint wants a point that walkmap gave to mean the same place after rounding.
func (l *lawyer) checkOwnPoint(p Point) {
	for form, again := range rounded(p) {
		route := answer(l.Path(Query{From: again, To: p, Unit: l.unit}))
		l.demand(route.Status == OK && route.Length <= l.across && l.isAt(route.Points[0], p),
			"own points are good input, "+form, "%v: %+v", p, route.Points)
		if l.mesh.seams.Gap == 0 { // At does not see the strips over cracks
			height, found := l.Height(again)
			l.demand(found && answer(l.At(again)).Walkable && math.Abs(height-p.Y) <= l.climb,
				"own points are ground, "+form, "%v: %v", p, height)
		}
	}
}

func (l *lawyer) checkAll(t *testing.T, name string, count int, stride float64) {
	random := rand.New(rand.NewPCG(1, 2))
	points := answer(l.Random(Draw{Count: 2 * count, Unit: l.unit, LargestPiece: true})).Points
	for i := 0; i < len(points); i += 2 {
		route := answer(l.Path(Query{From: points[i], To: points[i+1], Unit: l.unit, Follow: i%8 == 0}))
		if !l.demand(route.Status == OK, "a piece is connected", "%v to %v", points[i], points[i+1]) {
			continue
		}
		l.checkLegs(route.Points)
		l.checkSlides(route.Points, stride*(0.1+3*random.Float64()), []string{"exact", "float32"}[i/2%2])
		from := route.Points[random.IntN(len(route.Points))]
		to := XYZ(from.X+8*stride*random.NormFloat64(), from.Y, from.Z+8*stride*random.NormFloat64())
		slid := answer(l.Slide(Segment{from, to, l.unit})).Point
		l.demand(distance(from, slid) <= distance(from, to)+l.across, "no slide goes too far",
			"%v to %v: %v", from, to, slid)
		wall := answer(l.Wall(Probe{Point: points[i], Unit: l.unit})).Point
		nearest := answer(l.Nearest(Probe{Point: to, Unit: l.unit})).Point
		for _, p := range []Point{from, slid, wall, nearest} {
			l.checkOwnPoint(p)
		}
	}
	for law, cases := range l.broken {
		t.Errorf("%s, radius %v: %q fails %d times, first at %s", name, l.unit.Radius, law, len(cases), cases[0])
	}
}

func TestMovesKeepTheirLaws(t *testing.T) {
	for seed := range 24 {
		world := warehouse(t, seed)
		if seed%4 == 3 {
			centre := answer(world.Random(Draw{})).Points[0]
			world = answer(world.With(Changes{Obstacles: []Obstacle{{Shape: Circle(centre, 1.5)}}}))
		}
		for _, radius := range []float64{0, 0.4} {
			newLawyer(world, Unit{Radius: radius}).checkAll(t, fmt.Sprint("seed ", seed), 60, 0.5)
		}
	}
}

func TestMovesKeepTheirLawsOnRealFiles(t *testing.T) {
	for _, file := range realdata.Glob(t, "levels/*.obj") {
		world := answer(Open(file, Options{MaxSlope: 45, Step: new(0.5)}))
		for _, radius := range []float64{0, 0.3} {
			newLawyer(world, Unit{Radius: radius}).checkAll(t, file, 200, 0.5)
		}
	}
	for _, file := range realdata.Glob(t, "zones/Z0[037][147].WM") {
		world := answer(Open(file, Options{Index: IndexOptions{Mode: IndexOff}}))
		for _, radius := range []float64{0, 4.5} {
			newLawyer(world, Unit{Radius: radius}).checkAll(t, file, 60, 10)
		}
	}
}

func TestARadiusOrASnapNeverChangesTheStorey(t *testing.T) {
	moved := 0
	for seed := range 24 {
		world, unit := warehouse(t, seed), Unit{Radius: 0.6}
		for _, p := range answer(world.Random(Draw{Count: 300})).Points {
			route := answer(world.Path(Query{From: p, To: p, Unit: unit, Snap: 5}))
			if route.Status != OK {
				continue // a tile of its own may be too small
			}
			end := route.Points[0]
			// No ramp is steeper than one in two.
			if math.Abs(end.Y-p.Y) > distance(p, end)/2+0.61 {
				t.Fatalf("seed %d: %v was moved to %v", seed, p, end)
			}
			near := answer(world.Nearest(Probe{Point: p, Unit: unit}))
			if distanceInSpace(near.Point, end) > 0.01 || math.Abs(near.Distance-distanceInSpace(p, end)) > 0.01 {
				t.Fatalf("seed %d: %v snaps to %v, but the nearest ground is %+v", seed, p, end, near)
			}
			if near.Distance > 0.01 {
				moved++
			}
		}
	}
	if moved == 0 {
		t.Error("no point had to move")
	}
}

func TestStoreysAreToldApartInSpace(t *testing.T) {
	ledge := deck(0, 10, 7, 7.5, 2, 2)
	world := answer(NewMesh(append(append(deck(0, 10, 0, 5, 0, 0), deck(0, 10, 0, 10, 6, 6)...), ledge...)))
	for _, c := range []struct {
		name string
		q    Query
		want Status
		end  Point
	}{
		{"off the edge", Query{From: XYZ(1, 0, 1), To: XYZ(5, 0, 5.1), Snap: 1}, OK, XYZ(5, 0, 5)},
		{"off the edge with no snap", Query{From: XYZ(1, 0, 1), To: XYZ(5, 0, 5.1)}, Unreachable, Point{}},
		{"a height that is only a hint",
			Query{From: XYZ(1, -50, 1), To: XYZ(5, -50, 4.8), Snap: 1, Unit: Unit{Radius: 0.5}}, OK, XYZ(5, 0, 4.5)},
		{"a ledge that is too narrow",
			Query{From: XYZ(1, 0, 1), To: XYZ(5, 2, 7.2), Snap: 9, Unit: Unit{Radius: 0.5}}, GoalBlocked, Point{}},
		{"under the goal", Query{From: XYZ(1, 0, 1), To: XYZ(3, 6, 3), StopWithin: 5}, Unreachable, Point{}},
		{"under a goal with no height", Query{From: XYZ(1, 0, 1), To: XZ(3, 3), StopWithin: 5}, Unreachable, Point{}},
	} {
		route := answer(world.Path(c.q))
		if route.Status != c.want || c.want == OK && distanceInSpace(route.Points[len(route.Points)-1], c.end) > 1e-4 {
			t.Errorf("%s: got %s by %v, want %s at %v", c.name, route.Status, route.Points, c.want, c.end)
		}
	}
	near := answer(world.Nearest(Probe{Point: XYZ(5, 2, 7.2), Unit: Unit{Radius: 0.5}}))
	if !near.OtherStorey || near.Distance < 2 {
		t.Errorf("from the ledge: %+v", near)
	}
}

func TestStoppingShortShowsAGoalThatIsCutOff(t *testing.T) {
	gate := Changes{Obstacles: []Obstacle{{Shape: Box(XZ(10, -1), XZ(11, 11))}}}
	shut, unit := answer(answer(NewMesh(deck(0, 20, 0, 10, 0, 0))).With(gate)), Unit{Radius: 0.5}
	for goal, cutOff := range map[float64]bool{12: true, 11.2: true, 9.8: false, 8: false} {
		q := Query{From: XZ(1, 5), To: XZ(goal, 5), StopWithin: 3, Unit: unit}
		route := answer(shut.Path(q))
		if route.Status != OK || route.CutOff != cutOff || math.Abs(route.Length-(goal-4)) > 1e-4 {
			t.Errorf("to %v: %s, length %v, cut off is %v", goal, route.Status, route.Length, route.CutOff)
		}
		q.Snap = 3
		if route := answer(shut.Path(q)); route.CutOff != cutOff {
			t.Errorf("to %v with a snap: cut off is %v", goal, route.CutOff)
		}
		q.MustReach = true
		if route := answer(shut.Path(q)); (route.Status == OK) == cutOff {
			t.Errorf("to %v, which must be reached: %s", goal, route.Status)
		}
	}
	slope := answer(NewMesh(deck(0, 30, 0, 10, 0, 40)))
	route := answer(slope.Path(Query{From: XYZ(0, 0, 5), To: XYZ(30, 40, 5), StopWithin: 5}))
	if math.Abs(route.Length-27) > 1e-4 {
		t.Errorf("on a slope the route ends at %v, want 5 from the goal in space", route.Points)
	}
}

func TestTilesThatDifferByRoundingTouch(t *testing.T) {
	for seed := range 40 {
		random := rand.New(rand.NewPCG(uint64(seed), 3))
		var triangles []mesh.Triangle
		for i := range 16 {
			x, z := float64(i%4*10), float64(i/4*10)
			triangles = append(triangles, deck(x, x+10, z, z+10, x/2, x/2+5)...)
		}
		triangles = turned(triangles, float64(seed%2)*random.Float64(), 100*float64(seed))
		from, to := triangles[0][0], triangles[len(triangles)-1][1]
		nudge := func(v float64) float64 {
			return float64(math.Nextafter32(float32(v), float32(v)+float32(random.IntN(3)-1)))
		}
		for i := 2; i < len(triangles)-2; i += 2 { // each tile rounds its corners its own way
			a, b := &triangles[i], &triangles[i+1]
			for _, p := range []*mesh.Vec{&a[0], &a[1], &a[2], &b[2]} {
				*p = mesh.Vec{X: nudge(p.X), Y: nudge(p.Y), Z: nudge(p.Z)}
			}
			b[0], b[1] = a[0], a[2]
		}
		if seed%4 >= 2 { // and an exporter prints them
			for i := range 3 * len(triangles) {
				p := &triangles[i/3][i%3]
				for _, v := range []*float64{&p.X, &p.Z} {
					*v = answer(strconv.ParseFloat(fmt.Sprintf([]string{"%.3f", "%f"}[seed/4%2], *v), 64))
				}
			}
		}
		world := answer(NewMesh(triangles))
		route := answer(world.Path(Query{From: pointAt(from), To: pointAt(to)}))
		if math.Abs(route.Length-40*math.Sqrt2) > 0.01 {
			t.Errorf("seed %d: %s, length %v", seed, route.Status, route.Length)
		}
		route = answer(world.Path(Query{From: pointAt(from), To: pointAt(to), Unit: Unit{Radius: 6}, Snap: 20}))
		if math.Abs(route.Length-28*math.Sqrt2) > 0.01 {
			t.Errorf("seed %d, with a radius that any pinhole would stop: %s, length %v",
				seed, route.Status, route.Length)
		}
	}
}

func TestAFollowedRouteTakesTheRampBesideALedge(t *testing.T) {
	for seed := range 8 {
		parts := append(deck(0, 4, 0, 10, 3, 3), deck(10, 14, 0, 10, 0, 0)...)
		parts = append(parts, append(deck(4, 10, 0, 5, 3, 3), deck(4, 10, 5, 10, 3, 0)...)...)
		ends := turned([]mesh.Triangle{{{X: 3, Y: 3, Z: 1}, {X: 13, Z: 1}}}, float64(seed), 0)[0]
		world := answer(NewMesh(turned(parts, float64(seed), 0)))
		route := answer(world.Path(Query{From: pointAt(ends[0]), To: pointAt(ends[1]), Follow: true}))
		for i, p := range route.Points[1:] {
			if before := route.Points[i]; before.Y-p.Y > distance(before, p)/2+1e-3 {
				t.Errorf("seed %d: %v is steeper than the ramp", seed, route.Points)
			}
		}
		if route.Status != OK {
			t.Errorf("seed %d: %s", seed, route.Status)
		}
	}
}

func TestSlidesOnAGridAreGoodInputOnceRounded(t *testing.T) {
	world := answer(Open("examples/island.wpm"))
	random, hits := rand.New(rand.NewPCG(1, 1)), 0
	for _, from := range answer(world.Random(Draw{Count: 300})).Points {
		to := XY(from.X+900*random.NormFloat64(), from.Y+900*random.NormFloat64())
		stop := answer(world.Slide(Segment{From: from, To: to}))
		if stop.Hit {
			hits++
		}
		for form, again := range rounded(stop.Point) {
			if reach := answer(world.Reach(Segment{From: again, To: from})); !reach.Reachable {
				t.Fatalf("%v, %s: %s", stop.Point, form, reach.Status)
			}
		}
	}
	if hits == 0 {
		t.Error("no slide met a wall")
	}
}
