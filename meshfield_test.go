package walkmap

import (
	"errors"
	"fmt"
	"math"
	"testing"

	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format"
	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/flow"
)

func pointsOn(w *World, u Unit, seed, count int) []Point {
	return answer(w.Random(Draw{Count: count, Seed: uint64(seed), Unit: u})).Points
}

// checkField compares a field with a search from each of some points, and walks it to the goal.
func checkField(t *testing.T, w *World, u Unit, goals, starts []Point, share float64) {
	t.Helper()
	field := answer(w.Field(t.Context(), FieldQuery{Goals: goals, Unit: u}))
	for _, from := range starts {
		got, want := answer(field.At(from)), answer(w.Path(Query{From: from, Goals: goals, Unit: u}))
		cost := max(want.Cost, want.Length)
		if w.ground.Costs != nil {
			cost = want.Cost
		}
		if got.Status != want.Status || math.Abs(got.Distance-cost) > 1e-3+share*cost {
			t.Fatalf("from %v, the field has %+v, and a search %s, %v", from, got, want.Status, cost)
		}
		if got.Status == OK {
			walkField(t, w, u, field, from)
		}
	}
}

func walkField(t *testing.T, w *World, u Unit, field *Field, at Point) {
	t.Helper()
	for steps := 0; ; steps++ {
		here := answer(field.At(at))
		if here.Status != OK || steps == 1000 {
			t.Fatalf("at %v, after %d steps: %+v", at, steps, here)
		}
		if here.Distance < 0.01 {
			return
		}
		if here.Link == nil {
			claim := MoveClaim{From: at, To: here.Next, Unit: u, Distance: distance(at, here.Next), Tolerance: 0.01}
			if verdict := answer(w.CheckMove(claim)); !verdict.Allowed {
				t.Fatalf("no straight walk leads from %v to %v: %+v", at, here.Next, verdict)
			}
		}
		at = rounded(here.Next)["float32"]
	}
}

const fieldSeeds = 8

func TestFieldsOnMeshesAgreeWithSearches(t *testing.T) {
	for seed := range fieldSeeds {
		for _, u := range []Unit{{}, {Radius: 0.4}} {
			t.Run(fmt.Sprint(seed, u.Radius), func(t *testing.T) {
				w := warehouse(t, seed)
				p := pointsOn(w, u, seed, 50)
				checkField(t, w, u, p[:1+seed%3], p[10:], 1e-5)
				linked := answer(w.With(Changes{
					Obstacles: []Obstacle{{Shape: Circle(p[9], 1.5)}},
					Links:     []Link{{From: p[3], To: p[4], Cost: 2}, {From: p[5], To: p[6], TwoWay: true}},
				}))
				if answer(linked.Reach(Segment{p[0], p[0], u})).Reachable {
					checkField(t, linked, u, p[:1], p[10:], 1e-5)
				}
				costly := answer(w.With(Changes{Costs: []Cost{
					{Shape: Circle(p[7], 6), Factor: 3}, {Shape: Box(p[8], p[9]), Factor: 0.5},
				}}))
				checkField(t, costly, u, p[:1], p[10:20], 0.02)
			})
		}
	}
}

func TestFieldsOnGridsAtAnyAngle(t *testing.T) {
	w := answer(Load(examples.Island))
	for _, u := range []Unit{{AnyAngle: true}, {Radius: 20}} {
		p := pointsOn(w, u, 1, 60)
		checkField(t, w, u, p[:2], p[2:], 1e-5)
	}
}

func TestLimitsOfAMeshField(t *testing.T) {
	w := answer(Load(examples.Bridge))
	p := pointsOn(w, Unit{}, 1, 200)
	whole := answer(w.Field(t.Context(), FieldQuery{Goals: p[:1]}))
	for beyond, q := range map[Status]FieldQuery{TooLong: {MaxLength: 200}, CutShort: {Budget: 30}} {
		q.Goals = p[:1]
		part, counts := answer(w.Field(t.Context(), q)), map[Status]int{}
		for _, from := range p {
			got, want := answer(part.At(from)), answer(whole.At(from))
			counts[got.Status]++
			if got.Status == OK && got != want ||
				beyond == TooLong && want.Status == OK && (got.Status == OK) != (want.Distance <= 200) {
				t.Errorf("%s: %+v, and without a limit %+v", beyond, got, want)
			}
		}
		if counts[OK] == 0 || counts[beyond] == 0 || len(counts) != 2 {
			t.Errorf("%s: %v", beyond, counts)
		}
	}
	f := answer(w.Field(t.Context(), FieldQuery{Goals: []Point{XZ(1e6, 0)}}))
	if answer(f.At(p[0])).Status != GoalBlocked {
		t.Errorf("a field without a free goal is %s", f.Status)
	}
	goals := []engine.Point{XZ(-330, 110).internal()}
	_, err := flow.New(answer(w.planner(Unit{Radius: 5})), goals, engine.Limits{}, 1000)
	if !errors.Is(err, format.ErrOverLimit) {
		t.Errorf("a field over its memory gives %v", err)
	}
}
