package walkmap

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"walkmap.example/walkmap/format"
)

// A changed grid is redrawn window by window. A grid that is loaded with the same cells is built whole.
func TestChangedGridsMatchThoseThatAreBuiltWhole(t *testing.T) {
	const side = 96
	for seed := range 6 {
		random := rand.New(rand.NewPCG(uint64(seed), 5))
		free := make([]bool, side*side)
		for i := range free {
			free[i] = random.IntN(12) > 0
		}
		world := answer(NewGrid(side, side, func(x, y int) bool { return free[y*side+x] }))
		unit := []Unit{{AnyAngle: true}, {Radius: 0.3}, {Radius: 0.7}, {AnyAngle: true, Size: 2}}[seed%4]
		whole := world.Bytes()
		answer(world.Random(Draw{Unit: unit}))
		whole = world.Bytes() - whole
		for turn := range 12 {
			x, y := float64(random.IntN(side+2)-2), float64(random.IntN(side+2)-2)
			shape := Box(XY(x, y), XY(x+float64(1+random.IntN(9)), y+float64(1+random.IntN(9))))
			id := fmt.Sprint(random.IntN(5)) // so that some replace others
			changes := Changes{Obstacles: []Obstacle{{ID: id, Shape: shape, Open: turn%3 == 1}}}
			if seed >= 4 && turn%4 == 0 {
				changes = Changes{Costs: []Cost{{ID: id, Shape: shape, Factor: 3}}}
			}
			world = answer(world.With(changes))
			for i := range free {
				free[i] = answer(world.At(XY(float64(i%side), float64(i/side)))).Walkable
			}
			fresh := answer(NewGrid(side, side, func(x, y int) bool { return free[y*side+x] }))
			for range 30 {
				near := func() Point { return XY(x+24*random.Float64()-8, y+24*random.Float64()-8) }
				q := Query{From: near(), To: near(), Unit: unit}
				got, want := answer(world.Path(q)), answer(fresh.Path(q))
				differs := math.Abs(got.Length-want.Length) > 1e-3 && got.Cost <= want.Length+1e-3
				if got.Status != want.Status || got.Length < want.Length-1e-3 || differs {
					t.Fatalf("seed %d, turn %d, %v to %v: %s with length %v, want %s with %v",
						seed, turn, q.From, q.To, got.Status, got.Length, want.Status, want.Length)
				}
			}
			if turn == 0 && world.Bytes() > whole/2 {
				t.Fatalf("seed %d: the changed world holds %d bytes, and a whole surface %d",
					seed, world.Bytes(), whole)
			}
		}
	}
}

func TestChangesAtTheBorderOfAGridMatchAWholeBuild(t *testing.T) {
	const side = 24
	for seed := range 12 {
		random := rand.New(rand.NewPCG(uint64(seed), 6))
		margin := seed % 3 // of blocked cells, which openings reach into
		world := answer(NewGrid(side, side, func(x, y int) bool {
			return min(x, y, side-1-x, side-1-y) >= margin && (x*7+y*13+seed)%23 > 0
		}))
		unit := []Unit{{AnyAngle: true}, {Radius: 0.45}, {Radius: 1.3}, {AnyAngle: true, Size: 3}}[seed%4]
		answer(world.Random(Draw{Unit: unit}))
		for turn := range 10 {
			x, y := float64(random.IntN(side)), float64(random.IntN(2)*(side-2)-1)
			if turn%2 == 1 {
				x, y = y, x
			}
			shape := Box(XY(x, y), XY(x+float64(2+random.IntN(5)), y+float64(2+random.IntN(5))))
			change := Obstacle{ID: fmt.Sprint(random.IntN(4)), Shape: shape, Open: random.IntN(2) == 0}
			world = answer(world.With(Changes{Obstacles: []Obstacle{change}}))
			fresh := answer(NewGrid(side, side, func(x, y int) bool {
				return answer(world.At(XY(float64(x), float64(y)))).Walkable
			}))
			for range 40 {
				near := func() Point { return XY(x+10*random.Float64()-2, y+10*random.Float64()-2) }
				q := Query{From: near(), To: near(), Unit: unit}
				got, want := answer(world.Path(q)), answer(fresh.Path(q))
				if got.Status != want.Status || math.Abs(got.Length-want.Length) > 1e-3 {
					t.Fatalf("seed %d, turn %d, %v to %v: %s with length %v, want %s with %v",
						seed, turn, q.From, q.To, got.Status, got.Length, want.Status, want.Length)
				}
			}
		}
	}
}

func TestARedrawingOverTheLimitNamesItsRadius(t *testing.T) {
	const side = 2400 // so large that the posts are redrawn, and not built with the whole
	var posts []Obstacle
	for i := range 23 * 23 {
		x, y := float64(100+i%23*2), float64(100+i/23*2)
		posts = append(posts, Obstacle{Shape: Box(XY(x, y), XY(x+1, y+1))})
	}
	world := answer(NewGrid(side, side, func(_, _ int) bool { return true }))
	_, err := answer(world.With(Changes{Obstacles: posts})).Random(Draw{Unit: Unit{Radius: 33}})
	if !errors.Is(err, format.ErrOverLimit) || !strings.HasPrefix(err.Error(), "radius 33: ") {
		t.Errorf("got the error %v", err)
	}
}
