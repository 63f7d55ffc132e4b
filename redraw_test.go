package walkmap

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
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
				if got.Status != want.Status || got.Length < want.Length-1e-3 || math.Abs(got.Length-want.Length) > 1e-3 && got.Cost <= want.Length+1e-3 {
					t.Fatalf("seed %d, turn %d, %v to %v: %s with length %v, want %s with %v", seed, turn, q.From, q.To, got.Status, got.Length, want.Status, want.Length)
				}
			}
			if turn == 0 && world.Bytes() > whole/2 {
				t.Fatalf("seed %d: the changed world holds %d bytes, and a whole surface %d", seed, world.Bytes(), whole)
			}
		}
	}
}
