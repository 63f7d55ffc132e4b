package walkmap_test

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/graph/hub"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

func loadIndexed(tb testing.TB, data []byte, index walkmap.IndexOptions) *walkmap.World {
	tb.Helper()
	return load(tb, data, walkmap.Options{Index: index})
}

func routesOf(t *testing.T, world *walkmap.World, queries []walkmap.Query) (routes []walkmap.Route) {
	t.Helper()
	for _, q := range queries {
		route, err := world.Path(q)
		if err != nil {
			t.Error(err)
		}
		routes = append(routes, route)
	}
	return routes
}

func checkSameLengths(t *testing.T, got, want []walkmap.Route) {
	t.Helper()
	for i, w := range want {
		if g := got[i]; g.Status != w.Status || math.Abs(g.Length-w.Length) > 1e-6*w.Length || g.Nearest != w.Nearest {
			t.Errorf("query %d: got %v, want %v", i, g, w)
		}
	}
}

func TestEachUnitGetsItsOwnIndex(t *testing.T) {
	on := loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOn})
	off := loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOff})
	queries := randomQueries(t, off, walkmap.Unit{Move: walkmap.Fly}) // for others, many are blocked or out of reach
	for _, u := range []walkmap.Unit{
		{}, {Size: 3}, {AnyAngle: true}, {Radius: 20}, {Move: walkmap.Float}, {Move: walkmap.Fly, Size: 2},
	} {
		for i := range queries {
			queries[i].Unit, queries[i].Snap, queries[i].Partial = u, float64(i%3)*400, i%2 == 0
		}
		before := on.IndexBytes()
		checkSameLengths(t, routesOf(t, on, queries), routesOf(t, off, queries))
		if on.IndexBytes() <= before || off.IndexBytes() != 0 {
			t.Errorf("%+v: the indexes hold %d bytes when on and %d when off", u, on.IndexBytes(), off.IndexBytes())
		}
	}
}

func TestAutoTakesOverAfterManyRoutes(t *testing.T) {
	auto := load(t, examples.Island)
	queries := randomQueries(t, auto, walkmap.Unit{})
	plain := routesOf(t, loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOff}), queries)
	err := auto.Prepare(walkmap.Unit{})
	if err != nil || !reflect.DeepEqual(routesOf(t, auto, queries), plain) || auto.IndexBytes() != 0 {
		t.Fatalf("a few routes did not get the plain search: %v", err)
	}
	var all sync.WaitGroup
	for range 3 {
		all.Go(func() {
			for range 10 {
				checkSameLengths(t, routesOf(t, auto, queries), plain)
			}
		})
	}
	all.Wait()
	for start := time.Now(); auto.IndexBytes() == 0; time.Sleep(time.Millisecond) {
		if time.Since(start) > 2*walkmap.DefaultIndexTime {
			t.Fatalf("no index came: %q", auto.Notes())
		}
	}
	indexed := routesOf(t, loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOn}), queries)
	if !reflect.DeepEqual(routesOf(t, auto, queries), indexed) || reflect.DeepEqual(indexed, plain) {
		t.Error("the index did not take over")
	}
}

func TestIndexesShareTheBudget(t *testing.T) {
	roomy := loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOn})
	small, large := randomQueries(t, roomy, walkmap.Unit{}), randomQueries(t, roomy, walkmap.Unit{Size: 2})
	routesOf(t, roomy, small)
	bytes := roomy.IndexBytes()
	tight := loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOn, Memory: bytes + 100})
	known := len(tight.Notes())
	routesOf(t, tight, small)
	checkSameLengths(t, routesOf(t, tight, large), routesOf(t, roomy, large))
	notes := tight.Notes()[known:]
	if tight.IndexBytes() != bytes || len(notes) != 1 ||
		!strings.Contains(notes[0], "size 2 that walk use the plain search") {
		t.Errorf("%d bytes, want %d; notes %q", tight.IndexBytes(), bytes, notes)
	}
}

func TestBudgetNoteNamesTheBudget(t *testing.T) {
	noteWithin := func(memory int) (note string, held int) {
		world := loadIndexed(t, examples.Island, walkmap.IndexOptions{Mode: walkmap.IndexOn, Memory: memory})
		for size := 1; size <= 2; size++ {
			if err := world.Prepare(walkmap.Unit{Size: size}); err != nil {
				t.Fatal(err)
			}
			held = cmp.Or(held, world.IndexBytes())
		}
		notes := world.Notes()
		return notes[len(notes)-1], held
	}
	for memory, want := range map[int]string{1: "than 1 byte", 999: "than 999 bytes", 1250: "than 1.2 kB"} {
		if note, _ := noteWithin(memory); !strings.HasSuffix(note, want) {
			t.Errorf("%d bytes: got %q", memory, note)
		}
	}
	_, first := noteWithin(0)
	if note, _ := noteWithin(first); !strings.HasSuffix(note, "other indexes leave of "+hub.FormatBytes(first)) {
		t.Errorf("with nothing left: got %q", note)
	}
}

