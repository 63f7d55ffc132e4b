package walkmap_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/internal/testutil/wartest"
	"walkmap.example/walkmap/warcraft/check"
)

// Paths, fields, reach and checks each find the ends of a named place and take Way Gates in code of their own.
func TestQueriesAgreeOnNamedPlacesAndWayGates(t *testing.T) {
	random, linked, cutOff := rand.New(rand.NewPCG(3, 4)), 0, 0
	for round := range 25 {
		s := wartest.Valley().Build("htow", 40, 40, 0).Fill(78, 0, 82, 96, wartest.Cliff)
		for range round % 4 {
			s.WayGate(random.IntN(160), random.IntN(96), random.IntN(160), random.IntN(96))
		}
		world, unit := loadScene(t, s), walkmap.Unit{Size: 1 + round%3}
		for _, start := range must(world.Check(walkmap.CheckOptions{Size: unit.Size})).Starts {
			lengths := map[string]float64{}
			for _, d := range append(append([]check.Distance{}, start.Starts...), start.Mines...) {
				lengths[d.To] = d.Length
			}
			for _, name := range []string{"start:1", "start:2", "mine:1", "mine:2"} {
				if name == start.Name {
					continue
				}
				from, to := must(world.Named(start.Name)), must(world.Named(name))
				route := must(world.Path(walkmap.Query{From: from, To: to, Unit: unit}))
				reach := must(world.Reach(walkmap.Segment{From: from, To: to, Unit: unit}))
				field := must(world.Field(t.Context(), walkmap.FieldQuery{Goals: []walkmap.Point{to}, Unit: unit}))
				flow := must(field.At(from))
				want, connected := lengths[name]
				if connected != (route.Status == walkmap.OK) ||
					reach.Status != route.Status || flow.Status != route.Status ||
					math.Abs(route.Length-want) > 0.06 || math.Abs(flow.Distance-want) > 0.06 {
					t.Fatalf("round %d, %s to %s: check %v, path %+v, %+v, %+v",
						round, start.Name, name, want, route, reach, flow)
				}
				linked += len(route.Links)
				if !connected {
					cutOff++
				}
			}
		}
	}
	if linked < 10 || cutOff < 10 {
		t.Errorf("only %d gates were taken, and %d routes missing", linked, cutOff)
	}
}

func TestNamedPointsMeanTheGroundAtAPlace(t *testing.T) {
	world := loadScene(t, wartest.Valley())
	start, near, far := must(world.Named("start:1")), must(world.Named("mine:1")), must(world.Named("mine:2"))
	goals := []walkmap.Point{far, near}
	r := must(world.Path(walkmap.Query{From: start, Goals: goals}))
	if r.Length != 640 || *r.Goal != 1 || goals[1] != near {
		t.Errorf("to the nearest mine: %+v", r)
	}
	r = must(world.Path(walkmap.Query{From: far, To: near, Unit: walkmap.Unit{Radius: 40}}))
	if r.Status != walkmap.OK {
		t.Errorf("with a radius: %+v", r)
	}
	if stop := must(world.Walk(walkmap.Segment{From: near, To: start})); stop.Status != walkmap.OK || stop.Hit {
		t.Errorf("walk: %+v", stop)
	}
	if sample := must(world.Random(walkmap.Draw{From: &near})); sample.Status != walkmap.OK {
		t.Errorf("random: %+v", sample)
	}
	tunnel := must(world.With(walkmap.Changes{Links: []walkmap.Link{{From: near, To: far}}}))
	if r := must(tunnel.Path(walkmap.Query{From: start, To: far})); len(r.Links) != 1 {
		t.Errorf("by a link between mines: %+v", r)
	}
	moved := near
	moved.X++
	for _, plain := range []walkmap.Point{must(world.Place("mine:1")), moved} {
		if r := must(world.Path(walkmap.Query{From: start, To: plain})); r.Status != walkmap.GoalBlocked {
			t.Errorf("to %v inside the mine: %+v", plain, r)
		}
	}
}

func TestABadSpeedIsRefusedBeforeTheSearch(t *testing.T) {
	world := loadScene(t, wartest.Valley())
	_, err := world.Path(walkmap.Query{FromPlace: "mine:1", ToPlace: "mine:2", Speed: -1})
	if err == nil || !strings.Contains(err.Error(), "speed") || world.Prepared(walkmap.Unit{}) {
		t.Errorf("got %v; prepared: %v", err, world.Prepared(walkmap.Unit{}))
	}
}
