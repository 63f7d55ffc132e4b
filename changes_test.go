package walkmap_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"walkmap.example/walkmap"
	"walkmap.example/walkmap/examples"
	"walkmap.example/walkmap/internal/testutil/realdata"
)

// randomShape returns a shape with corners on half cells, and a test of the points strictly inside it.
func randomShape(random *rand.Rand, side int) (walkmap.Shape, func(x, y float64) bool) {
	coordinate := func() float64 { return float64(random.IntN(2*side+8))/2 - 2 }
	a := walkmap.XY(coordinate(), coordinate())
	b := walkmap.XY(a.X+float64(1+random.IntN(10))/2, a.Y+float64(1+random.IntN(10))/2)
	switch random.IntN(4) {
	case 0:
		return walkmap.Circle(a, b.X-a.X), func(x, y float64) bool { return math.Hypot(x-a.X, y-a.Y) < b.X-a.X }
	case 1:
		return walkmap.Box(b, a), func(x, y float64) bool { return a.X < x && x < b.X && a.Y < y && y < b.Y }
	case 2:
		return walkmap.Polygon(a, walkmap.XY(b.X, a.Y), b), func(x, y float64) bool {
			return x < b.X && y > a.Y && (x-a.X)*(b.Y-a.Y) > (y-a.Y)*(b.X-a.X)
		}
	}
	cells := [][2]int{{int(a.X), int(a.Y)}, {int(a.X) + 1, int(a.Y)}, {int(b.X), int(b.Y)}}
	return walkmap.Cells(cells...), func(x, y float64) bool { return slices.Contains(cells, [2]int{int(x), int(y)}) }
}

// covered samples each cell, right up to its edges.
func (b *board) covered(inside func(x, y float64) bool) (cells []int) {
	offsets := []float64{1e-7, 1e-4, 0.25, 0.4999, 0.5, 0.5001, 0.75, 1 - 1e-4, 1 - 1e-7}
	for i := range b.free {
		for k := range len(offsets) * len(offsets) {
			if p := b.point(i); inside(p.X+offsets[k%len(offsets)], p.Y+offsets[k/len(offsets)]) {
				cells = append(cells, i)
				break
			}
		}
	}
	return cells
}

func TestObstaclesComeAndGoOnGrids(t *testing.T) {
	type stamp struct {
		id    string
		cells []int
		open  bool
	}
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		start := newBoard(random, 20, 0.1)
		world := loadIndexed(t, start.asGrid(), walkmap.IndexOptions{Mode: walkmap.IndexOn})
		var stamps []stamp
		for range 25 {
			id, change := fmt.Sprint(random.IntN(6)), walkmap.Changes{}
			known := slices.ContainsFunc(stamps, func(s stamp) bool { return s.id == id })
			stamps = slices.DeleteFunc(stamps, func(s stamp) bool { return s.id == id })
			if known && random.IntN(2) == 0 {
				change.Remove = []string{id}
			} else {
				shape, inside := randomShape(random, start.side)
				open := seed%2 == 0 && random.IntN(3) == 0 // odd seeds keep the index in use
				change.Obstacles = []walkmap.Obstacle{{ID: id, Shape: shape, Open: open}}
				stamps = append(stamps, stamp{id, start.covered(inside), open})
			}
			world = must(world.With(change))
			if random.IntN(3) == 0 {
				continue // so that several changes are caught up with at once
			}
			now := &board{side: start.side, free: slices.Clone(start.free)}
			for _, s := range stamps {
				for _, i := range s.cells {
					now.free[i] = s.open
				}
			}
			for i, free := range now.free {
				if must(world.At(now.point(i))).Walkable != free {
					t.Fatalf("seed %d: cell %v should have free = %v after %s",
						seed, now.point(i), free, must(json.Marshal(change)))
				}
			}
			fresh := load(t, now.asGrid())
			for i := range 12 {
				q := walkmap.Query{
					From: now.anyCell(random),
					To:   now.anyCell(random),
					Unit: walkmap.Unit{Size: 1 + i%2, AnyAngle: i == 10},
				}
				got, want := must(world.Path(q)), must(fresh.Path(q))
				if got.Status != want.Status || !near(got.Length, want.Length, 1e-9) {
					t.Fatalf("seed %d, %+v: got %+v, want %+v", seed, q, got, want)
				}
			}
		}
	}
}

