package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/bench/internal/zone"
	"walkmap.example/walkmap/format/model"
	"walkmap.example/walkmap/internal/testutil/wartest"
)

func zoneOf(times int) func() *model.Model {
	return func() *model.Model { return zone.Generate(times * zone.Usual) }
}

// level returns a floor of triangles whose corners go from +X towards +Z.
func level(triangles int, corners func(i int) [3]xy) *model.Model {
	m := &model.Model{Triangles: make([]model.Triangle, triangles)}
	for i := range m.Triangles {
		for k, p := range corners(i) {
			m.Triangles[i].Vertices[2-k].Position = [3]float64{p.x, 0, p.y}
		}
	}
	return m
}

func onCircle(i, of int) xy {
	sin, cos := math.Sincos(2 * math.Pi * float64(i%of) / float64(of))
	return xy{5000 * cos, 5000 * sin}
}

func fan() *model.Model {
	const n = 100_000
	return level(n, func(i int) [3]xy { return [3]xy{{}, onCircle(i, n), onCircle(i+1, n)} })
}

// rimFan is a disc as many exporters cut it up: from one of its corners.
func rimFan() *model.Model {
	const n = 100_000
	return level(n-2, func(i int) [3]xy { return [3]xy{onCircle(0, n), onCircle(i+1, n), onCircle(i+2, n)} })
}

// star is a fan of which every other triangle is missing.
func star() *model.Model {
	const n = 10_000
	return level(n, func(i int) [3]xy { return [3]xy{{}, onCircle(2*i, 2*n), onCircle(2*i+1, 2*n)} })
}

func copies() *model.Model {
	return level(10_000, func(int) [3]xy { return [3]xy{{0, 0}, {1000, 0}, {0, 1000}} })
}

// half returns one of the two triangles of a quadrilateral.
func half(which int, a, b, c, d xy) [3]xy { return [2][3]xy{{a, b, c}, {a, c, d}}[which] }

// checkerboardMesh has squares that touch only at their corners.
func checkerboardMesh() *model.Model {
	const perRow, side = 158, 32
	return level(100_000, func(i int) [3]xy {
		row := i / 2 / perRow
		x, y := float64(side*(i/2%perRow*2+row%2)), float64(side*row)
		return half(i%2, xy{x, y}, xy{x + side, y}, xy{x + side, y + side}, xy{x, y + side})
	})
}

// slivers is a square on its tip, cut into strips that cross all of it.
func slivers() *model.Model {
	const length, width = 5000, 0.1
	return level(100_000, func(i int) [3]xy {
		near, far := width*float64(i/2), width*float64(i/2+1)
		return half(i%2, xy{-near, near}, xy{length - near, length + near},
			xy{length - far, length + far}, xy{-far, far})
	})
}

// writeHugeFace writes a disc as one polygon.
func writeHugeFace(file string) (ground []xy) {
	const n = 100_000
	var vertices, face []byte
	for i := range n {
		p := onCircle(n-i, n)
		vertices, face = fmt.Appendf(vertices, "v %v 0 %v\n", p.x, p.y), fmt.Appendf(face, " %d", i+1)
		ground = append(ground, xy{p.x * 0.9, p.y * 0.9})
	}
	save(file, fmt.Appendf(vertices, "f%s\n", face))
	return ground[:n/2]
}

// rocks returns open ground of which about a fifth is covered by blocks.
func rocks(side int) func() *wartest.Scene {
	return func() *wartest.Scene {
		scene, random := wartest.NewScene(side, side), rand.New(rand.NewPCG(5, 6))
		for range side * side / 400 {
			x, y := 8+random.IntN(side-32), 8+random.IntN(side-32)
			scene.Fill(x, y, x+2+random.IntN(15), y+2+random.IntN(15), wartest.Cliff)
		}
		return scene
	}
}

// forest adds trees to the rocks, and four starts with a mine each.
func forest(side int) func() *wartest.Scene {
	return func() *wartest.Scene {
		scene, random := rocks(side)(), rand.New(rand.NewPCG(7, 8))
		for range side * side / 80 {
			scene.Plant("LTlt", 8+random.IntN(side-16), 8+random.IntN(side-16), 270)
		}
		for player := range 4 {
			x, y := side/8+player%2*side*3/4, side/8+player/2*side*3/4
			scene.Build("sloc", x, y, player).Build("ngol", x+24, y, 27)
		}
		return scene
	}
}

// melee adds to the forest a camp of three creeps for each 10,000 cells, and a wall with a gap of 16 cells between the
// first two starts. The middle of the gap is at 2048,2048.
func melee(side int) func() *wartest.Scene {
	return func() *wartest.Scene {
		const hostile = 24
		scene, random := rocks(side)(), rand.New(rand.NewPCG(11, 12))
		scene.Fill(0, 0, 128, 128, wartest.Ground).Fill(60, 0, 68, side, wartest.Cliff).Fill(60, 56, 68, 72, wartest.Ground)
		for range side * side / 400 {
			scene.Plant("LTlt", 128+random.IntN(side-136), 8+random.IntN(side-16), 270)
		}
		for range side * side / 10_000 {
			x, y := 128+random.IntN(side-144), 8+random.IntN(side-16)
			scene.Build("ngno", x, y, hostile).Build("ngno", x+3, y, hostile).Build("nogl", x, y+3, hostile)
		}
		for player, at := range [][2]int{{30, 64}, {side - 60, side - 60}, {side - 60, 60}, {140, side - 60}} {
			scene.Fill(at[0]-28, at[1]-28, at[0]+28, at[1]+28, wartest.Ground)
			scene.Build("sloc", at[0], at[1], player).Build("ngol", at[0], at[1]+20, 27)
		}
		return scene
	}
}

const patternSide = 512

func isOdd(x, y int) bool { return (x+y)%2 == 1 }

func pattern(side int, blocked func(x, y int) bool) func() *wartest.Scene {
	return func() *wartest.Scene {
		scene := wartest.NewScene(side, side)
		for i := range scene.Pathing.Cells {
			if blocked(i%side, i/side) {
				scene.Pathing.Cells[i] = wartest.Cliff
			}
		}
		return scene
	}
}
