// Package town generates raw levels for tests, benchmarks and the examples.
package town

import (
	"math"
	"math/rand/v2"
	"slices"

	"walkmap.example/walkmap/mesh"
)

// LotSide is the width of a lot, in metres.
const LotSide = 20

// Town returns a square of lots on rolling ground, each with a house that is turned a little, and its garden.
// A lot has about 1,000 triangles.
func Town(lotsAcross int) (s Shape) {
	random := rand.New(rand.NewPCG(1, 2))
	s = make(Shape, 0, 1020*lotsAcross*lotsAcross)
	for i := range lotsAcross * lotsAcross {
		x, z := LotSide*float64(i%lotsAcross), LotSide*float64(i/lotsAcross)
		s = append(s, ground(x, z)...)
		lot := slices.Concat(House(), garden(random))
		s = append(s, lot.Placed(x+LotSide/2, 0, z+LotSide/2, 90*float64(random.IntN(4))+20*random.Float64()-10)...)
	}
	return s
}

// Cottage returns one lot on level ground, with the origin in the middle of its house.
func Cottage() Shape {
	const half = LotSide / 2
	return slices.Concat(Floor(-half, half, -half, half, 0), House(), garden(rand.New(rand.NewPCG(1, 2))))
}

func ground(x, z float64) (s Shape) {
	const side = 2
	for i := range LotSide * LotSide / (side * side) {
		x0, z0 := x+side*float64(i%(LotSide/side)), z+side*float64(i/(LotSide/side))
		s = append(s, Floor(x0, x0+side, z0, z0+side, 0)...)
	}
	return s.Mapped(func(p mesh.Vec) mesh.Vec { return at(p.X, 0.12*math.Sin(p.X/3)*math.Cos(p.Z/4), p.Z) })
}

// House is 10 by 8, and stands round the origin. Its door is on the side of -Z, and stairs lead to a roof terrace.
// A person does not get into the pantry, whose door is 0.5 wide, nor into the store, whose door is 1.5 high.
func House() Shape {
	const floor, eaves, terrace = 0.2, 3, 3.2
	s := slices.Concat(
		Box(-5, 5, -4, 4, -0.5, floor),
		Box(-5, -1.6, -4, -3.8, floor, eaves), Box(-0.4, 5, -4, -3.8, floor, eaves),
		Box(-1.6, -0.4, -4, -3.8, 2.3, eaves),
		Box(-5, 5, 3.8, 4, floor, eaves), Box(-5, -4.8, -4, 4, floor, eaves), Box(4.8, 5, -4, 4, floor, eaves),
		// The inner walls have no thickness.
		Sheet(2, -4, 2, -2.25, floor, eaves), Sheet(2, -1.75, 2, 0.7, floor, eaves), Sheet(2, 1.7, 2, 4, floor, eaves),
		Sheet(2, 0.7, 2, 1.7, floor+1.5, eaves), Sheet(2, -0.5, 5, -0.5, floor, eaves),
		// The terrace leaves a well for the stairs.
		Box(-3.6, 5, -4, 4, eaves, terrace),
		Box(-5, -3.6, 2, 4, eaves, terrace), Box(-5, -3.6, -4, -2.4, eaves, terrace),
		Box(-5, 5, 3.9, 4, terrace, terrace+1), Box(-5, 5, -4, -3.9, terrace, terrace+1),
		Box(-5, -4.9, -4, 4, terrace, terrace+1), table().Placed(-0.8, floor, 0.5, 15),
	)
	const steps = 15
	for i := range steps {
		z := -2.2 + 4.2*float64(i)/steps
		s = append(s, Cover(-4.8, -3.6, z, z+4.2/steps, floor, floor+(terrace-floor)*float64(i+1)/steps)...)
	}
	return s
}

func table() Shape {
	s := Box(-0.9, 0.9, -0.5, 0.5, 0.7, 0.76)
	for _, leg := range [][2]float64{{-0.8, -0.4}, {-0.8, 0.4}, {0.8, -0.4}, {0.8, 0.4}} {
		s = append(s, Cover(-0.04, 0.04, -0.04, 0.04, 0, 0.7).Placed(leg[0], 0, leg[1], 0)...)
	}
	return s
}

// garden has a fence, a deck that is 0.6 high, barrels, a tree and rubble.
func garden(random *rand.Rand) Shape {
	s := slices.Concat(Sheet(-8, -7, -2, -7, -0.2, 1.1), Sheet(0, -7, 8, -7, -0.2, 1.1), Box(-4, 1, 5, 8, -0.2, 0.6))
	barrel := [][2]float64{{0, -0.2}, {0.3, -0.2}, {0.38, 0.4}, {0.3, 1}, {0, 1}}
	for i := range 2 {
		s = append(s, Lathe(random, 10, 0, barrel...).Placed(6, 0, -3+float64(i), 0)...)
	}
	tree := [][2]float64{{0.25, -0.2}, {0.2, 2.2}, {1.6, 2.4}, {0.9, 4}, {0, 5.5}}
	s = append(s, Lathe(random, 8, 0.1, tree...).Placed(6, 0, 6.5, 0)...)
	for range 6 {
		rock := Rock(random, 0.15+0.5*random.Float64())
		s = append(s, rock.Placed(-8.5+2*random.Float64(), 0, -5+12*random.Float64(), 0)...)
	}
	return s
}
