package walkmap_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"math"
	"sync"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/format"
)

func load(tb testing.TB, data []byte, opts ...walkmap.Options) *walkmap.World {
	tb.Helper()
	world, err := walkmap.Load(data, opts...)
	if err != nil {
		tb.Fatal(err)
	}
	return world
}

func connectedPoints(world *walkmap.World, u walkmap.Unit, n int) []walkmap.Point {
	return must(world.Random(walkmap.Draw{Count: n, Seed: 1, Unit: u, LargestPiece: true})).Points
}

func randomQueries(tb testing.TB, world *walkmap.World, u walkmap.Unit) (queries []walkmap.Query) {
	tb.Helper()
	points := connectedPoints(world, u, 100)
	for i := 1; i < len(points); i++ {
		queries = append(queries, walkmap.Query{From: points[i-1], To: points[i], Unit: u})
	}
	return queries
}

// checkJSON compares the fast encoder with the tags.
func checkJSON(t *testing.T, value interface{ AppendJSON([]byte) []byte }) {
	t.Helper()
	if want, err := json.Marshal(value); err != nil || !bytes.Equal(value.AppendJSON(nil), want) {
		t.Errorf("got %s; want %s, %v", value.AppendJSON(nil), want, err)
	}
}

// Ground from 0 to 4 and from 6 to 9 along X, as a grid and as a mesh.
var twoRooms = map[string]string{
	"grid": "type octile\nheight 1\nwidth 10\nmap\n.....@....\n",
	"mesh": "v 0 0 -1\nv 0 0 1\nv 4 0 1\nv 4 0 -1\nf 1 2 3 4\nv 6 0 -1\nv 6 0 1\nv 9 0 1\nv 9 0 -1\nf 5 6 7 8\n",
}

func TestStatusMeansTheSameOnGridsAndMeshes(t *testing.T) {
	for kind, text := range twoRooms {
		t.Run(kind, func(t *testing.T) {
			world := load(t, []byte(text))
			var route walkmap.Route // reused, so that leftovers would show
			for _, c := range []struct {
				from, to, snap float64
				partial        bool
				status         walkmap.Status
				length, off    float64
			}{
				{1, 3, 0, false, walkmap.OK, 2, 0},
				{-2, 3, 0, false, walkmap.StartBlocked, 0, 2},
				{1, 1, 0, false, walkmap.OK, 0, 0},
				{-2, 3, 1.9, true, walkmap.StartBlocked, 0, 2},
				{-2, 3, 2, false, walkmap.OK, 3, 0},
				{1, 12, 0, false, walkmap.GoalBlocked, 0, 3},
				{1, 12, 3, false, walkmap.Unreachable, 0, 8},
				{1, 12, 8, false, walkmap.OK, 3, 0},
				{1, 12, 0, true, walkmap.Partial, 3, 8},
				{1, 7, 5, false, walkmap.Unreachable, 0, 3},
				{1, 7, 0, true, walkmap.Partial, 3, 3},
			} {
				err := world.PathInto(&route, walkmap.Query{
					From: walkmap.XY(c.from, 0), To: walkmap.XZ(c.to, 0), Snap: c.snap, Partial: c.partial,
				})
				found := c.status == walkmap.OK || c.status == walkmap.Partial
				if err != nil || route.Status != c.status || found != (len(route.Points) > 0) ||
					math.Abs(route.Length-c.length)+math.Abs(route.Nearest.Distance-c.off) > 1e-6 {
					t.Errorf("%+v: got %s, %v", c, route.AppendJSON(nil), err)
				}
				checkJSON(t, &route)
			}
		})
	}
}

func TestAnExplicitZeroStepIsNotTheDefault(t *testing.T) {
	stairs := "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\nv 9 2 0\nv 9 2 9\nv 18 2 9\nv 18 2 0\nf 5 6 7 8\n"
	var zone bytes.Buffer
	if _, err := load(t, []byte(stairs)).Encode(&zone, ".wm"); err != nil {
		t.Fatal(err)
	}
	for world, want := range map[*walkmap.World]walkmap.Status{
		load(t, zone.Bytes()): walkmap.OK,
		load(t, zone.Bytes(), walkmap.Options{Step: new(0.0)}):   walkmap.Unreachable,
		load(t, []byte(stairs)):                                  walkmap.Unreachable,
		load(t, []byte(stairs), walkmap.Options{Step: new(2.0)}): walkmap.OK,
	} {
		if route, err := world.Path(walkmap.Query{From: walkmap.XZ(1, 1),
			To: walkmap.XZ(17, 1)}); route.Status != want {
			t.Errorf("%s: got %s, %v; want %s", world.Info().Format, route.Status, err, want)
		}
	}
}

