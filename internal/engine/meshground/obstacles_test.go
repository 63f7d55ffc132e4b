package meshground

import (
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/engine"
	"walkmap.example/walkmap/internal/geom"
	"walkmap.example/walkmap/mesh"
	"walkmap.example/walkmap/navmesh"
)

func TestStraightLinesAmongObstaclesAgreeWithTheSearch(t *testing.T) {
	a, b, c, d := mesh.Vec{}, mesh.Vec{Z: 100}, mesh.Vec{X: 100, Z: 100}, mesh.Vec{X: 100}
	m, err := mesh.New([]mesh.Triangle{{a, b, c}, {a, c, d}}, mesh.Options{})
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	near := func(p geom.Vec, reach float64) geom.Vec {
		return p.Add(geom.Vec{X: 2*random.Float64() - 1, Y: 2*random.Float64() - 1}.Scale(reach))
	}
	middle := geom.Vec{X: 50, Y: 50}
	for _, radius := range []float64{0, 0.5, 3} {
		world := engine.NewWorld(New(m, navmesh.Options{}, nil, engine.NewIndexer(engine.IndexOn, 0, 0)), nil)
		for range 15 {
			obstacle, at := new(engine.Change), near(middle, 50)
			outline := []geom.Vec{at, near(at, 8), near(at, 8)}
			world.Map.Cover(obstacle, &engine.Shape{Outline: outline, Low: -1, High: 1})
			world = with(world, obstacle)
		}
		planner, err := world.Planner(t.Context(), engine.Unit{Radius: radius})
		if err != nil {
			t.Fatal(err)
		}
		s, straight := planner.Ground.(*Surface), 0
		s.index.ForRoute()
		for range 5000 {
			at := near(middle, 50)
			end := near(at, 15)
			from, to := engine.PointAt(mesh.Vec{X: at.X, Z: at.Y}), engine.PointAt(mesh.Vec{X: end.X, Z: end.Y})
			var route engine.Route
			if !s.Straight(&route, from, to, 0) {
				continue
			}
			straight++
			start, starts := s.Locate(from)
			goal, ends := s.Locate(to)
			if !starts || !ends {
				t.Fatalf("radius %v: %v to %v is not on the ground", radius, from, to)
			}
			want := s.nav.Shortest(nil, start.Spot, goal.Spot, navmesh.Limits{}).Points
			if !slices.Equal(want, []mesh.Vec{route.Points[0].Vec(), route.Points[1].Vec()}) {
				t.Fatalf("radius %v: got %v, want %v", radius, route.Points, want)
			}
		}
		if straight < 1000 {
			t.Errorf("radius %v: only %d lines were answered at once", radius, straight)
		}
	}
}