// Boxes on whole cells make a mesh that can also be loaded afresh.
func TestObstaclesComeAndGoOnMeshes(t *testing.T) {
	for seed := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, 2))
		start, boxes := newBoard(random, 14, 0.08), map[string][]int{}
		world := loadIndexed(t, start.asMesh(), walkmap.IndexOptions{Mode: walkmap.IndexOn})
		plain := loadIndexed(t, start.asMesh(), walkmap.IndexOptions{Mode: walkmap.IndexOff})
		for range 16 {
			id, a := fmt.Sprint(random.IntN(5)), start.anyCell(random)
			change := walkmap.Changes{Obstacles: []walkmap.Obstacle{{
				ID: id, Shape: walkmap.Box(a, walkmap.XY(a.X+3, a.Y+1)),
			}}}
			if boxes[id] != nil && random.IntN(2) == 0 {
				change, boxes[id] = walkmap.Changes{Remove: []string{id}}, nil
			} else {
				boxes[id] = start.covered(func(x, y float64) bool {
					return a.X < x && x < a.X+3 && a.Y < y && y < a.Y+1
				})
			}
			world, plain = must(world.With(change)), must(plain.With(change))
			now := &board{side: start.side, free: slices.Clone(start.free)}
			for _, cells := range boxes {
				for _, i := range cells {
					now.free[i] = false
				}
			}
			fresh := load(t, now.asMesh())
			for i := range 20 {
				from, to := now.anyCell(random), now.anyCell(random)
				q := walkmap.Query{
					From: walkmap.XZ(from.X+0.5, from.Y+0.4),
					To:   walkmap.XZ(to.X+0.6, to.Y+0.5),
					Unit: walkmap.Unit{Radius: 0.3 * float64(i%2)},
				}
				got, want := must(plain.Path(q)), must(fresh.Path(q))
				if got.Status != want.Status || !near(got.Length, want.Length, 1e-4+0.1*q.Unit.Radius) {
					t.Fatalf("seed %d, %+v: got %+v, want %+v", seed, q, got, want)
				}
				indexed, most := must(world.Path(q)), got.Length*[]float64{1, 1.02}[i%2]
				if indexed.Status != got.Status || indexed.Length < got.Length-1e-4 || indexed.Length > most+1e-4 {
					t.Fatalf("seed %d, %+v: with the index %+v, and without %+v", seed, q, indexed, got)
				}
			}
		}
	}
}

// A budget of one node is only enough for a route that needs no search.
func TestAnUntouchedRouteStillComesFromTheIndex(t *testing.T) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		world := loadIndexed(t, data, walkmap.IndexOptions{Mode: walkmap.IndexOn})
		queries := randomQueries(t, world, walkmap.Unit{})
		q := slices.MaxFunc(queries, func(a, b walkmap.Query) int {
			return len(must(world.Path(a)).Points) - len(must(world.Path(b)).Points)
		})
		corners := must(world.Path(q)).Points
		q.Budget = 1
		for at, want := range map[walkmap.Point]walkmap.Status{
			walkmap.XY(9000, 0): walkmap.OK, corners[len(corners)/2]: walkmap.CutShort,
		} {
			changed := must(world.With(walkmap.Changes{Obstacles: []walkmap.Obstacle{{Shape: walkmap.Circle(at, 1)}}}))
			if got := must(changed.Path(q)).Status; got != want {
				t.Errorf("%s with an obstacle at %v: got %s, want %s", world.Kind(), at, got, want)
			}
		}
	}
}

func TestHeightsPickTheStorey(t *testing.T) {
	gate := walkmap.Obstacle{Shape: walkmap.Circle(walkmap.XZ(0, 0), 10)}
	gate.Heights = []float64{50, 100}
	world := must(load(t, examples.Bridge).With(walkmap.Changes{Obstacles: []walkmap.Obstacle{gate}}))
	if must(world.At(walkmap.XZ(0, 0))).Walkable || !must(world.At(walkmap.XYZ(0, 0, 0))).Walkable {
		t.Error("the deck should be shut, and the path below it open")
	}
}

func TestOldWorldsAnswerWhileNewOnesAreMade(t *testing.T) {
	for _, data := range [][]byte{examples.Island, examples.Bridge} {
		world := loadIndexed(t, data, walkmap.IndexOptions{Mode: walkmap.IndexOff})
		var group sync.WaitGroup
		for _, q := range randomQueries(t, world, walkmap.Unit{})[:12] {
			old, want := world, must(world.Path(q))
			group.Go(func() {
				for range 10 {
					if got := must(old.Path(q)); !slices.Equal(got.Points, want.Points) {
						t.Errorf("got %v, want %v", got.Points, want.Points)
					}
				}
			})
			world = must(world.With(
				walkmap.Changes{Obstacles: []walkmap.Obstacle{{ID: "gate", Shape: walkmap.Circle(q.From, 20)}}}))
		}
		group.Wait()
	}
}

