// Package zone generates ground that is as untidy as a real zone.
package zone

import (
	"bytes"
	"math"
	"math/rand/v2"
	"os"

	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/format/wm"
)

// Usual is about the number of triangles in Z001.
const Usual = 81_000

// The make-up of a generated zone. Edge length and T-junctions are about those of Z001.
const (
	edgeLength    = 55.0
	junctionShare = 0.15 // of the squares, each of which gets a third triangle
	holeShare     = 0.2  // of the squares
	sheetSquares  = 24   // along a side of the sheets between which the seams run
)

type position = [3]float64

// Generate returns rolling ground of about that many triangles: a jittered lattice with holes, T-junctions and seams.
func Generate(triangles int) *model.Model {
	random := rand.New(rand.NewPCG(1, 2))
	side := int(math.Round(math.Sqrt(float64(triangles) / (2 + junctionShare) / (1 - holeShare))))
	lattice, holes := jitteredLattice(random, side), punchHoles(random, side)
	var zone model.Model
	add := func(a, b, c position) {
		zone.Triangles = append(zone.Triangles,
			model.Triangle{Vertices: [3]model.Vertex{{Position: a}, {Position: b}, {Position: c}}})
	}
	for square, isHole := range holes {
		if isHole {
			continue
		}
		x, z := square%side, square/side
		// Every other sheet is a little aside and higher, so that its edges gape or overlap.
		shift := float64((x/sheetSquares + z/sheetSquares) % 2)
		corner := func(dx, dz int) position {
			p := lattice[(z+dz)*(side+1)+x+dx]
			return position{p[0] + 0.03*shift, p[1] + 0.5*shift, p[2] + 0.02*shift}
		}
		a, b, c, d := corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0)
		add(a, c, d)
		if random.Float64() >= junctionShare {
			add(a, b, c)
			continue
		}
		junction := position{(a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2}
		add(a, junction, c)
		add(junction, b, c)
	}
	return &zone
}

// Write saves triangles as a .WM.
func Write(file string, m *model.Model) error {
	built, err := wm.Build(m)
	if err != nil {
		return err
	}
	var encoded bytes.Buffer
	if err := wm.Encode(&encoded, built); err != nil {
		return err
	}
	return os.WriteFile(file, encoded.Bytes(), 0o600)
}

func jitteredLattice(random *rand.Rand, side int) []position {
	jittered := func(i int) float64 { return edgeLength * (float64(i-side/2) + 0.4*random.Float64()) }
	lattice := make([]position, (side+1)*(side+1))
	for i := range lattice {
		x, z := jittered(i%(side+1)), jittered(i/(side+1))
		lattice[i] = position{x, 50 + 35*math.Sin(x/900)*math.Cos(z/700) + 10*math.Sin((x+z)/230), z}
	}
	return lattice
}

// punchHoles marks discs of squares: many trees and rocks, and a few lakes.
func punchHoles(random *rand.Rand, side int) []bool {
	holes := make([]bool, side*side)
	for left := int(holeShare * float64(len(holes))); left > 0; {
		centreX, centreZ, radius := random.IntN(side), random.IntN(side), random.IntN(2)
		if random.IntN(20) == 0 {
			radius = 3 + random.IntN(8)
		}
		for z := max(0, centreZ-radius); z <= min(side-1, centreZ+radius); z++ {
			for x := max(0, centreX-radius); x <= min(side-1, centreX+radius); x++ {
				if !holes[z*side+x] && math.Hypot(float64(x-centreX), float64(z-centreZ)) <= float64(radius) {
					holes[z*side+x] = true
					left--
				}
			}
		}
	}
	return holes
}
