package navmesh

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/relax"
	"walkmap.example/walkmap/internal/testutil/realdata"
	"walkmap.example/walkmap/mesh"
)

// guideWith returns a guide of any coarseness, in world units.
func guideWith(tb testing.TB, s *Surface, tolerance float64) *Index {
	tb.Helper()
	relaxed := relax.Relax(s.poly, tolerance*s.poly.Scale, 0, 0)
	if err := relaxed.Mesh.Validate(); err != nil {
		tb.Fatal(err)
	}
	corners, err := s.relaxed(relaxed.Mesh).indexCorners(hub.NewMeter(Budget{}))
	if err != nil {
		tb.Fatal(err)
	}
	return &Index{surface: s, guide: &guide{corners, relaxed.Anchors}}
}

// checkGuided holds a guide's bound and route against the plain search, and reports whether it needed no search.
func checkGuided(t *testing.T, x *Index, s *Surface, from, to Place) (proved bool) {
	t.Helper()
	want := s.Shortest(nil, from, to, Limits{})
	q := s.borrowSearch()
	defer q.release()
	mended, least := x.mendedRoute(q, from, to)
	if least/q.Scale > want.Length+1e-4 || mended/q.Scale < want.Length-1e-3 {
		t.Fatalf("%v to %v: %v is not between %v and %v", from.Vec, to.Vec, want.Length, least/q.Scale, mended/q.Scale)
	}
	got, ok := x.Guide(s, nil, from, to)
	if !ok || got.Length < want.Length-1e-3 || got.Length > guidedBound*want.Length {
		t.Fatalf("%v has length %v, and the shortest %v", got.Points, got.Length, want.Length)
	}
	if !slices.Equal(got.Points, want.Points) {
		checkWalkable(t, s, got, from, to)
	}
	return mended <= guidedBound*least
}

func checkWalkable(t *testing.T, s *Surface, got Route, from, to Place) {
	t.Helper()
	at, length := from, 0.0
	for _, end := range got.Points[1:] {
		stop := s.Walk(at, end)
		if stop.Hit {
			t.Fatalf("%v is stopped at %v", got.Points, stop.Vec)
		}
		at, length = stop.Place, length+plan(at.Vec).Distance(plan(end))
	}
	if _, rest, _ := s.Path(nil, at, to); rest > 0.01 || math.Abs(length-got.Length) > 0.02 {
		t.Fatalf("walking %v ends at %v after %v", got.Points, at.Vec, length)
	}
}

// awkwardPlace is anywhere, on a wall, or on a corner.
func awkwardPlace(random *rand.Rand, s *Surface) Place {
	p, _ := s.Random(random, 0)
	edges := s.poly.Edges(p.polygon)
	side := random.IntN(len(edges))
	switch random.IntN(4) {
	case 0:
		return s.placeOnTop(p.polygon, edges[side].From())
	case 1:
		return s.placeOnTop(p.polygon, edges[side].From().Lerp(edges[after(side, edges)].From(), 0.5))
	}
	return p
}

func TestGuidedRoutesAreLegalAndWithinTheirBound(t *testing.T) {
	proved, searched := 0, 0
	for seed := range 84 {
		random := seeded(seed)
		base := stitched(t, newMesh(t, anyScene(random, seed, 24, 10)), Options{Step: storeyStep})
		// Without a radius, many corners lie in line. The largest shuts many gaps.
		radius := []float64{0, 0.02, 0.3, 0.1}[seed%4]
		if seed%3 == 2 { // in a building, one corner may join floors of many heights, and no walk can tell which is meant
			radius = max(radius, 0.01)
		}
		s := erode(t, base, radius)
		x := guideWith(t, s, []float64{0, 0.01, 0.05, 0.3, 100}[seed%5])
		if seed%7 == 0 {
			x = buildIndex(t, base)
		}
		if random.IntN(2) == 1 {
			s = with(t, s, obstacle(2.5, 4, 3, 3.5), obstacle(6.2, 6.4, 5, 9))
		}
		for i := 0; i < 40 && s.Pieces() > 0; i++ {
			if checkGuided(t, x, s, awkwardPlace(random, s), awkwardPlace(random, s)) {
				proved++
			} else {
				searched++
			}
		}
	}
	if proved < searched || searched == 0 {
		t.Errorf("%d routes were proved by the guide, and %d left to the search", proved, searched)
	}
}

// maze is a winding corridor with many sharp turns, on which the first tolerance loses too much.
func maze(tb testing.TB) *Surface {
	var floors []mesh.Triangle
	for row := range 40 {
		z, door := float64(row), float64(row%2*2)
		floors = slices.Concat(floors, slab(0, 3, z, z+0.9, 0, 0), slab(door, door+1, z+0.9, z+1, 0, 0))
	}
	return erode(tb, stitched(tb, newMesh(tb, floors, slab(3, 200, 39, 100, 0, 0)), Options{}), 0.4)
}

func TestAGuideIsAsFineAsItsRoutesNeed(t *testing.T) {
	for name, s := range map[string]*Surface{
		"maze":  maze(t),
		"tiles": erode(t, stitched(t, newMesh(t, tiles(seeded(1), 40)), Options{}), 0.3),
	} {
		x, err := s.BuildGuide(Budget{})
		if err != nil {
			t.Fatal(err)
		}
		random, proved := seeded(2), 0
		for range 100 {
			from, _ := s.Random(random, 0)
			to, _ := s.Random(random, 0)
			if checkGuided(t, x, s, from, to) {
				proved++
			}
		}
		if proved < 85 {
			t.Errorf("%s: the guide proves %d routes of 100", name, proved)
		}
	}
}

func TestAGuideGetsCoarserToKeepToItsBudget(t *testing.T) {
	s := erode(t, stitched(t, newMesh(t, tiles(seeded(1), 30)), Options{}), 0.1)
	roomy, err := s.BuildGuide(Budget{})
	if err != nil {
		t.Fatal(err)
	}
	tight, err := s.BuildGuide(Budget{Bytes: roomy.Bytes() / 4})
	if err != nil || tight.Bytes() > roomy.Bytes()/2 {
		t.Fatalf("a quarter of %d bytes gives %v", roomy.Bytes(), err)
	}
	if _, err := s.BuildGuide(Budget{Bytes: 1}); !errors.Is(err, ErrOverBudget) {
		t.Errorf("one byte gives %v", err)
	}
}

func TestAGuideProvesTheJourneysOfARealZone(t *testing.T) {
	s := erode(t, stitched(t, readZone(t, realdata.Glob(t, "zones/Z037.WM")[0]), zoneRule), 4.5)
	x, err := s.BuildGuide(Budget{})
	if err != nil {
		t.Fatal(err)
	}
	random, proved := seeded(3), 0
	for range 100 {
		from, _ := s.Random(random, 0)
		to, _ := s.Random(random, 0)
		if checkGuided(t, x, s, from, to) {
			proved++
		}
	}
	if proved < 90 {
		t.Errorf("the guide proves %d routes of 100", proved)
	}
}
