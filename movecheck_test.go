package walkmap

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

// checkHonestMoves slides a client about, and has each stride checked as it would arrive: rounded.
func checkHonestMoves(t *testing.T, w *World, u Unit, stride float64, walkers int) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 4))
	for _, at := range pointsOn(w, u, 1, walkers) {
		angle := 2 * math.Pi * random.Float64()
		for i := range 100 {
			angle += random.NormFloat64() / 2
			to := at
			to.X += stride * math.Cos(angle)
			if w.Kind() == Grid {
				to.Y += stride * math.Sin(angle)
			} else {
				to.Z += stride * math.Sin(angle)
			}
			to = answer(w.Slide(Segment{at, to, u})).Point
			form := []string{"float32", "printed"}[i%2]
			claim := MoveClaim{From: rounded(at)[form], To: rounded(to)[form], Unit: u, Distance: stride}
			verdict := answer(w.CheckMove(claim))
			if !verdict.Allowed || distance(verdict.Point, to) > 0.01 {
				t.Fatalf("%+v: %+v", claim, verdict)
			}
			at = to
		}
	}
}

func TestHonestMovesAreAllowed(t *testing.T) {
	for seed := range 6 {
		for _, u := range []Unit{{}, {Radius: 0.4}} {
			t.Run(fmt.Sprint(seed, u.Radius), func(t *testing.T) {
				checkHonestMoves(t, warehouse(t, seed), u, 0.7, 20)
			})
		}
	}
	for _, u := range []Unit{{}, {Size: 2}, {Radius: 20}} {
		t.Run("grid", func(t *testing.T) { checkHonestMoves(t, answer(Load(examples.Island)), u, 25, 30) })
	}
}

func TestHonestMovesOnAZoneAreAllowed(t *testing.T) {
	w := answer(Load(realdata.Read(t, "zones/Z037.WM")))
	checkHonestMoves(t, w, Unit{Radius: 4.5}, 8, 100)
}

func TestMovesAreRefusedWithAReason(t *testing.T) {
	// A hall with a balcony over its east end, and no stairs.
	open := floorOf(deck(0, 30, 0, 10, 0, 0), deck(25, 30, 0, 10, 4, 4))
	w := answer(open.With(Changes{
		Obstacles: []Obstacle{{ID: "gate", Shape: Box(XZ(10, -1), XZ(10.2, 11))}, {Shape: Box(XZ(4, 2), XZ(4.2, 11))}},
		Links:     []Link{{From: XYZ(24, 0, 5), To: XYZ(26, 4, 5), Cost: 1}},
		Costs:     []Cost{{Shape: Box(XZ(0, 0), XZ(6, 4)), Factor: 10}},
	}))
	for _, c := range []struct {
		name   string
		claim  MoveClaim
		reason Reason
		point  Point
	}{
		{"straight", MoveClaim{From: XZ(1, 5), To: XZ(3, 5), Distance: 2}, "", XYZ(3, 0, 5)},
		{"standing", MoveClaim{From: XZ(1, 5), To: XZ(1, 5)}, "", XYZ(1, 0, 5)},
		{"round a corner", MoveClaim{From: XZ(3, 3), To: XZ(5, 3), Distance: 3}, "", XYZ(5, 0, 3)},
		{"through the corner", MoveClaim{From: XZ(3, 3), To: XZ(5, 3), Distance: 2.5}, ReasonWall, XYZ(4, 0, 3)},
		{"too fast", MoveClaim{From: XZ(12, 5), To: XZ(20, 5), Distance: 3}, ReasonTooFar, XYZ(15, 0, 5)},
		{"flying", MoveClaim{From: XZ(1, 5), To: XYZ(2, 200, 5), Distance: 2}, ReasonWrongHeight, XYZ(2, 0, 5)},
		{"jumping", MoveClaim{From: XZ(1, 5), To: XYZ(2, 1, 5), Distance: 2, Jump: 1}, "", XYZ(2, 0, 5)},
		{"digging", MoveClaim{From: XZ(1, 5), To: XYZ(2, -1, 5), Distance: 2, Jump: 1}, ReasonWrongHeight, XYZ(2, 0, 5)},
		{"under a deck", MoveClaim{From: XYZ(26, 0, 5), To: XYZ(27, 3, 5), Distance: 2, Jump: 3}, "", XYZ(27, 0, 5)},
		{"past a shut gate", MoveClaim{From: XZ(9, 5), To: XZ(11, 5), Distance: 9}, ReasonNoWay, XYZ(10, 0, 5)},
		{"just past it", MoveClaim{From: XZ(9, 5), To: XZ(10.3, 5), Distance: 2, Tolerance: 0.5}, "", XYZ(10, 0, 5)},
		{"off the edge", MoveClaim{From: XZ(1, 5), To: XZ(-1, 5), Distance: 3, Tolerance: 0.5},
			ReasonOffGround, XYZ(0, 0, 5)},
		{"from nowhere", MoveClaim{From: XZ(-5, 5), To: XZ(1, 5), Distance: 9}, ReasonStartOffGround, XZ(-5, 5)},
		{"on to the balcony", MoveClaim{From: XZ(23, 5), To: XYZ(26, 4, 5), Distance: 4}, ReasonNoWay, XYZ(26, 0, 5)},
		{"by the ladder", MoveClaim{From: XZ(23, 5), To: XYZ(26, 4, 5), Distance: 2, LinksAllowed: true},
			"", XYZ(26, 4, 5)},
	} {
		got := answer(w.CheckMove(c.claim))
		if got.Reason != c.reason || got.Allowed != (c.reason == "") || distanceInSpace(got.Point, c.point) > 0.01 {
			t.Errorf("%s: %+v", c.name, got)
		}
	}
	for _, claim := range []MoveClaim{
		{Distance: -1}, {Tolerance: math.NaN()}, {Jump: math.Inf(1)}, {To: XZ(math.NaN(), 0)},
	} {
		if _, err := w.CheckMove(claim); err == nil {
			t.Errorf("%+v gives no error", claim)
		}
	}
}

// A move is allowed just if the shortest route fits, and the last good point is itself an allowed move.
func TestMovesAgreeWithRoutes(t *testing.T) {
	for seed := range 4 {
		w, u := warehouse(t, seed), Unit{Radius: 0.3}
		points := pointsOn(w, u, seed, 200)
		for i := 0; i < len(points); i += 2 {
			claim := MoveClaim{From: points[i], To: points[i+1], Unit: u, Distance: 20}
			got, route := answer(w.CheckMove(claim)), answer(w.Path(Query{From: claim.From, To: claim.To, Unit: u}))
			if got.Allowed != (route.Status == OK && route.Length <= claim.Distance) {
				t.Fatalf("%+v: %+v, and the route is %s, %v", claim, got, route.Status, route.Length)
			}
			claim.To = got.Point
			if again := answer(w.CheckMove(claim)); !again.Allowed {
				t.Fatalf("%+v: %+v", claim, again)
			}
		}
	}
}