func TestNonsenseIsAnError(t *testing.T) {
	island, bridge, p := load(t, examples.Island), load(t, examples.Bridge), walkmap.XY(0, 0)
	for world, queries := range map[*walkmap.World][]walkmap.Query{
		island: {
			{From: walkmap.XY(math.NaN(), 0), To: p}, {From: p, To: walkmap.XYZ(1, 2, 3)}, {From: p, To: p, Snap: -1},
			{From: p, To: p, Snap: math.NaN()}, {From: p, To: p, Unit: walkmap.Unit{Size: -1}},
			{
				From: p, To: p, Unit: walkmap.Unit{Size: walkmap.MaxUnitSize + 1},
			}, {From: p, To: p, Unit: walkmap.Unit{Move: 9}},
		},
		bridge: {{To: walkmap.XYZ(0, math.Inf(1), 0)},
			{Unit: walkmap.Unit{Move: walkmap.Fly}}, {Unit: walkmap.Unit{Size: 2}}},
	} {
		for _, q := range queries {
			if _, err := world.Path(q); err == nil {
				t.Errorf("%s: %+v was answered", world.Kind(), q)
			}
		}
	}
	for _, opts := range []walkmap.Options{
		{Cells: true}, {Gap: new(-1.0)}, {Step: new(math.NaN())}, {MaxSlope: math.NaN()},
	} {
		if _, err := walkmap.Load(examples.Bridge, opts); err == nil {
			t.Errorf("a mesh took %+v", opts)
		}
	}
	if _, err := walkmap.Load(examples.Island[:100]); !errors.Is(err, format.ErrMalformed) {
		t.Errorf("a cut file: got %v", err)
	}
}

func TestPointJSON(t *testing.T) {
	for text, want := range map[string]walkmap.Point{"[1,-2.5]": walkmap.XY(1, -2.5), "[1,2,3]": walkmap.XYZ(1, 2, 3)} {
		var got walkmap.Point
		err := json.Unmarshal([]byte(text), &got)
		if back, _ := json.Marshal(got); err != nil || got != want || string(back) != text {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
	for _, text := range []string{"[1]", "[1,2,3,4]", "[1,null]", `[1,"2"]`, "[1,1e999]", "{}"} {
		if json.Unmarshal([]byte(text), new(walkmap.Point)) == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}

func TestSpotJSON(t *testing.T) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		for _, p := range []walkmap.Point{walkmap.XY(0, 0), walkmap.XY(-333.3, 7), walkmap.XY(1e9, 0)} {
			spot, err := load(t, data).At(p)
			if err != nil {
				t.Fatal(err)
			}
			checkJSON(t, spot)
		}
	}
}

func TestSizeForCollision(t *testing.T) {
	for collision, want := range map[float64]int{0: 1, 15.9: 1, 16: 2, 31: 2, 32: 3, 48: 4, 200: 4} {
		if got := walkmap.SizeForCollision(collision); got != want {
			t.Errorf("collision %v: size %d, want %d", collision, got, want)
		}
	}
}

func TestAFreshWorldCanBeShared(t *testing.T) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		alone, shared := load(t, data), load(t, data)
		queries := randomQueries(t, alone, walkmap.Unit{})
		var group sync.WaitGroup
		for range 4 {
			group.Go(func() {
				for _, q := range queries {
					got, err := shared.Path(q)
					if want, _ := alone.Path(q); got.Status != walkmap.OK || got.Length != want.Length {
						t.Errorf("%+v: got %s, %v", q, got.AppendJSON(nil), err)
					}
				}
			})
		}
		group.Wait()
	}
}

func BenchmarkPathInto(b *testing.B) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		world := load(b, data)
		b.Run(string(world.Kind()), func(b *testing.B) {
			var route walkmap.Route
			queries := randomQueries(b, world, walkmap.Unit{})
			for i := 0; b.Loop(); i++ {
				if err := world.PathInto(&route, queries[i%len(queries)]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