func TestBadIndexOptions(t *testing.T) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		for _, index := range []walkmap.IndexOptions{{Mode: 3}, {Time: -1}, {Memory: -1}} {
			if _, err := walkmap.Load(data, walkmap.Options{Index: index}); err == nil {
				t.Errorf("%+v was accepted", index)
			}
		}
	}
}

// checkAmongObstacles compares the index with the plain search, on a map and then with obstacles across its routes.
func checkAmongObstacles(t *testing.T, data []byte, size float64, units ...walkmap.Unit) {
	t.Helper()
	on := loadIndexed(t, data, walkmap.IndexOptions{Mode: walkmap.IndexOn, Time: time.Hour, Memory: 1 << 30})
	off := loadIndexed(t, data, walkmap.IndexOptions{Mode: walkmap.IndexOff})
	for _, u := range units {
		queries, before := randomQueries(t, off, u), on.IndexBytes()
		open := routesOf(t, off, queries)
		checkSameLengths(t, routesOf(t, on, queries), open)
		if on.IndexBytes() <= before {
			t.Fatalf("%+v got no index: %q", u, on.Notes())
		}
		var changes walkmap.Changes
		for _, route := range open[:6] {
			changes.Obstacles = append(changes.Obstacles,
				walkmap.Obstacle{Shape: walkmap.Circle(route.Points[len(route.Points)/2], size)})
		}
		var routes [2][]walkmap.Route
		for i, world := range []*walkmap.World{on, off} {
			changed, err := world.With(changes)
			if err != nil {
				t.Fatal(err)
			}
			routes[i] = routesOf(t, changed, queries)
		}
		for i, want := range routes[1] {
			// With a radius the index only guides a route round obstacles, within the 2% that is promised.
			if got := &routes[0][i]; u.Radius > 0 && got.Length > want.Length && got.Length <= 1.02*want.Length {
				got.Length = want.Length
			}
		}
		checkSameLengths(t, routes[0], routes[1])
		if !slices.ContainsFunc(routes[1], func(r walkmap.Route) bool {
			return r.Status == walkmap.OK && !slices.ContainsFunc(open, func(o walkmap.Route) bool {
				return o.Length == r.Length
			})
		}) {
			t.Errorf("%+v: the obstacles made no route longer", u)
		}
	}
}

func TestIndexedRoutesAvoidObstacles(t *testing.T) {
	checkAmongObstacles(t, examples.Island, 40, walkmap.Unit{}, walkmap.Unit{Size: 2})
	checkAmongObstacles(t, examples.Bridge, 8, walkmap.Unit{}, walkmap.Unit{Radius: 3})
}

func TestIndexedRoutesAvoidObstaclesInARealZone(t *testing.T) {
	checkAmongObstacles(t, realdata.Read(t, "zones/Z037.WM"), 10, walkmap.Unit{})
}

// A lookup expands no nodes, so a budget of one tells it from a search.
func TestRoutesComeFromTheIndex(t *testing.T) {
	for _, c := range []struct {
		name  string
		data  []byte
		unit  walkmap.Unit
		goals int
		// An obstacle of this radius is put at a start; any-angle surfaces of changed grids have no index.
		obstacle float64
	}{
		{name: "cells", data: examples.Island},
		{name: "cells with an obstacle", data: examples.Island, obstacle: 10},
		{name: "any angle", data: examples.Island, unit: walkmap.Unit{AnyAngle: true}},
		{name: "a mesh", data: examples.Bridge},
		{name: "a mesh with a radius", data: examples.Bridge, unit: walkmap.Unit{Radius: 3}},
		{name: "a mesh with an obstacle", data: examples.Bridge, obstacle: 0.5},
		{name: "a mesh with two goals", data: examples.Bridge, goals: 2},
	} {
		cutShort := map[walkmap.IndexMode]int{}
		for _, mode := range []walkmap.IndexMode{walkmap.IndexOff, walkmap.IndexOn} {
			world := loadIndexed(t, c.data, walkmap.IndexOptions{Mode: mode})
			queries := randomQueries(t, world, c.unit)
			if c.obstacle > 0 {
				obstacle := walkmap.Obstacle{Shape: walkmap.Circle(queries[0].From, c.obstacle)}
				world = must(world.With(walkmap.Changes{Obstacles: []walkmap.Obstacle{obstacle}}))
			}
			for _, q := range queries {
				q.Budget = 1
				if c.goals > 0 {
					q.Goals = []walkmap.Point{q.To, queries[0].To}
				}
				if must(world.Path(q)).Status == walkmap.CutShort {
					cutShort[mode]++
				}
			}
		}
		allowed := 0
		if c.obstacle > 0 { // it may lie across a few routes
			allowed = cutShort[walkmap.IndexOff] / 10
		}
		if cutShort[walkmap.IndexOff] < 20 || cutShort[walkmap.IndexOn] > allowed {
			t.Errorf("%s: %d routes took a search with the index, and %d without",
				c.name, cutShort[walkmap.IndexOn], cutShort[walkmap.IndexOff])
		}
	}
}
