// Package tiletest generates Detour tile sets for tests and benchmarks.
package tiletest

import (
	"math"
	"math/rand/v2"

	"walkmap.example/walkmap/format/detour"
)

// TileSide is the width of a tile.
const TileSide = 48

// The flags of the polygons. Water also has [WaterArea].
const (
	Land      = 1
	Water     = 2
	WaterArea = 5
)

// StoreyHeight is how far each storey lies above the one below. Nothing joins them.
const StoreyHeight = 10

// A Plan describes rolling ground of square polygons, some of which are missing and some water.
type Plan struct {
	Seed           uint64
	Tiles, Storeys int   // tiles on each side
	Cells          []int // how many polygons a tile has on each side, picked at random
	Origin         detour.Vec
}

// Height returns that of the lowest storey at the corners and the middles of the polygons, relative to the origin.
func Height(x, z float64) float64 { return math.Sin(x/17) + math.Cos(z/23) }

// Set returns the tiles. Where neighbours differ in their cells, their portals do not match one to one.
func (p Plan) Set() *detour.Set {
	random := rand.New(rand.NewPCG(p.Seed, 1))
	set := &detour.Set{Origin: p.Origin, TileWidth: TileSide, TileDepth: TileSide}
	for i := range p.Tiles * p.Tiles {
		t := detour.Tile{X: int32(i % p.Tiles), Z: int32(i / p.Tiles)}
		t.Agent = detour.Agent{Height: 2, Radius: 0.5, Climb: 0.9}
		cells := p.Cells[random.IntN(len(p.Cells))]
		for storey := range p.Storeys {
			p.addStorey(&t, cells, storey, random)
		}
		set.Tiles = append(set.Tiles, t)
	}
	return set
}

func (p Plan) addStorey(t *detour.Tile, cells, storey int, random *rand.Rand) {
	point := func(column, row float64) detour.Vec {
		x, z := (float64(t.X)+column/float64(cells))*TileSide, (float64(t.Z)+row/float64(cells))*TileSide
		y := Height(x, z) + float64(storey*StoreyHeight)
		return detour.Vec{p.Origin[0] + float32(x), p.Origin[1] + float32(y), p.Origin[2] + float32(z)}
	}
	firstVertex := len(t.Vertices)
	for i := range (cells + 1) * (cells + 1) {
		t.Vertices = append(t.Vertices, point(float64(i%(cells+1)), float64(i/(cells+1))))
	}
	numbers, next := make([]uint16, cells*cells), uint16(len(t.Polygons)+1) // as neighbours; 0 for a hole
	for i := range numbers {
		if random.IntN(6) > 0 {
			numbers[i] = next
			next++
		}
	}
	for i, number := range numbers {
		if number == 0 {
			continue
		}
		column, row := i%cells, i/cells
		polygon := detour.Polygon{Corners: 4, Flags: Land}
		if random.IntN(8) == 0 {
			polygon.Flags, polygon.Area = Water, WaterArea
		}
		polygon.Detail = detour.Detail{
			FirstVertex: uint32(len(t.DetailVertices)), Vertices: 1,
			FirstTriangle: uint32(len(t.DetailTriangles)), Triangles: 4,
		}
		t.DetailVertices = append(t.DetailVertices, point(float64(column)+0.5, float64(row)+0.5))
		for k, side := range sides {
			polygon.Vertices[k] = uint16(firstVertex + (row+side.corner[1])*(cells+1) + column + side.corner[0])
			polygon.Neighbours[k] = detour.Portal | side.portal
			if x, z := column+side.toward[0], row+side.toward[1]; min(x, z) >= 0 && max(x, z) < cells {
				polygon.Neighbours[k] = numbers[z*cells+x]
			}
			triangle := detour.DetailTriangle{Corners: [3]uint8{uint8(k), uint8(k+1) % 4, 4}, Edges: 1}
			t.DetailTriangles = append(t.DetailTriangles, triangle)
		}
		t.Polygons = append(t.Polygons, polygon)
	}
}

// sides are the edges of a square that faces up, each with the corner at which it starts.
var sides = [4]struct {
	corner, toward [2]int
	portal         uint16
}{
	{[2]int{0, 0}, [2]int{-1, 0}, detour.MinusX},
	{[2]int{0, 1}, [2]int{0, 1}, detour.PlusZ},
	{[2]int{1, 1}, [2]int{1, 0}, detour.PlusX},
	{[2]int{1, 0}, [2]int{0, -1}, detour.MinusZ},
}