func TestBadChangesAreErrors(t *testing.T) {
	for text, want := range map[string]string{
		`{"remove":["gate"]}`:                                   `"gate"`,
		`{"obstacles":[{}]}`:                                    "exactly one",
		`{"obstacles":[{"circle":[0,0],"radius":-1}]}`:          "radius",
		`{"obstacles":[{"circle":[1e300,0],"radius":1}]}`:       "not within",
		`{"obstacles":[{"box":[[0,0],[0,5]]}]}`:                 "no area",
		`{"obstacles":[{"circle":[1,1],"radius":1e-200}]}`:      "no area",
		`{"obstacles":[{"box":[[0,0]]}]}`:                       "2 corners",
		`{"obstacles":[{"box":[[0,0],[1,1]],"heights":[1]}]}`:   "heights",
		`{"obstacles":[{"polygon":[[0,0],[4,4],[4,0],[0,3]]}]}`: "crosses itself",
		`{"links":[{"from":[0,0],"to":[1,0],"cost":-1}]}`:       "link 1: cost",
		`{"costs":[{"terrain":"water","factor":0}]}`:            "factor",
		`{"costs":[{"terrain":"lava","factor":2}]}`:             "lava",
		`{"costs":[{"slope":10,"texture":1,"factor":2}]}`:       "exactly one",
	} {
		var c walkmap.Changes
		if err := json.Unmarshal([]byte(text), &c); err != nil {
			t.Fatal(err)
		}
		for kind, rooms := range twoRooms {
			if _, err := load(t, []byte(rooms)).With(c); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%s, %s: got %v, want %q", kind, text, err, want)
			}
		}
	}
}

func TestPublishedAnswersOnAChangingGrid(t *testing.T) {
	var patches [][]string
	for _, block := range strings.Split(string(realdata.Read(t, "dynamic/dao_arena2.patch")), "map")[1:] {
		rows, _, _ := strings.Cut(block, "patch")
		patches = append(patches, strings.Fields(rows))
	}
	script := realdata.Read(t, "dynamic/dao_arena2.scen")
	var width, height, asked int
	must(fmt.Sscanf(string(script), "version 2\nheight %d\nwidth %d", &height, &width))
	world := load(t, fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n%s",
		height, width, strings.Repeat(strings.Repeat(".", width)+"\n", height)))
	for line := range strings.Lines(string(script)) {
		var bucket, patch, x, y int
		var toX, toY, want float64
		if _, err := fmt.Sscanf(line, "P %d %d %d %d", &bucket, &patch, &x, &y); err == nil {
			both := []walkmap.Obstacle{
				{Shape: walkmap.Shape{Cells: [][2]int{}}}, {Shape: walkmap.Shape{Cells: [][2]int{}}, Open: true},
			}
			for dy, row := range patches[patch] {
				for dx, cell := range row {
					o := &both[strings.Count(".", string(cell))]
					o.Cells = append(o.Cells, [2]int{x + dx, y + dy})
				}
			}
			world = must(world.With(walkmap.Changes{Obstacles: both}))
		} else if _, err := fmt.Sscanf(line, "Q %d %d %d %g %g %g", &bucket, &x, &y, &toX, &toY, &want); err == nil {
			got := must(world.Path(walkmap.Query{From: walkmap.XY(float64(x), float64(y)), To: walkmap.XY(toX, toY)}))
			asked++
			if got.Status != walkmap.OK || !near(got.Length, want, 1e-6) {
				t.Fatalf("%s: got %s, %v", strings.TrimSpace(line), got.Status, got.Length)
			}
		}
	}
	if want := bytes.Count(script, []byte("\nQ ")); asked != want {
		t.Errorf("asked %d of %d", asked, want)
	}
}

// BenchmarkChange times one building, up to a world that is ready for routes, among others that stand.
func BenchmarkChange(b *testing.B) {
	for _, c := range []struct {
		name, file   string
		side, radius float64
	}{{"grid512", "movingai/warcraft/battleground.map", 12, 0},
		{"Z001", "zones/Z001.WM", 60, 0}, {"Z001-radius", "zones/Z001.WM", 60, 4.5}} {
		b.Run(c.name, func(b *testing.B) {
			const standing = 30
			unit, world := walkmap.Unit{Radius: c.radius}, load(b, realdata.Read(b, c.file))
			sites := connectedPoints(world, unit, 256)
			building := func(i int) walkmap.Changes {
				x, y := sites[i].Ground()
				return walkmap.Changes{Obstacles: []walkmap.Obstacle{{
					ID: fmt.Sprint(i), Shape: walkmap.Box(walkmap.XY(x, y), walkmap.XY(x+c.side, y+c.side)),
				}}}
			}
			change := func(c walkmap.Changes) *walkmap.World {
				changed := must(world.With(c))
				return must(changed, changed.Prepare(unit))
			}
			for i := range standing {
				world = change(building(i))
			}
			run := func(name string, changes func(i int) walkmap.Changes) {
				b.Run(name, func(b *testing.B) {
					for i := 0; b.Loop(); i++ {
						change(changes(i))
					}
				})
			}
			run("add", func(i int) walkmap.Changes { return building(standing + i%(len(sites)-standing)) })
			run("remove-latest", func(int) walkmap.Changes {
				return walkmap.Changes{Remove: []string{fmt.Sprint(standing - 1)}}
			})
			run("remove-any", func(i int) walkmap.Changes {
				return walkmap.Changes{Remove: []string{fmt.Sprint(i % standing)}}
			})
		})
	}
}
